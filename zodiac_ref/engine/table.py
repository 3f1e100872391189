"""The rules that a table sets: table rules (chapter 15) and house rules (chapter 16)."""

from collections.abc import Mapping
from types import MappingProxyType

Table = Mapping[str, str]  # every id below, with its value in force

# Switches for what the published rules leave open. The first value of each is the default.
TABLE_VALUES: Mapping[str, tuple[str, str]] = {
    "table-blocked-bodyguard": ("zodiac-leaves", "bodyguard-hit"),
    "table-blocked-zodiac": ("immune", "vulnerable"),
    "table-blocked-detective": ("negative", "no-answer"),
    "table-blocked-charge": ("kept", "spent"),
    "table-backfired-shot": ("ignored", "counts"),
    "table-unfired-gun": ("expires", "holder-leaves"),
    "table-own-team": ("allowed", "forbidden"),
    "table-opening": ("day", "night"),
    "table-status-inquiry": ("none", "two"),
    "table-vote-reveal": ("hidden", "announced"),
    "table-zero-votes": ("lot", "nobody"),
}

# The first value of each is the book's; any other departs from it.
HOUSE_VALUES: Mapping[str, tuple[str, ...]] = {
    "house-noon-sleep": ("morning", "before-vote"),
    "house-zodiac-nights": ("even", "odd", "every"),
    "house-self-saves": ("one", "two"),
    "house-gun-reveal": ("hidden", "announced"),
    "house-warnings": ("no-limit", "two", "three"),
    "house-last-words": ("none", "timed"),
}

RULE_VALUES: Mapping[str, tuple[str, ...]] = {**TABLE_VALUES, **HOUSE_VALUES}

DEFAULT_TABLE: Table = MappingProxyType({rule: values[0] for rule, values in RULE_VALUES.items()})


def other_value(table: Table, rule: str) -> str:
    """Of a table rule, which has two."""
    first, second = TABLE_VALUES[rule]
    return second if table[rule] == first else first


def departures(table: Table) -> tuple[str, ...]:
    """The house rules that are not at the book's value."""
    return tuple(rule for rule in HOUSE_VALUES if table[rule] != DEFAULT_TABLE[rule])


def if_departed(table: Table, rule: str) -> tuple[str, ...]:
    """The house rule as a citation, which it is only where it departs from the book."""
    return (rule,) if table[rule] != DEFAULT_TABLE[rule] else ()


def noon_comes_first(table: Table) -> bool:
    """Whether the bomb is dealt with before any gun or speech."""
    return table["house-noon-sleep"] == "morning"


def warning_limit(table: Table) -> int | None:
    """The warning at which a player is expelled."""
    return {"two": 2, "three": 3}.get(table["house-warnings"])
