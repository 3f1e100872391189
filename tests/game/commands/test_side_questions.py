from random import Random

import pytest

from tests.game.playing import CAST, CITIZEN, CITIZEN_2, DOCTOR, GUARD, PRO, ZODIAC, seeds
from zodiac_ref.game.commands.json_steps import step_json

DOUBTFUL = "Maybe the Mafia shot Jaleh or Kian?"


@pytest.fixture
def morning(start):
    return start(shortcuts=True).night(mafia=CITIZEN, doctor=PRO, gunner=GUARD, gun_kind="live")


def test_a_question_about_the_game_has_its_fact_in_json(start):
    moderator = start().night(gunner=GUARD, gun_kind="live")
    step = step_json(moderator.controller, moderator.type("Who holds the gun?"))
    assert (step["step"], step["reply"]["fact"], step["reply"]["private"]) == ("morning", {"seats": [GUARD]}, True)


def test_a_follow_up_is_ruled_with_the_line_before(start):
    moderator = start(shortcuts=True).go_to("mafia")
    assert moderator.type("What if the Professional shoots the Doctor?").reply.seats == (PRO,)
    assert moderator.type("and what if the Doctor saved the Professional?").reply.seats == (PRO,)
    assert "professional-backfire" in moderator.type("why").reply.citations


def test_the_conversation_ends_when_the_game_moves_on_or_is_hidden(morning):
    morning.type("Who holds the gun?")
    assert "Hamid" not in morning.controller.ask("why?", with_secrets=False).reply.text
    morning.type("Who holds the gun?", "")
    assert morning.type("why").report


def test_a_sentence_that_names_the_steps_move_offers_to_record_it(start):
    moderator = start(shortcuts=True).go_to("doctor")
    saved = moderator.path.read_bytes()
    moderator.type("The Doctor saves Jaleh")
    assert (moderator.prompt.private, moderator.path.read_bytes()) == (["Doctor: Jaleh (seat 10)"], saved)
    moderator.type("")
    assert (moderator.prompt.step, moderator.journal.moves[-1].answer.value) == ("detective", str(CITIZEN))


@pytest.mark.parametrize(
    "line", ["what if the Doctor saves Jaleh", "The Doctor saves Jaleh?", "The Detective checks Kian"]
)
def test_a_what_if_says_that_nothing_was_recorded(start, line):
    moderator = start(shortcuts=True).go_to("doctor")
    assert moderator.type(line).done == ["Nothing was recorded."]
    assert moderator.prompt.step == "doctor"


def test_a_number_picks_a_reading_only_where_it_could_not_be_the_answer(morning):
    offered = morning.controller.take(DOUBTFUL).reply.readings
    assert morning.type("2").reply.text == offered[1].text
    morning.go_to("mafia")
    offered = morning.controller.take(DOUBTFUL).reply.readings
    assert morning.type("۲؟").reply.text == offered[1].text
    assert morning.controller.take(DOUBTFUL).reply.readings
    assert morning.type("2").reply is None
    assert morning.prompt.step == "magician"


def test_a_what_if_about_last_night_replays_it_and_alters_nothing(morning):
    saved = morning.path.read_bytes()
    reply = morning.type("What if the Doctor had saved Jaleh last night?").reply
    assert (reply.status, reply.seats, morning.path.read_bytes()) == ("ruled", (), saved)


TEXTS = [
    "Zodiac shoots the Doctor", "Arash hugs Bita", "Arash shoots Bita", "Is Dara the Doctor?", "Is Jaleh still in?",
    "Is the Doctor still in?", "Why did Jaleh leave?", "How many players are left?", "How many Mafia are left?",
    "Does Zodiac shoot tonight?", "Kian gets 6 votes", "Kian is voted out", "Bita votes for Cyrus", "Who wins?",
    "How many votes are needed?", "What if the Doctor had saved Jaleh?", "Can Hamid save himself?", "Who is out?",
    "How many warnings has the Doctor?", "What does Ocean do?", "The Godfather shoots Kian", "Elham", "why?", "1?",
    "and if the Doctor saved him?", "no, I meant Goli", "Leila and Arash are tied", "seat 3 blocks seat 4",
    "علی رضا رو بغل کرد", "تفنگ دست کیه", "Farid چند تا تیر داره", "دکتر زنده‌ست", "کی رفته بیرون", "Kian اخراج شد",
]  # fmt: skip


@pytest.mark.parametrize("seed", seeds(1, 12))
def test_under_two_deals_a_reply_is_private_or_the_same(start, seed):
    chance = Random(seed)
    step = ("speech", "defence", "mafia")[seed % 3]
    conversations = []
    texts = chance.sample(TEXTS, len(TEXTS) if seed else 14)
    other = list(CAST)
    while other[CITIZEN - 1] in (CAST[CITIZEN - 1], CAST[ZODIAC - 1]):  # The same shot must remove the same player.
        chance.shuffle(other)
    for roles in (CAST, other):
        moderator = start(roles=roles).night(mafia=CITIZEN)
        if step == "defence":
            moderator.go_to("vote", DOCTOR).type(7)
            moderator.go_to("vote", CITIZEN_2).type(7)
        moderator.go_to(step)
        conversations.append([])
        for index, text in enumerate(texts):
            if index % 3 == 0:  # Both a fresh line and its follow-ups are tried.
                moderator.reopen()
            conversations[-1].append(moderator.controller.ask(text).reply.to_json())
    for text, first, second in zip(texts, *conversations, strict=True):
        assert (first["private"] and second["private"]) or first == second, text
