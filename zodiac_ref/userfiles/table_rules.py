"""The table and house rules that `--table` and `--table-file` give."""

from collections.abc import Sequence
from pathlib import Path

from zodiac_ref.engine.table import DEFAULT_TABLE, RULE_VALUES, Table
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.rules import find_rule
from zodiac_ref.userfiles.errors import UserError, excerpt

_WORD_JOINERS = dict.fromkeys(map(ord, "_-‐–—"), " ")
_NUMBER_WORDS = {"1": "one", "2": "two", "3": "three"}
_NEAR_ENOUGH = 75


def read_table(pairs: Sequence[str], file: Path | None, base: Table = DEFAULT_TABLE) -> Table:
    """`base`, changed by the file and then by each `ID=VALUE`. Raises UserError."""
    if not pairs and file is None:
        return base
    table = dict(base)
    if file is not None:
        from zodiac_ref.userfiles.text import read_text

        table |= parse_table(read_text(file))
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise UserError("userfiles.table-pair", pair=excerpt(pair))
        table.update([_setting(name, value)])
    return table


def parse_table(text: str) -> dict[str, str]:
    """The rules that a table file sets. Raises UserError."""
    return parse_table_file(text)[0]


def parse_table_file(text: str) -> tuple[dict[str, str], tuple[str, ...]]:
    """The rules, and the club's notes. Raises UserError."""
    from zodiac_ref.userfiles.club_notes import split_notes
    from zodiac_ref.userfiles.yaml_pairs import yaml_pairs

    text, notes = split_notes(text, _is_rule)
    chosen: dict[str, str] = {}
    lines: dict[str, int] = {}
    for line, name, value in yaml_pairs(text, is_key=_is_rule):
        rule, value = _setting(name, value, line)
        if chosen.setdefault(rule, value) != value:
            raise UserError("userfiles.table-twice", line=line, first=lines[rule], rule=short_id(rule))
        lines.setdefault(rule, line)
    return chosen, notes


def short_id(rule: str) -> str:
    """A table or house rule's id as it is typed."""
    return rule.removeprefix("table-").removeprefix("house-")


def _setting(name: str, value: str, line: int | None = None) -> tuple[str, str]:
    where = "-line" if line else ""
    rule = _rule_named(name)
    if rule is None:
        nearest = _nearest_rule(name)
        key = "userfiles.table-misspelt" if nearest else "userfiles.table-unknown"
        raise UserError(key + where, line=line, name=excerpt(name), nearest=nearest)
    chosen = _NUMBER_WORDS.get(_as_id(value), _as_id(value))
    if chosen not in RULE_VALUES[rule]:
        *others, second = RULE_VALUES[rule]
        first = ", ".join(others)
        key = "userfiles.table-value" if value.strip() else "userfiles.table-no-value"
        raise UserError(key + where, line=line, rule=short_id(rule), value=excerpt(value), first=first, second=second)
    return rule, chosen


def _is_rule(name: str) -> bool:
    return _rule_named(name) is not None


def _rule_named(name: str) -> str | None:
    """By its id, with or without the prefix, or by its number."""
    found = find_rule(_as_id(excerpt(name)), "en")
    return found.id if found and found.id in RULE_VALUES else None


def _nearest_rule(name: str) -> str | None:
    from rapidfuzz import fuzz, process

    ids = [short_id(rule) for rule in RULE_VALUES]
    match = process.extractOne(short_id(_as_id(excerpt(name))), ids, scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH)
    return match[0] if match else None


def _as_id(text: str) -> str:
    return "-".join(fold(text).translate(_WORD_JOINERS).strip(" .,;").split())
