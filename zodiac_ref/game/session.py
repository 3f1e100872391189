"""A game being played: its moves, kept in step with its file."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import Table
from zodiac_ref.game.journal import Journal
from zodiac_ref.game.model import Game, Move, Refused
from zodiac_ref.game.records import AMEND, UNDO, Header, move_line
from zodiac_ref.game.replay import opening
from zodiac_ref.rulebook.messages import Lang


class Session:
    """Each change goes to disk first: if that raises UserError, nothing has changed."""

    def __init__(self, journal: Journal, header: Header, moves: list[Move], torn: bool = False) -> None:
        self.journal = journal
        self.header = header
        self.moves = moves
        self.torn = torn  # a half-written end was dropped on opening

    @classmethod
    def start(cls, path: Path, players: Sequence[tuple[str, Role | None]], table: Table, lang: Lang) -> "Session":
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        names, roles = zip(*players, strict=True)
        header = Header(names, roles, table, lang, started)
        return cls(Journal.create(path, header), header, [])

    @classmethod
    def resume(cls, path: Path) -> "Session":
        journal, contents, moves = Journal.resume(path)
        if contents.torn:
            journal.drop_torn_end()
        return cls(journal, contents.header, moves, contents.torn)

    @property
    def game(self) -> Game:
        return self.moves[-1].after if self.moves else opening(self.header)

    def add(self, moves: Sequence[Move]) -> None:
        self.journal.append([move_line(move) for move in moves])
        self.moves += moves

    def undo(self, count: int = 1) -> list[Move]:
        if not 0 < count <= len(self.moves):
            raise Refused("moderate.nothing-to-undo", count=len(self.moves))
        self.journal.append([{"event": UNDO}] * count)
        undone = self.moves[-count:]
        del self.moves[-count:]
        return undone

    def amend(self, keep: int, moves: Sequence[Move]) -> None:
        """Replace everything after the first `keep` moves."""
        self.journal.append([{"event": AMEND, "keep": keep, "answers": len(moves)}, *map(move_line, moves)])
        self.moves[keep:] = moves

    def close(self) -> None:
        self.journal.close()
