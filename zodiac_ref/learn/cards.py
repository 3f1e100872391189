"""A role's card: the advice of data/roles.yaml, and what the engine finds when the role meets the others."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from zodiac_ref.engine.cast import OWNER, ROLES, SIDE_OF, Ability, Role, Side
from zodiac_ref.engine.table import Table
from zodiac_ref.learn.matchups import (
    MOVES,
    Effect,
    Matchup,
    abilities_of,
    exposed_by_block,
    exposed_by_stepping_in,
    matchup,
)
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.rulebook.store import load


class Point(NamedTuple):
    text: str
    rules: tuple[str, ...]


class Card(NamedTuple):
    role: Role
    side: Side
    summary: str
    goal: Point
    wakes: Point
    abilities: tuple[Point, ...]
    mistakes: tuple[Point, ...]
    inquiry: Matchup
    removed_by: tuple[Matchup, ...]
    removed_when_blocked: tuple[Matchup, ...]
    does: tuple[Matchup, ...]  # its own ability on each other role
    meets: tuple[Matchup, ...]  # the other roles' abilities on it


def summary(role: Role, lang: Lang) -> str:
    text: str = load("roles")["roles"][role]["summary"][lang]
    return text


def card(role: Role, lang: Lang, table: Table) -> Card:
    written = load("roles")["roles"][role]
    incoming = {move: matchup(move, role, table) for move in MOVES}
    removals = [each for each in incoming.values() if each.effect in (Effect.LEAVES, Effect.GUESSES)]
    # The Mafia's shot is shown on one card only: that of the role with nothing else.
    own = abilities_of(role)[-1:]
    return Card(
        role,
        SIDE_OF[role],
        summary(role, lang),
        _point(load("roles")["goals"][SIDE_OF[role]], lang),
        _point(written["wakes"], lang),
        _points(written["abilities"], lang),
        _points(written["mistakes"], lang),
        incoming[Ability.INQUIRY] if role is not Role.DETECTIVE else _as_any_town_player(table),
        (*removals, *exposed_by_stepping_in(role, table)),
        tuple(exposed_by_block(role, table)),
        tuple(matchup(move, other, table) for move in own for other in ROLES if other is not role),
        tuple(incoming[move] for move in Ability if OWNER.get(move) is not role and move not in own),
    )


def _as_any_town_player(table: Table) -> Matchup:
    """The Detective may not ask about himself, so the engine has no sign for him."""
    return matchup(Ability.INQUIRY, Role.CITIZEN, table)._replace(target=Role.DETECTIVE)


def _points(written: Iterable[Any], lang: Lang) -> tuple[Point, ...]:
    return tuple(_point(each, lang) for each in written)


def _point(written: Any, lang: Lang) -> Point:
    return Point(written[lang], tuple(written["rules"]))
