"""The fixed wording of each step, which the guided game and the paper checklist share."""

from zodiac_ref.engine.table import TABLE_VALUES, Table
from zodiac_ref.game.play.steps import Aside, Step
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.rulebook.rules import Rule, rules
from zodiac_ref.rulebook.store import load


def title(event: Step | Aside, lang: Lang) -> str:
    return message(f"script.title-{event}", lang)


def words(step: Step, table: Table, lang: Lang, **values: object) -> list[str]:
    """What is read aloud at the step, apart from the outcome of the step before."""
    lines = _lines(f"say-{step}", lang, values)
    if step is Step.BRIEFING:
        lines += [rule.values[table[rule.id]] for rule in table_rules(lang)]
    return lines


def cautions(step: Step, lang: Lang) -> list[str]:
    """What the moderator must watch for at the step, in any game."""
    return _lines(f"mind-{step}", lang, {})


def table_rules(lang: Lang) -> list[Rule]:
    return [rule for rule in rules(lang) if rule.id in TABLE_VALUES]


def _lines(name: str, lang: Lang, values: dict[str, object]) -> list[str]:
    if name not in load("messages/script"):
        return []
    return message(f"script.{name}", lang, **values).split("\n")
