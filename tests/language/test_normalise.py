import random

import pytest

from zodiac_ref.engine.cast import Role
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.normalise import fold, fold_name
from zodiac_ref.userfiles.role_names import role_named

_RANGES = ((0x20, 0x17F), (0x600, 0x6FF), (0x200B, 0x202E), (0xFB50, 0xFEFF), (0x1F600, 0x1F64F))


def random_text(dice):
    return "".join(chr(dice.randint(*dice.choice(_RANGES))) for _ in range(dice.randint(0, 30)))


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("علي", "علی"),
        ("دكتر", "دکتر"),
        ("دُکـــتر", "دکتر"),
        ("ﺩﻛﺘﺮ", "دکتر"),
        ("رأی", "رای"),
        ("۱٢3", "123"),
        ("DOC", "doc"),
    ],
)
def test_spellings_of_one_word_fold_alike(typed, usual):
    assert fold(typed) == fold(usual)


def test_a_name_is_the_same_joined_spaced_or_half_spaced():
    assert fold_name("علی رضا") == fold_name("علی‌رضا") == fold_name("عليرضا")


def test_folding_twice_changes_nothing_and_leaves_no_direction_mark():
    dice = random.Random(1)
    for _ in range(3000):
        folded = fold(random_text(dice))
        assert fold(folded) == folded
        assert set(folded).isdisjoint("\u200c\u200e\u200f\u202a\u202b\u202c\u202d\u202e")


def test_tokens_lie_in_order_within_the_text():
    dice = random.Random(2)
    for _ in range(1000):
        text = random_text(dice)
        spans = [(token.start, token.end) for token in scan(text).tokens]
        assert spans == sorted(spans)
        assert all(0 <= start < end <= len(text) for start, end in spans)


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("بمب گذار", Role.BOMBER),
        ("تفنگدار", Role.GUNNER),
        ("Detectiv", Role.DETECTIVE),
        ("shobadebaz", Role.MAGICIAN),
        ("بمب", None),
        ("دکتر لکتر", None),
    ],
)
def test_a_role_is_matched_by_its_whole_name(text, role):
    assert role_named(text) is role
