import pytest

from tests.engine.tabletop import (
    ABILITIES,
    BOMBER,
    CAPONE,
    CAST,
    CITIZEN,
    DETECTIVE,
    DOCTOR,
    GUARD,
    GUNNER,
    MAFIA,
    MAGICIAN,
    NEIGHBOUR,
    OCEAN,
    PRO,
    SEATS,
    TOWN,
    ZODIAC,
    expect,
    found,
    night,
    refusal,
    run,
    table_with,
)
from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.legality import legal_targets
from zodiac_ref.engine.situation import Night
from zodiac_ref.engine.state import Action, Charge, new_state, nightfall
from zodiac_ref.engine.table import DEFAULT_TABLE

OWNERS = {
    "block": MAGICIAN,
    "bomb": BOMBER,
    "zodiac": ZODIAC,
    "pro": PRO,
    "inquiry": DETECTIVE,
    "gun": GUNNER,
    "pick": OCEAN,
}
CHARGED = [
    (PRO, {"pro": CITIZEN}, Charge.BULLET),
    (DOCTOR, {"save": DOCTOR}, Charge.SELF_SAVE),
    (BOMBER, {"bomb": CITIZEN}, Charge.BOMB),
    (GUNNER, {"gun": CITIZEN}, Charge.LIVE_GUN),
    (GUNNER, {"blank": CITIZEN}, Charge.BLANK_GUN),
    (OCEAN, {"pick": ZODIAC}, Charge.PICK),
]


def sign(event, **setting):
    return found(run(event, **setting), Kind.INQUIRY).value


def test_a_blocked_doctor_saves_nobody():
    expect(run(night(block=DOCTOR, mafia=CITIZEN, save=CITIZEN)), [CITIZEN], "magician-blocked-action")


@pytest.mark.parametrize("target", [CITIZEN, GUARD])
def test_a_blocked_zodiac_neither_kills_nor_backfires(target):
    expect(run(night(block=ZODIAC, zodiac=target)), [], "magician-blocked-action")


@pytest.mark.parametrize(("owner", "action", "charge"), CHARGED)
def test_a_blocked_attempt_does_nothing_and_is_spent_only_if_the_table_says_so(owner, action, charge):
    for value, spent in (("kept", ()), ("spent", (charge,))):
        outcome = run(night(block=owner, **action), table=table_with(blocked_charge=value))
        expect(outcome, [], "magician-blocked-action", "table-blocked-charge")
        assert (outcome.state.spent, outcome.state.bomb, outcome.state.gun) == (spent, None, None)


def test_the_magician_may_not_block_one_player_two_nights_running():
    assert refusal(night(1, block=DOCTOR), night(2, block=DOCTOR)) == "magician-no-repeat"
    assert run(night(1, block=DOCTOR), night(2), night(3, block=DOCTOR)).state.blocked == DOCTOR


def test_a_block_runs_out_at_the_next_nightfall():
    expect(run(night(1, block=DOCTOR), night(2, mafia=CITIZEN, save=CITIZEN)), [])


def test_the_table_may_forbid_blocking_a_mafia_member():
    assert refusal(night(block=BOMBER), table=table_with(own_team="forbidden")) == "table-own-team"


def test_a_block_bomb_or_gun_outlasts_the_player_who_gave_it():
    state = run(night(zodiac=MAGICIAN, pro=BOMBER, mafia=GUNNER, block=OCEAN, bomb=DOCTOR, gun=CITIZEN)).state
    assert (state.blocked, state.bomb.target, state.gun.holder) == (OCEAN, DOCTOR, CITIZEN)


@pytest.mark.parametrize("target", [seat for seat in SEATS if seat != DETECTIVE])
def test_only_the_magician_and_the_bomber_show_positive(target):
    assert sign(night(inquiry=target)) == ("positive" if target in (MAGICIAN, BOMBER) else "negative")


def test_a_block_does_not_change_how_a_player_shows():
    assert sign(night(inquiry=BOMBER, block=BOMBER)) == "positive"


def test_a_blocked_detective_is_shown_what_the_table_says():
    event = night(inquiry=BOMBER, block=DETECTIVE)
    assert sign(event) == "negative"
    assert sign(event, table=table_with(blocked_detective="no-answer")) == "none"


