"""The players file: one player a line, in seat order, with or without a role."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.language.normalise import fold_name
from zodiac_ref.userfiles.chat import without_chat
from zodiac_ref.userfiles.errors import UserError, excerpt
from zodiac_ref.userfiles.player_entries import Entry, find_entries
from zodiac_ref.userfiles.rows import read_rows

LONGEST_NAME = 40
_MOST_ROWS = 100
_UNNAMED_ROLES = (Role.CITIZEN, Role.MAFIA)


class Player(NamedTuple):
    name: str
    role: Role | None = None


def parse_players(text: str, cast: Sequence[Role]) -> list[Player]:
    """As many players as `cast` has roles, in seat order. Raises UserError.

    If some roles are left out, those given must be in `cast`. If none is, they are the table's own cast: only a
    named role that comes twice is refused here, and the caller checks the sides (1.5).
    """
    rows = list(islice(read_rows(without_chat(text)), _MOST_ROWS + 1))
    if len(rows) > _MOST_ROWS:
        raise UserError("players.far-too-many", needed=len(cast), count=_MOST_ROWS)
    entries = find_entries(rows, len(cast))
    _check_count(entries, len(cast))
    if all(entry.role for entry in entries):
        cast = [*Role, *_UNNAMED_ROLES * len(cast)]
    for index, entry in enumerate(entries):
        _check_name(entry, entries[:index])
        _check_role(entry, entries[:index], cast)
    if {entry.number for entry in entries} == set(range(1, len(entries) + 1)):
        entries.sort(key=lambda entry: entry.number or 0)  # a sheet that was sorted by another column
    return [Player(entry.name, entry.role) for entry in entries]


def _check_count(entries: Sequence[Entry], needed: int) -> None:
    if not entries:
        raise UserError("players.none", needed=needed)
    if len(entries) != needed:
        key = "players.too-few" if len(entries) < needed else "players.too-many"
        raise UserError(key, needed=needed, count=len(entries), line=entries[0].line, last=entries[-1].line)


def _check_name(entry: Entry, earlier: Sequence[Entry]) -> None:
    folded = fold_name(entry.name)
    if not folded or folded.isdecimal():
        raise UserError("players.no-name", line=entry.line)
    if "??" in folded and not folded.strip("?"):
        raise UserError("players.lost-letters", line=entry.line)
    if len(entry.name) > LONGEST_NAME:
        raise UserError("players.long-name", line=entry.line, name=excerpt(entry.name), limit=LONGEST_NAME)
    for other in earlier:
        if fold_name(other.name) == folded:
            raise UserError("players.same-name", line=entry.line, name=entry.name, first=other.line)


def _check_role(entry: Entry, earlier: Sequence[Entry], cast: Sequence[Role]) -> None:
    if entry.role is None:
        if entry.role_text.strip("?؟."):
            raise UserError("players.unknown-role", line=entry.line, role=excerpt(entry.role_text))
        return
    holders = [other.line for other in earlier if other.role is entry.role]
    if entry.role not in cast:
        raise UserError("players.role-not-dealt", line=entry.line, role=entry.role_text, count=len(cast))
    if len(holders) >= cast.count(entry.role):
        key = "players.same-role" if len(holders) == 1 else "players.role-full"
        raise UserError(key, line=entry.line, role=entry.role_text, first=holders[0], count=len(holders))
