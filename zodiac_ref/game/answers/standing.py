"""How the table stands: who is in, the time, the votes needed, warnings and challenges."""

from collections import Counter
from collections.abc import Mapping, Sequence

from zodiac_ref.engine.cast import Role, Side
from zodiac_ref.engine.legality import is_zodiac_night
from zodiac_ref.engine.table import if_departed
from zodiac_ref.game.answers.phrases import public, said, secret, yes_or_no
from zodiac_ref.game.answers.record import Record
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.steps import VOTES, Aside, Phase
from zodiac_ref.game.wording.aloud import needed
from zodiac_ref.game.wording.labels import name, names, when
from zodiac_ref.game.wording.script import title
from zodiac_ref.language.context import GameAnswer, GameQuestion
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import Lang, digits, listed, message


def count(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    seats = sorted(record.game.state.alive)
    return public([said("count", lang, count=len(seats), names=names(record.game, seats, lang))], _counted(seats))


def town(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    return _side(record.game, Side.TOWN, lang)


def mafia(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    return _side(record.game, Side.MAFIA, lang)


def mafia_dealt(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    game = record.game
    seats = [seat for seat in game.seats if game.state.side(seat) is Side.MAFIA]
    return secret([said("the-mafia", lang, players=_with_roles(game, seats, lang))], {"seats": seats})


def gone(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    game = record.game
    exits = {seat: when(move.before, lang) for move in record.moves for seat in move.announced.out}
    line = said("gone", lang, count=len(exits), players=_noted(game, exits, lang)) if exits else said("none-gone", lang)
    return public([line], _counted(sorted(exits)))


def all_warnings(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    return _tally(record.game, "warnings", dict(enumerate(record.game.warnings, 1)), lang)


def all_challenges(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    return _tally(record.game, "challenges", challenges_had(record), lang)


def challenges_had(record: Record, day: int | None = None) -> Counter[int]:
    granted = (move for move in record.moves if move.answer.event is Aside.GRANT)
    return Counter(int(move.answer.value) for move in granted if day in (None, move.before.day))


def zodiac_night(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    game = record.game
    number = question.night or game.state.night + (game.phase is not Phase.NIGHT)
    state = record.night(number).game.state if number <= len(record.nights) else game.state
    rules = (*if_departed(game.table, "house-zodiac-nights"), "zodiac-shot")
    if game.end and number > len(record.nights):
        return public([yes_or_no(False, lang), said("no-more-nights", lang)], {"yes": False})
    if not is_zodiac_night(number, game.table):
        return public([yes_or_no(False, lang), said("not-zodiac-night", lang, number=number)], {"yes": False}, *rules)
    is_in = state.seat_of(Role.ZODIAC) in state.alive
    lines = [yes_or_no(is_in, lang), said("zodiac-night" if is_in else "zodiac-night-out", lang, number=number)]
    return public(lines, {"yes": is_in}, *rules)._replace(private=len(state.alive) < len(game.seats))


def time(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    game = record.game
    line = said("time", lang, when=when(game, lang), step=title(game.call.step, lang))
    return public([line], {"number": game.number} if game.phase in (Phase.NIGHT, Phase.DAY) else {})


def threshold(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    game = record.game
    polled = game if any(step in VOTES for step, _ in game.agenda) else game._replace(poll=None)
    line = said("threshold", lang, needed=needed(polled), count=len((polled.poll or game.state).alive))
    if len(game.in_defence) > 1:
        lines = [said("threshold-several", lang), line]
        return public(lines, {"number": needed(polled)}, "vote-several-defendants", "vote-threshold")
    return public([line], {"number": needed(polled)}, "vote-threshold")


def _side(game: Game, side: Side, lang: Lang) -> GameAnswer:
    seats = game.state.members(side)
    key = f"in-{side}" if seats else f"none-in-{side}"
    return secret([said(key, lang, count=len(seats), players=_with_roles(game, seats, lang))], _counted(seats))


def _tally(game: Game, what: str, counts: Mapping[int, int], lang: Lang) -> GameAnswer:
    given = {seat: digits(counts[seat], lang) for seat in game.seats if counts[seat]}
    line = said(f"all-{what}" if given else f"no-{what}", lang, players=_noted(game, given, lang))
    return public([line], {"seats": [*given], "number": sum(counts.values())})


def _with_roles(game: Game, seats: Sequence[int], lang: Lang) -> str:
    def note(seat: int) -> str:
        out = [] if seat in game.state.alive else [message("notes.is-out", lang)]
        return message("common.comma", lang).join([dealt_name(game.state.role(seat), lang), *out])

    return _noted(game, {seat: note(seat) for seat in seats}, lang)


def _noted(game: Game, notes: Mapping[int, str], lang: Lang) -> str:
    return listed([said("noted", lang, name=name(game, seat), note=note) for seat, note in notes.items()], lang)


def _counted(seats: list[int]) -> dict[str, object]:
    return {"seats": seats, "number": len(seats)}
