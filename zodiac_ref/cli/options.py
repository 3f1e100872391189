"""The options that commands share, and what they come to. See also `streams.write_json` and `typed_text`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from zodiac_ref.engine.table import RULE_VALUES, Table
from zodiac_ref.rulebook.messages import LANGS, Lang
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.saved_table import club_table
from zodiac_ref.userfiles.settings import load_settings

if TYPE_CHECKING:
    from zodiac_ref.display.screen import Screen
    from zodiac_ref.engine.variant import Variant

Rtl = Literal["auto", "visual", "logical"]


def _table_pairs(incomplete: str) -> list[str]:
    pairs = (f"{rule.partition('-')[2]}={value}" for rule, values in RULE_VALUES.items() for value in values)
    return [pair for pair in pairs if pair.startswith(incomplete)]


LangOption = Annotated[Lang | None, typer.Option("--lang", metavar="fa|en", help="cli.help-lang")]
JsonOption = Annotated[bool, typer.Option("--json", help="cli.help-json")]
RtlOption = Annotated[Rtl | None, typer.Option("--rtl", metavar="auto|visual|logical", help="cli.help-rtl")]
TableOption = Annotated[
    list[str] | None,
    typer.Option("--table", metavar="ID=VALUE", help="cli.help-table", autocompletion=_table_pairs),
]
TableFileOption = Annotated[Path | None, typer.Option("--table-file", metavar="FILE", help="cli.help-table-file")]
PlayerCountOption = Annotated[int | None, typer.Option("--player-count", metavar="9-15", help="casts.help-count")]


def forced_language(flag: Lang | None) -> Lang | None:
    """The language that overrides a text's own: --lang, then ZODIAC_LANG."""
    return flag or _language_named(os.environ.get("ZODIAC_LANG", ""))


def choose_language(flag: Lang | None, text_language: Lang | None = None) -> Lang:
    """The first of: --lang, ZODIAC_LANG, the text's own, the saved choice, the locale, English."""
    return forced_language(flag) or text_language or load_settings().language or _locale_language() or "en"


def open_screen(lang: Lang, rtl: Rtl | None = None, stream: TextIO | None = None) -> "Screen":
    """A terminal follows --rtl, ZODIAC_RTL, the saved choice or its default; a pipe, only `--rtl visual`."""
    from zodiac_ref.display.modes import Mode, asked_mode
    from zodiac_ref.display.screen import Screen

    stream = stream or sys.stdout
    if rtl != "visual" and not stream.isatty():
        return Screen(lang, Mode.PLAIN, stream)
    choice = rtl or os.environ.get("ZODIAC_RTL", "").lower() or load_settings().rtl
    return Screen(lang, asked_mode(choice if choice in list(Mode) else "auto", os.environ), stream)


def table_in_force(pairs: list[str] | None, file: Path | None, base: Table | None = None) -> Table:
    """`base` is a game's table. Without one, --table-file or else the saved table is the start. Raises UserError."""
    if base is None:
        base, file = club_table(file)[0], None
    if not pairs and file is None:
        return base
    from zodiac_ref.userfiles.table_rules import read_table

    return read_table(pairs or (), file, base)


def variant_in_force(count: int | None, pairs: list[str] | None, file: Path | None) -> "Variant":
    """What --player-count, --table and --table-file or the saved table come to. Raises UserError."""
    from zodiac_ref.engine.variant import ImpossibleCast
    from zodiac_ref.rulebook.casts import flaw_message, variant_for

    base, notes = club_table(file)
    try:
        return variant_for(count, table_in_force(pairs, None, base))._replace(notes=notes)
    except ImpossibleCast as refused:
        key, values = flaw_message(refused)
        raise UserError(key, **values) from None


def _locale_language() -> Lang | None:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and sys.platform == "win32":
        import locale

        name = (locale.getlocale()[0] or "").replace("Persian", "fa")
    return _language_named(name)


def _language_named(name: str) -> Lang | None:
    return next((lang for lang in LANGS if name.lower().startswith(lang)), None)
