"""The index of the rulebook in both languages, built once and cached."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import log
from pathlib import Path
from typing import Any, NamedTuple

from zodiac_ref.language.inflect import PERSIAN, VERB
from zodiac_ref.language.lexer import Token, scan
from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.rulebook import store
from zodiac_ref.rulebook.messages import LANGS, Lang
from zodiac_ref.rulebook.rules import entry, faq, rules
from zodiac_ref.search.terms import FILES, UNKNOWN, all_terms, kinds, links, terms_of

_LIGHT = 0.4
_UNLISTED = 0.3  # a word of the rulebook that no concept lists
_LINK = 1.0
_IN_TEXT = 0.5  # how much of an entry a term of its text is, beside one that is in all of its phrases
_LEXER_CODE = ("lexer", "vocabulary", "spelling", "finglish", "inflect", "normalise")

Places = dict[str, list[tuple[int, int]]]  # by term


class Index(NamedTuple):
    """A phrase is a title or one way of asking. Entries and phrases are known by their positions."""

    ids: list[str]
    weights: dict[str, float]  # of terms and links: the rarer, the heavier
    presence: dict[str, dict[int, float]]  # by term and entry, from 0 to 1
    phrases_with: dict[str, list[int]]
    phrase_entries: list[int]
    phrase_weights: list[float]


@cache
def index() -> Index:
    tables: Any = store.cached("search-index", _sources(), lambda: tuple(_build()))
    return Index(*tables)


@cache
def places(lang: Lang) -> dict[str, tuple[Places, Places]]:
    """Where each term stands in each entry's title and text."""

    def build() -> dict[str, tuple[Places, Places]]:
        entries = (entry(each, lang) for each in index().ids)
        return {each.id: (_places_in(each.title), _places_in(each.text)) for each in entries}

    return store.cached(f"search-places-{lang}", _sources(), build)


@cache
def spellings() -> dict[str, tuple[str, str]]:
    """The words that lead to a weighty term, each with its tag and value."""

    def build() -> dict[str, tuple[str, str]]:
        weighty = index().weights.keys() - kinds().light
        listed = {
            form: (tag, value)
            for form, (tag, value, features) in vocabulary(FILES).senses.items()
            if " " not in form
            and not (features & VERB and features & PERSIAN)
            and weighty.intersection(terms_of(Token(tag, value, 0, 0, 0)))
        }
        unlisted = sorted(term.removeprefix(UNKNOWN) for term in weighty if term.startswith(UNKNOWN))
        return listed | {word: ("unknown", word) for word in unlisted}

    return store.cached("search-spellings", _sources(), build)


@cache
def _sources() -> list[Path]:
    data = ("rules_en", "rules_fa", "faq", "search/askings", "search/terms")
    return [
        *(store.DATA / f"{name}.yaml" for name in data),
        *(store.DATA / "vocabulary" / f"{name}.yaml" for name in (*FILES, "spelling")),
        *(store.PACKAGE / "language" / f"{name}.py" for name in _LEXER_CODE),
        *(store.PACKAGE / "search" / f"{name}.py" for name in ("index", "terms")),
    ]


def _places_in(text: str) -> Places:
    found: Places = {}
    for token in scan(text, FILES).tokens:
        for term in terms_of(token):
            found.setdefault(term, []).append((token.start, token.end))
    return found


def _build() -> Index:
    ids = [each.id for each in rules("en")] + [each.id for each in faq("en")]
    askings = store.parse(store.DATA / "search" / "askings.yaml")
    phrases: list[tuple[int, frozenset[str]]] = []
    presence: dict[str, dict[int, float]] = {}
    for position, entry_id in enumerate(ids):
        titles = [entry(entry_id, lang).title for lang in LANGS]
        own = list(dict.fromkeys(map(_phrase, (*titles, *askings[entry_id].split("|")))))
        phrases += [(position, phrase) for phrase in own]
        for term, share in _presence(own, entry_id):
            presence.setdefault(term, {})[position] = share

    weights = {term: _weight(term, sum(shares.values()), len(ids)) for term, shares in presence.items()}
    phrases_with: dict[str, list[int]] = {}
    for number, (_, phrase) in enumerate(phrases):
        for term in phrase:
            phrases_with.setdefault(term, []).append(number)
    phrase_weights = [sum(weights[term] for term in sorted(phrase)) for _, phrase in phrases]
    return Index(ids, weights, presence, phrases_with, [position for position, _ in phrases], phrase_weights)


def _phrase(text: str) -> frozenset[str]:
    terms = all_terms(scan(text, FILES).tokens)
    return frozenset(terms) | links(terms)


def _presence(phrases: list[frozenset[str]], entry_id: str) -> Iterator[tuple[str, float]]:
    counts = Counter(term for phrase in phrases for term in phrase)
    texts = [entry(entry_id, lang).text for lang in LANGS]
    in_text = {term for text in texts for term in all_terms(scan(text, FILES).tokens)}
    for term in in_text | counts.keys():
        share = (counts[term] / len(phrases)) ** 0.5
        yield term, max(_IN_TEXT * (term in in_text), _IN_TEXT + (1 - _IN_TEXT) * share if share else 0)


def _weight(term: str, entries_with: float, entries: int) -> float:
    if is_link(term):
        return _LINK
    rarity = log(1 + entries / (entries_with + 2))
    return rarity * (_LIGHT if term in kinds().light else _UNLISTED if term.startswith(UNKNOWN) else 1)


def is_link(term: str) -> bool:
    return any(mark in term for mark in ">*@")
