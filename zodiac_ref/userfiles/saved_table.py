"""The table that a club saves once, to be used by default. It is an ordinary table file beside the settings."""

import json
from pathlib import Path

from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.userfiles import settings
from zodiac_ref.userfiles.errors import UserError

_PREVIOUS = "table.old.yaml"


def saved_table_path() -> Path:
    return settings.settings_path().with_name("table.yaml")


def club_table(file: Path | None) -> tuple[Table, tuple[str, ...]]:
    """The rules and notes of the file given, or else of the saved one, or else the defaults. Raises UserError."""
    path = file or _saved_file()
    if path is None:
        return DEFAULT_TABLE, ()
    from zodiac_ref.userfiles.table_rules import parse_table_file
    from zodiac_ref.userfiles.text import read_text

    try:
        chosen, notes = parse_table_file(read_text(path))
    except UserError:
        if file:
            raise
        # Unlike a lost setting, a lost rule would change rulings without a word.
        raise UserError("userfiles.saved-table-faulty", path=str(path)) from None
    return {**DEFAULT_TABLE, **chosen}, notes


def save_table(table: Table, notes: tuple[str, ...]) -> Path:
    """The table that it replaces is kept beside it. Raises UserError."""
    from zodiac_ref.userfiles.table_rules import short_id
    from zodiac_ref.userfiles.writing import write_whole

    lines = [f"{short_id(rule)}: {value}" for rule, value in table.items() if value != DEFAULT_TABLE[rule]]
    lines += ["notes:", *(f"  - {json.dumps(note, ensure_ascii=False)}" for note in notes)] if notes else []
    path = saved_table_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file():
            path.with_name(_PREVIOUS).write_bytes(path.read_bytes())
    except OSError:
        raise UserError("userfiles.not-written", path=str(path)) from None
    write_whole(path, "".join(f"{line}\n" for line in lines))
    return path


def forget_table() -> Path | None:
    """Sets the saved file aside, and says where; None if there was none. Raises UserError."""
    path = _saved_file()
    try:
        return path and path.replace(path.with_name(_PREVIOUS))
    except OSError:
        raise UserError("userfiles.not-written", path=str(path)) from None


def _saved_file() -> Path | None:
    try:
        path = saved_table_path()
        return path if path.is_file() else None
    except (OSError, RuntimeError):  # no home folder, or one that cannot be entered
        return None
