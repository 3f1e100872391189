import os
from itertools import count

import pytest

from tests.game.playing import Moderator


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture
def start(tmp_path):
    """Starts a game in a file of its own."""
    numbers, started = count(), []

    def starting(**options):
        started.append(Moderator(tmp_path / f"game-{next(numbers)}.jsonl", **options))
        return started[-1]

    yield starting
    for moderator in started:
        moderator.journal.close()
