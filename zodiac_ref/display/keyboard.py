"""Reading what the user types, with line editing and history: by readline, or on Windows by prompt_toolkit."""

import os
import sys
from contextlib import suppress
from functools import cache
from types import ModuleType

from zodiac_ref.display.document import Text
from zodiac_ref.display.screen import Screen
from zodiac_ref.rulebook.messages import message

if sys.platform == "win32":
    from zodiac_ref.display.windows_console import is_console, line_editor


def read_line(screen: Screen, question: Text = "") -> str | None:
    """One stripped line, or None at the end of input. Ctrl-C raises KeyboardInterrupt.

    The question gets a line of its own, since readline cannot edit after reordered text.
    """
    if question:
        screen.say(question, "strong")
    interactive = screen.is_terminal and sys.stdin.isatty()
    try:
        return (_edited_line(screen) if interactive else input("")).strip().lstrip("\ufeff")
    except EOFError:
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
    if sys.platform == "win32" and _is_at_console():
        return line_editor().default_buffer.text
    readline = _readline()
    typed: str = readline.get_line_buffer() if readline else ""
    return "" if typed.endswith("\n") else typed


def forget_history() -> None:
    """So that the up arrow brings back no secret."""
    if sys.platform == "win32":
        line_editor.cache_clear()
    elif readline := _readline():
        readline.clear_history()


def _edited_line(screen: Screen) -> str:
    if sys.platform == "win32" and _is_at_console():
        return line_editor().prompt("> ")
    _readline()
    try:
        return input("> ")
    except (EOFError, KeyboardInterrupt):
        screen.blank()  # or what comes next would start on the prompt's line
        raise


def _is_at_console() -> bool:
    return sys.platform == "win32" and is_console(sys.stdin) and is_console(sys.stdout)


@cache
def _readline() -> ModuleType | None:
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        # There readline takes the bytes of Persian letters for editing keys, and words vanish.
        os.environ["LC_ALL"] = "C.UTF-8"
    with suppress(ImportError):
        import readline

        return readline
    return None
