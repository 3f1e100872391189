"""A game as the background of a question."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from zodiac_ref.engine.table import Table
from zodiac_ref.game.answers import answer
from zodiac_ref.game.answers.record import Record
from zodiac_ref.game.play.model import Game, Move
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.saving.game_file import read_content
from zodiac_ref.game.saving.journal import open_journal
from zodiac_ref.game.saving.replay import game_after
from zodiac_ref.language.context import GameContext, PastNight
from zodiac_ref.userfiles.errors import UserError


def load_context(path: Path) -> tuple[GameContext, Table]:
    """Only reads the file, even while another process plays the game. Raises UserError."""
    contents, history = open_journal(read_content(path), str(path))
    game = game_after(contents.header, history.standing)
    context = context_of(game, history.standing)
    if context is None:
        raise UserError("journal.not-dealt", path=str(path))
    return context, game.table


def context_of(game: Game, moves: Sequence[Move]) -> GameContext | None:
    """None until every role is known."""
    if not game.is_dealt:
        return None
    record = Record(game, moves)
    nights = tuple(PastNight(night.game.state, night.game.tonight, night.game.expelled) for night in record.past_nights)
    at_night = game.phase is Phase.NIGHT
    return GameContext(game.state, game.names, at_night, game.tonight, nights, game.in_defence, partial(answer, record))
