"""Makes the line-up of a game: from a list of players, or from the game before. All of it raises UserError."""

from collections.abc import Sequence

from zodiac_ref.engine.variant import PLAYER_COUNTS, ImpossibleCast, Variant, check_cast, in_book_order
from zodiac_ref.game.play.lineup import Lineup
from zodiac_ref.game.play.model import Game, Refused, as_number
from zodiac_ref.game.play.people import check_name, clean_name
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.casts import flaw_message, suggested_cast
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.players import parse_players


def read_lineup(text: str, variant: Variant) -> Lineup:
    """The list must be as long as the cast. If it gives every role, those are the cast."""
    players = parse_players(text, variant.cast)
    roles = [player.role for player in players if player.role]
    if len(roles) < len(players):
        return Lineup(players, variant)
    try:
        check_cast(roles)
    except ImpossibleCast as impossible:
        raise _refusal(impossible) from None
    return Lineup(players, variant._replace(cast=in_book_order(roles)))


def other_count(error: UserError) -> int | None:
    """The length of a list that `read_lineup` refused for that alone, if so many can play.

    A stray title or a lost line looks just the same, so the moderator must confirm it.
    """
    count = error.values.get("count") if error.key in ("players.too-few", "players.too-many") else None
    return count if isinstance(count, int) and count in PLAYER_COUNTS else None


def for_count(variant: Variant, count: int) -> Variant:
    """The same rules. The cast stays if it fits, and is otherwise the suggested one."""
    try:
        return variant if count == len(variant.cast) else variant._replace(cast=suggested_cast(count))
    except ImpossibleCast as impossible:
        raise _refusal(impossible) from None


def next_lineup(game: Game, names: Sequence[str] | None = None) -> Lineup:
    """The same table again, or with these names, remembering the role that each has just had."""
    names = game.names if names is None else names
    last_roles = dict(zip(game.names, game.dealt, strict=True))
    return Lineup([(name, None) for name in names], for_count(game.variant, len(names)), last_roles)


def change_names(names: Sequence[str], line: str) -> list[str]:
    """`3 Mina` gives her seat 3, `-3` takes that seat away, and a name alone adds one."""
    changed = list(names)
    first, _, rest = line.strip().partition(" ")
    key = fold(first)
    if "-" in key and (seat := as_number(fold(line).strip("- "))):
        del changed[_index(names, seat)]
        return changed
    seat = as_number(key.rstrip(".:)"))
    name = clean_name(line if seat is None else rest)
    try:
        check_name(names, name, seat)
    except Refused as refused:
        raise UserError(refused.key, **refused.values) from None
    if seat is None:
        return [*changed, name]
    changed[_index(names, seat)] = name
    return changed


def _index(names: Sequence[str], seat: int) -> int:
    if not 0 < seat <= len(names):
        raise UserError("moderate.no-such-seat", count=len(names))
    return seat - 1


def _refusal(impossible: ImpossibleCast) -> UserError:
    key, values = flaw_message(impossible)
    return UserError(key, **values)