def test_ocean_meets_a_town_player_even_a_blocked_one():
    outcome = run(night(pick=DOCTOR, block=DOCTOR))
    expect(outcome, [], "ocean-meeting")
    assert outcome.state.acquainted == (DOCTOR,)


@pytest.mark.parametrize("target", [*MAFIA, ZODIAC])
def test_ocean_alone_leaves_for_a_bad_pick_and_no_save_helps(target):
    outcome = run(night(pick=target, save=OCEAN))
    expect(outcome, [OCEAN], "ocean-bad-pick", "doctor-limits")
    assert outcome.state.acquainted == ()


def test_ocean_has_two_picks():
    assert refusal(night(1, pick=DOCTOR), night(2, pick=PRO), night(3, pick=GUARD)) == "ocean-pick"


def test_ocean_cannot_pick_one_player_twice():
    assert refusal(night(1, pick=DOCTOR), night(2, pick=DOCTOR)) == "ocean-meeting"


@pytest.mark.parametrize("name", ABILITIES)
def test_no_ability_is_used_on_the_introduction_night(name):
    assert refusal(night(0, **{name: CITIZEN})) == "setup-introduction"


@pytest.mark.parametrize("name", ABILITIES)
def test_a_player_who_is_out_cannot_be_targeted(name):
    assert refusal(night(**{name: CITIZEN}), out=[CITIZEN]) == "night-targets"


@pytest.mark.parametrize(("name", "owner"), OWNERS.items())
def test_a_player_who_is_out_cannot_act(name, owner):
    assert refusal(night(**{name: CITIZEN}), out=[owner]) == "night-targets"


@pytest.mark.parametrize(("name", "owner"), OWNERS.items())
def test_nobody_but_the_doctor_targets_himself(name, owner):
    own_rules = {"gun": "gun-not-self", "bomb": "bomb-plant"}
    assert refusal(night(**{name: owner})) == own_rules.get(name, "night-targets")


@pytest.mark.parametrize("name", [name for name in ABILITIES if name != "zodiac"])
def test_anyone_but_zodiac_may_pass(name):
    outcome = run(night(**{name: None}))
    assert (outcome.exits, outcome.state.spent) == ([], ())


def test_each_ability_is_used_once_a_night():
    assert refusal(Night(2, (Action(Ability.SAVE, CITIZEN), Action(Ability.SAVE, NEIGHBOUR)))) == "doctor-save"
    assert refusal(night(gun=CITIZEN, blank=NEIGHBOUR)) == "gun-one-a-night"


def test_the_bodyguard_guards_nobody_from_shots():
    assert refusal(Night(2, (Action(Ability.SAVE, CITIZEN, actor=GUARD),))) == "bodyguard-limits"


def test_an_expulsion_at_night_drops_the_action_and_counts_with_the_exits():
    outcome = run(night(mafia=CITIZEN, save=CITIZEN, zodiac=PRO, expelled=(DOCTOR, ZODIAC)))
    expect(outcome, [CITIZEN, DOCTOR, ZODIAC], "day-expulsion")


def test_the_mafias_shot_is_dropped_only_with_their_last_member():
    event = night(mafia=CITIZEN, expelled=(CAPONE,))
    expect(run(event), [CAPONE, CITIZEN])
    expect(run(event, out=MAFIA[1:]), [CAPONE])


def test_a_player_who_is_out_cannot_be_expelled():
    assert refusal(night(expelled=(CITIZEN,)), out=[CITIZEN]) == "night-targets"


def test_the_legal_targets_are_those_that_are_not_refused():
    dusk = nightfall(new_state(CAST)._replace(spent=(Charge.LIVE_GUN, Charge.PICK, Charge.PICK)))
    assert legal_targets(dusk, Ability.BOMB, DEFAULT_TABLE) == [*TOWN, ZODIAC]
    assert legal_targets(dusk, Ability.GUN, DEFAULT_TABLE) == [seat for seat in SEATS if seat != GUNNER]
    assert legal_targets(dusk, Ability.PICK, DEFAULT_TABLE) == []
    assert legal_targets(dusk, Ability.ZODIAC_SHOT, DEFAULT_TABLE) == []
