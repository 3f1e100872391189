"""What a text can say. Each fact is one plain sentence, and the network writes the same facts as symbols."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, Ability, Role

# A player is a role's value, with a rank where several share it ("citizen-2"), or one of these.
TEAM = "team"  # the Mafia together
MEMBER = Role.MAFIA.value  # one of them, whose role is not given
PLAIN_MAFIA = "plain-mafia"
CITIZEN = Role.CITIZEN.value
NOBODY = "nobody"
UNKNOWN = "unknown"  # a player or a number that the text leaves out

MAYBE = "maybe"  # a mark: the text doubts the fact
DROP = "drop"  # a mark: a follow-up takes the fact back

_WHO, _PAIR, _NUMBER = ("who",), ("who", "whom"), ("number",)
SPENT = (
    "spent-bullet-1", "spent-bullet-2", "spent-self-save-1", "spent-self-save-2", "spent-bomb-1", "spent-live-gun-1",
    "spent-blank-gun-1", "spent-blank-gun-2", "spent-pick-1", "spent-pick-2",
)  # fmt: skip
# What a night leaves behind, with the act that leads to it.
HELD = {"is-blocked": "block", "has-bomb": "bomb", "has-live-gun": "gun", "has-blank-gun": "gun-blank"}

# Each table gives its kinds' slots. A kind's name is its key in data/messages/understood.yaml.
MARKERS: dict[str, tuple[str, ...]] = dict.fromkeys(("more", "past", "last-night"), ())
SCENE: dict[str, tuple[str, ...]] = {
    "left": _WHO,
    **dict.fromkeys(("town-players", "mafia-players", "heads"), _NUMBER),
    "already-out": _WHO,
    **dict.fromkeys(SPENT, ()),
    **dict.fromkeys(("picked-before", "blocked-last-night", *HELD), _WHO),
    "night": _NUMBER,
}
NIGHT: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("shot", "block", "bomb"), _PAIR),
    "bomb-code": (*_PAIR, "code"),
    **dict.fromkeys(("save", "inquiry", "gun", "gun-blank", "gun-unknown", "pick"), _PAIR),
    "expelled-at-night": _WHO,
}
DAY: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("steps-in", "declines", "guesses-right", "guesses-wrong"), _WHO),
    "guesses-number": ("who", "code"),
    **dict.fromkeys(("fires", "passes-gun", "ballot", "handshake"), _PAIR),
    **dict.fromkeys(("first-votes", "exit-votes"), ("who", "votes")),
    **dict.fromkeys(("defendants", "tie", "voted-out", "lot-drawn", "expelled"), _WHO),
    **dict.fromkeys(("voting-starts", "asks-threshold", "asks-winner"), ()),
}
GAME_QUESTIONS: dict[str, tuple[str, ...]] = {
    **{f"asks-{topic}": () for topic in ("gun", "bomb", "code", "night", "count", "town", "mafia", "gone")},
    **{f"asks-{topic}": () for topic in ("all-warnings", "all-challenges", "zodiac-night", "time")},
    **{
        f"asks-{topic}": _WHO for topic in ("act", "stock", "role", "is-town", "alive", "warnings", "challenges", "why")
    },
    "asks-is": _PAIR,
    "asks-target": ("ability",),
    "asks-targeted": ("ability", "whom"),
}
# A text that tells of no events is just one of these.
GENRES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("question", "how-to-play", "term", "uncovered", "foreign", "chat", "unclear", "why", "fresh"), ()),
    "asks-card": _WHO,
}
KINDS = MARKERS | SCENE | NIGHT | DAY | GAME_QUESTIONS | GENRES

ABILITY_OF: dict[str, Ability] = {
    **{ability.value: ability for ability in Ability if ability.value in NIGHT},
    **{"bomb-code": Ability.BOMB, "gun-blank": Ability.GUN, "gun-unknown": Ability.GUN},
}
SHOT_OF = {Role.ZODIAC.value: Ability.ZODIAC_SHOT, Role.PROFESSIONAL.value: Ability.PROFESSIONAL_SHOT}
_RANK: dict[str, int] = {kind: rank for rank, kind in enumerate([*MARKERS, *SCENE, *map(str, Ability)])}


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
        if self.kind == "shot":
            return SHOT_OF.get(self.args[0], Ability.MAFIA_SHOT)
        return ABILITY_OF.get(self.kind)


Facts = tuple[Fact, ...]
Names = Mapping[str, str]  # by player; a seat's number is "#4"


class Reading(NamedTuple):
    """One way to understand a text."""

    facts: Facts
    names: Names = MappingProxyType({})
    assumptions: tuple[str, ...] = ()  # keys of data/messages/assumed.yaml
    probability: float = 1.0


def act(kind: str, target: str) -> Fact:
    """A night action other than a shot, by the role that owns it."""
    return Fact(kind, (OWNER[ABILITY_OF[kind]].value, target))


@cache
def role_of(player: str) -> Role | None:
    plain = MEMBER if player == PLAIN_MAFIA else player.rstrip("0123456789").removesuffix("-")
    return None if plain in (TEAM, NOBODY, UNKNOWN) else Role(plain)


def ranked(player: str, rank: int) -> str:
    return player if rank == 1 else f"{player}-{rank}"


def in_order(facts: Iterable[Fact]) -> Facts:
    """The scene, the night in the order of its calls, and then the day as it was told."""
    return tuple(sorted(dict.fromkeys(facts), key=_rank))


@lru_cache(maxsize=4096)
def _rank(fact: Fact) -> int:
    return _RANK.get(fact.ability or fact.kind, len(_RANK) + (fact.kind not in NIGHT))
