"""A last look for words that a reading left unexplained, though they could change the ruling."""

from itertools import pairwise

from zodiac_ref.engine.cast import Ability, Role, Side
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind
from zodiac_ref.engine.situation import Fire, Situation, play
from zodiac_ref.engine.state import State
from zodiac_ref.engine.table import Table
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.story.actors import SHOTS
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.reference import how_many, is_vague
from zodiac_ref.language.story.seating import UNIQUE_ROLES, mentions_of
from zodiac_ref.language.trouble import Unclear

_GUESS_WORDS = ("guess", "right", "wrong", "defuse", "explode")
_OUTCOME_WORDS = ("out", "win", "sign", "effect", "do", "does", "say", "go", "alive", "will")
_FIRING_WORDS = ("shoot", "hit", "use", "beforevote", "aftervote", "voting")
_OFTEN_MISREAD = (Kind.USED_TWICE, Kind.GUN_PASSED_ON, Kind.NO_GUN, Kind.GUN_TOO_EARLY)


def audit(facts: Facts, situation: Situation, table: Table, frames: list[Frame]) -> None:
    """Raises Unclear. `frames` are all the text's clauses, with those that were set aside as chat."""
    _check_consistency(facts, situation.state)
    _check_asides(facts, frames)
    _check_assumptions(facts, frames)
    try:
        end = play(situation, table).state
    except IllegalMove as foul:
        if not _is_plain_foul(foul.finding, facts) or _leaves_a_role_out(facts):
            raise _doubt(facts) from None
        return
    told = [frame for frame in frames if not frame.asked and not frame.has("what", "can", "want", "will")]
    if end.bomb and (_tells_of_a_guess(told) or any(frame.has("dunno") for frame in frames)):
        raise Unclear("no-result")
    if end.gun and any(_may_be_gunfire(frame, end.side(end.gun.holder)) for frame in told):
        raise Unclear("was-it-fired")


def _check_consistency(facts: Facts, state: State) -> None:
    if any((action := night.action(ability)) and action.target == target for ability, target, night in facts.denied):
        raise Unclear("contradiction")
    roster, actions = facts.seating.roster, facts.timeline.all_actions()
    if roster is None:
        return
    shoots_after_the_end = (
        any(each.ability in SHOTS for each in actions) and standing(state).kind is not Kind.GAME_GOES_ON
    )
    if shoots_after_the_end or any(action.target not in (None, *roster, *facts.out) for action in actions):
        raise Unclear("head-count")


def _check_asides(facts: Facts, frames: list[Frame]) -> None:
    """What was passed over as chat or as a remark must not hold a gun's kind, a block or another player's move."""
    asides = [frame for frame in frames if frame.kind in ("ask", "chat") and not frame.asked]
    if any(frame.has("dunno") for frame in frames) and any(frame.has("or") and frame.targets for frame in frames):
        raise Unclear("hedge", next(frame for frame in frames if frame.has("or")), in_story=True)
    if any(frame.has("dunno") and not (frame.has("what") and frame.has("out", "win")) for frame in frames):
        anonymous = any(each.value == "someone" and not each.role for frame in facts.frames for each in frame.targets)
        if anonymous or facts.assumptions["live"]:
            raise Unclear("doubtful" if anonymous else "which-gun", in_story=True)
        if facts.assumptions["shooter"]:
            raise Unclear("who-shoots", in_story=True)
    if (
        facts.assumptions["live"]
        and facts.tells("shoot")
        and any(frame.has("what") and frame.has("live", "blank") for frame in asides)
    ):
        raise Unclear("which-gun")
    gun = facts.action(Ability.GUN)
    if gun and gun.live and any(frame.has("blank") for frame in (frames if facts.assumptions["live"] else asides)):
        raise Unclear("which-gun")
    acting = {mention.role for mention in mentions_of([frame for frame in facts.frames if frame.kind != "ask"])}
    recounted = [
        frame
        for frame in asides
        if (frame.past or frame.has("too")) and not frame.has("what", "howmany", "win", "sign")
    ]
    hides_a_move = any(each.role in OWNERS["act"] and each.role not in acting for each in mentions_of(recounted))
    hides_a_block = any(frame.has("block") and frame.past for frame in asides) and not facts.tells("block")
    lost_its_target = not facts.assumptions.keys().isdisjoint(("target", "bomb-target")) and any(
        frame.link == "relative" and frame.kind in ("bomb", "give") for frame in frames
    )
    hides_a_target = any(
        frame.kind == "bare" and "target" in each.marks and each.clauses and not (each.role or each.name)
        for frame in frames
        for each in frame.targets
    )
    hides_a_shot = any(
        frame.has("shoot") and frame.past and sum(bool(each.role) for each in frame.targets) > 1
        for frame in asides
        if frame is not frames[-1] and not frame.negated
    )
    if hides_a_move or hides_a_block or lost_its_target or hides_a_target or hides_a_shot:
        raise Unclear("doubtful")
    if all(frame.has_unknown_words for frame in frames) and not _is_about_the_game(facts):
        raise Unclear("nothing-happens")
    events = [frame for frame in facts.frames if frame.kind in EVENTS]
    is_faint = events and all(
        (frame.kind == "act" and not frame.has("choose", "aim", "arrow"))
        or (frame.has("explode") and frame.has_unknown_words)
        for frame in events
    )
    is_strange = sum(item.features & AFTER_UNKNOWN > 0 for frame in frames for item in frame.items) > 1
    if (is_faint and is_strange) or (
        facts.assumptions["target"] and facts.tells("shoot") and all(each.has_unknown_words for each in events)
    ):
        raise Unclear("nothing-happens")


