"""A last look for words that the reading left unexplained, though they could change the ruling."""

from zodiac_ref.engine.cast import Ability, Role, Side
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind
from zodiac_ref.engine.situation import Situation, play
from zodiac_ref.engine.table import Table
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.story.actors import SHOTS
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.seating import mentions_of
from zodiac_ref.language.trouble import Unclear

_PLAIN = 0.5
_GUESS_WORDS = ("guess", "right", "wrong", "defuse", "explode")
_FIRING_WORDS = ("shoot", "hit", "use", "beforevote", "aftervote", "voting")


def audit(facts: Facts, situation: Situation, table: Table, frames: list[Frame]) -> None:
    """`frames` are all the text's clauses, with those that were set aside as chat."""
    if any((action := night.action(ability)) and action.target == target for ability, target, night in facts.denied):
        raise Unclear("contradiction")
    actions = facts.timeline.all_actions()
    if facts.seating.roster is not None and any(action.ability in SHOTS for action in actions):
        if standing(situation.state).kind is not Kind.GAME_GOES_ON:
            raise Unclear("head-count")
    roster = facts.seating.roster
    if roster is not None and any(action.target not in (None, *roster, *facts.out) for action in actions):
        raise Unclear("head-count")
    set_aside = [frame for frame in frames if frame.kind in ("ask", "chat") and not frame.asked]
    gun = facts.action(Ability.GUN)
    if gun and gun.live and any(frame.has("blank") for frame in (frames if facts.assumptions["live"] else set_aside)):
        raise Unclear("which-gun")
    events = [frame for frame in facts.frames if frame.kind in EVENTS]
    acting = {mention.role for mention in mentions_of([frame for frame in facts.frames if frame.kind != "ask"])}
    stated = [frame for frame in set_aside if frame.past and not frame.has("what", "howmany", "win", "sign")]
    if any(mention.role in OWNERS["act"] and mention.role not in acting for mention in mentions_of(stated)):
        raise Unclear("doubtful")
    if facts.assumptions.keys() & {"target", "bomb-target"} and any(frame.link == "relative" and frame.kind in ("bomb", "give") for frame in frames):
        raise Unclear("doubtful")
    strange = sum(frame.has_unknown_words for frame in frames)
    if strange and strange == len(frames) and not facts.seating.names and not any(mention.role for mention in mentions_of(events)) and not facts.seating.has_speaker and not facts.seating.roster and not facts.tells("give", "bomb", "votes", "shoot"):
        raise Unclear("nothing-happens")
    if any(frame.has("block") and frame.past for frame in set_aside) and not facts.tells("block"):
        raise Unclear("doubtful")
    if all(frame.cost < _PLAIN and frame.actors and frame.targets for frame in frames) and not facts.tells("bomb", "give"):
        return
    try:
        end = play(situation, table).state
    except IllegalMove as foul:
        if not _is_plain_foul(foul.finding, facts):
            raise Unclear("doubtful") from None
        return
    told = [frame for frame in frames if not frame.asked and not frame.has("what", "can", "want", "will")]
    if end.bomb and (_tells_of_a_guess(told) or any(frame.has("dunno") for frame in frames)):
        raise Unclear("no-result")
    if end.gun and any(_may_be_about_the_gun(frame, end.gun.holder, facts) for frame in told):
        raise Unclear("was-it-fired")


def _may_be_about_the_gun(frame: Frame, holder: int, facts: Facts) -> bool:
    if frame.kind in ("chat", "bare", "ask"):
        return frame.has(*_FIRING_WORDS)
    # A Mafia holder's shot was taken for the team's, though no night was named.
    is_mafia = facts.seating.side(holder) is Side.MAFIA
    return frame.kind == "shoot" and is_mafia and not frame.actors and not frame.when and not frame.is_passive


def _is_plain_foul(foul: Finding, facts: Facts) -> bool:
    """A misread text tends to come out as one of these fouls, so they are called only when the words say them."""
    acts = [frame for frame in facts.frames if frame.kind in OWNERS and frame.targets]
    at_himself = foul.kind is Kind.SELF_TARGET or (foul.kind is Kind.BOMB_ON_MAFIA and facts.is_role(foul.seat or 0, Role.BOMBER))
    if at_himself:
        return any(_names_himself(frame) for frame in acts)
    if foul.kind in (Kind.USED_TWICE, Kind.GUN_PASSED_ON, Kind.NO_GUN, Kind.GUN_TOO_EARLY):
        crowds = any((target.number or 0) > 2 or "all" in target.marks for frame in acts for target in frame.targets)
        return not crowds and not facts.assumptions.keys() & {"target", "shooter"}
    return True


def _names_himself(frame: Frame) -> bool:
    target = frame.targets[0]
    same = any(actor.role == target.role and actor.name == target.name and actor.value == target.value for actor in frame.actors)
    return (target.value == "self" and "weak" not in target.marks) or same or (target.role == "bomber" and frame.kind == "bomb")


def _tells_of_a_guess(told: list[Frame]) -> bool:
    numbers = sum(item.tag in ("code", "num") and item.number is not None for frame in told for item in frame.items)
    by_nobody = [frame for frame in told if frame.negated or any(each.value == "nobody" for each in frame.targets)]
    guesses = [frame for frame in told if frame.has(*_GUESS_WORDS) and not frame.has("try", "accept", "infinitive")]
    return numbers > 1 or any(frame.past or frame.has_unknown_words for frame in guesses if frame not in by_nobody)
