"""A saved file as text, whichever editor saved it."""

import codecs
import re
from pathlib import Path

from zodiac_ref.userfiles.errors import UserError

MAX_FILE_BYTES = 1024 * 1024

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENT_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_UNDECODED = "\ufffd"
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
    encoding = _encoding(content)
    text = plain_newlines(content.decode(encoding, "replace").rstrip(_END_OF_FILE))
    if content.startswith(_DOCUMENT_STARTS) or text.count("\0") > 1:
        raise UserError("userfiles.not-text", path=path)
    if damage := re.search(f"[\0{_UNDECODED}]", text):
        line = text.count("\n", 0, damage.start()) + 1
        raise UserError("userfiles.damaged", path=path, line=line)
    return text.translate(_PERSIAN_FORMS) if encoding == "cp1256" else text


def plain_newlines(text: str) -> str:
    return re.sub("\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text)


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if content.count(0) > content.count(b"\n") // 2:  # unmarked UTF-16: each line break has a zero byte
        return "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    # UTF-8 with a few broken bytes is reported as damaged: as Windows-1256 it would be read as nonsense.
    as_utf8 = content.decode("utf-8", "replace")
    broken = as_utf8.count(_UNDECODED)
    sound = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - broken
    return "utf-8" if sound >= broken else "cp1256"


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
