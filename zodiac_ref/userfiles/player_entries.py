"""Finds the players among a list's rows: past its title and header, whichever way round it is written."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.language.normalise import fold, fold_name
from zodiac_ref.userfiles.role_names import dealt_role_named, listed_words
from zodiac_ref.userfiles.rows import EDGES, Row, without_numbers

_MOST_TITLE_ROWS = 5
_MOST_COLUMNS = 4  # that may hold the name and the role
_LONGEST_ROLE = 30
_MOST_ROLE_WORDS = 3
_SIDES = (Role.CITIZEN, Role.MAFIA)  # as in "Sara, Mafia, Magician"
_WORD_GAP = re.compile(r"[\s(\[/-]+")


class Entry(NamedTuple):
    line: int
    number: int | None
    name: str
    role_text: str = ""  # as written
    role: Role | None = None


def find_entries(rows: Sequence[Row], count: int) -> list[Entry]:
    rows, had_header = _under_header(rows)
    if not had_header and len(rows) < count // 2 and any(sum(map(bool, row.cells)) > 3 for row in rows):
        rows = _one_row_each(rows)
    numbered = [(row.line, *parts) for row, parts in zip(rows, without_numbers(rows), strict=True)]
    columns = [words[:_MOST_COLUMNS] for _, _, words in numbered]
    role_first = _count_roles(columns, 0) > _count_roles(columns, 1)
    entries = [_entry(line, number, words[:_MOST_COLUMNS], role_first) for line, number, words in numbered]
    return _without_titles(_with_run_on_roles(entries), count)


def role_in(text: str) -> Role | None:
    """Digits and brackets are passed over, as in "(Citizen 2)"."""
    if len(text) > _LONGEST_ROLE:
        return None
    return dealt_role_named(re.sub(r"[\d()\[\]_]", " ", text))


def _count_roles(rows: Sequence[Sequence[str]], column: int) -> int:
    return sum(role_in(words[column]) is not None for words in rows if len(words) > 1)


def _entry(line: int, number: int | None, words: list[str], role_first: bool) -> Entry:
    if len(words) < 2:
        return Entry(line, number, "".join(words))
    if role_first:
        return Entry(line, number, words[1], words[0], role_in(words[0]))
    columns = [column for column in range(1, len(words)) if role_in(words[column])]
    if not columns:
        return Entry(line, number, words[0], words[1])
    role_text = min((words[column] for column in columns), key=lambda text: role_in(text) in _SIDES)
    return Entry(line, number, " ".join(words[: columns[0]]), role_text, role_in(role_text))


def _under_header(rows: Sequence[Row]) -> tuple[Sequence[Row], bool]:
    """The rows below the header, less the columns that are about something else."""
    for index, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        if _is_header(row):
            return [_wanted_columns(each, row) for each in rows[index + 1 :] if not _is_header(each)], True
    return rows, False


def _is_header(row: Row) -> bool:
    labels = [fold_name(cell) for cell in row.cells if cell]
    if len(labels) == 1 and labels[0] not in listed_words("name"):
        return set(fold(" ".join(row.cells)).split()) <= listed_words("name", "role", "seat")
    return not listed_words("name").isdisjoint(labels) and not any(map(role_in, row.cells[:_MOST_COLUMNS]))


def _wanted_columns(row: Row, header: Row) -> Row:
    if len(row.cells) != len(header.cells) or len(header.cells) == 1:
        return row
    labels = [fold_name(cell) for cell in header.cells]
    wanted = [label in listed_words("name", "role", "seat") for label in labels]
    # A column of roles is kept whatever it is called, and so is one with no heading.
    has_roles = not listed_words("role").isdisjoint(labels)
    cells = zip(row.cells, labels, wanted, strict=True)
    kept = [cell for cell, label, keep in cells if keep or not label or (not has_roles and role_in(cell))]
    return row._replace(cells=tuple(kept))


def _one_row_each(rows: Sequence[Row]) -> list[Row]:
    """For several players to a line. A role belongs to the name before it."""
    players: list[Row] = []
    for line, cells in rows:
        for cell in filter(None, cells):
            if players and len(players[-1].cells) == 1 and role_in(cell):
                players[-1] = players[-1]._replace(cells=(*players[-1].cells, cell))
            else:
                players.append(Row(line, (cell,)))
    return players


def _with_run_on_roles(entries: list[Entry]) -> list[Entry]:
    """Reads "Sara Doctor" and "Sara (Doctor)", but only in a list of roles: elsewhere it is a surname."""
    if all(not each.role_text and role_in(each.name) for each in entries):
        return [_nameless(each) for each in entries]
    endings = [each if each.role_text else _split_name(each, at_end=True) for each in entries]
    openings = [each if each.role_text else _split_name(each, at_end=False) for each in entries]
    split = max(endings, openings, key=_roles_given)
    if 2 * _roles_given(split) > len(entries):
        return [_nameless(each) for each in split]
    return [new if old.name.endswith(")") else old for old, new in zip(entries, endings, strict=True)]


def _split_name(entry: Entry, at_end: bool) -> Entry:
    gaps = list(_WORD_GAP.finditer(entry.name))
    # The longest role first, or Al Capone would leave his "Al" behind in the name.
    for gap in gaps[-_MOST_ROLE_WORDS:] if at_end else gaps[:_MOST_ROLE_WORDS][::-1]:
        before, after = entry.name[: gap.start()].strip(EDGES), entry.name[gap.end() :].strip(EDGES)
        name, role_text = (before, after) if at_end else (after, before)
        if name and _is_all_role(role_text, at_end):
            return entry._replace(name=name, role_text=role_text, role=role_in(role_text))
    return entry


def _is_all_role(text: str, at_end: bool) -> bool:
    """`role_named` passes over small words and digits, which here would be taken from the name."""
    role = role_in(text)
    words = _WORD_GAP.split(text)
    inner = " ".join(words[1:] if at_end else words[:-1])
    edge = words[0] if at_end else words[-1]
    return role is not None and (role_in(inner) is not role or fold(edge) in listed_words("role-part"))


def _nameless(entry: Entry) -> Entry:
    role = None if entry.role_text else role_in(entry.name)
    return entry._replace(name="", role_text=entry.name, role=role) if role else entry


def _roles_given(entries: Sequence[Entry]) -> int:
    return sum(each.role is not None for each in entries)


def _without_titles(entries: list[Entry], count: int) -> list[Entry]:
    """A line is dropped only on evidence, so that one player too many is reported and not lost."""
    while entries and entries[0].role in (None, Role.MAFIA) and _mentions(entries[0], "list"):
        entries = entries[1:]
    while len(entries) > count and _is_closing(entries[-1], entries[-count - 1 : -1]):
        entries = entries[:-1]
    titles, players = entries[:-count], entries[-count:]
    if titles and len(titles) <= _MOST_TITLE_ROWS and _are_titles(titles, players):
        return players
    return entries


def _are_titles(titles: Sequence[Entry], players: Sequence[Entry]) -> bool:
    set_apart = players[0].line > titles[-1].line + 1 and players[-1].line - players[0].line < len(players)
    return all(
        _is_unlike(title, players) or ((set_apart or _mentions(title, "title")) and _could_be_title(title, players))
        for title in titles
    )


def _could_be_title(entry: Entry, players: Sequence[Entry]) -> bool:
    """A title like "Mafia: Zodiac" or "Friday Mafia" looks like a name and a role."""
    is_no_role = entry.role is Role.MAFIA or any(each.role is entry.role for each in players)
    return entry.role is None or (is_no_role and _mentions(entry, "title"))


def _is_closing(entry: Entry, players: Sequence[Entry]) -> bool:
    set_apart = entry.line > players[-1].line + 1
    return entry.role is None and (_mentions(entry, "closing") or (set_apart and _is_unlike(entry, players)))


def _is_unlike(entry: Entry, players: Sequence[Entry]) -> bool:
    return (entry.role is None and all(each.role for each in players)) or (
        entry.number is None and all(each.number is not None for each in players)
    )


def _mentions(entry: Entry, kind: str) -> bool:
    text = entry.name if entry.name and entry.role else f"{entry.name} {entry.role_text}"
    return not listed_words(kind).isdisjoint(re.findall(r"\w+", fold(text)))
