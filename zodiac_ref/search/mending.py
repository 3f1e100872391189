"""Mends the words that the lexer would not. A search can be bolder than a ruling, as its hits are shown."""

import re
from collections import Counter
from functools import cache, lru_cache

from zodiac_ref.language.inflect import PERSIAN, VERB
from zodiac_ref.language.lexer import MENDED, Token, scan
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.spelling import known_words
from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.rulebook import store
from zodiac_ref.search.index import index, phrase_texts, sources
from zodiac_ref.search.terms import FILES, kinds, terms_of

_SHORTEST = 3
_SHORTEST_BEGINNING = 4
_LONGEST = 24
_MOST_WORDS = 40
_LEAST_LIKENESS = 0.74
# In a sentence, a short unknown word is more often a real one ("soon") than a slip ("noon").
_SENTENCE_TOKENS = 6
_SHORTEST_IN_A_SENTENCE = 6
_LEAST_LIKENESS_IN_A_SENTENCE = 0.82


def mended_tokens(text: str, typed: list[Token]) -> list[Token]:
    """The tokens, with each unknown word read as the one that it was probably meant to be."""
    in_sentence = len(typed) >= _SENTENCE_TOKENS
    mended = _mended_text(text, typed, in_sentence)
    tokens = typed if mended == text else scan(mended, FILES).tokens
    return [_checked(token, mended) for token in tokens] if in_sentence else tokens


def _mended_text(text: str, tokens: list[Token], in_sentence: bool) -> str:
    shortest = _SHORTEST_IN_A_SENTENCE if in_sentence else _SHORTEST
    unknown = (token for token in tokens if token.tag == "unknown" and token.concept not in index().weights)
    spans = sorted({(token.start, token.end) for token in unknown})[:_MOST_WORDS]
    for start, end in reversed(spans):
        word = fold(text[start:end])
        if not (shortest <= len(word) <= _LONGEST and (meant := _meant(word, in_sentence))):
            continue
        if not in_sentence or any(_is_slip(word, meant, token) for token in scan(meant, FILES).tokens):
            text = text[:start] + meant + text[end:]
    return text


def _checked(token: Token, text: str) -> Token:
    """The lexer mends any word that it lacks, and in a sentence most such words are spelt right."""
    word = fold(text[token.start : token.end])
    if not token.features & MENDED or " " in word:
        return token
    (meant, *_), _ = known_words(word, FILES, False)
    return token if _is_slip(word, meant, token) else Token("unknown", word, 0, token.start, token.end)


def _is_slip(word: str, meant: str, token: Token) -> bool:
    terms = terms_of(token)
    is_likely = not terms or set(word) == set(meant) or not kinds().telling.isdisjoint(terms)
    return is_likely and word not in kinds().real_words


@lru_cache(maxsize=4096)
def _meant(word: str, in_sentence: bool) -> str | None:
    words = _spellings()
    if word in words:
        return None
    # A few words are often too few for the lexer to tell that they are Finglish.
    (as_finglish, *endings), was_mended = known_words(word, FILES, True)
    if not in_sentence and not was_mended and as_finglish != word:
        return " ".join((as_finglish, *(each for each in endings if each.isalpha())))
    if len(word) > _SHORTEST and as_finglish in words and as_finglish in vocabulary(FILES).senses:
        return as_finglish

    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne

    likeness = _LEAST_LIKENESS_IN_A_SENTENCE if in_sentence else _LEAST_LIKENESS
    if found := extractOne(word, words, scorer=OSA.normalized_similarity, score_cutoff=likeness):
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
