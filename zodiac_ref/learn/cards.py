"""A role's card: the advice of data/roles.yaml, and what the engine finds when the role meets the others."""

from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, SIDE_OF, Ability, Role, Side
from zodiac_ref.engine.table import Table
from zodiac_ref.engine.variant import Variant
from zodiac_ref.learn.matchups import (
    Effect,
    Matchup,
    abilities_of,
    exposed_by_block,
    exposed_by_stepping_in,
    matchup,
    matchup_in,
    moves_in,
)
from zodiac_ref.rulebook.advice import advice
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.rulebook.points import Point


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


def card(role: Role, lang: Lang, variant: Variant) -> Card:
    table, moves = variant.table, moves_in(variant)
    incoming = {move: matchup_in(variant, move, role) for move in moves}
    removals = [each for each in incoming.values() if each.effect in (Effect.LEAVES, Effect.GUESSES)]
    removals += exposed_by_stepping_in(role, table) if Ability.BOMB in moves else ()
    when_blocked = exposed_by_block(role, table) if Ability.BLOCK in moves else ()
    # The Mafia's shot is shown only on the card of a role with nothing else.
    own = abilities_of(role)[-1:]
    return Card(
        role,
        SIDE_OF[role],
        *advice(role, lang, variant),
        _inquiry(role, table),
        tuple(removals),
        tuple(each for each in when_blocked if each.move in moves),
        tuple(matchup_in(variant, move, other) for move in own for other in variant.roles if other is not role),
        tuple(incoming[move] for move in variant.abilities if OWNER.get(move) is not role and move not in own),
    )


def _inquiry(role: Role, table: Table) -> Matchup:
    """The Detective may not ask about himself, so his sign is that of any Town player."""
    return matchup(Ability.INQUIRY, Role.CITIZEN if role is Role.DETECTIVE else role, table)._replace(target=role)