def _check_assumptions(facts: Facts, frames: list[Frame]) -> None:
    """A player whom the text seems to leave out is more often one whom a misreading lost."""
    events = [frame for frame in facts.frames if frame.kind in EVENTS]
    is_strained = any(frame.has_unknown_words or (frame.link == "" and frame.kind == "shoot") for frame in events)
    if facts.assumptions["shooter"] and (is_strained or any(_may_own_the_shot(frame) for frame in events)):
        raise Unclear("who-shoots")
    is_unfired = not any(isinstance(event, Fire) for event in facts.timeline.current.day)
    if facts.assumptions["target"] and facts.tells("give") and facts.tells("shoot") and is_unfired:
        unheld = [
            frame for frame in events if frame.kind == "give" and not (frame.targets or frame.has("give", "have"))
        ]
        if unheld:
            raise Unclear("no-target", unheld[0])
    doubts = [frame for frame in frames if frame.has("dunno") and not frame.has(*_OUTCOME_WORDS)]
    if any(
        frame is frames[-1] or frame.has("be") for frame in doubts if frame.link != "stop" and frame is not frames[0]
    ):
        raise Unclear("hedge", doubts[0], in_story=True)


def _may_own_the_shot(frame: Frame) -> bool:
    """«تیر مافیا را»."""
    is_unclaimed = frame.kind == "shoot" and not frame.actors and frame.has("bullet") and not frame.is_passive
    return is_unclaimed and any(each.role in OWNERS["shoot"] and each.case in ("", "ra") for each in frame.targets)


def _is_about_the_game(facts: Facts) -> bool:
    seating = facts.seating
    has_roles = any(mention.role for mention in mentions_of([each for each in facts.frames if each.kind in EVENTS]))
    return bool(
        has_roles
        or seating.names
        or seating.has_speaker
        or seating.roster
        or facts.tells("give", "bomb", "votes", "shoot")
    )


def _may_be_gunfire(frame: Frame, holders_side: Side) -> bool:
    if frame.kind in ("chat", "bare", "ask"):
        return frame.has(*_FIRING_WORDS)
    # A Mafia holder's shot was taken for the team's, though no night was named.
    return frame.kind == "shoot" and holders_side is Side.MAFIA and not (frame.actors or frame.when or frame.is_passive)


def _is_plain_foul(foul: Finding, facts: Facts) -> bool:
    """A misread text tends to come out as one of these fouls, so they are called only when the words say them."""
    acts = [frame for frame in facts.frames if frame.kind in OWNERS and frame.targets]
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
    return not named <= {facts.seating.role(seat) for seat in facts.seating.taken}


def _doubt(facts: Facts) -> Unclear:
    """Names the spare target beside an unknown word, where there is one: it is likely another clause's subject."""
    spare = [frame.targets[-1] for frame in facts.frames if frame.has_unknown_words and len(frame.targets) > 1]
    return Unclear("leftover", spare[0]) if spare else Unclear("doubtful")


def _names_himself(frame: Frame) -> bool:
    target = frame.targets[0]
    twice = any((each.role, each.name, each.value) == (target.role, target.name, target.value) for each in frame.actors)
    on_the_bomber = frame.kind == "bomb" and target.role == Role.BOMBER
    return twice or on_the_bomber or (target.value == "self" and "weak" not in target.marks)


def _tells_of_a_guess(told: list[Frame]) -> bool:
    numbers = sum(item.tag in ("code", "num") and item.number is not None for frame in told for item in frame.items)
    return numbers > 1 or any(
        frame.past or frame.has_unknown_words
        for frame in told
        if frame.has(*_GUESS_WORDS)
        and not (frame.negated or frame.has("try", "accept", "infinitive"))
        and all(each.value != "nobody" for each in frame.targets)
    )
