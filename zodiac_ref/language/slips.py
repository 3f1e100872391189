"""Mends one slip of the fingers: a letter doubled, lost or swapped, or the key beside the right one."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.vocabulary import Sense, Vocabulary

Pieces = tuple[str, ...]
Read = Callable[[str], Pieces | None]  # the vocabulary's words that a correctly typed word stands for

_SHORTEST = 3
_SHORTEST_RARE_WORD = 4
_SHORTEST_RARE_FINGLISH = 5
_LONGEST = 14
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "ضصثقفغعهخحجچ", "شسیبلاتنمکگ", "ظطزرذدپو")
_UNTELLING = ("name", "kin", "filler")


def is_a_word_of_its_own(word: str, known: Vocabulary) -> bool:
    return word in _listed(known.spelling["slips"]["real"])


def mended(word: str, known: Vocabulary, read: Read) -> Pieces | None:
    if not _SHORTEST <= len(word) <= _LONGEST:
        return None
    return _as_a_common_word(word, known, read) or _as_any_word(word, known, read)


def _as_a_common_word(word: str, known: Vocabulary, read: Read) -> Pieces | None:
    common = _listed(known.spelling["slips"]["common"])
    for candidates in (_undoubled(word), _mistyped(word), _with_a_lost_letter(word)):
        if meant := sorted(common.intersection(candidates)):
            return _only_meaning(map(read, meant), known)
    return None


def _as_any_word(word: str, known: Vocabulary, read: Read) -> Pieces | None:
    """A rarer word must have all its letters. With an ending, too many other words lie near it, unless it is a role."""
    if len(word) < _SHORTEST_RARE_WORD:
        return None
    if found := _only_meaning(map(read, _undoubled(word)), known):
        return found
    is_long_latin = word.isascii() and len(word) >= _SHORTEST_RARE_FINGLISH
    readings = [
        pieces
        for meant in _mistyped(word)
        if (pieces := read(meant)) and (tag := meaning(pieces[0], known)[0]) not in _UNTELLING
        if meant in known.senses
        or meant in known.spelling["finglish"]
        or (len(pieces) == 1 and is_long_latin)
        or (tag == "role" and len(pieces[0]) >= _SHORTEST_RARE_WORD)
    ]
    return _only_meaning(readings, known)


def _only_meaning(readings: Iterable[Pieces | None], known: Vocabulary) -> Pieces | None:
    meanings = {meaning(pieces[0], known): pieces for pieces in readings if pieces}
    return next(iter(meanings.values())) if len(meanings) == 1 else None


def meaning(word: str, known: Vocabulary) -> Sense:
    """What two candidates must share for a typo to be mended into either."""
    tag, value, features = known.senses.get(word, ("", word, 0))
    return tag, value, features & NEGATED


@cache
def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _undoubled(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1 :] for at in range(1, len(word)) if word[at] == word[at - 1])


def _mistyped(word: str) -> Iterator[str]:
    """The first letter is seldom the wrong one."""
    for at in range(1, len(word)):
        if at + 1 < len(word):
            yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        yield from (word[:at] + key + word[at + 1 :] for key in _keys_beside(word[at]))


@cache
def _keys_beside(key: str) -> str:
    return "".join(
        row[max(0, at - 1) : at] + row[at + 1 : at + 2] for row in _KEYBOARD_ROWS if (at := row.find(key)) >= 0
    )


def _with_a_lost_letter(word: str) -> Iterator[str]:
    letters = "".join(_KEYBOARD_ROWS[:3] if word.isascii() else _KEYBOARD_ROWS[3:])
    return (word[:at] + letter + word[at:] for at in range(1, len(word) + 1) for letter in letters)
