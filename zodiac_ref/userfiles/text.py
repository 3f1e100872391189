"""A saved file as text, whichever editor saved it."""

import re
from pathlib import Path

from zodiac_ref.userfiles.errors import UserError

MAX_FILE_BYTES = 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1256"]
_ANY_MESS = 10  # the default limit refuses Persian that has half-spaces
# Two Persian letters, a dash or an arrow, an emoji, or a byte-order mark.
_SIGNS_OF_UTF_8 = re.compile(rb"(?:[\xd8-\xdb][\x80-\xbf]){2}|\xe2[\x80-\xbf]{2}|\xf0\x9f|^\xef\xbb\xbf")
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
    text = plain_newlines(content.decode(encoding, "replace").removeprefix("\ufeff").rstrip(_END_OF_FILE))
    if content.startswith(_DOCUMENT_STARTS) or text.count("\0") > 1:
        raise UserError("userfiles.not-text", path=path)
    if damage := re.search(f"[\0{_UNDECODED}]", text):
        line = text.count("\n", 0, damage.start()) + 1
        raise UserError("userfiles.damaged", path=path, line=line)
    return text.translate(_PERSIAN_FORMS) if encoding == "cp1256" else text


def plain_newlines(text: str) -> str:
    return re.sub("\r{0,2}\n|[\r\x85\u2028\u2029]", "\n", text)


def _encoding(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # Any bytes are valid Windows-1256. At every threshold and sample size that reads real files in it, the library
    # also takes damaged UTF-8 for it, and sound UTF-8 that is mostly punctuation.
    candidates = ["utf_8"] if _SIGNS_OF_UTF_8.search(content) else _ENCODINGS
    readings = from_bytes(content, cp_isolation=candidates, threshold=_ANY_MESS, preemptive_behaviour=False)
    best = max(readings, key=lambda each: each.encoding == "utf_8" and "\0" not in str(each), default=None)
    return best.encoding if best else "utf_8"


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
