"""Reads what was typed. A search may mend words more boldly than a ruling can, as its hits are shown."""

from functools import lru_cache
from typing import NamedTuple

from zodiac_ref.language.lexer import Token, scan
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.spelling import known_words
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.search.index import index, spellings
from zodiac_ref.search.links import links
from zodiac_ref.search.terms import FILES, all_terms

_SHORTEST_MENDED = 4
_LONGEST_MENDED = 24
_MOST_MENDED = 40  # words in one text
_LEAST_LIKENESS = 0.74
_GUESSED = 0.8  # the worth of a term that comes from a mended word


class Query(NamedTuple):
    tokens: list[Token]
    terms: dict[str, float]  # the terms and links that the index has, with their weights
    strange: list[str]  # the terms that it has not
    guessed: frozenset[str]  # the terms that only a bold mending gave
    lang: Lang | None


@lru_cache(maxsize=4)
def read(text: str) -> Query:
    weights = index().weights
    typed, lang = scan(text, FILES)
    unknown = [token for token in typed if token.tag == "unknown" and token.concept not in weights]
    mended = {token: _mended(token, fold(text[token.start : token.end])) for token in unknown[:_MOST_MENDED]}
    tokens = [mended.get(token, token) for token in typed]
    terms = all_terms(tokens)
    guessed = frozenset(terms).difference(all_terms(typed))
    known = {
        term: weights[term] * (_GUESSED if term in guessed else 1)
        for term in (*terms, *sorted(links(tokens)))
        if term in weights
    }
    return Query(tokens, known, [term for term in terms if term not in weights], guessed, lang)


def _mended(token: Token, word: str) -> Token:
    sense = _as_finglish(word) or _nearest(word)
    return token._replace(tag=sense[0], value=sense[1]) if sense else token


def _as_finglish(word: str) -> tuple[str, str] | None:
    """A few words are often too few for the lexer to tell that they are Finglish."""
    if len(word) < _SHORTEST_MENDED or not word.isascii():
        return None
    (stem, *_), _ = known_words(word, FILES, True)
    return spellings().get(stem)


@lru_cache(maxsize=4096)
def _nearest(word: str) -> tuple[str, str] | None:
    """The tag and value of the indexed word that this one misspells or begins."""
    if not _SHORTEST_MENDED <= len(word) <= _LONGEST_MENDED:
        return None
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne

    senses = spellings()
    found = extractOne(word, senses.keys(), scorer=OSA.normalized_similarity, score_cutoff=_LEAST_LIKENESS)
    if found:
        return senses[found[0]]
    completions = [known for known in senses if known.startswith(word)]
    return senses[min(completions, key=len)] if completions else None
