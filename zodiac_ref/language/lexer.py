"""Cuts a text into tokens, each a concept of the vocabulary.

`scan(text)` reads with the reader's files. Search passes more: `scan(text, ("topics", *SITUATION_FILES))`,
where the earlier file wins a shared form and the longest form always wins. A word that is not known comes out with
the tag `unknown` and its folded spelling as the value; digits come out as `num`.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from zodiac_ref.language.finglish import best_match, latin_sounds
from zodiac_ref.language.inflect import PERSIAN, PLURAL
from zodiac_ref.language.normalise import fold, has_persian
from zodiac_ref.language.spelling import NAME_ENDINGS, known_words, sounds_persian, with_ending
from zodiac_ref.language.vocabulary import SITUATION_FILES, vocabulary
from zodiac_ref.rulebook.messages import Lang

MENDED = 256  # a feature: the word is only the nearest match to what was typed

_LETTERS = r"(?:[^\W\d_]++|[\u064b-\u065f\u0670\u200c-\u200f])++"
_WORD = re.compile(
    rf"{_LETTERS}(?:['’]{_LETTERS})?|\d+|[-=]*>+|(?<!\w)-|(?<=\d)-(?=\d)|-(?!\w)|[.,;:!?()\[\]/=+&|\n،؛؟→←⟶➡—–…]"
)
_MARKS = {"stop": ".!;؛\n|", "comma": ",،/", "query": "?؟", "colon": ":=", "dash": "-—–", "open": "([", "close": ")]"}
_MARKS |= {"and": "+&", "arrow": "→←⟶➡"}
_PUNCTUATION = {mark: tag for tag, marks in _MARKS.items() for mark in marks} | {"...": "stop"}
_VERB_PREFIXES = ("می", "نمی", "mi", "nemi")
_SPLIT_ROLE = ("حرفه", "ای")  # typed with a space, its second half takes the endings
_PLURAL_ENDINGS = ("+ها", "ها", "های")
_LONGEST_NUMBER = 6
_SHORTEST_TELLING_SOUND = 5  # shorter English words sound like Persian ones by chance

_fold_word = lru_cache(maxsize=8192)(fold)


class Token(NamedTuple):
    tag: str
    value: str
    features: int  # the bits of inflect.py
    start: int  # in the text as it was typed
    end: int

    @property
    def concept(self) -> str:
        return f"{self.tag}.{self.value}" if self.value else self.tag


class Scan(NamedTuple):
    tokens: list[Token]
    lang: Lang | None  # None when the words do not tell


_Word = tuple[str, int, int]


def scan(text: str, files: tuple[str, ...] = SITUATION_FILES, names: Mapping[str, str] | None = None) -> Scan:
    """`names` maps the folded names of a game's players to token values; they beat the vocabulary's own names."""
    typed = _typed_words(text)
    lang, in_finglish = _language([word for word, _, _ in typed], files)
    words: list[_Word] = []
    mended = set()
    for word, start, end in typed:
        word = _in_other_script(word, names, files) if names else word
        pieces, was_mended = (names and _as_name(word, names, files)) or known_words(word, files, in_finglish)
        words += [(piece, start, end) for piece in pieces] if pieces[1:] else [(pieces[0], start, end)]
        if was_mended:
            mended.add(start)
    return Scan(_tokens(words, files, names or {}, mended), lang)


def as_typed(token: Token, text: str) -> str:
    """A name as the text spells it, without the ending that was typed onto it."""
    word = text[token.start : token.end]
    return next((word[:end] for end in range(len(word), 0, -1) if fold(word[:end]) == token.value), word)


def _typed_words(text: str) -> list[_Word]:
    words: list[_Word] = []
    for found in _WORD.finditer(text):
        word = _fold_word(found[0])
        last = words[-1][0] if words else ""
        if (last in _VERB_PREFIXES and word.isalpha()) or (last == _SPLIT_ROLE[0] and word[:2] == _SPLIT_ROLE[1]):
            prefix, start, _ = words.pop()
            words.append((prefix + word, start, found.end()))
        elif word:
            words.append((word, *found.span()))
    return words


def _language(words: list[str], files: tuple[str, ...]) -> tuple[Lang | None, bool]:
    """The text's own language, and whether to read its Latin words as Finglish."""
    votes = [_vote(word, files) for word in words]
    english, finglish, persian = votes.count("english"), votes.count("finglish"), votes.count("persian")
    in_finglish = finglish > english
    if in_finglish or persian > english:
        return "fa", in_finglish
    if english or "latin" in votes:
        return "en", False
    return ("fa" if any(map(has_persian, words)) else None), False


