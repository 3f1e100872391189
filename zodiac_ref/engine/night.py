"""A whole night, resolved in the order of rule 12.2."""

from collections.abc import Collection, Iterable, Mapping

from zodiac_ref.engine.cast import GRANTED_BY, OWNER, Ability, Role, Side
from zodiac_ref.engine.exits import require_in_game
from zodiac_ref.engine.findings import EXITS, Finding, IllegalMove, Kind, Outcome
from zodiac_ref.engine.legality import LIMITED_BY, aims_at_own_team, charge_of, is_in_cast, owner_seat, refusal
from zodiac_ref.engine.shots import resolve_shots
from zodiac_ref.engine.state import Action, Bomb, Charge, Gun, State
from zodiac_ref.engine.table import Table

_CALL_ORDER = tuple(Ability)
_SHOWS_NEGATIVE = {Role.AL_CAPONE: "capone-negative", Role.ZODIAC: "zodiac-negative"}


def resolve_night(state: State, actions: Iterable[Action], table: Table, expelled: Collection[int] = ()) -> Outcome:
    """Resolve the night that `nightfall` began. Raises IllegalMove."""
    for seat in expelled:
        require_in_game(state, seat)
    findings = [Finding(Kind.EXPELLED, ("day-expulsion",), seat) for seat in sorted(expelled)]
    attempts = _attempts(state, _checked(state, actions, table), expelled, findings)
    block = attempts.get(Ability.BLOCK)
    blocked = block.target if block else None
    acts, spent = _apply_block(state, attempts, blocked, table, findings)

    findings += resolve_shots(state, acts, blocked, table)
    inquiry = attempts.get(Ability.INQUIRY)
    if inquiry and inquiry.target:
        findings.append(inquire(state, inquiry.target, blocked, table))
    pick = acts.get(Ability.PICK)
    acquainted = state.acquainted
    if pick and pick.target:
        findings.append(_pick(state, pick.target))
        if findings[-1].kind is Kind.OCEAN_MEETS:
            acquainted += (pick.target,)

    leaving = {found.seat for found in findings if found.kind in EXITS}
    bomb = _plant(acts.get(Ability.BOMB), leaving, findings)
    gun = _give(acts.get(Ability.GUN), leaving, findings)
    findings += _last_acts(state, acts, findings)
    morning = state._replace(
        alive=state.alive - leaving,
        spent=state.spent + spent,
        acquainted=acquainted,
        blocked=blocked,
        bomb=bomb,
        gun=gun,
    )
    return Outcome(morning, tuple(findings))


def inquire(state: State, target: int, blocked: int | None, table: Table) -> Finding:
    """The sign that the Detective gets, which is due before the night is resolved."""
    if blocked and state.role(blocked) is Role.DETECTIVE:
        sign = "negative" if table["table-blocked-detective"] == "negative" else "none"
        return Finding(Kind.INQUIRY, ("table-blocked-detective", "magician-block"), target, value=sign)
    disguise = _SHOWS_NEGATIVE.get(state.role(target))
    if disguise:
        return Finding(Kind.INQUIRY, (disguise, "detective-inquiry"), target, value="negative")
    sign = "positive" if state.side(target) is Side.MAFIA else "negative"
    plain = ("setup-plain-mafia",) if state.role(target) is Role.MAFIA else ()
    return Finding(Kind.INQUIRY, ("detective-results", "detective-inquiry", *plain), target, value=sign)


def _checked(state: State, actions: Iterable[Action], table: Table) -> list[Action]:
    """The actions in call order, so that the order in which they were given never matters."""
    ordered = sorted(actions, key=lambda action: _CALL_ORDER.index(action.ability))
    previous = None
    for action in ordered:
        if refused := refusal(state, action, table):
            raise IllegalMove(refused)
        if action.ability is previous:
            rules = (GRANTED_BY[previous], "night-targets")
            raise IllegalMove(Finding(Kind.USED_TWICE, rules, owner_seat(state, previous), value=previous))
        previous = action.ability
    return ordered


def _attempts(
    state: State, actions: list[Action], expelled: Collection[int], findings: list[Finding]
) -> dict[Ability, Action]:
    """The actions that are neither passes nor dropped by an expulsion."""
    attempts = {}
    for action in actions:
        ability = action.ability
        if not is_in_cast(state, ability):
            continue  # a pass, since anything else was refused
        if action.target is None and ability is Ability.MAFIA_SHOT:
            findings.append(Finding(Kind.AIR_SHOT, ("mafia-air-shot",)))
        elif action.target is None:
            rules = (GRANTED_BY[ability], "night-targets")
            findings.append(Finding(Kind.PASSED, rules, owner_seat(state, ability), value=ability))
        elif expelled and all(seat in expelled for seat in wielders(state, ability)):
            findings.append(Finding(Kind.ACTION_DROPPED, ("day-expulsion",), owner_seat(state, ability), value=ability))
        else:
            attempts[ability] = action
            if aims_at_own_team(state, action):
                rules = ("table-own-team", GRANTED_BY[ability])
                findings.append(Finding(Kind.OWN_TEAM, rules, action.target))
    return attempts


