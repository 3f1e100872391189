import random

import pytest

from tests.engine.tabletop import (
    BOMBER,
    CAPONE,
    CAST,
    CITIZEN,
    DETECTIVE,
    DOCTOR,
    GUARD,
    GUNNER,
    NEIGHBOUR,
    OCEAN,
    PRO,
    ZODIAC,
    night,
    random_choices,
    random_table,
    situation,
    table_with,
)
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.situation import (
    AskThreshold,
    AskWinner,
    Exit,
    Fire,
    Noon,
    Situation,
    Vote,
    VotingStarts,
    play,
)
from zodiac_ref.engine.state import new_state
from zodiac_ref.engine.table import DEFAULT_TABLE, TABLE_VALUES, other_value
from zodiac_ref.rulebook.messages import LANGS
from zodiac_ref.ruling import rule

SILENT = "published rules are silent"
TWO_IN_DEFENCE = Vote(False, ((CAPONE, 7), (DOCTOR, 6), (CITIZEN, 2)))
ONE_IN_DEFENCE = Vote(False, ((CAPONE, 7),))


def ruled(*events, table=DEFAULT_TABLE, lang="en", **state):
    return rule(situation(*events, **state), table, lang)


def test_the_verdict_comes_first_then_the_rules_then_the_faq():
    ruling = ruled(night(zodiac=GUARD, save=ZODIAC))
    assert (ruling.status, ruling.out, ruling.seats) == ("ruled", (Role.ZODIAC,), (ZODIAC,))
    assert ruling.text.startswith("Zodiac leaves the game. ")
    assert ruling.citations == ("zodiac-backfire", "doctor-no-backfire-save", "faq-3")
    assert (ruling.results, ruling.table_rules, ruling.alternatives) == ({}, (), ())


@pytest.mark.parametrize(
    ("entry", "events"),
    [
        ("faq-1", [night(gun=ZODIAC), Fire(ZODIAC, GUARD)]),
        ("faq-2", [night(mafia=CITIZEN, zodiac=CITIZEN, save=CITIZEN)]),
        ("faq-3", [night(pro=CITIZEN, save=PRO)]),
        ("faq-4", [night(bomb=PRO, pro=CITIZEN)]),
        ("faq-5", [night(gun=CITIZEN, mafia=CITIZEN)]),
        ("faq-6", [night(bomb=GUARD, block=GUARD)]),
        ("faq-7", [night(pro=BOMBER, save=BOMBER)]),
    ],
)
def test_a_faq_entrys_situation_cites_it_and_no_other(entry, events):
    assert [cited for cited in ruled(*events).citations[:3] if cited.startswith("faq")] == [entry]


def test_interactions_are_cited_before_plain_rules_on_a_busy_night():
    busy = night(
        block=OCEAN,
        mafia=CITIZEN,
        zodiac=CITIZEN,
        save=CITIZEN,
        pro=BOMBER,
        inquiry=CAPONE,
        bomb=CITIZEN,
        blank=DOCTOR,
    )
    assert ruled(busy).citations[:4] == (
        "doctor-double-shot",
        "bomb-lost",
        "professional-hits-mafia",
        "capone-negative",
    )


@pytest.mark.parametrize(
    ("events", "results"),
    [
        ([night(inquiry=BOMBER)], {"inquiry": "positive"}),
        ([night(bomb=CITIZEN)], {"bomb": "planted"}),
        ([night(bomb=GUARD)], {"bomb": "defused"}),
        ([night(bomb=GUARD, block=GUARD)], {"bomb": "planted"}),
        ([night(bomb=CITIZEN), Noon(True, False)], {"bomb": "exploded"}),
        ([night(bomb=CITIZEN, gun=CITIZEN, mafia=CITIZEN)], {"bomb": "lost", "gun": "lost"}),
        ([night(bomb=CITIZEN, block=BOMBER)], {"bomb": "blocked"}),
        ([night(gun=CITIZEN)], {"gun": "given"}),
        ([night(gun=CITIZEN, block=GUNNER), Fire(CITIZEN, CAPONE)], {"gun": "blocked"}),
        ([night(gun=CITIZEN), Fire(CITIZEN, CAPONE)], {"gun": "live"}),
        ([night(gun=CITIZEN, block=CITIZEN), Fire(CITIZEN, CAPONE)], {"gun": "blank"}),
        ([night(gun=CITIZEN), VotingStarts()], {"gun": "expired"}),
        ([AskThreshold(), AskWinner()], {"votes_needed": 6, "winner": "none"}),
        ([TWO_IN_DEFENCE], {"votes_needed": 6, "vote": "defence"}),
        ([ONE_IN_DEFENCE, Vote(True, ((CAPONE, 5),))], {"votes_needed": 6, "vote": "stays"}),
        ([TWO_IN_DEFENCE, Vote(True, ((CAPONE, 3), (DOCTOR, 3)))], {"votes_needed": 6, "vote": "lot"}),
        ([TWO_IN_DEFENCE, Vote(True, ((CAPONE, 3), (DOCTOR, 2)))], {"votes_needed": 6, "vote": "leaves"}),
    ],
)
def test_results_say_how_each_thing_ended(events, results):
    assert ruled(*events).results == results


