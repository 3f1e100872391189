"""From the lexer's tokens to terms: the concepts that a ranking counts."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from zodiac_ref.language.inflect import NEGATED, PERSIAN, VERB
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.vocabulary import SITUATION_FILES
from zodiac_ref.rulebook.store import load

FILES = ("topics", *SITUATION_FILES)
UNKNOWN = "unknown."

_NEGATION = "not"
_AUXILIARIES = ("does", "be", "can", "must", "should", "will", "to", "query", "filler")
_ANTECEDENTS = ("someone", "people", "role", "side", "num", "the")
_SUBJECTS = (
    "the",
    "a",
    "his",
    "him",
    "me",
    "we",
    "them",
    "it",
    "someone",
    "role",
    "side",
    "voting",
    "chaos",
    "all",
)
_BESIDE_EVEN = ("night", "nightly", "parity", "code")
# The nouns that make a Persian verb light: «حدس زدن» is no shot.
_NOUNS_OF = {
    "hit": ("guess", "speak", "call", "naming", "accuse", "shake", "code"),
    "give": ("vote", "save", "shake", "explain", "show", "sign", "warning", "can", "detect", "reveal"),
    "take": ("check", "leader"),
}


class Kinds(NamedTuple):
    """data/search/terms.yaml, which describes each field."""

    means: dict[str, list[str]]
    finds: dict[str, list[str]]
    spread: dict[str, list[str]]
    valued: frozenset[str]
    ignored: frozenset[str]
    light: frozenset[str]
    telling: frozenset[str]
    own: frozenset[str]
    suggestive: frozenset[str]
    asking: frozenset[str]
    vague: frozenset[str]
    describing: frozenset[str]
    moves: frozenset[str]
    gossip: frozenset[str]
    defining: frozenset[str]
    around_a_term: frozenset[str]
    real_words: frozenset[str]


@cache
def kinds() -> Kinds:
    raw = load("search/terms")
    means, finds, spread = ({key: terms.split() for key, terms in raw[name].items()} for name in Kinds._fields[:3])
    return Kinds(means, finds, spread, *(frozenset(raw[name].split()) for name in Kinds._fields[3:]))


def terms_of(token: Token) -> Sequence[str]:
    known = kinds()
    own = token.concept if token.tag in known.valued else token.tag
    meant = known.means.get(token.concept) or known.means.get(own) or [own]
    terms = [] if token.tag in known.ignored or token.concept in known.ignored else meant
    return [*terms, _NEGATION] if token.features & NEGATED else terms


def all_terms(tokens: Sequence[Token]) -> list[str]:
    terms = [
        term
        for place, token in enumerate(tokens)
        if not _only_joins(tokens, place) and not _is_light_verb(tokens, place) and not _is_a_seat(tokens, place)
        for term in terms_of(token)
    ]
    return terms + [meant for meant, parts in kinds().spread.items() if meant not in terms and set(parts) <= set(terms)]


def is_player(term: str) -> bool:
    return term.startswith(("role.", "side."))


def _only_joins(tokens: Sequence[Token], place: int) -> bool:
    """An English word that is only grammar here, as "when" and "who" are in "when he…" and "one who…"."""
    token = tokens[place]
    if token.features & PERSIAN:
        return False
    if token.tag == "when":
        return any(after.tag not in _AUXILIARIES for after in tokens[place + 1 : place + 2])
    if token.concept == "count.1":  # "once he is out"
        return any(after.tag in _SUBJECTS for after in tokens[place + 1 : place + 2]) and not any(
            after.tag in ("game", "night") for after in tokens[place + 2 : place + 3]
        )
    if token.concept == "parity.even":  # "is that even allowed"
        return not any(near.tag in _BESIDE_EVEN for near in tokens[max(place - 2, 0) : place + 3] if near != token)
    if token.tag == "both":  # "both the mafia and Zodiac" counts no mafia
        return any(after.tag == "and" for after in tokens[place + 2 : place + 4])
    if token.concept == "num.1":  # "is one allowed", "can one vote"
        return place > 0 and tokens[place - 1].tag in ("can", "must", "does", "the", "that")
    return token.tag == "who" and place > 0 and tokens[place - 1].tag in _ANTECEDENTS


def _is_a_seat(tokens: Sequence[Token], place: int) -> bool:
    """The 9 of "seat 9" counts nothing."""
    return place > 0 and tokens[place].tag == "num" and tokens[place - 1].tag == "seat"


def _is_light_verb(tokens: Sequence[Token], place: int) -> bool:
    token = tokens[place]
    if token.tag in ("out", "go") and token.features & VERB:  # «رفتن دفاع» is no exit
        return any(after.tag == "defence" for after in tokens[place + 1 : place + 2])
    is_plain_persian = token.features & (PERSIAN | NEGATED) == PERSIAN
    return is_plain_persian and place > 0 and tokens[place - 1].tag in _NOUNS_OF.get(token.tag, ())
