"""Finds the stretches of a line that run against its direction.

Left to itself, Unicode's bidirectional algorithm moves the dashes of `--table` to the far end, takes a path apart
and turns an English list of Persian names back to front. So it is told where each stretch starts and ends.

The patterns match a line's outline, where `a` is a left-to-right letter, `R` a right-to-left one, `m` a vowel mark
or half-space, `0` a Latin digit and `9` any other. Patterns over whole alphabets take 7 ms to compile.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

_TOKEN_START = r'(?<![^ («“"])'
_PATH = rf'{_TOKEN_START}(?=[^ ]*(?:\\|[Rm9]\.a|[a0]/R)|[~.]*/[aR09])(?:[^ («»“”"]| ?\(0+\)(?=\.a))*[aRm09/\\]'
_LATIN = rf"(?:{_TOKEN_START}[-/~.$@%]{{1,3}})?(?:[0_][-0_.]{{0,40}})?a(?:[ -/:-@\[-`{{-~’]{{0,4}}[a0m])*[%/]?"
_NUMBER = r"[09]+(?:(?:-[09]+){2,}|(?:[.,:/+٫٬][09]+)*)%?"
_LTR_STRETCH = re.compile(rf"(?P<words>(?:(?:{_PATH}|{_LATIN})(?: (?=[^ ]*[a\\]))?)+)(?<! )|{_NUMBER}")
_RTL_STRETCH = re.compile(r'(?<=["“«])R[^"“”«»]*(?=["”»])|R(?:[Rm9،؛؟٫]|[ .]{1,2}[R9])*')
_CLOSERS = {")": "(", "]": "[", ">": "<", "}": "{"}


def has_rtl_letter(text: str) -> bool:
    """The Persian comma counts, since it too makes a terminal reorder."""
    return "R" in _outline(text) or "،" in text


def has_ltr_letter(text: str) -> bool:
    return "a" in _outline(text)


def ltr_stretches(text: str) -> Iterator[tuple[int, int]]:
    """Where a Persian line has Latin words, a path or a number."""
    for found in _LTR_STRETCH.finditer(_outline(text)):
        start, end = found.span()
        while found["words"] and end < len(text) and _closes(text[start:end], text[end]):
            end += 1
        yield start, end


def rtl_stretches(text: str) -> Iterator[tuple[int, int]]:
    """Where an English line has Persian words, or quotes a Persian sentence."""
    return (found.span() for found in _RTL_STRETCH.finditer(_outline(text)))


def _outline(text: str) -> str:
    return "".join(map(_kind, text))


@cache
def _kind(char: str) -> str:
    direction = unicodedata.bidirectional(char)
    if char.isalpha():
        return "R" if direction in ("R", "AL") else "a"
    if char.isdecimal():
        return "0" if char.isascii() else "9"
    return "m" if direction in ("NSM", "BN") else char


def _closes(stretch: str, char: str) -> bool:
    if char in _CLOSERS:
        return stretch.count(_CLOSERS[char]) > stretch.count(char)
    return char == '"' and stretch.count(char) % 2 == 1