@pytest.mark.parametrize(
    ("events", "verdict"),
    [
        ([night(mafia=ZODIAC)], "Nobody leaves."),
        ([night(bomb=CITIZEN)], "Nobody leaves yet."),
        ([night(inquiry=CAPONE)], "The inquiry about Al Capone is negative."),
        ([night(mafia=CITIZEN, zodiac=NEIGHBOUR)], "2 Citizens leave the game."),
        ([night(mafia=PRO), AskThreshold()], "The Professional leaves the game. It takes 6 votes."),
        ([ONE_IN_DEFENCE, Vote(True, ((CAPONE, 5),))], "Al Capone stays, with 5 votes."),
        ([Vote(True, ((CAPONE, 3), (DOCTOR, 3)))], "The death lot decides between Al Capone and the Doctor."),
        ([night(1, zodiac=CITIZEN)], "That is not allowed."),
    ],
)
def test_the_verdict_answers_what_was_asked(events, verdict):
    assert ruled(*events).verdict == verdict


def test_what_did_not_matter_is_left_unsaid():
    assert ruled(night(mafia=CITIZEN, save=PRO, pro=BOMBER)).text.count(".") == 3


def test_an_illegal_move_removes_nobody_and_cites_its_rule():
    ruling = ruled(night(1, mafia=CITIZEN, zodiac=DOCTOR))
    assert (ruling.status, ruling.out, ruling.results, ruling.citations) == (
        "illegal",
        (),
        {},
        ("zodiac-shot",),
    )


@pytest.mark.parametrize(
    ("switch", "events"),
    [
        ("table-blocked-bodyguard", [night(block=GUARD, zodiac=GUARD)]),
        ("table-blocked-zodiac", [night(block=ZODIAC, mafia=ZODIAC)]),
        ("table-blocked-detective", [night(block=DETECTIVE, inquiry=BOMBER)]),
        ("table-blocked-charge", [night(block=PRO, pro=CAPONE)]),
        ("table-backfired-shot", [night(mafia=CITIZEN, pro=CITIZEN, save=CITIZEN)]),
        ("table-unfired-gun", [night(gun=CITIZEN), VotingStarts()]),
        ("table-own-team", [night(mafia=BOMBER)]),
        ("table-zero-votes", [Vote(True, ((CAPONE, 0), (DOCTOR, 0)))]),
    ],
)
def test_a_ruling_that_hangs_on_a_table_rule_says_so_under_either_value(switch, events):
    both = [ruled(*events, table={**DEFAULT_TABLE, switch: value}) for value in TABLE_VALUES[switch]]
    for ruling, other, value in zip(both, both[::-1], TABLE_VALUES[switch][::-1], strict=True):
        [alternative] = ruling.alternatives
        assert ruling.table_rules == (switch,)
        assert switch in ruling.citations[:3]
        assert SILENT in ruling.text
        assert (alternative.table_rule, alternative.value) == (switch, value)
        assert (alternative.status, alternative.out, alternative.results) == (
            other.status,
            other.out,
            other.results,
        )
        assert alternative.text.startswith(other.verdict)
        assert alternative.text not in ruling.text


@pytest.mark.parametrize(
    "events", [[night(block=ZODIAC, mafia=ZODIAC, save=ZODIAC)], [night(blank=CITIZEN), VotingStarts()]]
)
def test_a_table_rule_that_changes_nothing_is_not_mentioned(events):
    ruling = ruled(*events)
    assert (ruling.table_rules, TABLE_VALUES.keys() & ruling.citations) == ((), set())
    assert SILENT not in ruling.text


def test_a_refusal_that_follows_from_a_table_rule_says_so():
    ruling = ruled(night(1, block=DOCTOR, save=DOCTOR), night(2, save=DOCTOR), table=table_with(blocked_charge="spent"))
    assert (ruling.status, ruling.table_rules) == ("illegal", ("table-blocked-charge",))
    assert ruling.alternatives[0].status == "ruled"


def test_only_what_the_whole_table_could_work_out_is_not_private():
    assert not ruled(TWO_IN_DEFENCE).private
    assert ruled(night(mafia=ZODIAC)).private
    assert ruled(Exit(ZODIAC, Kind.VOTED_OUT)).private


def test_a_cast_may_have_an_unnamed_member_and_more_citizens():
    state = new_state([*CAST, Role.MAFIA, Role.CITIZEN])
    ruling = rule(Situation(state, (night(pro=13, mafia=14),)), DEFAULT_TABLE, "en", {14: "Sara"})
    assert (ruling.out, ruling.verdict) == (("mafia", "citizen"), "The Mafia member and Sara leave the game.")


@pytest.mark.parametrize("lang", LANGS)
def test_random_nights_report_exactly_the_table_rules_that_matter(lang):
    dice = random.Random(lang)
    for _ in range(80):
        asked, table = situation(night(**random_choices(dice)), VotingStarts()), random_table(dice)
        ruling, state = rule(asked, table, lang), play(asked, table).state
        for switch in TABLE_VALUES:
            flipped = table | {switch: other_value(table, switch)}
            other = rule(asked, flipped, lang)
            same = (other.status, other.seats, other.results) == (ruling.status, ruling.seats, ruling.results)
            same = same and play(asked, flipped).state.spent == state.spent
            assert (switch in ruling.table_rules) == (switch in ruling.citations) == (not same)
        assert ruling.text.startswith(ruling.verdict)
        assert ruling.citations[: len(ruling.deciding)] == ruling.deciding


@pytest.mark.parametrize(
    ("ruling", "deciding"),
    [
        (ruled(night(save=DOCTOR)), ("doctor-self-save", "doctor-limits")),
        (ruled(night(pro=CAPONE)), ("professional-hits-mafia", "capone-no-armor")),
        (ruled(AskWinner(), only=[CAPONE, CITIZEN, ZODIAC]), ("chaos-start", "chaos-one-each")),
    ],
)
def test_a_second_rule_is_deciding_where_it_is_the_point(ruling, deciding):
    assert ruling.deciding == deciding
