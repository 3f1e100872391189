import io
import json
import os
import subprocess
import sys

import pytest

from zodiac_ref.cli import main
from zodiac_ref.cli.options import choose_language, open_screen
from zodiac_ref.cli.registry import COMMANDS
from zodiac_ref.cli.streams import write_json
from zodiac_ref.display.modes import Mode
from zodiac_ref.language.normalise import has_persian
from zodiac_ref.userfiles import settings
from zodiac_ref.userfiles.settings import Settings, load_settings, save_settings

ZODIAC = [sys.executable, "-m", "zodiac_ref"]


@pytest.fixture(autouse=True)
def settings_file(monkeypatch, tmp_path):
    for name in ("ZODIAC_LANG", "ZODIAC_RTL", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    path = tmp_path / "config" / "settings.json"
    monkeypatch.setattr(settings, "settings_path", lambda: path)
    return path


def test_each_source_of_the_language_outranks_the_one_before(monkeypatch):
    assert choose_language(None) == "en"
    monkeypatch.setenv("LANG", "fa_IR.UTF-8")
    assert choose_language(None) == "fa"
    save_settings(Settings("en"))
    assert choose_language(None) == "en"
    assert choose_language(None, "fa") == "fa"
    monkeypatch.setenv("ZODIAC_LANG", "en")
    assert choose_language(None, "fa") == "en"
    assert choose_language("fa", "en") == "fa"


def test_the_saved_mode_and_the_variable_apply_to_terminals_alone(monkeypatch):
    terminal, pipe = io.StringIO(), io.StringIO()
    terminal.isatty = lambda: True
    save_settings(Settings(rtl="logical-latin"))
    assert open_screen("fa", None, terminal).mode is Mode.LOGICAL_LATIN
    monkeypatch.setenv("ZODIAC_RTL", "visual-bare")
    assert open_screen("fa", None, terminal).mode is Mode.VISUAL_BARE
    assert open_screen("fa", None, pipe).mode is Mode.PLAIN
    assert open_screen("fa", "visual", pipe).mode.is_visual


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b"[]", b'{"format": 2, "language": "fa"}', b'{"format": 1, "rtl": 1}']
)
def test_damaged_or_newer_settings_count_as_none(settings_file, content):
    settings_file.parent.mkdir()
    settings_file.write_bytes(content)
    assert load_settings() == Settings()


def test_setup_saves_the_line_and_the_language(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("۳\n2\n"))
    assert main(["setup"]) == 0
    assert load_settings() == Settings("fa", "logical")


def test_setup_without_answers_saves_nothing(monkeypatch, settings_file):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert main(["setup"]) == 0
    assert not settings_file.exists()


def test_setup_that_cannot_save_names_the_variables(monkeypatch, settings_file, capsys):
    settings_file.parent.touch()
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n1\n"))
    assert main(["setup"]) == 2
    assert "ZODIAC_RTL" in capsys.readouterr().err


def test_no_command_off_a_terminal_lists_the_commands(capsys):
    assert main([]) == 0
    assert set(COMMANDS) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_every_command_has_help_in_both_languages(command, lang, capsys):
    assert main([command, "--help", "--lang", lang]) == 0
    assert has_persian(capsys.readouterr().out.splitlines()[0]) is (lang == "fa")


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["rulse"], "rules"),
        (["rules", "--jsno"], "--json"),
        (["rules", "--rtl", "up"], "auto|visual|logical"),
        (["rules", "--table"], "--table"),
        (["rules", "--table", "nonsense=1"], "nonsense"),
        (["handbook"], "--output"),
        (["quiz", "--seed", "x"], "--seed"),
        (["--rtl", "visual", "rules"], "zodiac --help"),
        (["ask"], "TEXT"),
        (["setup", "extra"], "zodiac setup --help"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_wrong_use_is_explained_in_the_users_language(args, named, lang, monkeypatch, capsys):
    monkeypatch.setenv("ZODIAC_LANG", lang)
    assert main(args) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert named in err
    assert has_persian(err) is (lang == "fa")


@pytest.mark.parametrize("args", [["ask", "زودیاک محافظ رو زد"], ["rules", "5.4", "--json"], ["roles", "--lang", "fa"]])
def test_a_reply_goes_to_a_file_as_it_would_to_a_pipe(args, tmp_path, capsys):
    assert main(args) == 0
    piped = capsys.readouterr().out
    assert main([*args, "-o", str(tmp_path / "reply.txt")]) == 0
    assert (tmp_path / "reply.txt").read_bytes() == piped.encode()
    assert ("reply.txt" in capsys.readouterr().out) is ("--json" not in args)


def test_a_command_that_fails_leaves_its_output_file_alone(tmp_path):
    file = tmp_path / "reply.txt"
    file.write_text("earlier")
    assert main(["rules", "-o", str(file), "--table", "nonsense=1"]) == 2
    assert file.read_text() == "earlier"


@pytest.mark.parametrize("command", ["ask", "search"])
def test_plain_words_get_the_reply_that_the_parser_would_give(command, capsys):
    words = ["Zodiac", "shoots", "Bodyguard"]
    assert (main([command, *words]), capsys.readouterr()) == (main([command, "--", *words]), capsys.readouterr())


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert main(["setup"]) == 130
    assert capsys.readouterr().err == ""


def test_json_is_one_line_that_a_terminal_will_not_act_on(capsys):
    value = {"text": "شب\u2028\x85\u202e\x1b\n"}
    write_json(value)
    [line] = capsys.readouterr().out.splitlines()
    assert line.isprintable()
    assert "شب" in line
    assert json.loads(line) == value


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_persian_goes_in_and_out_under_a_locale_without_it(encoding):
    env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": encoding}
    done = subprocess.run([*ZODIAC, "rules", "۵.۴", "--json"], env=env, capture_output=True, check=True)
    assert "زودیاک" in json.loads(done.stdout.decode())["rules"][0]["text"]


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*ZODIAC, "rules"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_command_loads_neither_the_others_nor_what_only_a_terminal_needs():
    code = "import sys, zodiac_ref.cli as c; c.main(['faq', '۱']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    loaded = set(done.stderr.decode().split())
    assert "zodiac_ref.cli.faq" in loaded
    assert not loaded & {"zodiac_ref.cli.ask", "rich.console", "arabic_reshaper", "rapidfuzz"}
