"""A situation is a state and the events that follow it; `play` runs them in order."""

from typing import NamedTuple

from zodiac_ref.engine import bomb, ending, guns, vote
from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.exits import expel
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind, Outcome
from zodiac_ref.engine.night import resolve_night
from zodiac_ref.engine.state import Action, State, nightfall
from zodiac_ref.engine.table import Table, noon_comes_first


class Night(NamedTuple):
    number: int  # 0 is the introduction
    actions: tuple[Action, ...]
    expelled: tuple[int, ...] = ()


class Noon(NamedTuple):
    steps_in: bool
    right: bool | None = None  # None while the guess is still to come


class Fire(NamedTuple):
    holder: int
    target: int


class PassGun(NamedTuple):
    holder: int
    taker: int


class VotingStarts(NamedTuple):
    pass


class Vote(NamedTuple):
    final: bool  # the exit vote, not the first
    tally: tuple[tuple[int, int], ...]  # (seat, votes)


class Ballot(NamedTuple):
    voter: int
    candidate: int
    defendants: tuple[int, ...] = ()


class Exit(NamedTuple):
    seat: int
    how: Kind  # VOTED_OUT, LOT_DRAWN or EXPELLED


class Tie(NamedTuple):
    """An exit vote that is said to be level, with no figures."""

    seats: tuple[int, ...]


class Handshake(NamedTuple):
    first: int
    second: int


class AskThreshold(NamedTuple):
    pass


class AskWinner(NamedTuple):
    pass


Event = Night | Noon | Fire | PassGun | VotingStarts | Vote | Ballot | Exit | Tie | Handshake | AskThreshold | AskWinner


class Situation(NamedTuple):
    state: State  # by day, or before the first Night of the events
    events: tuple[Event, ...]
    sides_known: bool = True  # False when only a head count is given, so no win can be told


def play(situation: Situation, table: Table) -> Outcome:
    """Raises IllegalMove. A win or chaos is reported when it comes, and cuts the events short."""
    state = situation.state
    findings: list[Finding] = []
    end = _end(state, situation)
    noon_due = True
    for event in situation.events:
        if noon_due and not end and not _precedes_noon(event, table):
            state, opening = bomb.open_noon(state)
            findings += opening
            noon_due = False
        if isinstance(event, Handshake) and not (end and end.kind is Kind.WIN):
            end = ending.handshake(state, *event)
        elif isinstance(event, AskWinner):
            findings += [] if end else [ending.standing(state)]
        elif end:
            findings.append(Finding(Kind.DROPPED, ("chaos-at-once",)))
        elif not _is_moot(event, state, findings):
            outcome = _apply(state, event, table)
            state = outcome.state
            end = _end(state, situation)
            findings += [*outcome.findings, *([] if end else ending.last_words(outcome, table))]
            noon_due |= isinstance(event, Night)
    if noon_due and not end:
        state, opening = bomb.open_noon(state)
        findings += opening
    if end and (state.bomb or state.gun):
        findings.append(Finding(Kind.DROPPED, ("chaos-at-once",)))
    return Outcome(state, tuple(dict.fromkeys([*findings, end] if end else findings)))


def _end(state: State, situation: Situation) -> Finding | None:
    if not situation.sides_known:
        return None
    found = ending.standing(state)
    return None if found.kind is Kind.GAME_GOES_ON else found


def _precedes_noon(event: Event, table: Table) -> bool:
    """With the noon sleep just before the vote, guns and expulsions come before it."""
    if noon_comes_first(table):
        return False
    return isinstance(event, Fire) or (isinstance(event, Exit) and event.how is Kind.EXPELLED)


def _is_moot(event: Event, state: State, findings: list[Finding]) -> bool:
    """Whether the event is about a bomb or a gun that the findings have already done away with."""
    if isinstance(event, Noon) and state.bomb is None:
        gone, ability = {Kind.BOMB_LOST, Kind.BOMB_ON_BODYGUARD}, Ability.BOMB
    elif isinstance(event, Fire) and state.gun is None:
        gone, ability = {Kind.GUN_LOST}, Ability.GUN
    else:
        return False
    return any(
        found.kind in gone or (found.kind is Kind.ACTION_BLOCKED and found.value is ability) for found in findings
    )


def _apply(state: State, event: Event, table: Table) -> Outcome:
    match event:
        case Night(number, actions, expelled):
            dusk = nightfall(state)
            if dusk.night != number:
                dusk = dusk._replace(night=number, last_blocked=None)
            return resolve_night(dusk, actions, table, expelled)
        case Noon(True, right):
            return bomb.step_in(state, right)
        case Noon(_, right):
            return bomb.decline(state) if right is None else bomb.guess_own(state, right)
        case Fire(holder, target):
            return guns.fire_gun(state, holder, target, table)
        case PassGun(holder, _):
            raise IllegalMove(Finding(Kind.GUN_PASSED_ON, ("gun-handling",), holder))
        case VotingStarts():
            return guns.close_guns(state, table)
        case Vote(final, tally):
            return vote.exit_vote(state, dict(tally), table) if final else vote.first_vote(state, dict(tally))
        case Tie(seats):
            return vote.exit_vote(state, dict.fromkeys(seats, 1), table)
        case Ballot(voter, candidate, defendants):
            return vote.cast_ballot(state, voter, candidate, defendants)
        case Exit(seat, Kind.EXPELLED):
            return expel(state, seat)
        case Exit(seat, how):
            return vote.draw_lot(state, seat) if how is Kind.LOT_DRAWN else vote.vote_out(state, seat)
        case AskThreshold():
            return Outcome(state, (vote.threshold(len(state.alive)),))
    raise TypeError(f"not an event that changes the state: {event!r}")
