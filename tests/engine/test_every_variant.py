"""Every player count under every house rule, held against the independent resolver."""

import random
from itertools import combinations, product

import pytest

from tests.engine import independent
from tests.engine.tabletop import ABILITIES, night, random_table
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.ending import handshake, standing
from zodiac_ref.engine.findings import IllegalMove, Kind
from zodiac_ref.engine.night import resolve_night
from zodiac_ref.engine.situation import Fire, Noon, Situation, play
from zodiac_ref.engine.state import Bomb, Charge, Gun, new_state
from zodiac_ref.engine.table import HOUSE_VALUES
from zodiac_ref.engine.variant import PLAYER_COUNTS, ImpossibleCast, check_cast
from zodiac_ref.rulebook.casts import suggested_cast

HOUSES = [dict(zip(HOUSE_VALUES, values, strict=True)) for values in product(*HOUSE_VALUES.values())]
ROUNDS = [1, pytest.param(100, marks=pytest.mark.exhaustive)]


def own_cast(dice, count):
    while True:
        named = [role for role in Role if role not in (Role.ZODIAC, Role.CITIZEN) and dice.random() < 0.7]
        cast = [Role.ZODIAC, *named, *dice.choices((Role.CITIZEN, Role.CITIZEN, Role.MAFIA), k=count)][:count]
        try:
            check_cast(cast)
        except ImpossibleCast:
            continue
        return cast


def variants(count, rounds):
    """Each set of house rules, at a random table and seating, with the suggested cast and with one of a table's own."""
    dice = random.Random(count)
    for _, house in product(range(rounds), HOUSES):
        for cast in (suggested_cast(count), own_cast(dice, count)):
            yield dice, tuple(dice.sample(cast, count)), random_table(dice) | house


def value_of(outcome, kind):
    return next((found.value for found in outcome.findings if found.kind is kind), None)


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_a_night_is_refused_or_resolved_as_the_independent_resolver_says(count, rounds):
    legal = []
    for dice, cast, table in variants(count, rounds):
        likely = dice.sample(range(1, count + 1), 3) + [cast.index(Role.DOCTOR) + 1 for _ in {Role.DOCTOR} & set(cast)]
        # Mostly the roles that are dealt, or few nights would be legal.
        chances = {name: 0.6 if independent.ACTORS.get(name, "zodiac") in cast else 0.05 for name in ABILITIES}
        chosen = {name: dice.choice(likely) for name, chance in chances.items() if dice.random() < chance}
        number, self_saves = dice.randint(1, 4), dice.choice((0, 1, 1, 2))
        dusk = new_state(cast)._replace(night=number, spent=(Charge.SELF_SAVE,) * self_saves)
        legal.append(independent.is_legal(chosen, table, cast, number, self_saves))
        if not legal[-1]:
            with pytest.raises(IllegalMove):
                resolve_night(dusk, night(**chosen).actions, table)
            continue
        outcome = resolve_night(dusk, night(**chosen).actions, table)
        bomb, gun, spent = outcome.state.bomb, outcome.state.gun, set(outcome.state.spent[self_saves:])
        found = (set(outcome.exits), value_of(outcome, Kind.INQUIRY), bomb and bomb.target, gun and gun.holder, spent)
        assert found == independent.morning_after(chosen, table, cast), (cast, chosen)
    assert 0.2 < sum(legal) / len(legal) < 0.8


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_a_day_with_a_bomb_and_a_gun_goes_as_the_independent_resolver_says(count, rounds):
    for dice, cast, table in variants(count, rounds):
        guards = [seat for seat, role in enumerate(cast, 1) if role is Role.BODYGUARD]
        likely = list({*guards, *dice.sample(range(1, count + 1), 3)})
        (holder, shot), bomb_on, blocked = dice.sample(likely, 2), dice.choice(likely), dice.choice(likely)
        dawn = new_state(cast)._replace(night=1, bomb=Bomb(bomb_on), gun=Gun(holder), blocked=blocked)
        order = dice.sample(("gun", "bomb"), 2)
        events = tuple(Fire(holder, shot) if move == "gun" else Noon(False, False) for move in order)
        day = Situation(dawn, events, sides_known=False)
        expected = independent.evening_after(order, table, cast, bomb_on, holder, shot, blocked)
        if expected is None:
            with pytest.raises(IllegalMove):
                play(day, table)
            continue
        outcome = play(day, table)
        speakers = {found.seat for found in outcome.findings if found.kind is Kind.LAST_WORDS}
        assert (set(outcome.exits), value_of(outcome, Kind.SIDE_ANNOUNCED), speakers) == expected, (cast, day)


@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_every_count_of_sides_ends_as_the_independent_resolver_says(count):
    cast = suggested_cast(count)
    seats = [
        [n for n, role in enumerate(cast, 1) if independent.side_of(role) == side]
        for side in ("town", "mafia", "zodiac")
    ]
    for parts in product(*([side[:size] for size in range(len(side) + 1)] for side in seats)):
        left = [seat for part in parts for seat in part]
        state, expected = new_state(cast)._replace(alive=frozenset(left)), independent.winner_of(left, cast)
        assert (standing(state).value or standing(state).kind) == expected, left
        for pair in combinations(left, 2) if expected == "chaos" else ():
            assert handshake(state, *pair).value == independent.winner_of_handshake(pair, cast)
