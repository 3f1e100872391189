"""Puts an answer to the engine, and picks out of the findings what the players get to know."""

from typing import NamedTuple

from zodiac_ref.engine import bomb, ending, guns, vote
from zodiac_ref.engine.cast import Role, Side
from zodiac_ref.engine.exits import expel
from zodiac_ref.engine.findings import Finding, Kind, Outcome
from zodiac_ref.engine.legality import refusal
from zodiac_ref.engine.night import resolve_night
from zodiac_ref.engine.state import State
from zodiac_ref.game.play.model import CHAOS, DEFUSED, EXPLODED, Announced, Answer, Game, as_number
from zodiac_ref.game.play.next_step import is_warned_out, waiting
from zodiac_ref.game.play.steps import OK, YES, Aside, Phase, Step


class Ruling(NamedTuple):
    state: State
    findings: tuple[Finding, ...] = ()
    announced: Announced = Announced()


def judge(game: Game, answer: Answer) -> Ruling:
    """`game` already holds the answer, as a night action or a count. The end is checked here alone."""
    ruling = _ruling(game, answer)
    if not ruling.announced.out and answer.event is not Step.DAWN:
        return ruling
    found = ending.standing(ruling.state)
    if found.kind is Kind.GAME_GOES_ON:
        speeches = ending.last_words(Outcome(ruling.state, ruling.findings), game.table)
        last_words = speeches[0].seat if speeches else None
        return _adding(ruling._replace(findings=(*ruling.findings, *speeches)), last_words=last_words)
    end = CHAOS if found.kind is Kind.CHAOS else str(found.value)
    announced = ruling.announced._replace(end=end, bomb=None, gun=None)
    return Ruling(ruling.state, (*ruling.findings, found), announced)


def night_so_far(game: Game) -> Outcome:
    """The night as it would end if nobody else acted."""
    # An action is refused here only in a game that was played under a version that allowed it.
    actions = [action for action in game.tonight if not refusal(game.state, action, game.table)]
    return _with_grounds(game, resolve_night(game.state, actions, game.table, game.expelled))


def closes_vote(game: Game) -> bool:
    return waiting(game, game.call.step) in ([], [game.call.seat])


def _ruling(game: Game, answer: Answer) -> Ruling:
    state, number = game.state, as_number(answer.value)
    match answer.event:
        case Step.DETECTIVE if number:
            findings = _tonight(game, Kind.INQUIRY)
            return Ruling(state, findings, Announced(sign=str(findings[0].value)))
        case Step.GUN_KIND if answer.value != OK:
            handed = _tonight(game, Kind.GUN_GIVEN, Kind.GUN_LOST)
            return Ruling(state, (), Announced(tapped=_seats(handed)))
        case Step.OCEAN if number:
            return Ruling(state, (), Announced(tapped=_meeting(game)))
        case Step.DAWN:
            return _dawn(game)
        case Step.BODYGUARD_GUESS:
            return _noon_sleep(state, number)
        case Step.BOMB_GUESS if state.bomb:
            return _bomb_result(bomb.guess_own(state, number == state.bomb.code))
        case Step.GUNS | Step.LAST_CALL | Aside.FIRE if number and state.gun:
            shot = guns.fire_gun(state, state.gun.holder, number, game.table)
            sides = _of_kind(shot, Kind.SIDE_ANNOUNCED)
            return _adding(_with_exits(shot), side=str(sides[0].value) if sides else None)
        case Step.LAST_CALL:
            return _with_exits(guns.close_guns(state, game.table))
        case Step.VOTE | Step.EXIT_VOTE if closes_vote(game):
            return _vote_result(game)
        case Step.LOT if game.is_lot_settled:
            return _voted_out(game, vote.last_of_the_tied(state, *game.still_in(game.tied)))
        case Step.LOT:
            return _voted_out(game, vote.draw_lot(state, number or int(answer.drawn[0])))
        case Step.HANDSHAKE:
            first, second = map(int, answer.value.split("+"))
            win = ending.handshake(state, first, second)
            return Ruling(state, (win,), Announced(end=str(win.value)))
        case Aside.REMOVE | Aside.WITHDRAW | Aside.WARN if number and game.phase is not Phase.NIGHT:
            if answer.event is not Aside.WARN or is_warned_out(game, number):
                return _with_exits(_with_grounds(game, expel(state, number)))
    if is_status_inquiry(answer):
        gone = [state.side(seat) for seat in game.seats if seat not in state.alive]
        return Ruling(state, (), Announced(sides_out=tuple(map(gone.count, Side))))
    return Ruling(state)


