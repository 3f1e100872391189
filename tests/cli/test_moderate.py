import io
import json
import os
import subprocess
import sys
from datetime import datetime, timedelta

import pytest

from tests.game.playing import CAST, NAMES, Moderator
from zodiac_ref.cli import main
from zodiac_ref.display.clock import Clock
from zodiac_ref.display.game import answers_view
from zodiac_ref.display.modes import Mode
from zodiac_ref.display.screen import Screen
from zodiac_ref.game.saving import games_folder

TO_NIGHT = ["keep", "ok", "ok", "ok", "ok"]
NIGHT_FIRST = ("--table", "opening=night")


@pytest.fixture
def zodiac(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ZODIAC_LANG", "en")
    monkeypatch.setattr(games_folder, "games_folder", lambda: tmp_path / "games")
    (tmp_path / "players").write_text("".join(f"{n}, {r}\n" for n, r in zip(NAMES, CAST, strict=True)))

    def run(*args, typed=()):
        lines = b"".join((line if isinstance(line, bytes) else line.encode()) + b"\n" for line in typed)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
        return main(args), *capsys.readouterr()

    return run


@pytest.fixture
def steps(zodiac):
    def run(*typed, new=True):
        options = ("--players", "players", *NIGHT_FIRST) if new else ()
        status, out, _ = zodiac("moderate", "--json", "--game", "game", *options, typed=typed)
        assert status == 0
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_json_prints_a_step_for_each_answer_and_resumes_at_the_last(steps):
    shown = steps(*TO_NIGHT, "10", "pass", "pass", "ok", "pass")
    assert [step["step"] for step in shown[5:]] == [
        "mafia", "magician", "bomber", "bomb-code", "professional", "doctor"
    ]  # fmt: skip
    doctor = shown[-1]
    assert (doctor["phase"], doctor["number"], doctor["winner"], doctor["error"]) == ("night", 1, None, None)
    assert doctor["choices"] == [*map(str, doctor["alive"]), "pass"]
    assert steps(new=False) == [doctor]


@pytest.mark.parametrize(
    "line",
    [b"", b"\xff\xfe", b"x" * 100_000, b"0", b"ok", b"some three words"],
    ids=lambda line: repr(line[:5]),
)
def test_json_repeats_the_step_with_an_error(steps, line):
    *_, asked, again = steps(*TO_NIGHT, line)
    assert again["error"]
    assert again == {**asked, "error": again["error"]}


def test_json_undoes_even_the_end(steps):
    shown = steps(*TO_NIGHT[:3], "remove 1", "remove 2", "remove 3", "remove 12", "ok", "undo")
    assert (shown[-2]["phase"], shown[-2]["winner"], shown[-2]["choices"]) == ("over", "town", [])
    assert "The moderator expelled Leila (13.8)." in shown[-2]["story"]
    assert shown[-1] == shown[-3]


def test_players_never_overwrites_a_game(zodiac, steps, tmp_path):
    steps("keep")
    saved = (tmp_path / "game").read_bytes()
    status, out, err = zodiac("moderate", "--json", "--players", "players", "--game", "game")
    assert (status, out, (tmp_path / "game").read_bytes()) == (2, "", saved)
    assert "already exists" in err


def test_a_torn_line_gets_a_notice(zodiac, steps, tmp_path):
    steps("keep")
    (tmp_path / "game").write_bytes((tmp_path / "game").read_bytes()[:-5])
    status, out, err = zodiac("moderate", "--json", "--game", "game")
    assert (status, json.loads(out)["step"]) == (0, "deal")
    assert "half saved" in err


def test_a_killed_game_resumes_at_the_step_that_was_shown(zodiac, steps):
    command = [sys.executable, "-m", "zodiac_ref", "moderate", "--json", "--game", "game"]
    steps(*TO_NIGHT)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"10\n")
        process.stdin.flush()
        shown = [json.loads(process.stdout.readline()) for _ in range(2)]
        status, _, err = zodiac("moderate", "--json", "--game", "game")
        process.kill()
    assert (status, "open in another" in err) == (2, True)
    assert steps(new=False) == shown[1:]


def test_the_screen_takes_names_then_offers_to_resume_or_reuse_them(zodiac):
    _, out, _ = zodiac("moderate", typed=[", ".join(NAMES[:11]), "", "Leila", "Mina", "undo", "", "2"])
    assert "That is 11 players" in out
    assert "Which card did Arash (seat 1) get?" in out
    assert "Which card did Arash" in zodiac("moderate", typed=[""])[1]
    assert "Dealing" in zodiac("moderate", typed=["2", ""])[1]


