"""Joins Persian letters and puts a line in left-to-right cell order, for terminals that do neither."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

from zodiac_ref.display.direction import RTL_LETTER, ltr_stretches, rtl_stretches
from zodiac_ref.display.document import Span, plain
from zodiac_ref.display.lines import Line, char_width, merged

_MIRRORED = str.maketrans("()[]{}<>«»‹›←→", ")(][}{><»«›‹→←")
# The joined forms of lam and of an alef after it, and the one glyph that they make.
_LAM_ALEF = {
    lam + alef: chr(ligature + joined)
    for joined, lam in enumerate("\ufedf\ufee0")
    for alef, ligature in {"\ufe82": 0xFEF5, "\ufe84": 0xFEF7, "\ufe88": 0xFEF9, "\ufe8e": 0xFEFB}.items()
}


def to_visual(line: Line, rtl: bool) -> Line:
    """One line, already wrapped, of a paragraph that runs right to left or not."""
    if not rtl and not RTL_LETTER.search(plain(line)):
        return line
    cells = _cells(line)
    return merged(_rtl_line(cells) if rtl else _ltr_line(cells))


def overridden(line: Line) -> Line:
    """Tells the terminal not to reorder: a part at a time, since a frame ends an override in mlterm."""
    parts: Line = []
    for _, run in groupby(line, key=lambda span: "─" <= span.text[:1] <= "╿"):
        part = list(run)
        parts += [Span("\u202d"), *part, Span("\u202c")] if RTL_LETTER.search(plain(part)) else part
    return parts


def _cells(line: Line) -> list[Span]:
    """A span for each glyph with its vowel marks. Letters join across a change of style."""
    styles = [style for text, style in line for _ in text]
    cells: list[Span] = []
    for char, style in zip(_reshape()(plain(line)), styles, strict=True):
        if char == "\u200c":
            continue
        if cells and (ligature := _LAM_ALEF.get(cells[-1].text + char)):
            cells[-1] = Span(ligature, cells[-1].style)
        elif cells and not char_width(char):
            cells[-1] = Span(cells[-1].text + char, cells[-1].style)
        else:
            cells.append(Span(char, style))
    return cells


@cache
def _reshape() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper  # type: ignore[import-untyped]

    # With no ligatures and nothing deleted, each character keeps its place, and so its style.
    reshaper = ArabicReshaper({"delete_harakat": False, "support_ligatures": False})
    reshape: Callable[[str], str] = reshaper.reshape
    return reshape


def _rtl_line(cells: list[Span]) -> list[Span]:
    runs = groupby(cells, key=lambda cell: cell.style == "code")
    ordered = [(_ltr_line if is_code else _reversed)(list(run)) for is_code, run in runs]
    return [cell for run in reversed(ordered) for cell in run]


def _reversed(cells: list[Span]) -> list[Span]:
    turned = [Span(text.translate(_MIRRORED), style) for text, style in cells]
    for start, end in ltr_stretches(_letters(cells)):
        turned[start:end] = cells[start:end][::-1]
    return turned[::-1]


def _ltr_line(cells: list[Span]) -> list[Span]:
    ordered = cells.copy()
    for start, end in rtl_stretches(_letters(cells)):
        ordered[start:end] = _reversed(cells[start:end])
    return ordered


def _letters(cells: list[Span]) -> str:
    return "".join(cell.text[0] for cell in cells)
