"""`zodiac moderate`: a guided game, on the screen or as JSON."""

import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zodiac_ref.cli.input_lines import read_lines
from zodiac_ref.cli.options import (
    JsonOption,
    LangOption,
    PlayerCountOption,
    RtlOption,
    TableFileOption,
    TableOption,
    choose_language,
    open_screen,
    table_in_force,
    variant_in_force,
)
from zodiac_ref.cli.streams import write_json
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.commands.controller import Controller, Response
from zodiac_ref.game.commands.json_steps import step_json
from zodiac_ref.game.play.lineup import Lineup
from zodiac_ref.game.play.steps import Step
from zodiac_ref.game.saving.game_file import GameFile
from zodiac_ref.game.saving.games_folder import is_in_games_folder, new_game_path
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.text import read_text

if TYPE_CHECKING:
    from zodiac_ref.display.screen import Screen

_HOUR = 3600


def _seconds(name: str) -> object:
    return typer.Option(f"--{name}", metavar="SECONDS", min=0, max=_HOUR, help=f"moderate.help-{name}")


def command(
    players: Annotated[Path | None, typer.Option("--players", metavar="FILE", help="moderate.help-players")] = None,
    game: Annotated[Path | None, typer.Option("--game", metavar="FILE", help="moderate.help-game")] = None,
    player_count: PlayerCountOption = None,
    speech: Annotated[int, _seconds("speech")] = 60,
    challenge: Annotated[int, _seconds("challenge")] = 30,
    defence: Annotated[int, _seconds("defence")] = 60,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,
    table_file: TableFileOption = None,
) -> int:
    variant = variant_in_force(player_count, table, table_file)
    new_lang = choose_language(lang)
    start: Lineup | Path | None
    if players:
        start = _listed(players, variant, None if as_json or player_count else open_screen(new_lang, rtl))
    elif game and (as_json or _holds_something(game)):
        start = game
    elif as_json:
        raise UserError("moderate.json-needs-files")
    else:
        from zodiac_ref.cli.names_screen import ask_players, same_table
        from zodiac_ref.cli.start_screen import choose_start

        screen = open_screen(new_lang, rtl)
        if (offer := choose_start(screen, game is None, player_count)) is None:
            return 0
        if last := offer.same_table:
            rules = Variant(
                last.cast, table_in_force(table, table_file, last.table), variant.notes or last.variant.notes
            )
            start = same_table(screen, last._replace(variant=rules))
        else:
            start = offer.resume or ask_players(screen, variant, any_count=player_count is None)

    times: dict[str, int] = {Step.SPEECH: speech, Step.CHALLENGE: challenge}
    times |= dict.fromkeys((Step.DEFENCE, Step.BOMB_GUESS, Step.LAST_WORDS), defence)
    while start:
        with closing(_open(start, game, new_lang)) as journal:
            new_lang = choose_language(lang, journal.header.language)
            controller = Controller(journal, new_lang, shortcuts=not as_json)
            notices = controller.notices() + ([] if game else _whereabouts(journal, as_json, new_lang))
            own = journal.game
            is_other = table_in_force(table, table_file, own.table) != own.table
            if isinstance(start, Path) and (is_other or player_count not in (None, len(own.names))):
                notices.append(message("journal.own-table", new_lang))
            for notice in notices:
                open_screen(new_lang, rtl, sys.stderr).say(notice, "warn")
            if as_json:
                _serve(controller)
                return 0
            start, game = _play(controller, open_screen(new_lang, rtl), times), None
    return 0


def _listed(path: Path, variant: Variant, screen: "Screen | None") -> Lineup:
    """With a screen, a list of another length may be confirmed on it."""
    from zodiac_ref.game.evening.lineups import other_count, read_lineup

    text = read_text(path)
    try:
        return read_lineup(text, variant)
    except UserError as error:
        if (count := other_count(error)) is None:
            raise
        if screen:
            from zodiac_ref.cli.names_screen import confirm_list

            if lineup := confirm_list(screen, text, variant):
                return lineup
        raise UserError(
            f"moderate.count-{'over' if count > len(variant.cast) else 'under'}",
            **error.values,
            option=f"--player-count {count}",
        ) from None


def _open(start: Lineup | Path, path: Path | None, lang: Lang) -> Journal:
    if isinstance(start, Path):
        return Journal.resume(GameFile(start))
    return Journal.start(GameFile(path or new_game_path()), start, lang)


def _whereabouts(journal: Journal, as_json: bool, lang: Lang) -> list[str]:
    notices = [] if is_in_games_folder(Path(journal.storage.name)) else [message("journal.temporary", lang)]
    return notices + [f"{message('moderate.saving-to', lang)} {journal.storage.name}"] * as_json


def _play(controller: Controller, screen: "Screen", times: Mapping[str, int]) -> Lineup | None:
    """The next game's line-up, if the moderator asks for one."""
    from zodiac_ref.cli.game_screen import GameScreen
    from zodiac_ref.cli.names_screen import same_table

    return same_table(screen, controller.journal.game) if GameScreen(controller, screen, times).run() else None


def _holds_something(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _serve(controller: Controller) -> None:
    write_json(step_json(controller))
    for line in read_lines(blank=True):
        response = Response(line.refusal(controller.lang)) if line.fault else controller.take(line.text)
        write_json(step_json(controller, response))
