"""A list as people write it, in an editor, a spreadsheet or a chat, cut into rows of cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.text import plain_newlines

LONGEST_LINE = 2000
_MOST_CELLS = 40  # room for a whole table on one line
_USUAL_COUNT = 6  # a delimiter met this often is the file's own, and is tried first

INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u00a0]")  # colour codes too
_SAME_MARK = str.maketrans({"،": ",", "؛": ";", "，": ",", **dict.fromkeys("“”„«»", '"')})
_NOT_CONTENT = re.compile(r"\s*(?:#(?!\d)|//|\"?sep=.\"?\s*$)")
_QUOTED = re.compile(r'"[^"]*"')
_BROKEN_CELL = re.compile(r'(?<![^\n,;\t])"([^"\n,;\t]{0,80})\n([^"\n,;\t]{0,80})"(?=[,;\t]|$)(.*)', re.M)
_DELIMITERS = "\t;|,"  # the likelier to be part of a name, the later
_LOOSE_DELIMITER = re.compile(r"\s-|-\s|[:=–—→]")
_NUMBERING = re.compile(r"[#(\[]?(\d{1,2})(?:\s*[-.):\]/_ـ–—٫→]+\s*|\s+)(?=\D|(?<=\s)\d+[\s-]*[^\W\d])")
_PLAIN_NUMBERING = re.compile(r"[(\[]?(\d{1,2})[.)\]]\s")  # no name starts like this
_NUMBER = re.compile(r"[#(\[+]?(\d+)(?:\.0*|[)\]])?")

# What may surround a cell without being part of it.
EDGES = " \t,;|:=-–—→@*_•·▪●◦'‘’\"`\u200c"
_BLANK = EDGES + "\u200b\u200e\u200f\ufeff"


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]  # empty ones too, so that columns line up


def read_rows(text: str) -> Iterator[Row]:
    """The rows that hold something. Raises UserError."""
    # A spreadsheet's cell may hold a line break. It is moved to the row's end, to keep the line numbers.
    text = _BROKEN_CELL.sub('"\\1 \\2"\\3\n', plain_newlines(text))
    usual = [delimiter for delimiter in _DELIMITERS if text.count(delimiter) >= _USUAL_COUNT]
    delimiters = "".join(usual) + _DELIMITERS
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip(_BLANK) or _NOT_CONTENT.match(line):
            continue
        if len(line) > LONGEST_LINE:
            raise UserError("players.long-line", line=number)
        cells = tuple(" ".join(cell.split()).strip(EDGES) for cell in _split(_tidy(line), delimiters))
        if any(cells):
            yield Row(number, cells[:_MOST_CELLS])


def without_numbers(rows: Sequence[Row]) -> list[tuple[int | None, list[str]]]:
    """Each row's own number, as a cell or as in "3 Sara", and its cells that hold words.

    In a list that is not numbered, the number in "50 Cent" is part of the name.
    """
    numbered = [_without_number(row.cells, _NUMBERING) for row in rows]
    if 2 * sum(number is not None for number, _ in numbered) > len(rows):
        return numbered
    return [_without_number(row.cells, _PLAIN_NUMBERING) for row in rows]


def _without_number(cells: tuple[str, ...], numbering: re.Pattern[str]) -> tuple[int | None, list[str]]:
    numbers = [int(found[1]) for found in map(_NUMBER.fullmatch, cells) if found]
    words = [cell for cell in cells if cell and not _NUMBER.fullmatch(cell)]
    if words and not numbers and (found := numbering.match(words[0])):
        numbers, words[0] = [int(found[1])], words[0][found.end() :].strip(EDGES)
    return (numbers[0] if numbers else None), list(filter(None, words))


def _tidy(line: str) -> str:
    line = _CONTROL.sub(" ", INVISIBLE.sub("", line))
    return unicodedata.normalize("NFC", line).translate(_SAME_MARK)


def _split(line: str, delimiters: str) -> list[str]:
    unquoted = _QUOTED.sub("x", line)
    for delimiter in delimiters:
        if delimiter in unquoted.strip(EDGES):
            if line.count('"') % 2:  # a quote that is never closed would swallow the delimiter
                return line.split(delimiter)
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return _LOOSE_DELIMITER.split(line)
