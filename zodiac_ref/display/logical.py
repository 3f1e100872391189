"""Persian lines for a terminal that reorders text itself, taking every line to run left to right."""

import re
from itertools import pairwise

from zodiac_ref.display.direction import has_ltr_letter, has_rtl_letter, ltr_stretches
from zodiac_ref.display.document import Span, plain
from zodiac_ref.display.lines import Line, merged, width_of

_RTL_MARK = Span("\u200f")
_SYMMETRICAL = str.maketrans({"(": "– ", "[": "– ", ")": "", "]": "", "«": '"', "»": '"'})
_LATIN_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹", "0123456789")


def without_brackets(line: Line) -> Line:
    """Konsole draws brackets back to front, so an aside is set off by dashes instead."""
    return [span if span.style == "code" else span._replace(text=_dashed(span.text)) for span in line]


def _dashed(text: str) -> str:
    text = re.sub(r"[)\]](?= \w)", " –", text)
    return text.translate(_SYMMETRICAL)


def one_script_each(line: Line) -> list[Line]:
    """Latin words get a line to themselves: the Persian on either side of them would swap places."""
    text = plain(line)
    if not (has_rtl_letter(text) and has_ltr_letter(text)):
        return [line]
    cuts = [0]
    for start, end in ltr_stretches(text):
        if has_ltr_letter(text[start:end]):
            # Quotes and punctuation stay with the word that they touch.
            while start > cuts[-1] and text[start - 1] == '"':
                start -= 1
            while end < len(text) and text[end] in '".:،؛؟':
                end += 1
            cuts += [start, end]
    parts = (_slice(line, start, end) for start, end in pairwise([*cuts, len(text)]))
    return [part for part in parts if part]


def right_aligned(line: Line, width: int, *, latin_digits: bool) -> Line:
    """The line against the right edge, with its indent moved to that side."""
    text = plain(line)
    gap = Span(" " * (width - width_of(line)))
    words = _slice(line, 0, len(text))
    if latin_digits:
        words = [Span(span.text.translate(_LATIN_DIGITS), span.style) for span in words]
    # The marks keep a number or a full stop at either end inside the right-to-left run.
    return [gap, *words] if has_ltr_letter(text) else [gap, _RTL_MARK, *words, _RTL_MARK]


def _slice(line: Line, start: int, end: int) -> Line:
    """The characters from `start` to `end`, less the spaces around them."""
    part = plain(line)[start:end]
    chars = [Span(char, style) for text, style in line for char in text]
    start += len(part) - len(part.lstrip())
    return merged(chars[start : start + len(part.strip())])
