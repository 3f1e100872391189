"""Mends the words that the lexer would not. A search can be bolder than a ruling, as its hits are shown."""

import re
from collections import Counter
from functools import cache, lru_cache

from zodiac_ref.language.inflect import PERSIAN, VERB
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.spelling import known_words
from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.rulebook import store
from zodiac_ref.search.index import index, phrase_texts, sources
from zodiac_ref.search.terms import FILES, terms_of

_SHORTEST = 3
_SHORTEST_BEGINNING = 4
_LONGEST = 24
_MOST_WORDS = 40
_LEAST_LIKENESS = 0.74
# In a sentence, a short unknown word is more often a real one ("soon") than a slip ("noon").
_SENTENCE_TOKENS = 6
_SHORTEST_IN_A_SENTENCE = 6


def mend(text: str, tokens: list[Token]) -> str:
    """The text, with each unknown word replaced by the one that it was probably meant to be."""
    shortest = _SHORTEST if len(tokens) < _SENTENCE_TOKENS else _SHORTEST_IN_A_SENTENCE
    unknown = (token for token in tokens if token.tag == "unknown" and token.concept not in index().weights)
    spans = sorted({(token.start, token.end) for token in unknown})[:_MOST_WORDS]
    for start, end in reversed(spans):
        word = fold(text[start:end])
        if shortest <= len(word) <= _LONGEST and (meant := _meant(word)):
            text = text[:start] + meant + text[end:]
    return text


@lru_cache(maxsize=4096)
def _meant(word: str) -> str | None:
    words = _spellings()
    if word in words:
        return None
    # A few words are often too few for the lexer to tell that they are Finglish.
    (as_finglish, *_), _ = known_words(word, FILES, True)
    if len(word) > _SHORTEST and as_finglish in words and as_finglish in vocabulary(FILES).senses:
        return as_finglish

    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne

    if found := extractOne(word, words, scorer=OSA.normalized_similarity, score_cutoff=_LEAST_LIKENESS):
        return found[0]
    if len(word) < _SHORTEST_BEGINNING:
        return None
    return next((known for known in words if known.startswith(word)), None)


@cache
def _spellings() -> list[str]:
    return store.cached("search-spellings", sources(), _list_spellings)


def _list_spellings() -> list[str]:
    """The words of the index's phrases, the commonest first so that they win a tie, then their synonyms."""
    texts = " ".join(text for own in phrase_texts().values() for text in own)
    used = [word for word, _ in Counter(re.findall(r"[^\W\d]{3,}", fold(texts))).most_common()]
    synonyms = [
        form
        for form, (tag, value, features) in vocabulary(FILES).senses.items()
        if " " not in form
        and features & (VERB | PERSIAN) != VERB | PERSIAN
        and any(term in index().weights for term in terms_of(Token(tag, value, 0, 0, 0)))
    ]
    return list(dict.fromkeys(used + synonyms))
