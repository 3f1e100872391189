"""Each player's games and wins. A seat's result goes to whoever sat in it last (13.10)."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from zodiac_ref.engine.cast import Side
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.people import name_words
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.saving.journal import open_journal
from zodiac_ref.game.saving.replay import game_after
from zodiac_ref.language.normalise import fold_name

_EVENING_ENDS = timedelta(hours=6)  # after midnight


class Played(NamedTuple):
    file: str
    started: datetime | None  # None if the file's own note of it cannot be read
    game: Game

    @property
    def winner(self) -> str | None:
        """Not until the end is confirmed, so that a listing gives nothing away."""
        return self.game.winner if self.game.phase is Phase.OVER else None


class Score(NamedTuple):
    name: str
    games: Counter[Side]
    wins: Counter[Side]


def played(content: bytes, file: str) -> Played:
    """From a journal. Raises UserError."""
    contents, history = open_journal(content, file)
    try:
        started = datetime.fromisoformat(contents.header.started).astimezone()
    except (ValueError, OverflowError, OSError):
        started = None
    return Played(file, started, game_after(contents.header, history.standing))


def in_order(games: Iterable[Played]) -> list[Played]:
    return sorted(games, key=lambda each: (each.started.timestamp() if each.started else 0, each.file))


def evening_start(now: datetime) -> datetime:
    return (now - _EVENING_ENDS).replace(hour=0, minute=0, second=0, microsecond=0) + _EVENING_ENDS


def tonight(games: Iterable[Played], now: datetime | None = None) -> list[Played]:
    since = evening_start(now or datetime.now().astimezone())
    return [each for each in games if each.started and each.started >= since]


def scores(games: Iterable[Played]) -> list[Score]:
    """Over the finished games; most wins first, then fewest games. A name is spelt as it was last."""
    found: dict[str, Score] = {}
    for each in in_order(each for each in games if each.winner):
        for seat, (name, key) in enumerate(zip(each.game.names, _keys(each.game), strict=True), 1):
            score = found[key] = found.get(key, Score(name, Counter(), Counter()))._replace(name=name)
            side = each.game.state.side(seat)
            score.games[side] += 1
            score.wins[side] += side == each.winner
    return sorted(found.values(), key=lambda score: (-score.wins.total(), score.games.total(), fold_name(score.name)))


def _keys(game: Game) -> list[str]:
    """`@Reza` is Reza, unless both sat at that table."""
    bare = ["".join(name_words(name)) for name in game.names]
    return [
        key if key and bare.count(key) == 1 else fold_name(name) for key, name in zip(bare, game.names, strict=True)
    ]
