import errno
import os
import re

import pytest

from tests.game.playing import (
    BOMBER,
    CAPONE,
    CAST,
    CITIZEN,
    CITIZEN_2,
    DETECTIVE,
    DOCTOR,
    GUARD,
    GUNNER,
    MAGICIAN,
    NAMES,
    OCEAN,
    PRO,
    ZODIAC,
)
from zodiac_ref.game.wording.reports import as_text
from zodiac_ref.rulebook.store import load


@pytest.mark.parametrize(
    ("step", "answer", "rule"),
    [
        ("zodiac", "pass", "5.2"),
        ("magician", DOCTOR, "3.2"),
        ("bomber", CAPONE, "4.1"),
        ("gunner", GUNNER, "9.3"),
        ("doctor", CITIZEN, "12.4"),
        ("ocean", DOCTOR, "11.5"),
        ("vote", 11, "13.6"),
    ],
)
def test_an_illegal_choice_is_refused_with_its_rule(start, step, answer, rule):
    moderator = start().night(mafia=CITIZEN, magician=DOCTOR, ocean=DOCTOR)
    assert rule in moderator.go_to(step).refuse(answer)


@pytest.mark.parametrize("text", ["", "0", "13", "9" * 5000, "ok", "😀", "\x1b[2J", "amend", "warn", "undo 0"])
def test_nonsense_changes_nothing(start, text):
    moderator = start().go_to("mafia")
    saved = moderator.path.read_bytes()
    response = moderator.controller.take(text)
    assert response.error or response.report
    assert moderator.path.read_bytes() == saved


def test_an_ambiguous_name_is_asked_again(start):
    moderator = start(names=("Ali Karimi", "Ali Daei", *NAMES[2:])).go_to("mafia")
    assert "Ali Karimi (seat 1) and Ali Daei (seat 2)" in moderator.refuse("ali")
    assert moderator.type("daei").done == ["Mafia's shot: Ali Daei"]


def test_a_players_name_beats_a_short_form_of_a_command(start):
    moderator = start(names=("H", NAMES[1], "Fire Bird", *NAMES[3:]), shortcuts=True).go_to("mafia")
    assert moderator.type("h").done == ["Mafia's shot: H"]
    assert moderator.type("fire bird").done == ["Magician: Fire Bird"]


@pytest.mark.parametrize("text", ["nobody", "back", "quit", "?", "-"])
def test_a_program_gets_none_of_the_screens_short_forms(start, text):
    start().go_to("mafia").refuse(text)


def test_the_opening_day_has_no_morning(start):
    moderator = start(opening="day").go_to("speech")
    assert (moderator.prompt.phase, moderator.prompt.number) == ("day", 1)
    assert (moderator.night().prompt.number, moderator.game.state.night) == (2, 1)


def test_a_random_deal_is_recorded_and_shown_card_by_card(start):
    moderator = start(roles=[None] * 12)
    moderator.type("random")
    dealt = moderator.game.dealt
    assert sorted(dealt) == sorted(CAST)
    assert [call.seat for call in moderator.game.agenda if call.step == "card"] == list(range(1, 13))
    assert moderator.reopen().game.dealt == dealt


def test_only_the_missing_roles_are_asked_for(start):
    moderator = start(roles=[None, *CAST[1:]])
    moderator.type("keep")
    assert (moderator.prompt.seat, moderator.prompt.choices) == (1, ("al-capone",))


def test_the_briefing_reads_out_the_table_rules_chosen(start):
    moderator = start(shortcuts=True).go_to("table")
    moderator.type("۳", "")
    assert "A blocked Detective gets no answer." in moderator.prompt.say
    moderator.go_to("magician").type(DETECTIVE)
    moderator.go_to("detective").type(BOMBER)
    assert moderator.prompt.private[0] == "Show no sign."


def test_the_moderator_is_told_the_sign_and_whom_to_tap(start):
    moderator = start().night(ocean=DOCTOR)
    moderator.go_to("detective").type(MAGICIAN)
    assert moderator.prompt.private[0] == "Show a thumb UP."
    moderator.type("ok", CITIZEN, "blank")
    assert moderator.prompt.private[0] == "Tap Jaleh (seat 10)."
    moderator.type("ok", GUARD)
    assert moderator.game.told.tapped == (DOCTOR, GUARD, OCEAN)


