"""What was typed, as weighted terms."""

from functools import lru_cache
from typing import NamedTuple

from zodiac_ref.language.lexer import Token, scan
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.search.index import index
from zodiac_ref.search.links import links
from zodiac_ref.search.mending import mend
from zodiac_ref.search.terms import FILES, UNKNOWN, all_terms

_GUESSED = 0.8  # the worth of a term that comes from a mended word


class Query(NamedTuple):
    tokens: list[Token]
    terms: dict[str, float]  # the terms and links that the index has, with their weights
    guessed: frozenset[str]  # the terms that only mending gave
    unknown_words: int  # that neither the vocabulary nor the rulebook has
    lang: Lang | None


@lru_cache(maxsize=1)  # A text's language and its hits are asked for in turn.
def read(text: str) -> Query:
    weights = index().weights
    typed, lang = scan(text, FILES)
    mended = mend(text, typed)
    tokens = typed if mended == text else scan(mended, FILES).tokens
    terms = all_terms(tokens)
    guessed = frozenset(terms).difference(all_terms(typed))
    known = {
        term: weights[term] * (_GUESSED if term in guessed else 1)
        for term in (*terms, *sorted(links(tokens)))
        if term in weights
    }
    unknown_words = sum(term.startswith(UNKNOWN) and term not in weights for term in terms)
    return Query(tokens, known, guessed, unknown_words, lang)
