"""The start of `zodiac moderate`: resume the last game, seat the same table again, or take new names."""

import re
from collections.abc import Callable
from pathlib import Path

from zodiac_ref.display.document import Bullets, Group, Paragraph
from zodiac_ref.display.keyboard import read_line
from zodiac_ref.display.screen import Screen
from zodiac_ref.engine.cast import CAST
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.game.choices import as_number
from zodiac_ref.game.journal import read_game
from zodiac_ref.game.model import Game
from zodiac_ref.game.phrases import when
from zodiac_ref.game.replay import opening
from zodiac_ref.game.script import title
from zodiac_ref.game.session import Session
from zodiac_ref.game.shelf import latest_game_path, new_game_path
from zodiac_ref.game.steps import Phase
from zodiac_ref.game.typed import command_in
from zodiac_ref.language.lexer import role_named
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import listed, message
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.players import Player, parse_players

_SHORT_OF_PLAYERS = ("players.too-few", "players.none")
_FEWEST_IN_A_LIST = 3


def open_game(screen: Screen, path: Path | None, table_on: Callable[[Table], Table]) -> Session | None:
    """None if the moderator leaves first. `table_on` applies the command's options to table rules."""
    last_path = latest_game_path()
    last = _last_game(screen, last_path) if last_path else None
    choice = _choose(screen, last, may_resume=path is None) if last else "new-players"
    if choice == "resume" and last_path:
        return Session.resume(last_path)
    if choice == "same-players" and last:
        players, table = [Player(name) for name in last.names], last.table
    else:
        players, table = _ask_players(screen) if choice else [], DEFAULT_TABLE
    return Session.start(path or new_game_path(), players, table_on(table), screen.lang) if players else None


def _last_game(screen: Screen, path: Path) -> Game | None:
    try:
        contents, moves = read_game(path)
    except UserError as error:
        _complain(screen, error)
        return None
    return moves[-1].after if moves else opening(contents.header)


def _choose(screen: Screen, last: Game, may_resume: bool) -> str | None:
    lang, offers = screen.lang, ["same-players", "new-players"]
    if may_resume and last.phase is not Phase.OVER:
        offers.insert(0, "resume")
        screen.say(message("moderate.unfinished", lang, place=when(last, lang), title=title(last.call.step, lang)))
    labels = [message(f"moderate.{offer}", lang, names=listed(last.names, lang)) for offer in offers]
    screen.show(Bullets(labels, numbered=True))
    keys = {"": offers[0], **{str(number): offer for number, offer in enumerate(offers, 1)}}
    while (line := read_line(screen, message("moderate.pick", lang))) is not None:
        if fold(line) in keys or command_in(line)[0] == "quit":
            return keys.get(fold(line))
    return None


def _ask_players(screen: Screen) -> list[Player]:
    """Reads until an empty line ends a full table. A faulty line is mended without retyping the rest."""
    lang = screen.lang
    screen.say(message("moderate.enter-names", lang, count=len(CAST)), "strong")
    lines: list[str] = []
    while (line := read_line(screen)) is not None:
        command, rest = command_in(line)
        number = as_number(fold(rest)) if rest else len(lines)
        if command == "quit" and not rest:
            return []
        if command == "undo" and number is not None:
            if 0 < number <= len(lines):
                again = read_line(screen, message("moderate.retype-line", lang, line=number)) if rest else ""
                lines[number - 1 : number] = [again] if again else []
        elif line:
            lines += _one_a_line(line)
        try:
            players = parse_players("\n".join(lines))
        except UserError as error:
            if error.key not in _SHORT_OF_PLAYERS or not line:
                _complain(screen, error)
                hint = Paragraph(message("moderate.mend-names", lang), "dim")
                screen.show(Group([Bullets(lines, numbered=True), hint]))
            continue
        if not line:
            return players
        screen.say(message("moderate.table-full", lang, count=len(players)), "good")
    return parse_players("\n".join(lines)) if lines else []


def _one_a_line(line: str) -> list[str]:
    """Three or more names with commas are split; a name with its number or its role is not."""
    parts = [part.strip() for part in re.split("[,،]", line) if part.strip()]
    is_one_row = len(parts) < _FEWEST_IN_A_LIST or any(part.isdecimal() or role_named(part) for part in parts)
    return [line] if is_one_row else parts


def _complain(screen: Screen, error: UserError) -> None:
    screen.say(message(error.key, screen.lang, **error.values), "bad")
