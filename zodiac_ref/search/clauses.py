"""Tells a text's point from its padding: greetings, apologies and asides count for little."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zodiac_ref.language.lexer import Token
from zodiac_ref.search.terms import all_terms, kinds, terms_of

_CLAUSE_ENDS = ("stop", "query", "comma", "colon", "dash", "but", "so")
_REACH = 6  # tokens. Chat often has no commas, so what lies further from any term of the game is cut off.

# What a clause is worth, beside one that has a term of the game.
_FOLLOW_UP = 0.8  # it has none, but ends the question: "..., who leaves?"
_FAR = 0.4
_ASIDE = 0.12


class Clause(NamedTuple):
    tokens: Sequence[Token]
    worth: float
    is_aside: bool


def clauses(tokens: Sequence[Token]) -> list[Clause]:
    terms = set(all_terms(tokens))
    subject = terms & kinds().telling or terms & kinds().suggestive
    if not subject:
        return [Clause(tokens, 1, False)]
    is_marked = any(token.tag == "query" for token in tokens)
    found: list[Clause] = []
    for part in _split(tokens):
        if places := [place for place, token in enumerate(part) if subject.intersection(terms_of(token))]:
            start, end = max(places[0] - _REACH, 0), places[-1] + _REACH + 1
            found += Clause(part[:start], _FAR, True), Clause(part[start:end], 1, False)
            found.append(Clause(part[end:], _FAR, True))
        elif part[-1].tag == "query" or (not is_marked and part[-1] is tokens[-1] and _asks(part)):
            found.append(Clause(part, _FOLLOW_UP, False))
        else:
            found.append(Clause(part, _ASIDE, True))
    return found


def _asks(tokens: Sequence[Token]) -> bool:
    return any(token.tag in kinds().asking for token in tokens)


def _split(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.tag in _CLAUSE_ENDS or end == len(tokens):
            yield tokens[start:end]
            start = end
