"""What each ability does to each role, found by playing it through the engine."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, SIDE_OF, Ability, Role, Side
from zodiac_ref.engine.findings import Finding, IllegalMove, Kind
from zodiac_ref.engine.legality import first_zodiac_night
from zodiac_ref.engine.situation import Event, Exit, Fire, Night, Noon, Situation, play
from zodiac_ref.engine.state import Action, new_state
from zodiac_ref.engine.table import TABLE_VALUES, Table
from zodiac_ref.engine.variant import Variant


class DayMove(StrEnum):
    LIVE_GUN = "live-gun"
    VOTE = "vote"


class Effect(StrEnum):
    LEAVES = "leaves"
    BACKFIRES = "backfires"  # the one who acted leaves
    NOTHING = "nothing"
    FORBIDDEN = "forbidden"
    DISABLED = "disabled"
    CANNOT_DEFUSE = "cannot-defuse"
    GUN_ONLY = "gun-only"  # all that a block does to a role with no ability of its own
    GUESSES = "guesses"
    DEFUSED = "defused"
    SAVED = "saved"
    POSITIVE = "positive"
    NEGATIVE = "negative"
    ARMED = "armed"
    MEETS = "meets"


Move = Ability | DayMove
SHOTS = (Ability.MAFIA_SHOT, Ability.ZODIAC_SHOT, Ability.PROFESSIONAL_SHOT)


class Matchup(NamedTuple):
    move: Move
    target: Role
    effect: Effect
    rules: tuple[str, ...]  # the deciding one, then any table rules that bear on it

    @property
    def switches(self) -> tuple[str, ...]:
        return tuple(rule for rule in self.rules if rule in TABLE_VALUES)


# The first kind that a trial finds is the one that tells its effect.
_EFFECTS = {
    Kind.ACTION_BLOCKED: Effect.DISABLED,
    Kind.BOMB_UNGUARDED: Effect.CANNOT_DEFUSE,
    Kind.GUN_BLOCKED: Effect.GUN_ONLY,
    Kind.BOMB_ON_BODYGUARD: Effect.DEFUSED,
    Kind.BOMB_EXPLODED: Effect.GUESSES,
    Kind.SAVED: Effect.SAVED,
    Kind.IMMUNE: Effect.NOTHING,
    Kind.OCEAN_MEETS: Effect.MEETS,
    **dict.fromkeys((Kind.ZODIAC_BACKFIRE, Kind.PROFESSIONAL_BACKFIRE, Kind.OCEAN_BAD_PICK), Effect.BACKFIRES),
    **dict.fromkeys((Kind.SHOT, Kind.GUN_LIVE, Kind.VOTED_OUT), Effect.LEAVES),
    Kind.GUN_GIVEN: Effect.ARMED,
}
# A trial seats every role, whatever the cast, and last a Citizen who is never the one on trial.
_STATE = new_state((*Role, Role.CITIZEN))
_BYSTANDER = len(_STATE.roles)


def moves_in(variant: Variant) -> tuple[Move, ...]:
    by_day = (move for move in DayMove if move is not DayMove.LIVE_GUN or Role.GUNNER in variant.cast)
    return (*variant.abilities, *by_day)


def matchup(move: Move, target: Role, table: Table) -> Matchup:
    seat = _STATE.roles.index(target) + 1
    try:
        findings = _play(_trial(move, seat), table)
    except IllegalMove as refused:
        return Matchup(move, target, Effect.FORBIDDEN, refused.finding.rules[:1])
    effect, telling = _effect(findings)
    if move is Ability.BLOCK:
        findings += tuple(found for shot in SHOTS for found in _shot_while_blocked(shot, seat, table))
    elif move is Ability.SAVE:
        findings = ()  # The shot was only there to be saved from.
    return Matchup(move, target, effect, _cited(telling, findings))


def matchup_in(variant: Variant, move: Move, target: Role) -> Matchup:
    """With no Bomber in the cast, a blocked Bodyguard has no bomb to miss: he is blocked like a Citizen."""
    found = matchup(move, target, variant.table)
    if found.effect is Effect.CANNOT_DEFUSE and Role.BOMBER not in variant.cast:
        plain = matchup(move, Role.CITIZEN, variant.table)
        return found._replace(effect=plain.effect, rules=(*plain.rules, *found.switches))
    return found


def exposed_by_block(target: Role, table: Table) -> Iterator[Matchup]:
    """The night shots that remove the role only while it is blocked."""
    seat = _STATE.roles.index(target) + 1
    for shot in SHOTS:
        for found in _shot_while_blocked(shot, seat, table):
            if found.kind is Kind.SHOT and matchup(shot, target, table).effect is not Effect.LEAVES:
                yield Matchup(shot, target, Effect.LEAVES, found.rules)


def exposed_by_stepping_in(role: Role, table: Table) -> Iterator[Matchup]:
    """Another's bomb, for the role that a wrong guess at it removes."""
    for found in _play([_night(Action(Ability.BOMB, _BYSTANDER)), Noon(steps_in=True, right=False)], table):
        if found.kind is Kind.BOMB_EXPLODED and found.seat == _STATE.seat_of(role):
            yield Matchup(Ability.BOMB, role, Effect.GUESSES, found.rules)


