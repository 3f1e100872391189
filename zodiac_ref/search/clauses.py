"""Tells a text's point from its padding: greetings, apologies and asides count for little."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zodiac_ref.language.lexer import Token
from zodiac_ref.search.terms import all_terms, kinds

_SENTENCE_ENDS = ("stop", "query")
_CLAUSE_ENDS = (*_SENTENCE_ENDS, "comma", "colon", "dash", "but", "so")

# What a clause is worth, beside one that asks and has a term of the game.
_SETTING = 0.85  # it has such a term, in a sentence before or after the question
_FOLLOW_UP = 0.8  # it has none, but ends the question: "..., who leaves?"
_NEAR = 0.5  # it has only a suggestive term
_ASIDE = 0.25


class Clause(NamedTuple):
    tokens: Sequence[Token]
    worth: float
    is_aside: bool


def clauses(tokens: Sequence[Token]) -> list[Clause]:
    parts = [(part, asks) for sentence, asks in _sentences(tokens) for part in _split(sentence, _CLAUSE_ENDS)]
    terms = [set(all_terms(part)) for part, _ in parts]
    subject = next(
        (kind for kind in (kinds().telling, kinds().suggestive) if any(kind & own for own in terms)), None
    )
    if subject is None:
        return [Clause(tokens, 1, False)]
    found: list[Clause] = []
    for (part, asks), own in zip(parts, terms, strict=True):
        if own & subject:
            found.append(Clause(part, 1 if asks else _SETTING, False))
        elif part[-1].tag == "query" or (part is parts[-1][0] and asks):
            found.append(Clause(part, _FOLLOW_UP, False))
        else:
            found.append(Clause(part, _NEAR if own & kinds().suggestive else _ASIDE, True))
    return found


def _sentences(tokens: Sequence[Token]) -> list[tuple[Sequence[Token], bool]]:
    """Each with whether it asks. Where there is no question mark, any of them may."""
    unmarked = all(token.tag != "query" for token in tokens)
    return [(each, unmarked or each[-1].tag == "query") for each in _split(tokens, _SENTENCE_ENDS)]


def _split(tokens: Sequence[Token], ends: tuple[str, ...]) -> Iterator[Sequence[Token]]:
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.tag in ends or end == len(tokens):
            yield tokens[start:end]
            start = end
