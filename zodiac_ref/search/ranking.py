"""Scores each entry by its phrase most like the query, and by how much of the query it covers."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from zodiac_ref.search.index import index
from zodiac_ref.search.query import Query
from zodiac_ref.search.terms import kinds

_RELATED = 0.5  # the worth of a term that the typed one only finds
_COVERAGE = 1.0  # beside the likeness of the best phrase
_FAQ = 0.96  # an FAQ entry restates a rule, which goes first when they are level


class Match(NamedTuple):
    id: str
    score: float
    likeness: float  # of its best phrase and the query, from 0 to 1
    coverage: float  # of the query by the whole entry, from 0 to 1


def rank(query: Query) -> list[Match]:
    known = index()
    total = sum(query.terms.values())
    covered: dict[int, float] = defaultdict(float)
    shared: dict[int, float] = defaultdict(float)
    for term, weight in query.terms.items():
        in_entries: dict[int, float] = {}
        in_phrases: dict[int, float] = {}
        for found, worth in _found_by(term, query):
            for position, presence in known.presence[found].items():
                in_entries[position] = max(in_entries.get(position, 0), weight * worth * presence)
            gain = worth * min(weight, known.weights[found])
            in_phrases.update(dict.fromkeys(known.phrases_with.get(found, ()), gain))
        for position, gain in in_entries.items():
            covered[position] += gain
        for phrase, gain in in_phrases.items():
            shared[phrase] += gain

    likeness: dict[int, float] = defaultdict(float)
    for phrase, gain in shared.items():
        position = known.phrase_entries[phrase]
        likeness[position] = max(likeness[position], gain / (total * known.phrase_weights[phrase]) ** 0.5)
    matches = [_match(known.ids[place], likeness[place], covered[place] / total) for place in sorted(covered)]
    return sorted(matches, key=lambda match: -match.score)


def _found_by(term: str, query: Query) -> Iterator[tuple[str, float]]:
    """The term itself comes last, so that it overrides what it only finds."""
    for related in kinds().finds.get(term, ()):
        if related not in query.terms:
            yield related, _RELATED
    yield term, 1.0


def _match(entry_id: str, likeness: float, coverage: float) -> Match:
    score = (likeness + _COVERAGE * coverage) / (1 + _COVERAGE)
    return Match(entry_id, score * (_FAQ if entry_id.startswith("faq-") else 1), likeness, coverage)
