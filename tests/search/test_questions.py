import pytest

from zodiac_ref.rulebook.rules import GuideEntry, entry, faq
from zodiac_ref.search import Answer, answer, search


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("does Al Capone have armor?", "capone-no-armor"),
        ("دکتر چند بار میتونه خودشو سیو کنه؟", "doctor-self-save"),
        ("zodiac che shabayi shelik mikone", "zodiac-shot"),
        ("hey, quick one: am I allowed to vote for more than one person", "vote-procedure"),
        ("ترتیب بیدار شدن", "night-order"),
        ("what is Ocean?", "ocean-pick"),
        ("what does rule 13.2 say?", "vote-threshold"),
    ],
)
def test_a_question_gets_the_rule_that_answers_it(text, expected):
    ids, confident, *_ = answer(text)
    assert (ids[0], confident) == (expected, True)


@pytest.mark.parametrize(("lang", "half_space"), [("en", ""), ("fa", "\u200c"), ("fa", ""), ("fa", " ")])
def test_each_faq_question_leads_to_its_entry_or_its_rule(lang, half_space):
    for each in faq(lang):
        ids, confident, *_ = answer(each.title.replace("\u200c", half_space))
        assert confident
        assert ids[0] in (each.id, *each.rules)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hello, how are you?",
        "سلام خوبی؟",
        "what is my zodiac sign",
        "best pizza in town",
        "who won the world cup",
    ],
)
def test_off_topic_text_gets_no_answer(text):
    assert not answer(text).confident


@pytest.mark.parametrize("text", ["who is the mafia?", "is Ali mafia?", "کی مافیاست؟"])
def test_the_rules_do_not_know_who_holds_a_role(text):
    assert not answer(text).confident


@pytest.mark.parametrize("text", ["Zodiac shot him", "زودیاک زد", "Sara shoots Reza", "the doctor"])
def test_half_a_situation_is_not_a_question(text):
    assert not answer(text).confident


@pytest.mark.parametrize("text", ["does the Godfather have armor?", "لئون چند تا تیر داره؟"])
def test_a_role_of_another_scenario_gets_no_answer(text):
    assert answer(text) == Answer((), False)


def test_a_role_of_another_scenario_may_be_named_for_comparison():
    ids, confident, *_ = answer("does the Professional have a vest like Leon?")
    assert (ids[0], confident) == ("professional-no-armor", True)


def test_a_rule_about_one_role_is_no_answer_about_another():
    ids, confident, *_ = answer("does the Detective have armor?")
    assert ids
    assert not confident


def test_a_tally_is_not_a_rule_number():
    assert answer("what if the vote is a tie, 4/4?").ids[0] == "vote-tie"
    assert answer("قانون ۴/۴").ids == ("bomb-sacrifice",)


@pytest.mark.parametrize(
    "padded",
    [
        "Good evening, and sorry to keep you. My uncle wants the last word on this: {}",
        "We fell out over it at dinner, and nobody would give in. {} Many thanks!",
        "سلام، دستتون درد نکنه، من هنوز راه نیفتادم. {}",
    ],
)
@pytest.mark.parametrize("question", ["Does Al Capone have armor?", "زودیاک چه شب‌هایی شلیک داره؟"])
def test_padding_does_not_change_the_answer(padded, question):
    ids, confident, *_ = answer(padded.format(question))
    assert (ids[0], confident) == (answer(question).ids[0], True)


@pytest.mark.parametrize("text", ["how many shots of vodka are in a martini?", "who won last night?"])
def test_a_word_of_the_game_in_its_everyday_sense_gets_no_answer(text):
    assert not answer(text).confident


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("we are 10, which roles do we drop?", 10),
        ("ده نفریم، کدوم نقش‌ها رو حذف کنیم؟", 10),
        ("نه نفریم چه نقش‌هایی بذاریم", 9),
        ("what's the cast for fourteen players", 14),
        ("ترکیب ۱۵ نفره", 15),
        ("we are 11 instead of 12, what do we leave out?", 11),
        ("can we play with 7 people?", 7),
    ],
)
def test_a_question_about_a_head_count_gets_the_cast_for_it(text, count):
    ids, confident, player_count, _ = answer(text)
    assert (ids[0], confident, player_count) == ("setup-other-counts", True, count)


def test_a_head_count_at_a_vote_asks_for_no_cast():
    assert answer("we are 10, how many votes are needed?")[::2] == (("vote-threshold",), None)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("how do I play?", "how-to-play"),
        ("چطوری بازی کنم؟", "how-to-play"),
        ("تارگت یعنی چی؟", "term-target"),
        ("what does cover mean?", "term-cover"),
        ("yar forushi chie", "term-bussing"),
        ("what is a double shot?", "doctor-double-shot"),
    ],
)
def test_a_newcomer_gets_the_guide_unless_a_rule_defines_the_word(text, first):
    ids, confident, *_ = answer(text)
    assert (ids[0], confident) == (first, True)
    assert search(text, "fa")[0].entry == entry(first, "fa")


@pytest.mark.parametrize("text", ["what side is the Doctor on?", "زودیاک کی رو تارگت کنه"])
def test_a_word_of_table_talk_in_a_question_about_a_role_is_not_the_subject(text):
    assert not any(isinstance(entry(each, "en"), GuideEntry) for each in answer(text).ids[:1])


@pytest.mark.parametrize("text", ["Zodiac's letter", "نامهٔ زودیاک چیه؟", "how long does a game last?"])
def test_what_the_rules_do_not_cover_gets_no_answer(text):
    assert not answer(text).confident


@pytest.mark.parametrize("text", ["how do I play Ocean?", "اوشن رو چجوری بازی کنم"])
def test_how_to_play_a_role_is_its_card(text):
    assert answer(text) == Answer(("ocean-pick",), True, card="ocean")


def test_a_house_rule_answers_only_a_question_about_playing_another_way():
    assert answer("is the side of a gun's victim announced?").ids[0] == "gun-side-secret"
    assert answer("can our club announce the side of a gun's victim?").ids[0] == "house-gun-reveal"


def test_taking_an_ability_is_a_block_however_far_apart_the_words_stand():
    text = "اگر بمب جلوی محافظ باشد و شعبده‌باز همان شب قابلیت محافظ را بگیرد چه می‌شود؟"
    assert answer(text).ids[0] in ("faq-6", "bomb-on-blocked-bodyguard")


def test_a_seat_number_is_no_head_count():
    assert answer("seat 4 pointed at seat 9, does that go through?").player_count is None
