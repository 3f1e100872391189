"""Clauses that say who is left."""

from collections import Counter
from collections.abc import Collection

from zodiac_ref.engine.cast import Role, Side
from zodiac_ref.engine.ending import CHAOS_PLAYERS
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import PLURAL
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.seating import SIDE_NAMED, UNIQUE_ROLES, mentions_of
from zodiac_ref.language.trouble import Unclear


def loose_mentions(frame: Frame) -> list[Item]:
    """The mentions of a clause with no verb that nothing else accounts for."""
    return [
        mention
        for mention in frame.targets
        if "described" not in mention.marks
        and mention.value not in ("we", "moderator", "suffix", "self", "me")
        and (mention.value != "relative" or frame.has_unknown_words or frame.words or len(frame.targets) == 1)
    ]


def _is_a_comment(frame: Frame) -> bool:
    """ "The Mafia are celebrating", after the list."""
    is_uncounted = all(mention.value == "side" and mention.number is None for mention in frame.targets)
    return frame.kind == "bare" and frame.link == "stop" and frame.has_unknown_words and is_uncounted


def roster_frames(frames: list[Frame]) -> list[Frame]:
    """The clauses that together list everyone who is left, or none if the text gives no such list."""
    lists = [frame for frame in frames if frame.kind in ("remain", "bare") and frame.targets and not frame.negated]
    lists = [frame for frame in lists if frame is lists[0] or not _is_a_comment(frame)]
    if not lists:
        return []
    members = [
        mention for frame in lists for mention in (frame.targets if frame.kind == "remain" else loose_mentions(frame))
    ]
    members = [mention for mention in members if mention.value != "someone" or mention.number]
    if (
        not any(mention.number for mention in members)
        and any(
            frame.kind == "bare" and frame.has_unknown_words and not frame.has("heads")
            for frame in lists
            if loose_mentions(frame)
        )
        and not any(frame.kind == "remain" or frame.has("heads") for frame in frames)
    ):
        return []
    if not members:
        return []
    listed = [each for frame in lists if frame.kind == "bare" for each in frame.targets if (each.number or 0) < 2]
    if any(each.case in ("ra", "to", "on") or each.value == "self" for each in listed):
        return []
    counted = any(mention.number is not None and mention.role for mention in members)
    if (
        any(frame.kind in OWNERS for frame in frames)
        and not counted
        and not any(frame.kind == "remain" or frame.has("heads") for frame in frames)
    ):
        return []
    if any(frame.has("chaos", "only") or frame.number("heads") == CHAOS_PLAYERS for frame in frames):
        members += [each for frame in lists for each in frame.targets if each not in members and each.role]
    ends = any(
        frame.has("chaos", "win") or frame.kind == "shake" or frame.number("heads") == len(members) for frame in frames
    )
    remain = any(frame.has("remain", "only", "versus") for frame in lists) or (
        len(members) > 2 and lists[0].has("alive")
    )
    is_alone = len(members) == 1 and members[0].role == Role.ZODIAC and lists[0].has("only") and lists[0].has("remain")
    if counted or is_alone or (len(members) > 1 and (ends or remain)):
        return [
            frame for frame in lists if frame.kind == "remain" or loose_mentions(frame) or ends or frame.link == "and"
        ]
    return []


