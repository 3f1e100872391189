"""A Windows console, through prompt_toolkit and the console's own calls.

The classic console prints escape codes instead of obeying them, and keeps a history of typed lines that a program
has no sure way to empty.
"""

import ctypes
import msvcrt
import sys
from contextlib import AbstractContextManager
from functools import cache
from typing import TYPE_CHECKING, TextIO

assert sys.platform == "win32"  # so that mypy passes over this file elsewhere

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

_OBEYS_ESCAPE_CODES = 4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING


def is_console(stream: TextIO) -> bool:
    """`isatty` is true of NUL too."""
    return _mode(stream) is not None


def obeys_escape_codes(stream: TextIO) -> bool:
    return bool((_mode(stream) or 0) & _OBEYS_ESCAPE_CODES)


def erase(stream: TextIO) -> None:
    """The whole buffer, which in the classic console holds the scrollback too."""
    from prompt_toolkit.output.win32 import Win32Output

    Win32Output(stream).erase_screen()


def write_above(stream: TextIO, line: str) -> None:
    """Over the line above the cursor, which does not move."""
    from prompt_toolkit.output.win32 import Win32Output

    screen = Win32Output(stream).get_win32_screen_buffer_info()
    line = line.ljust(screen.dwSize.X)[: screen.dwSize.X]
    place = max(screen.dwCursorPosition.Y - 1, 0) << 16  # the row in the high half, and column 0
    written = ctypes.byref(ctypes.c_ulong())
    ctypes.windll.kernel32.WriteConsoleOutputCharacterW(_handle(stream), line, len(line), place, written)


@cache
def line_editor() -> "PromptSession[str]":
    """It holds the history, which `line_editor.cache_clear()` ends."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input, raw_mode
    from prompt_toolkit.key_binding import KeyBindings
    from prompt_toolkit.output.win32 import Win32Output

    class KeyEvents(Win32Input):
        """Not escape codes, which a console may agree to send and then lose the arrow keys."""

        def raw_mode(self) -> AbstractContextManager[None]:
            return raw_mode()

    keyboard = KeyEvents()
    keyboard.console_input_reader = ConsoleInputReader(recognize_paste=False)  # a pasted list comes a line at a time
    keys = KeyBindings()
    keys.add("c-z")(lambda event: event.app.exit(exception=EOFError))  # Windows's habit, beside Ctrl-D
    return PromptSession(input=keyboard, output=Win32Output(sys.stdout), key_bindings=keys)


def _mode(stream: TextIO) -> int | None:
    mode = ctypes.c_ulong()
    try:
        return mode.value if ctypes.windll.kernel32.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None
    except (OSError, ValueError):  # it is no file
        return None


def _handle(stream: TextIO) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
