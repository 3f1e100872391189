"""A reading of a text is a list of facts. Each is one plain sentence, or a few symbols of the networks'."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, Ability, Role
from zodiac_ref.language import kinds
from zodiac_ref.language.kinds import ABILITY_OF, KINDS, MEMBER, NIGHT, NOBODY, PLAIN_MAFIA, SHOT_OF, TEAM, UNKNOWN

_RANK: dict[str, int] = {kind: rank for rank, kind in enumerate([*kinds.MARKERS, *kinds.SCENE, *map(str, Ability)])}


class Fact(NamedTuple):
    kind: str
    args: tuple[str, ...] = ()
    mark: str = ""

    @property
    def players(self) -> tuple[str, ...]:
        slots = KINDS[self.kind]
        return self.args["ability" in slots : ("who" in slots) + ("whom" in slots) + ("ability" in slots)]

    @property
    def ability(self) -> Ability | None:
        return SHOT_OF.get(self.args[0], Ability.MAFIA_SHOT) if self.kind == "shot" else ABILITY_OF.get(self.kind)


Facts = tuple[Fact, ...]
Names = Mapping[str, str]  # by player; a seat's number is "#4"


class Reading(NamedTuple):
    """One way to understand a text."""

    facts: Facts
    names: Names = MappingProxyType({})
    assumptions: tuple[str, ...] = ()  # keys of data/messages/assumed.yaml
    probability: float = 1.0


class Readings(NamedTuple):
    found: list[Reading]
    is_plain: bool = False
    rules: Mapping[str, float] = MappingProxyType({})  # if it is a question, how likely each rule is to answer it
    strange: frozenset[int] = frozenset()  # the places of words that were never seen before


class Unclear(Exception):
    """`reason` names a message of data/messages/unclear.yaml. `ways` are the facts with the gap filled each way."""

    def __init__(self, reason: str, words: str = "", ways: tuple[Facts, ...] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.words = words
        self.ways = ways


def act(kind: str, target: str) -> Fact:
    """A night action other than a shot, by the role that owns it."""
    return Fact(kind, (OWNER[ABILITY_OF[kind]].value, target))


@cache
def role_of(player: str) -> Role | None:
    plain = MEMBER if player == PLAIN_MAFIA else player.rstrip("0123456789").removesuffix("-")
    return None if plain in (TEAM, NOBODY, UNKNOWN) else Role(plain)


def ranked(player: str, rank: int) -> str:
    return player if rank == 1 else f"{player}-{rank}"


def renamed(facts: Facts, swaps: Mapping[str, str]) -> Facts:
    return in_order(fact._replace(args=tuple(swaps.get(arg, arg) for arg in fact.args)) for fact in facts)


def in_order(facts: Iterable[Fact]) -> Facts:
    """The scene, the night in the order of its calls, and then the day as it was told."""
    return tuple(sorted(dict.fromkeys(facts), key=_rank))


@lru_cache(maxsize=4096)
def _rank(fact: Fact) -> int:
    return _RANK.get(fact.ability or fact.kind, len(_RANK) + (fact.kind not in NIGHT))
