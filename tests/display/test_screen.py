import io
import random
from types import SimpleNamespace

import pytest

from zodiac_ref.display.document import Bullets, Group, Heading, Panel, Paragraph, Span, Table
from zodiac_ref.display.keyboard import read_choice, read_line
from zodiac_ref.display.lines import width_of
from zodiac_ref.display.modes import Mode, asked_mode, detect_mode
from zodiac_ref.display.screen import Screen

SENTENCE = "اگر زودیاک در شب به محافظ شلیک کند (۵.۴)، خودش از بازی خارج می‌شود و استعلام Sara منفی است."
PAGE = (
    Heading("حکم"),
    Panel([Paragraph(SENTENCE), Bullets([SENTENCE, "x" * 90], numbered=True)], SENTENCE),
    Table([("۱", "Ali", SENTENCE), ("۱۲", "لاله 🎉", "")], ("صندلی", "نام", "نقش")),
    Group([Paragraph([Span("--table blocked-bodyguard=bodyguard-hit", "code"), " ", SENTENCE])], 4),
)
ON_TERMINALS = [mode for mode in Mode if mode is not Mode.PLAIN]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def colour_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.mark.parametrize("mode", ON_TERMINALS)
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_no_line_is_wider_than_the_terminal(mode, lang):
    for columns in (20, 40, 41, 53, 80, 200):
        assert max(map(width_of, Screen(lang, mode, columns=columns).lines(*PAGE))) < columns


@pytest.mark.parametrize("mode", ON_TERMINALS)
def test_persian_is_right_aligned(mode):
    lines = Screen("fa", mode, columns=40).lines(Paragraph(SENTENCE))
    assert {width_of(line) for line in lines} == {39}


def test_a_frame_stays_straight_around_ligatures_and_wide_characters():
    lines = Screen("en", Mode.VISUAL, columns=40).lines(Panel([Paragraph("لاله 🎉 حتماً")], "علا"))
    assert {width_of(line) for line in lines} == {39}


def test_wrapping_comes_before_reordering():
    first, *_, last = Screen("fa", Mode.VISUAL_BARE, columns=40).text(Paragraph(f"۱۱ {SENTENCE} ۹۹")).splitlines()
    assert first.endswith("۱۱")
    assert last.strip().startswith("۹۹")


def test_the_first_column_is_on_the_right_in_persian():
    assert Screen("fa", Mode.VISUAL, columns=40).text(Table([("a", "b")])).split() == ["b", "a"]


def test_a_table_too_wide_for_its_columns_keeps_every_word_whole():
    row = ("a" * 18, "b" * 18, "c" * 18)
    assert set(row) < set(Screen("en", Mode.VISUAL, columns=40).text(Table([row])).split())


def test_the_override_starts_after_the_first_column_and_is_closed():
    for line in Screen("fa", Mode.VISUAL, columns=40).text(Paragraph(SENTENCE)).splitlines():
        assert line.startswith(" \u202d")
        assert line.endswith("\u202c")


def test_an_override_stays_inside_a_frame():
    _, line, _ = Screen("fa", Mode.VISUAL, columns=40).text(Panel([Paragraph("شب")])).splitlines()
    assert line.startswith(" │\u202d")
    assert line.endswith("\u202c│")


def test_a_terminal_that_reorders_gets_latin_on_its_own_line():
    text = Screen("fa", Mode.LOGICAL_LATIN, columns=40).text(Paragraph("شب ۱۲ «Sara» رفت (۵.۴)."))
    assert [line.strip() for line in text.splitlines()] == [
        "\u200fشب 12\u200f",
        '"Sara"',
        "\u200fرفت – 5.4.\u200f",
    ]


def test_a_pipe_gets_the_text_as_written():
    assert Screen("fa", columns=40).text(Panel([Paragraph(SENTENCE)])) == f"{SENTENCE}\n"