def test_an_expulsion_at_night_drops_the_action_and_waits_for_morning(start):
    moderator = start().go_to("mafia")
    moderator.type(CITIZEN)
    moderator.go_to("doctor").type(CITIZEN, f"remove {DOCTOR}")
    assert not moderator.go_to("dawn").out
    assert moderator.go_to("morning").out == {DOCTOR, CITIZEN}


def test_the_morning_comes_even_when_it_ends_the_game(start):
    moderator = start().go_to("briefing")
    moderator.type(*(f"remove {seat}" for seat in (MAGICIAN, BOMBER, ZODIAC)))
    moderator.night(professional=CAPONE)
    assert (moderator.prompt.phase, moderator.prompt.winner) == ("day", None)
    moderator.type("ok", "ok")
    assert (moderator.prompt.step, moderator.prompt.winner, moderator.prompt.choices) == ("over", "town", ())


@pytest.mark.parametrize("handshake", ["10+12", "12 10", "Jaleh and Leila", "۱۰ و ۱۲"])
def test_chaos_is_settled_by_a_handshake(start, handshake):
    moderator = start().go_to("briefing")
    moderator.type(*(f"remove {seat}" for seat in range(1, 10)))
    assert (moderator.prompt.phase, moderator.prompt.choices) == ("chaos", ("10+11", "10+12", "11+12"))
    moderator.type(handshake, "ok")
    assert moderator.prompt.winner == "zodiac"


@pytest.mark.parametrize("tally", ["0 6 0 7 0 0 0 0 0 0 0 0", "2=6, 4=7", "Dara 7، bita: ۶"])
def test_a_whole_tally_fits_on_one_line(start, tally):
    moderator = start(shortcuts=True).go_to("vote")
    moderator.refuse("2=6, 4=12")
    moderator.refuse("2 6")
    moderator.refuse("2=6, 2=7")
    moderator.type(tally)
    assert moderator.game.defendants == (MAGICIAN, DOCTOR)


def test_defendants_do_not_vote_and_a_drawn_lot_is_recorded(start):
    moderator = start(vote_reveal="announced").go_to("vote")
    moderator.type(6, 6)
    moderator.go_to("exit-vote").type(5)
    assert "13.5" in moderator.refuse(6)
    moderator.type(5)
    assert moderator.prompt.choices == ("draw", "1", "2")
    moderator.type("draw")
    assert "Mafia" in moderator.prompt.say[-2]
    assert moderator.out == moderator.reopen().out != set()


def test_a_gun_waits_for_the_bomb_and_closes_with_the_vote(start):
    moderator = start().night(bomber=DOCTOR, bomb_code=1, gunner=CITIZEN, gun_kind="live")
    assert "9.10" in moderator.refuse("fire 1")
    moderator.go_to("bomb-guess").type(1)
    assert "9.4" in moderator.go_to("vote").refuse("fire 1")


def test_the_table_gets_two_status_inquiries(start):
    moderator = start(status_inquiry="two").night(mafia=CITIZEN, professional=CAPONE)
    moderator.type("ok", "yes", "inquiry")
    assert moderator.prompt.say[0] == "One Town player and one of the Mafia are out; Zodiac is still in."
    assert "15.9" in moderator.refuse("inquiry")


def test_a_challenge_comes_before_the_speech_goes_on(start):
    moderator = start().go_to("speech")
    moderator.type("turn Dara", "challenge Kian")
    assert moderator.game.agenda[:3] == (("challenge", 11), ("speech", 4), ("speech", 5))


def test_a_what_if_knows_the_game_and_changes_nothing(start):
    moderator = start().night()
    saved = moderator.path.read_bytes()
    reply = moderator.type("what if Leila shoots Hamid?").reply
    assert (reply.seats, reply.private) == ((ZODIAC,), True)
    assert moderator.path.read_bytes() == saved


def test_why_cites_the_last_outcome(start):
    [reasons] = start().night(professional=DOCTOR).type("why").report
    assert reasons.rules == ["mafia-air-shot", "professional-backfire"]


