import pytest

from tests.engine.tabletop import CAPONE, CITIZEN, DOCTOR, GUARD, NEIGHBOUR, PRO, ZODIAC, night, situation
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.situation import Exit, Fire, Noon, Situation
from zodiac_ref.engine.state import Charge, new_state
from zodiac_ref.engine.table import DEFAULT_TABLE, HOUSE_VALUES
from zodiac_ref.rulebook.casts import suggested_cast
from zodiac_ref.rulebook.messages import LANGS, digits
from zodiac_ref.ruling import rule

EVERY_DEPARTURE = DEFAULT_TABLE | {house: values[-1] for house, values in HOUSE_VALUES.items()}
ONE_SPENT, TWO_SPENT = (Charge.SELF_SAVE,), (Charge.SELF_SAVE,) * 2
DECIDED = [
    ("zodiac-nights=odd", situation(night(1, zodiac=DOCTOR)), "ruled", [DOCTOR], "5.1"),
    ("zodiac-nights=odd", situation(night(2, zodiac=DOCTOR)), "illegal", [], "5.1"),
    ("zodiac-nights=every", situation(night(3, zodiac=GUARD)), "ruled", [ZODIAC], "5.1"),
    ("self-saves=two", situation(night(mafia=DOCTOR, save=DOCTOR), spent=ONE_SPENT), "ruled", [], "6.2"),
    ("self-saves=two", situation(night(save=DOCTOR), spent=TWO_SPENT), "illegal", [], "6.2"),
    ("noon-sleep=before-vote", situation(night(bomb=PRO, gun=DOCTOR), Fire(DOCTOR, PRO)), "ruled", [PRO], "13.1"),
    ("gun-reveal=announced", situation(night(gun=DOCTOR), Fire(DOCTOR, ZODIAC)), "ruled", [ZODIAC], "9.6"),
    ("last-words=timed", situation(Exit(DOCTOR, Kind.VOTED_OUT)), "ruled", [DOCTOR], "13.1"),
]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(("setting", "told", "status", "seats", "departs_from"), DECIDED)
def test_a_house_rule_that_decides_is_cited_as_a_departure(setting, told, status, seats, departs_from, lang):
    house, value = f"house-{setting}".split("=")
    ruling = rule(told, DEFAULT_TABLE | {house: value}, lang)
    assert (ruling.status, list(ruling.seats), ruling.house_rules) == (status, seats, (house,))
    assert house in ruling.deciding
    assert digits(departs_from, lang) in ruling.text
    assert (ruling.table_rules, ruling.alternatives) == ((), ())


@pytest.mark.parametrize("told", [told for _, told, *_ in DECIDED])
def test_at_the_books_values_no_house_rule_is_mentioned(told):
    ruling = rule(told, DEFAULT_TABLE, "en")
    assert HOUSE_VALUES.keys().isdisjoint(ruling.citations)
    assert ruling.alternatives == ()


def test_a_house_rule_that_decides_nothing_is_not_mentioned():
    told = situation(night(2, zodiac=DOCTOR, save=DOCTOR, bomb=PRO))
    assert rule(told, EVERY_DEPARTURE, "en") == rule(told, DEFAULT_TABLE, "en")


def test_an_exit_that_starts_chaos_brings_no_last_words():
    told = situation(Exit(DOCTOR, Kind.VOTED_OUT), only=[CAPONE, DOCTOR, CITIZEN, NEIGHBOUR])
    assert rule(told, EVERY_DEPARTURE, "en").house_rules == ()


def test_a_gun_before_the_noon_sleep_may_leave_the_target_to_guess_alone():
    told = situation(night(bomb=PRO, gun=DOCTOR), Fire(DOCTOR, GUARD), Noon(False, False))
    assert rule(told, EVERY_DEPARTURE, "en").seats == (PRO, GUARD)


def test_a_role_that_is_not_in_the_cast_cannot_act_and_its_pass_is_skipped():
    state = new_state(suggested_cast(10))
    refused = rule(Situation(state, (night(bomb=3),)), DEFAULT_TABLE, "en")
    assert (refused.text, refused.citations) == (
        "That is not allowed. This cast has no Bomber.",
        ("setup-other-counts",),
    )
    passed, plain = (Situation(state, (event,)) for event in (night(mafia=3, bomb=None), night(mafia=3)))
    assert rule(passed, DEFAULT_TABLE, "en") == rule(plain, DEFAULT_TABLE, "en")
