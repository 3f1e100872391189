"""Lines of styled text in logical order: making them safe, measuring them and wrapping them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from zodiac_ref.display.document import Span

Line = list[Span]

_DIRECTION_CONTROLS = (0x061C, 0x200D, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF)
_HARMLESS: dict[int, str] = {
    **dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)), "\ufffd"),
    **dict.fromkeys(_DIRECTION_CONTROLS, ""),
    **dict.fromkeys(map(ord, "\t\r\u2028\u2029"), " "),
    ord("\n"): "\n",
}


def harmless(text: str) -> str:
    """The text with nothing that a terminal would act on, and no undecoded bytes."""
    return text.translate(_HARMLESS).encode(errors="replace").decode()


@cache
def char_width(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def width_of(line: Iterable[Span]) -> int:
    return sum(len(text) if text.isascii() else sum(map(char_width, text)) for text, _ in line)


def merged(pieces: Iterable[Span]) -> Line:
    """Neighbours of one style as one span."""
    runs = groupby((piece for piece in pieces if piece.text), key=lambda piece: piece.style)
    return [Span("".join(piece.text for piece in run), style) for style, run in runs]


def split_lines(text: Iterable[Span]) -> list[Line]:
    lines: list[Line] = [[]]
    for span in text:
        first, *rest = harmless(span.text).split("\n")
        lines[-1].append(Span(first, span.style))
        lines += [[Span(part, span.style)] for part in rest]
    return lines


def wrap(line: Line, width: int) -> list[Line]:
    """Break at spaces, and inside a word only when it is wider than a whole line."""
    if width_of(line) <= width:
        return [line]
    lines: list[Line] = [[]]
    used = 0
    for gap, word in words(line, width):
        for part in _chopped(word, width):
            size = width_of(part)
            if lines[-1] and used + len(gap.text) + size <= width:
                lines[-1] += [gap, *part]
                used += len(gap.text) + size
            else:
                lines[-1:] = [lines[-1], part] if lines[-1] else [part]
                used = size
    return [merged(each) for each in lines]


def words(line: Line, width: int) -> Iterator[tuple[Span, Line]]:
    """Each word with the gap before it. Code that fits in `width` is one word."""
    gap = Span("")
    word: Line = []
    for text, style in line:
        whole = style == "code" and len(text) < width
        for piece in filter(None, [text] if whole else re.split("( +)", text)):
            if piece.strip(" "):
                word.append(Span(piece, style))
                continue
            if word:
                yield gap, word
            gap, word = Span(piece, style), []
    if word:
        yield gap, word


def _chopped(word: Line, width: int) -> list[Line]:
    if width_of(word) <= width:
        return [word]
    parts: list[Line] = [[]]
    used = 0
    for text, style in word:
        for char in text:
            if used and used + char_width(char) > width:
                parts.append([])
                used = 0
            parts[-1].append(Span(char, style))
            used += char_width(char)
    return parts
