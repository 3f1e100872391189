"""Who is about to play, and with which cast and rules."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.variant import Variant
from zodiac_ref.language.normalise import fold_name


class Lineup(NamedTuple):
    players: Sequence[tuple[str, Role | None]]  # in seat order, one for each role of the cast
    variant: Variant
    last_roles: Mapping[str, Role | None] = MappingProxyType({})  # by name, from the table's game before

    def last_role(self, name: str) -> Role | None:
        return next((role for last, role in self.last_roles.items() if fold_name(last) == fold_name(name)), None)
