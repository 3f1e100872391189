"""The fixed wording of each step, which the guided game and the paper checklist share."""

from functools import cache

from zodiac_ref.engine.cast import SIDE_OF, Role, Side
from zodiac_ref.engine.legality import is_zodiac_night
from zodiac_ref.engine.table import HOUSE_VALUES, RULE_VALUES, departures
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.play.order import order
from zodiac_ref.game.play.steps import Aside, Phase, Step
from zodiac_ref.rulebook.casts import dealt_name, is_published, word_cast, word_source
from zodiac_ref.rulebook.in_force import word_departure
from zodiac_ref.rulebook.messages import Lang, listed, message
from zodiac_ref.rulebook.rules import rule_with_id
from zodiac_ref.rulebook.store import load

# The roles without which a rule never comes up.
_NEEDS = {
    "table-blocked-bodyguard": {Role.MAGICIAN, Role.BODYGUARD},
    "table-blocked-zodiac": {Role.MAGICIAN},
    "table-blocked-detective": {Role.MAGICIAN, Role.DETECTIVE},
    "table-blocked-charge": {Role.MAGICIAN},
    "table-backfired-shot": {Role.DOCTOR},
    "table-unfired-gun": {Role.GUNNER},
    "house-noon-sleep": {Role.BOMBER},
    "house-self-saves": {Role.DOCTOR},
    "house-gun-reveal": {Role.GUNNER},
}
_WAKING = (Step.MAFIA, Step.ZODIAC, Step.PROFESSIONAL, Step.DOCTOR, Step.DETECTIVE, Step.GUNNER, Step.OCEAN, Step.DAWN)


def title(event: Step | Aside, lang: Lang) -> str:
    return message(f"script.title-{event}", lang)


def words(step: Step, variant: Variant, lang: Lang, **values: object) -> list[str]:
    """What is read aloud at the step, apart from the outcome of the step before."""
    if step is Step.BRIEFING:
        return _briefing(variant, lang)
    if step is Step.INTRO_NIGHT:
        mafia = [dealt_name(role, lang) for role in variant.roles if SIDE_OF[role] is Side.MAFIA]
        values["roles"] = listed(mafia, lang)
    lines = fitting(f"script.say-{step}", variant, lang, **values)
    if sleep := _sleep_call(step, variant, values.get("number"), lang):
        lines[0] = f"{sleep} {lines[0]}"
    return lines


def cautions(step: Step, variant: Variant, lang: Lang) -> list[str]:
    """What the moderator must watch for at the step, in any game at this table."""
    sentences = fitting(f"script.mind-{step}", variant, lang)
    return [" ".join(sentences)] if sentences else []


def cast_lines(variant: Variant, lang: Lang) -> list[str]:
    return [*word_cast(variant.cast, lang), word_source(variant.cast, lang)]


def rules_that_matter(variant: Variant) -> list[str]:
    """The table rules and house rules that can come up with this cast."""
    return [rule for rule in RULE_VALUES if _NEEDS.get(rule, set()) <= set(variant.cast)]


def rule_in_force(rule: str, variant: Variant, lang: Lang) -> str:
    if rule in departures(variant.table):
        return word_departure(rule, variant.table, lang)
    return rule_with_id(rule, lang).values[variant.table[rule]]


def fitting(key: str, variant: Variant, lang: Lang, /, **values: object) -> list[str]:
    """The lines of the messages `KEY` and `KEY if CONDITION...` whose conditions hold, in the file's order."""
    area, _, name = key.partition(".")
    return [
        line
        for whole, conditions in _conditional(area).get(name, ())
        if all(_holds(condition, variant) for condition in conditions)
        for line in message(f"{area}.{whole}", lang, **values).split("\n")
    ]


def _sleep_call(step: Step, variant: Variant, night: object, lang: Lang) -> str:
    """Whoever was called last goes to sleep as the next is woken. On paper the night may have no number."""
    if step not in _WAKING[1:]:
        return ""
    calls = [each for each in order(Phase.NIGHT, variant) if each in _WAKING]
    if isinstance(night, int) and not is_zodiac_night(night, variant.table) and step is not Step.ZODIAC:
        calls.remove(Step.ZODIAC)
    before = calls[calls.index(step) - 1]
    if before is Step.ZODIAC and not isinstance(night, int) and variant.table["house-zodiac-nights"] != "every":
        return message("script.sleep-whoever", lang)
    return "".join(fitting(f"script.sleep-{before}", variant, lang))


def _briefing(variant: Variant, lang: Lang) -> list[str]:
    sides = [SIDE_OF[role] for role in variant.cast]
    matter, departed = rules_that_matter(variant), departures(variant.table)
    announced = [rule for rule in matter if rule not in HOUSE_VALUES or rule in departed]
    return [
        message("script.briefing-sides", lang, mafia=sides.count(Side.MAFIA), town=sides.count(Side.TOWN)),
        *([] if is_published(variant.cast) else cast_lines(variant, lang)),
        *fitting("script.say-briefing", variant, lang),
        message("script.briefing-rules", lang),
        *(rule_in_force(rule, variant, lang) for rule in announced),
        *([message("script.briefing-notes", lang), *variant.notes] if variant.notes else []),
    ]


@cache
def _conditional(area: str) -> dict[str, list[tuple[str, list[str]]]]:
    found: dict[str, list[tuple[str, list[str]]]] = {}
    for key in load(f"messages/{area}"):
        name, _, conditions = key.partition(" if ")
        found.setdefault(name, []).append((key, conditions.split()))
    return found


def _holds(condition: str, variant: Variant) -> bool:
    if condition.startswith("!"):
        return not _holds(condition[1:], variant)
    if condition == "several-mafia":
        return sum(SIDE_OF[role] is Side.MAFIA for role in variant.cast) > 1
    rule, _, value = condition.partition("=")
    return variant.table[rule] == value if value else Role(condition) in variant.cast
