import subprocess
import sys

import pytest

from zodiac_ref.language.describe import as_text, describe, labels_for
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.strict import read_plain
from zodiac_ref.rulebook.store import load

TEMPLATES = load("reader/templates")["templates"]


def plainly(text):
    reading = read_plain(text, scan(text).tokens)
    return reading and as_text(describe(reading.facts, "en", labels_for(reading.facts, reading.names, "en")))


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_templates_examples_give_their_plain_sentences(name):
    examples = TEMPLATES[name]["examples"]
    assert examples
    assert {text: plainly(text) for text in examples} == examples


@pytest.mark.parametrize(
    "text",
    [
        "The Doctor was unable to save the Gunner",
        "The Mafia shot Ocean, the Doctor didn't save Ocean",
        "Zodiac shoots the Bodyguard. The Bodyguard is out",
        "Can Zodiac shoot the Bodyguard?",
        "Zodiac shoots the Doctor or the Bodyguard",
        "Zodiac shoots the Doctor, Zodiac shoots Ocean",
        "The Mafia shoot a Citizen and the Doctor saves a Citizen",
        "The Magician blocks Ocean. Night 3: the Mafia shoot Ocean",
        "Ali saves Reza",
        "مافیا دکتر رو نزد",
        "زودیاک محافظ رو بزنه",
        "اگه دکتر اوشن رو سیو میکرد",
    ],
)
def test_a_word_that_would_have_to_be_skipped_or_guessed_is_no_match(text):
    assert plainly(text) is None


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Zorb (Zodiac) shoots Will (Doctor)", "Zorb (Zodiac) shoots Will (Doctor)."),
        ("seat 4 (Zodiac) shoots seat 7", "Player 4 (Zodiac) shoots player 7 (Citizen)."),
        ("Mafia shoots Ali, Zodiac shoots Reza", "The Mafia shoot Ali (Citizen). Zodiac shoots Reza (Citizen)."),
        ("مافیا دکتر رو زد دکتر خودش رو سیو کرد", "The Mafia shoot the Doctor. The Doctor saves himself."),
        ("اگه زودیاک محافظ رو بزنه چی میشه", "Zodiac shoots the Bodyguard."),
        (
            "The Gunner gives Zodiac the live gun, Zodiac shoots the Bodyguard",
            "The Gunner gives the live gun to Zodiac. By day Zodiac fires the gun at the Bodyguard.",
        ),
    ],
)
def test_close_kin_are_read(text, plain):
    assert plainly(text) == plain


def test_plain_sentences_need_no_numpy():
    code = "import sys, zodiac_ref; print(zodiac_ref.ask('Zodiac shoots Ocean')['out'][0], 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["ocean", "False"]
