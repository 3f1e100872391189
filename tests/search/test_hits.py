import random

import pytest

from zodiac_ref.rulebook.messages import LANGS
from zodiac_ref.rulebook.rules import entry, faq, rules
from zodiac_ref.search import answer, search, text_language


def first(text):
    return search(text, "en")[0].entry.id


def marked(text, spans):
    return [text[start:end] for start, end in spans]


@pytest.mark.parametrize(
    "text",
    [
        "capone armor",
        "mafia boss vest",
        "زره آل‌کاپن",
        "جليقه ال كاپون",
        "zereh alcapone",
        "Capone زره",
        "capoen armuor",
    ],
)
def test_any_language_synonym_or_typo_finds_the_rule(text):
    assert first(text) == "capone-no-armor"


@pytest.mark.parametrize("lang", LANGS)
def test_every_title_finds_its_own_entry_among_the_first_three(lang):
    for each in (*rules(lang), *faq(lang)):
        assert each.id in [hit.entry.id for hit in search(each.title, lang, 3)], each.title


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("professional shoots mafia", "professional-hits-mafia"),
        ("mafia shoots professional", "professional-no-armor"),
        ("zodiac shoots blocked bodyguard", "table-blocked-bodyguard"),
        ("two mafia and zodiac", "chaos-zodiac-two-mafia"),
    ],
)
def test_who_does_what_to_whom_matters(text, expected):
    assert first(text) == expected


@pytest.mark.parametrize(("text", "expected"), [("bodyg", "bodyguard-role"), ("hcallenge", "day-speaking")])
def test_a_begun_word_or_a_slip_in_the_first_letter_is_mended(text, expected):
    assert first(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5.4", "zodiac-backfire"),
        ("قانون ۹.۱۰", "gun-handling"),
        ("gun-lost", "gun-lost"),
        ("FAQ 3", "faq-3"),
    ],
)
def test_a_number_or_an_id_finds_that_entry_alone(text, expected):
    assert [hit.entry.id for hit in search(text, "en")] == [expected]


def test_a_persian_query_marks_the_english_words():
    hit = search("زره آل‌کاپن", "en")[0]
    assert marked(hit.entry.title, hit.title_spans) == ["Al Capone", "armor"]


def test_a_finglish_query_marks_the_persian_words():
    hit = search("estelam zodiac", "fa")[0]
    assert hit.entry == entry("zodiac-negative", "fa")
    assert {"استعلام", "زودیاک"} <= set(marked(hit.entry.text, hit.text_spans))


def test_hits_come_best_first_and_stop_at_the_limit():
    scores = [hit.score for hit in search("bomb", "en", 4)]
    assert len(scores) == 4
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("text", ["", "   ", "🙂", "qqqq zzzz", "the of and", "faq 99"])
def test_nothing_is_found_for_nothing(text):
    assert search(text, "en") == []


@pytest.mark.parametrize(("text", "lang"), [("bomb code", "en"), ("رمز بمب", "fa"), ("ramz bomb", "fa"), ("5.4", None)])
def test_a_text_has_its_own_language(text, lang):
    assert text_language(text) == lang


def test_any_jumble_gets_well_formed_hits():
    chance = random.Random(1)
    words = " ".join(rule.text for lang in LANGS for rule in rules(lang)).split()
    words += ["\x1b[31m", "\u202e", "🙂", "9" * 50, "²", "a-b-c", "[bold]"]
    for _ in range(80):
        text = chance.choice((" ", "")).join(chance.choices(words, k=chance.choice((1, 3, 10, 300))))[:2000]
        for hit in search(text, chance.choice(LANGS)):
            edges = [edge for span in hit.text_spans for edge in span]
            assert edges == sorted(set(edges))
            assert all(0 <= edge <= len(hit.entry.text) for edge in edges)
            assert 0 < hit.score <= 1
        reply = answer(text)
        assert reply.ids or not reply.confident
