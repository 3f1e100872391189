"""The commands that only show something, at any point of a game."""

from collections.abc import Sequence

from zodiac_ref.game.commands.parsing import count_in
from zodiac_ref.game.play.model import Game, Move
from zodiac_ref.game.wording import reports
from zodiac_ref.game.wording.reports import Part
from zodiac_ref.game.wording.script import cast_lines
from zodiac_ref.rulebook.messages import Lang, message

_LOG_TO_AMEND = 15


def report_for(command: str, rest: str, game: Game, moves: Sequence[Move], lang: Lang) -> list[Part] | None:
    """None for any other command. Raises Refused."""
    match command:
        case "amend" if not rest:
            return [*reports.log(moves, lang, _LOG_TO_AMEND), Part("", [message("moderate.amend-how", lang)])]
        case "log":
            return reports.log(moves, lang, count_in(rest) if rest else None)
        case "cast" if not rest:
            return [Part("", cast_lines(game.variant, lang))]
        case "status":
            return reports.status(game, lang)
        case "why":
            return reports.why(game, moves, lang)
        case "help":
            return [Part("", rows=[line.split("|") for line in message("moderate.help", lang).split("\n")])]
    return None
