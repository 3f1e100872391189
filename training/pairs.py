"""Loads training/pairs/ as words and facts."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from zodiac_ref.language.facts import Fact, Facts, Reading, in_order
from zodiac_ref.language.kinds import DROP, GAME_QUESTIONS
from zodiac_ref.language.lexer import Token, scan
from zodiac_ref.language.normalise import fold, has_persian
from zodiac_ref.language.strict import read_plain
from zodiac_ref.language.symbols import Word, words_of

FOLDER = Path(__file__).with_name("pairs")
UNLABELLED = "?"  # a name whose player the label does not give

_PLACEHOLDER = re.compile(r"{([\w-]+)}")
_STAND_INS = {False: "sara nima reza mina babak kian", True: "کیان آرش نگار بابک امیر سحر"}  # by whether in Persian


class Pair(NamedTuple):
    source: str  # the file's name
    words: list[Word]
    named: list[str]  # for each word, the player whose name it is, or ""
    facts: Facts
    before: Facts = ()  # the line that it follows up
    cite: tuple[str, ...] = ()  # the rules that answer a question
    in_game: bool = False


def read_pairs(every: int = 1) -> Iterator[Pair]:
    for path in sorted(FOLDER.glob("*.jsonl")):
        for line in path.read_text("utf-8").splitlines()[::every]:
            yield _pair(path.stem, json.loads(line))


def _pair(source: str, row: dict[str, Any]) -> Pair:
    text, tokens = _with_players(row["text"])
    label = _label(row["plain"] or "")
    told = in_order([*label.facts, *(fact._replace(mark=DROP) for fact in _label(row.get("drops", "")).facts)])
    if row["plain"] is None:
        told = (Fact(row.get("kind", "unclear"), (row["role"],) if "role" in row else ()),)
    elif "before" in row:
        told = (Fact("more"), *told)
    named = [_player_named(tokens, place, text, label) for place in range(len(tokens))]
    before = _label(row.get("before", "")).facts
    in_game = source == "game" or text != row["text"] or any(fact.kind in GAME_QUESTIONS for fact in (*before, *told))
    return Pair(source, words_of(text, tokens), named, told, before, tuple(row.get("cite", ())), in_game)


def _label(plain: str) -> Reading:
    reading = read_plain(plain, scan(plain).tokens) if plain else Reading(())
    if reading is None:
        raise ValueError(f"not plain sentences: {plain}")
    return reading


def _with_players(text: str) -> tuple[str, list[Token]]:
    """In a text about a game, {doctor} stands for the name of whoever has that role."""
    names = dict(zip(dict.fromkeys(_PLACEHOLDER.findall(text)), _STAND_INS[has_persian(text)].split(), strict=False))
    text = _PLACEHOLDER.sub(lambda found: names[found[1]], text)
    tokens = scan(text, names={fold(name): player for player, name in names.items()}).tokens
    return text, [t._replace(tag="player") if t.tag == "name" and t.value in names else t for t in tokens]


def _player_named(tokens: list[Token], place: int, text: str, label: Reading) -> str:
    token = tokens[place]
    typed = fold(text[token.start : token.end])
    is_ending = place and tokens[place - 1].start == token.start
    for player, name in label.names.items() if not is_ending else ():
        if name.startswith("#"):
            if token.concept == f"num.{name[1:]}" and not (place and tokens[place - 1].tag in ("night", "n", "code")):
                return player
        elif typed.startswith(fold(name)) and len(typed) - len(name) <= 3 and token.tag != "role":
            return player
    return UNLABELLED if token.tag == "name" else ""
