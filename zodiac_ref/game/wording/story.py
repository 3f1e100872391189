"""The story of a finished game, night by night, with the rules cited."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.table import departures
from zodiac_ref.game.play.model import Game, Move
from zodiac_ref.game.play.people import under_present_names
from zodiac_ref.game.play.steps import ABILITY_OF, OK, PASS, Aside, Step
from zodiac_ref.game.wording.labels import describe, name, past_exits, sentence, telling, when
from zodiac_ref.game.wording.reports import Part, as_text, differences, logged
from zodiac_ref.game.wording.script import title
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.in_force import word_departure
from zodiac_ref.rulebook.messages import Lang, digits, message

_TOLD_AS_ANSWERED = (*ABILITY_OF, Step.BOMB_CODE, Step.HANDSHAKE, Aside.WARN, Aside.SUBSTITUTE)
_ENDS = (Kind.WIN, Kind.CHAOS)


def story(game: Game, moves: Sequence[Move], lang: Lang) -> list[Part]:
    parts = [_roles(game, lang)]
    if departed := [word_departure(rule, game.table, lang) for rule in departures(game.table)]:
        parts.append(Part(title(Step.TABLE, lang), departed))
    for heading, group in groupby(under_present_names(moves), lambda move: when(move.before, lang)):
        if lines := [line for move in group for line in _retold(move, lang)]:
            parts.append(Part(heading, lines))
    return parts


def _roles(game: Game, lang: Lang) -> Part:
    def row(seat: int) -> list[str]:
        won = message("notes.won", lang) if game.state.side(seat) == game.winner else ""
        return [digits(seat, lang), name(game, seat), dealt_name(game.state.role(seat), lang), won]

    return Part(message("notes.roles", lang), rows=[*map(row, game.seats)])


def story_text(parts: Sequence[Part]) -> str:
    return "\n\n".join("\n".join(as_text([part])) for part in parts) + "\n"


def _retold(move: Move, lang: Lang) -> Iterator[str]:
    game, event, value = move.before, move.answer.event, move.answer.value
    if event in _TOLD_AS_ANSWERED and value not in (OK, PASS):
        yield describe(move, lang)
    if move.announced.sides_out:
        yield logged(move, lang)
    yield from (sentence(found, game, lang, past=True) for found in _events(move))
    if event is Step.DAWN or (move.announced.out and move.difference):
        yield past_exits(game, move.announced.out, lang)
    elif event is Step.VOTE and move.after.call.step is Step.DUSK:
        yield message("notes.story-no-defendants", lang)
    yield from (sentence(found, game, lang, past=True) for found in move.findings if found.kind in _ENDS)
    if move.difference and move.after.winner:
        yield message(f"past.win/{move.after.winner}", lang)
    yield from differences([move], lang)


def _events(move: Move) -> list[Finding]:
    event = move.answer.event
    if event is Step.DETECTIVE:  # It is told with the rest of the night.
        return []
    findings = move.findings if event is Step.EXIT_VOTE else telling(move.findings)
    untold = (*_ENDS, Kind.VOTES_NEEDED, Kind.LAST_WORDS, *([Kind.STAYS] if event is Step.VOTE else []))
    return [found for found in findings if found.kind not in untold]
