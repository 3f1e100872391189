"""The night's three shots, which land together, and the save."""

from collections.abc import Mapping
from typing import NamedTuple

from zodiac_ref.engine.cast import GRANTED_BY, Ability, Role, Side
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.state import Action, State
from zodiac_ref.engine.table import Table

_HIT_RULES = {
    Ability.MAFIA_SHOT: "mafia-shot",
    Ability.ZODIAC_SHOT: "zodiac-shot",
    Ability.PROFESSIONAL_SHOT: "professional-hits-mafia",
}
_UNPROTECTED = {
    Role.AL_CAPONE: ("capone-no-armor",),
    Role.PROFESSIONAL: ("professional-no-armor",),
    Role.BODYGUARD: ("bodyguard-limits",),
}


class _Hit(NamedTuple):
    ability: Ability
    switches: tuple[str, ...]  # the table rules that let it land


def resolve_shots(state: State, acts: Mapping[Ability, Action], blocked: int | None, table: Table) -> list[Finding]:
    """`acts` holds the actions that take effect: none that is blocked or passed."""
    findings: list[Finding] = []
    hits: dict[int, list[_Hit]] = {}
    for ability in _HIT_RULES:
        shot = acts.get(ability)
        if shot and shot.target:
            result = _aim(state, ability, shot.target, blocked, table)
            if isinstance(result, Finding):
                findings.append(result)
            else:
                hits.setdefault(shot.target, []).append(result)

    save = acts.get(Ability.SAVE)
    saved = save.target if save else None
    backfires = [found for found in findings if found.kind is not Kind.IMMUNE]
    for target, taken in hits.items():
        if target != saved:
            findings += [_shot(state, target, hit) for hit in taken]
        else:
            grazed = any(found.by == target for found in backfires)
            findings.append(_saved_or_not(state, target, taken, grazed, table))
    if any(found.seat == saved for found in backfires):
        findings.append(Finding(Kind.SAVE_USELESS, ("doctor-no-backfire-save",), saved))
    elif saved and saved not in hits:
        own_rule = "doctor-self-save" if state.role(saved) is Role.DOCTOR else "doctor-save"
        findings.append(Finding(Kind.SAVE_IDLE, (own_rule, "doctor-limits"), saved))
    return findings


def _aim(state: State, ability: Ability, target: int, blocked: int | None, table: Table) -> _Hit | Finding:
    """A hit, or the finding that says why the shot is none."""
    role = state.role(target)
    if role is Role.ZODIAC:
        switches = ("table-blocked-zodiac",) if target == blocked else ()
        if switches and table["table-blocked-zodiac"] == "vulnerable":
            return _Hit(ability, switches)
        own_rule = ("professional-hits-zodiac",) if ability is Ability.PROFESSIONAL_SHOT else ()
        return Finding(Kind.IMMUNE, (*own_rule, "zodiac-immune", *switches), target, value=ability)
    if ability is Ability.ZODIAC_SHOT and role is Role.BODYGUARD:
        guard = ("table-blocked-bodyguard",) if target == blocked else ()
        if guard and table["table-blocked-bodyguard"] == "bodyguard-hit":
            return _Hit(ability, guard)
        return Finding(Kind.ZODIAC_BACKFIRE, ("zodiac-backfire", *guard), state.seat_of(Role.ZODIAC), target)
    if ability is Ability.PROFESSIONAL_SHOT and state.side(target) is Side.TOWN:
        shooter = state.seat_of(Role.PROFESSIONAL)
        return Finding(Kind.PROFESSIONAL_BACKFIRE, ("professional-backfire",), shooter, target)
    return _Hit(ability, ())


def _shot(state: State, target: int, hit: _Hit) -> Finding:
    if hit.switches:
        rules = (*hit.switches, GRANTED_BY[hit.ability])
    else:
        rules = (_HIT_RULES[hit.ability], *_UNPROTECTED.get(state.role(target), ()))
    return Finding(Kind.SHOT, rules, target, value=hit.ability)


def _saved_or_not(state: State, target: int, taken: list[_Hit], grazed: bool, table: Table) -> Finding:
    """Rule on a saved player who was hit; `grazed` if another shot at him backfired."""
    switches = tuple(switch for hit in taken for switch in hit.switches)
    if len(taken) > 1:
        return Finding(Kind.DOUBLE_SHOT, ("doctor-double-shot", *switches), target)
    if grazed:
        switches += ("table-backfired-shot",)
        if table["table-backfired-shot"] == "counts":
            return Finding(Kind.DOUBLE_SHOT, (*switches, "doctor-double-shot"), target)
    ability = taken[0].ability
    rules: tuple[str, ...] = ("doctor-save",)
    if ability is Ability.PROFESSIONAL_SHOT and state.side(target) is Side.MAFIA:
        rules = ("doctor-saves-mafia", *rules)
    elif state.role(target) is Role.DOCTOR:
        rules = ("doctor-self-save", *rules)
    return Finding(Kind.SAVED, (*rules, *switches), target, value=ability)
