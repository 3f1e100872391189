"""Keeps a few readings: a text is read once for each way its close calls can go."""

from collections.abc import Sequence
from typing import TypeVar

Option = TypeVar("Option")

CLOSE_CALL = 0.55  # readings whose costs differ by less are all kept


class Choices:
    """One path through the close calls. `advance` moves to the next path."""

    def __init__(self) -> None:
        self._taken: list[int] = []
        self._widths: list[int] = []

    def choose(self, options: Sequence[Option]) -> Option:
        if len(options) == 1:
            return options[0]
        depth = len(self._widths)
        self._widths.append(len(options))
        if depth == len(self._taken):
            self._taken.append(0)
        return options[self._taken[depth]]

    def cheapest(self, costed: Sequence[tuple[float, Option]]) -> Option:
        ranked = sorted(costed, key=lambda pair: pair[0])
        return self.choose([option for cost, option in ranked if cost - ranked[0][0] < CLOSE_CALL])

    def advance(self) -> bool:
        widths, self._widths = self._widths, []
        while self._taken and self._taken[-1] + 1 == widths[len(self._taken) - 1]:
            self._taken.pop()
        if self._taken:
            self._taken[-1] += 1
        return bool(self._taken)
