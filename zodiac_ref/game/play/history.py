"""The answers that stand, and what `undo` brings back. The file's records and the game's moves both use it."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

Entry = TypeVar("Entry")


class Amended(NamedTuple, Generic[Entry]):
    keep: int
    replaced: Sequence[Entry]
    length: int  # of the history just after it


class History(Generic[Entry]):
    def __init__(self, standing: Sequence[Entry] = (), amendments: Sequence[Amended[Entry]] = ()) -> None:
        self.standing = list(standing)
        self.amendments = list(amendments)

    def copy(self) -> "History[Entry]":
        return History(self.standing, self.amendments)

    @property
    def can_undo(self) -> bool:
        return bool(self.standing or self.amendments)

    def amend(self, keep: int, entries: Sequence[Entry]) -> None:
        self.amendments.append(Amended(keep, self.standing[keep:], keep + len(entries)))
        self.standing[keep:] = entries

    def undo(self) -> Entry | None:
        """The answer taken back, or None if the latest change was an amendment. Raises IndexError."""
        if self.amendments and self.amendments[-1].length == len(self.standing):
            keep, replaced, _ = self.amendments.pop()
            self.standing[keep:] = replaced
            return None
        return self.standing.pop()
