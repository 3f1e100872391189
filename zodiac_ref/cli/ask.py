"""`zodiac ask`: a ruling on a situation, or the answer to a question."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from zodiac_ref.asking import Conversation, Reply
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

_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # a reply makes many, and almost none in a cycle


def command(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="ask.help-text")],
    lang: LangOption = None,
    as_json: JsonOption = False,
    table: TableOption = None,
    table_file: TableFileOption = None,
    game: Annotated[Path | None, typer.Option("--game", metavar="FILE", help="ask.help-game")] = None,
    conversation: Annotated[bool, typer.Option("--conversation", help="ask.help-conversation")] = False,
    rtl: RtlOption = None,
) -> int:
    context, base = None, None
    if game is not None:
        from zodiac_ref.game.commands.questions import load_context

        context, base = load_context(game)
    talk = conversation_in(lang, table_in_force(table, table_file, base), context)

    def answer(line: str) -> Reply:
        if not conversation:
            talk.forget()
        return talk.ask(line)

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
    if reply.readings and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        reply = _pick(reply, talk, rtl)
    return 1 if reply.status == "unclear" else 0


def conversation_in(flag: Lang | None, table: Table, game: GameContext | None = None) -> Conversation:
    return Conversation(forced_language(flag), table, game, choose_language(flag))


def show(reply: Reply, rtl: Rtl | None) -> None:
    from zodiac_ref.display.reply import reply_blocks

    open_screen(reply.language, rtl).show(*reply_blocks(reply))


def _answer_stream(answer: Callable[[str], Reply], report: Callable[[Reply], None], lang: Lang, spaced: bool) -> None:
    from zodiac_ref.cli.input_lines import read_lines

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for line in read_lines():
        report(Reply("unclear", lang, line.refusal(lang)) if line.fault else answer(line.text))
        if spaced:
            print(flush=True)


def _pick(reply: Reply, talk: Conversation, rtl: Rtl | None) -> Reply:
    """Let the user pick one of the readings. With no pick, the reply stays as it was."""
    from zodiac_ref.display.keyboard import read_choice

    screen = open_screen(reply.language, rtl)
    screen.blank()
    if number := read_choice(screen, len(reply.readings), message("ask.pick", reply.language)):
        reply = talk.pick(number)
        show(reply, rtl)
    return reply
