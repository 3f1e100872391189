"""The table rules (chapter 15): switches for what the published rules leave open."""

from collections.abc import Mapping
from types import MappingProxyType

Table = Mapping[str, str]

# The first value of each is the default.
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

DEFAULT_TABLE: Table = MappingProxyType({rule: values[0] for rule, values in TABLE_VALUES.items()})


def other_value(table: Table, rule: str) -> str:
    first, second = TABLE_VALUES[rule]
    return second if table[rule] == first else first
