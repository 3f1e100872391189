"""Writes a file whole or not at all, and never over a game."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from zodiac_ref.userfiles.errors import UserError

_GAME_HEADER = re.compile(rb'"format"\s*:\s*"zodiac-game"')
_HEADER_BYTES = 64 * 1024


def write_whole(path: Path, text: str, *, replace: bool = True) -> None:
    """As UTF-8. Without `replace`, any file already there is kept. Raises UserError, and then nothing has changed."""
    try:
        if path.is_dir():
            raise UserError("userfiles.folder", path=str(path))
        if path.is_file():
            _check_replaceable(path, replace)
        elif path.exists():  # a device or a pipe, such as /dev/stdout
            path.write_bytes(text.encode())
            return
        _swap_in(Path(os.path.realpath(path)), text.encode())
    except FileNotFoundError:
        raise UserError("userfiles.no-folder", path=str(path)) from None
    except (OSError, ValueError):
        raise UserError("userfiles.not-written", path=str(path)) from None


def _check_replaceable(path: Path, replace: bool) -> None:
    with path.open("r+b" if replace else "rb") as file:  # "r+" fails on a read-only file, which a rename would not
        start = file.read(_HEADER_BYTES).replace(b"\0", b"")  # an editor may have saved it as UTF-16
    if _GAME_HEADER.search(start):
        raise UserError("userfiles.is-game", path=str(path))
    if not replace:
        raise UserError("userfiles.exists", path=str(path))


def _swap_in(path: Path, content: bytes) -> None:
    draft = path.with_name(f".zodiac-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # there may be no old file, and a USB stick has no modes
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
