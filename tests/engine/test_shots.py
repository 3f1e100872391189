import pytest

from tests.engine.tabletop import (
    BOMBER,
    CAPONE,
    CITIZEN,
    DOCTOR,
    GUARD,
    MAFIA,
    NEIGHBOUR,
    PRO,
    TOWN,
    ZODIAC,
    expect,
    found,
    night,
    refusal,
    run,
    table_with,
)
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.state import Charge
from zodiac_ref.engine.table import DEFAULT_TABLE


@pytest.mark.parametrize("target", TOWN)
def test_the_mafias_shot_removes_any_town_player(target):
    expect(run(night(mafia=target)), [target], "mafia-shot")


def test_the_mafia_may_shoot_in_the_air():
    expect(run(night(mafia=None)), [], "mafia-air-shot")


def test_the_mafia_keep_their_shot_with_al_capone_out():
    expect(run(night(mafia=CITIZEN), out=[CAPONE]), [CITIZEN], "mafia-shot-survives")


def test_no_block_stops_the_mafias_shot():
    expect(run(night(mafia=CITIZEN, block=CAPONE)), [CITIZEN], "mafia-shot-survives")


def test_with_no_mafia_left_there_is_no_mafia_shot():
    assert refusal(night(mafia=CITIZEN), out=MAFIA) == "mafia-shot-survives"


@pytest.mark.parametrize("member", MAFIA)
def test_the_mafia_may_shoot_their_own_unless_the_table_forbids_it(member):
    expect(run(night(mafia=member)), [member], "table-own-team")
    assert refusal(night(mafia=member), table=table_with(own_team="forbidden")) == "table-own-team"


def test_al_capone_has_no_armor():
    expect(run(night(pro=CAPONE)), [CAPONE], "capone-no-armor")


def test_the_professional_has_no_armor():
    expect(run(night(mafia=PRO)), [PRO], "professional-no-armor")


def test_the_bodyguard_falls_to_the_mafia_like_anyone_else():
    expect(run(night(mafia=GUARD)), [GUARD], "bodyguard-limits")


@pytest.mark.parametrize("target", [CAPONE, CITIZEN])
def test_zodiac_shoots_either_side(target):
    expect(run(night(zodiac=target)), [target], "zodiac-shot")


@pytest.mark.parametrize("number", [1, 3, 5])
def test_zodiac_does_not_shoot_on_an_odd_night(number):
    assert refusal(night(number, zodiac=CITIZEN)) == "zodiac-shot"
    expect(run(night(number, zodiac=None)), [])


def test_zodiac_has_no_air_shot():
    assert refusal(night(zodiac=None)) == "zodiac-no-air-shot"


def test_night_shots_do_nothing_to_zodiac():
    expect(run(night(mafia=ZODIAC, pro=ZODIAC)), [], "zodiac-immune", "professional-hits-zodiac")


@pytest.mark.parametrize("shooter", ["mafia", "pro"])
def test_a_blocked_zodiac_is_immune_unless_the_table_says_otherwise(shooter):
    event = night(block=ZODIAC, **{shooter: ZODIAC})
    expect(run(event), [], "table-blocked-zodiac")
    expect(run(event, table=table_with(blocked_zodiac="vulnerable")), [ZODIAC], "table-blocked-zodiac")


def test_zodiac_leaves_for_shooting_the_bodyguard():
    expect(run(night(zodiac=GUARD)), [ZODIAC], "zodiac-backfire")


def test_the_bodyguard_turns_back_zodiac_even_as_the_mafia_shoot_him():
    expect(run(night(zodiac=GUARD, mafia=GUARD)), [GUARD, ZODIAC], "zodiac-backfire")


def test_a_blocked_bodyguard_turns_back_zodiac_unless_the_table_says_otherwise():
    event = night(block=GUARD, zodiac=GUARD)
    expect(run(event), [ZODIAC], "table-blocked-bodyguard")
    expect(run(event, table=table_with(blocked_bodyguard="bodyguard-hit")), [GUARD], "table-blocked-bodyguard")


