"""Blocks to finished lines, for one language, width and mode.

rich's own tables and panels cannot serve: a Persian cell must be joined and reordered after it is wrapped and
before it is padded, and they do both in one step.
"""

import sys
from collections.abc import Sequence

from zodiac_ref.display.document import (
    Block,
    Bullets,
    Group,
    Heading,
    Panel,
    Paragraph,
    Span,
    Style,
    Table,
    Text,
    plain,
    spans,
)
from zodiac_ref.display.lines import Line, merged, split_lines, width_of, wrap
from zodiac_ref.display.modes import Mode
from zodiac_ref.rulebook.messages import Lang, digits

_READABLE_WIDTH = 100
_UNWRAPPED = 1_000_000
_GUTTER = 2
_NARROWEST_COLUMN = 16


def _gap(width: int) -> Line:
    return [Span(" " * width)]


class Layout:
    def __init__(self, lang: Lang, mode: Mode, columns: int) -> None:
        self._lang = lang
        self._mode = mode
        # A spare column each side: VTE ignores an override in the first, and a full line may wrap.
        self._columns = max(columns, 12) - 2
        self._mirrored = lang == "fa" and mode.is_visual
        # A terminal that reorders by itself would scramble frames and columns.
        self._simple = lang == "fa" and mode in (Mode.LOGICAL, Mode.LOGICAL_LATIN)
        # Windows's classic console gives a vowel mark a cell of its own, and its fonts have no round corners.
        self._classic = mode is Mode.VISUAL_BARE and sys.platform == "win32"

    def lines(self, blocks: Sequence[Block]) -> list[Line]:
        width = _UNWRAPPED if self._mode is Mode.PLAIN else min(self._columns, _READABLE_WIDTH)
        lines: list[Line] = []
        spaced = False
        for block in blocks:
            if drawn := self._block(block, width):
                lines += [[], *drawn] if spaced else drawn
                spaced = not isinstance(block, Heading)
        return [self._finish(line) if plain(line).strip() else [] for line in lines]

    def _finish(self, line: Line) -> Line:
        if self._mode is Mode.PLAIN:
            return [Span(plain(line).rstrip())]
        if self._simple:
            from zodiac_ref.display.logical import right_aligned

            line = right_aligned(line, self._columns, latin_digits=self._mode is Mode.LOGICAL_LATIN)
        elif self._mirrored:
            line = self._padded(line, self._columns)
        if self._mode is Mode.VISUAL and not plain(line).isascii():
            from zodiac_ref.display.visual import overridden

            line = overridden(line)
        return merged([Span(" "), *line])

    def _block(self, block: Block, width: int) -> list[Line]:
        match block:
            case Heading(text):
                return self._text(text, width, "accent")
            case Paragraph(text, style):
                return self._text(text, width, style)
            case Bullets(items, numbered):
                return self._bullets(items, numbered, width)
            case Group(blocks, indent):
                return [self._row(_gap(indent), line) for line in self._tight(blocks, width - indent)]
            case Panel():
                return self._panel(block, width)
            case Table():
                return self._table(block, width)

    def _tight(self, blocks: Sequence[Block], width: int) -> list[Line]:
        return [line for block in blocks for line in self._block(block, width)]

    def _text(self, text: Text, width: int, style: Style = "") -> list[Line]:
        lines = split_lines(spans(text, style))
        if self._simple:
            from zodiac_ref.display.logical import one_script_each, without_brackets

            lines = [part for line in lines for part in one_script_each(without_brackets(line))]
        lines = [part for line in lines for part in wrap(line, max(width, 2))]
        if not self._mode.is_visual or (not self._mirrored and plain(text).isascii()):
            return lines
        from zodiac_ref.display.visual import to_visual

        return [to_visual(line, self._mirrored, vowel_marks=not self._classic) for line in lines]

    def _row(self, *parts: Line) -> Line:
        """Finished parts side by side, the first at the edge where reading starts."""
        return [span for part in (reversed(parts) if self._mirrored else parts) for span in part]

    def _padded(self, line: Line, width: int) -> Line:
        return self._row(line, _gap(width - width_of(line)))

    def _bullets(self, items: Sequence[Text], numbered: bool, width: int) -> list[Line]:
        hang = len(str(len(items))) + 2 if numbered else 2
        lines = []
        for number, item in enumerate(items, 1):
            mark = Span(f"{digits(number, self._lang)}.", "accent") if numbered else Span("•", "dim")
            lead = self._padded(self._text(mark, hang)[0], hang)
            for line in self._text(item, width - hang):
                lines.append(self._row(lead, line))
                lead = _gap(hang)
        return lines

    def _panel(self, panel: Panel, width: int) -> list[Line]:
        blocks, title, style = panel
        if self._mode is Mode.PLAIN or self._simple:
            heading = self._text(title, width, style) if title else []
            return heading + self._block(Group(blocks, 2 if title else 0), width)
        inner = width - 4
        top, bottom = ("┌┐", "└┘") if self._classic else ("╭╮", "╰╯")
        titles = self._text(title, inner - 2, style) if title else []
        caption = self._row(_gap(1), titles[0], _gap(1)) if titles else []

        def edge(corners: str, inset: Line) -> Line:
            start, end = reversed(corners) if self._mirrored else iter(corners)
            bar = "─" * (inner + 1 - width_of(inset))
            return self._row([Span(start, style)], [Span("─", style)], inset, [Span(bar, style)], [Span(end, style)])

        side = Span("│", style)
        body = [*titles[1:], *self._tight(blocks, inner)]
        framed = [[side, Span(" "), *self._padded(line, inner), Span(" "), side] for line in body]
        return [edge(top, caption), *framed, edge(bottom, [])]

    def _table(self, table: Table, width: int) -> list[Line]:
        header = [[spans(cell, "dim") for cell in table.header]] if table.header else []
        rows = header + [[spans(cell) for cell in row] for row in table.rows]
        widths = None if self._simple else _column_widths(rows, width)
        if widths is None:
            return self._bullets([_run_together(row) for row in rows], False, width)
        lines = []
        for row in rows:
            cells = [self._text(cell, size) for cell, size in zip(row, widths, strict=False)]
            for index in range(max(map(len, cells), default=0)):
                parts = [cell[index] if index < len(cell) else [] for cell in cells]
                padded = [self._padded(part, size + _GUTTER) for part, size in zip(parts[:-1], widths, strict=False)]
                lines.append(self._row(*padded, parts[-1]))
        return lines


def _column_widths(rows: Sequence[Sequence[Line]], width: int) -> list[int] | None:
    """Narrows the widest column until all fit. None if that would break words or leave slivers."""
    count = max(map(len, rows), default=0)
    columns = [[line for row in rows if index < len(row) for line in split_lines(row[index])] for index in range(count)]
    widths = [max(map(width_of, column)) for column in columns]
    excess = sum(widths) + _GUTTER * (count - 1) - width
    if excess <= 0:
        return widths
    least = [
        max([_NARROWEST_COLUMN, *(width_of([Span(word)]) for line in column for word in plain(line).split())])
        for column in columns
    ]
    for _ in range(excess):
        roomy = [index for index in range(count) if widths[index] > least[index]]
        if not roomy:
            return None
        widths[max(roomy, key=widths.__getitem__)] -= 1
    return widths


def _run_together(row: Sequence[Line]) -> Line:
    return [span for cell in row if plain(cell) for span in (Span(" – ", "dim"), *cell)][1:]
