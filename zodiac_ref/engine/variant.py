"""The game that a table plays: its cast and its rules in force."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, SIDE_OF, Ability, Role, Side
from zodiac_ref.engine.table import Table

Cast = tuple[Role, ...]  # one role for each player

PLAYER_COUNTS = range(9, 16)
MAFIA_COUNTS = range(1, 5)
PLAIN_ROLES = frozenset({Role.MAFIA, Role.CITIZEN})  # the only ones that several players may share


class Variant(NamedTuple):
    cast: Cast
    table: Table
    notes: tuple[str, ...] = ()  # the club's own, as it wrote them; no ruling reads them

    @property
    def roles(self) -> tuple[Role, ...]:
        """Each role of the cast once, in the book's order."""
        return tuple(dict.fromkeys(in_book_order(self.cast)))

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """Those that somebody in the cast holds, in call order."""
        return tuple(ability for ability in Ability if ability not in OWNER or OWNER[ability] in self.cast)


class Flaw(StrEnum):
    """Why a cast cannot be played (1.5)."""

    PLAYER_COUNT = "player-count"
    ZODIAC_COUNT = "zodiac-count"
    ROLE_TWICE = "role-twice"
    MAFIA_COUNT = "mafia-count"
    TOWN_TOO_SMALL = "town-too-small"


class ImpossibleCast(ValueError):
    def __init__(self, flaw: Flaw, count: int) -> None:
        super().__init__(flaw, count)
        self.flaw = flaw
        self.count = count  # of the players, the role or the side at fault


def check_cast(cast: Sequence[Role]) -> None:
    """Raises ImpossibleCast."""
    if len(cast) not in PLAYER_COUNTS:
        raise ImpossibleCast(Flaw.PLAYER_COUNT, len(cast))
    if cast.count(Role.ZODIAC) != 1:
        raise ImpossibleCast(Flaw.ZODIAC_COUNT, cast.count(Role.ZODIAC))
    for role in cast:
        if role not in PLAIN_ROLES and cast.count(role) > 1:
            raise ImpossibleCast(Flaw.ROLE_TWICE, cast.count(role))
    sides = [SIDE_OF[role] for role in cast]
    if sides.count(Side.MAFIA) not in MAFIA_COUNTS:
        raise ImpossibleCast(Flaw.MAFIA_COUNT, sides.count(Side.MAFIA))
    if 2 * sides.count(Side.TOWN) <= len(cast):
        raise ImpossibleCast(Flaw.TOWN_TOO_SMALL, sides.count(Side.TOWN))


def in_book_order(roles: Iterable[Role]) -> Cast:
    """The Mafia, Town and Zodiac, with each side's plain members after its named ones."""
    sides = (Side.MAFIA, Side.TOWN, Side.ZODIAC)
    return tuple(sorted(roles, key=lambda role: (sides.index(SIDE_OF[role]), list(Role).index(role))))
