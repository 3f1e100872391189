"""The parts of the rulebook that belong together."""

from zodiac_ref.engine.cast import Role
from zodiac_ref.language.normalise import fold_name
from zodiac_ref.rulebook.messages import LANGS, Lang, message
from zodiac_ref.rulebook.rules import (
    HOW_TO_PLAY,
    Chapter,
    FaqEntry,
    GuideEntry,
    Rule,
    chapters,
    faq,
    glossary,
    how_to_play,
    rules,
)


def find_chapter(what: str, lang: Lang) -> Chapter | None:
    """By number, by id, or by its title in either language."""
    key = fold_name(what).rstrip(".")
    every = (each for other in LANGS for each in chapters(other))
    named = {each.id for each in every if key in (each.number, each.id, fold_name(each.title))}
    return next((each for each in chapters(lang) if each.id in named), None)


def find_faq(what: str, lang: Lang) -> FaqEntry | None:
    """By id or by number."""
    number = fold_name(what).removeprefix("faq").removeprefix("-")
    return next((each for each in faq(lang) if each.id == f"faq-{number}"), None)


def find_guide(what: str, lang: Lang) -> tuple[GuideEntry, ...]:
    """The whole glossary, or the game in brief, named in either language; or one term, by its id."""
    key = fold_name(what)
    if key in ("glossary", *(fold_name(message("rules.glossary", each)) for each in LANGS)):
        return glossary(lang)
    if key in (HOW_TO_PLAY, *(fold_name(how_to_play(each).title) for each in LANGS)):
        return (how_to_play(lang),)
    return tuple(each for each in glossary(lang) if each.id == key)


def rules_in(chapter: Chapter, lang: Lang) -> list[Rule]:
    return [rule for rule in rules(lang) if rule.chapter == chapter.id]


def rules_about(role: Role, lang: Lang) -> list[Rule]:
    return [rule for rule in rules(lang) if role in rule.roles]


def faq_about(role: Role, lang: Lang) -> list[FaqEntry]:
    return [each for each in faq(lang) if role in each.roles]


def linked_to(rule: Rule, lang: Lang) -> list[Rule | FaqEntry]:
    """The rules that follow from this one or may change it, and the FAQ entries that rest on it."""
    following = [each for each in rules(lang) if rule.id in (*each.derives_from, *each.departs_from, *each.bears_on)]
    return [*following, *(each for each in faq(lang) if rule.id in each.rules)]
