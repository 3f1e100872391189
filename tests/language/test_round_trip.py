"""What `understood` prints must be read back as the same situation, in both languages."""

import random
from pathlib import Path

import pytest

from benchmarks.accuracy import read_cases
from zodiac_ref.asking import ask
from zodiac_ref.asking.rulings import as_text
from zodiac_ref.engine.cast import CAST, Ability, Role
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.situation import Exit, Fire, Night, Noon, Situation, Vote, VotingStarts
from zodiac_ref.engine.state import STOCK, Action, Charge, new_state
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.reader import readings
from zodiac_ref.language.story.reading import Reading
from zodiac_ref.rulebook.messages import LANGS

# The second Citizen is left out, since a text does not say which of the two it means.
SEATS = [seat for seat in range(1, len(CAST) + 1) if CAST.index(CAST[seat - 1]) == seat - 1]
GUARD = CAST.index(Role.BODYGUARD) + 1


def random_action(ability, dice):
    code = dice.choice((None, 1, 2, 3, 4, 7)) if ability is Ability.BOMB else None
    return Action(ability, dice.choice(SEATS), code, live=ability is not Ability.GUN or dice.random() < 0.5)


def random_day(actions, dice):
    targets = {action.ability: action.target for action in actions}
    day = []
    if targets.get(Ability.BOMB, GUARD) != GUARD:
        day.append(Noon(steps_in=dice.random() < 0.5, right=dice.random() < 0.5))
    if Ability.GUN in targets:
        day.append(Fire(targets[Ability.GUN], dice.choice([seat for seat in SEATS if seat != targets[Ability.GUN]])))
    tally = tuple((seat, dice.randint(0, 7)) for seat in sorted(dice.sample(SEATS, dice.randint(1, 3))))
    vote = [*[VotingStarts()] * (Ability.GUN in targets), Vote(dice.random() < 0.5, tally)]
    return day + dice.choice((vote, [Exit(dice.choice(SEATS), dice.choice((Kind.VOTED_OUT, Kind.EXPELLED)))], []))


def random_situation(dice):
    abilities = dice.sample(list(Ability), dice.randint(1, len(Ability)))
    actions = tuple(random_action(ability, dice) for ability in Ability if ability in abilities)
    number = dice.randint(2, 6)
    state = new_state()._replace(
        night=number - 1,
        spent=tuple(charge for charge in Charge for _ in range(dice.choice((0, 0, 0, 0, 1, STOCK[charge])))),
        blocked=dice.choice((None, None, None, dice.choice(SEATS[2:]))),
    )
    state = state._replace(alive=state.alive - set(dice.sample(SEATS, dice.choice((0, 0, 1, 2)))))
    return Situation(state, (Night(number, actions), *(random_day(actions, dice) if dice.random() < 0.5 else ())))


@pytest.mark.parametrize("lang", LANGS)
def test_a_random_situation_is_read_back_as_itself(lang):
    dice = random.Random(lang)
    for _ in range(600):
        situation = random_situation(dice)
        text = as_text(Reading(situation, {}, SEATS, set(), (), 0), lang, None)
        for reading in readings(text, scan(text), DEFAULT_TABLE, None).found:
            # Events of different kinds can be equal as tuples.
            assert repr(reading.situation.events) == repr(situation.events), text
            assert reading.situation.state == situation.state, text


@pytest.mark.parametrize("lang", LANGS)
def test_what_was_understood_of_each_labelled_case_gets_the_same_ruling(lang):
    def outcome(reply):
        return reply.status, sorted(reply.out), dict(reply.results)

    cases = [case for path in (Path(__file__).parent.parent / "cases").glob("*.jsonl") for case in read_cases(path)]
    replies = (ask(case["text"], lang) for case in cases)
    outcomes = {reply.understood: outcome(reply) for reply in replies if reply.understood}
    assert not [lines for lines, expected in outcomes.items() if outcome(ask(". ".join(lines))) != expected]