def test_amend_shows_what_changes_and_keeps_what_is_still_legal(start):
    moderator = start().night(mafia=CITIZEN).night(zodiac=GUNNER, doctor=CITIZEN_2, detective=BOMBER)
    saved = moderator.path.read_bytes()
    number = next(n for n, move in enumerate(moderator.journal.moves, 1) if move.answer.event == "mafia")
    moderator.type(f"amend {number} Kian")
    shown = "\n".join(moderator.prompt.private)
    assert "“out: Jaleh”, and now gives “out: Kian”" in shown
    assert "No longer possible: Night 2, Doctor: Kian" in shown
    assert moderator.path.read_bytes() == saved
    moderator.type("yes")
    assert (moderator.prompt.step, moderator.out) == ("morning", {CITIZEN_2, GUNNER})


def test_amend_asks_for_a_decision_that_it_cannot_keep(start):
    moderator = start().night(mafia=CITIZEN)
    number = next(n for n, move in enumerate(moderator.journal.moves, 1) if move.answer.event == "mafia")
    moderator.night(zodiac=PRO).type(f"amend {number} {PRO}")
    assert "needs an answer: Night 2, Zodiac" in moderator.prompt.private[0]
    moderator.type(OCEAN, "yes")
    assert moderator.out == {PRO, OCEAN}


@pytest.mark.parametrize("refusal", ["no", "undo"])
def test_an_amendment_can_be_turned_down(start, refusal):
    moderator = start().night(mafia=CITIZEN)
    before = moderator.prompt
    moderator.type("amend mafia pass", refusal)
    assert moderator.prompt == before


@pytest.mark.parametrize("resumed", [False, True])
def test_undo_takes_back_each_amendment_in_its_turn(start, resumed):
    moderator = start().night(mafia=CITIZEN)
    moderator.type("amend mafia Kian", "yes", "ok", "amend mafia Goli", "yes")
    if resumed:
        moderator.reopen()
    assert moderator.type("undo").done == ["Taken back: the amendment"]
    assert (moderator.prompt.step, moderator.out) == ("guns", {CITIZEN_2})
    moderator.type("undo 2")
    assert (moderator.prompt.step, moderator.out) == ("morning", {CITIZEN})
    assert moderator.reopen().out == {CITIZEN}


def test_undo_takes_back_a_tally_as_it_was_typed(start):
    moderator = start(shortcuts=True).night().go_to("vote")
    before = moderator.prompt
    assert moderator.type("3=6", "undo").done == ["Taken back: First vote, Cyrus: 6"]
    assert moderator.prompt == before
    moderator.type("3=6", "undo 1")
    assert moderator.game.call == ("vote", 12)


def test_amend_takes_back_an_expulsion(start):
    moderator = start().night()
    moderator.type("remove 4")
    moderator.go_to("dusk").type("amend remove nobody", "yes")
    assert (moderator.prompt.step, moderator.out) == ("dusk", set())


def test_the_story_is_saved_without_overwriting(start, tmp_path):
    moderator = start().night(mafia=CITIZEN, professional=CAPONE)
    moderator.type("remove 2", "remove 3", "remove 12", "ok", f"export {tmp_path / 'story.txt'}")
    assert "The Professional's shot hit Arash (8.2, 2.4)." in (tmp_path / "story.txt").read_text("utf-8")
    assert "is a saved game" in moderator.refuse(f"export {moderator.path}")
    assert "already exists" in moderator.refuse(f"export {tmp_path / 'story.txt'}")
    assert "Night 1" in as_text(moderator.type("log").report)


def test_a_failed_export_leaves_nothing_in_the_way_of_the_next(start, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "full")

    moderator = start().go_to("briefing")
    moderator.type("remove 1", "remove 2", "remove 3", "remove 12", "ok")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        moderator.refuse("export")
    assert list(moderator.path.parent.iterdir()) == [moderator.path]
    moderator.type("export")
    assert "The roles" in moderator.path.with_suffix(".txt").read_text("utf-8")


def test_a_named_player_is_never_called_he(start):
    assert start().go_to("ocean").refuse(OCEAN) == "Iman must target someone else (12.4, 11.1)."
    named = [words["en"] for words in load("messages/finding").values() if "{seat" in words["en"]]
    assert [text for text in named if re.search(r"\b(he|him|his|himself)\b", text)] == []
