"""A journal on disk: one writer, and synced before the game goes on."""

import errno
import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from zodiac_ref.game.play.model import Game
from zodiac_ref.game.saving.journal import open_journal
from zodiac_ref.game.saving.replay import game_after
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.text import MAX_FILE_BYTES
from zodiac_ref.userfiles.writing import write_whole

_NO_ROOM = (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC))
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


class GameFile:
    """A `Storage` that expects a sync tool to delete the file, or replace it, at any moment.

    A file that is gone, or holds an earlier part of this game, is made whole again. Any other is left alone.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file: FileIO | None = None
        self._content = bytearray()
        self._earlier: list[bytes] = []  # what was on disk, or may have been, that is not the start of `_content`
        self._stamp: tuple[int, int] | None = None  # the file's size and time after the last write

    @property
    def name(self) -> str:
        return str(self.path)

    def create(self, content: bytes) -> None:
        is_new = not os.path.lexists(self.path)
        if self._read(os.O_CREAT):
            raise UserError("journal.exists", path=self.name)
        try:
            self.rewrite(content)
        except UserError:
            self.close()
            if is_new:
                self.path.unlink(missing_ok=True)
            raise

    def load(self) -> bytes:
        self._content = bytearray(self._read())
        return bytes(self._content)

    def append(self, data: bytes) -> None:
        """The file is read again only if it has been touched, so that a long game stays as quick as a short one."""
        if self._stamp is None or self._stamp != self._stamp_at_path():
            self.rewrite(bytes(self._content) + data)
        else:
            self._write(self._content, len(self._content), data)
            self._content += data

    def rewrite(self, content: bytes) -> None:
        found = self._read(os.O_CREAT)
        if not any(ours.startswith(found) for ours in (bytes(self._content), *self._earlier)):
            self.close()  # Windows would not let it be moved away.
            raise UserError("journal.replaced", path=self.name)
        same = len(os.path.commonprefix([found, content]))  # noqa: RUF071 (bytes)
        self._write(found, same, content[same:])
        if not found:
            _sync_folder(self.path.parent)
        if not content.startswith(self._content):
            self._earlier.append(bytes(self._content))
        self._content = bytearray(content)

    def save_story(self, text: str, name: str) -> str:
        """Beside the game's file, unless a name is given. No file is ever overwritten."""
        path = Path(os.path.expanduser(name.strip("\"'"))) if name else self.path.with_suffix(".txt")  # noqa: PTH111
        write_whole(path, text, replace=False)
        return str(path)

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _stamp_at_path(self) -> tuple[int, int] | None:
        """None unless the file that is held open is still the one at the path."""
        with suppress(OSError):
            if self._file and os.path.samestat(held := os.fstat(self._file.fileno()), self.path.stat()):
                return held.st_size, held.st_mtime_ns
        return None

    def _read(self, flags: int = 0) -> bytes:
        """What is at the path now. That file is then held open and locked."""
        if self._file is None or self._stamp_at_path() is None:
            self.close()
            self._file = _open_locked(self.path, flags)
        try:
            self._file.seek(0)
            return self._file.read(min(os.fstat(self._file.fileno()).st_size, MAX_FILE_BYTES + 1))
        except OSError:
            raise UserError("userfiles.unreadable", path=self.name) from None

    def _write(self, found: bytes | bytearray, start: int, data: bytes) -> None:
        assert self._file
        file, self._stamp = self._file, None
        failure = UserError("journal.moved", path=self.name)
        try:
            file.seek(start)
            written = 0
            while written < len(data):
                written += file.write(data[written:])
            file.truncate(start + written)
            os.fsync(file.fileno())
            self._stamp = self._stamp_at_path()
        except OSError as error:
            failure = _failure(error, self.path)
            with suppress(OSError):  # If it cannot be cut now, the next write covers it or fails.
                file.truncate(min(len(found), start + len(data)))
        if self._stamp is None:
            self._earlier.append(bytes(found[:start]) + data)
            raise failure


def read_game(path: Path) -> Game:
    """Takes no lock, so it works while the game is being played. Raises UserError."""
    contents, history = open_journal(read_content(path), str(path))
    return game_after(contents.header, history.standing)


def read_content(path: Path) -> bytes:
    """Raises UserError."""
    try:
        _require_plain_file(path)
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        raise UserError("userfiles.missing" if missing else "userfiles.unreadable", path=str(path)) from None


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
    except OSError as error:
        if error.errno not in _NO_LOCKS:  # A file system without locks must not stop a game.
            file.close()
            raise UserError("journal.in-use", path=str(path)) from None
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
