"""Phrase rules: patterns over tags, each with what to put in the phrase's place.

A pattern is a row of atoms. An atom is `tag|tag`, or `!tag|tag` for any other, and may end in `?` or `*`. A word in
capitals stands for a class of tags. Square brackets mark the phrase, and what is outside them is only looked at.
"""

import re
from collections.abc import Callable
from functools import cache, cached_property, lru_cache

from zodiac_ref.language.grammar.items import Item

Rewrite = Callable[[list[Item]], list[Item] | None]  # None leaves the phrase as it is

_CLASSES = {
    "EDGE": "stop|comma|query|but|then|so|opinion|leaving|if|open|close|dash|colon",
    "END": "stop|query",
    "ROLE": "role|side|member|black",
    "DET": "the|a|his|that",
    "LIGHT": "do|make|become|eat|give|take|put|hit|go|say|have|be|use",
    "ACT": "shoot|save|selfsave|block|check|recruit|choose|aim|bomb|arm|guess|vote|votedout|expel|defuse|stepin",
    "THING": "shoot|bullet|save|selfsave|block|check|recruit|choose|bomb|gun|live|blank|ability",
    "ADVERB": "not|already|too|again|only|when|both|all|then|now",
    "PREP": "to|on|by|from|against|with|for|of|in|between",
}


class _Letters(dict[str, str]):
    """Each tag as one letter, so that a row of items can be matched as a string."""

    def __missing__(self, tag: str) -> str:
        self[tag] = letter = chr(0x100 + len(self))
        return letter


_LETTERS = _Letters()


class Rule:
    def __init__(self, pattern: str, rewrite: Rewrite) -> None:
        self.pattern = pattern
        self.rewrite = rewrite
        required = [atom for atom in pattern.split() if atom[0] not in "![]" and atom[-1] not in "?*"]
        self.needs = list(map(_letters, required))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """Compiled on first use, since most texts need few of the rules."""
        pattern = self.pattern if "[" in self.pattern else f"[ {self.pattern} ]"
        before, phrase, after = ("".join(map(_atom, part.split())) for part in re.split(r"[][]", pattern))
        can_look_behind = "?" not in before and "{" not in before
        return re.compile(f"(?{'<=' if can_look_behind else ':'}{before})({phrase})(?={after})")


def tags_in(atom: str) -> frozenset[str]:
    return frozenset("|".join(_CLASSES.get(tag, tag) for tag in atom.split("|")).split("|"))


@cache
def _letters(atom: str) -> str:
    return "".join(map(_LETTERS.__getitem__, tags_in(atom.strip("!?*"))))


def _atom(atom: str) -> str:
    repeat = {"?": "?", "*": "{0,4}"}.get(atom[-1], "")
    return f"[{'^' * atom.startswith('!')}{_letters(atom)}]{repeat}"


class Rules:
    """Rules that are applied once each, in order, wherever they match."""

    def __init__(self, *rules: Rule) -> None:
        self.rules = rules
        # Texts differ far more in their words than in their rows of tags.
        self._matches = lru_cache(maxsize=2048)(self._find_matches)

    def apply(self, items: list[Item]) -> None:
        start = 0
        while True:
            row = "".join([_LETTERS[item.tag] for item in items])
            for after, rewrite, spans in self._matches(row, start):
                if _rewritten(items, rewrite, spans):
                    start = after
                    break
            else:
                return

    def _find_matches(self, row: str, start: int) -> list[tuple[int, Rewrite, list[slice]]]:
        lacks = frozenset(row).isdisjoint
        return [
            (place + 1, rule.rewrite, spans[::-1])
            for place, rule in enumerate(self.rules[start:], start)
            if not any(map(lacks, rule.needs))
            and (spans := [slice(*found.span(1)) for found in rule.regex.finditer(row)])
        ]


def _rewritten(items: list[Item], rewrite: Rewrite, spans: list[slice]) -> bool:
    changed = False
    for span in spans:
        replacement = rewrite(items[span])
        if replacement is not None:
            items[span] = replacement
            changed = True
    return changed


def find(span: list[Item], *tags: str) -> Item | None:
    return next((item for item in span if item.tag in tags), None)


def drop(_span: list[Item]) -> list[Item]:
    return []


def keep(index: int) -> Rewrite:
    """The phrase is just its item at this index."""
    return lambda span: [span[index].covering(span)]


def into(tag: str, value: str = "") -> Rewrite:
    """The phrase is one new item, which takes over its number if it has one."""

    def rewrite(span: list[Item]) -> list[Item]:
        merged = span[0].beside(tag, value).covering(span)
        merged.number = next((item.number for item in span if item.number is not None), None)
        return [merged]

    return rewrite


def absorb(index: int) -> Rewrite:
    """The item at this index takes the phrase's other words as marks, and their number."""

    def rewrite(span: list[Item]) -> list[Item]:
        head = span[index]
        for item in span:
            if item is not head:
                head.marks += (item.tag,)
                head.number = head.number if item.number is None else item.number
        return [head.covering(span)]

    return rewrite


def persian(rewrite: Rewrite, index: int = 0) -> Rewrite:
    """Only where the item at this index is a Persian word."""
    return lambda span: rewrite(span) if span[index].is_persian else None


def english(rewrite: Rewrite, index: int = 0) -> Rewrite:
    return lambda span: None if span[index].is_persian else rewrite(span)


def where(holds: Callable[[list[Item]], object], rewrite: Rewrite) -> Rewrite:
    return lambda span: rewrite(span) if holds(span) else None


def amid(topic: int, rewrite: Rewrite) -> Rewrite:
    """Only in a text on this topic: ARMED, POLLING or TICKING."""
    return where(lambda span: span[0].features & topic, rewrite)


def retag(tag: str, index: int = 0) -> Rewrite:
    """The phrase is its item at this index, which keeps its tense and person under a new tag."""
    return lambda span: [span[index].covering(span).retagged(tag)]


def words(*tags: str) -> Rewrite:
    """The phrase means these plain words."""
    return lambda span: [span[0].beside(tag).covering(span) for tag in tags]


def valued(value: str, rewrite: Rewrite, index: int = 0) -> Rewrite:
    """Only where the item at this index has this value: which role it is, or which sense of its concept."""
    return where(lambda span: span[index].value == value, rewrite)
