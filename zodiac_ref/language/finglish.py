"""Matches Persian typed in Latin letters to the vocabulary's Persian words, by sound."""

import re
from collections.abc import Iterable

_CONSONANTS = {
    "b": "ب", "p": "پ", "t": "تط", "s": "سصث", "j": "جژ", "C": "چ", "h": "هح", "x": "خ", "d": "د", "z": "زذضظ",
    "r": "ر", "S": "ش", "q": "قغ", "f": "ف", "k": "ک", "g": "گ", "l": "ل", "m": "م", "n": "ن",
}  # fmt: skip
_SOUND = {letter: sound for sound, letters in _CONSONANTS.items() for letter in letters}
_DIGRAPHS = {
    "sh": "S", "ch": "C", "kh": "x", "gh": "q", "zh": "j", "ph": "f", "ck": "k", "c": "k", "oo": "u", "ou": "u",
    "ee": "i", "w": "v", "'": "",
}  # fmt: skip
# What each of the letters that can be a vowel may be typed as.
_VOWEL_LETTERS = {"ا": ("a",), "و": ("u", "o", "v"), "ی": ("i", "y", "e"), "ع": ("", "a", "e")}
_RARE_SPELLINGS = {("ی", "e"), ("ه", "a"), ("و", "o")}
_SHORT_VOWELS = "aeo"
_NO_MATCH = 99


def skeleton(sounds: str) -> str:
    """The consonants that both scripts write. An h is left out, since a last ه is silent."""
    return re.sub(r"(.)\1", r"\1", "".join(sound for sound in sounds if sound in _CONSONANTS and sound != "h"))


def persian_skeleton(word: str) -> str:
    return skeleton("".join(_SOUND.get(letter, "") for letter in word))


def latin_sounds(word: str) -> str:
    sounds = re.sub("|".join(_DIGRAPHS), lambda found: _DIGRAPHS[found[0]], word)
    return re.sub(r"(.)\1+", r"\1", sounds)


def best_match(sounds: str, candidates: Iterable[str]) -> str | None:
    """The Persian word that the sounds spell most plainly."""
    ranked = sorted((_cost(sounds, word, True), len(word), word) for word in candidates)
    return next((word for cost, _, word in ranked if cost < _NO_MATCH), None)


def _cost(sounds: str, word: str, at_start: bool = False) -> int:
    if not word:
        return _NO_MATCH if sounds else 0
    letter, rest = word[0], word[1:]
    spellings: tuple[str, ...] = _VOWEL_LETTERS.get(letter) or (_SOUND.get(letter, letter),)
    if letter == "ا" and (at_start or rest == "ی"):
        spellings = ("a", "e", "o", *([""] if rest[:1] in ("ی", "و", "ع") else []))
    elif letter == "ی" and not rest:
        spellings = ("i", "y")
    elif letter == "ه" and (not rest or rest[0] in "ابگ"):
        spellings = ("e", "eh", "h", "a", "ah")
    costs = [
        _cost(sounds[len(typed) :], rest) + 2 * ((letter, typed) in _RARE_SPELLINGS)
        for typed in spellings
        if sounds.startswith(typed)
    ]
    if rest.startswith(letter) or (letter == "و" and rest.startswith("ا")):
        costs.append(rest.startswith(letter) + _cost(sounds, rest))
    if not at_start and sounds[:1] and sounds[0] in _SHORT_VOWELS + ("iy" if letter in "یا" else ""):
        costs.append((sounds[0] != "a") + _cost(sounds[1:], word))
    return min(costs, default=_NO_MATCH)
