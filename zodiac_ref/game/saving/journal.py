"""A game being played: its moves, kept in step with its file."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import Table
from zodiac_ref.game.play.history import History
from zodiac_ref.game.play.model import Game, Move, Refused
from zodiac_ref.game.saving.file_format import AMEND, UNDO, Header, move_line
from zodiac_ref.game.saving.game_file import Journal
from zodiac_ref.game.saving.replay import game_after
from zodiac_ref.rulebook.messages import Lang


class Session:
    """Each change goes to disk first: if that raises UserError, nothing has changed."""

    def __init__(self, journal: Journal, header: Header, history: History[Move], torn: bool = False) -> None:
        self.journal = journal
        self.header = header
        self._history = history
        self.torn = torn  # a half-written end was dropped on opening

    @classmethod
    def start(cls, path: Path, players: Sequence[tuple[str, Role | None]], table: Table, lang: Lang) -> "Session":
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        names, roles = zip(*players, strict=True)
        header = Header(names, roles, table, lang, started)
        return cls(Journal.create(path, header), header, History())

    @classmethod
    def resume(cls, path: Path) -> "Session":
        journal, contents, history = Journal.resume(path)
        if contents.torn:
            journal.drop_torn_end()
        return cls(journal, contents.header, history, contents.torn)

    @property
    def moves(self) -> list[Move]:
        return self._history.standing

    @property
    def game(self) -> Game:
        return game_after(self.header, self.moves)

    def add(self, moves: Sequence[Move]) -> None:
        self.journal.append([move_line(move) for move in moves])
        self.moves.extend(moves)

    def undo(self, count: int = 1) -> list[Move | None]:
        """What was taken back, the latest first: a move, or None for an amendment."""
        history = self._history.copy()
        undone: list[Move | None] = []
        while len(undone) < count:
            if not history.can_undo:
                raise Refused("moderate.nothing-to-undo", count=len(undone))
            undone.append(history.undo())
        self.journal.append([{"event": UNDO}] * count)
        self._history = history
        return undone

    def amend(self, keep: int, moves: Sequence[Move]) -> None:
        """Replace everything after the first `keep` moves."""
        self.journal.append([{"event": AMEND, "keep": keep, "answers": len(moves)}, *map(move_line, moves)])
        self._history.amend(keep, moves)

    def close(self) -> None:
        self.journal.close()
