"""Nights by the thousand, held against invariants and against the independent resolver."""

import random
from itertools import product

import pytest

from tests.engine.independent import morning_after
from tests.engine.tabletop import (
    ABILITIES,
    CAPONE,
    CAST,
    GUARD,
    MAGICIAN,
    PRO,
    SEATS,
    ZODIAC,
    cited,
    night,
    random_choices,
    random_table,
    table_with,
)
from zodiac_ref.engine.findings import EXITS, Kind
from zodiac_ref.engine.night import resolve_night
from zodiac_ref.engine.state import Action, new_state
from zodiac_ref.engine.table import DEFAULT_TABLE, TABLE_VALUES, other_value
from zodiac_ref.rulebook.rules import rules

DUSK = new_state(CAST)._replace(night=2)
RULE_IDS = {rule.id for rule in rules("en")}
ACTIONS = {(name, seat): Action(ability, seat) for name, ability in ABILITIES.items() for seat in SEATS}


def targets(seats, barred=None):
    """None is a pass or, for Zodiac, a night without his shot."""
    return [None, *(seat for seat in seats if seat != barred)]


def shots_and_saves(block, seats, table):
    """Each choice of the three shots, with who leaves under each save, checked as it goes."""
    for mafia, zodiac, pro in product(targets(seats), targets(seats, ZODIAC), targets(seats, PRO)):
        exits = {}
        for save in targets(seats):
            chosen = {"block": block, "mafia": mafia, "zodiac": zodiac, "pro": pro, "save": save}
            state, findings = resolve_night(DUSK, [ACTIONS[item] for item in chosen.items() if item[1]], table)
            exits[save] = out = DUSK.alive - state.alive
            assert out == morning_after(chosen, table).out, chosen
            assert out == {found.seat for found in findings if found.kind in EXITS and found.rules}, chosen
        yield (mafia, zodiac, pro), exits


@pytest.mark.parametrize("seats", [(CAPONE, GUARD, ZODIAC), pytest.param(SEATS, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("block", targets(SEATS, MAGICIAN))
def test_every_combination_of_block_shots_and_save(block, seats):
    for (mafia, zodiac, pro), exits in shots_and_saves(block, seats, DEFAULT_TABLE):
        for save, out in exits.items():
            assert exits[None] - {save} <= out <= exits[None], "a save helps its target or nobody"
            assert (ZODIAC in out) == (zodiac == GUARD and block != ZODIAC), "only his backfire removes Zodiac"
            assert out <= {mafia, zodiac, pro, PRO, ZODIAC}, "only a target or a shooter leaves"


@pytest.mark.parametrize("seats", [(GUARD, ZODIAC), pytest.param(SEATS, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("block", [GUARD, ZODIAC])
@pytest.mark.parametrize("backfired_shot", TABLE_VALUES["table-backfired-shot"])
def test_a_save_never_adds_an_exit_at_the_other_tables(block, backfired_shot, seats):
    table = table_with(blocked_bodyguard="bodyguard-hit", blocked_zodiac="vulnerable", backfired_shot=backfired_shot)
    for _, exits in shots_and_saves(block, seats, table):
        assert all(out <= exits[None] for out in exits.values())


def random_nights(seed, count=1000):
    dice = random.Random(seed)
    for _ in range(count):
        chosen, table = random_choices(dice), random_table(dice)
        yield chosen, table, resolve_night(DUSK, night(**chosen).actions, table)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(1, 5))])
def test_whole_nights_agree_with_the_independent_resolver(seed):
    for chosen, table, outcome in random_nights(seed):
        state = outcome.state
        sign = next((found.value for found in outcome.findings if found.kind is Kind.INQUIRY), None)
        bomb_on, gun_with = state.bomb and state.bomb.target, state.gun and state.gun.holder
        assert (set(outcome.exits), sign, bomb_on, gun_with, set(state.spent)) == morning_after(chosen, table), chosen
        assert all(found.rules for found in outcome.findings)
        assert cited(outcome) <= RULE_IDS


def test_the_order_of_a_nights_actions_never_matters():
    dice = random.Random(0)
    for chosen, table, outcome in random_nights(5, 300):
        actions = night(**chosen).actions
        assert resolve_night(DUSK, dice.sample(actions, len(actions)), table) == outcome


def test_a_table_rule_that_is_not_cited_changes_nothing():
    for chosen, table, outcome in random_nights(6, 500):
        flipped = {rule: other_value(table, rule) for rule in TABLE_VALUES.keys() - cited(outcome)}
        assert resolve_night(DUSK, night(**chosen).actions, table | flipped) == outcome
