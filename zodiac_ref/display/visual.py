"""Joins Persian letters and puts a line in left-to-right cell order, for terminals that do neither."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

from bidi import algorithm as bidi  # type: ignore[import-untyped]
from rich.cells import cell_len

from zodiac_ref.display.direction import has_rtl_letter, ltr_stretches, rtl_stretches
from zodiac_ref.display.document import Span, plain
from zodiac_ref.display.lines import Line, merged

_LTR_MARK, _RTL_MARK, _LTR_EMBEDDING, _RTL_EMBEDDING, _END_EMBEDDING = map(Span, "\u200e\u200f\u202a\u202b\u202c")
_DEEPEST = 3  # a number, in a Persian folder's name, in a path, in a Persian line
_BIDI_STEPS = (
    bidi.explicit_embed_and_overrides,
    bidi.resolve_weak_types,
    bidi.resolve_neutral_types,
    bidi.resolve_implicit_levels,
    bidi.reorder_resolved_levels,
    bidi.apply_mirroring,
)
# The joined forms of lam and of an alef after it, and the one glyph that they make.
_LAM_ALEF = {
    lam + alef: chr(ligature + joined)
    for joined, lam in enumerate("\ufedf\ufee0")
    for alef, ligature in {"\ufe82": 0xFEF5, "\ufe84": 0xFEF7, "\ufe88": 0xFEF9, "\ufe8e": 0xFEFB}.items()
}


def to_visual(line: Line, rtl: bool, vowel_marks: bool = True) -> Line:
    """One line, already wrapped, of a paragraph that runs right to left or not."""
    if not rtl and not has_rtl_letter(plain(line)):
        return line
    marked: list[Span] = []
    for is_code, run in groupby(_cells(line), key=lambda cell: rtl and cell.style == "code"):
        cells = [cell if vowel_marks else Span(cell.text[0], cell.style) for cell in run]
        marked += _isolated(cells, rtl=False) if is_code else _embedded(cells, rtl)
    return merged(_reordered(marked, rtl))


def overridden(line: Line) -> Line:
    """Tells the terminal not to reorder: a part at a time, since a frame ends an override in mlterm."""
    parts: Line = []
    for _, run in groupby(line, key=lambda span: "─" <= span.text[:1] <= "╿"):
        part = list(run)
        parts += [Span("\u202d"), *part, Span("\u202c")] if has_rtl_letter(plain(part)) else part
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
        elif cells and not cell_len(char):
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


def _embedded(cells: list[Span], rtl: bool, depth: int = 0) -> list[Span]:
    """The cells, with Unicode's controls around each stretch that runs the other way."""
    marked = cells.copy()
    if depth < _DEEPEST:
        for start, end in reversed(list((ltr_stretches if rtl else rtl_stretches)(_letters(cells)))):
            marked[start:end] = _isolated(cells[start:end], not rtl, depth + 1)
    return marked


def _isolated(cells: list[Span], rtl: bool, depth: int = 1) -> list[Span]:
    # An embedding between two marks of the outer direction: python-bidi has no isolates.
    outer, opening = (_LTR_MARK, _RTL_EMBEDDING) if rtl else (_RTL_MARK, _LTR_EMBEDDING)
    return [outer, opening, *_embedded(cells, rtl, depth), _END_EMBEDDING, outer]


def _reordered(cells: list[Span], rtl: bool) -> list[Span]:
    """The steps of `bidi.algorithm.get_display`, taken one by one so that each glyph keeps its style."""
    state = bidi.get_empty_storage() | {"base_level": int(rtl), "base_dir": "R" if rtl else "L"}
    bidi.get_embedding_levels(_letters(cells), state)
    for char, cell in zip(state["chars"], cells, strict=True):
        char.update(cell=cell, type=char["type"] or "ON")  # an emoji newer than Python has no type
    for step in _BIDI_STEPS:
        step(state, False)
    shown = (char for char in state["chars"] if char["cell"] not in (_LTR_MARK, _RTL_MARK))
    return [Span(char["ch"] + char["cell"].text[1:], char["cell"].style) for char in shown]


def _letters(cells: list[Span]) -> str:
    return "".join(cell.text[0] for cell in cells)
