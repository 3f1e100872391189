"""The index of the rulebook in both languages, built once and cached."""

from collections import Counter
from functools import cache
from math import log
from pathlib import Path
from typing import Any, NamedTuple

from zodiac_ref.language.lexer import scan
from zodiac_ref.rulebook import store
from zodiac_ref.rulebook.messages import LANGS, Lang
from zodiac_ref.rulebook.rules import HOW_TO_PLAY, Entry, entry, faq, glossary, how_to_play, rules
from zodiac_ref.search.links import is_link, links
from zodiac_ref.search.terms import FILES, UNKNOWN, all_terms, kinds, terms_of

UNCOVERED = "uncovered"  # ranked like an entry, to take the questions that no rule answers

# What each kind of term weighs, beside an ordinary one that is as rare.
_LIGHT = 0.7
_LINK = 0.3
_UNLISTED = 0.3  # a word of the rulebook that no concept lists
# How present a term is in an entry: from one of its phrases up to all of them (1), or only in its text.
_IN_A_PHRASE = 0.7
_IN_TEXT = 0.2
_LEXER_CODE = ("lexer", "vocabulary", "spelling", "finglish", "inflect", "normalise")

Phrase = tuple[str, ...]  # its terms and links
Places = dict[str, list[tuple[int, int]]]  # by term


class Index(NamedTuple):
    """A phrase is a title or one way of asking. Entries and phrases are known by their positions."""

    ids: list[str]
    weights: dict[str, float]  # of terms and links: the rarer, the heavier
    presence: dict[str, dict[int, float]]  # by term and entry, from 0 to 1
    gist: dict[str, dict[int, float]]  # likewise: its share of what the entry's phrases have in common
    phrases_with: dict[str, list[int]]
    phrase_entries: list[int]
    phrase_weights: list[float]


@cache
def index() -> Index:
    tables: Any = store.cached("search-index", sources(), lambda: tuple(_build()))
    return Index(*tables)


@cache
def places(lang: Lang) -> dict[str, tuple[Places, Places]]:
    """Where each term stands in each entry's title and text."""

    def build() -> dict[str, tuple[Places, Places]]:
        entries: tuple[Entry, ...] = (*rules(lang), *faq(lang), how_to_play(lang), *glossary(lang))
        return {each.id: (_places_in(each.title), _places_in(each.text)) for each in entries}

    return store.cached(f"search-places-{lang}", sources(), build)


def phrase_texts() -> dict[str, list[str]]:
    """Each entry's titles and askings, in the rulebook's order."""
    askings = store.load("search/askings")
    ids = [*(each.id for entries in (rules("en"), faq("en")) for each in entries), HOW_TO_PLAY]
    titled = {each: [*(entry(each, lang).title for lang in LANGS), *askings.get(each, "").split("|")] for each in ids}
    return {**titled, UNCOVERED: askings[UNCOVERED].split("|")}


@cache
def sources() -> list[Path]:
    """The files that anything built for search depends on."""
    data = ("rules_en", "rules_fa", "faq", "guide", "search/askings", "search/terms")
    return [
        *(store.DATA / f"{name}.yaml" for name in data),
        *(store.DATA / "vocabulary" / f"{name}.yaml" for name in (*FILES, "spelling")),
        *(store.PACKAGE / "language" / f"{name}.py" for name in _LEXER_CODE),
        *(store.PACKAGE / "search" / f"{name}.py" for name in ("index", "terms", "links", "mending")),
    ]


def _places_in(text: str) -> Places:
    found: Places = {}
    for token in scan(text, FILES).tokens:
        for term in terms_of(token):
            found.setdefault(term, []).append((token.start, token.end))
    return found


def _build() -> Index:
    texts = phrase_texts()
    ids = list(texts)
    phrases = [_phrases(own) for own in texts.values()]
    shares = [_shares(own) for own in phrases]

    presence: dict[str, dict[int, float]] = {}
    for position, entry_id in enumerate(ids):
        for term, amount in _presence(entry_id, shares[position]).items():
            presence.setdefault(term, {})[position] = amount
    weights = {term: _weight(term, sum(amounts.values()), len(ids)) for term, amounts in presence.items()}

    built = Index(ids, weights, presence, {}, {}, [], [])
    for position, own in enumerate(phrases):
        common = {term: weights[term] * share**2 for term, share in shares[position].items()}
        whole = sum(common.values())
        for term, amount in common.items():
            built.gist.setdefault(term, {})[position] = amount / whole
        for phrase in own:
            for term in phrase:
                built.phrases_with.setdefault(term, []).append(len(built.phrase_entries))
            built.phrase_entries.append(position)
            built.phrase_weights.append(sum(map(weights.__getitem__, phrase)))
    return built


def _phrases(texts: list[str]) -> list[Phrase]:
    scans = (scan(text, FILES).tokens for text in texts)
    phrases = (tuple(sorted({*all_terms(tokens), *links(tokens)})) for tokens in scans)
    return list(dict.fromkeys(filter(None, phrases)))


def _shares(phrases: list[Phrase]) -> dict[str, float]:
    counts = Counter(term for phrase in phrases for term in phrase)
    return {term: count / len(phrases) for term, count in counts.items()}


def _presence(entry_id: str, shares: dict[str, float]) -> dict[str, float]:
    # The game in brief speaks of everything, which would make it a hit for anything.
    texts = () if entry_id in (HOW_TO_PLAY, UNCOVERED) else (entry(entry_id, lang).text for lang in LANGS)
    in_text = (term for text in texts for term in all_terms(scan(text, FILES).tokens))
    in_phrases = {term: _IN_A_PHRASE + (1 - _IN_A_PHRASE) * share**0.3 for term, share in shares.items()}
    return dict.fromkeys(in_text, _IN_TEXT) | in_phrases


def _weight(term: str, entries_with: float, entries: int) -> float:
    rarity: float = log(1 + entries / (entries_with + 2)) ** 0.7
    if is_link(term):
        return rarity * _LINK
    if term.startswith(UNKNOWN):
        return rarity * _UNLISTED
    return rarity * _LIGHT if term in kinds().light else rarity
