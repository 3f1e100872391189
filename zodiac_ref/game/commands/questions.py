"""A game as the background of a question."""

from pathlib import Path

from zodiac_ref.engine.table import Table
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.saving.game_file import read_game
from zodiac_ref.language.context import GameContext
from zodiac_ref.userfiles.errors import UserError


def load_context(path: Path) -> tuple[GameContext, Table]:
    """Only reads the file, even while another process plays the game. Raises UserError."""
    game = read_game(path)
    context = context_of(game)
    if context is None:
        raise UserError("journal.not-dealt", path=str(path))
    return context, game.table


def context_of(game: Game) -> GameContext | None:
    """None until every role is known."""
    if not game.is_dealt:
        return None
    return GameContext(game.state, game.names, game.phase is Phase.NIGHT, game.tonight)
