from itertools import combinations

import pytest

from tests.engine.tabletop import (
    BOMBER,
    CAPONE,
    CITIZEN,
    DOCTOR,
    GUARD,
    GUNNER,
    MAFIA,
    NEIGHBOUR,
    PRO,
    TOWN,
    ZODIAC,
    expect,
    night,
    refusal,
    run,
)
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.situation import AskWinner, Exit, Fire, Handshake, Noon, Vote

TWO_TOWN = [CITIZEN, NEIGHBOUR]


def result(*events, only):
    """The winner, or the kind of the last finding if there is none, and the rule that says so."""
    last = run(*events, AskWinner(), only=only).findings[-1]
    return last.value or last.kind, last.rules[0]


def test_town_wins_when_the_mafia_and_zodiac_are_all_out():
    assert result(only=TOWN) == ("town", "win-town")
    assert result(only=[*TOWN, ZODIAC])[0] is Kind.GAME_GOES_ON


def test_the_mafia_win_on_equalling_town_with_zodiac_out():
    assert result(only=[CAPONE, BOMBER, *TWO_TOWN]) == ("mafia", "win-mafia")
    assert result(only=[CAPONE, BOMBER, *TWO_TOWN, ZODIAC])[0] is Kind.GAME_GOES_ON


@pytest.mark.parametrize("other", [[], [CITIZEN], [CAPONE]])
def test_zodiac_wins_on_reaching_the_last_two(other):
    assert result(only=[ZODIAC, *other]) == ("zodiac", "win-zodiac")


def test_two_or_three_mafia_beat_zodiac_outright():
    assert result(only=[ZODIAC, CAPONE, BOMBER]) == ("mafia", "chaos-zodiac-two-mafia")
    assert result(only=[ZODIAC, *MAFIA]) == ("mafia", "win-no-town")


def test_three_players_go_to_chaos_unless_a_side_has_won():
    assert result(only=[CAPONE, *TWO_TOWN]) == (Kind.CHAOS, "chaos-start")
    assert result(only=[CAPONE, BOMBER, CITIZEN]) == ("mafia", "win-mafia")


def test_zodiac_against_two_town_needs_a_hand():
    three = [ZODIAC, *TWO_TOWN]
    assert result(Handshake(*TWO_TOWN), only=three) == ("town", "chaos-zodiac-two-town")
    assert result(Handshake(CITIZEN, ZODIAC), only=three) == ("zodiac", "chaos-zodiac-handshake")


def test_one_mafia_against_two_town_needs_a_hand():
    three = [CAPONE, *TWO_TOWN]
    assert result(Handshake(*TWO_TOWN), only=three) == ("town", "chaos-mafia-two-town")
    assert result(Handshake(CITIZEN, CAPONE), only=three) == ("mafia", "chaos-mafia-two-town")


def test_with_one_of_each_side_town_cannot_win():
    three = [CAPONE, CITIZEN, ZODIAC]
    winners = [result(Handshake(*pair), only=three) for pair in combinations(three, 2)]
    assert winners == [(side, "chaos-one-each") for side in ("mafia", "zodiac", "zodiac")]


def test_a_handshake_takes_two_of_the_three_players_of_a_chaos():
    three = [CAPONE, *TWO_TOWN]
    assert refusal(Handshake(*TWO_TOWN)) == refusal(Handshake(CAPONE, CAPONE), only=three) == "chaos-start"
    assert refusal(Handshake(CAPONE, DOCTOR), only=three) == "night-targets"


def test_a_nights_exits_count_together():
    event = night(mafia=CITIZEN, pro=CAPONE)
    assert result(event, only=[CAPONE, BOMBER, PRO, DOCTOR, GUARD, CITIZEN])[0] is Kind.GAME_GOES_ON
    assert result(event, only=[CAPONE, BOMBER, PRO, DOCTOR, CITIZEN])[0] is Kind.CHAOS


@pytest.mark.parametrize(
    "events",
    [
        [night(zodiac=GUARD)],
        [night(gun=CITIZEN), Fire(CITIZEN, ZODIAC)],
        [Vote(True, ((ZODIAC, 3),))],
        [Exit(ZODIAC, Kind.LOT_DRAWN)],
        [Exit(ZODIAC, Kind.EXPELLED)],
    ],
)
def test_the_win_is_noticed_after_any_exit(events):
    assert run(*events, only=[ZODIAC, GUARD, GUNNER, CITIZEN]).findings[-1].value == "town"


def test_chaos_starts_at_once_and_drops_a_waiting_bomb():
    outcome = run(night(mafia=DOCTOR, bomb=CITIZEN), Noon(False, False), only=[BOMBER, DOCTOR, *TWO_TOWN])
    expect(outcome, [DOCTOR], "chaos-at-once", "chaos-start")
