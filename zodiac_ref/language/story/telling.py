"""Hears a text's clauses in order, and gives one reading of it."""

from collections.abc import Callable

from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.situation import play
from zodiac_ref.engine.table import Table
from zodiac_ref.language.choices import Choices
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.story import actions, handshake, leaving, noon, roster, stock
from zodiac_ref.language.story.assembly import assemble
from zodiac_ref.language.story.audit import audit
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.intent import what_happened
from zodiac_ref.language.story.reading import Reading
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.seating import UNIQUE_ROLES, mentions_of
from zodiac_ref.language.story.voting import VOTE_KINDS, Voting
from zodiac_ref.language.trouble import Unclear


def _hear_aside(facts: Facts, frame: Frame) -> None:
    """A clause that adds nothing, though a later "he" may point at whom it names."""
    named = [
        mention
        for mention in frame.targets
        if mention.name or mention.role in UNIQUE_ROLES or mention.value == "me" or _is_a_described_citizen(mention)
    ]
    if frame.kind == "bare":
        loose = [mention for mention in roster.loose_mentions(frame) if not is_vague(mention)]
        crowd = [mention for mention in loose if mention.value == "people" and mention.number]
        if (len(loose) > len(crowd) and not _is_harmless(facts, frame, loose)) or _has_stray_number(facts, frame):
            raise Unclear("leftover", frame)
    if _denies_what_was_told(facts, frame) or _reveals_another(facts, frame):
        raise Unclear("contradiction", frame)
    for mention in frame.targets:
        if mention.value == "people" and (mention.number or 0) > 2 and frame.kind != "ask":
            facts.heads = mention.number
    if frame.kind != "ask" or facts.after(frame):
        subjects, others = ([each for each in named if bool(each.case) is cased] for cased in (False, True))
        facts.references.heard(facts.references.seats(subjects), facts.references.seats(others))


def _is_a_described_citizen(mention: Item) -> bool:
    return (
        mention.role == "citizen"
        and not mention.case
        and {"a", "described"} <= {*mention.marks}
        and not mention.clauses
    )


def _denies_what_was_told(facts: Facts, frame: Frame) -> bool:
    if frame.kind == "unblocked" and frame.link == "and" and not frame.targets:
        return any(earlier.kind == "block" and earlier.when != "last" for earlier in facts.before(frame)[-1:])
    if frame.kind != "remain" or frame.negated or frame.asked or not frame.has("alive"):
        return False
    if not all(map(is_vague, frame.targets)):
        roles = [UNIQUE_ROLES[each.role] for each in frame.targets if each.role in UNIQUE_ROLES]
        return any(facts.seating.seat_of(role) in facts.out for role in roles)
    return frame.link == "and" and any(seat in facts.out for seat in facts.references.subjects()[:1])


def _reveals_another(facts: Facts, frame: Frame) -> bool:
    """ "But he was Zodiac", where the story gave him another role."""
    revealed = [each for each in frame.targets if each.value == "him" and each.role in UNIQUE_ROLES]
    is_last_word = not any(later.kind in EVENTS for later in facts.after(frame))
    return (
        frame.kind == "bare"
        and frame.link == "but"
        and is_last_word
        and any(not _is_in_the_story(facts, each) for each in revealed)
    )


def _has_stray_number(facts: Facts, frame: Frame) -> bool:
    """A number on its own may only sum up a list: "three up: A 2, B 4, C 1"."""
    candidates = sum(len(other.targets) for other in facts.frames if other.kind == "votes")
    listed = (
        sum(mention.number or 1 for mention in mentions_of(roster.roster_frames(facts.frames)))
        if frame.has("num")
        else 0
    )
    return frame.has("num") and (frame.number("num") or 0) not in {candidates, listed} - {0, 1}


def _is_harmless(facts: Facts, frame: Frame, loose: list[Item]) -> bool:
    """Whether a player is only talked about, in words that cannot be an action or a state that the rules know."""
    if _is_accounted_for(facts, frame) or (frame.negated and [each.value for each in loose] == ["rest"]):
        return True
    if len(loose) > 1 or len(frame.targets) > 1 or frame.link == "but" or frame.negated or frame.has("become"):
        return False
    mention = loose[0]
    if frame.link == "stop" and not mention.case and _is_in_the_story(facts, mention) and not frame.has("be"):
        return True  # a sentence of its own about how he took it
    if frame.words.keys() == {"be"} and frame.link == "then" and not frame.has_unknown_words:
        return _is_in_the_story(facts, mention)  # «چون رئیس مافیاست»
    if mention.case == "s" and frame.has_unknown_words and not frame.words:
        return any(later.link == "comma" and later.actors for later in facts.after(frame)[:1])  # "on his advice,"
    if mention.role == "bodyguard":
        # What he did at noon is plain from who guesses.
        return any(
            later.kind == "guess"
            and later.link
            and any(each.role or each.name or each.value == "me" for each in later.targets)
            for later in facts.after(frame)
        )
    return not mention.case and (not mention.role or mention.role == "town") and not mention.number


