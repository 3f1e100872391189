"""One player: his role, whether he is in, and what he has had and has left."""

from zodiac_ref.engine.cast import Role, Side
from zodiac_ref.engine.legality import LIMITED_BY
from zodiac_ref.engine.table import warning_limit
from zodiac_ref.game.answers.phrases import public, said, secret, yes_or_no
from zodiac_ref.game.answers.record import Record
from zodiac_ref.game.answers.standing import challenges_had, mafia_dealt
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.wording import notes
from zodiac_ref.game.wording.labels import name, when
from zodiac_ref.language.context import GameAnswer, GameQuestion
from zodiac_ref.rulebook.messages import Lang


def seats_with(game: Game, wanted: Role) -> list[int]:
    """Role.MAFIA stands for the side."""
    state = game.state
    if wanted is Role.MAFIA:
        return [seat for seat in game.seats if state.side(seat) is Side.MAFIA]
    return [seat for seat in game.seats if state.role(seat) is wanted]


def role(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    wanted = None if question.by_name else question.role
    if wanted is Role.MAFIA:
        return mafia_dealt(record, question, lang)
    seats = seats_with(record.game, wanted) if wanted else [seat]
    lines = [line for each in seats for line in _identity(record, each, lang)]
    return secret(lines, {"seats": seats, "role": record.game.state.role(seat).value})


def has_role(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    if question.role is None:
        return role(record, question, seat, lang)
    return _confirming(record, seat, seat in seats_with(record.game, question.role), lang)


def is_town(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    return _confirming(record, seat, record.game.state.side(seat) is Side.TOWN, lang)


def alive(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    is_in = seat in record.game.state.alive
    lines = _has_left(record, seat, lang) or [said("is-in", lang, name=name(record.game, seat))]
    return public([yes_or_no(is_in, lang), *lines], {"yes": is_in})


def warnings(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    game = record.game
    count, limit = game.warnings[seat - 1], warning_limit(game.table)
    line = said("warnings" if count else "never-warned", lang, name=name(game, seat), count=count)
    if limit is None:
        return public([line], {"number": count})
    return public([line, said("warning-limit", lang, limit=limit)], {"number": count}, "house-warnings")


def challenges(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    game = record.game
    count = challenges_had(record)[seat]
    lines = [said("challenges" if count else "never-challenged", lang, name=name(game, seat), count=count)]
    if count and game.phase is Phase.DAY:
        lines.append(said("challenges-today", lang, count=challenges_had(record, game.day)[seat]))
    return public(lines, {"number": count})


def stock(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    """Tonight's choice counts as spent. `question.ability` may name one of the Gunner's two charges."""
    game = record.game._replace(state=record.tonight.morning) if record.tonight else record.game
    held = notes.CHARGES_OF.get(game.state.role(seat), ())
    lines = _identity(record, seat, lang)
    if not held:
        return secret([said("no-stock", lang), *lines], {})
    meant = [charge for charge in held if charge == question.ability] or held
    left = {game.state.left(charge, game.table) for charge in meant}
    fact = {"number": left.pop()} if len(meant) == 1 or left == {0} else {}
    rules = tuple(dict.fromkeys(LIMITED_BY[charge] for charge in held))
    return secret([notes.stock(game, game.state.role(seat), lang), *lines], fact)._replace(citations=rules)


def mafia_stock(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    bomber = record.game.state.seat_of(Role.BOMBER)
    return stock(record, question, bomber, lang) if bomber else secret([said("no-stock", lang)], {})


def _confirming(record: Record, seat: int, yes: bool, lang: Lang) -> GameAnswer:
    fact = {"yes": yes, "role": record.game.state.role(seat).value}
    return secret([yes_or_no(yes, lang), *_identity(record, seat, lang)], fact)


def _identity(record: Record, seat: int, lang: Lang) -> list[str]:
    return [notes.holder(record.game, seat, lang), *_has_left(record, seat, lang)]


def _has_left(record: Record, seat: int, lang: Lang) -> list[str]:
    move = record.exit_of(seat)
    return [said("has-left", lang, name=name(record.game, seat), when=when(move.before, lang))] if move else []
