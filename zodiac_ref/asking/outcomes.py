"""Groups a text's readings by what they come to, and picks those worth offering."""

from collections.abc import Hashable
from typing import NamedTuple

from zodiac_ref.asking.reply import Reply
from zodiac_ref.asking.rulings import Setting, reply_to
from zodiac_ref.language.facts import Reading, Unclear, in_order
from zodiac_ref.language.kinds import GAME_QUESTIONS, GENRES

MOST_READINGS = 3
QUESTION = "question"
_ABOUT_THE_RULES = (QUESTION, "how-to-play", "term", "asks-card")

Result = Reply | Unclear | str  # a str is the genre of a text that tells of no events


class Outcome(NamedTuple):
    """The readings that come to the same thing: their probability together, the likeliest, and what it gets."""

    probability: float
    reading: Reading
    result: Result


def weigh(readings: list[Reading], setting: Setting) -> list[Outcome]:
    """The likeliest first."""
    outcomes: dict[Hashable, Outcome] = {}
    for reading in sorted(readings, key=lambda reading: -reading.probability):
        result = result_of(reading, setting)
        known = outcomes.get(key := _key(result), Outcome(0, reading, result))
        outcomes[key] = known._replace(probability=known.probability + reading.probability)
    return sorted(outcomes.values(), key=lambda outcome: -outcome.probability)


def result_of(reading: Reading, setting: Setting) -> Result:
    kinds = [fact.kind for fact in reading.facts]
    if not kinds:
        return Unclear("only-names" if reading.names else "nothing-happens")
    if kinds[0] in GENRES:
        return QUESTION if kinds[0] in _ABOUT_THE_RULES else kinds[0]
    if not GAME_QUESTIONS.keys().isdisjoint(kinds) and not (setting.game and setting.game.answer):
        return QUESTION
    try:
        return reply_to(reading, setting)
    except Unclear as trouble:
        return trouble


def offers(outcomes: list[Outcome], setting: Setting) -> tuple[Reply, ...]:
    """Their rulings, all different. A reading that lacks a fact stands for each way of filling it in."""
    found: dict[Hashable, Reply] = {}
    for _, reading, result in outcomes:
        ways = result.ways if isinstance(result, Unclear) else ()
        for each in [result, *(result_of(reading._replace(facts=in_order(way)), setting) for way in ways)]:
            if isinstance(each, Reply):
                found.setdefault(_key(each), each)
    return tuple(found.values())[:MOST_READINGS]


def _key(result: Result) -> Hashable:
    if isinstance(result, Reply):
        answer = result.text if result.fact is not None else ""
        return result.status, result.seats or (), *sorted(result.out), *sorted(result.results.items()), answer
    return (result.reason,) if isinstance(result, Unclear) else result