def abilities_of(role: Role) -> tuple[Ability, ...]:
    """In the order of the night's calls."""
    team_shot = (Ability.MAFIA_SHOT,) if SIDE_OF[role] is Side.MAFIA else ()
    return (*team_shot, *(ability for ability, owner in OWNER.items() if owner is role))


def _trial(move: Move, seat: int) -> list[Event]:
    """The move, with whatever else has to happen for its effect to show."""
    match move:
        case DayMove.VOTE:
            return [Exit(seat, Kind.VOTED_OUT)]
        case DayMove.LIVE_GUN:
            return [_night(Action(Ability.GUN, _BYSTANDER)), Fire(_BYSTANDER, seat)]
        case Ability.BLOCK:
            return _block_trial(seat)
        case Ability.BOMB:
            return [_night(Action(move, seat)), Noon(steps_in=False, right=False)]
        case Ability.SAVE:
            shot = Ability.PROFESSIONAL_SHOT if _STATE.side(seat) is Side.MAFIA else Ability.MAFIA_SHOT
            return [_night(Action(shot, seat), Action(move, seat))]
        case _:
            return [_night(Action(move, seat))]


def _block_trial(seat: int) -> list[Event]:
    block = Action(Ability.BLOCK, seat)
    role = _STATE.role(seat)
    if own := [Action(ability, _BYSTANDER) for ability, owner in OWNER.items() if owner is role]:
        return [_night(block, *own)]
    night = _night(block, Action(Ability.BOMB, _BYSTANDER), Action(Ability.GUN, seat))
    return [night, Noon(steps_in=False, right=True), Fire(seat, _BYSTANDER)]


def _shot_while_blocked(shot: Ability, seat: int, table: Table) -> tuple[Finding, ...]:
    try:
        return _play([_night(Action(Ability.BLOCK, seat), Action(shot, seat))], table)
    except IllegalMove:
        return ()


def _night(*actions: Action) -> Night:
    return Night(0, actions)  # `_play` makes it one of Zodiac's


def _play(events: Sequence[Event], table: Table) -> tuple[Finding, ...]:
    number = first_zodiac_night(table)
    dated = (each._replace(number=number) if isinstance(each, Night) else each for each in events)
    return play(Situation(_STATE, tuple(dated)), table).findings


def _effect(findings: Sequence[Finding]) -> tuple[Effect, Finding]:
    for kind, effect in _EFFECTS.items():
        for found in findings:
            if found.kind is kind:
                return effect, found
    sign = next(found for found in findings if found.kind is Kind.INQUIRY)
    return Effect(str(sign.value)), sign


def _cited(telling: Finding, findings: Sequence[Finding]) -> tuple[str, ...]:
    switches = (rule for found in findings for rule in found.rules if rule in TABLE_VALUES)
    return tuple(dict.fromkeys((telling.rules[0], *switches)))
