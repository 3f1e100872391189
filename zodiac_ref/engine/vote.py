"""The two votes and the death lot. A tally maps each candidate's seat to his votes."""

from collections.abc import Collection, Mapping

from zodiac_ref.engine.exits import exit_rules, leave, require_in_game
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind, Outcome
from zodiac_ref.engine.state import State
from zodiac_ref.engine.table import Table

Tally = Mapping[int, int]


def votes_needed(players: int) -> int:
    return (players + 1) // 2


def threshold(players: int) -> Finding:
    return Finding(Kind.VOTES_NEEDED, ("vote-threshold",), value=votes_needed(players))


def exit_voters(state: State, defendants: Collection[int]) -> int:
    """How many may vote in the exit vote: a defendant votes neither for himself nor for another."""
    return len(state.alive - set(defendants))


def first_vote(state: State, tally: Tally) -> Outcome:
    _check(state, tally)
    needed = votes_needed(len(state.alive))
    findings = [
        Finding(Kind.TO_DEFENCE if votes >= needed else Kind.STAYS, ("vote-threshold",), seat, value=votes)
        for seat, votes in sorted(tally.items())
    ]
    return Outcome(state, (*findings, threshold(len(state.alive))))


def exit_vote(state: State, tally: Tally, table: Table) -> Outcome:
    """The vote among the defendants, all of whom are in the tally. A tie waits for `draw_lot`."""
    _check(state, tally)
    if len(tally) == 1:
        [(seat, votes)] = tally.items()
        needed = threshold(len(state.alive))
        if votes >= votes_needed(len(state.alive)):
            return _then(vote_out(state, seat), needed)
        return Outcome(state, (Finding(Kind.STAYS, ("vote-threshold",), seat, value=votes), needed))

    outcome = _among_several(state, tally, table)
    voters = exit_voters(state, tally)
    if sum(tally.values()) > voters:
        return _then(outcome, Finding(Kind.OVERCOUNT, ("vote-defendants", "vote-several-defendants"), value=voters))
    return outcome


def vote_out(state: State, seat: int, rule: str = "vote-threshold") -> Outcome:
    require_in_game(state, seat)
    return leave(state, seat, Finding(Kind.VOTED_OUT, exit_rules(state, seat, rule), seat))


def draw_lot(state: State, seat: int) -> Outcome:
    """The death lot fell on this seat."""
    require_in_game(state, seat)
    return leave(state, seat, Finding(Kind.LOT_DRAWN, exit_rules(state, seat, "vote-tie"), seat))


def last_of_the_tied(state: State, seat: int) -> Outcome:
    """The others who tied have gone since, so he leaves with no lot."""
    return leave(state, seat, Finding(Kind.VOTED_OUT, ("day-expulsion", *exit_rules(state, seat, "vote-tie")), seat))


def cast_ballot(state: State, voter: int, candidate: int, defendants: Collection[int]) -> Outcome:
    """Check one player's vote."""
    require_in_game(state, voter, Kind.ACTOR_OUT)
    require_in_game(state, candidate)
    if voter == candidate:
        raise IllegalMove(Finding(Kind.OWN_VOTE, ("vote-procedure",), voter))
    if voter in defendants and candidate in defendants:
        raise IllegalMove(Finding(Kind.DEFENDANT_VOTE, ("vote-defendants",), candidate, voter))
    return Outcome(state, (Finding(Kind.BALLOT_COUNTS, ("vote-procedure",), candidate, voter),))


def _among_several(state: State, tally: Tally, table: Table) -> Outcome:
    most = max(tally.values())
    leaders = sorted(seat for seat, votes in tally.items() if votes == most)
    if len(leaders) == 1:
        return vote_out(state, leaders[0], "vote-several-defendants")
    if most == 0 and table["table-zero-votes"] == "nobody":
        return Outcome(state, (Finding(Kind.NO_VOTES, ("table-zero-votes",)),))
    rules = ("vote-tie",) if most else ("table-zero-votes", "vote-tie")
    return Outcome(state, tuple(Finding(Kind.TIED, rules, seat) for seat in leaders))


def _check(state: State, tally: Tally) -> None:
    others = len(state.alive) - 1
    for seat, votes in tally.items():
        require_in_game(state, seat)
        if votes > others:
            raise IllegalMove(Finding(Kind.TOO_MANY_VOTES, ("vote-procedure",), seat, value=others))


def _then(outcome: Outcome, finding: Finding) -> Outcome:
    return outcome._replace(findings=(*outcome.findings, finding))
