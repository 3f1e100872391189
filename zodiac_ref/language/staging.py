"""Turns a completed reading into the engine's Situation."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from zodiac_ref.engine import situation as events
from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.legality import first_zodiac_night
from zodiac_ref.engine.situation import Event, Night, Situation
from zodiac_ref.engine.state import Action, Bomb, Charge, Gun, State
from zodiac_ref.engine.table import Table
from zodiac_ref.language.context import GameContext, PastNight
from zodiac_ref.language.facts import Fact, Facts, Names, Reading, Unclear, role_of
from zodiac_ref.language.kinds import DAY, HELD, NIGHT, SPENT
from zodiac_ref.language.seats import deal

Seats = dict[str, int]  # by player

_EVENTS: dict[str, Callable[..., Event]] = {"fires": events.Fire, "passes-gun": events.PassGun}
_EVENTS |= {"handshake": events.Handshake, "voting-starts": events.VotingStarts}
_EVENTS |= {"asks-threshold": events.AskThreshold, "asks-winner": events.AskWinner}
_LASTING = (Ability.BLOCK, Ability.BOMB, Ability.GUN)


class Staged(NamedTuple):
    situation: Situation
    seats: Seats
    in_game: bool = False


def stage(reading: Reading, table: Table, game: GameContext | None) -> Staged:
    """Raises Unclear."""
    facts = reading.facts
    if game:
        if any(fact.kind in ("left", "town-players", "mafia-players", "heads") for fact in facts):
            return stage(Reading(facts), table, None)  # it is about another table than this one
        seats = seats_in(game, [player for fact in facts for player in fact.players if role_of(player)], reading.names)
        gone = {seats[fact.args[0]] for fact in facts if fact.kind == "already-out"}
        state, sides_known = game.state._replace(alive=game.state.alive - gone), True
    else:
        state, seats, sides_known = deal(facts)
    actions = tuple(_action(fact, seats) for fact in facts if fact.ability)
    expelled = tuple(seats[fact.args[0]] for fact in facts if fact.kind == "expelled-at-night")
    number = next((int(fact.args[0]) for fact in facts if fact.kind == "night"), None)
    if game and (past := _replayed(game, facts, number, seats)):
        night = Night(past.state.night, _replacing(past.actions, actions), (*past.expelled, *expelled))
        return Staged(Situation(_evening_before(past.state), (night,)), seats, True)

    state = _with_scene(state, facts, seats)
    held = tuple(_action(fact, seats) for fact in facts if fact.kind in HELD)
    night_so_far = _replacing(_replacing(game.tonight if game and game.at_night else (), held), actions)
    day = tuple(_day(facts, seats, _by_day(state, night_so_far), game)) if facts[-1].kind in DAY else ()
    if game and game.at_night:
        needs_the_night = actions or expelled or any(isinstance(event, events.Fire | events.Noon) for event in day)
        whole = (Night(state.night, night_so_far, expelled), *day) if needs_the_night else day
        return Staged(Situation(_evening_before(state), whole), seats, True)
    if not (actions or expelled) or (game and day and all(action.ability in _LASTING for action in actions)):
        return Staged(Situation(_by_day(state, night_so_far), day, sides_known), seats, bool(game))
    if number is None:
        number = state.night + 1 if game else _likely_night(actions, state, table)
    dusk = state._replace(night=max(number - 1, 0), bomb=None, gun=None, voting=False)
    return Staged(Situation(dusk, (Night(number, night_so_far, expelled), *day), sides_known), seats, bool(game))


def seats_in(game: GameContext, players: list[str], names: Names) -> Seats:
    seats = {player: game.seat_of(player, names) or 0 for player in players}
    if absent := next((player for player in players if not seats[player]), None):
        raise Unclear("not-in-game" if absent in names else "not-dealt", names.get(absent, ""))
    return seats


def _action(fact: Fact, seats: Seats) -> Action:
    """The action that a fact tells of, or that has led to it."""
    fact = Fact(HELD[fact.kind], ("", *fact.args)) if fact.kind in HELD else fact
    (who, whom), code = fact.args[:2], next(map(int, fact.args[2:]), None)
    assert fact.ability
    return Action(fact.ability, seats.get(whom), code, "blank" not in fact.kind, seats.get(who))


def _replacing(taken: tuple[Action, ...], changed: tuple[Action, ...]) -> tuple[Action, ...]:
    """Passes are left out, which a ruling would only list."""
    return (*(old for old in taken if old.target and all(old.ability is not new.ability for new in changed)), *changed)


def _evening_before(state: State) -> State:
    return state._replace(night=state.night - 1, blocked=state.last_blocked)


def _replayed(game: GameContext, facts: Facts, number: int | None, seats: Seats) -> PastNight | None:
    """The night that a what-if goes back to: the one named, or the latest that its players all lived to see."""
    if not any(fact.kind in NIGHT for fact in facts):
        return None
    if number is not None and number != game.state.night + (not game.at_night):
        if not 1 <= number <= len(game.nights):
            raise Unclear("no-such-night")
        return game.nights[number - 1]
    if number is not None or not any(fact.kind in ("past", "last-night") for fact in facts):
        return None
    lived = [night for night in game.nights if night.state.alive.issuperset(seats.values())]
    return (game.nights if Fact("last-night") in facts else lived or game.nights)[-1] if game.nights else None


def _likely_night(actions: tuple[Action, ...], state: State, table: Table) -> int:
    """The first that has a night before it, if one is told of, and that is Zodiac's, if he shoots."""
    first = first_zodiac_night(table) if any(action.ability is Ability.ZODIAC_SHOT for action in actions) else 1
    return first + 2 * (first == 1 and state.blocked is not None)


