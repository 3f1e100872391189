"""What a running game tells the reader of a question, and how the game is asked about itself."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.state import Action, State
from zodiac_ref.language.facts import Names, role_of
from zodiac_ref.rulebook.messages import Lang


class PastNight(NamedTuple):
    state: State  # as `nightfall` left it
    actions: tuple[Action, ...]
    expelled: tuple[int, ...] = ()


class GameQuestion(NamedTuple):
    topic: str  # a kind of facts.GAME_QUESTIONS, without its "asks-"
    seat: int | None = None  # whom it is about; None for the whole Mafia
    by_name: bool = False  # he was given by name or seat, not by role
    role: Role | None = None  # the role he was given by; for `is`, the one asked about (MAFIA: the side)
    ability: str = ""  # an Ability's value, or "shot" for any of the three
    night: int | None = None  # None if the question names none


class GameAnswer(NamedTuple):
    text: str
    fact: Mapping[str, object] = MappingProxyType({})  # whichever apply of seats, number, yes and role
    private: bool = True
    citations: tuple[str, ...] = ()


class GameContext(NamedTuple):
    state: State
    names: tuple[str, ...]  # in seat order
    at_night: bool = False  # `state` is then as `nightfall` left it
    tonight: tuple[Action, ...] = ()  # the actions taken so far; a what-if replaces those it mentions
    nights: tuple[PastNight, ...] = ()  # those that are over, from the first
    defendants: tuple[int, ...] = ()  # while they are in defence
    answer: Callable[[GameQuestion, Lang], GameAnswer] | None = None

    def seat_of(self, player: str, names: Names) -> int | None:
        """The seat that was named, or else the first with the role that no name has taken, in the game if one is."""
        if name := names.get(player):
            return int(name[1:]) if name.startswith("#") and 0 < int(name[1:]) <= len(self.names) else None
        state, role = self.state, role_of(player)
        seats = [seat for seat in range(1, len(state.roles) + 1) if state.role(seat) is role]
        if role is Role.MAFIA:
            seats += [seat for seat in sorted(state.alive) if state.side(seat) == "mafia" and seat not in seats]
        if len(seats) > 1:
            unnamed = (seat for seat in seats if f"#{seat}" not in names.values())
            seats = sorted(unnamed, key=lambda seat: seat not in state.alive)
        rank = int(player[-1]) if player[-1].isdigit() else 1
        return seats[rank - 1] if rank <= len(seats) else None
