"""A saved file as text, whichever editor saved it."""

import re
from pathlib import Path

from zodiac_ref.userfiles.errors import UserError

MAX_FILE_BYTES = 1024 * 1024

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1256")
_DOCUMENT_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
# What nobody types: a lost character, or a Persian letter, sign or emoji garbled into two.
_DAMAGE = re.compile("[\0\ufffd]|[طظ][§¨©¬®¯±²³´µ„…†‡ˆ]|â[€†œ]|ًں|ï»")
_END_OF_FILE = "\x1a"
# Windows-1256 has no Persian yeh, so saving turns it into the Arabic one.
_PERSIAN_FORMS = str.maketrans("يك", "یک")


def read_text(path: Path) -> str:
    """The file's text, with every line ended by a plain newline. Raises UserError."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise UserError("userfiles.missing", path=str(path)) from None
    except OSError:
        key = "userfiles.folder" if _is_folder(path) else "userfiles.unreadable"
        raise UserError(key, path=str(path)) from None
    if len(content) > MAX_FILE_BYTES:
        raise UserError("userfiles.too-large", path=str(path))
    return decode(content, str(path))


def decode(content: bytes, path: str) -> str:
    """`path` is for the messages."""
    # charset-normalizer loads sooner, but takes a UTF-8 list of lines like "Sara ✅" for Windows-1256.
    from chardet import detect

    encoding = detect(content, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
    if encoding is None or content.startswith(_DOCUMENT_STARTS):
        raise UserError("userfiles.not-text", path=path)
    text = plain_newlines(content.decode(encoding, "replace").rstrip(_END_OF_FILE))
    if damage := _DAMAGE.search(text):
        line = text.count("\n", 0, damage.start()) + 1
        raise UserError("userfiles.damaged", path=path, line=line)
    return text.translate(_PERSIAN_FORMS) if encoding == "Windows-1256" else text


def plain_newlines(text: str) -> str:
    return re.sub("\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
