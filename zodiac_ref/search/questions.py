"""Answers a question about the rules, and knows when it has no answer."""

from typing import NamedTuple

from zodiac_ref.language.inflect import PARTICIPLE, PAST
from zodiac_ref.search.named import named_entries
from zodiac_ref.search.query import Query, read
from zodiac_ref.search.ranking import Match, rank
from zodiac_ref.search.terms import UNKNOWN, kinds

_RUNNERS_UP = 3
_SHARE_OF_BEST = 0.7
_LEAST_SCORE = 0.5
_UNKNOWN_WEIGHT = 1.5  # what a word that the rulebook never uses weighs against an answer
_ANOTHER_GAME = ("foreign", "power")


class Answer(NamedTuple):
    ids: tuple[str, ...]  # the answer, then the runners-up
    confident: bool  # if not, the ids are only the nearest entries, and there may be none


def answer(text: str) -> Answer:
    if named := named_entries(text):
        return Answer(tuple(named), True)
    query = read(text)
    matches = rank(query)[: 1 + _RUNNERS_UP]
    if not matches or not _is_about_the_game(query):
        return Answer((), False)
    ids = tuple(match.id for match in matches if match.score >= _SHARE_OF_BEST * matches[0].score)
    return Answer(ids, _is_a_question(query) and _fit(query, matches[0]) >= _LEAST_SCORE)


def _is_about_the_game(query: Query) -> bool:
    if any(token.tag == "elsewhere" for token in query.tokens):
        return False
    if any(token.tag in _ANOTHER_GAME for token in query.tokens) and "card" not in query.terms:
        return False
    terms = query.terms.keys() - query.guessed
    return bool(terms & kinds().telling) or len(terms & kinds().suggestive) > 1


def _is_a_question(query: Query) -> bool:
    """A bare topic is a question too. A report of what happened is not: it wants a ruling."""
    asks = any(token.concept in kinds().asking for token in query.tokens)
    return asks or not any(token.features & (PAST | PARTICIPLE) == PAST for token in query.tokens)


def _fit(query: Query, match: Match) -> float:
    """The score, less for each word that the rulebook knows nothing of."""
    total = sum(query.terms.values())
    unknown = sum(term.startswith(UNKNOWN) for term in query.strange)
    return match.score * total / (total + _UNKNOWN_WEIGHT * unknown)
