"""The game file on disk: one writer, only ever appended to, and synced before the game goes on."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path

from zodiac_ref.game.play.history import History
from zodiac_ref.game.play.model import Game, Move
from zodiac_ref.game.saving.file_format import Contents, Header, Line, Unreadable, decode, encode, header_line
from zodiac_ref.game.saving.replay import game_after, replay
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.text import MAX_FILE_BYTES

_NO_ROOM = (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC))


class Journal:
    """Every method raises UserError, and leaves the file as it was when it does."""

    def __init__(self, path: Path, file: FileIO, size: int = 0, count: int = 0) -> None:
        self.path = path
        self._file = file
        self._size = size
        self._count = count

    @classmethod
    def create(cls, path: Path, header: Header) -> "Journal":
        """An empty file is taken over; any other is left alone."""
        is_new = not os.path.lexists(path)
        journal = cls(path, _open_locked(path, os.O_CREAT))
        if os.fstat(journal._file.fileno()).st_size:
            journal.close()
            raise UserError("journal.exists", path=str(path))
        try:
            journal._write(encode([header_line(header)]))
        except UserError:
            journal.close()
            if is_new:
                path.unlink(missing_ok=True)
            raise
        _sync_folder(path.parent)
        return journal

    @classmethod
    def resume(cls, path: Path) -> tuple["Journal", Contents, History[Move]]:
        file = _open_locked(path)
        try:
            contents, history = _read(path)
        except UserError:
            file.close()
            raise
        return cls(path, file, contents.size, contents.serial), contents, history

    def append(self, lines: Sequence[Line]) -> None:
        self._write(encode([{"n": serial, **line} for serial, line in enumerate(lines, self._count + 1)]))
        self._count += len(lines)

    def close(self) -> None:
        self._file.close()

    def drop_torn_end(self) -> None:
        with suppress(OSError):  # If it cannot be cut now, the next write cuts it or fails.
            self._file.truncate(self._size)

    def _write(self, data: bytes) -> None:
        file = self._file
        try:
            if self._size:
                file.seek(self._size - 1)
                data = data if file.read(1) == b"\n" else b"\n" + data
            if self._size + len(data) > MAX_FILE_BYTES:  # It could not be opened again.
                raise UserError("journal.at-limit", path=str(self.path))
            file.truncate(self._size)
            file.seek(self._size)
            written = 0
            while written < len(data):
                written += file.write(data[written:])
            os.fsync(file.fileno())
        except OSError as error:
            self.drop_torn_end()
            raise _failure(error, self.path) from None
        self._size += len(data)


def read_game(path: Path) -> Game:
    """Takes no lock, so it works while the game is being played. Raises UserError."""
    contents, history = _read(path)
    return game_after(contents.header, history.standing)


def _read(path: Path) -> tuple[Contents, History[Move]]:
    try:
        _require_plain_file(path)
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        raise UserError("userfiles.missing" if missing else "userfiles.unreadable", path=str(path)) from None
    if len(content) > MAX_FILE_BYTES:
        raise UserError("userfiles.too-large", path=str(path))
    try:
        contents = decode(content)
        return contents, replay(contents)
    except Unreadable as fault:
        why = "damaged-start" if (fault.why, fault.line) == ("damaged", 1) else fault.why
        raise UserError(f"journal.{why}", path=str(path), line=fault.line) from None


def _require_plain_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise UserError("userfiles.folder" if path.is_dir() else "journal.not-a-game", path=str(path))


def _open_locked(path: Path, flags: int = 0) -> FileIO:
    try:
        _require_plain_file(path)
        if flags:
            path.parent.mkdir(parents=True, exist_ok=True)
        # It holds every role, so it is for its owner's eyes alone.
        file = FileIO(os.open(path, os.O_RDWR | flags | getattr(os, "O_BINARY", 0), 0o600), "r+")
    except FileNotFoundError:
        raise UserError("journal.missing", path=str(path)) from None
    except OSError as error:
        raise _failure(error, path) from None
    try:
        _lock(file)
    except (BlockingIOError, PermissionError):
        file.close()
        raise UserError("journal.in-use", path=str(path)) from None
    except OSError:
        pass  # A file system without locks must not stop a game.
    return file


def _lock(file: FileIO) -> None:
    """The system lets go of it when the process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        # Windows keeps readers out of a locked range too, so lock a byte beyond any game.
        file.seek(2 * MAX_FILE_BYTES)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        file.seek(0)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _failure(error: OSError, path: Path) -> UserError:
    return UserError("journal.disk-full" if error.errno in _NO_ROOM else "journal.unwritable", path=str(path))
