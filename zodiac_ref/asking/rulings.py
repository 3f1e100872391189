"""Rules on a text's readings if they agree, and otherwise offers them."""

from zodiac_ref.asking.reply import Reply
from zodiac_ref.engine.situation import Night
from zodiac_ref.engine.table import Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.describe import describe, describe_events, labels_for
from zodiac_ref.language.story.reading import Reading
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.ruling import Ruling, rule

MOST_SUGGESTIONS = 4


def rule_on(readings: list[Reading], table: Table, lang: Lang, game: GameContext | None) -> Reply:
    first = readings[0]
    labels = _labels(first, lang, game)
    ruling = rule(first.situation, table, lang, labels)
    rivals: dict[object, Reading] = {}
    for other in readings[1:]:
        rival = rule(other.situation, table, lang)
        rivals.setdefault(_outcome(rival), other)
    if rivals.keys() - {_outcome(ruling)}:
        distinct = {_outcome(ruling): first} | rivals | {_outcome(ruling): first}
        suggestions = tuple(as_text(reading, lang, game) for reading in distinct.values())[:MOST_SUGGESTIONS]
        return Reply("unclear", lang, message("unclear.ambiguous", lang), suggestions=suggestions, private=bool(game))
    understood = _understood(first, labels, lang, game)
    return Reply.from_ruling(ruling, lang, understood, _assumptions(first, lang, game), in_game=game is not None)


def as_text(reading: Reading, lang: Lang, game: GameContext | None) -> str:
    """A reading as a text that can be asked again."""
    lines = _understood(reading, _labels(reading, lang, game), lang, game)
    return " ".join(line if line[-1] in "?؟" else line + "." for line in lines)


def _outcome(ruling: Ruling) -> tuple[object, ...]:
    return ruling.status, tuple(sorted(ruling.out)), tuple(sorted(ruling.results.items()))


def _labels(reading: Reading, lang: Lang, game: GameContext | None) -> dict[int, str]:
    if game:
        return reading.names
    return labels_for(reading.situation.state, reading.spoken_of, reading.names, lang)


def _understood(reading: Reading, labels: dict[int, str], lang: Lang, game: GameContext | None) -> list[str]:
    if game:
        return describe_events(reading.situation, lang, labels)
    return describe(reading.situation, lang, labels, reading.spoken_of)


def _assumptions(reading: Reading, lang: Lang, game: GameContext | None) -> list[str]:
    lines = [message(f"assumed.{key}", lang) for key in reading.assumptions]
    state, events = reading.situation.state, reading.situation.events
    lines += [
        message("assumed.citizen", lang, name=reading.names[seat])
        for seat in sorted(reading.sideless)
        if seat in reading.names and not reading.names[seat].startswith("#")
    ]
    if not game and len(state.alive) == len(state.roles) and not all(isinstance(event, Night) for event in events):
        lines.append(message("assumed.everyone-in", lang, count=len(state.roles)))
    return lines
