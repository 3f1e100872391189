"""The rulebook, the FAQ, the guide and the checklist. The values are cached and shared: do not change them."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.rulebook.store import load

if TYPE_CHECKING:
    from zodiac_ref.engine.variant import Variant

Status = Literal["stated", "derived", "custom", "table", "house"]

HOW_TO_PLAY = "how-to-play"

_OPTIONAL_PREFIXES = ("", "table-", "house-")
_SEPARATORS = str.maketrans("٫/,،_", "....-")


class Example(NamedTuple):
    """A situation as one would type it to `zodiac ask`, and the reply that it must get."""

    text: str
    status: str  # ruled or illegal
    out: tuple[Role, ...]
    results: Mapping[str, str | int]
    table: Mapping[str, str]  # the table rules that it needs changed from their defaults


class Chapter(NamedTuple):
    id: str
    number: str
    title: str


class Rule(NamedTuple):
    id: str
    number: str  # in Latin digits in both languages: "5.4"
    chapter: str
    title: str
    text: str
    status: Status
    derives_from: tuple[str, ...]
    roles: tuple[Role, ...]  # the one it concerns most comes first
    example: Example | None
    values: Mapping[str, str]  # a table or house rule's values, the default first, each with what it means
    departs_from: tuple[str, ...] = ()  # the rules that a house rule's other values change, the chief one first
    bears_on: tuple[str, ...] = ()  # the rules whose gap a table rule fills


class FaqEntry(NamedTuple):
    id: str
    title: str  # the question
    text: str
    rules: tuple[str, ...]
    roles: tuple[Role, ...]
    example: Example


class GuideEntry(NamedTuple):
    """The game in brief, or a word of table talk. Neither is a rule."""

    id: str
    title: str
    text: str
    rules: tuple[str, ...]


Entry = Rule | FaqEntry | GuideEntry


class Reminder(NamedTuple):
    id: str
    text: str
    rules: tuple[str, ...]


@cache
def chapters(lang: Lang) -> tuple[Chapter, ...]:
    return tuple(Chapter(each["id"], each["number"], each["title"]) for each in load(f"rules_{lang}"))


@cache
def rules(lang: Lang) -> tuple[Rule, ...]:
    return tuple(_rule(each, chapter["id"]) for chapter in load(f"rules_{lang}") for each in chapter["rules"])


@cache
def faq(lang: Lang) -> tuple[FaqEntry, ...]:
    return tuple(
        FaqEntry(
            each["id"],
            each["question"][lang],
            each["answer"][lang],
            tuple(each["rules"]),
            tuple(map(Role, each["roles"])),
            _example(each["example"], each["example"]["text"][lang]),
        )
        for each in load("faq")
    )


@cache
def how_to_play(lang: Lang) -> GuideEntry:
    return _guide_entry({"id": HOW_TO_PLAY, **load("guide")[HOW_TO_PLAY]}, lang)


@cache
def glossary(lang: Lang) -> tuple[GuideEntry, ...]:
    return tuple(_guide_entry(each, lang) for each in load("guide")["glossary"])


def reminders(lang: Lang, variant: "Variant") -> tuple[Reminder, ...]:
    from zodiac_ref.rulebook.points import points

    return tuple(Reminder(each["id"], *point) for each in load("checklist") for point in points([each], lang, variant))


def entry(entry_id: str, lang: Lang) -> Entry:
    """The rule, FAQ entry or entry of the guide with this id. Raises KeyError."""
    return _entries(lang).get(entry_id) or {each.id: each for each in (how_to_play(lang), *glossary(lang))}[entry_id]


def rule_with_id(rule_id: str, lang: Lang) -> Rule:
    """Raises KeyError."""
    found = entry(rule_id, lang)
    if not isinstance(found, Rule):
        raise KeyError(rule_id)
    return found


def find_rule(what: str, lang: Lang) -> Rule | None:
    """The rule with this number, in any digits, or this id, with or without a table or house rule's prefix."""
    key = "".join(str(int(char)) if char.isdecimal() else char for char in what.strip().casefold())
    key = key.translate(_SEPARATORS)
    names = [prefix + key for prefix in _OPTIONAL_PREFIXES]
    number = key.replace("-", ".")
    return next((rule for rule in rules(lang) if rule.number == number or rule.id in names), None)


@cache
def _entries(lang: Lang) -> dict[str, Rule | FaqEntry]:
    both: tuple[Rule | FaqEntry, ...] = (*rules(lang), *faq(lang))
    return {each.id: each for each in both}


def _rule(raw: Mapping[str, Any], chapter: str) -> Rule:
    example = raw.get("example")
    return Rule(
        raw["id"],
        raw["number"],
        chapter,
        raw["title"],
        raw["text"],
        raw["status"],
        tuple(raw.get("derives_from", ())),
        tuple(map(Role, raw.get("roles", ()))),
        _example(example, example["text"]) if example else None,
        raw.get("values", {}),
        tuple(raw.get("departs_from", ())),
        tuple(raw.get("bears_on", ())),
    )


def _guide_entry(raw: Mapping[str, Any], lang: Lang) -> GuideEntry:
    return GuideEntry(raw["id"], raw["title"][lang], raw["text"][lang], tuple(raw["rules"]))


def _example(raw: Mapping[str, Any], text: str) -> Example:
    return Example(text, raw["status"], tuple(map(Role, raw["out"])), raw.get("results", {}), raw.get("table", {}))