def wielders(state: State, ability: Ability) -> list[int]:
    """Whose ability it is: its owner if the cast has one, or the Mafia members still in the game."""
    if ability is Ability.MAFIA_SHOT:
        return state.members(Side.MAFIA)
    owner = owner_seat(state, ability)
    return [owner] if owner else []


def _apply_block(
    state: State,
    attempts: Mapping[Ability, Action],
    blocked: int | None,
    table: Table,
    findings: list[Finding],
) -> tuple[dict[Ability, Action], tuple[Charge, ...]]:
    """The attempts that take effect, and what the night uses up."""
    if blocked:
        findings.append(Finding(Kind.BLOCKED, ("magician-block",), blocked))
    acts = {}
    spent: tuple[Charge, ...] = ()
    for ability, action in attempts.items():
        owner = owner_seat(state, ability)
        charge = charge_of(action, owner)
        if owner is None or owner != blocked:
            acts[ability] = action
            if charge:
                spent += (charge,)
                findings.append(Finding(Kind.CHARGE_SPENT, _spending_rules(charge), owner, value=charge))
            continue
        rules = ("magician-blocked-action", "magician-block")
        findings.append(Finding(Kind.ACTION_BLOCKED, rules, owner, value=ability))
        if charge:
            kept = table["table-blocked-charge"] == "kept"
            spent += () if kept else (charge,)
            kind = Kind.BLOCKED_CHARGE_KEPT if kept else Kind.BLOCKED_CHARGE_SPENT
            findings.append(Finding(kind, ("table-blocked-charge",), owner, value=charge))
    if Ability.MAFIA_SHOT in acts:
        boss = state.seat_of(Role.AL_CAPONE)
        if boss and (boss not in state.alive or (blocked and state.side(blocked) is Side.MAFIA)):
            findings.append(Finding(Kind.SHOT_SURVIVES, ("mafia-shot-survives",)))
    return acts, spent


def _spending_rules(charge: Charge) -> tuple[str, ...]:
    if charge is Charge.BULLET:
        return (LIMITED_BY[charge], "professional-bullet-spent")
    return (LIMITED_BY[charge],)


def _pick(state: State, target: int) -> Finding:
    if state.side(target) is Side.TOWN:
        return Finding(Kind.OCEAN_MEETS, ("ocean-pick", "ocean-meeting"), target)
    return Finding(Kind.OCEAN_BAD_PICK, ("ocean-bad-pick", "ocean-meeting"), state.seat_of(Role.OCEAN), target)


def _plant(action: Action | None, leaving: Collection[int | None], findings: list[Finding]) -> Bomb | None:
    if not action or not action.target:
        return None
    if action.target in leaving:
        findings.append(Finding(Kind.BOMB_LOST, ("bomb-lost",), action.target))
        return None
    findings.append(Finding(Kind.BOMB_PLANTED, ("bomb-plant", "bomb-noon"), action.target))
    return Bomb(action.target, action.code)


def _give(action: Action | None, leaving: Collection[int | None], findings: list[Finding]) -> Gun | None:
    if not action or not action.target:
        return None
    if action.target in leaving:
        rules = ("gun-lost",) if action.live else ("gun-handling", "gun-lost")
        findings.append(Finding(Kind.GUN_LOST, rules, action.target))
        return None
    kind = "live" if action.live else "blank"
    findings.append(Finding(Kind.GUN_GIVEN, ("gun-one-a-night", "gun-window"), action.target, value=kind))
    return Gun(action.target, action.live)


def _last_acts(state: State, acts: Mapping[Ability, Action], findings: list[Finding]) -> list[Finding]:
    """Say of each player who was shot tonight that what he did still counts."""
    shot = {found.seat for found in findings if found.kind in (Kind.SHOT, Kind.DOUBLE_SHOT) and found.seat}
    if not shot:
        return []
    acting = {OWNER.get(ability) for ability in acts}
    if Ability.MAFIA_SHOT in acts and shot.issuperset(mafia := state.members(Side.MAFIA)):
        acting.update(map(state.role, mafia))
    return [
        Finding(Kind.ACTS_THOUGH_LEAVING, ("night-simultaneous", "night-targets"), seat)
        for seat in sorted(shot)
        if state.role(seat) in acting
    ]
