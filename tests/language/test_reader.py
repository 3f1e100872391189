import random

import pytest

from benchmarks.nights import plain_nights
from zodiac_ref.asking import ask
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.language.choices import Choices
from zodiac_ref.language.grammar.cutting import passages
from zodiac_ref.language.grammar.phrases import LAST_STAGE, MENTION_STAGE, WORD_STAGE, phrases
from zodiac_ref.language.grammar.rewrite import tags_in
from zodiac_ref.language.lexer import scan
from zodiac_ref.language.normalise import MAX_TEXT_CHARS
from zodiac_ref.language.story.plain import plain_night
from zodiac_ref.language.story.telling import tell
from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.rulebook.messages import LANGS

STATUSES = ("ruled", "illegal", "answered", "unclear")


@pytest.mark.parametrize("lang", LANGS)
def test_the_short_way_for_plain_nights_gives_the_same_reading(lang):
    for text in plain_nights(300, lang):
        frames = [frame for parses in passages(phrases(scan(text).tokens)) for frame in parses[0].frames]
        assert plain_night(frames) == tell(frames, text, Choices(), DEFAULT_TABLE, None), text


@pytest.mark.parametrize("text", ["Doctor saved the Bomber from the Professional", "دکتر اوشنو از تیر مافیا نجات داد"])
def test_a_save_from_somebody_tells_of_his_shot_too(text):
    assert len(ask(text).understood) == 2


def forms_by_tag():
    by_tag = {}
    for form, (tag, _, _) in sorted(vocabulary().senses.items()):
        by_tag.setdefault(tag, []).append(form)
    return by_tag


def words_for(pattern, by_tag, dice):
    """Random words that match a phrase rule, as far as its tags are those of single words."""
    words = []
    for atom in pattern.split():
        if atom[0] not in "![]" and (atom[-1] not in "?*" or dice.random() < 0.5):
            tags = sorted(tags_in(atom.strip("?*")) & by_tag.keys())
            words += [dice.choice(by_tag[dice.choice(tags)])] if tags else []
    return words


def test_any_words_that_match_a_phrase_rule_get_a_reply():
    by_tag = forms_by_tag() | {"comma": [","], "stop": ["."], "colon": [":"], "query": ["?"], "dash": ["-"]}
    by_tag["who"] = by_tag["role"] + by_tag["side"] + by_tag["him"] + by_tag["someone"] + by_tag["self"]
    dice = random.Random(0)
    for rule in (*WORD_STAGE.rules, *MENTION_STAGE.rules, *LAST_STAGE.rules):
        for topic in ("", "gun.", "bomb.", "vote.", "Zodiac shoots Ocean,", "مافیا دکتر را زد،"):
            text = " ".join([topic, *words_for(rule.pattern, by_tag, dice)])
            assert ask(text).status in STATUSES, text


def test_any_salad_of_known_words_gets_a_reply():
    by_tag = forms_by_tag()
    pools = [forms for tag, forms in by_tag.items() if tag not in ("foreign", "power")]
    pools += [by_tag["role"]] * 40 + [list(",.?:()>"), ["0", "2", "7", "99999999999"]] * 8
    dice = random.Random(0)
    for _ in range(4000):
        text = " ".join(dice.choice(dice.choice(pools)) for _ in range(dice.randint(1, 9)))
        assert ask(text).status in STATUSES, text


@pytest.mark.parametrize("text", ["", "   ", "😀😀", "\x00\x1b[2J", "\udcff", "9" * 1500, "((((", "x" * 1999])
def test_a_text_with_nothing_in_it_is_unclear(text):
    assert ask(text).status == "unclear"


@pytest.mark.parametrize("piece", ["he shoots him ", "دکتر رو مافیا ", "who saves the doctor ", "zodiac and "])
def test_a_text_of_the_greatest_length_with_countless_readings_is_unclear(piece):
    assert ask((piece * 300)[:MAX_TEXT_CHARS]).status not in ("ruled", "illegal")


def test_a_text_past_the_limit_is_refused():
    reply = ask("Mafia shoots the Doctor" + " " * MAX_TEXT_CHARS)
    assert reply.status == "unclear"
    assert str(MAX_TEXT_CHARS) in reply.text
