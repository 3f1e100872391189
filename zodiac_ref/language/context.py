"""What a running game tells the reader of a question."""

from typing import NamedTuple

from zodiac_ref.engine.state import Action, State


class GameContext(NamedTuple):
    state: State
    names: tuple[str, ...]  # in seat order
    at_night: bool = False  # `state` is then as `nightfall` left it
    tonight: tuple[Action, ...] = ()  # the actions taken so far; a what-if replaces those it mentions