@lru_cache(maxsize=8192)
def _vote(word: str, files: tuple[str, ...]) -> str | None:
    known = vocabulary(files)
    sense = known.senses.get(word)
    if not word[0].isalpha() or (sense and sense[0] == "name"):
        return None
    if has_persian(word):
        return "persian"
    if word in known.spelling["homographs"] or (word in known.spelling["finglish"] and sense):
        return "latin"
    if word in known.small_english or (sense and sense[2]) or "'" in word:
        return "english"
    sounds_so = len(word) >= _SHORTEST_TELLING_SOUND and sounds_persian(word, files)
    return "finglish" if word in known.spelling["finglish"] or sounds_so else "latin"


def _as_name(word: str, names: Mapping[str, str], files: tuple[str, ...]) -> tuple[tuple[str, ...], bool] | None:
    """A word of a player's name, with its ending if it has one, is never mended into something else."""
    spelling = vocabulary(files).spelling
    parts = {part for name in names for part in name.split()}
    if word in parts:
        return (word,), False
    if word in vocabulary(files).words:
        return None
    for suffix, endings in spelling["suffixes"].items():
        if word.endswith(suffix) and word.removesuffix(suffix) in parts and endings in NAME_ENDINGS:
            return (word.removesuffix(suffix), *endings.split()), False
    return None


def _in_other_script(word: str, names: Mapping[str, str], files: tuple[str, ...]) -> str:
    """The Persian name that a word spells in Latin letters, if it spells exactly one; or else the word."""
    known = vocabulary(files)
    if has_persian(word) or word in names or (word in known.words and known.senses.get(word, ("",))[0] != "name"):
        return word
    parts = {part for name in names for part in name.split()}
    spelled = [part for part in parts if has_persian(part) and best_match(latin_sounds(word), [part])]
    return spelled[0] if len(spelled) == 1 and word not in parts else word


def _tokens(words: list[_Word], files: tuple[str, ...], names: Mapping[str, str], mended: set[int]) -> list[Token]:
    known = vocabulary(files)
    senses, openings = known.senses, known.openings
    tokens: list[Token] = []
    index = 0
    while index < len(words):
        word, start, _ = words[index]
        form, last, ahead, sense = word, index, index, senses.get(word)
        while form in openings and (ahead := ahead + 1) < len(words):
            form += " " + words[ahead][0]
            if form in senses:
                last, sense = ahead, senses[form]
        if names and (player := _player_at(words, index, names)) and player[0] >= last:
            last, sense = player[0], ("name", player[1], 0)
        if sense is None and word in known.words and (pieces := with_ending(word, known)):
            # It is known only as part of a phrase that is not here: "guns", of "guns down".
            words[index : index + 1] = [(piece, start, words[index][2]) for piece in pieces]
            continue
        if word in _PLURAL_ENDINGS:
            if tokens:
                tokens[-1] = tokens[-1]._replace(features=tokens[-1].features | PLURAL)
        else:
            tag, value, features = sense or _outside_vocabulary(word)
            value = value or (word if tag in ("name", "kin") else "")
            tokens.append(Token(tag, value, features | (MENDED if start in mended else 0), start, words[last][2]))
        index = last + 1
    return tokens


def _player_at(words: list[_Word], index: int, names: Mapping[str, str]) -> tuple[int, str] | None:
    for length in (4, 3, 2, 1):
        name = " ".join(word for word, _, _ in words[index : index + length])
        if name in names and index + length <= len(words):
            return index + length - 1, names[name]
    return None


def _outside_vocabulary(word: str) -> tuple[str, str, int]:
    if word.isdecimal():
        return "num", word if len(word) <= _LONGEST_NUMBER else "9" * _LONGEST_NUMBER, 0
    if word in _PUNCTUATION or word.endswith(">"):
        return _PUNCTUATION.get(word, "arrow"), "", 0
    return "unknown", word, PERSIAN if has_persian(word) else 0
