"""The one place where text for a person is written."""

import os
import shutil
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, TextIO

from zodiac_ref.display.document import Block, Paragraph, Style, Text, plain
from zodiac_ref.display.layout import Layout
from zodiac_ref.display.lines import Line
from zodiac_ref.display.modes import Mode
from zodiac_ref.rulebook.messages import Lang, message

if TYPE_CHECKING:
    from rich.console import Console

if sys.platform == "win32":
    from zodiac_ref.display import windows_console

_WIPE = "\x1b[H\x1b[2J\x1b[3J"

# Mid-tones, which read on both light and dark backgrounds.
THEME: dict[Style, str] = {
    "": "none",
    "strong": "bold",
    "dim": "dim",
    "accent": "bold color(69)",
    "good": "color(34)",
    "bad": "bold red",
    "warn": "color(172)",
    "match": "bold underline magenta",
    "code": "color(69)",
}


class Screen:
    """Commands get one from `cli.options.open_screen`. Tests can make their own:

    Screen("fa", Mode.VISUAL, columns=40).text(*blocks)
    """

    def __init__(
        self, lang: Lang, mode: Mode = Mode.PLAIN, stream: TextIO | None = None, columns: int | None = None
    ) -> None:
        self.lang = lang
        self.mode = mode
        self._stream = stream or sys.stdout
        self._columns = columns

    @property
    def is_terminal(self) -> bool:
        return self._stream.isatty()

    def in_language(self, lang: Lang) -> "Screen":
        return Screen(lang, self.mode, self._stream, self._columns)

    def lines(self, *blocks: Block) -> list[Line]:
        return Layout(self.lang, self.mode, self._columns or shutil.get_terminal_size().columns).lines(blocks)

    def text(self, *blocks: Block) -> str:
        """What `show` would write, without colour."""
        return "".join(f"{plain(line)}\n" for line in self.lines(*blocks))

    def show(self, *blocks: Block) -> None:
        """Draw the blocks. Nothing separates one call from the next: use `blank` for that."""
        self._write(self.lines(*blocks), "\n")

    def say(self, text: Text, style: Style = "") -> None:
        self.show(Paragraph(text, style))

    def blank(self) -> None:
        self._write([[]], "\n")

    @property
    def can_clear(self) -> bool:
        """Where it is false, whatever is shown stays in view, so show no secret."""
        return self.is_terminal and os.environ.get("TERM") not in ("dumb", "unknown")

    def redraw_above(self, text: Text, bell: bool = False) -> None:
        """Redraw the line above the cursor, which stays where it is, as for a countdown. Only if `can_clear`."""
        if not self.can_clear:
            return
        line = plain(self.lines(Paragraph(text))[0])
        if sys.platform == "win32" and windows_console.is_console(self._stream):
            windows_console.write_above(self._stream, line)
        else:
            # One write, so that a key typed meanwhile is not echoed in the middle of it.
            self._send(f"\x1b7\x1b[A\r\x1b[2K{line}\x1b8")
        self._send("\a" * bell)

    def clear(self) -> None:
        """Wipe the screen and its scrollback, which rich's `clear` leaves, or say that it cannot be done."""
        if not self.can_clear:
            self.say(message("display.not-wiped", self.lang), "bad")
        elif sys.platform == "win32" and windows_console.is_console(self._stream):
            if windows_console.obeys_escape_codes(self._stream):  # Windows Terminal has a scrollback of its own
                self._send(_WIPE)
            windows_console.erase(self._stream)
        else:
            self._send(_WIPE)

    def _send(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()

    def _write(self, lines: Sequence[Line], end: str) -> None:
        if self.is_terminal and not os.environ.get("NO_COLOR"):
            from rich.console import Console

            paint(Console(file=self._stream), lines, end)
        else:
            self._stream.write("".join(plain(line) + end for line in lines))
        self._stream.flush()


def paint(console: "Console", lines: Sequence[Line], end: str = "\n") -> None:
    """Hands rich finished segments, so that it parses, wraps and highlights nothing."""
    from rich.segment import Segment, Segments

    segments = []
    for line in lines:
        segments += [Segment(text, console.get_style(THEME[style])) for text, style in line]
        segments.append(Segment(end))
    console.print(Segments(segments), crop=False)