def _with_scene(state: State, facts: Facts, seats: Seats) -> State:
    for kind, args, _ in facts:
        if kind in SPENT:
            charge = Charge(kind[len("spent-") : -2])
            state = state._replace(spent=state.spent + (charge,) * (int(kind[-1]) - state.spent.count(charge)))
        elif kind == "picked-before":
            acquainted = (*state.acquainted, seats[args[0]])
            spent = state.spent + (Charge.PICK,) * (len(acquainted) - state.spent.count(Charge.PICK))
            state = state._replace(acquainted=acquainted, spent=spent)
        elif kind == "blocked-last-night":
            state = state._replace(blocked=seats[args[0]])
    return state


def _by_day(state: State, actions: tuple[Action, ...]) -> State:
    for ability, target, code, live, _ in actions:
        if ability is Ability.BLOCK:
            state = state._replace(blocked=target)
        elif ability is Ability.BOMB:
            state = state._replace(bomb=Bomb(target, code) if target else None)
        elif ability is Ability.GUN:
            state = state._replace(gun=Gun(target, live) if target else None)
    return state


def _day(facts: Facts, seats: Seats, state: State, game: GameContext | None) -> Iterator[Event]:
    told = [(fact.kind, [seats.get(arg) or int(arg) for arg in fact.args]) for fact in facts if fact.kind in DAY]
    defendants = tuple(args[0] for kind, args in told if kind == "defendants") or (game.defendants if game else ())
    standing = set(defendants) - {args[0] for kind, args in told if kind == "expelled"}
    for place, (kind, args) in enumerate(told):
        alike = [args for each, args in told if each == kind]
        is_first = all(each != kind for each, _ in told[:place])
        if kind in _EVENTS:
            yield _EVENTS[kind](*args)
        elif kind == "ballot":
            yield events.Ballot(args[0], args[1], defendants)
        elif kind in ("voted-out", "lot-drawn", "expelled"):
            yield events.Exit(args[0], Kind(kind))
        elif kind == "tie" and is_first:
            if len(alike) < 2:
                raise Unclear("missing-votes")
            yield events.Tie(tuple(seat for (seat,) in alike))
        elif kind.endswith("-votes") and is_first:
            tally = {each[0]: each[1] for each in alike}
            if len(tally) < len(alike) or (kind == "exit-votes" and not tally.keys() >= standing):
                raise Unclear("contradiction" if len(tally) < len(alike) else "missing-votes")
            yield events.Vote(kind == "exit-votes", tuple(sorted(tally.items())))
        elif kind.startswith("guesses"):
            yield _guess(kind, args, state)
        elif kind in ("steps-in", "declines"):
            if state.role(args[0]) is not Role.BODYGUARD:
                raise Unclear("who-guesses")
            if not any(each.startswith("guesses") for each, _ in told):
                yield events.Noon(kind == "steps-in")


def _guess(kind: str, args: list[int], state: State) -> events.Noon:
    guesser, bomb = args[0], state.bomb
    by_the_guard = state.role(guesser) is Role.BODYGUARD and not (bomb and bomb.target == guesser)
    if bomb and not by_the_guard and guesser != bomb.target:
        raise Unclear("who-guesses")
    if kind == "guesses-number" and not (bomb and bomb.code is not None):
        raise Unclear("no-code")
    right = args[1] == bomb.code if bomb and kind == "guesses-number" else kind == "guesses-right"
    return events.Noon(by_the_guard, right)
