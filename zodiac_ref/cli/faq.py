"""`zodiac faq`: the common questions, under each role that they concern."""

from typing import Annotated

import typer

from zodiac_ref.cli.naming import complete_role, script_language
from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    table_in_force,
)
from zodiac_ref.cli.reference import entry_json, nothing_found
from zodiac_ref.cli.streams import typed_text, write_json
from zodiac_ref.display.document import Block
from zodiac_ref.display.rulebook import faq_entry_view, faq_view
from zodiac_ref.engine.cast import ROLES
from zodiac_ref.engine.table import Table
from zodiac_ref.learn.lookup import faq_about, find_faq
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.rulebook.rules import FaqEntry, faq
from zodiac_ref.userfiles.role_names import role_named


def command(
    what: Annotated[
        list[str] | None, typer.Argument(metavar="WHAT", help="rules.help-faq", autocompletion=complete_role)
    ] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> int:
    in_force = table_in_force(table, table_file)
    asked = typed_text(what or ()).strip()
    lang = choose_language(lang, script_language(asked))
    found, view = _look_up(asked, lang, in_force)
    if as_json:
        write_json({"faq": [entry_json(each) for each in found]})
    else:
        open_screen(lang, rtl).show(*view or nothing_found("rules.no-faq", asked, "zodiac ask", lang))
    return 0 if found else 1


def _look_up(asked: str, lang: Lang, table: Table) -> tuple[list[FaqEntry], list[Block]]:
    if not asked:
        return list(faq(lang)), faq_view(ROLES, lang)
    if shown := find_faq(asked, lang):
        return [shown], faq_entry_view(shown, lang, table)
    role = role_named(asked)
    return (faq_about(role, lang), faq_view([role], lang)) if role else ([], [])
