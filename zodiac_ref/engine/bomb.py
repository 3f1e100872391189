"""The noon sleep: `open_noon`, then the Bodyguard's choice, then one guess."""

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.exits import exit_rules, leave
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind, Outcome
from zodiac_ref.engine.state import Bomb, State


def open_noon(state: State) -> Outcome:
    """Settle what needs no choice: a bomb on an unblocked Bodyguard is defused."""
    if state.bomb is None:
        return Outcome(state)
    target = state.bomb.target
    guard = state.seat_of(Role.BODYGUARD)
    if target == guard and guard != state.blocked:
        defused = Finding(Kind.BOMB_ON_BODYGUARD, ("bomb-on-bodyguard",), target)
        return Outcome(state._replace(bomb=None), (defused,))
    if target == guard:
        found = Finding(Kind.BOMB_ON_BLOCKED_BODYGUARD, ("bomb-on-blocked-bodyguard",), target)
    elif guard is None:
        found = Finding(Kind.BOMB_UNGUARDED, ("bomb-guess", "setup-other-counts"), target, value="absent")
    elif guard not in state.alive:
        found = Finding(Kind.BOMB_UNGUARDED, ("bomb-guess",), target)
    elif guard == state.blocked:
        found = Finding(Kind.BOMB_UNGUARDED, ("magician-bodyguard", "bomb-guess"), target)
    else:
        return Outcome(state)
    return Outcome(state, (found,))


def step_in(state: State, right: bool | None) -> Outcome:
    """The Bodyguard rises for another and guesses; None if his guess is still to come."""
    target = _waiting(state).target
    guard = state.seat_of(Role.BODYGUARD)
    if guard is None:
        raise IllegalMove(Finding(Kind.NOT_IN_CAST, ("setup-other-counts",), value=Role.BODYGUARD))
    if guard not in state.alive:
        raise IllegalMove(Finding(Kind.ACTOR_OUT, ("bomb-guess", "night-targets"), guard))
    if guard == target and right is not None:
        return guess_own(state, right)
    if guard == state.blocked:
        return Outcome(state, (Finding(Kind.STEP_IN_BLOCKED, ("magician-bodyguard",), guard),))
    if right is None:
        return Outcome(state, (Finding(Kind.STEPS_IN, ("bomb-sacrifice", "bomb-noon"), guard, target),))
    return _settle(state, guard, target, right, ("bomb-sacrifice", "bomb-noon"))


def decline(state: State) -> Outcome:
    """The Bodyguard does not step in."""
    return Outcome(state, (Finding(Kind.BOMB_DECLINED, ("bomb-guess", "bomb-noon"), _waiting(state).target),))


def guess_own(state: State, right: bool) -> Outcome:
    """The bomb's target guesses for himself."""
    target = _waiting(state).target
    if state.role(target) is Role.BODYGUARD and target != state.blocked:
        return open_noon(state)  # he has the code, so there is nothing to guess
    own = ("bomb-on-blocked-bodyguard",) if state.role(target) is Role.BODYGUARD else ()
    return _settle(state, target, target, right, (*own, "bomb-guess"))


def _waiting(state: State) -> Bomb:
    if state.bomb is None:
        raise IllegalMove(Finding(Kind.NO_BOMB, ("bomb-sacrifice", "bomb-noon")))
    return state.bomb


def _settle(state: State, guesser: int, target: int, right: bool, rules: tuple[str, ...]) -> Outcome:
    state = state._replace(bomb=None)
    if right:
        return Outcome(state, (Finding(Kind.BOMB_DEFUSED, rules, target, guesser),))
    return leave(state, guesser, Finding(Kind.BOMB_EXPLODED, exit_rules(state, guesser, *rules), guesser, target))
