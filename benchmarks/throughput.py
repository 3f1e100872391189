"""Nights a second, against the `mafia` package."""

import json
import time
from collections.abc import Iterator
from statistics import median

import mafia

from benchmarks.figure import Figure
from benchmarks.nights import plain_nights
from benchmarks.processes import ZODIAC, run
from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.situation import Night, Situation, play
from zodiac_ref.engine.state import Action, new_state
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.rulebook.casts import published_cast
from zodiac_ref.rulebook.messages import Lang

ROUNDS = 5
MAFIA_NIGHTS = 300
ENGINE_NIGHTS = 10_000
STREAM_NIGHTS = 5_000

# Seats, the same for both engines.
SHOOTER, BLOCKER, CHECKED, DOCTOR, DETECTIVE, BLOCKED, SHOT, SAVED = 1, 2, 3, 4, 5, 7, 10, 11


def measure() -> Iterator[Figure]:
    rounds = [(_mafia_rate(), _engine_rate(), _stream_rate("en"), _stream_rate("fa")) for _ in range(ROUNDS)]
    theirs, engine, english, persian = map(median, zip(*rounds, strict=True))
    yield Figure("`ask --json -`, English nights", english, theirs, "/s", 2, higher_is_better=True)
    yield Figure("`ask --json -`, Persian nights", persian, theirs, "/s", 2, higher_is_better=True)
    yield Figure("The engine alone", engine, theirs, "/s", 15, higher_is_better=True)


def _stream_rate(lang: Lang) -> float:
    done = run([ZODIAC, "ask", "--json", "-"], plain_nights(STREAM_NIGHTS, lang))
    ruled = sum(json.loads(line)["status"] == "ruled" for line in done.output.splitlines())
    if ruled != STREAM_NIGHTS:
        raise SystemExit(f"only {ruled} of {STREAM_NIGHTS} nights in {lang} got a ruling")
    return STREAM_NIGHTS / done.seconds


def _engine_rate() -> float:
    targets = {
        Ability.MAFIA_SHOT: SHOT,
        Ability.SAVE: SAVED,
        Ability.BLOCK: BLOCKED,
        Ability.INQUIRY: CHECKED,
    }
    situation = Situation(new_state(published_cast()), (Night(1, tuple(Action(*pair) for pair in targets.items())),))
    start = time.perf_counter()
    for _ in range(ENGINE_NIGHTS):
        outcome = play(situation, DEFAULT_TABLE)
    seconds = time.perf_counter() - start
    assert outcome.exits == [SHOT]
    return ENGINE_NIGHTS / seconds


def _mafia_rate() -> float:
    seconds = 0.0
    for _ in range(MAFIA_NIGHTS):
        game, night = _mafia_night()
        start = time.perf_counter()
        game.resolve(night)
        seconds += time.perf_counter() - start
        assert [player.name for player in game.all_players if not player.alive] == [f"P{SHOT}"]
    return MAFIA_NIGHTS / seconds


def _mafia_night() -> tuple[mafia.Game, mafia.Night]:
    game = mafia.Game()
    town, gang = game.add_faction(mafia.Town()), game.add_faction(mafia.Mafia("Gang"))
    roles = [
        mafia.Godfather(gang),
        mafia.Roleblocker(gang),
        mafia.Goon(gang),
        mafia.Doctor(town),
        mafia.Cop(town),
    ]
    roles += [mafia.Villager(town) for _ in range(7)]
    players = {seat: game.add_player(f"P{seat}", role) for seat, role in enumerate(roles, 1)}
    game.begin()
    night = mafia.Night(1)
    night.add_action(mafia.FactionAction(gang, mafia.Kill(players[SHOOTER], players[SHOT])))
    night.add_action(mafia.Protect(players[DOCTOR], players[SAVED]))
    night.add_action(mafia.Roleblock(players[BLOCKER], players[BLOCKED]))
    night.add_action(mafia.Investigate(players[DETECTIVE], players[CHECKED]))
    return game, night
