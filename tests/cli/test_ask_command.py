import io
import json
import subprocess
import sys

import pytest

from zodiac_ref.cli import main
from zodiac_ref.display import keyboard
from zodiac_ref.rulebook.casts import published_cast
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles import settings

NAMES = "Sara Neda Nima Babak Kian Leila Omid Roya Tara Reza Maryam Shirin"
BACKFIRE = "Zodiac shoots the Bodyguard"
BLOCKED_BACKFIRE = "The Magician blocks the Bodyguard and Zodiac shoots the Bodyguard"
NO_SIDE = "The Professional shoots Ali"


@pytest.fixture(autouse=True)
def no_preferences(monkeypatch, tmp_path):
    for name in ("ZODIAC_LANG", "ZODIAC_RTL", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(settings, "settings_path", lambda: tmp_path / "settings.json")


@pytest.fixture
def asked(capsys):
    def ask(*args):
        status = main(["ask", "--json", *args])
        return status, json.loads(capsys.readouterr().out)

    return ask


@pytest.fixture
def at_terminal(monkeypatch, capsys):
    """Runs the command as someone who types these lines, or presses Ctrl-C, and then Ctrl-D."""

    def run(args, *typed):
        keys = iter([*typed, EOFError])

        def read(_prompt):
            if isinstance(line := next(keys), str):
                return line
            raise line

        monkeypatch.setenv("NO_COLOR", "1")
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr("builtins.input", read)
        monkeypatch.setattr(keyboard, "_readline", lambda: None)
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        return main(args), capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("text", "status", "code"),
    [
        (BACKFIRE, "ruled", 0),
        ("The Bomber plants the bomb on Al Capone", "illegal", 0),
        ("Does Al Capone have armor?", "answered", 0),
        (NO_SIDE, "unclear", 1),
        ("", "unclear", 1),
    ],
)
def test_each_status_has_its_exit_code(asked, text, status, code):
    exit_code, reply = asked(text)
    assert (reply["status"], exit_code) == (status, code)


def test_the_words_need_no_quotes(asked):
    assert asked(*BACKFIRE.split()) == asked(BACKFIRE)


def test_the_language_is_the_texts_own_unless_one_is_asked_for(asked, monkeypatch):
    monkeypatch.setenv("LANG", "fa_IR.UTF-8")
    assert [asked(text)[1]["language"] for text in (BACKFIRE, "😀")] == ["en", "fa"]
    assert asked(BACKFIRE, "--lang", "fa")[1]["language"] == "fa"


def test_a_table_rule_by_option_or_by_file(asked, tmp_path):
    file = tmp_path / "table.yaml"
    file.write_text("blocked-bodyguard: bodyguard-hit\n")
    by_option = asked(BLOCKED_BACKFIRE, "--table", "blocked-bodyguard=bodyguard-hit")
    assert by_option == asked(BLOCKED_BACKFIRE, "--table-file", str(file))
    assert (by_option[1]["out"], by_option[1]["alternatives"][0]["out"]) == (["bodyguard"], ["zodiac"])


def test_a_faulty_table_rule_is_wrong_use(capsys):
    assert main(["ask", "--json", BACKFIRE, "--table", "own-team=never"]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "forbidden" in printed.err


def test_a_game_gives_the_names_and_the_table_rules_and_is_left_unchanged(asked, monkeypatch, capsys, tmp_path):
    players, game = tmp_path / "players.csv", tmp_path / "game"
    players.write_text("".join(f"{name}, {role}\n" for name, role in zip(NAMES.split(), published_cast(), strict=True)))
    for variable in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    main(
        [
            "moderate",
            "--json",
            "--players",
            str(players),
            "--game",
            str(game),
            "--table",
            "own-team=forbidden",
        ]
    )
    capsys.readouterr()
    saved = game.read_bytes()

    question = ["The Mafia shoot Neda", "--game", str(game)]
    assert asked(*question)[1]["status"] == "illegal"
    reply = asked(*question, "--table", "own-team=allowed")[1]
    assert (reply["out"], reply["seats"], reply["private"]) == (["magician"], [2], True)
    assert asked("Does Al Capone have armor?", "--game", str(game))[1]["seats"] == []
    assert game.read_bytes() == saved


def test_a_stream_has_one_reply_for_each_line_that_is_not_blank(monkeypatch, capsys):
    lines = [BACKFIRE.encode(), b"", b"\xff", b"a" * 50_000, "who\u2028is\x85it".encode(), BACKFIRE.encode()]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
    assert main(["ask", "--json", "-"]) == 0
    statuses = [json.loads(line)["status"] for line in capsys.readouterr().out.splitlines()]
    assert statuses == ["ruled", "unclear", "unclear", "unclear", "ruled"]


def test_a_stream_answers_each_line_before_the_next_is_sent():
    command = [sys.executable, "-m", "zodiac_ref", "ask", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as child:
        for text in (BACKFIRE, "زودیاک محافظ رو زد"):
            print(text, file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["out"] == ["zodiac"]
    assert child.returncode == 0


def test_on_a_terminal_a_suggestion_is_picked_by_number(at_terminal):
    status, screen = at_terminal(["ask", NO_SIDE], "99", "۱")
    assert status == 0
    assert screen.count("8.3") == 2
    assert at_terminal(["ask", NO_SIDE], "")[0] == 1


def test_the_prompt_takes_one_question_after_another(at_terminal):
    status, screen = at_terminal([], BACKFIRE, "", KeyboardInterrupt, NO_SIDE, "1")
    assert status == 0
    assert screen.index("5.4") < screen.index("8.3")


@pytest.mark.parametrize("word", ["quit", "EXIT", "خروج"])
def test_the_prompt_ends_on_a_word_in_either_language(at_terminal, word):
    assert "5.4" not in at_terminal([], word, BACKFIRE)[1]


def test_ctrl_c_at_a_question_leaves_the_shell_a_fresh_line(at_terminal):
    status, screen = at_terminal(["ask", NO_SIDE], KeyboardInterrupt)
    assert (status, screen.endswith("none.\n\n")) == (130, True)


def test_the_prompt_keeps_its_table_rules(at_terminal):
    screen = at_terminal(["--table", "blocked-bodyguard=bodyguard-hit"], BLOCKED_BACKFIRE)[1]
    assert "--table blocked-bodyguard=zodiac-leaves" in screen


def test_hide_wipes_the_scrollback_and_forgets_the_suggestions(at_terminal):
    screen = at_terminal([], NO_SIDE, "hide", "1")[1]
    assert "8.3" not in screen.split("\x1b[3J")[1]


def test_a_command_typed_at_the_prompt_is_not_taken_for_a_question(at_terminal):
    assert message("ask.prompt-command", "en", command="quiz") in at_terminal([], "zodiac quiz")[1]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("search lost bomb", "4.7"),
        ("zodiac roles al capone", "Leads the Mafia"),
        ("rules 15.1", "[in force]"),
        ("faq", "FAQ 7"),
        ("rules for a tied vote", "13.4"),
    ],
)
def test_the_prompt_looks_things_up_without_being_left(at_terminal, line, shown):
    assert shown in at_terminal(["--lang", "en"], line)[1]
