"""Reading what the user types, with line editing and history where readline exists."""

import os
import sys
from contextlib import suppress
from functools import cache
from types import ModuleType

from zodiac_ref.display.document import Text
from zodiac_ref.display.screen import Screen
from zodiac_ref.rulebook.messages import message


def read_line(screen: Screen, question: Text = "") -> str | None:
    """One stripped line, or None at the end of input. Ctrl-C raises KeyboardInterrupt.

    The question gets a line of its own, since readline cannot edit after reordered text.
    """
    if question:
        screen.say(question, "strong")
    interactive = screen.is_terminal and sys.stdin.isatty()
    if interactive:
        _readline()
    try:
        return input("> " if interactive else "").strip().lstrip("\ufeff")
    except (EOFError, KeyboardInterrupt) as stop:
        if interactive:
            screen.blank()  # or what comes next would start on the prompt's line
        if isinstance(stop, KeyboardInterrupt):
            raise
        return None


def read_choice(screen: Screen, count: int, question: Text = "") -> int | None:
    """A number from 1 to `count` in any digits, asked until given. None for an empty line or none."""
    while answer := read_line(screen, question):
        if answer.isdecimal() and len(answer) < 6 and 1 <= int(answer) <= count:
            return int(answer)
        question = message("display.pick-a-number", screen.lang, count=count)
    return None


def typed_so_far() -> str:
    """What is on the input line while `read_line` waits, where that can be known."""
    readline = _readline()
    typed: str = readline.get_line_buffer() if readline else ""
    return "" if typed.endswith("\n") else typed


def forget_history() -> None:
    """So that the up arrow brings back no secret."""
    if readline := _readline():
        readline.clear_history()


@cache
def _readline() -> ModuleType | None:
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        # There readline takes the bytes of Persian letters for editing keys, and words vanish.
        os.environ["LC_ALL"] = "C.UTF-8"
    with suppress(ImportError):
        import readline

        return readline
    return None
