"""The ways of sending Persian to a terminal, and which one each terminal needs."""

import sys
from collections.abc import Mapping
from enum import StrEnum


class Mode(StrEnum):
    PLAIN = "plain"  # pipes and files: logical order, no wrapping, no control characters
    VISUAL = "visual"  # joined and reordered here, with an override so the terminal does not reorder again
    VISUAL_BARE = "visual-bare"  # the same, for terminals that would draw the override as a box
    LOGICAL = "logical"  # the terminal joins and reorders; the layout avoids what it gets wrong
    LOGICAL_LATIN = "logical-latin"  # the same, for terminals that reverse Persian digits

    @property
    def is_visual(self) -> bool:
        return self in (Mode.VISUAL, Mode.VISUAL_BARE)


_BY_VARIABLE = {
    "KONSOLE_VERSION": Mode.LOGICAL,
    "KITTY_WINDOW_ID": Mode.LOGICAL_LATIN,
    **dict.fromkeys(("VTE_VERSION", "MLTERM", "XTERM_VERSION", "ALACRITTY_WINDOW_ID"), Mode.VISUAL),
}
_BY_PROGRAM = {
    **dict.fromkeys(("Apple_Terminal", "mintty"), Mode.LOGICAL),
    **dict.fromkeys(("vscode", "iTerm.app", "WezTerm"), Mode.VISUAL_BARE),
}


def detect_mode(environ: Mapping[str, str], platform: str = sys.platform) -> Mode:
    for variable, mode in _BY_VARIABLE.items():
        if variable in environ:
            return mode
    is_windows = platform == "win32" or "WT_SESSION" in environ  # the variable is all that WSL has
    usual = Mode.VISUAL_BARE if is_windows or "TERMUX_VERSION" in environ else Mode.VISUAL
    return _BY_PROGRAM.get(environ.get("TERM_PROGRAM", ""), usual)


def asked_mode(choice: str, environ: Mapping[str, str]) -> Mode:
    """The mode for `auto`, `visual` or `logical`, in the variant that suits this terminal."""
    detected = detect_mode(environ)
    return detected if choice == "auto" or detected.startswith(choice) else Mode(choice)
