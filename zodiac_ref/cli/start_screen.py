"""The start of `zodiac moderate`: resume a game, seat the same table again, or take new names."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from zodiac_ref.display.document import Bullets, Group, Paragraph
from zodiac_ref.display.keyboard import read_line
from zodiac_ref.display.screen import Screen
from zodiac_ref.engine.cast import CAST
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.game.commands.parsing import command_in
from zodiac_ref.game.play.model import Game, as_number
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.saving.game_file import GameFile, read_game
from zodiac_ref.game.saving.games_folder import new_game_path, recent_games
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.game.wording.labels import when
from zodiac_ref.game.wording.script import title
from zodiac_ref.language.lexer import role_named
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang, listed, message
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.players import Player, parse_players

_SHORT_OF_PLAYERS = ("players.too-few", "players.none")
_FEWEST_IN_A_LIST = 3
_NAMES_TO_KNOW_A_TABLE = 3


class _Offer(NamedTuple):
    label: str
    resume: Path | None = None
    same_table: Game | None = None


def open_game(screen: Screen, path: Path | None, table_on: Callable[[Table], Table]) -> Journal | None:
    """None if the moderator leaves first. `table_on` applies the command's options to table rules."""
    offer = _choose(screen, _offers(screen, may_resume=path is None))
    if offer is None:
        return None
    if offer.resume:
        return Journal.resume(GameFile(offer.resume))
    if last := offer.same_table:
        players, table = [Player(name) for name in last.names], last.table
    else:
        players, table = _ask_players(screen), DEFAULT_TABLE
    return Journal.start(GameFile(path or new_game_path()), players, table_on(table), screen.lang) if players else None


def _offers(screen: Screen, may_resume: bool) -> list[_Offer]:
    """Older games come last, so that Enter never resumes one that was given up. False starts are left out."""
    lang, saved = screen.lang, recent_games()
    offers = [_Offer(message("moderate.new-players", lang))]
    if saved and (last := _last_game(screen, saved[0].path)):
        offers.insert(0, _Offer(message("moderate.same-players", lang, names=listed(last.names, lang)), None, last))
        if may_resume and last.phase is not Phase.OVER:
            screen.say(message("moderate.unfinished", lang, place=when(last, lang), title=title(last.call.step, lang)))
            offers.insert(0, _Offer(message("moderate.resume", lang), saved[0].path))
    for older in saved[1:] if may_resume else ():
        with suppress(UserError):
            if (game := read_game(older.path)).phase not in (Phase.SETUP, Phase.OVER):
                offers.append(_Offer(_older_label(game, older.played.date(), lang), older.path))
    return offers


def _last_game(screen: Screen, path: Path) -> Game | None:
    try:
        return read_game(path)
    except UserError as error:
        _complain(screen, error)
        return None


def _older_label(game: Game, played: date, lang: Lang) -> str:
    """Its age, since a Persian table does not count by the Gregorian calendar."""
    days = max((date.today() - played).days, 0)
    age = message("moderate.age-" + {0: "today", 1: "yesterday"}.get(days, "days"), lang, count=days)
    names = message("common.comma", lang).join(game.names[:_NAMES_TO_KNOW_A_TABLE]) + "…"
    return message("moderate.resume-older", lang, age=age, place=when(game, lang), names=names)


def _choose(screen: Screen, offers: Sequence[_Offer]) -> _Offer | None:
    if len(offers) == 1:
        return offers[0]
    screen.show(Bullets([offer.label for offer in offers], numbered=True))
    keys = {"": offers[0], **{str(number): offer for number, offer in enumerate(offers, 1)}}
    while (line := read_line(screen, message("moderate.pick", screen.lang))) is not None:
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
