import io
import json

import pytest

from zodiac_ref.cli import main
from zodiac_ref.display.document import Span, plain
from zodiac_ref.display.modes import Mode
from zodiac_ref.display.screen import Screen
from zodiac_ref.display.search import hit_blocks
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.search import search


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.delenv("ZODIAC_LANG", raising=False)

    def run(*args, typed=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return main(["search", *args]), capsys.readouterr().out

    return run


def test_a_hit_shows_its_number_title_and_status(run):
    status, out = run("death", "lot")
    assert status == 0
    assert out.startswith("13.4 A tie goes to the death lot [stated]")


def test_json_has_the_promised_keys_in_the_language_of_the_query(run):
    hit = json.loads(run("--json", "قرعه مرگ")[1])["hits"][0]
    assert (hit["id"], hit["number"], hit["status"]) == ("vote-tie", "13.4", "stated")
    assert "قرعه" in hit["title"]
    assert "قرعه" in hit["text"]


def test_the_flag_overrides_the_language_of_the_query(run):
    assert "death lot" in run("--lang", "en", "--limit", "1", "قرعه مرگ")[1]


def test_nothing_found_is_status_1(run):
    status, out = run("--json", "qqqq")
    assert (status, json.loads(out)["hits"]) == (1, [])
    assert "No rule matches" in run("qqqq")[1]


@pytest.mark.parametrize("args", [(), ("bomb " * 500,), ("--limit", "0", "bomb")])
def test_wrong_use_is_status_2(run, args):
    assert run(*args) == (2, "")


def test_a_stream_answers_each_line_and_goes_on_after_a_bad_one(run):
    status, out = run("--json", "-", typed=b"death lot\n\n\xff\xfe\n" + b"x" * 9000 + b"\nqqqq\nnoon sleep\n")
    replies = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [bool(reply["hits"]) for reply in replies] == [True, False, False, False, True]
    assert ["error" in reply for reply in replies] == [False, True, True, False, False]


def test_the_matched_words_are_marked_and_the_text_is_kept_whole():
    hits = search("capone vest", "en", 1)
    lines = Screen("en", Mode.VISUAL, columns=200).lines(*hit_blocks(hits, "en", DEFAULT_TABLE))
    assert Span("armor", "match") in lines[1]
    assert " ".join(plain(line).strip() for line in lines[1:]) == hits[0].entry.text
