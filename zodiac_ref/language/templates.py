"""Compiles the strict reader's templates into a tree of symbols."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from zodiac_ref.engine.cast import Ability
from zodiac_ref.language.inflect import FIRST_PERSON, GERUND, NEGATED, PAST
from zodiac_ref.language.kinds import KINDS
from zodiac_ref.language.lexer import MENDED, Token, scan
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.vocabulary import sources
from zodiac_ref.rulebook import store
from zodiac_ref.rulebook.messages import LANGS

PLAYER, NUMBER, GROUP, END = "{player}", "{number}", "{group}", ""
ACTS = {
    **dict.fromkeys(("shoot", "shoot.kill"), "shot"),
    **dict.fromkeys(("recruit", "recruit.wake"), "pick"),
    **{"save": "save", "block": "block", "check": "inquiry"},
}
_OWN_ACTS = ("choose", "aim", "arrow")
_SLOT_SYMBOLS = {"who": PLAYER, "whom": PLAYER, "group": GROUP, **dict.fromkeys(("number", "code", "votes"), NUMBER)}
_MEANT_BY_SPELLING = ("filler", "unknown", "effect")  # their words are not synonyms
_ALIKE = {"be.past": "be", "is": "be", "have.past": "have", "does.past": "does"}
_HAVE_TEMPLATES = ("left", "town-players", "mafia-players", "tie", "defendants", "pick")  # lists, and an own action
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")

Tree = dict[str, Any]  # by symbol; at END, the facts as (pattern, slots in the order of the sentence)


class Templates(NamedTuple):
    tree: Tree
    skipped: set[str]
    separators: set[str]


def symbol_of(token: Token, text: str, supposed: bool = False) -> str:
    """What a template must have to match a word. A wish, a first person or a mended word matches none."""
    tag, value, features, start, end = token
    symbol = fold(text[start:end]) if tag in _MEANT_BY_SPELLING else f"{tag}.{value}" if value else tag
    if features & (FIRST_PERSON | MENDED) or (features & GERUND and (features & PAST or not supposed)):
        return f"~{symbol}"
    return f"not {symbol}" if features & NEGATED else _ALIKE.get(symbol, symbol)


@cache
def templates() -> Templates:
    data = [store.DATA / "reader" / "templates.yaml", store.DATA / "messages" / "understood.yaml"]
    code = [Path(__file__), Path(__file__).with_name("kinds.py")]
    tables: Any = store.cached("templates", [*data, *code, *sources()], lambda: tuple(_compile()))
    return Templates(*tables)


def _compile() -> Templates:
    source = store.load("reader/templates")
    built = Templates({}, set(_symbols(source["skipped"])), set(_symbols(source["separators"])))
    for fact, sentence in _sentences(source):
        pieces = re.split(r"{(\w+)}", sentence)
        symbols: list[str] = []
        for place, piece in enumerate(pieces):
            symbols += [_SLOT_SYMBOLS[piece]] if place % 2 else _symbols(piece)
        node = built.tree
        for symbol in (each for each in symbols if each not in built.skipped):
            node = node.setdefault(symbol, {})
        if (leaf := (fact, tuple(pieces[1::2]))) not in node.setdefault(END, []):
            node[END].append(leaf)
    return built


def _sentences(source: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each fact with every sentence that says it."""
    plain = store.load("messages/understood")
    for kind in (kind for kind in KINDS if kind in plain and kind not in _HAVE_TEMPLATES):
        fact = " ".join([kind, *(f"{{{slot}}}" for slot in KINDS[kind])])
        for lang in LANGS:
            sentence = plain[kind][lang].replace("{count}", "{number}").rstrip("?؟")
            for ability in ("shot", *Ability) if "{ability}" in fact else ("",):
                words = plain[f"ability-{ability}"][lang] if ability else ""
                yield fact.replace("{ability}", ability), sentence.replace("{ability}", words)
    verbs = {"{act}": ACTS, "{own}": dict.fromkeys(_OWN_ACTS, "")}
    for template in source["templates"].values():
        for pattern in template["says"]:
            pattern = re.sub(r"<([\w-]+)>", lambda part: source["parts"][part[1]], pattern)
            slot = next((slot for slot in verbs if slot in pattern), "{act}")
            for concept, kind in verbs[slot].items() if slot in pattern else [("", "")]:
                for sentence in _expanded(pattern.replace(slot, f"«{concept}»")):
                    yield template["fact"].replace("{act}", kind), sentence


def _expanded(pattern: str) -> set[str]:
    if not (found := _CHOICE.search(pattern)):
        return {" ".join(pattern.split())}
    options = found[1].split("|") if found[1] else ["", *found[2].split("|")]
    return {each for one in options for each in _expanded(pattern[: found.start()] + one + pattern[found.end() :])}


def _symbols(words: str) -> list[str]:
    symbols: list[str] = []
    for place, piece in enumerate(re.split("«(.*?)»", words)):
        symbols += [piece] if place % 2 else [symbol_of(token, piece) for token in scan(piece).tokens]
    return symbols
