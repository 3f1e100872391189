"""The games kept in the user's data folder."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

import platformdirs

_MOST_RECENT = 10  # each is replayed before the first question


class SavedGame(NamedTuple):
    played: datetime
    path: Path


def games_folder() -> Path:
    return platformdirs.user_data_path("zodiac-ref", appauthor=False) / "games"


def new_game_path() -> Path:
    stem = _writable_folder() / datetime.now().strftime("%Y-%m-%d-%H%M%S")
    paths: Iterator[Path] = (Path(f"{stem}-{copy}.jsonl" if copy else f"{stem}.jsonl") for copy in count())
    return next(path for path in paths if not path.exists())


def is_in_games_folder(path: Path) -> bool:
    return path.parent == games_folder()


def games_in(folder: Path | None = None) -> list[Path]:
    """Without the empty files that a false start may leave."""
    return sorted(game.path for game in _saved_in(folder or games_folder()))


def recent_games() -> list[SavedGame]:
    """The one played last comes first."""
    return sorted(_saved_in(games_folder()), reverse=True)[:_MOST_RECENT]


def _saved_in(folder: Path) -> Iterator[SavedGame]:
    with suppress(OSError):
        for path in folder.glob("*.jsonl"):
            with suppress(OSError):
                if (stat := path.stat()).st_size:
                    yield SavedGame(datetime.fromtimestamp(stat.st_mtime), path)


def _writable_folder() -> Path:
    """A read-only home must not stop a game."""
    with suppress(OSError):
        games_folder().mkdir(parents=True, exist_ok=True)
        if os.access(games_folder(), os.W_OK):
            return games_folder()
    import tempfile

    return Path(tempfile.mkdtemp(prefix="zodiac-"))
