"""`zodiac moderate`: a guided game, on the screen or as JSON."""

import sys
from contextlib import closing
from pathlib import Path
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
    table_in_force,
)
from zodiac_ref.cli.stream import read_lines
from zodiac_ref.cli.streams import write_json
from zodiac_ref.game.commands.controller import Controller, Response
from zodiac_ref.game.play.steps import Step
from zodiac_ref.game.saving.games_folder import is_in_games_folder, new_game_path
from zodiac_ref.game.saving.journal import Session
from zodiac_ref.game.wording import reports
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles.errors import UserError

_HOUR = 3600


def _seconds(name: str) -> object:
    return typer.Option(f"--{name}", metavar="SECONDS", min=0, max=_HOUR, help=f"moderate.help-{name}")


def command(
    players: Annotated[Path | None, typer.Option("--players", metavar="FILE", help="moderate.help-players")] = None,
    game: Annotated[Path | None, typer.Option("--game", metavar="FILE", help="moderate.help-game")] = None,
    speech: Annotated[int, _seconds("speech")] = 60,
    challenge: Annotated[int, _seconds("challenge")] = 30,
    defence: Annotated[int, _seconds("defence")] = 60,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> int:
    rules = table_in_force(table, table_file)
    if players:
        from zodiac_ref.userfiles.players import read_players

        seated = read_players(players)
        session: Session | None = Session.start(game or new_game_path(), seated, rules, choose_language(lang))
    elif game and (as_json or _holds_something(game)):
        session = Session.resume(game)
    elif as_json:
        raise UserError("moderate.json-needs-files")
    else:
        from zodiac_ref.cli.start_screen import open_game

        screen = open_screen(choose_language(lang), rtl)
        session = open_game(screen, game, lambda base: table_in_force(table, table_file, base))
    if session is None:
        return 0

    with closing(session):
        lang = choose_language(lang, session.header.language)
        notices = [message("journal.torn", lang)] * session.torn + reports.differences(session.moves, lang)
        if table_in_force(table, table_file, session.game.table) != session.game.table:
            notices.append(message("journal.own-table", lang))
        if not game and not is_in_games_folder(session.journal.path):
            notices.append(message("journal.temporary", lang))
        if as_json and not game:
            notices.append(f"{message('moderate.saving-to', lang)} {session.journal.path}")
        for notice in notices:
            open_screen(lang, rtl, sys.stderr).say(notice, "warn")
        if as_json:
            _serve(Controller(session, lang, shortcuts=False))
        else:
            from zodiac_ref.cli.game_screen import GameScreen

            times: dict[str, int] = {Step.SPEECH: speech, Step.CHALLENGE: challenge}
            times |= dict.fromkeys((Step.DEFENCE, Step.BOMB_GUESS), defence)
            GameScreen(Controller(session, lang, shortcuts=True), open_screen(lang, rtl), times).run()
    return 0


def _holds_something(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _serve(controller: Controller) -> None:
    _send(controller, Response())
    for line in read_lines(blank=True):
        response = Response(line.refusal(controller.lang)) if line.fault else controller.take(line.text)
        _send(controller, response)


def _send(controller: Controller, response: Response) -> None:
    prompt = controller.prompt()
    step = {**prompt.to_json(), "error": response.error}
    if response.report:
        step["report"] = reports.as_text(response.report)
    if response.reply:
        step["reply"] = response.reply.to_json()
    if prompt.winner:
        step["story"] = reports.as_text(controller.story())
    write_json(step)
