"""`zodiac handbook`: the whole reference as one HTML file."""

from pathlib import Path
from typing import Annotated

import typer

from zodiac_ref.cli.options import (
    LangOption,
    PlayerCountOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    variant_in_force,
)
from zodiac_ref.display.document import Group, Paragraph
from zodiac_ref.display.handbook.page import handbook_page
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles.writing import write_whole


def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="handbook.help-output")],
    player_count: PlayerCountOption = None,
    lang: LangOption = None,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> None:
    lang = choose_language(lang)
    write_whole(output, handbook_page(lang, variant_in_force(player_count, table, table_file)))
    open_screen(lang, rtl).show(Group([Paragraph(message("handbook.written", lang)), Paragraph(str(output), "code")]))
