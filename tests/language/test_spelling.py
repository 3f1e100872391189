import pytest

from zodiac_ref.language.lexer import scan
from zodiac_ref.language.vocabulary import vocabulary


def concepts(text):
    return [token.concept for token in scan(text).tokens]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("the Magician will bloxk him", "the Magician will block him"),
        ("on nighht two", "on night two"),
        ("he fires a blamk", "he fires a blank"),
        ("it was alreaddy usde", "it was already used"),
        ("Zodiac shpot Ocean", "Zodiac shoot Ocean"),
        ("تفنگ مسقی", "تفنگ مشقی"),
        ("دتر سیو نکدر", "دکتر سیو نکرد"),
        ("مافیا حزف شد", "مافیا حذف شد"),
        ("doktor ro save nakarf", "doktor ro save nakard"),
    ],
)
def test_one_slip_of_the_fingers_is_mended(typed, meant):
    assert concepts(typed) == concepts(meant)


def test_a_real_word_is_never_mended_into_one_of_the_game():
    known = vocabulary()
    real = [word for word in known.spelling["slips"]["real"].split() if word not in known.words]
    mended = [word for word in real if scan(f"the {word}").tokens[1].tag != "unknown"]
    assert len(real) > 100
    assert mended == []
