import pytest

from tests.engine.tabletop import (
    CAPONE,
    CITIZEN,
    DOCTOR,
    NEIGHBOUR,
    PRO,
    ZODIAC,
    expect,
    found,
    night,
    refusal,
    run,
    table_with,
)
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.situation import AskThreshold, Ballot, Exit, Fire, Tie, Vote
from zodiac_ref.engine.vote import votes_needed


def first(tally):
    return Vote(False, tuple(tally.items()))


def final(tally):
    return Vote(True, tuple(tally.items()))


def seats(outcome, kind):
    return [finding.seat for finding in outcome.findings if finding.kind is kind]


def test_the_threshold_is_half_of_the_players_rounded_up():
    assert [votes_needed(players) for players in range(12, 3, -1)] == [6, 6, 5, 5, 4, 4, 3, 3, 2]


def test_the_threshold_counts_those_left_after_the_gun():
    outcome = run(night(mafia=DOCTOR, gun=PRO), Fire(PRO, CAPONE), AskThreshold())
    assert found(outcome, Kind.VOTES_NEEDED).value == 5


def test_everyone_who_reaches_the_threshold_goes_to_defence():
    outcome = run(first({CAPONE: 6, DOCTOR: 5, ZODIAC: 11}))
    expect(outcome, [], "vote-threshold")
    assert (seats(outcome, Kind.TO_DEFENCE), seats(outcome, Kind.STAYS)) == ([CAPONE, ZODIAC], [DOCTOR])


def test_a_lone_defendant_leaves_only_at_the_threshold():
    expect(run(final({CITIZEN: 6})), [CITIZEN], "vote-threshold")
    expect(run(final({CITIZEN: 5})), [], "vote-threshold")


def test_among_several_defendants_the_most_votes_decide_however_few():
    expect(run(final({CITIZEN: 2, CAPONE: 1})), [CITIZEN], "vote-several-defendants")


def test_the_vote_removes_zodiac():
    expect(run(final({ZODIAC: 7})), [ZODIAC], "zodiac-day-exits")


def test_a_tie_for_most_votes_goes_to_the_death_lot():
    tied = final({CAPONE: 4, DOCTOR: 1, CITIZEN: 4})
    assert seats(run(tied), Kind.TIED) == seats(run(Tie((CITIZEN, CAPONE))), Kind.TIED) == [CAPONE, CITIZEN]
    expect(run(tied), [], "vote-tie")
    expect(run(tied, Exit(CAPONE, Kind.LOT_DRAWN)), [CAPONE], "vote-tie")


def test_defendants_with_no_votes_draw_lots_unless_the_table_keeps_them_all():
    nothing = final({CAPONE: 0, CITIZEN: 0})
    assert seats(run(nothing), Kind.TIED) == [CAPONE, CITIZEN]
    kept = run(nothing, table=table_with(zero_votes="nobody"))
    expect(kept, [], "table-zero-votes")
    assert seats(kept, Kind.TIED) == []


def test_more_votes_than_voters_is_pointed_out():
    assert found(run(final({CAPONE: 6, CITIZEN: 5})), Kind.OVERCOUNT).value == 10


def test_nobody_votes_for_himself():
    assert refusal(Ballot(CITIZEN, CITIZEN)) == refusal(first({CITIZEN: 12})) == "vote-procedure"


def test_defendants_may_not_vote_for_each_other():
    assert refusal(Ballot(CITIZEN, CAPONE, (CITIZEN, CAPONE))) == "vote-defendants"
    assert found(run(Ballot(NEIGHBOUR, CAPONE, (CITIZEN, CAPONE))), Kind.BALLOT_COUNTS).by == NEIGHBOUR


def test_a_blocked_player_still_votes():
    assert found(run(night(block=CITIZEN), Ballot(CITIZEN, CAPONE)), Kind.BALLOT_COUNTS).by == CITIZEN


@pytest.mark.parametrize("event", [Ballot(CITIZEN, CAPONE), Ballot(CAPONE, CITIZEN), first({CITIZEN: 6})])
def test_a_player_who_is_out_has_no_part_in_the_vote(event):
    assert refusal(event, out=[CITIZEN]) == "night-targets"


def test_the_moderator_may_expel_anyone_even_zodiac():
    expect(run(Exit(ZODIAC, Kind.EXPELLED)), [ZODIAC], "day-expulsion")
