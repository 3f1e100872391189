"""Scores each entry on four measures, each from 0 to 1. The parts were set by cross-validation."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from zodiac_ref.search.index import UNCOVERED, index
from zodiac_ref.search.query import Query
from zodiac_ref.search.terms import kinds

_NEAREST_PHRASE = 0.38  # how like the query its nearest phrase is
_NEXT_PHRASES = 0.18  # the same for the next two, so that one stray phrase cannot win
_COVERAGE = 0.41  # how much of the query the entry has
_GIST = 0.03  # how much of the entry's gist the query has

_RELATED = 0.6  # the worth of a term that the typed one only finds
_FAQ = 0.96  # an FAQ entry restates a rule, which goes first when they are level, as it does before no answer
_BESIDE_THE_BOOK = 0.9  # the book's own rule goes before a house rule that was not asked for


class Match(NamedTuple):
    id: str
    score: float


def rank(query: Query) -> list[Match]:
    """Every entry that has a term of the query, the best first."""
    known = index()
    total = sum(query.terms.values())
    scores: dict[int, float] = defaultdict(float)
    shared: dict[int, float] = defaultdict(float)  # the weight that each phrase has in common with the query
    for term, weight in query.terms.items():
        worths = _found_by(term, query)
        for position, presence in _highest(known.presence, worths).items():
            scores[position] += _COVERAGE * presence * weight / total
        for position, gist in _highest(known.gist, worths).items():
            scores[position] += _GIST * gist
        gains: dict[int, float] = {}
        for found, worth in worths.items():
            gain = worth * min(weight, known.weights[found])
            gains.update(dict.fromkeys(known.phrases_with.get(found, ()), gain))
        for phrase, gain in gains.items():
            shared[phrase] += gain

    likenesses: dict[int, list[float]] = defaultdict(list)
    for phrase, gain in shared.items():
        likeness = gain / (total * known.phrase_weights[phrase]) ** 0.5
        likenesses[known.phrase_entries[phrase]].append(likeness)
    for position, found_likenesses in likenesses.items():
        nearest, *rest = sorted(found_likenesses, reverse=True)[:3]
        scores[position] += _NEAREST_PHRASE * nearest + _NEXT_PHRASES * sum(rest) / 2

    matches = [
        Match(known.ids[position], min(score, 1) * _prior(known.ids[position], query))
        for position, score in sorted(scores.items())
    ]
    return sorted(matches, key=lambda match: -match.score)


def _found_by(term: str, query: Query) -> dict[str, float]:
    """The term itself comes last, so that it overrides what it only finds."""
    related = (each for each in kinds().finds.get(term, ()) if each not in query.terms)
    return {each: _RELATED for each in related if each in index().weights} | {term: 1.0}


def _highest(table: Mapping[str, Mapping[int, float]], worths: Mapping[str, float]) -> dict[int, float]:
    highest: dict[int, float] = {}
    for term, worth in worths.items():
        for position, amount in table.get(term, {}).items():
            highest[position] = max(highest.get(position, 0), worth * amount)
    return highest


def _prior(entry_id: str, query: Query) -> float:
    if entry_id.startswith("faq-") or entry_id == UNCOVERED:
        return _FAQ
    is_unasked = entry_id.startswith("house-") and "houserule" not in query.terms
    return _BESIDE_THE_BOOK if is_unasked else 1
