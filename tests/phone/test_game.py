import json
from pathlib import Path
from random import Random

import pytest

from tests.phone.tapping import NAMES, Phone
from zodiac_ref.cli import main
from zodiac_ref.engine.cast import Role
from zodiac_ref.rulebook.casts import published_cast
from zodiac_ref.rulebook.messages import role_name

FIXTURES = Path(__file__).parent.parent / "game" / "fixtures"
DEALT = [f"{name}, {role}" for name, role in zip(NAMES, published_cast(), strict=True)]
ROLE_WORDS = [role_name(role, "en") for role in Role if role is not Role.MAFIA]


def events(phone):
    return [json.loads(line) for line in phone.game_file.splitlines()[1:]]


@pytest.mark.parametrize(("lang", "count"), [("en", 9), ("fa", 12), ("fa", 15)])
def test_a_whole_game_by_taps_is_one_that_the_command_opens(lang, count, tmp_path, capsys):
    phone = Phone(lang).start([*NAMES, "Pari", "Saman", "Taha"][:count]).play_to("over", Random(count))
    phone.follow("game/more").tap("export")
    path = tmp_path / phone.download["name"]
    path.write_bytes(phone.download["text"].encode())
    assert main(["games", str(path), "--json"]) == 0
    (game,) = json.loads(capsys.readouterr().out)["games"]
    assert game["winner"] in ("town", "mafia", "zodiac")
    assert len(game["players"]) == count


def test_what_was_stored_with_a_step_resumes_at_that_step():
    phone, chance = Phone().start().play_to("mafia"), Random(1)
    for _ in range(25):
        phone.tap(chance.choice(phone.onward()))
        resumed = Phone(files=phone.files)
        assert (resumed.step, resumed.screen.actions) == (phone.step, phone.screen.actions)


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.jsonl")), ids=lambda path: path.name)
def test_a_game_of_the_command_comes_and_goes_unchanged(fixture):
    phone = Phone().give("import", fixture.read_bytes())
    assert phone.step
    assert phone.follow("game/more").tap("export").download["text"].encode() == fixture.read_bytes()


def test_a_game_that_comes_back_replaces_only_its_own_earlier_self():
    phone = Phone().start().play_to("mafia")
    earlier = phone.game_file
    later = Phone(files=phone.files).play_to("doctor").game_file
    assert phone.open("game/all").give("import", later.encode()).step == "doctor"
    assert [text for name, text in phone.files.items() if name.endswith(".jsonl")] == [later]
    assert phone.open("game/all").give("import", earlier.encode()).step == "mafia"
    assert {earlier, later} < set(phone.files.values())


@pytest.mark.parametrize("content", [b"", b"Ali\nSara\n", b"\x89PNG\xff\x00", b"{}\n" * 500_000], ids=len)
def test_a_file_that_is_no_game_is_refused_by_name_and_changes_nothing(content):
    phone = Phone().start().play_to("mafia")
    before = dict(phone.files)
    phone.open("game/all").give("import", content, "holiday.png")
    assert 'role="alert"' in phone.html
    assert "holiday.png" in phone.screen.text
    assert phone.files == before


def test_a_stored_game_that_cannot_be_read_is_kept_and_can_be_saved_as_a_file():
    files = {"open-game": "zodiac-1.jsonl", "zodiac-1.jsonl": "damaged\n"}
    phone = Phone(files=files).follow("game/all/zodiac-1.jsonl")
    assert "cannot read" in phone.screen.text
    assert phone.tap("export").download["text"] == "damaged\n"
    assert 'role="alert"' in phone.tap("open").html
    assert phone.files == files


