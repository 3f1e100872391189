"""Ranked search, with the places of the matched words."""

from typing import NamedTuple

from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.rulebook.rules import Entry, entry
from zodiac_ref.search.glossary import term_asked
from zodiac_ref.search.index import UNCOVERED, Places, places
from zodiac_ref.search.named import named_entries
from zodiac_ref.search.query import read
from zodiac_ref.search.ranking import rank
from zodiac_ref.search.terms import kinds

DEFAULT_LIMIT = 5

_SHARE_OF_BEST = 0.45  # a hit that scores less, beside the first, is noise

Spans = tuple[tuple[int, int], ...]  # (start, end) in characters, in order and apart


class Hit(NamedTuple):
    entry: Entry
    score: float  # from 0 to 1
    title_spans: Spans
    text_spans: Spans


def search(text: str, lang: Lang, limit: int = DEFAULT_LIMIT) -> list[Hit]:
    """The best entries first, worded in `lang` whatever the language of the text."""
    query = read(text)
    scores = dict.fromkeys(named_entries(text), 1.0)
    if not scores:
        matches = [match for match in rank(query) if match.id != UNCOVERED]
        scores = dict.fromkeys(term_asked(text, query), 1.0)
        for match in matches:
            if match.score >= _SHARE_OF_BEST * matches[0].score:
                scores.setdefault(match.id, match.score)
    marked = query.terms.keys() - kinds().light or set(query.terms)
    return [
        Hit(entry(each, lang), score, *(_spans(part, marked) for part in places(lang)[each]))
        for each, score in list(scores.items())[:limit]
    ]


def text_language(text: str) -> Lang | None:
    """The text's own language (Persian for Finglish), if its words tell."""
    return read(text).lang


def _spans(found: Places, terms: set[str]) -> Spans:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(span for term in terms for span in found.get(term, ())):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)