def test_an_older_unfinished_game_is_offered_but_never_by_enter(zodiac):
    _, out, _ = zodiac("moderate", "--players", "players", *NIGHT_FIRST, typed=[*TO_NIGHT, "10"])
    assert out.endswith("To go on with it:\nzodiac moderate\n")
    left = (datetime.now() - timedelta(days=3)).timestamp()
    os.utime(games_folder.recent_games()[0].path, (left, left))
    zodiac("moderate", "--players", "players", typed=["keep"])
    zodiac("moderate", "--players", "players", typed=[*TO_NIGHT[:3], *(f"remove {n}" for n in (1, 2, 3, 12)), "yes"])
    _, out, _ = zodiac("moderate", typed=["3"])
    assert out.startswith("1. New game with the same table")
    assert "3. Resume the game left 3 days ago, at Night 1: Arash, Bita, Cyrus…" in out
    assert "Magician, whom do you block?" in out


def test_a_game_goes_on_when_the_data_folder_cannot_be_written(zodiac, tmp_path, monkeypatch):
    (tmp_path / "games").write_text("not a folder")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    status, out, err = zodiac("moderate", "--players", "players", typed=["keep"])
    [saved] = tmp_path.glob("zodiac-*/*.jsonl")
    assert (status, "temporary folder" in err) == (0, True)
    assert out.endswith(f'zodiac moderate --game "{saved}"\n')


@pytest.fixture
def ten(tmp_path):
    (tmp_path / "ten").write_text("\n".join(NAMES[:10]), "utf-8")
    return "moderate", "--players", "ten", "--game", "game"


def test_a_program_must_give_any_count_but_twelve(zodiac, ten):
    status, out, err = zodiac(*ten, "--json")
    assert (status, out, "--player-count 10" in err) == (2, "", True)
    assert zodiac(*ten, "--json", "--player-count", "11")[0] == zodiac(*ten, "--json", "--player-count", "8")[0] == 2
    status, out, _ = zodiac(*ten, "--json", "--player-count", "10")
    assert (status, len(json.loads(out)["alive"])) == (0, 10)


def test_the_screen_shows_a_list_of_another_length_and_waits_for_a_yes(zodiac, ten, tmp_path):
    status, out, _ = zodiac(*ten, typed=[""])
    assert (status, "10. Jaleh" in out, (tmp_path / "game").exists()) == (2, True, False)
    assert "Dealing" in zodiac(*ten, typed=["yes"])[1]


def test_typed_names_of_another_count_are_confirmed(zodiac):
    assert "Dealing" not in zodiac("moderate", typed=[", ".join(NAMES[:9]), "", "no", "", "quit"])[1]
    assert "for 9 players" in zodiac("moderate", typed=[", ".join(NAMES[:9]), "", "1"])[1].partition("Dealing")[2]


def test_a_role_that_a_smaller_cast_lacks_is_no_fault_while_the_list_is_typed(zodiac):
    _, out, _ = zodiac("moderate", typed=["Arash, Bomber", *NAMES[1:], ""])
    assert ("Dealing" in out, "undo 3" in out) == (True, False)


def test_an_evening_goes_from_one_game_to_the_next_and_is_scored(zodiac, tmp_path):
    won = [*TO_NIGHT[:3], "remove 1", "remove 2", "remove 3", "remove 12", "yes"]
    _, out, _ = zodiac("moderate", "--players", "players", typed=[*won, "1", "2 Mina", "-12", "", "3"])
    end, _, following = out.partition("The next game has 12 players")
    assert end.index("Town won (14.1)") < end.rindex("The roles")
    assert "With no repeats" in following
    (tmp_path / "games" / "stray.jsonl").write_text("[]\n", "utf-8")
    status, out, err = zodiac("games", "--tonight", "--json")
    games = sorted(json.loads(out)["games"], key=lambda game: len(game["players"]))
    assert [(game["winner"], game["players"][1]["name"]) for game in games] == [(None, "Mina"), ("town", "Bita")]
    assert (status, "stray.jsonl" in err) == (0, True)
    assert "Town won" in zodiac("games")[1]
    assert '"Dara",1,1,1,1,0,0,0,0' in zodiac("games", "--csv")[1]
    assert zodiac("games", "-o", games[1]["file"])[0] == zodiac("games", "games/stray.jsonl")[0] == 2


def test_a_card_is_shown_alone_and_only_to_its_seat(zodiac, monkeypatch):
    monkeypatch.setattr(Screen, "can_clear", True)
    monkeypatch.setattr(Screen, "clear", lambda self: print("<cleared>"))
    _, out, _ = zodiac("moderate", "--players", "players", typed=["1", "1", "", "", "2", "", ""])
    cards = [page for page in out.split("<cleared>") if "Side:" in page]
    assert [[name for name in NAMES if name in card] for card in cards] == [["Arash"], ["Bita"]]