@pytest.mark.parametrize("text", ["، ".join(NAMES), "\r\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1))])
def test_names_are_read_as_people_paste_them(text):
    assert "Start with these 12" in Phone().open("game/new").tap("names", names=text).screen.text


def test_names_come_from_a_file_as_windows_saves_it():
    phone = Phone().open("game/new").give("file", "\r\n".join(["سارا", *NAMES[2:]]).encode("utf-16"))
    assert "سارا" in phone.screen.text
    assert "start" in phone.screen.actions


@pytest.mark.parametrize(("names", "reason"), [(NAMES[:5], "9"), ([*NAMES[:11], "ali"], "ali")])
def test_a_list_that_cannot_play_is_explained_and_stays_to_be_mended(names, reason):
    phone = Phone().open("game/new").tap("names", names="\n".join(names))
    assert reason in phone.html.partition('role="alert">')[2].partition("<")[0]
    assert "\n".join(names) in phone.screen.text
    assert phone.files == {}


def test_a_player_with_the_phone_reaches_only_their_own_card():
    phone = Phone().start().tap("do random")
    for seat, name in enumerate(NAMES, 1):
        for route in ("game/status", "game/log", "game/all", "game"):
            screen = phone.open(route, "do undo").screen
            assert (screen.actions, screen.routes) == (["see"], [])
            assert name in screen.text
            assert not any(word in screen.text for word in ROLE_WORDS)
        assert role_name(Role(events(phone)[0]["drawn"][seat - 1]), "en") in phone.tap("see").screen.text
        phone.tap(f"seen {seat}")
    assert Phone(files=phone.files, route="game/status").screen.actions == ["handed-back"]
    assert phone.tap("handed-back").step == "table"


def test_by_day_the_screen_is_the_same_whoever_holds_the_gun():
    def day(gun):
        phone = Phone().start(DEALT).play_to("gunner").tap(gun).play_to("morning")
        screens = []
        while phone.step != "vote":
            screens.append(phone.screen.in_view)
            if "game/do/fire" in phone.screen.routes:
                screens.append(phone.follow("game/do/fire").html)
            phone.open("game").tap("do ok" if "do ok" in phone.screen.actions else "do pass")
        return screens

    assert day("do 1") == day("do 5")


def test_at_night_what_was_tapped_is_told_only_in_the_notes():
    phone = Phone().start(DEALT).play_to("mafia").tap("do 10")
    assert phone.screen.text.count("Shirin") - phone.screen.in_view.count("Shirin") == 1
    assert phone.screen.in_view.count("Shirin") == 1  # her seat


def test_an_answer_is_undone_and_amended_by_taps():
    phone = Phone().start(DEALT).play_to("mafia").tap("do 10").tap("do undo")
    assert phone.step == "mafia"
    phone.tap("do 10").play_to("morning")
    assert "Shirin" in phone.screen.in_view
    phone.follow("game/more", "game/log")
    number = next(place for place, event in enumerate(events(phone), 1) if event["event"] == "mafia")
    phone.tap(f"do amend {number}").tap("do 11").tap("do yes")
    assert phone.step == "morning"
    assert "Omid" in phone.screen.in_view


def test_a_question_is_answered_from_the_game_and_marked_as_a_secret():
    phone = Phone().start(DEALT).play_to("mafia").tap("do 10").play_to("morning")
    before = phone.game_file
    phone.follow("game/more", "game/ask").tap("ask", text="Who was chosen for the Mafia's shot?")
    assert "Shirin" in phone.screen.text
    assert "data-secret" in phone.screen.marks
    assert 'data-page="copy"' not in phone.html
    assert phone.game_file == before


def test_the_rest_of_a_vote_is_one_tap():
    phone = Phone().start().play_to("vote").tap("do 7").tap("no-more-votes")
    assert phone.step == "defence"
    assert phone.screen.marks["data-turn"].endswith("defence 1")


def test_the_cast_the_seats_the_names_and_the_rules_change_by_taps():
    phone = Phone().start()
    phone.follow("game/do/cast", "game/do/cast/ocean").tap("do cast ocean citizen")
    phone.follow("game/do/swap", "game/do/swap/1").tap("do swap 1 2")
    phone.follow("game/more", "game/do/rename", "game/do/rename/3").tap("do rename 3", text="Nima")
    assert phone.route == "game/do/rename/3"
    assert "seat 5" in phone.screen.text
    phone.tap("do rename 3", text="Bob").play_to("table").tap("do blocked-zodiac=vulnerable").play_to("mafia")
    status = phone.follow("game/more", "game/status").screen.text
    assert status.index("Sara") < status.index("Ali") < status.index("Bob")
    assert "Ocean" not in status
    assert "not the default" in phone.handbook


def test_the_next_game_has_the_same_table_and_the_scores_count_the_last():
    phone = Phone().start().play_to("over", Random(2)).follow("game/next")
    assert "\n".join(NAMES) in phone.screen.text
    phone.tap("names", names="\n".join(["Pari", *NAMES[1:]])).tap("start")
    assert "do fresh" in phone.screen.actions
    phone.play_to("over", Random(3)).follow("game/scores")
    assert " of 2" in phone.screen.text
    assert '"Pari",1,' in phone.tap("csv").download["text"]


def test_a_game_is_deleted_only_after_a_warning():
    phone = Phone().start()
    route = f"game/all/{phone.files['open-game']}"
    assert "delete" not in phone.open(route).screen.actions
    assert phone.follow(f"{route}/delete").tap("delete").files == {}


def test_a_second_window_changes_nothing():
    phone = Phone().start().play_to("mafia")
    before = dict(phone.files)
    assert phone.open("game", "do 3", locked=True).screen.actions == []
    assert phone.files == before
