"""`status`, `log` and `why`."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from zodiac_ref.engine.findings import Finding
from zodiac_ref.game.play.judging import night_so_far
from zodiac_ref.game.play.model import Announced, Game, Move
from zodiac_ref.game.play.people import under_present_names
from zodiac_ref.game.play.steps import OK, Step
from zodiac_ref.game.wording.labels import describe, name, outcome, seated, sentence, telling, when
from zodiac_ref.game.wording.notes import bomb_note, gun_note, stock
from zodiac_ref.game.wording.script import title
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.in_force import departures_from
from zodiac_ref.rulebook.messages import Lang, digits, message


class Part(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    rules: Sequence[str] = ()  # to be shown in full


def status(game: Game, lang: Lang) -> list[Part]:
    lines = [*(stock(game, role, lang) for role in game.variant.roles), *bomb_note(game, lang), *gun_note(game, lang)]
    if game.state.acquainted:
        lines.append(message("notes.acquainted", lang, players=seated(game, game.state.acquainted, lang)))
    lines += [message("people.note", lang, name=name(game, seat), text=text) for seat, text in game.player_notes]
    return [Part(when(game, lang), [*filter(None, lines)], [_player_row(game, seat, lang) for seat in game.seats])]


def secrets(game: Game, withheld: Sequence[str], lang: Lang) -> list[Part]:
    """What the screen keeps back by day."""
    lines = dict.fromkeys([*withheld, *bomb_note(game, lang), *gun_note(game, lang)])
    return [Part("", [*lines] or [message("notes.no-secrets", lang)])]


def log(moves: Sequence[Move], lang: Lang, latest: int | None = None) -> list[Part]:
    """Every decision, with the number by which it can be amended."""
    decisions = [(number, move) for number, move in enumerate(under_present_names(moves), 1) if is_decision(move)]
    shown = decisions[-latest:] if latest else decisions
    parts = [
        Part(heading, rows=[(digits(number, lang), logged(move, lang)) for number, move in group])
        for heading, group in groupby(shown, lambda each: when(each[1].before, lang))
    ]
    return parts or [Part("", [message("notes.nothing-yet", lang)])]


def is_decision(move: Move) -> bool:
    return move.answer.value != OK or move.announced != Announced() or move.answer.event is Step.TABLE


def why(game: Game, moves: Sequence[Move], lang: Lang) -> list[Part]:
    if game.call.step is Step.DAWN:
        return [_reasons(when(game, lang), night_so_far(game).findings, game, lang)]
    move = next((move for move in reversed(under_present_names(moves)) if move.findings or move.difference), None)
    if move is None:
        return [Part("", [message("notes.nothing-yet", lang)])]
    heading = message("notes.pair", lang, key=when(move.before, lang), value=title(move.answer.event, lang))
    if move.difference:
        return [Part(heading, differences([move], lang))]
    return [_reasons(heading, move.findings, move.before, lang)]


def as_text(parts: Sequence[Part]) -> list[str]:
    return [
        line
        for part in parts
        for line in (part.title, *("  ".join(row).rstrip() for row in part.rows), *part.lines)
        if line
    ]


def differences(moves: Sequence[Move], lang: Lang) -> list[str]:
    """Where this version would have ruled otherwise than was announced."""
    lines = []
    for move in moves:
        if move.difference:
            game, (refusal, told) = move.before, move.difference
            now = sentence(refusal, game, lang) if refusal else outcome(game, told, lang)
            was = describe(move, lang) if refusal else outcome(game, move.announced, lang)
            step = title(move.answer.event, lang)
            lines.append(message("journal.differs", lang, when=when(game, lang), title=step, was=was, now=now))
    return lines


def _player_row(game: Game, seat: int, lang: Lang) -> list[str]:
    role, warnings = game.dealt[seat - 1], game.warnings[seat - 1]
    marks = {
        "is-out": seat not in game.state.alive,
        "is-expelled": seat in game.expelled and seat not in game.withdrawn,
        "is-withdrawn": seat in game.withdrawn,
        "is-blocked": seat == game.state.blocked and seat in game.state.alive,
        "is-warned": warnings > 0,
    }
    said = [message(f"notes.{key}", lang, count=warnings) for key, holds in marks.items() if holds]
    shown = dealt_name(role, lang) if role else "?"
    return [digits(seat, lang), name(game, seat), shown, message("common.comma", lang).join(said)]


def logged(move: Move, lang: Lang) -> str:
    told = "" if move.announced == Announced() else f" ({outcome(move.before, move.announced, lang)})"
    return describe(move, lang) + told


def _reasons(heading: str, findings: Sequence[Finding], game: Game, lang: Lang) -> Part:
    told = telling(findings) or findings
    deciding = dict.fromkeys(found.rules[0] for found in told)
    departed = departures_from(deciding, game.table, lang).values()
    return Part(heading, [*(sentence(found, game, lang) for found in told), *departed], rules=[*deciding])
