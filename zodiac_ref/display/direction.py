"""Finds the stretches of a line that run against its direction.

Unicode's bidirectional algorithm guesses at these, and guesses wrong for what this program prints: it moves
the dashes of `--table` to the far end, and turns an English list of Persian names back to front. Here each
stretch is isolated, so it never drags its neighbours along.
"""

import re
from collections.abc import Iterator

_RTL = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_DIGITS = "\u0660-\u066c\u06f0-\u06f9"
_LTR_LETTER = rf"[^\W\d_{_RTL}]"
_LTR_WORD = rf"[^\W{_RTL}{_DIGITS}]"

RTL_LETTER = re.compile(f"[{_RTL}]")
LTR_LETTER = re.compile(_LTR_LETTER)

_PATH_OR_OPTION = r"(?<![^\s(«])[-/~.$@]{1,3}"
_LTR_STRETCH = re.compile(
    rf"(?P<words>(?:{_PATH_OR_OPTION})?[0-9_]{{0,20}}{_LTR_LETTER}(?:[ -/:-@\[-`{{-~’]{{0,4}}{_LTR_WORD})*)"
    r"|\d+(?:[.,:/+٫٬]\d+)*"
)
_RTL_WORD = f"[{_RTL}][{_RTL}{_DIGITS}\u200c]*"
_RTL_STRETCH = re.compile(
    rf"(?<=[\"“«])[{_RTL}][^\"“”«»]*(?=[\"”»])"
    rf"|{_RTL_WORD}(?:[ .]{{1,2}}[{_RTL}{_DIGITS}][{_RTL}{_DIGITS}\u200c]*)*"
)
_CLOSERS = {")": "(", "]": "[", ">": "<", "}": "{"}


def ltr_stretches(text: str) -> Iterator[tuple[int, int]]:
    """Where a Persian line has Latin words or a number."""
    for found in _LTR_STRETCH.finditer(text):
        start, end = found.span()
        while found["words"] and end < len(text) and _closes(text[start:end], text[end]):
            end += 1
        yield start, end


def rtl_stretches(text: str) -> Iterator[tuple[int, int]]:
    """Where an English line has Persian words, or quotes a Persian sentence."""
    return (found.span() for found in _RTL_STRETCH.finditer(text))


def _closes(stretch: str, char: str) -> bool:
    if char in _CLOSERS:
        return stretch.count(_CLOSERS[char]) > stretch.count(char)
    return char == '"' and stretch.count(char) % 2 == 1
