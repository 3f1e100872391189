"""Takes the names for a new game, and has the moderator confirm a list that is not of the expected length."""

import re
from collections.abc import Sequence

from zodiac_ref.display.document import Bullets, Group, Paragraph
from zodiac_ref.display.keyboard import read_line
from zodiac_ref.display.screen import Screen
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.commands.parsing import command_in, is_yes, word_in
from zodiac_ref.game.evening.lineups import change_names, for_count, next_lineup, other_count, read_lineup
from zodiac_ref.game.play.lineup import Lineup
from zodiac_ref.game.play.model import Game, as_number
from zodiac_ref.game.play.steps import NO, OK
from zodiac_ref.game.wording.script import cast_lines
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.role_names import dealt_role_named

_SHORT_OF_PLAYERS = ("players.too-few", "players.none")
_FEWEST_IN_A_LIST = 3


def ask_players(screen: Screen, variant: Variant, any_count: bool) -> Lineup | None:
    """Reads until an empty line ends a full table. A faulty line is mended without retyping the rest."""
    lang = screen.lang
    screen.say(message("moderate.enter-any" if any_count else "moderate.enter-names", lang, count=len(variant.cast)))
    lines: list[str] = []
    offered = None
    while (line := read_line(screen)) is not None:
        if offered and is_yes(line):
            return offered
        if command_in(line) == ("quit", ""):
            return None
        if not (offered and word_in(line) == NO):
            _take(screen, lines, line)
        offered = None
        try:
            lineup = _read("\n".join(lines), variant, any_count and not line)
        except UserError as error:
            if not line or not (error.key in _SHORT_OF_PLAYERS or (any_count and other_count(error))):
                complain(screen, error)
                hint = Paragraph(message("moderate.mend-names", lang), "dim")
                screen.show(Group([Bullets(lines, numbered=True), hint]))
            continue
        if len(lineup.players) == len(variant.cast):
            if not line:
                return lineup
            screen.say(message("moderate.table-full", lang, count=len(lineup.players)), "good")
        else:
            offered = lineup
            _offer(screen, lineup)
            screen.say(message("moderate.mend-names", lang), "dim")
    return read_lineup("\n".join(lines), variant) if lines else None


def confirm_list(screen: Screen, text: str, variant: Variant) -> Lineup | None:
    """For a players file of another length. None unless the moderator says yes. Raises UserError."""
    lineup = _read(text, variant, any_count=True)
    _offer(screen, lineup)
    return lineup if is_yes(read_line(screen) or "") else None


def same_table(screen: Screen, game: Game) -> Lineup | None:
    """The last game's players, with any changes. None if the moderator leaves."""
    names = list(game.names)
    while True:
        count = message("moderate.table-of", screen.lang, count=len(names))
        hint = Paragraph(message("moderate.change-names", screen.lang), "dim")
        screen.show(Group([Paragraph(count, "strong"), Bullets(names, numbered=True), hint]))
        line = read_line(screen)
        if line is None or command_in(line) == ("quit", "") or word_in(line) == NO:
            return None
        try:
            if not line or is_yes(line) or word_in(line) == OK:
                return next_lineup(game, names)
            names = list(game.names) if command_in(line) == ("undo", "") else change_names(names, line)
        except UserError as error:
            complain(screen, error)


def complain(screen: Screen, error: UserError) -> None:
    screen.say(message(error.key, screen.lang, **error.values), "bad")


def _read(text: str, variant: Variant, any_count: bool) -> Lineup:
    try:
        return read_lineup(text, variant)
    except UserError as error:
        if any_count and (count := other_count(error)):
            return read_lineup(text, for_count(variant, count))
        raise


def _offer(screen: Screen, lineup: Lineup) -> None:
    names = [name for name, _ in lineup.players]
    screen.show(Bullets(names, numbered=True), Group([*map(Paragraph, cast_lines(lineup.variant, screen.lang))]))
    screen.say(message("moderate.confirm-count", screen.lang, count=len(names)), "warn")


def _take(screen: Screen, lines: list[str], line: str) -> None:
    command, rest = command_in(line)
    number = as_number(fold(rest)) if rest else len(lines)
    if command == "undo" and number is not None:
        if 0 < number <= len(lines):
            again = read_line(screen, message("moderate.retype-line", screen.lang, line=number)) if rest else ""
            lines[number - 1 : number] = [again] if again else []
    elif line:
        lines += _one_a_line(line)


def _one_a_line(line: str) -> Sequence[str]:
    """Three or more names with commas are split; a name with its number or its role is not."""
    parts = [part.strip() for part in re.split("[,،]", line) if part.strip()]
    is_one_row = len(parts) < _FEWEST_IN_A_LIST or any(part.isdecimal() or dealt_role_named(part) for part in parts)
    return [line] if is_one_row else parts
