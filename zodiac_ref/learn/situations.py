"""Random situations for the quiz, drawn so that their actions tend to meet."""

from collections.abc import Sequence
from enum import IntEnum
from random import Random

from zodiac_ref.engine.cast import CAST, OWNER, ROLES, Ability, Role
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import IllegalMove, Kind
from zodiac_ref.engine.legality import is_zodiac_night, legal_targets
from zodiac_ref.engine.situation import (
    AskThreshold,
    AskWinner,
    Event,
    Fire,
    Handshake,
    Night,
    Noon,
    Situation,
    play,
)
from zodiac_ref.engine.state import Action, State, new_state
from zodiac_ref.engine.table import Table
from zodiac_ref.learn.matchups import abilities_of


class Level(IntEnum):
    SINGLE_ACTION = 1
    INTERACTION = 2
    WHOLE_NIGHT = 3


_STATE = new_state()
# One seat a role, so that "the Citizen" can mean only one player.
_SEATS = tuple(CAST.index(role) + 1 for role in ROLES)
_NIGHTS = (2, 2, 3, 4, 4)
_SHARE_BY_DAY = 0.15


def draw_situation(rng: Random, level: Level, role: Role | None, table: Table) -> Situation:
    """Only a single action may be illegal: among several, it would hide the rest."""
    if role is None and level is not Level.WHOLE_NIGHT and rng.random() < _SHARE_BY_DAY:
        return _head_count(rng) if level is Level.SINGLE_ACTION else _last_players(rng)
    number = rng.choice(_NIGHTS)
    if level is Level.SINGLE_ACTION:
        [ability] = _abilities(rng, 1, role, tuple(Ability))
        target = _seat(role) if role and ability not in abilities_of(role) else rng.choice(_SEATS)
        night = Night(number, (Action(ability, target),))
    else:
        night = Night(number, _meeting_actions(rng, level, role, number, table))
    situation = Situation(_STATE, (night,))
    return situation if level is Level.WHOLE_NIGHT else _run_on(rng, situation, table)


def actions_in(situation: Situation) -> list[Action]:
    return [action for event in situation.events if isinstance(event, Night) for action in event.actions]


def roles_in(situation: Situation) -> list[Role]:
    """Everyone who acts or is targeted."""
    actions = actions_in(situation)
    seats = [action.target for action in actions if action.target]
    seats += [event.target for event in situation.events if isinstance(event, Fire)]
    roles = [
        *map(situation.state.role, seats),
        *(OWNER.get(each.ability, Role.AL_CAPONE) for each in actions),
    ]
    return list(dict.fromkeys(roles))


def _head_count(rng: Random) -> Situation:
    alive = frozenset(range(1, rng.randint(5, len(CAST)) + 1))
    return Situation(_STATE._replace(alive=alive), (AskThreshold(),), sides_known=False)


def _last_players(rng: Random) -> Situation:
    seats = rng.sample(_SEATS, rng.choice((2, 3, 3, 3, 4)))
    if _seat(Role.ZODIAC) not in seats and rng.random() < 0.6:
        seats[-1] = _seat(Role.ZODIAC)
    state = _STATE._replace(alive=frozenset(seats))
    shakes = standing(state).kind is Kind.CHAOS and rng.random() < 0.7
    return Situation(state, (Handshake(*rng.sample(seats, 2)) if shakes else AskWinner(),))


def _seat(role: Role) -> int:
    return CAST.index(role) + 1


def _abilities(rng: Random, count: int, role: Role | None, usable: Sequence[Ability]) -> list[Ability]:
    chosen = rng.sample(usable, count)
    own = [ability for ability in abilities_of(role)[-1:] if ability in usable] if role else []
    if own and own[0] not in chosen and rng.random() < 0.7:
        chosen[0] = own[0]
    return [ability for ability in Ability if ability in chosen]


def _meeting_actions(rng: Random, level: Level, role: Role | None, night: int, table: Table) -> tuple[Action, ...]:
    usable = [each for each in Ability if each is not Ability.ZODIAC_SHOT or is_zodiac_night(night)]
    whole = level is Level.WHOLE_NIGHT
    abilities = usable if whole else _abilities(rng, rng.choice((2, 2, 3)), role, usable)
    actors = [_seat(OWNER[ability]) for ability in abilities if ability in OWNER]
    focus = [_seat(role or rng.choice((*ROLES, Role.BODYGUARD, Role.ZODIAC)))] * 3
    focus += rng.sample(_SEATS, 3) if whole else actors
    dusk = _STATE._replace(night=night)
    actions = []
    for ability in abilities:
        legal = [seat for seat in legal_targets(dusk, ability, table) if seat in _SEATS]
        likely = focus + actors * 2 if ability is Ability.BLOCK else focus
        actions.append(Action(ability, rng.choice([seat for seat in likely if seat in legal] or legal)))
    return tuple(actions)


def _run_on(rng: Random, situation: Situation, table: Table) -> Situation:
    """Adds the guess and the day shot that the night leaves open."""
    try:
        morning = play(situation, table).state
    except IllegalMove:
        return situation
    if morning.bomb:
        situation = _then(situation, _guess(rng, morning))
    noon = play(situation, table).state
    if noon.gun:
        targets = [seat for seat in _SEATS if seat in noon.alive and seat != noon.gun.holder]
        situation = _then(situation, Fire(noon.gun.holder, rng.choice(targets)))
    return situation


def _guess(rng: Random, state: State) -> Noon:
    guard = _seat(Role.BODYGUARD)
    may_step_in = guard in state.alive and guard != state.blocked
    return Noon(may_step_in and rng.random() < 0.5, rng.random() < 0.3)


def _then(situation: Situation, event: Event) -> Situation:
    return situation._replace(events=(*situation.events, event))
