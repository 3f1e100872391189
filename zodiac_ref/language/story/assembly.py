"""Builds the engine's Situation from the gathered facts."""

from zodiac_ref.engine.cast import OWNER, Ability
from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.legality import is_zodiac_night
from zodiac_ref.engine.situation import AskWinner, Event, Handshake, Night, Situation, play
from zodiac_ref.engine.state import Action, Bomb, Charge, Gun, State, new_state
from zodiac_ref.engine.table import Table
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.timeline import Cycle
from zodiac_ref.language.trouble import Unclear

_LASTING = (Ability.BLOCK, Ability.BOMB, Ability.GUN)
_CALL_ORDER = tuple(Ability)


def assemble(facts: Facts, table: Table) -> Situation:
    *history, last = facts.timeline.cycles()
    if history and not (last.told or last.day or last.expelled or facts.wants_winner or facts.seating.roster):
        last = history.pop()
    game = facts.game
    state = game.state if game else new_state(facts.seating.roles)
    if game and game.at_night:
        state = state._replace(night=state.night - 1, blocked=state.last_blocked)
    for cycle in history:
        if game and cycle in facts.timeline.earlier:
            continue  # the game knows its own past
        earlier = Situation(state, _events(cycle, _number(cycle, state, ""), cycle.actions), sides_known=False)
        try:
            state = play(earlier, table).state
        except IllegalMove:
            return earlier
        if cycle in facts.timeline.earlier:
            state = state._replace(night=0, blocked=None)
    follows_on = game or (history and history[-1].is_last_night and history[-1].action(Ability.ZODIAC_SHOT))
    number = state.night + 1 if follows_on and last.number is None else _number(last, state, facts.timeline.parity)
    if history and number != state.night + 1 and last.number is not None:
        state = state._replace(blocked=None)
    state, sides_known = _survivors(facts, state)
    state = state._replace(spent=_spent(facts, state))
    return _last_cycle(facts, last, number, state)._replace(sides_known=sides_known)


def _last_cycle(facts: Facts, cycle: Cycle, number: int, state: State) -> Situation:
    game, actions = facts.game, cycle.actions
    asks = (AskWinner(),) if _asks_for_winner(facts, cycle) else ()
    if game and game.at_night and (actions or cycle.day):
        actions += [action for action in game.tonight if not cycle.action(action.ability)]
    elif game and not any(action.ability not in _LASTING for action in actions) and (cycle.day or not actions):
        return Situation(_by_day(game.state._replace(alive=state.alive), actions), (*cycle.day, *asks))
    if not game and all(told.implied and told.action.ability in _LASTING for told in cycle.told) and not cycle.expelled:
        gone = [action for action in actions if state.seat_of(OWNER[action.ability]) not in state.alive]
        if gone or not actions:
            morning = state._replace(night=0, blocked=None, last_blocked=None, bomb=None, gun=None, voting=False)
            return Situation(_by_day(morning, actions), (*cycle.day, *asks))
    if (
        cycle.number is None
        and not game
        and not facts.timeline.parity
        and is_zodiac_night(number)
        and cycle.action(Ability.ZODIAC_SHOT)
    ):
        facts.assume("even-night")
    blocked = facts.last_blocked or state.blocked
    number += 2 * (bool(blocked) and number == 1 and cycle.number is None)
    dusk = state._replace(
        night=max(number - 1, 0), blocked=blocked, last_blocked=None, bomb=None, gun=None, voting=False
    )
    return Situation(dusk, (*_events(cycle, number, actions), *asks))


def _asks_for_winner(facts: Facts, cycle: Cycle) -> bool:
    if any(isinstance(event, Handshake) for event in cycle.day):
        return False
    only_state = not cycle.told and not cycle.day and not cycle.expelled
    knows = facts.seating.roster is not None or bool(facts.out) or facts.game is not None
    return (facts.wants_winner and (knows or not only_state)) or (only_state and facts.seating.roster is not None)


def _by_day(state: State, actions: list[Action]) -> State:
    for action in actions:
        if action.target is None:
            continue
        if action.ability is Ability.BLOCK:
            state = state._replace(blocked=action.target)
        elif action.ability is Ability.BOMB:
            state = state._replace(bomb=Bomb(action.target, action.code))
        else:
            state = state._replace(gun=Gun(action.target, action.live))
    return state


def _events(cycle: Cycle, number: int, actions: list[Action]) -> tuple[Event, ...]:
    ordered = tuple(sorted(actions, key=lambda action: _CALL_ORDER.index(action.ability)))
    return (Night(number, ordered, tuple(cycle.expelled)), *cycle.day)


def _number(cycle: Cycle, state: State, parity: str) -> int:
    """The night's number: as told, or the first after the last night that fits."""
    if cycle.number is not None:
        return cycle.number
    number = state.night + 1
    even = parity == "even" or (not parity and cycle.action(Ability.ZODIAC_SHOT) is not None)
    return number + ((even or parity == "odd") and is_zodiac_night(number) != even)


def _spent(facts: Facts, state: State) -> tuple[Charge, ...]:
    if not facts.spent and not state.spent:
        return ()
    return tuple(charge for charge in Charge for _ in range(max(state.spent.count(charge), facts.spent.get(charge, 0))))


def _survivors(facts: Facts, state: State) -> tuple[State, bool]:
    """The state with only those who are left, and whether their sides are known."""
    seating = facts.seating
    alive = frozenset(seating.roster) if seating.roster is not None else state.alive - set(facts.out)
    heads = facts.heads
    if heads is None or heads == len(alive):
        return state._replace(alive=alive), True
    needed = {*seating.taken, *seating.reserved()} & alive
    if not len(needed) <= heads <= len(alive) or heads < 2:
        raise Unclear("head-count")
    others = sorted(alive - needed)
    return state._replace(alive=frozenset((*needed, *others[: heads - len(needed)]))), False
