"""A stream, a text and a game at ten times their usual length, with start-up taken off the times."""

import json
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.figure import Figure
from benchmarks.nights import plain_nights
from benchmarks.processes import ENVIRONMENT, SCRATCH, ZODIAC, Run, run
from zodiac_ref.engine.cast import Role
from zodiac_ref.rulebook.casts import published_cast

ROUNDS = 5
LONGER = 10
LINEAR = 11  # ten times, and a tenth for noise
FLAT = 1.1

STREAM_LINES = 2_000
TEXTS = 300
TEXT_LENGTHS = range(120, 140)  # ten of them stay under the limit
GAME_NIGHTS = 6

ASK = [ZODIAC, "ask", "--json", "-"]


def measure() -> Iterator[Figure]:
    nights = plain_nights(STREAM_LINES * LONGER, "en")
    usual, long = _compare(lambda lines: run(ASK, lines), nights[:1], nights[: STREAM_LINES + 1], nights)
    yield Figure(f"A stream of {len(nights):,} lines: time", long.seconds * 1000, usual.seconds * 1000, "ms", LINEAR)
    yield Figure(f"A stream of {len(nights):,} lines: memory", long.megabytes, usual.megabytes, "MB", FLAT)

    texts = [night for night in nights if len(night) in TEXT_LENGTHS][: TEXTS + 1]
    repeated = [". ".join([text] * LONGER) for text in texts]
    usual, long = _compare(lambda lines: run(ASK, lines), texts[:1], texts, repeated)
    work = f"A text of about {len(repeated[0]):,} characters"
    yield Figure(work, long.seconds * 1e6 / TEXTS, usual.seconds * 1e6 / TEXTS, "µs", LINEAR)

    games = (_answers(GAME_NIGHTS), _answers(GAME_NIGHTS * LONGER))
    usual, long = _compare(lambda answers: run(_new_game(), answers), [], *games)
    yield Figure(f"A game of {GAME_NIGHTS * LONGER} nights", long.seconds * 1000, usual.seconds * 1000, "ms", LINEAR)


def _compare(work: Callable[[Sequence[str]], Run], *inputs: Sequence[str]) -> list[Run]:
    """The first input is next to nothing: it measures the start-up that is taken off the others."""
    rounds = [[work(lines) for lines in inputs] for _ in range(ROUNDS)]
    start_up, *others = (
        Run(min(each.seconds for each in runs), median(each.megabytes for each in runs), "")
        for runs in zip(*rounds, strict=True)
    )
    return [each._replace(seconds=each.seconds - start_up.seconds) for each in others]


def _new_game() -> list[str]:
    players, journal = Path(SCRATCH.name, "players.csv"), Path(SCRATCH.name, "game")
    players.write_text("".join(f"Player {seat}, {role}\n" for seat, role in enumerate(published_cast(), 1)))
    journal.unlink(missing_ok=True)
    return [ZODIAC, "moderate", "--json", "--players", str(players), "--game", str(journal)]


def _answers(nights: int) -> list[str]:
    """The answers of a game in which nobody leaves for this many nights."""
    answers: list[str] = []
    pipe = subprocess.PIPE
    with subprocess.Popen(_new_game(), stdin=pipe, stdout=pipe, encoding="utf-8", env=ENVIRONMENT) as game:
        assert game.stdin and game.stdout
        while (step := json.loads(game.stdout.readline()))["number"] <= nights:
            if step["error"] or not step["choices"]:
                raise SystemExit(f"the long game stopped at {step}")
            answers.append(_harmless(step))
            print(answers[-1], file=game.stdin, flush=True)
    return answers


def _harmless(step: dict[str, Any]) -> str:
    if step["step"] == "magician" and step["number"] % 2 == 0:
        return str(published_cast().index(Role.ZODIAC) + 1)  # the one player who may not pass
    return next(choice for choice in ("pass", "0", step["choices"][0]) if choice in step["choices"])
