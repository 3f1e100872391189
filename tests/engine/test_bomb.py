import pytest

from tests.engine.tabletop import CAST, CITIZEN, GUARD, MAFIA, PRO, ZODIAC, expect, found, night, refusal, run
from zodiac_ref.engine import bomb
from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.situation import Exit, Night, Noon
from zodiac_ref.engine.state import Action, Bomb, Charge, new_state
from zodiac_ref.engine.table import DEFAULT_TABLE

RIGHT, WRONG = Noon(False, True), Noon(False, False)
RESCUE, SACRIFICE = Noon(True, True), Noon(True, False)


@pytest.mark.parametrize("member", MAFIA)
def test_the_bomb_never_goes_on_mafia(member):
    assert refusal(night(bomb=member)) == "bomb-plant"


def test_there_is_one_bomb_a_game():
    assert refusal(night(1, bomb=CITIZEN), RIGHT, night(2, bomb=PRO)) == "bomb-plant"


def test_the_code_is_from_one_to_four():
    planted = {code: Night(1, (Action(Ability.BOMB, CITIZEN, code),)) for code in range(6)}
    assert [run(planted[code]).state.bomb.code for code in range(1, 5)] == [1, 2, 3, 4]
    assert refusal(planted[0]) == refusal(planted[5]) == "bomb-plant"


def test_a_right_guess_defuses_the_bomb():
    outcome = run(night(bomb=CITIZEN), RIGHT)
    expect(outcome, [], "bomb-guess")
    assert outcome.state.bomb is None


def test_a_wrong_guess_removes_the_target_saved_or_not():
    expect(run(night(bomb=CITIZEN, save=CITIZEN), WRONG), [CITIZEN], "bomb-guess", "doctor-limits")


def test_an_exploding_bomb_removes_zodiac():
    expect(run(night(bomb=ZODIAC), WRONG), [ZODIAC], "zodiac-day-exits")


def test_a_blocked_target_still_guesses():
    expect(run(night(bomb=CITIZEN, block=CITIZEN), RIGHT), [])


def test_a_bodyguard_who_steps_in_and_is_right_saves_both():
    expect(run(night(bomb=CITIZEN), RESCUE), [], "bomb-sacrifice")


def test_a_bodyguard_who_steps_in_and_is_wrong_leaves_alone():
    expect(run(night(bomb=CITIZEN), SACRIFICE), [GUARD], "bomb-sacrifice")


def test_a_bomb_gets_one_guess():
    assert refusal(night(bomb=CITIZEN), SACRIFICE, RIGHT) == "bomb-sacrifice"


def test_a_blocked_bodyguard_cannot_step_in():
    outcome = run(night(bomb=CITIZEN, block=GUARD), RESCUE)
    expect(outcome, [], "magician-bodyguard")
    assert outcome.state.bomb == Bomb(CITIZEN)


def test_a_bodyguard_who_is_out_leaves_the_guess_to_the_target():
    event = night(bomb=CITIZEN, mafia=GUARD)
    assert found(run(event), Kind.BOMB_UNGUARDED).seat == CITIZEN
    assert refusal(event, RESCUE) == "bomb-guess"


def test_a_bomb_on_the_bodyguard_is_defused_with_no_guess():
    outcome = run(night(bomb=GUARD), WRONG)
    expect(outcome, [], "bomb-on-bodyguard")
    assert outcome.state.bomb is None
    expect(bomb.guess_own(new_state(CAST)._replace(bomb=Bomb(GUARD)), right=False), [], "bomb-on-bodyguard")


@pytest.mark.parametrize(("guess", "exits"), [(RIGHT, []), (WRONG, [GUARD]), (SACRIFICE, [GUARD])])
def test_a_blocked_bodyguard_guesses_for_himself(guess, exits):
    expect(run(night(bomb=GUARD, block=GUARD), guess), exits, "bomb-on-blocked-bodyguard")


def test_the_bomb_is_lost_for_good_with_a_target_who_leaves_that_night():
    outcome = run(night(bomb=PRO, pro=CITIZEN), WRONG)
    expect(outcome, [PRO], "bomb-lost")
    assert (outcome.state.bomb, outcome.state.left(Charge.BOMB, DEFAULT_TABLE)) == (None, 0)


def test_the_bomb_is_lost_with_a_target_expelled_before_noon():
    outcome = run(night(bomb=CITIZEN), Exit(CITIZEN, Kind.EXPELLED))
    expect(outcome, [CITIZEN], "bomb-lost")
    assert outcome.state.bomb is None
