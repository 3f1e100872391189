"""A game being played: its moves, kept in step with its storage."""

from collections.abc import Sequence
from datetime import datetime

from zodiac_ref.game.play.history import History
from zodiac_ref.game.play.lineup import Lineup
from zodiac_ref.game.play.model import Game, Move, Refused
from zodiac_ref.game.saving.file_format import (
    AMEND,
    UNDO,
    Contents,
    Header,
    Line,
    Unreadable,
    as_version_2,
    decode,
    encode,
    header_line,
    move_line,
    needs_version_2,
)
from zodiac_ref.game.saving.replay import game_after, replay
from zodiac_ref.game.saving.storage import Storage
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.text import MAX_FILE_BYTES


class Journal:
    """Each change is stored first: if that raises UserError, nothing has changed."""

    def __init__(self, storage: Storage, content: bytes) -> None:
        contents, self._history = open_journal(content, storage.name)
        self.storage = storage
        self.header = contents.header
        self.torn = contents.torn  # a half-written end was dropped on opening
        self._content = bytearray(content[: contents.size])
        self._version = contents.version
        self._serial = contents.serial

    @classmethod
    def start(cls, storage: Storage, lineup: Lineup, lang: Lang) -> "Journal":
        """An empty storage is taken over; any other is left alone."""
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        names, roles = zip(*lineup.players, strict=True)
        last_roles = tuple(map(lineup.last_role, names))
        content = encode([header_line(Header(names, roles, last_roles, lineup.variant, lang, started))])
        try:
            journal = cls(storage, content)
            storage.create(content)
        except UserError:
            storage.close()
            raise
        return journal

    @classmethod
    def resume(cls, storage: Storage) -> "Journal":
        try:
            journal = cls(storage, storage.load())
            if journal.torn:
                storage.rewrite(bytes(journal._content))
        except UserError:
            storage.close()
            raise
        return journal

    @property
    def moves(self) -> list[Move]:
        return self._history.standing

    @property
    def game(self) -> Game:
        return game_after(self.header, self.moves)

    def add(self, moves: Sequence[Move]) -> None:
        self._append([], moves)
        self.moves.extend(moves)

    def undo(self, count: int = 1) -> list[Move | None]:
        """What was taken back, the latest first: a move, or None for an amendment."""
        history = self._history.copy()
        undone: list[Move | None] = []
        while len(undone) < count:
            if not history.can_undo:
                raise Refused("moderate.nothing-to-undo", count=len(undone))
            undone.append(history.undo())
        self._append([{"event": UNDO}] * count)
        self._history = history
        return undone

    def amend(self, keep: int, moves: Sequence[Move]) -> None:
        """Replace everything after the first `keep` moves."""
        self._append([{"event": AMEND, "keep": keep, "answers": len(moves)}], moves)
        self._history.amend(keep, moves)

    def close(self) -> None:
        self.storage.close()

    def _append(self, marks: Sequence[Line], moves: Sequence[Move] = ()) -> None:
        lines = [*marks, *map(move_line, moves)]
        numbered = [{"n": serial, **line} for serial, line in enumerate(lines, self._serial + 1)]
        data = (b"" if self._content.endswith(b"\n") else b"\n") + encode(numbered)
        if len(self._content) + len(data) > MAX_FILE_BYTES:  # It could not be opened again.
            raise UserError("journal.at-limit", path=self.storage.name)
        if self._version == 1 and needs_version_2(moves):
            raised = as_version_2(bytes(self._content))
            self.storage.rewrite(raised + data)
            self._content, self._version = bytearray(raised), 2
        else:
            self.storage.append(data)
        self._content += data
        self._serial += len(lines)


def open_journal(content: bytes, name: str) -> tuple[Contents, History[Move]]:
    """Raises UserError."""
    if len(content) > MAX_FILE_BYTES:
        raise UserError("userfiles.too-large", path=name)
    try:
        contents = decode(content)
        return contents, replay(contents)
    except Unreadable as fault:
        why = "damaged-start" if (fault.why, fault.line) == ("damaged", 1) else fault.why
        raise UserError(f"journal.{why}", path=name, line=fault.line) from None
