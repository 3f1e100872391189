"""Guns by day."""

from zodiac_ref.engine.cast import Role, Side
from zodiac_ref.engine.exits import exit_rules, leave, require_in_game
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind, Outcome
from zodiac_ref.engine.state import State
from zodiac_ref.engine.table import Table, noon_comes_first


def fire_gun(state: State, holder: int, target: int, table: Table) -> Outcome:
    if state.voting:
        raise IllegalMove(Finding(Kind.GUN_TOO_LATE, ("gun-window",), holder))
    if holder not in state.alive:
        raise IllegalMove(Finding(Kind.ACTOR_OUT, ("gun-lost", "gun-handling"), holder))
    gun = state.gun
    if gun is None or gun.holder != holder:
        raise IllegalMove(Finding(Kind.NO_GUN, ("gun-window", "gun-one-a-night"), holder))
    if state.bomb and noon_comes_first(table):
        raise IllegalMove(Finding(Kind.GUN_TOO_EARLY, ("gun-handling", "day-order"), holder))
    if target == holder:
        raise IllegalMove(Finding(Kind.SELF_TARGET, ("gun-handling",), holder))
    require_in_game(state, target)

    state = state._replace(gun=None)
    if not gun.live:
        return Outcome(state, (Finding(Kind.GUN_BLANK, ("gun-effect",), target, holder),))
    if holder == state.blocked:
        return Outcome(state, (Finding(Kind.GUN_BLOCKED, ("magician-gun", "gun-effect"), target, holder),))
    announced = table["house-gun-reveal"] == "announced"
    secret = () if announced else ("gun-side-secret",)
    findings = [Finding(Kind.GUN_LIVE, exit_rules(state, target, "gun-effect", *secret), target, holder)]
    if announced:
        findings.append(Finding(Kind.SIDE_ANNOUNCED, ("house-gun-reveal",), target, value=state.side(target)))
    if state.role(holder) is Role.ZODIAC and state.role(target) is Role.BODYGUARD:
        findings.append(Finding(Kind.HOLDER_STAYS, ("gun-no-penalty", "zodiac-backfire"), holder))
    elif state.side(target) is Side.TOWN:
        findings.append(Finding(Kind.HOLDER_STAYS, ("gun-no-penalty",), holder))
    return leave(state, target, *findings)


def close_guns(state: State, table: Table) -> Outcome:
    """Voting starts, which ends the time to fire."""
    gun = state.gun
    state = state._replace(gun=None, voting=True)
    if gun is None:
        return Outcome(state)
    if not gun.live or gun.holder == state.blocked:
        return Outcome(state, (Finding(Kind.GUN_EXPIRED, ("gun-window", "table-unfired-gun"), gun.holder),))
    rules = ("table-unfired-gun", "gun-window")
    if table["table-unfired-gun"] == "holder-leaves":
        return leave(state, gun.holder, Finding(Kind.UNFIRED_GUN_EXIT, rules, gun.holder))
    return Outcome(state, (Finding(Kind.GUN_EXPIRED, rules, gun.holder),))
