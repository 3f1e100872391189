import re
import unicodedata

import pytest
from bidi.algorithm import get_display

from zodiac_ref.display.document import Span, plain
from zodiac_ref.display.visual import to_visual
from zodiac_ref.rulebook.rules import rules


def cells(text, rtl=True):
    """Left to right, with the letters unjoined again so that expectations can be typed."""
    shown = plain(to_visual([Span(text)], rtl))
    return "".join(unicodedata.normalize("NFKC", char)[::-1] for char in shown)


def back(word):
    return word[::-1]


def test_letters_are_joined_and_reversed():
    assert plain(to_visual([Span("بمب")], rtl=True)) == "\ufe90\ufee4\ufe91"


def test_a_half_space_parts_letters_and_takes_no_cell():
    assert plain(to_visual([Span("ب\u200cب")], rtl=True)) == "\ufe8f\ufe8f"


def test_lam_and_alef_share_a_cell():
    assert len(plain(to_visual([Span("استعلام")], rtl=True))) == 6


def test_a_vowel_mark_follows_its_letter():
    assert plain(to_visual([Span("برگهٔ")], rtl=True)).startswith("\ufeea\u0654")


def test_a_highlight_inside_a_word_keeps_its_letters_and_their_joins():
    shown = to_visual([Span("ب", "match"), Span("مب")], rtl=True)
    assert shown == [Span("\ufe90\ufee4"), Span("\ufe91", "match")]


@pytest.mark.parametrize(
    "stretch",
    [
        *["۵.۴", "۱۲", "3+7", "50%", "۵۰%", "2026-12-25", "Ali Reza", "José", "f(x)", "fa|en"],
        *["--table blocked-zodiac=immune", "~/game.jsonl", "../1/", "/tmp/2026/", "2026-12-25-162806.jsonl", "12.txt"],
        *[r".\players.txt", r"..\12\3.txt", r"C:\My Games\2026-12-25 (2).jsonl", r"\\nas\1", r"%APPDATA%\zodiac"],
    ],
)
def test_numbers_and_latin_keep_their_order_between_persian_words(stretch):
    assert cells(f"بزن {stretch} تیر") == f"{back('تیر')} {stretch} {back('بزن')}"


@pytest.mark.parametrize("path", [r"C:\Users\{}\{}.txt", "/home/{}/{}.txt", r"{}\{}"])
def test_a_path_runs_left_to_right_through_its_persian_names(path):
    shown = cells(f"فایل {path.format('علی', 'بازی')}، نیست.")
    assert shown == f".{back('نیست')} ،{path.format(back('علی'), back('بازی'))} {back('فایل')}"


def test_a_character_newer_than_python_keeps_its_place():
    assert cells("شب \U0001faff روز") == f"{back('روز')} \U0001faff {back('شب')}"


def test_brackets_face_their_contents():
    assert cells("دکتر (Sara) «شب»") == f"«{back('شب')}» (Sara) {back('دکتر')}"


def test_a_list_of_rule_numbers_starts_at_the_right():
    assert cells("(۵.۴، ۶.۴)") == "(۶.۴ ،۵.۴)"


def test_persian_names_keep_their_places_in_an_english_line():
    shown = cells("Out: علی رضا (3), سارا (12).", rtl=False)
    assert shown == f"Out: {back('علی رضا')} (3), {back('سارا')} (12)."


def test_a_quoted_persian_sentence_turns_as_a_whole():
    assert cells("Read “شب 12 (زوج)” so", rtl=False) == f"Read “({back('زوج')}) 12 {back('شب')}” so"


def test_marking_the_stretches_changes_nothing_in_plain_persian():
    texts = [re.sub("[\u064b-\u065f\u200c]", "", rule.text) for rule in rules("fa")]
    persian_only = [text for text in texts if not re.search("[A-Za-z\n]", text)]
    assert len(persian_only) > 70
    for text in persian_only:
        assert cells(text) == get_display(text, base_dir="R")
