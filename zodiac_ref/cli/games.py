"""`zodiac games`: the saved games, and each player's score over them."""

import sys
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
)
from zodiac_ref.cli.streams import write_json
from zodiac_ref.game.evening.score_sheets import games_json, games_part, scores_csv, scores_part
from zodiac_ref.game.evening.scores import Played, played, tonight
from zodiac_ref.game.saving.game_file import read_content
from zodiac_ref.game.saving.games_folder import games_in
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.writing import write_whole


def command(
    places: Annotated[list[Path] | None, typer.Argument(metavar="[FILE|FOLDER]...", help="games.help-places")] = None,
    only_tonight: Annotated[bool, typer.Option("--tonight", help="games.help-tonight")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="games.help-csv")] = False,
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="FILE", help="games.help-output")] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
    rtl: RtlOption = None,
    table: TableOption = None,  # Every command takes these two, but a saved game has its own rules.
    table_file: TableFileOption = None,
) -> int:
    lang = choose_language(lang)
    if as_json and (as_csv or output):
        raise UserError("games.one-format")
    games, faults = _read(places or [])
    games = tonight(games) if only_tonight else games
    for fault in faults:
        reason = message(fault.key, lang, **fault.values)
        open_screen(lang, rtl, sys.stderr).say(message("games.left-out", lang, reason=reason), "warn")
    if as_json:
        write_json(games_json(games))
    elif output:
        write_whole(output, scores_csv(games))
        open_screen(lang, rtl).say(message("games.saved", lang, path=str(output)))
    elif as_csv:
        sys.stdout.write(scores_csv(games).replace("\r\n", "\n"))
    elif games:
        from zodiac_ref.display.game import report_view

        open_screen(lang, rtl).show(*report_view([games_part(games, lang), scores_part(games, lang)], lang))
    else:
        open_screen(lang, rtl).say(message("games.none-tonight" if only_tonight else "games.none", lang))
    return 0


def _read(places: list[Path]) -> tuple[list[Played], list[UserError]]:
    """A faulty file is an error if it was named, and is otherwise left out."""
    paths = [path for place in places for path in (games_in(place) if place.is_dir() else [place])]
    games, faults = [], []
    for path in {path.resolve(): path for path in (paths if places else games_in())}.values():
        try:
            games.append(played(read_content(path), str(path)))
        except UserError as fault:
            if path in places:
                raise
            faults.append(fault)
    return games, faults
