"""The one folding of spellings, for matching only: what is shown is never folded."""

import re
import unicodedata

MAX_TEXT_CHARS = 2000
HALF_SPACE = "\u200c"

_SAME_LETTER = {"ی": "يىئېےۍ", "ک": "كڪ", "ه": "ةۀہھە", "ا": "آأإٱ", "و": "ؤ", "'": "’‘`´ʼ"}
_LETTERS = {ord(variant): letter for letter, variants in _SAME_LETTER.items() for variant in variants}
_SILENT = "ءـ"


class _Folding(dict[int, str]):
    """A table for str.translate that works out each character when it is first met."""

    def __missing__(self, code: int) -> str:
        self[code] = folded = "".join(map(_fold_plain, unicodedata.normalize("NFKD", chr(code).casefold())))
        return folded


def _fold_plain(char: str) -> str:
    if ord(char) in _LETTERS:
        return _LETTERS[ord(char)]
    if char in _SILENT or unicodedata.category(char) in ("Mn", "Me", "Cf", "Cs"):
        return ""
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    return char.casefold()


_FOLDING = _Folding(_LETTERS)
_PERSIAN_LETTER = re.compile("[\u0621-\u064a\u067e-\u06d3\ufb50-\ufdff\ufe70-\ufefc]")


def fold(text: str) -> str:
    """Level case, digits and letter forms; drop vowel marks, direction marks and half-spaces."""
    return text.translate(_FOLDING)


def fold_name(text: str) -> str:
    """As `fold`, with no spaces either, so that «علی رضا» and «علیرضا» are one name."""
    return "".join(fold(text).split())


def has_persian(text: str) -> bool:
    return _PERSIAN_LETTER.search(text) is not None
