import pytest

from tests.game.playing import CAPONE, CITIZEN, CITIZEN_2, DOCTOR, GUARD, lineup
from zodiac_ref.game.commands.controller import Controller
from zodiac_ref.game.commands.questions import context_of
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.game.saving.storage import MemoryStorage
from zodiac_ref.game.wording.reports import as_text
from zodiac_ref.game.wording.story import story
from zodiac_ref.language.context import GameQuestion

BOMB_AND_GUN = {"bomber": CITIZEN, "bomb_code": 1, "gunner": DOCTOR, "gun_kind": "live"}


def test_a_late_noon_sleep_comes_after_the_speeches_and_before_the_last_call(start):
    moderator = start(noon_sleep="before-vote").night(**BOMB_AND_GUN)
    morning = len(moderator.journal.moves)
    assert "16.1" in moderator.go_to("bodyguard").refuse("fire 1")
    steps = dict.fromkeys(move.answer.event for move in moderator.go_to("vote").journal.moves[morning:])
    assert [*steps] == ["morning", "guns", "speech", "bodyguard", "bodyguard-guess", "bomb-guess", "last-call"]


def test_a_late_bomb_is_lost_with_a_target_who_is_shot_first(start):
    moderator = start(noon_sleep="before-vote").night(**BOMB_AND_GUN)
    moderator.type("ok", CITIZEN)
    assert "The bomb is lost." in moderator.prompt.say
    assert "bodyguard" not in [move.answer.event for move in moderator.go_to("vote").journal.moves]


def test_a_bodyguard_who_is_shot_before_a_late_noon_cannot_step_in(start):
    moderator = start(noon_sleep="before-vote").night(**BOMB_AND_GUN)
    moderator.type("ok", GUARD)
    assert moderator.go_to("bodyguard").prompt.choices == ("ok",)


def test_the_doctor_gets_a_second_self_save_and_no_third(start):
    moderator = start(self_saves="two").night(doctor=DOCTOR).night(zodiac=DOCTOR, doctor=DOCTOR)
    assert not moderator.out
    assert "16.3" in moderator.go_to("doctor").refuse(DOCTOR)


def test_the_side_of_a_guns_victim_is_announced(start):
    moderator = start(gun_reveal="announced").night(gunner=DOCTOR, gun_kind="live")
    moderator.type("ok", CAPONE)
    assert "Arash was Mafia." in moderator.prompt.say


@pytest.mark.parametrize(("limit", "count"), [("two", 2), ("three", 3)])
def test_the_last_warning_expels(start, limit, count):
    moderator = start(warnings=limit).night()
    moderator.type(*["warn Kian"] * (count - 1))
    assert not moderator.out
    moderator.type("warn Kian")
    assert (moderator.reopen().out, moderator.type("why").report[0].rules) == ({CITIZEN_2}, ["house-warnings"])


def test_the_last_warning_at_night_waits_for_the_morning(start):
    moderator = start(warnings="two").go_to("doctor")
    moderator.type("warn Kian", "warn Kian")
    assert not moderator.out
    assert moderator.go_to("morning").out == {CITIZEN_2}


def test_last_words_follow_the_announcement_and_then_the_day_goes_on(start):
    moderator = start(last_words="timed").night(gunner=DOCTOR, gun_kind="live").go_to("speech", 3)
    moderator.type("fire Kian")
    assert moderator.prompt.say[-2:] == ["Kian leaves the game.", "Kian, your last words."]
    moderator.type("ok")
    assert moderator.game.call == ("speech", 3)


def test_an_amendment_moves_the_last_words_with_the_exit(start):
    moderator = start(last_words="timed").night(gunner=DOCTOR, gun_kind="live")
    moderator.type("ok", CITIZEN)
    moderator.go_to("last-call").type("amend guns Kian", "yes")
    spoke = [move.answer.seat for move in moderator.journal.moves if move.answer.event == "last-words"]
    assert (spoke, moderator.out, moderator.prompt.step) == ([CITIZEN_2], {CITIZEN_2}, "last-call")


def test_a_house_rule_is_set_at_the_table_step_and_briefed_as_a_departure(start):
    moderator = start(shortcuts=True).go_to("table")
    assert {"zodiac-nights=odd", "zodiac-nights=every"} <= set(moderator.prompt.choices)
    moderator.type("13", "13", "house-last-words=timed", "")
    departures = [line for line in moderator.reopen().prompt.say if "departure" in line]
    assert [line.partition(": ")[2][:26] for line in departures] == [
        "Zodiac shoots every night.",
        "A player who leaves by vot",
    ]


def test_the_clubs_notes_are_read_out_as_written_after_a_resume():
    table, storage = lineup(), MemoryStorage()
    Journal.start(storage, table._replace(variant=table.variant._replace(notes=("No {phones}",))), "en")
    controller = Controller(Journal.resume(storage), "en", shortcuts=False)
    for line in ("keep", "ok"):
        controller.take(line)
    assert controller.prompt().say[-1] == "No {phones}"


def test_a_shot_on_a_night_that_the_book_forbids_is_never_put_down_to_the_book_alone(start):
    moderator = start(zodiac_nights="every").night(zodiac=CITIZEN)
    game, moves = moderator.game, moderator.journal.moves
    answer = context_of(game, moves).answer(GameQuestion("night"), "en")
    for told in (as_text(moderator.type("why").report), as_text(story(game, moves, "en")), [answer.text]):
        assert "House rule 16.2 applies, in a departure from rule 5.1" in " ".join(told)
    assert "house-zodiac-nights" in answer.citations
