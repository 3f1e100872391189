"""Random situations for the quiz, drawn so that their actions tend to meet."""

from collections.abc import Sequence
from enum import IntEnum
from random import Random

from zodiac_ref.engine.cast import OWNER, Ability, Role
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import IllegalMove, Kind
from zodiac_ref.engine.legality import first_zodiac_night, is_zodiac_night, legal_targets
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
from zodiac_ref.engine.table import Table, noon_comes_first
from zodiac_ref.engine.variant import Variant
from zodiac_ref.learn.matchups import abilities_of


class Level(IntEnum):
    SINGLE_ACTION = 1
    INTERACTION = 2
    WHOLE_NIGHT = 3


_NIGHTS = (2, 2, 3, 4, 4)
_SHARE_BY_DAY = 0.15


def draw_situation(rng: Random, level: Level, role: Role | None, variant: Variant) -> Situation:
    """Only a single action may be illegal: among several, it would hide the rest. `role` must be in the cast."""
    state, table = new_state(variant.cast), variant.table
    if role is None and level is not Level.WHOLE_NIGHT and rng.random() < _SHARE_BY_DAY:
        return _head_count(rng, state) if level is Level.SINGLE_ACTION else _last_players(rng, state)
    number = rng.choice(_NIGHTS) - (first_zodiac_night(table) == 1)
    if level is Level.SINGLE_ACTION:
        [ability] = _abilities(rng, 1, role, variant.abilities)
        target = _seat(state, role) if role and ability not in abilities_of(role) else rng.choice(_seats(state))
        night = Night(number, (Action(ability, target),))
    else:
        night = Night(number, _meeting_actions(rng, level, role, state._replace(night=number), variant))
    situation = Situation(state, (night,))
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


def _head_count(rng: Random, state: State) -> Situation:
    alive = frozenset(range(1, rng.randint(5, len(state.roles)) + 1))
    return Situation(state._replace(alive=alive), (AskThreshold(),), sides_known=False)


def _last_players(rng: Random, state: State) -> Situation:
    seats = rng.sample(_seats(state), rng.choice((2, 3, 3, 3, 4)))
    if _seat(state, Role.ZODIAC) not in seats and rng.random() < 0.6:
        seats[-1] = _seat(state, Role.ZODIAC)
    state = state._replace(alive=frozenset(seats))
    shakes = standing(state).kind is Kind.CHAOS and rng.random() < 0.7
    return Situation(state, (Handshake(*rng.sample(seats, 2)) if shakes else AskWinner(),))


def _seat(state: State, role: Role) -> int:
    return state.roles.index(role) + 1


def _seats(state: State) -> list[int]:
    """One seat a role, so that "the Citizen" can mean only one player."""
    return [_seat(state, role) for role in dict.fromkeys(state.roles)]


def _abilities(rng: Random, count: int, role: Role | None, usable: Sequence[Ability]) -> list[Ability]:
    chosen = rng.sample(usable, count)
    own = [ability for ability in abilities_of(role)[-1:] if ability in usable] if role else []
    if own and own[0] not in chosen and rng.random() < 0.7:
        chosen[0] = own[0]
    return [ability for ability in Ability if ability in chosen]


def _meeting_actions(rng: Random, level: Level, role: Role | None, dusk: State, variant: Variant) -> tuple[Action, ...]:
    table, seats = variant.table, _seats(dusk)
    usable = [
        each for each in variant.abilities if each is not Ability.ZODIAC_SHOT or is_zodiac_night(dusk.night, table)
    ]
    whole = level is Level.WHOLE_NIGHT
    abilities = usable if whole else _abilities(rng, rng.choice((2, 2, 3)), role, usable)
    actors = [_seat(dusk, OWNER[ability]) for ability in abilities if ability in OWNER]
    disputed = [each for each in (Role.BODYGUARD, Role.ZODIAC) if each in variant.cast]
    focus = [_seat(dusk, role or rng.choice((*variant.roles, *disputed)))] * 3
    focus += rng.sample(seats, 3) if whole else actors
    actions = []
    for ability in abilities:
        legal = [seat for seat in legal_targets(dusk, ability, table) if seat in seats]
        likely = focus + actors * 2 if ability is Ability.BLOCK else focus
        actions.append(Action(ability, rng.choice([seat for seat in likely if seat in legal] or legal)))
    return tuple(actions)


def _run_on(rng: Random, situation: Situation, table: Table) -> Situation:
    """Adds the guess and the day shot that the night leaves open, in the order of this table's day."""
    try:
        state = play(situation, table).state
    except IllegalMove:
        return situation
    for move in (_guess, _day_shot) if noon_comes_first(table) else (_day_shot, _guess):
        if event := move(rng, state):
            situation = situation._replace(events=(*situation.events, event))
            state = play(situation, table).state
    return situation


def _guess(rng: Random, state: State) -> Event | None:
    if not state.bomb:
        return None
    guard = state.seat_of(Role.BODYGUARD)
    may_step_in = guard in state.alive and guard != state.blocked
    return Noon(may_step_in and rng.random() < 0.5, rng.random() < 0.3)


def _day_shot(rng: Random, state: State) -> Event | None:
    if not state.gun:
        return None
    holder = state.gun.holder
    return Fire(holder, rng.choice([seat for seat in _seats(state) if seat in state.alive and seat != holder]))