def is_status_inquiry(answer: Answer) -> bool:
    return answer.event is Aside.INQUIRE or (answer.event, answer.value) == (Step.STATUS_INQUIRY, YES)


def _with_grounds(game: Game, outcome: Outcome) -> Outcome:
    """The engine knows one way to be sent off. Only the game knows why."""

    def grounded(found: Finding) -> Finding:
        if found.kind is not Kind.EXPELLED or not found.seat:
            return found
        if found.seat in game.withdrawn:
            return found._replace(rules=("day-withdrawal",))
        return found._replace(rules=("house-warnings", *found.rules)) if is_warned_out(game, found.seat) else found

    return outcome._replace(findings=tuple(map(grounded, outcome.findings)))


def _tonight(game: Game, *kinds: Kind) -> tuple[Finding, ...]:
    return _of_kind(night_so_far(game), *kinds)


def _of_kind(outcome: Outcome, *kinds: Kind) -> tuple[Finding, ...]:
    return tuple(found for found in outcome.findings if found.kind in kinds)


def _seats(findings: tuple[Finding, ...]) -> tuple[int, ...]:
    return tuple(found.seat for found in findings if found.seat)


def _with_exits(outcome: Outcome) -> Ruling:
    return Ruling(outcome.state, outcome.findings, Announced(out=tuple(outcome.exits)))


def _adding(ruling: Ruling, **announced: object) -> Ruling:
    return ruling._replace(announced=ruling.announced._replace(**announced))  # type: ignore[arg-type]


def _meeting(game: Game) -> tuple[int, ...]:
    night = night_so_far(game)
    ocean = game.state.seat_of(Role.OCEAN)
    if not ocean or not _of_kind(night, Kind.OCEAN_MEETS):
        return ()
    picks = set(game.still_in(night.state.acquainted)) - set(game.expelled)
    return tuple(sorted({ocean, *picks}))


def _dawn(game: Game) -> Ruling:
    night = night_so_far(game)
    planted, gun = night.state.bomb, night.state.gun
    return _adding(_with_exits(night), bomb=planted and planted.target, gun=gun and gun.holder)


def _noon_sleep(state: State, guess: int | None) -> Ruling:
    code = state.bomb.code if state.bomb else None
    outcome = bomb.open_noon(state)
    if outcome.state.bomb and guess:
        outcome = bomb.step_in(state, guess == code)
    elif not outcome.findings:
        outcome = bomb.decline(state)
    ruling = _bomb_result(outcome)
    return _adding(ruling, code=code) if ruling.announced.blast == DEFUSED else ruling


def _bomb_result(outcome: Outcome) -> Ruling:
    blast = None if outcome.state.bomb else EXPLODED if outcome.exits else DEFUSED
    return _adding(_with_exits(outcome), blast=blast)


def _vote_result(game: Game) -> Ruling:
    """The threshold is that of the head count as voting started, whoever has been expelled since."""
    poll = game.poll or game.state
    tally = {seat: votes for seat, votes in game.tally if seat in game.state.alive}
    if game.call.step is Step.VOTE:
        outcome = vote.first_vote(poll, tally)
        defendants = _seats(_of_kind(outcome, Kind.TO_DEFENCE))
        return Ruling(game.state, outcome.findings, Announced(defendants=defendants))
    if not tally:
        return Ruling(game.state)
    outcome = vote.exit_vote(poll, tally, game.table)
    state = game.state._replace(alive=game.state.alive & outcome.state.alive)
    return _adding(_voted_out(game, outcome._replace(state=state)), tied=_seats(_of_kind(outcome, Kind.TIED)))


def _voted_out(game: Game, outcome: Outcome) -> Ruling:
    ruling = _with_exits(outcome)
    if outcome.exits and game.table["table-vote-reveal"] == "announced":
        return _adding(ruling, side=str(game.state.side(outcome.exits[0])))
    return ruling
