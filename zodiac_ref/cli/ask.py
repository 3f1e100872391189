"""`zodiac ask`: a ruling on a situation, or the answer to a question."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from zodiac_ref.asking import ask
from zodiac_ref.asking.reply import Reply
from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    Rtl,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    forced_language,
    open_screen,
    table_in_force,
)
from zodiac_ref.cli.streams import typed_text, write_json
from zodiac_ref.engine.table import Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.rulebook.messages import Lang, message

Asker = Callable[[str], Reply]


def command(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="ask.help-text")],
    lang: LangOption = None,
    as_json: JsonOption = False,
    table: TableOption = None,
    table_file: TableFileOption = None,
    game: Annotated[Path | None, typer.Option("--game", metavar="FILE", help="ask.help-game")] = None,
    rtl: RtlOption = None,
) -> int:
    context, base = None, None
    if game is not None:
        from zodiac_ref.game.commands.questions import load_context

        context, base = load_context(game)
    answer = asker(lang, table_in_force(table, table_file, base), context)

    def report(reply: Reply) -> None:
        if not as_json:
            show(reply, rtl)
        else:
            write_json((reply._replace(seats=reply.seats or ()) if context else reply).to_json())

    if text == ["-"]:
        _answer_stream(answer, report, choose_language(lang), spaced=not as_json)
        return 0
    reply = answer(typed_text(text))
    report(reply)
    if reply.suggestions and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        reply = _follow_up(reply, answer, rtl)
    return 1 if reply.status == "unclear" else 0


def asker(flag: Lang | None, table: Table, game: GameContext | None = None) -> Asker:
    return partial(ask, lang=forced_language(flag), table=table, game=game, fallback_lang=choose_language(flag))


def show(reply: Reply, rtl: Rtl | None) -> None:
    from zodiac_ref.display.reply import reply_blocks

    open_screen(reply.language, rtl).show(*reply_blocks(reply))


def _answer_stream(answer: Asker, report: Callable[[Reply], None], lang: Lang, spaced: bool) -> None:
    from zodiac_ref.cli.stream import read_lines

    for line in read_lines():
        report(Reply("unclear", lang, line.refusal(lang)) if line.fault else answer(line.text))
        if spaced:
            print(flush=True)


def _follow_up(reply: Reply, answer: Asker, rtl: Rtl | None) -> Reply:
    """Let the user pick one of the nearest readings. With no pick, the reply stays as it was."""
    from zodiac_ref.display.keyboard import read_choice

    screen = open_screen(reply.language, rtl)
    screen.blank()
    if number := read_choice(screen, len(reply.suggestions), message("ask.pick", reply.language)):
        reply = answer(reply.suggestions[number - 1])
        show(reply, rtl)
    return reply
