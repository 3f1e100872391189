"""A last look at a reading, for anything left unexplained that could change the ruling."""

from zodiac_ref.engine.cast import Side
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import IllegalMove, Kind
from zodiac_ref.engine.situation import Situation, play
from zodiac_ref.engine.state import State
from zodiac_ref.engine.table import Table
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.story.actors import SHOTS
from zodiac_ref.language.story.doubts import require_no_doubts
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.fouls import require_plain_foul
from zodiac_ref.language.trouble import Unclear

_GUESS_WORDS = ("guess", "right", "wrong", "defuse", "explode")
_FIRING_WORDS = ("shoot", "hit", "use", "beforevote", "aftervote", "voting")


def audit(facts: Facts, situation: Situation, table: Table, frames: list[Frame]) -> None:
    """Raises Unclear. `frames` are all the text's clauses, with those that were set aside as chat."""
    _check_consistency(facts, situation.state)
    require_no_doubts(facts, frames)
    try:
        end = play(situation, table).state
    except IllegalMove as foul:
        require_plain_foul(foul.finding, facts)
        return
    told = [frame for frame in frames if not frame.asked and not frame.has("what", "can", "want", "will")]
    if end.bomb and (_tells_of_a_guess(told) or _mumbles(facts, frames) or any(each.has("dunno") for each in frames)):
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


def _may_be_gunfire(frame: Frame, holders_side: Side) -> bool:
    if frame.kind in ("chat", "bare", "ask"):
        return frame.has(*_FIRING_WORDS)
    # A Mafia holder's shot was taken for the team's, though no night was named.
    return frame.kind == "shoot" and holders_side is Side.MAFIA and not (frame.actors or frame.when or frame.is_passive)


def _tells_of_a_guess(told: list[Frame]) -> bool:
    numbers = sum(item.tag in ("code", "num") and item.number is not None for frame in told for item in frame.items)
    return numbers > 1 or any(
        frame.past or frame.has_unknown_words
        for frame in told
        if frame.has(*_GUESS_WORDS)
        and not (frame.negated or frame.has("try", "accept", "infinitive"))
        and all(each.value != "nobody" for each in frame.targets)
    )


def _mumbles(facts: Facts, frames: list[Frame]) -> bool:
    """After the code or the Bodyguard's choice, words that were not understood may be the guess."""
    choice = next((frame for frame in facts.frames if frame.kind in ("stepin", "code")), None)
    later = [frame for frame in frames if choice and frame.start > choice.start and not frame.asked]
    chat = [frame for frame in later if frame.kind in ("chat", "out") and not frame.negated]
    return any(frame.has_unknown_words or (frame.has("say") and frame.link) for frame in chat)
