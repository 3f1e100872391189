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
from zodiac_ref.game.commands.json_steps import step_json
from zodiac_ref.game.play.steps import Step
from zodiac_ref.game.saving.game_file import GameFile
from zodiac_ref.game.saving.games_folder import is_in_games_folder, new_game_path
from zodiac_ref.game.saving.journal import Journal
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
        journal: Journal | None = Journal.start(GameFile(game or new_game_path()), seated, rules, choose_language(lang))
    elif game and (as_json or _holds_something(game)):
        journal = Journal.resume(GameFile(game))
    elif as_json:
        raise UserError("moderate.json-needs-files")
    else:
        from zodiac_ref.cli.start_screen import open_game

        screen = open_screen(choose_language(lang), rtl)
        journal = open_game(screen, game, lambda base: table_in_force(table, table_file, base))
    if journal is None:
        return 0

    with closing(journal):
        lang = choose_language(lang, journal.header.language)
        controller = Controller(journal, lang, shortcuts=not as_json)
        notices = controller.notices()
        if table_in_force(table, table_file, journal.game.table) != journal.game.table:
            notices.append(message("journal.own-table", lang))
        if not game and not is_in_games_folder(Path(journal.storage.name)):
            notices.append(message("journal.temporary", lang))
        if as_json and not game:
            notices.append(f"{message('moderate.saving-to', lang)} {journal.storage.name}")
        for notice in notices:
            open_screen(lang, rtl, sys.stderr).say(notice, "warn")
        if as_json:
            _serve(controller)
        else:
            from zodiac_ref.cli.game_screen import GameScreen

            times: dict[str, int] = {Step.SPEECH: speech, Step.CHALLENGE: challenge}
            times |= dict.fromkeys((Step.DEFENCE, Step.BOMB_GUESS), defence)
            GameScreen(controller, open_screen(lang, rtl), times).run()
    return 0


def _holds_something(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _serve(controller: Controller) -> None:
    write_json(step_json(controller))
    for line in read_lines(blank=True):
        response = Response(line.refusal(controller.lang)) if line.fault else controller.take(line.text)
        write_json(step_json(controller, response))
