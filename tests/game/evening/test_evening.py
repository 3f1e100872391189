import csv
import io
from datetime import datetime
from random import Random

import pytest

from tests.game.playing import CAST, NAMES
from zodiac_ref.engine.cast import Role
from zodiac_ref.game.commands.controller import Controller
from zodiac_ref.game.evening.lineups import change_names, next_lineup, read_lineup
from zodiac_ref.game.evening.score_sheets import games_json, scores_csv
from zodiac_ref.game.evening.scores import played, tonight
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.game.saving.storage import MemoryStorage
from zodiac_ref.rulebook.casts import suggested_cast, variant_for
from zodiac_ref.userfiles.errors import UserError

TOWN_WINS = ("remove 1", "remove 2", "remove 3", "remove 12", "ok")
MAFIA_WIN = ("remove 12", *(f"remove {seat}" for seat in range(4, 9)), "ok")


@pytest.fixture
def saved(start):
    def saving(*lines, **options):
        moderator = start(**options).go_to("briefing")
        moderator.type(*lines)
        return played(moderator.path.read_bytes(), moderator.path.name)

    return saving


def dealt_next(game, seed, names=None):
    controller = Controller(Journal.start(MemoryStorage(), next_lineup(game, names), "en"), "en", False, Random(seed))
    assert controller.take("fresh").error is None
    return Journal.resume(controller.journal.storage).game


def test_a_fresh_deal_repeats_nobodys_role_wherever_they_now_sit(start):
    last = start().game
    held = dict(zip(last.names, last.dealt, strict=True))
    games = [dealt_next(last, seed, [*reversed(NAMES[1:]), "Mina", "Nima"]) for seed in range(30)]
    assert not any(held.get(name) is role for game in games for name, role in zip(game.names, game.dealt, strict=True))
    assert {game.dealt[0] for game in games} > {Role.CITIZEN, Role.DOCTOR}
    assert games[0].cast == suggested_cast(13)


def test_a_cast_with_too_many_citizens_repeats_as_few_as_it_can(start):
    last = start(roles=[Role.AL_CAPONE, Role.ZODIAC, *[Role.CITIZEN] * 7]).game
    assert sum(was is now for was, now in zip(last.dealt, dealt_next(last, 0).dealt, strict=True)) == 5


def test_a_first_game_has_no_fresh_deal(start):
    start().refuse("fresh")


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("2 Mina Rad", ["Ali", "Mina Rad"]),
        ("۲. @مینا", ["Ali", "مینا"]),
        ("-1", ["Sara"]),
        ("۱-", ["Sara"]),
        ("Mina", ["Ali", "Sara", "Mina"]),
    ],
)
def test_names_change_between_games(line, names):
    assert change_names(["Ali", "Sara"], line) == names


@pytest.mark.parametrize("line", ["sara", "3 Mina", "-3", "2"])
def test_a_change_of_names_that_makes_no_sense_is_refused(line):
    with pytest.raises(UserError):
        change_names(["Ali", "Sara"], line)


def test_a_list_that_gives_every_role_is_the_cast_if_it_can_be_played():
    def listed(last):
        return "\n".join(f"{name}, {role}" for name, role in zip(NAMES, [*CAST[:-2], *last], strict=True))

    assert read_lineup(listed(["mafia", "zodiac"]), variant_for()).variant.cast.count(Role.MAFIA) == 1
    with pytest.raises(UserError, match="zodiac-count"):
        read_lineup(listed(["citizen", "citizen"]), variant_for())


def test_scores_count_games_and_wins_by_side(saved):
    games = [saved(*TOWN_WINS), saved(*MAFIA_WIN, names=["@dara", *NAMES[1:3], "Arash", *NAMES[4:]]), saved("remove 1")]
    players = {player["name"]: player for player in games_json(games)["players"]}
    assert len(players) == 12
    assert (players["@dara"]["games"], players["@dara"]["wins"]) == (2, 2)
    assert players["Arash"]["sides"] == {
        "town": {"games": 1, "wins": 0},
        "mafia": {"games": 1, "wins": 0},
        "zodiac": {"games": 0, "wins": 0},
    }


def test_a_substitute_gets_the_seats_result_and_one_who_withdraws_shares_his_sides(saved):
    players = games_json([saved("substitute Dara Mina", "withdraw Kian", *TOWN_WINS)])["players"]
    wins = {player["name"]: player["wins"] for player in players}
    assert (wins["Mina"], wins["Kian"], "Dara" in wins) == (1, 1, False)


def test_a_game_whose_end_is_not_confirmed_gives_nothing_away(saved):
    [game] = games_json([saved(*TOWN_WINS[:-1])])["games"]
    assert (game["winner"], {player["role"] for player in game["players"]}) == (None, {None})


def test_an_evening_runs_past_midnight(saved):
    def at(time):
        return datetime.fromisoformat(f"2026-03-{time}+03:30")

    games = [saved("ok")._replace(started=at(time)) for time in ("05T02:00", "05T21:00", "06T00:30")]
    assert tonight(games, at("06T01:00")) == games[1:]
    assert tonight(games, at("06T19:00")) == []


def test_no_name_can_become_a_formula(saved):
    names = ["=1+1", "+x", "-x", "@SUM(A1)", "＝x", "\u200f=y", "\t=z", 'a";=b', "c\n=d", "علی‌رضا", *NAMES[10:]]
    sheet = scores_csv([saved(*TOWN_WINS, names=names)]).removeprefix("\ufeff")
    cells = {row[0] for row in csv.reader(io.StringIO(sheet))}
    assert cells > {"'=1+1", "'+x", "'-x", "'@SUM(A1)", "'＝x", "'=y", "'=z", 'a";=b', "c =d", "علی‌رضا"}
    assert not any(cell.startswith("=") for row in csv.reader(io.StringIO(sheet), delimiter=";") for cell in row)