def _is_accounted_for(facts: Facts, frame: Frame) -> bool:
    """Whether its subject's one move is told later, so that this clause only leads up to it."""
    subject = frame.targets[0]
    if (
        subject.case
        or frame.has("become", "already", "again", "correction")
        or frame.when not in ("", "tonight", "day")
    ):
        return False
    if frame.has("be") and len(frame.targets) == 1:
        return False  # what he is may be "blocked"
    if all(each.role == "town" and not each.number for each in frame.targets):
        return facts.tells("shoot")  # "Town on Town"
    later = facts.after(frame)
    return bool(subject.role) and any(
        other.kind in OWNERS
        and other.targets
        and not other.negated
        and not other.has("again")
        and _may_be_his(other, subject.role)
        for other in later
    )


def _may_be_his(frame: Frame, role: str) -> bool:
    goes_on = not frame.actors and frame.has("rather")
    is_by_pronoun = (goes_on or [each.value for each in frame.actors] == ["him"]) and frame.kind != "act"
    has_another_move = frame.kind == "shoot" and role in ("magician", "bomber")
    actors = ["mafia" if each.value == "we" else each.role for each in frame.actors]
    is_by_him = actors == [role] or (is_by_pronoun and role in OWNERS[frame.kind])
    return is_by_him and not has_another_move


def _is_in_the_story(facts: Facts, mention: Item) -> bool:
    events = [frame for frame in facts.frames if frame.kind in EVENTS]
    return mention.role in UNIQUE_ROLES and any(other.role == mention.role for other in mentions_of(events))


def _hear_shot(facts: Facts, frame: Frame) -> None:
    """ "Was killed", with no killer, says only that he is out."""
    killed = frame.value("shoot") == "kill" and not frame.has("gun", "live")
    is_old_news = facts.timeline.in_the_past and (frame.has("out") or frame.value("shoot") == "kill")
    by_the_table = killed and [each.value for each in frame.actors] == ["we"] and facts.tells("remain")
    if by_the_table or (
        (killed or is_old_news) and not frame.actors and (frame.is_passive or is_old_news) and len(facts.frames) > 1
    ):
        leaving.hear_out(facts, frame)
    else:
        actions.hear_action(facts, frame)


_HEARERS: dict[str, Callable[[Facts, Frame], None]] = {
    **dict.fromkeys(("save", "block", "check", "pick", "bomb", "give", "act"), actions.hear_action),
    **dict.fromkeys(leaving.HOW, leaving.hear_exit),
    **dict.fromkeys(("ask", "bare", "remain", "unblocked"), _hear_aside),
    "shoot": _hear_shot,
    "stock": stock.hear_stock,
    "code": noon.hear_code,
    "guess": noon.hear_guess,
    "stepin": noon.hear_step_in,
    "out": leaving.hear_out,
    "shake": handshake.hear_handshake,
}


def tell(clauses: list[Frame], text: str, choices: Choices, table: Table, game: GameContext | None) -> Reading:
    frames = what_happened(clauses)
    facts = Facts(frames, text, choices, game)
    voting = Voting(facts)
    listing = roster.roster_frames(frames)
    head_counts = [item.number for frame in clauses for item in frame.items if item.tag == "heads" and item.number]
    if head_counts != sorted(head_counts, reverse=True):
        raise Unclear("head-count", in_story=True)
    facts.heads = min(head_counts, default=None)  # "of the 12, 9 are left"
    for frame in frames:
        facts.wants_winner |= frame.kind != "stock" and frame.has("win", "chaos")
    for frame in frames:
        facts.timeline.listen(frame)
        if listing and frame is listing[0]:
            roster.hear_roster(facts, listing, _leavers_so_far(facts, table))
        elif frame.kind in VOTE_KINDS:
            voting.hear(frame)
        elif not any(frame is listed for listed in listing):
            _HEARERS[frame.kind](facts, frame)
    voting.finish()
    situation = assemble(facts, table)
    if not situation.events and not situation.state.bomb:
        raise Unclear("nothing-happens")
    audit(facts, situation, table, clauses)
    seating = facts.seating
    return Reading(situation, seating.names, seating.taken, seating.sideless, tuple(facts.assumptions), _strain(facts))


def _leavers_so_far(facts: Facts, table: Table) -> list[int]:
    if not facts.timeline.all_actions() and not facts.timeline.current.day:
        return []
    heads, facts.heads = facts.heads, None
    try:
        return play(assemble(facts, table)._replace(sides_known=False), table).exits
    except IllegalMove:
        return []
    finally:
        facts.heads = heads


def _strain(facts: Facts) -> int:
    invented = sum(facts.assumptions[key] for key in ("shooter", "target", "bomb-target"))
    return invented + sum(action.actor is not None for action in facts.timeline.all_actions())
