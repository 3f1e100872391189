"""Clauses that say somebody is out, or is voted out, drawn by lot or expelled."""

from zodiac_ref.engine.cast import OWNER, Ability, Role
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.situation import Exit, Fire, Handshake, Noon
from zodiac_ref.engine.state import Action
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import NOUN, Item
from zodiac_ref.language.inflect import PLURAL, VERB
from zodiac_ref.language.story.actors import SHOTS
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.seating import SIDE_NAMED
from zodiac_ref.language.trouble import Unclear

HOW = {"votedout": Kind.VOTED_OUT, "lot": Kind.LOT_DRAWN, "expel": Kind.EXPELLED}
_LATER_NIGHT_KINDS = ("shoot", "save", "check", "pick", "act", "bomb", "give", "block")


def is_whole_side(mention: Item) -> bool:
    """ "All the Mafia", or "the Mafia" as a team."""
    if mention.role not in SIDE_NAMED or mention.name or (mention.number and "all" not in mention.marks):
        return False
    as_team = mention.value == "side" and mention.role == "mafia" and {"a", "last", "another"}.isdisjoint(mention.marks)
    return "all" in mention.marks or bool(mention.features & PLURAL) or as_team


def hear_out(facts: Facts, frame: Frame) -> None:
    references = facts.references
    nobody_in_particular = all(
        each.value in ("nobody", "someone") and not each.marks and not each.role for each in frame.targets
    )
    if nobody_in_particular and not frame.in_first_person and (frame.targets or not frame.features & VERB):
        return
    is_left_out = any(isinstance(event, Handshake) for event in facts.timeline.current.day)
    if frame.negated or is_left_out:
        references.heard((), references.seats(frame.targets))
        return
    if references.holder and any(mention.case == "ra" for mention in frame.targets):
        raise Unclear("how-out", frame)
    seats = _leavers(facts, frame)
    references.heard((), seats)
    beforehand = facts.timeline.in_the_past or (frame.link in ("but", "relative") and frame.when != "night")
    for seat in seats:
        cause_follows = any(later.kind == "shoot" and later.link == "then" for later in facts.after(frame)[:1])
        if not beforehand and (cause_follows or _has_cause(facts, seat)):
            continue  # the text's own guess at the outcome, which the engine will settle
        if _holds_something(facts, seat) and not facts.timeline.in_the_past and frame.link != "relative":
            _leaves_tonight(facts, frame, seat)
        elif seat not in facts.out:
            facts.out.append(seat)


def hear_exit(facts: Facts, frame: Frame) -> None:
    is_only_a_noun = not frame.targets and (frame.kind == "lot" or bool(frame.features & NOUN))
    if frame.negated or is_only_a_noun:
        return
    timeline = facts.timeline
    seats = _leavers(facts, frame)
    facts.references.heard((), seats)
    night_follows = not timeline.all_actions() and any(
        later.kind in _LATER_NIGHT_KINDS
        and (later.actors or later.targets)
        and later.when != "last"
        and (later.kind != "block" or not later.past)
        for later in facts.after(frame)
    )
    exit_follows = frame.past and any(later.kind in HOW and later.targets for later in facts.after(frame))
    is_old_news = frame.is_perfect and not frame.when and facts.wants_winner and frame.has("too")  # «زودیاکم رفته»
    is_old_news |= facts.seating.roster is not None and frame.past and set(seats).isdisjoint(facts.seating.roster)
    at_night = frame.kind == "expel" and frame.when in ("night", "tonight", "number") and not timeline.in_the_past
    if at_night:
        timeline.current.expelled += seats
    elif timeline.in_the_past or is_old_news or night_follows or exit_follows or frame.link == "relative":
        facts.out += [seat for seat in seats if seat not in facts.out]
    else:
        timeline.current.day += [Exit(seat, HOW[frame.kind]) for seat in seats]
        timeline.by_day = True


def _leavers(facts: Facts, frame: Frame) -> list[int]:
    seating, references = facts.seating, facts.references
    mentions = [mention for mention in frame.targets if mention.value not in ("moderator", "self", "we")]
    if not mentions and frame.in_first_person:
        mentions = [frame.items[0].beside("who", "me")]
    if not mentions:
        return [references.antecedent(frame.items[0])]
    seats: list[int] = []
    for mention in mentions:
        if mention.value in ("people", "someone") and (mention.number or 0) > 1:
            facts.heads = len(seating.roles) - (mention.number or 0)
        elif is_whole_side(mention) and (frame.kind == "out" or "all" in mention.marks):
            side = SIDE_NAMED[mention.role]
            seats += [seat for seat in range(1, len(seating.roles) + 1) if seating.side(seat) is side]
        else:
            seats += references.seats([mention])
            if (
                "last" in mention.marks
                and mention.role in SIDE_NAMED
                and seating.roster is None
                and not facts.tells("remain")
            ):
                side = SIDE_NAMED[mention.role]
                facts.out += [
                    seat
                    for seat in range(1, len(seating.roles) + 1)
                    if seating.side(seat) is side and seat not in seats
                ]
    return seats


def _has_cause(facts: Facts, seat: int) -> bool:
    role = facts.seating.role(seat)
    risky = (*SHOTS, Ability.PICK)
    at_night = any(
        (action.target == seat and action.ability in SHOTS)
        or (action.ability in risky and OWNER.get(action.ability) is role)
        for action in facts.timeline.all_actions()
    )
    day = facts.timeline.current.day
    by_day = any(isinstance(event, Fire | Exit) and seat in event[:2] for event in day)
    guessed = any(isinstance(event, Noon) and event.right is False for event in day)
    return at_night or by_day or guessed or facts.tells("votes", "tie")


def _holds_something(facts: Facts, seat: int) -> bool:
    return any(
        action.target == seat and action.ability in (Ability.BOMB, Ability.GUN, Ability.SAVE)
        for action in facts.timeline.current.actions
    )


def _leaves_tonight(facts: Facts, frame: Frame, seat: int) -> None:
    """He is said to leave that night, but not how."""
    taken = facts.timeline.current.action(Ability.MAFIA_SHOT)
    saved = facts.timeline.current.action(Ability.SAVE)
    if taken or facts.is_role(seat, Role.ZODIAC) or (saved and saved.target == seat) or frame.when in ("day", "noon"):
        raise Unclear("how-out", frame)
    facts.assume("shooter")
    facts.imply(Action(Ability.MAFIA_SHOT, seat))
