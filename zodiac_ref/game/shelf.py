"""The games kept in the user's data folder."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs


def games_folder() -> Path:
    return platformdirs.user_data_path("zodiac-ref", appauthor=False) / "games"


def new_game_path() -> Path:
    stem = games_folder() / datetime.now().strftime("%Y-%m-%d-%H%M%S")
    paths: Iterator[Path] = (Path(f"{stem}-{copy}.jsonl" if copy else f"{stem}.jsonl") for copy in count())
    return next(path for path in paths if not path.exists())


def latest_game_path() -> Path | None:
    with suppress(OSError):
        games = [(path.stat(), path) for path in games_folder().glob("*.jsonl")]
        return max(((stat.st_mtime_ns, path) for stat, path in games if stat.st_size), default=(0, None))[1]
    return None