@pytest.fixture
def pages(zodiac, monkeypatch):
    """What a terminal shows between one wipe and the next."""
    monkeypatch.setattr(Screen, "can_clear", True)
    monkeypatch.setattr(Screen, "is_terminal", True)
    monkeypatch.setattr(Screen, "clear", lambda self: print("<cleared>"))
    monkeypatch.setenv("NO_COLOR", "1")
    options = ("moderate", "--players", "players", "--speech", "0", "--defence", "0", *NIGHT_FIRST)
    return lambda *typed: zodiac(*options, typed=typed)[1].split("<cleared>")


def test_undo_opens_no_card_that_has_been_seen(pages):
    shown = pages("1", "1", "", "undo", "1", "2", "")
    assert [[name for name in NAMES if name in page] for page in shown if "Side:" in page] == [["Arash"], ["Bita"]]


def test_the_last_player_gets_no_further_than_the_hand_back_screen(pages):
    cards = [line for seat in range(1, 13) for line in (str(seat), "")]
    last = pages("1", *cards, "", "status", "undo", "12")[-1]
    assert "back to the moderator" in last
    assert not any(name in last for name in NAMES)


def test_the_screen_is_wiped_at_dawn_and_by_day_shows_a_secret_only_when_asked(pages):
    night = ["bomb 10 code 3, gun 11 live", "", ""]
    *_, morning, noon_over, asked_over = pages(*TO_NIGHT, *night, "", "0", "", "3", "show", "")
    assert "It is day 1" in morning
    before_noon = morning.partition("Bodyguard's guess")[0]
    assert not any(secret in before_noon for secret in ("code 3", "Kian", "Hamid"))
    unasked, _, asked = noon_over.partition("Kian (seat 11) holds the live gun")
    assert asked
    assert "11 Kian" in unasked.replace("\u00a0", " ")
    assert not any(secret in unasked + asked_over for secret in ("code 3", "live", "Hamid ("))


def test_a_screen_that_cannot_be_wiped_shows_no_card(zodiac):
    _, out, _ = zodiac("moderate", "--players", "players", typed=["1", "1", "2"])
    assert out.count("it shows no cards") == 3
    assert "Side:" not in out


def test_hide_answers_questions_without_the_games_secrets(zodiac, monkeypatch):
    monkeypatch.setattr(Screen, "clear", lambda self: print("<cleared>"))
    typed = [*TO_NIGHT, "status", "hide", "Zodiac shoots the Bodyguard", "status"]
    _, out, _ = zodiac("moderate", "--players", "players", *NIGHT_FIRST, typed=typed)
    before, after = out.split("<cleared>")
    assert "Hamid" in before
    assert "5.4" in after
    assert not any(name in after for name in NAMES)


def test_only_a_yes_confirms_the_end(zodiac):
    ended = [*TO_NIGHT[:3], "remove 1", "remove 2", "remove 3", "remove 12", "", "0", "no"]
    assert "Detective" not in zodiac("moderate", "--players", "players", typed=ended)[1].partition("Confirm")[2]
    assert "Detective" in zodiac("moderate", typed=["", "yes"])[1]


def test_a_line_of_choices_breaks_only_between_them(tmp_path):
    moderator = Moderator(tmp_path / "game").go_to("mafia")
    moderator.journal.close()
    for columns in range(40, 81):
        lines = (
            Screen("en", Mode.VISUAL, columns=columns)
            .text(answers_view(moderator.prompt._replace(hint=""), "en"))
            .splitlines()
        )
        shown = [each.strip() for line in lines for each in line.replace("\u00a0", " ").rstrip("·").split("·")]
        assert shown == [*(f"{seat} {name}" for seat, name in enumerate(NAMES, 1)), "0 air shot"]


def test_the_clock_stands_still_while_paused():
    now = 0.0
    clock = Clock(60, lambda: now)
    now = 15
    clock.pause()
    now = 500
    assert clock.face("en") == "0:45 left, paused"
    clock.resume()
    now = 546
    assert clock.face("fa") == "وقت تمام شد"


def test_the_checklist_prints_and_walks(zodiac):
    assert all(title in zodiac("checklist")[1] for title in ("Night order", "Votes needed", "Reminders"))
    _, out, _ = zodiac("checklist", "--step", "--night", "3", typed=["", "back", "quit"])
    assert (out.count("It is night 3."), "Bomber" in out) == (2, False)
    assert "It is day 2." in zodiac("checklist", "--step", "--day", "2")[1]
    assert [part["id"] for part in json.loads(zodiac("checklist", "--json")[1])["sections"]] == [
        "setup", "night", "day"
    ]  # fmt: skip
