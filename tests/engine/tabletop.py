"""A full table in the cast's order, and short ways to say what happens at it."""

import pytest

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.situation import Night, Situation, play
from zodiac_ref.engine.state import Action, new_state
from zodiac_ref.engine.table import DEFAULT_TABLE, TABLE_VALUES
from zodiac_ref.rulebook.casts import published_cast

CAST = published_cast()
SEATS = range(1, len(CAST) + 1)
CAPONE, MAGICIAN, BOMBER, DOCTOR, DETECTIVE, PRO, GUNNER, GUARD, OCEAN, CITIZEN, NEIGHBOUR, ZODIAC = SEATS
MAFIA = (CAPONE, MAGICIAN, BOMBER)
TOWN = tuple(seat for seat in SEATS if seat not in (*MAFIA, ZODIAC))

ABILITIES = dict(
    zip(("mafia", "block", "bomb", "zodiac", "pro", "save", "inquiry", "gun", "pick"), Ability, strict=True)
)


def night(number=2, *, blank=None, expelled=(), **targets):
    """As night(mafia=DOCTOR, save=DOCTOR). `gun` is the live gun and `blank` a blank one."""
    actions = [Action(ABILITIES[name], target) for name, target in targets.items()]
    if blank:
        actions.append(Action(Ability.GUN, blank, live=False))
    return Night(number, tuple(actions), expelled)


def table_with(**values):
    return {**DEFAULT_TABLE, **{f"table-{name.replace('_', '-')}": value for name, value in values.items()}}


def situation(*events, out=(), only=SEATS, **state):
    return Situation(new_state(CAST)._replace(alive=frozenset(only) - set(out), **state), events)


def run(*events, table=DEFAULT_TABLE, **state):
    return play(situation(*events, **state), table)


def refusal(*events, **setting):
    """The first rule that the refusal cites."""
    with pytest.raises(IllegalMove) as raised:
        run(*events, **setting)
    return raised.value.finding.rules[0]


def cited(outcome):
    return {rule for found in outcome.findings for rule in found.rules}


def found(outcome, kind):
    """The one finding of this kind."""
    [finding] = [each for each in outcome.findings if each.kind is kind]
    return finding


def expect(outcome, exits, *rules):
    assert outcome.exits == sorted(exits), outcome.findings
    assert cited(outcome) >= set(rules), outcome.findings


def random_table(dice):
    """Any table at which the Mafia may target their own, so that `random_choices` are legal."""
    chosen = {rule: dice.choice(values) for rule, values in TABLE_VALUES.items()}
    return DEFAULT_TABLE | chosen | {"table-own-team": "allowed"}


def random_choices(dice):
    """A legal even night. The targets come from a few seats, so that the actions often meet."""
    likely = dice.sample(SEATS, 4)
    barred = {
        "mafia": (),
        "block": (MAGICIAN,),
        "bomb": MAFIA,
        "zodiac": (ZODIAC,),
        "pro": (PRO,),
        "save": (),
        "inquiry": (DETECTIVE,),
        dice.choice(["gun", "blank"]): (GUNNER,),
        "pick": (OCEAN,),
    }
    targets = {name: dice.choice(likely) for name in barred if dice.random() < 0.7}
    return {name: seat for name, seat in targets.items() if seat not in barred[name]}
