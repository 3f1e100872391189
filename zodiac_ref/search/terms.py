"""From the lexer's tokens to terms: the concepts that a ranking counts."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.vocabulary import SITUATION_FILES
from zodiac_ref.rulebook.store import load

FILES = ("topics", *SITUATION_FILES)
UNKNOWN = "unknown."

_NEGATION = "not"


class Kinds(NamedTuple):
    """data/search/terms.yaml, which describes each field."""

    means: dict[str, list[str]]
    finds: dict[str, list[str]]
    ignored: frozenset[str]
    light: frozenset[str]
    telling: frozenset[str]
    suggestive: frozenset[str]
    asking: frozenset[str]


@cache
def kinds() -> Kinds:
    raw = load("search/terms")
    means, finds = ({key: terms.split() for key, terms in raw[name].items()} for name in Kinds._fields[:2])
    return Kinds(means, finds, *(frozenset(raw[name].split()) for name in Kinds._fields[2:]))


def terms_of(token: Token) -> Sequence[str]:
    concept = "name" if token.tag == "name" else token.concept
    terms = () if concept in kinds().ignored else kinds().means.get(concept) or (concept,)
    return (*terms, _NEGATION) if token.features & NEGATED else terms


def all_terms(tokens: Iterable[Token]) -> list[str]:
    return [term for token in tokens for term in terms_of(token)]


def is_player(term: str) -> bool:
    return term.startswith(("role.", "side."))


def links(terms: Sequence[str]) -> set[str]:
    """What a bag of terms loses: who comes before whom, whom a block is on, and what a number counts."""
    players = [term for term in terms if is_player(term)]
    found = {f"{first}>{second}" for first, second in pairwise(players) if first != second}
    found.update(f"{first}*{second}" for first, second in pairwise(terms) if first.startswith("num."))
    found.update(_blocked(terms))
    return found


def _blocked(terms: Sequence[str]) -> Iterator[str]:
    """The nearest player, since Persian puts him before the verb and English after it."""
    places = [place for place, term in enumerate(terms) if is_player(term) and term != "role.magician"]
    if places and "block" in terms:
        block = terms.index("block") - 0.5 * ("blocked" in terms)
        yield "block@" + terms[min(places, key=lambda place: abs(place - block))]