@pytest.mark.parametrize("mode", list(Mode))
def test_typed_markup_escapes_and_overrides_are_not_acted_on(mode):
    terminal = Terminal()
    Screen("en", mode, terminal, 80).say("[red]a[/red] :smile: \x1b[2J\x9b\x07\u202eb\u2066\udcff")
    assert "[red]a[/red] :smile:" in terminal.getvalue()
    assert not set(terminal.getvalue()) & set("\x1b\x9b\x07\u202e\u2066\udcff")


@pytest.mark.parametrize("rounds", [40, pytest.param(1000, marks=pytest.mark.exhaustive)])
def test_any_mixture_of_characters_fits(rounds):
    rng = random.Random(1)
    alphabet = 'لاآبهی ۱2a(«"-.\u200c\u200d\u064b\u0654\u0640\n\t🎉\u202e\x00\ufefb\ud800'
    for _ in range(rounds):
        text = "".join(rng.choices(alphabet, k=rng.randrange(60)))
        screen = Screen(rng.choice(["en", "fa"]), rng.choice(ON_TERMINALS), columns=30)
        blocks = Panel([Bullets([text])], text), Table([(text, Span(text, "code"))])
        assert max(map(width_of, screen.lines(*blocks))) < 30


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color_turns_styles_off(monkeypatch, no_color, coloured):
    monkeypatch.setenv("NO_COLOR", no_color)
    terminal = Terminal()
    Screen("en", Mode.VISUAL, terminal).say("out", "bad")
    assert ("\x1b[" in terminal.getvalue()) is coloured


@pytest.mark.parametrize(
    ("kind", "term", "can_clear"), [(Terminal, "xterm", True), (Terminal, "dumb", False), (io.StringIO, "xterm", False)]
)
def test_a_screen_is_wiped_with_its_scrollback_or_says_that_it_cannot_be(monkeypatch, kind, term, can_clear):
    monkeypatch.setenv("TERM", term)
    screen = Screen("en", stream=(stream := kind()))
    screen.clear()
    assert screen.can_clear is can_clear
    assert (stream.getvalue() == "\x1b[H\x1b[2J\x1b[3J") is can_clear
    assert ("cannot be wiped" in stream.getvalue()) is not can_clear


@pytest.mark.parametrize(
    ("environ", "mode"),
    [
        ({}, Mode.VISUAL),
        ({"KONSOLE_VERSION": "1", "VTE_VERSION": "1"}, Mode.LOGICAL),
        ({"KITTY_WINDOW_ID": "1"}, Mode.LOGICAL_LATIN),
        ({"XTERM_VERSION": "1", "TERM_PROGRAM": "vscode"}, Mode.VISUAL),
        ({"TERM_PROGRAM": "Apple_Terminal"}, Mode.LOGICAL),
        ({"WT_SESSION": "1"}, Mode.VISUAL_BARE),
    ],
)
def test_each_terminal_has_its_default(environ, mode):
    assert detect_mode(environ, "linux") is mode


def test_any_windows_console_gets_no_marks():
    assert detect_mode({}, "win32") is Mode.VISUAL_BARE


def test_on_windows_every_character_of_a_frame_takes_one_cell(monkeypatch):
    monkeypatch.setattr("zodiac_ref.display.layout.sys", SimpleNamespace(platform="win32"))
    lines = Screen("fa", Mode.VISUAL_BARE, columns=40).text(Panel([Paragraph("برگهٔ نیم\u200cروز، حتماً")])).splitlines()
    assert [len(line) for line in lines] == [39, 39, 39]
    assert lines[0].startswith(" ┌")


def test_an_asked_mode_keeps_the_variant_that_the_terminal_needs():
    assert asked_mode("visual", {"WT_SESSION": "1"}) is Mode.VISUAL_BARE
    assert asked_mode("logical", {"WT_SESSION": "1"}) is Mode.LOGICAL


def test_a_choice_is_asked_until_it_is_a_number_in_range(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"x\n9\n{'9' * 5000}\n۲\n"))
    assert read_choice(Screen("fa"), 3) == 2
    assert read_line(Screen("fa")) is None
