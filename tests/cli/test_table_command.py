import json

import pytest

from zodiac_ref.cli import main
from zodiac_ref.userfiles import saved_table

NOTE = 'Say "<b>ready</b>": بعد شروع # کنید'


@pytest.fixture
def zodiac(capsys):
    def run(*args, status=0):
        assert main([*map(str, args), "--lang", "en"]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in args else printed.out + printed.err

    return run


@pytest.fixture
def ours(tmp_path):
    path = tmp_path / "ours.yaml"
    path.write_text(f"gun-reveal: announced\nnotes:\n  - {NOTE}\n", "utf-8")
    return path


def test_a_saved_table_is_used_by_default_until_it_is_forgotten(zodiac, ours):
    question = ("ask", "--json", "The Doctor shoots the Bomber with the live gun")
    zodiac("table", "--table-file", ours, "--table", "warnings=three", "--save")
    shown = zodiac("table", "--json")
    assert (shown["table"]["house-warnings"], shown["notes"]) == ("three", [NOTE])
    reply = zodiac(*question)
    assert "house-gun-reveal" in reply["citations"]
    assert "departure from rule 9.6" in reply["text"]
    assert reply["alternatives"] == []
    zodiac("table", "--forget")
    assert "house-gun-reveal" not in zodiac(*question)["citations"]


def test_nothing_is_saved_unasked(zodiac, ours):
    assert "not saved" in zodiac("table", "--table-file", ours)
    assert zodiac("table", "--json")["notes"] == []


def test_an_option_changes_the_saved_table_and_a_file_replaces_it(zodiac, ours):
    zodiac("table", "--table", "self-saves=two", "--save")
    assert zodiac("table", "--json", "--table", "warnings=two")["table"]["house-self-saves"] == "two"
    assert zodiac("table", "--json", "--table-file", ours)["table"]["house-self-saves"] == "one"


def test_a_damaged_saved_table_is_reported_and_can_be_set_aside(zodiac):
    zodiac("table", "--save")
    saved_table.saved_table_path().write_text("self-saves: many\n")
    assert "zodiac table --forget" in " ".join(zodiac("rules", "6.2", status=2).split())
    zodiac("table", "--forget")
    assert saved_table.saved_table_path().with_name("table.old.yaml").read_text() == "self-saves: many\n"
    assert "self-save" in zodiac("rules", "6.2")


def test_the_handbook_shows_the_notes_as_text_and_the_house_rules_as_departures(zodiac, ours, tmp_path):
    zodiac("handbook", "-o", tmp_path / "page.html", "--table-file", ours, "--player-count", 10)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;b&gt;ready&lt;/b&gt;" in page
    assert "in a departure from rule" in page
    assert "Only the cast of 12 is published; this one, for 10 players" in page
    assert 'id="role-bomber"' not in page
