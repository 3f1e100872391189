"""Questions about a word of table talk. These go by spelling, since the lexer reads «تارگت» as any other naming."""

import re
from collections.abc import Iterator
from functools import cache

from zodiac_ref.language.lexer import scan
from zodiac_ref.language.normalise import fold, fold_name
from zodiac_ref.rulebook.store import load
from zodiac_ref.search.query import Query
from zodiac_ref.search.terms import FILES, UNKNOWN, all_terms, kinds

_ENDINGS = ("s", "e", "ه", "ی", "ها", "و", "")
_MOST_WORDS = 2  # in a spelling
_MOST_MENTIONS = 3


def term_asked(text: str, query: Query) -> tuple[str, ...]:
    """The entry whose meaning the text asks, after the rule that defines it if one does; or nothing."""
    tags = {token.tag for token in query.tokens}
    asks_meaning = not tags.isdisjoint(kinds().defining)
    words = re.findall(r"\w+", fold(text))
    if not (asks_meaning or "what" in tags or len(words) <= _MOST_WORDS):
        return ()
    for _, (ids, rest) in zip(range(_MOST_MENTIONS), _mentions(words), strict=False):
        terms = set(all_terms(scan(" ".join(rest), FILES).tokens)) - kinds().around_a_term
        is_slang = len(ids) == 1
        if asks_meaning:
            # One other subject may be what the word is compared with. Beside a rule's word, it is the question.
            fits = sum(not term.startswith(UNKNOWN) for term in terms) <= is_slang
        else:
            fits = not terms and ("what" in tags or (is_slang and not rest))
        if fits:
            return ids
    return ()


def _mentions(words: list[str]) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Each term among the words, with the words around it."""
    for start in range(len(words)):
        for end in range(start + _MOST_WORDS, start, -1):
            if ids := _by_spelling().get("".join(words[start:end])):
                yield ids, words[:start] + words[end:]
                break


@cache
def _by_spelling() -> dict[str, tuple[str, ...]]:
    return {
        spelling + ending: (each["rules"][0], each["id"]) if each.get("defined") else (each["id"],)
        for each in load("guide")["glossary"]
        for spelling in map(fold_name, each["spellings"].split(","))
        for ending in _ENDINGS
    }
