"""What was typed, as weighted terms."""

from functools import lru_cache
from typing import NamedTuple

from zodiac_ref.language.lexer import MENDED, Token, scan
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.search.clauses import Clause, clauses
from zodiac_ref.search.index import index
from zodiac_ref.search.links import links
from zodiac_ref.search.mending import mended_tokens
from zodiac_ref.search.terms import FILES, UNKNOWN, all_terms

_GUESSED = 0.8  # the worth of a term that comes from a mended word


class Query(NamedTuple):
    tokens: list[Token]
    point: list[Token]  # the tokens outside greetings and asides
    terms: dict[str, float]  # the terms and links that the index has, with their weights
    guessed: frozenset[str]  # the terms that only mending gave
    unknown_words: int  # of the point, that neither the vocabulary nor the rulebook has
    lang: Lang | None


@lru_cache(maxsize=1)  # A text's language and its hits are asked for in turn.
def read(text: str) -> Query:
    weights = index().weights
    typed, lang = scan(text, FILES)
    tokens = mended_tokens(text, typed)
    parts = clauses(tokens)
    spelt_right = all_terms([token for token in typed if not token.features & MENDED])
    guessed = frozenset(all_terms(tokens)).difference(spelt_right)
    known = {
        term: weights[term] * worth * (_GUESSED if term in guessed else 1)
        for term, worth in _worths(parts).items()
        if term in weights
    }
    point = [token for part in parts if not part.is_aside for token in part.tokens]
    unknown_words = sum(term.startswith(UNKNOWN) and term not in weights for term in set(all_terms(point)))
    return Query(tokens, point, known, guessed, unknown_words, lang)


def _worths(parts: list[Clause]) -> dict[str, float]:
    worths: dict[str, float] = {}
    for part in sorted(parts, key=lambda part: part.worth):
        worths |= dict.fromkeys(all_terms(part.tokens), part.worth)
    point = [token for part in parts if not part.is_aside for token in part.tokens]
    return worths | dict.fromkeys(sorted(links(point)), 1.0)
