"""A last look for words that the reading left unexplained, though they could change the ruling."""

from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import IllegalMove, Kind
from zodiac_ref.engine.situation import Situation, play
from zodiac_ref.engine.table import Table
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.story.actors import SHOTS
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.trouble import Unclear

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
    if not facts.tells("bomb", "give", "stepin", "guess"):
        return
    try:
        end = play(situation, table).state
    except IllegalMove:
        return
    told = [frame for frame in frames if not frame.asked and not frame.has("what", "can", "want", "will")]
    if end.bomb and _tells_of_a_guess(told):
        raise Unclear("no-result")
    if end.gun and any(frame.kind in ("chat", "bare", "ask") and frame.has(*_FIRING_WORDS) for frame in told):
        raise Unclear("was-it-fired")


def _tells_of_a_guess(told: list[Frame]) -> bool:
    numbers = sum(item.tag in ("code", "num") and item.number is not None for frame in told for item in frame.items)
    by_nobody = [frame for frame in told if frame.negated or any(each.value == "nobody" for each in frame.targets)]
    guesses = [frame for frame in told if frame.has(*_GUESS_WORDS) and not frame.has("try", "accept", "infinitive")]
    return numbers > 1 or any(frame.past or frame.has_unknown_words for frame in guesses if frame not in by_nobody)
