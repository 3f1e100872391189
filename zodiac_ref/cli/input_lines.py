"""The texts that `-` stands for: one a line on standard input, each read as it arrives."""

import sys
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from zodiac_ref.language.normalise import MAX_TEXT_CHARS
from zodiac_ref.rulebook.messages import Lang, message

_MAX_LINE_BYTES = 4 * MAX_TEXT_CHARS + len("\ufeff\r\n".encode())
_SKIPPING_BYTES = 64 * 1024


class Line(NamedTuple):
    text: str  # empty if the line is refused
    fault: str | None = None  # the key of the message that says why

    def refusal(self, lang: Lang) -> str:
        return message(self.fault, lang, limit=MAX_TEXT_CHARS) if self.fault else ""


def read_lines(source: BinaryIO | None = None, blank: bool = False) -> Iterator[Line]:
    """Every line; blank ones only if asked. Only a newline ends one, so replies and lines stay in step."""
    source = source or sys.stdin.buffer
    while raw := source.readline(_MAX_LINE_BYTES):
        if len(raw) == _MAX_LINE_BYTES and not raw.endswith(b"\n"):
            yield Line("", "ask.line-too-long")  # before the rest is skipped, since it may never end
            while raw and not raw.endswith(b"\n"):
                raw = source.readline(_SKIPPING_BYTES)
        elif (line := _decoded(raw)).text or line.fault or blank:
            yield line


def _decoded(raw: bytes) -> Line:
    try:
        text = raw.decode().lstrip("\ufeff").strip()
    except UnicodeDecodeError:
        return Line("", "ask.line-not-utf8")
    return Line("", "ask.line-too-long") if len(text) > MAX_TEXT_CHARS else Line(text)
