"""Leaving the game by day, and what is lost with the player who leaves."""

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind, Outcome
from zodiac_ref.engine.state import State


def require_in_game(state: State, seat: int, refused: Kind = Kind.TARGET_OUT) -> None:
    if seat not in state.alive:
        raise IllegalMove(Finding(refused, ("night-targets",), seat))


def exit_rules(state: State, seat: int, *rules: str) -> tuple[str, ...]:
    """The rules of a day exit, and for Zodiac the one that says he is not immune to it."""
    return ("zodiac-day-exits", *rules) if state.role(seat) is Role.ZODIAC else rules


def leave(state: State, seat: int, *findings: Finding) -> Outcome:
    bomb, gun = state.bomb, state.gun
    if bomb and bomb.target == seat:
        bomb = None
        findings += (Finding(Kind.BOMB_LOST, ("bomb-lost",), seat),)
    if gun and gun.holder == seat:
        gun = None
        findings += (Finding(Kind.GUN_LOST, ("gun-handling",), seat),)
    return Outcome(state._replace(alive=state.alive - {seat}, bomb=bomb, gun=gun), findings)


def expel(state: State, seat: int) -> Outcome:
    """An expulsion by day. One at night is given to `resolve_night`."""
    require_in_game(state, seat)
    return leave(state, seat, Finding(Kind.EXPELLED, ("day-expulsion",), seat))
