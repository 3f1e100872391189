"""The rules behind a ruling, the deciding ones first."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from zodiac_ref.engine.findings import Kind
from zodiac_ref.engine.table import TABLE_VALUES
from zodiac_ref.rulebook.rules import faq
from zodiac_ref.ruling.weight import Weighed, is_interaction

# True, and worth saying, but seldom what the question was.
_ASIDES = frozenset({Kind.BLOCKED, Kind.CHARGE_SPENT, Kind.BLOCKED_CHARGE_KEPT, Kind.BLOCKED_CHARGE_SPENT})
# Their second rule is as much the point: that there is no armor, what a save covers, how this chaos is won.
_DECIDED_BY_TWO = frozenset({Kind.SHOT, Kind.SAVE_IDLE, Kind.CHAOS})


class Cited(NamedTuple):
    deciding: tuple[str, ...]
    every: tuple[str, ...]  # starts with the deciding ones


def cite(weighed: Weighed, switches: Collection[str], house_rules: Collection[str] = ()) -> Cited:
    """`switches` are the table rules that the ruling hangs on; no other one is cited."""
    interactions: list[str] = []
    plain: list[str] = []
    asides: list[str] = []
    entries: list[str] = []
    seconds: list[str] = []
    supporting: list[str] = []
    for found in weighed.telling:
        rules = found.rules
        firsts = interactions if is_interaction(found) else asides if found.kind in _ASIDES else plain
        firsts.append(rules[0])
        if switches:
            firsts += [rule for rule in rules if rule in switches]
        entries += _faq_entries(rules)
        (seconds if found.kind in _DECIDED_BY_TWO else supporting).extend(rules[1:])
    leading = [*interactions, *plain, *entries, *seconds] or asides
    deciding = _once_each([*leading, *house_rules], switches)
    background = [rule for found in weighed.background for rule in found.rules]
    every = _once_each([*deciding, *asides, *supporting, *switches, *background], switches)
    return Cited(deciding or every[:1], every)


def _once_each(rules: list[str], switches: Collection[str]) -> tuple[str, ...]:
    return tuple(rule for rule in dict.fromkeys(rules) if rule not in TABLE_VALUES or rule in switches)


@cache
def _faq_entries(rules: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(entry.id for entry in faq("en") if set(entry.rules) <= set(rules))
