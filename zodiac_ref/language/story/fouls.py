"""A misread text tends to come out as a foul, so one is called only when the words plainly say it."""

from itertools import pairwise

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.reference import how_many, is_vague
from zodiac_ref.language.story.seating import UNIQUE_ROLES
from zodiac_ref.language.trouble import Unclear

_OFTEN_MISREAD = (Kind.USED_TWICE, Kind.GUN_PASSED_ON, Kind.NO_GUN, Kind.GUN_TOO_EARLY)


def require_plain_foul(foul: Finding, facts: Facts) -> None:
    if not _is_plain_foul(foul, facts) or _leaves_a_role_out(facts):
        raise _doubt(facts) from None


def _is_plain_foul(foul: Finding, facts: Facts) -> bool:
    acts = [frame for frame in facts.frames if frame.kind in OWNERS and frame.targets]
    if foul.kind in (Kind.ACTOR_OUT, Kind.TARGET_OUT) and not (facts.game or facts.seating.roster):
        return foul.seat in facts.out or foul.seat is None or _names_both_nights(facts.frames)
    if any(
        frame.kind in ("act", "shoot") and frame.has_unknown_words and frame.targets[0].value == "self"
        for frame in acts
    ):
        return False
    if foul.kind is Kind.SELF_TARGET or (
        foul.kind is Kind.BOMB_ON_MAFIA and facts.is_role(foul.seat or 0, Role.BOMBER)
    ):
        return any(map(_names_himself, acts))
    has_a_holder = any(frame.kind == "give" for frame in acts) and all(frame.link for frame in acts)
    if foul.kind is Kind.NO_GUN and not (facts.game or has_a_holder):
        return False
    if foul.kind is Kind.USED_TWICE and not _tells_it_twice(acts):
        return False
    if foul.kind in _OFTEN_MISREAD:
        at_a_crowd = any((each.number or 0) > 2 or "all" in each.marks for frame in acts for each in frame.targets)
        strange = any(frame.has_unknown_words and len(frame.targets) > 1 for frame in acts)
        runs_on = any(len(frame.targets) > 1 and later.link == "" for frame, later in pairwise(acts))
        return (
            not at_a_crowd
            and not strange
            and not runs_on
            and facts.assumptions.keys().isdisjoint(("target", "shooter"))
        )
    return True


def _names_both_nights(frames: list[Frame]) -> bool:
    """Whether an exit on an earlier night rests on the text's own words of time, and not on its tenses."""
    times = {(frame.when, frame.number("when")) for frame in frames if frame.when and frame.kind != "ask"}
    is_clear = not any(frame.has_unknown_words for frame in frames if frame.kind in EVENTS)
    return is_clear and (len(times) > 1 or any(frame.has("already", "now") for frame in frames))


def _tells_it_twice(acts: list[Frame]) -> bool:
    """Whether one clause has two targets, or two clauses plainly have one subject."""
    if any(len(frame.targets) > 1 or how_many(frame.targets[0]) > 1 for frame in acts):
        return True
    return any(
        [each.role for each in later.actors if not is_vague(each)] in ([], [each.role for each in earlier.actors])
        and (later.kind == earlier.kind or "act" in (later.kind, earlier.kind))
        and (later.actors or not later.asked)
        and later.cost < 2
        for earlier, later in pairwise(acts)
    )


def _leaves_a_role_out(facts: Facts) -> bool:
    """Whether a clause that was read as an event names a role that has no part in the situation."""
    events = [frame for frame in facts.frames if frame.kind in EVENTS and not frame.negated]
    named = {UNIQUE_ROLES.get(item.role) for frame in events for item in frame.items} - {None}
    named -= {Role.BOMBER} if facts.tells("bomb") else set()  # "the Bomber's bomb"
    return not named <= {facts.seating.role(seat) for seat in facts.seating.taken}


def _names_himself(frame: Frame) -> bool:
    target = frame.targets[0]
    twice = any((each.role, each.name, each.value) == (target.role, target.name, target.value) for each in frame.actors)
    on_the_bomber = frame.kind == "bomb" and target.role == Role.BOMBER
    return twice or on_the_bomber or (target.value == "self" and "weak" not in target.marks)


def _doubt(facts: Facts) -> Unclear:
    """Names the spare target beside an unknown word, where there is one: it is likely another clause's subject."""
    spare = [frame.targets[-1] for frame in facts.frames if frame.has_unknown_words and len(frame.targets) > 1]
    return Unclear("leftover", spare[0]) if spare else Unclear("doubtful")
