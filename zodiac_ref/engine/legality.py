"""Which night actions the rules allow."""

from zodiac_ref.engine.cast import BOMB_CODES, GRANTED_BY, OWNER, Ability, Role, Side
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.state import Action, Charge, State
from zodiac_ref.engine.table import Table, if_departed

_CHARGES = {Ability.PROFESSIONAL_SHOT: Charge.BULLET, Ability.BOMB: Charge.BOMB, Ability.PICK: Charge.PICK}

LIMITED_BY = {
    Charge.BULLET: "professional-shots",
    Charge.SELF_SAVE: "doctor-self-save",
    Charge.BOMB: "bomb-plant",
    Charge.LIVE_GUN: "gun-stock",
    Charge.BLANK_GUN: "gun-stock",
    Charge.PICK: "ocean-pick",
}


def owner_seat(state: State, ability: Ability) -> int | None:
    """Who holds the ability; nobody for the Mafia's shot, which is the team's."""
    role = OWNER.get(ability)
    return state.seat_of(role) if role else None


def charge_of(action: Action, owner: int | None) -> Charge | None:
    """What the action uses up."""
    if action.ability is Ability.GUN:
        return Charge.LIVE_GUN if action.live else Charge.BLANK_GUN
    if action.ability is Ability.SAVE:
        return Charge.SELF_SAVE if action.target == owner else None
    return _CHARGES.get(action.ability)


def is_zodiac_night(night: int, table: Table) -> bool:
    nights = table["house-zodiac-nights"]
    return nights == "every" or nights == ("odd" if night % 2 else "even")


def first_zodiac_night(table: Table) -> int:
    return 1 if is_zodiac_night(1, table) else 2


def is_in_cast(state: State, ability: Ability) -> bool:
    return ability not in OWNER or OWNER[ability] in state.roles


def aims_at_own_team(state: State, action: Action) -> bool:
    return (
        action.ability in (Ability.MAFIA_SHOT, Ability.BLOCK)
        and action.target is not None
        and state.side(action.target) is Side.MAFIA
    )


def refusal(state: State, action: Action, table: Table) -> Finding | None:
    """Why the action is illegal on the night under way, or None if it is legal."""
    owner = owner_seat(state, action.ability)
    if action.target is None:
        must_shoot = action.ability is Ability.ZODIAC_SHOT and is_zodiac_night(state.night, table)
        if must_shoot and state.night and owner in state.alive:
            return Finding(Kind.ZODIAC_MUST_SHOOT, ("zodiac-no-air-shot",), owner)
        return None
    return _actor_refusal(state, action, owner, table) or _target_refusal(state, action, action.target, owner, table)


def legal_targets(state: State, ability: Ability, table: Table) -> list[int]:
    """The seats that the ability may target tonight: none if its holder is out or it is spent."""
    kinds = (True, False) if ability is Ability.GUN else (True,)
    return [
        seat
        for seat in sorted(state.alive)
        if any(refusal(state, Action(ability, seat, live=live), table) is None for live in kinds)
    ]


def _actor_refusal(state: State, action: Action, owner: int | None, table: Table) -> Finding | None:
    ability, actor = action.ability, action.actor
    if state.night == 0:
        return Finding(Kind.INTRODUCTION_NIGHT, ("setup-introduction",))
    if not is_in_cast(state, ability):
        return Finding(Kind.NOT_IN_CAST, ("setup-other-counts",), value=OWNER[ability])
    team_shot = ability is Ability.MAFIA_SHOT
    if actor is not None and not (state.side(actor) is Side.MAFIA if team_shot else actor == owner):
        limits = ("bodyguard-limits",) if state.role(actor) is Role.BODYGUARD else ()
        return Finding(Kind.NOT_HIS_ABILITY, (*limits, GRANTED_BY[ability], "night-order"), actor, value=ability)
    if team_shot and actor is None:
        if Side.MAFIA not in map(state.side, state.alive):
            return Finding(Kind.ACTOR_OUT, ("mafia-shot-survives", "night-targets"))
    elif (actor or owner) not in state.alive:
        return Finding(Kind.ACTOR_OUT, ("night-targets",), actor or owner)
    if ability is Ability.ZODIAC_SHOT and not is_zodiac_night(state.night, table):
        rules = (*if_departed(table, "house-zodiac-nights"), "zodiac-shot")
        return Finding(Kind.ODD_NIGHT, rules, owner, value=state.night)
    charge = charge_of(action, owner)
    if charge and state.left(charge, table) <= 0:
        house = if_departed(table, "house-self-saves") if charge is Charge.SELF_SAVE else ()
        return Finding(Kind.NONE_LEFT, (*house, LIMITED_BY[charge]), owner, value=charge)
    return None


def _target_refusal(state: State, action: Action, target: int, owner: int | None, table: Table) -> Finding | None:
    ability = action.ability
    if target not in state.alive:
        return Finding(Kind.TARGET_OUT, ("night-targets",), target)
    if ability is Ability.BOMB:
        if state.side(target) is Side.MAFIA:
            return Finding(Kind.BOMB_ON_MAFIA, ("bomb-plant",), target)
        if action.code is not None and action.code not in BOMB_CODES:
            return Finding(Kind.BAD_CODE, ("bomb-plant",), target, value=action.code)
    if target == owner and ability is not Ability.SAVE:
        rules = ("gun-not-self",) if ability is Ability.GUN else ("night-targets", GRANTED_BY[ability])
        return Finding(Kind.SELF_TARGET, rules, target)
    if ability is Ability.BLOCK and target == state.last_blocked:
        return Finding(Kind.REPEATED_BLOCK, ("magician-no-repeat",), target)
    if ability is Ability.PICK and target in state.acquainted:
        return Finding(Kind.REPEATED_PICK, ("ocean-meeting",), target)
    if table["table-own-team"] == "forbidden" and aims_at_own_team(state, action):
        return Finding(Kind.OWN_TEAM_FORBIDDEN, ("table-own-team",), target)
    return None
