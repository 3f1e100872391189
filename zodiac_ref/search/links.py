"""What a bag of terms loses: who acts on whom, who is blocked, what is denied and what a number counts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from zodiac_ref.language.inflect import PARTICIPLE, PERSIAN
from zodiac_ref.language.lexer import Token
from zodiac_ref.search.terms import all_terms, is_player, terms_of

_SEPARATOR = " "  # no term has one
_ACTIONS = ("shoot", "hit", "save", "protect", "check", "choose", "recruit", "block", "bomb", "votedout")
_DENIABLE = (*_ACTIONS, "stepin", "vote", "use", "give", "guess")
_BEFORE_OBJECT = ("to", "on")
_AFTER_OBJECT = ("ra", "ro", "out")
_PASSIVE = ("be", "become")
_SKIPPED = ("the", "a", "filler", "still", "chat", "can", "night")


def links(tokens: Sequence[Token]) -> set[str]:
    terms = all_terms(tokens)
    players = [term for term in terms if is_player(term)]
    found = [(first, "before", second) for first, second in pairwise(players) if first != second]
    counted = [pair for pair in pairwise(terms) if pair[0].startswith(("num.", "howmany", "ord."))]
    return {
        _SEPARATOR.join(parts)
        for parts in (*found, *counted, *_blocked(terms), *_denied(terms, tokens), *_cases(tokens))
    }


def is_link(term: str) -> bool:
    return _SEPARATOR in term


def _blocked(terms: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The nearest player, since Persian puts him before the verb and English after it."""
    places = [place for place, term in enumerate(terms) if is_player(term) and term != "role.magician"]
    if places and "block" in terms:
        block = terms.index("block")
        yield "blocked", terms[min(places, key=lambda place: abs(place - block))]


def _denied(terms: Sequence[str], tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    """The action that a negation is about: Persian names it first, and English after."""
    persian = any(token.features & PERSIAN for token in tokens)
    for place, term in enumerate(terms):
        if term in ("not", "nobody"):
            near = terms[max(place - 2, 0) : place] if persian and term == "not" else terms[place + 1 : place + 3]
            yield from (("not", each) for each in near if each in _DENIABLE)


def _cases(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    """Whether each player acts or is acted on, as far as his neighbours tell."""
    words = [token for token in tokens if token.tag not in _SKIPPED]
    tags = [token.tag for token in words]
    last_action = max((place for place, tag in enumerate(tags) if tag in _ACTIONS), default=-1)
    for place, token in enumerate(words):
        for player in filter(is_player, terms_of(token)):
            is_marked = (place and _takes_object(words[place - 1])) or _marks_object(words[place + 1 : place + 3])
            if is_marked or _is_unmarked_object(words, place):
                yield "object", player
            elif place < last_action:
                yield "subject", player


def _is_unmarked_object(words: Sequence[Token], place: int) -> bool:
    """Speech drops «رو» between a subject and the verb: «حرفه‌ای مافیا بزنه»."""
    if not 0 < place < len(words) - 1:
        return False
    before, after = words[place - 1], words[place + 1]
    return any(map(is_player, terms_of(before))) and after.tag in _ACTIONS and bool(after.features & PERSIAN)


def _takes_object(before: Token) -> bool:
    return before.tag in _BEFORE_OBJECT or (before.tag in _ACTIONS and not before.features & PERSIAN)


def _marks_object(after: Sequence[Token]) -> bool:
    """«رو», "dies", or a passive: "be shot", «شات بشه», «تیر بخوره»."""
    if any(token.tag in _AFTER_OBJECT for token in after[:1]):
        return True
    if len(after) < 2:
        return False
    first, second = after
    if first.tag in _PASSIVE:
        return second.tag in (*_ACTIONS, "out") and bool(second.features & PARTICIPLE)
    return first.tag in (*_ACTIONS, "bullet") and second.tag == "become"
