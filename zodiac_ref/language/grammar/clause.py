"""A run of items taken as one clause: its mentions, its other words and the place of its verb."""

from enum import Enum, auto
from typing import NamedTuple

from zodiac_ref.language.grammar.frames import MODIFIERS
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.inflect import PERSIAN, VERB

NEVER = 99.0  # the cost of a reading that cannot be

Group = tuple[Item, ...]  # mentions joined by "and"

_MODALS = frozenset(("want", "can", "try", "forget", "need"))
_MAY_REPEAT = frozenset(("go", "vote", "num", "out", "remain", "what", "effect", "sign", "versus", *MODIFIERS))
_DIFFERENT_NIGHTS = ({"last", "tonight"}, {"last", "next"}, {"tonight", "next"}, {"number"})


class Ending(Enum):
    """What follows a clause."""

    QUESTION_MARK = auto()
    END_OF_TEXT = auto()
    MARK = auto()  # or a linking word
    MORE_WORDS = auto()


class Meaning(NamedTuple):
    kind: str
    cost: float
    actors: Group
    targets: Group


class Clause(NamedTuple):
    items: list[Item]
    groups: list[tuple[int, Group]]  # each with its place among the items
    mentions: Group
    words: dict[str, Item]
    pivot: int  # the place of the verb
    features: int  # those of its verbs together
    link: str
    ending: Ending

    @property
    def is_persian(self) -> bool:
        return bool(self.features & PERSIAN)

    @property
    def has_verb(self) -> bool:
        return bool(self.features & VERB)

    @property
    def is_aimed(self) -> bool:
        return any(mention.case in ("on", "to") for mention in self.mentions)

    def has(self, *tags: str) -> bool:
        return not self.words.keys().isdisjoint(tags)

    def value(self, tag: str) -> str:
        return self.words[tag].value if tag in self.words else ""

    def numbers(self, *tags: str) -> int:
        """How many numbers it has under these tags."""
        return sum(item.tag in tags and item.number is not None for item in self.items)


def as_clause(items: list[Item], link: str, ending: Ending) -> Clause | None:
    """None if the items cannot be one clause."""
    groups, words = _groups(items), _words(items)
    if groups is None or words is None:
        return None
    pivot, features, finite = -1, 0, 0
    for place, item in enumerate(items):
        tag = item.tag
        if tag in ("who", "and") or (tag in MODIFIERS and not item.is_verb and tag not in ("be", "does")):
            continue
        features |= item.features
        if item.is_persian and item.is_verb and tag not in _MODALS:
            # «رفت» may lead into another verb: «رفت دکتر رو زد».
            finite += tag != "go" or place == len(items) - 1 or bool(finite)
            pivot = place
        elif pivot < 0 and tag not in _MODALS:
            pivot = place
    if finite > 1:
        return None
    if pivot < 0:
        pivot, features = groups[0][0] + 1 if groups else 0, features | items[0].features & PERSIAN
    elif not finite and features & PERSIAN and "arrow" not in words:
        pivot = len(items)
    mentions = tuple([item for item in items if item.tag == "who"])
    if any(mention.case == "ra" for mention in mentions):
        features |= PERSIAN
    return Clause(items, groups, mentions, words, pivot, features, link, ending)


def _groups(items: list[Item]) -> list[tuple[int, Group]] | None:
    """Inside a clause, "and" can only join two mentions."""
    groups: list[tuple[int, Group]] = []
    for place, item in enumerate(items):
        if item.tag == "and":
            if not 0 < place < len(items) - 1 or items[place - 1].tag != "who" or items[place + 1].tag != "who":
                return None
            if items[place - 1].value == items[place + 1].value == "him":
                return None
        elif item.tag == "who" and place and items[place - 1].tag == "and":
            groups[-1] = (groups[-1][0], (*groups[-1][1], item))
        elif item.tag == "who":
            groups.append((place, (item,)))
    return groups


def _words(items: list[Item]) -> dict[str, Item] | None:
    """A word may come twice only as a noun and a verb, as in "fires a shot"."""
    words: dict[str, Item] = {}
    for item in items:
        tag = item.tag
        if tag in ("who", "and"):
            continue
        first = words.setdefault(tag, item)
        if first is item:
            continue
        if tag not in _MAY_REPEAT and item.is_verb == first.is_verb:
            return None
        if tag == "when" and {item.value, first.value} in _DIFFERENT_NIGHTS:
            return None
        if first.number is None and (item.number is not None or item.value in ("odd", "even")):
            words[tag] = item
    return words