@pytest.mark.parametrize("member", MAFIA)
def test_the_professional_removes_a_mafia_member(member):
    expect(run(night(pro=member)), [member], "professional-hits-mafia")


@pytest.mark.parametrize("target", [seat for seat in TOWN if seat != PRO])
def test_the_professional_leaves_for_shooting_town(target):
    expect(run(night(pro=target)), [PRO], "professional-backfire")


def test_the_professional_has_two_bullets_and_spends_them_on_zodiac_or_a_saved_player():
    two = night(1, pro=ZODIAC), night(2, pro=BOMBER, save=BOMBER)
    expect(run(*two), [], "professional-bullet-spent")
    assert refusal(*two, night(3, pro=BOMBER)) == "professional-shots"


@pytest.mark.parametrize("shooter", ["mafia", "zodiac"])
def test_a_save_stops_a_shot_whoever_fired_it(shooter):
    expect(run(night(save=CITIZEN, **{shooter: CITIZEN})), [], "doctor-save")


def test_a_save_helps_only_its_own_target():
    expect(run(night(mafia=CITIZEN, zodiac=NEIGHBOUR, save=CITIZEN)), [NEIGHBOUR])


def test_the_doctor_can_save_mafia_from_the_professional():
    expect(run(night(pro=CAPONE, save=CAPONE)), [], "doctor-saves-mafia")


def test_the_doctor_saves_himself_once_a_game():
    expect(run(night(mafia=DOCTOR, save=DOCTOR)), [], "doctor-self-save")
    assert refusal(night(save=DOCTOR), spent=(Charge.SELF_SAVE,)) == "doctor-self-save"


def test_the_self_save_is_spent_though_nobody_shot_him():
    assert run(night(save=DOCTOR)).state.left(Charge.SELF_SAVE, DEFAULT_TABLE) == 0


def test_another_player_may_be_saved_night_after_night():
    expect(run(*(night(number, mafia=CITIZEN, save=CITIZEN) for number in (1, 2, 3))), [])


def test_a_save_does_not_stop_a_double_shot():
    expect(run(night(mafia=CITIZEN, zodiac=CITIZEN, save=CITIZEN)), [CITIZEN], "doctor-double-shot")
    expect(run(night(pro=BOMBER, zodiac=BOMBER, save=BOMBER)), [BOMBER], "doctor-double-shot")


def test_a_blocked_shot_makes_no_double_shot():
    expect(run(night(mafia=CITIZEN, zodiac=CITIZEN, save=CITIZEN, block=ZODIAC)), [])


@pytest.mark.parametrize(("shot", "shooter"), [({"pro": GUARD}, PRO), ({"zodiac": GUARD}, ZODIAC)])
def test_a_backfired_shot_makes_no_double_shot_unless_the_table_counts_it(shot, shooter):
    event = night(mafia=GUARD, save=GUARD, **shot)
    expect(run(event), [shooter], "table-backfired-shot")
    expect(run(event, table=table_with(backfired_shot="counts")), [shooter, GUARD], "doctor-double-shot")


def test_a_save_does_not_undo_a_backfire():
    expect(run(night(zodiac=GUARD, save=ZODIAC)), [ZODIAC], "doctor-no-backfire-save")
    expect(run(night(pro=CITIZEN, save=PRO)), [PRO], "doctor-no-backfire-save")


def test_a_professional_saved_from_the_mafia_still_leaves_for_his_backfire():
    outcome = run(night(pro=CITIZEN, mafia=PRO, save=PRO))
    expect(outcome, [PRO], "doctor-no-backfire-save")
    assert found(outcome, Kind.SAVED).seat == PRO


def test_a_player_who_is_shot_still_acts():
    expect(run(night(mafia=PRO, pro=CAPONE)), [PRO, CAPONE], "night-simultaneous")
    expect(run(night(mafia=DOCTOR, zodiac=CITIZEN, save=CITIZEN)), [DOCTOR], "night-simultaneous")


def test_the_last_mafia_member_fires_as_he_falls():
    outcome = run(night(mafia=CITIZEN, pro=CAPONE), out=MAFIA[1:])
    expect(outcome, [CAPONE, CITIZEN], "night-simultaneous")
