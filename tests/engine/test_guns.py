import pytest

from tests.engine.tabletop import (
    CAPONE,
    CITIZEN,
    DOCTOR,
    GUARD,
    NEIGHBOUR,
    PRO,
    ZODIAC,
    expect,
    night,
    refusal,
    run,
    table_with,
)
from zodiac_ref.engine.situation import Fire, Noon, PassGun, VotingStarts
from zodiac_ref.engine.state import Charge
from zodiac_ref.engine.table import DEFAULT_TABLE

STRICT = table_with(unfired_gun="holder-leaves")


def test_the_gunner_has_one_live_gun_and_two_blanks():
    three = night(1, gun=CITIZEN), night(2, blank=CAPONE), night(3, blank=ZODIAC)
    assert len(run(*three).state.spent) == 3
    assert refusal(*three, night(4, gun=PRO)) == refusal(*three, night(4, blank=PRO)) == "gun-stock"


@pytest.mark.parametrize("target", [CAPONE, DOCTOR, GUARD])
def test_a_live_gun_removes_its_target_saved_or_not_and_the_holder_stays(target):
    expect(run(night(gun=PRO, save=target), Fire(PRO, target)), [target], "gun-effect", "gun-side-secret")


def test_a_blank_removes_nobody():
    expect(run(night(blank=CITIZEN), Fire(CITIZEN, CAPONE)), [], "gun-effect")


def test_a_live_gun_removes_zodiac():
    expect(run(night(gun=CITIZEN), Fire(CITIZEN, ZODIAC)), [ZODIAC], "zodiac-day-exits")


def test_zodiac_does_not_backfire_with_a_day_gun():
    expect(run(night(gun=ZODIAC), Fire(ZODIAC, GUARD)), [GUARD], "gun-no-penalty", "zodiac-backfire")


def test_a_blocked_holders_live_gun_fires_as_a_blank():
    expect(run(night(gun=CITIZEN, block=CITIZEN), Fire(CITIZEN, CAPONE)), [], "magician-gun")


def test_the_live_gun_is_lost_for_good_with_a_holder_who_leaves_that_night():
    outcome = run(night(gun=CITIZEN, mafia=CITIZEN), Fire(CITIZEN, CAPONE))
    expect(outcome, [CITIZEN], "gun-lost")
    assert (outcome.state.gun, outcome.state.left(Charge.LIVE_GUN, DEFAULT_TABLE)) == (None, 0)


def test_a_gun_is_lost_with_a_holder_whom_the_bomb_removes():
    outcome = run(night(gun=CITIZEN, bomb=CITIZEN), Noon(False, False))
    expect(outcome, [CITIZEN], "gun-handling")
    assert outcome.state.gun is None


def test_guns_open_once_the_bomb_is_dealt_with():
    event = night(gun=CITIZEN, bomb=DOCTOR)
    assert refusal(event, Fire(CITIZEN, CAPONE)) == "gun-handling"
    expect(run(event, Noon(False, True), Fire(CITIZEN, CAPONE)), [CAPONE])


def test_guns_close_when_voting_starts():
    assert refusal(night(gun=CITIZEN), VotingStarts(), Fire(CITIZEN, CAPONE)) == "gun-window"


def test_a_gun_is_fired_once_by_its_holder_on_the_next_day():
    given = night(gun=CITIZEN)
    assert refusal(given, Fire(NEIGHBOUR, CAPONE)) == "gun-window"
    assert refusal(given, Fire(CITIZEN, CAPONE), Fire(CITIZEN, ZODIAC)) == "gun-window"
    assert refusal(given, night(3), Fire(CITIZEN, CAPONE)) == "gun-window"


def test_the_holder_neither_passes_the_gun_on_nor_fires_at_himself():
    assert refusal(night(gun=CITIZEN), PassGun(CITIZEN, NEIGHBOUR)) == "gun-handling"
    assert refusal(night(gun=CITIZEN), Fire(CITIZEN, CITIZEN)) == "gun-handling"


def test_an_unfired_live_gun_expires_unless_the_table_removes_its_holder():
    expect(run(night(gun=CITIZEN), VotingStarts()), [], "table-unfired-gun")
    expect(run(night(gun=CITIZEN), VotingStarts(), table=STRICT), [CITIZEN], "table-unfired-gun")


@pytest.mark.parametrize("event", [night(blank=CITIZEN), night(gun=CITIZEN, block=CITIZEN)])
def test_a_blank_or_a_blocked_holders_gun_always_expires(event):
    expect(run(event, VotingStarts(), table=STRICT), [], "gun-window")