def hear_roster(facts: Facts, frames: list[Frame], leavers: Collection[int]) -> None:
    """`leavers` leave through what was told before the list, which may or may not count them."""
    seating, references = facts.seating, facts.references
    for frame in frames:
        if frame.kind == "bare" and frame.has("become") and frame.has_unknown_words:
            raise Unclear("leftover", frame)  # what became of them may be that they are out
    listed: list[int] = []
    counts: Counter[Side] = Counter()
    rest: Side | None = None
    for mention in mentions_of(frames):
        is_a_heading = mention.value == "someone" and not mention.role and mention.features & PLURAL
        if mention.value in ("people", "we", "moderator", "suffix", "self") or is_vague(mention) or is_a_heading:
            facts.heads = mention.number or facts.heads
        elif mention.role in UNIQUE_ROLES and mention.features & BEFORE_UNKNOWN and mention is frames[-1].items[0]:
            raise Unclear("leftover", frames[-1])  # what is said of him may be that he is out
        elif mention.case == "from" and mention.value == "side":
            raise Unclear("leftover", mention)
        elif mention.number == 0 and mention.role in UNIQUE_ROLES:
            facts.out.append(seating.seat_of(UNIQUE_ROLES[mention.role]))
        elif mention.name or mention.value == "me" or mention.role in UNIQUE_ROLES or "ord" in mention.marks:
            listed += [seat for seat in references.seats([mention]) if seat not in listed]
        elif mention.role not in SIDE_NAMED or (mention.features & BEFORE_UNKNOWN and mention.marks in ((), ("all",))):
            raise Unclear("which-side", mention)
        elif (
            mention.number is None
            and (mention.features & PLURAL or "rest" in mention.marks)
            and "both" not in mention.marks
        ):
            rest = SIDE_NAMED[mention.role]
        else:
            counts[SIDE_NAMED[mention.role]] += (
                (2 if "both" in mention.marks else 1) if mention.number is None else mention.number
            )
    not_out = mentions_of([frame for frame in facts.frames if frame.kind == "out" and frame.negated])
    listed += [
        seat for seat in references.seats([each for each in not_out if each.role == Role.ZODIAC]) if seat not in listed
    ]
    shakers = mentions_of([frame for frame in facts.frames if frame.kind == "shake"])
    for seat in references.seats([each for each in shakers if each.role in UNIQUE_ROLES]):
        if seat not in listed and not counts[seating.side(seat)] and len(listed) + counts.total() < CHAOS_PLAYERS:
            listed.append(seat)
    if listed and not seating.sideless.isdisjoint(listed):
        raise Unclear("which-side", frames[0])
    gone = _gone_already(facts)
    described_as_gone = references.seats(
        [each for each in mentions_of(frames) if each.clauses and each.role in UNIQUE_ROLES]
    )
    listed = [seat for seat in listed if seat not in gone or seat not in described_as_gone]
    if not set(listed).isdisjoint(facts.out) and any(each.kind == "out" for each in facts.before(frames[0])):
        raise Unclear("contradiction", frames[0])
    if leavers and _lists_the_survivors(facts, frames[0], leavers, listed, counts):
        gone, returning = [*gone, *leavers], list(leavers)
    else:
        returning = []
    _fill_by_head_count(facts, listed, counts, rest, gone)
    for side, count in counts.items():
        known = [seat for seat in dict.fromkeys(seating.taken + seating.reserved()) if seating.side(seat) is side]
        chosen = [seat for seat in known if seat not in gone and seat not in listed][:count]
        if count > len(seating.roles):
            raise Unclear("too-many-players")
        while len(chosen) < count:
            chosen.append(_any_seat(facts, side, [*listed, *chosen, *gone]))
        listed += chosen
    seating.roster = listed + returning
    facts.heads = None


def _gone_already(facts: Facts) -> list[int]:
    """Those said to be out, before or after the list."""
    said = [frame for frame in facts.frames if frame.kind == "out" and not frame.negated]
    roles = [UNIQUE_ROLES[mention.role] for mention in mentions_of(said) if mention.role in UNIQUE_ROLES]
    return facts.out + [facts.seating.seat_of(role) for role in roles]


def _lists_the_survivors(
    facts: Facts, first: Frame, leavers: Collection[int], listed: list[int], counts: Counter[Side]
) -> bool:
    if any(seat in listed for seat in leavers):
        return False
    if (
        not all(counts[facts.seating.side(seat)] for seat in leavers)
        or first.link in ("leaving", "then", "so", "and")
        or first.has("now")
    ):
        return True
    return facts.choices.choose((True, False))


def _fill_by_head_count(
    facts: Facts, listed: list[int], counts: Counter[Side], rest: Side | None, gone: list[int]
) -> None:
    """Square the list with the head count, where there is one."""
    seating = facts.seating
    if facts.heads is None and rest is None and any(frame.has("chaos") for frame in facts.frames):
        facts.heads = max(CHAOS_PLAYERS, len(listed) + counts.total())
    sides = {*counts, *map(seating.side, listed)}
    if facts.heads is None:
        whole_side_out = {side for side in Side if all(seat in gone for seat in _seats_of(facts, side))}
        said_out = {each.role for each in mentions_of([frame for frame in facts.frames if frame.kind == "out"])}
        others_gone = len(whole_side_out) == 2 or (sides == {Side.TOWN} and said_out >= {Side.MAFIA, Side.ZODIAC})
        exhaustive = len(sides) > 1 or others_gone or any(frame.has("only") for frame in facts.frames)
        if rest is not None or (not exhaustive and not facts.tells(*OWNERS)):
            raise Unclear("head-count")
        if not exhaustive:
            for side in set(Side) - sides:
                listed += [seat for seat in _seats_of(facts, side) if seat not in gone]
        return
    missing = facts.heads - len(listed) - counts.total()
    if missing < 0:
        for seat in list(listed):  # "two Mafia: the Bomber and the Magician"
            side = seating.side(seat)
            if counts[side] and missing < 0:
                counts[side] -= 1
                missing += 1
    if missing > 0 and (rest or ((Side.MAFIA in sides or Side.ZODIAC in sides) and not counts[Side.TOWN])):
        counts[rest or Side.TOWN] += missing
        facts.assume("rest-town") if rest is None else None
    elif missing:
        raise Unclear("head-count")


def _seats_of(facts: Facts, side: Side) -> list[int]:
    return [seat for seat in range(1, len(facts.seating.roles) + 1) if facts.seating.side(seat) is side]


def _any_seat(facts: Facts, side: Side, busy: list[int]) -> int:
    if facts.game is None:
        return facts.seating.spare(side, busy)
    free = [seat for seat in facts.game.state.members(side) if seat not in busy]
    if not free:
        raise Unclear("too-many-players")
    return free[0]
