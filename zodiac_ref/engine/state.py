"""What is true of a game at one moment. Players are seat numbers, from 1."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from zodiac_ref.engine.cast import SIDE_OF, Ability, Role, Side
from zodiac_ref.engine.table import Table


class Charge(StrEnum):
    """Something that can be used up."""

    BULLET = "bullet"
    SELF_SAVE = "self-save"
    BOMB = "bomb"
    LIVE_GUN = "live-gun"
    BLANK_GUN = "blank-gun"
    PICK = "pick"


STOCK = {
    Charge.BULLET: 2,
    Charge.SELF_SAVE: 1,
    Charge.BOMB: 1,
    Charge.LIVE_GUN: 1,
    Charge.BLANK_GUN: 2,
    Charge.PICK: 2,
}


def stock(charge: Charge, table: Table) -> int:
    """How many the game starts with."""
    return 2 if charge is Charge.SELF_SAVE and table["house-self-saves"] == "two" else STOCK[charge]


class Bomb(NamedTuple):
    target: int
    code: int | None = None


class Gun(NamedTuple):
    holder: int
    live: bool = True


class Action(NamedTuple):
    """One use of a night ability. No target is a pass, or an air shot."""

    ability: Ability
    target: int | None
    code: int | None = None  # the bomb's
    live: bool = True  # the gun's kind
    actor: int | None = None  # given only to have it checked that he owns the ability


class State(NamedTuple):
    roles: tuple[Role, ...]
    alive: frozenset[int]
    night: int = 0  # the night under way or, by day, the one just ended
    spent: tuple[Charge, ...] = ()
    acquainted: tuple[int, ...] = ()  # Ocean's good picks
    blocked: int | None = None  # from the night's resolution until the next nightfall
    last_blocked: int | None = None  # the Magician's pick of the night before
    bomb: Bomb | None = None
    gun: Gun | None = None
    voting: bool = False

    def role(self, seat: int) -> Role:
        return self.roles[seat - 1]

    def side(self, seat: int) -> Side:
        return SIDE_OF[self.roles[seat - 1]]

    def seat_of(self, role: Role) -> int | None:
        """The first seat dealt this role, in the game or not."""
        return self.roles.index(role) + 1 if role in self.roles else None

    def members(self, side: Side) -> list[int]:
        """The seats of a side that are still in the game."""
        return [seat for seat in sorted(self.alive) if self.side(seat) is side]

    def left(self, charge: Charge, table: Table) -> int:
        return stock(charge, table) - self.spent.count(charge)


def new_state(roles: Sequence[Role]) -> State:
    return State(tuple(roles), frozenset(range(1, len(roles) + 1)))


def nightfall(state: State) -> State:
    """Start the next night: the block runs out and the day's leftovers go."""
    return state._replace(
        night=state.night + 1, blocked=None, last_blocked=state.blocked, bomb=None, gun=None, voting=False
    )
