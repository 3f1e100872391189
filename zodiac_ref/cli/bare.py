"""`zodiac` with no command: the prompt on a terminal, otherwise help."""

import sys
from typing import Annotated

import typer

from zodiac_ref.cli.options import LangOption, RtlOption, TableFileOption, TableOption, table_in_force


def command(
    context: typer.Context,
    lang: LangOption = None,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
    version: Annotated[bool, typer.Option("--version", help="cli.help-version")] = False,
) -> int:
    if context.invoked_subcommand:
        if any(context.params.values()):
            raise typer.TyperException("an option before the command")
        return 0
    if version:
        from importlib import metadata

        print("zodiac-ref", metadata.version("zodiac-ref"))
        return 0
    if sys.stdin.isatty() and sys.stdout.isatty():
        from zodiac_ref.cli.prompt import run

        return run(lang, rtl, table_in_force(table, table_file)) or 0
    from zodiac_ref.cli.help import show_help

    return show_help(None, ["--lang", lang] if lang else [])
