"""Entries that a text names outright: "5.4", «قانون ۵.۴», "zodiac-backfire", "faq 3"."""

import re

from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.rules import find_rule
from zodiac_ref.search.index import index

_NUMBER_OR_ID = re.compile(r"(?<![\d.])\d{1,2}[.٫]\d{1,2}(?!\.?\d)|\b[a-z]+(?:-[a-z]+)+")
_FAQ_ID = re.compile(r"\bfaq[ -]?(\d+)")
_BARE_REFERENCE_WORDS = 2


def named_entries(text: str) -> list[str]:
    folded = fold(text)
    if len(folded.split()) <= _BARE_REFERENCE_WORDS:
        folded = folded.replace("/", ".")  # Persian's decimal point, which in a sentence is a tally: "4/4"
    ids = [f"faq-{number}" for number in _FAQ_ID.findall(folded)]
    ids += [rule.id for name in _NUMBER_OR_ID.findall(folded) if (rule := find_rule(name, "en"))]
    return [each for each in dict.fromkeys(ids) if each in index().ids]
