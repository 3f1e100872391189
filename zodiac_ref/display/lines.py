"""Lines of styled text in logical order: making them safe, measuring them and wrapping them."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from zodiac_ref.display.document import Span, plain

if TYPE_CHECKING:
    from rich.console import Console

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


def width_of(line: Line) -> int:
    text = plain(line)
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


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
    """Breaks at spaces, though not in code that fits, and inside a word only when it is wider than a whole line."""
    if width_of(line) <= width:
        return [line]
    from rich.text import Text

    chars = [Span(char, style) for text, style in line for char in text]
    glued = "".join(text.replace(" ", "_") if style == "code" and len(text) < width else text for text, style in line)
    glued = glued.replace("\u00a0", "_")  # rich would break at a no-break space
    lines, start = [], 0
    for part in Text(glued).wrap(_console(), width):
        start = glued.index(kept := part.plain.rstrip(), start)
        lines.append(merged(chars[start : start + len(kept)]))
        start += len(kept)
    return lines


@cache
def _console() -> "Console":
    from rich.console import Console

    return Console()
