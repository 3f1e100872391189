"""`zodiac table`: the rules and notes in force, and saving them as the default."""

from typing import Annotated

import typer

from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    variant_in_force,
)
from zodiac_ref.cli.streams import write_json
from zodiac_ref.display.document import Block, Group, Paragraph
from zodiac_ref.display.rulebook import table_view
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.saved_table import forget_table, save_table


def command(
    save: Annotated[bool, typer.Option("--save", help="table.help-save")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="table.help-forget")] = False,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> None:
    if forget and (save or table or table_file):
        raise UserError("table.forget-alone")
    lang = choose_language(lang)
    path = forget_table() if forget else None
    variant = variant_in_force(None, table, table_file)
    if save:
        path = save_table(variant.table, variant.notes)
    if as_json:
        write_json({"table": dict(variant.table), "notes": variant.notes})
        return
    if path:
        done = message("table.saved" if save else "table.forgotten", lang)
        closing: list[Block] = [Paragraph(done, "good"), Paragraph(str(path), "code")]
    elif table or table_file:
        closing = [Paragraph(message("table.not-saved", lang), "dim")]
    else:
        closing = [
            Paragraph(message("table.how", lang), "dim"),
            Paragraph("zodiac rules 16.3", "code"),
            Paragraph("zodiac table --table self-saves=two --save", "code"),
        ]
    open_screen(lang, rtl).show(*table_view(variant, lang), Group(closing))
