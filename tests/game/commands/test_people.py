import pytest

from tests.game.playing import BOMBER, CAPONE, CAST, CITIZEN, DOCTOR, NAMES
from zodiac_ref.game.commands.questions import context_of
from zodiac_ref.game.wording.reports import as_text
from zodiac_ref.game.wording.story import story
from zodiac_ref.language.context import GameQuestion

AWKWARD = ("Ali Reza", "Alireza Karimi", "@Reza_92", "1سارا", "Ocean", "دکتر احمدی", "🌹Goli", "شهره", *NAMES[8:])


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("ali reza", 1),
        ("karimi", 2),
        ("reza_92", 3),
        ("سارا", 4),
        ("1️⃣سارا", 4),
        ("احمدی", 6),
        ("goli", 7),
        ("شهره", 8),
        ("@Iman", 9),
        ("9️⃣", 9),
        ("🔟", 10),
    ],
)
def test_a_name_is_found_as_people_type_it(start, typed, seat):
    moderator = start(names=AWKWARD).go_to("mafia")
    moderator.type(typed)
    assert moderator.game.tonight[0].target == seat


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("Alireza", "Ali Reza (seat 1) and Alireza Karimi (seat 2). Which seat?"),
        ("Reza", "Ali Reza (seat 1) and @Reza_92 (seat 3). Which seat?"),
        ("ocean", "Ocean (seat 5), or the role of Ocean. Which seat?"),
        ("دکتر", "(seat 6), or the role of Doctor. Which seat?"),
    ],
)
def test_a_name_that_could_be_two_is_asked_again(start, typed, asked):
    assert asked in start(names=AWKWARD).go_to("mafia").refuse(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("عدیخ", "undo"), ("عديخ", "undo"), ("صشقد ۳", "warn ۳"), ("fv'vn", "برگرد"), ("نهشد", "kian")],
)
def test_the_wrong_keyboard_layout_gets_a_hint_and_does_nothing(start, typed, meant):
    assert f"those keys spell “{meant}”" in start(shortcuts=True).go_to("mafia").refuse(typed)


@pytest.mark.parametrize(
    "line",
    ["rename 1 Mina Rad", "rename Ali Reza to Mina Rad", "rename ali reza: @Mina Rad", "تغییر اسم ۱ به Mina Rad"],
)
def test_a_player_is_renamed(start, line):
    moderator = start(names=AWKWARD).night()
    assert moderator.type(line).done == ["Ali Reza is now called Mina Rad"]
    assert moderator.reopen().game.names == ("Mina Rad", *AWKWARD[1:])
    moderator.type("undo")
    assert moderator.game.names == AWKWARD


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("rename 1 bita", "Bita is in seat 2 already"),
        ("rename 1 7", "more than digits"),
        ("rename Arash", "then the new name"),
        ("rename Nobody Mina", "No player is called"),
        ("rename 1 " + "x" * 41, "longer than 40"),
        ("note 1 " + "x" * 201, "up to 200"),
        ("substitute Jaleh Mina", "no longer playing"),
        ("swap 1 2", "only before the deal"),
    ],
)
def test_a_change_of_people_that_makes_no_sense_is_refused(start, line, reason):
    assert reason in start().night(mafia=CITIZEN).refuse(line)


def test_a_mended_name_holds_for_all_that_its_player_did_and_a_substitutes_does_not(start):
    moderator = start().night(mafia=CITIZEN, doctor=CAPONE, detective=BOMBER)
    moderator.type("rename Jaleh Zhaleh", "substitute Arash Mina", "rename Mina Meena", "rename Cyrus Jaleh")
    log = "\n".join(as_text(moderator.type("log").report))
    for line in ("shot: Zhaleh", "Doctor: Arash", "Detective: Jaleh", "Meena takes the seat of Arash"):
        assert line in log
    assert "Jaleh is now called Zhaleh" in log
    context = context_of(moderator.game, moderator.journal.moves)
    why, story_so_far = moderator.type("why").report, story(moderator.game, moderator.journal.moves, "en")
    for told in (*map(" ".join, map(as_text, (why, story_so_far))), context.answer(GameQuestion("night"), "en").text):
        assert "Zhaleh" in told and "Cyrus" not in told and "Mina" not in told


def test_a_mended_name_follows_its_player_back_through_a_swap(start):
    log = as_text(start().type("note 1 late", "swap 1 2", "rename 2 Arya", "log").report)
    assert log[1:3] == ["1  Note on Arya: late", "2  Seats swapped: Arya and Bita"]


def test_a_newcomer_whose_name_is_a_short_form_is_found_by_it(start):
    moderator = start(shortcuts=True).go_to("mafia")
    moderator.type("substitute 10 Air", "Air")
    assert moderator.game.tonight[0].target == 10


def test_a_note_is_private_and_leaves_the_step_as_it_was(start):
    moderator = start().go_to("detective")
    moderator.type(CAPONE)
    shown = moderator.prompt
    moderator.type("note Kian is he \x1b[2Jpeeking?")
    assert moderator.prompt == shown
    assert "Note on Kian: is he [2Jpeeking?" in as_text(moderator.reopen().type("status").report)
    moderator.go_to("morning").type("remove 1", "remove 2", "remove 3", "remove 12", "ok")
    assert "peeking" not in str(moderator.type("story").report)


def test_a_substitute_takes_the_seat_role_and_all(start):
    moderator = start().night(doctor=DOCTOR)
    assert "in private" in moderator.type("substitute Dara Mina").done[1]
    assert (
        moderator.go_to("doctor").prompt.private[0] == "Mina (seat 4) is the Doctor. The Doctor has no self-save left."
    )


def test_a_withdrawal_is_an_exit_and_no_penalty(start):
    moderator = start().night()
    moderator.type("withdraw Kian")
    assert (moderator.out, moderator.prompt.say[0]) == ({11}, "Kian has to go, and withdraws. It is no penalty.")
    assert moderator.type("why").report[0].rules == ["day-withdrawal"]


def test_a_withdrawal_at_night_drops_the_action_and_is_told_in_the_morning(start):
    moderator = start().go_to("mafia")
    moderator.type(CITIZEN)
    moderator.go_to("doctor").type(CITIZEN, "withdraw Dara")
    assert "Dara" not in str(moderator.prompt.say)
    assert moderator.go_to("morning").out == {DOCTOR, CITIZEN}
    assert "Dara has to go, and withdraws. It is no penalty." in moderator.prompt.say


def test_swapped_players_take_their_roles_and_notes_along(start):
    moderator = start()
    moderator.type("note Arash new here", "swap Arash and Dara")
    game = moderator.reopen().game
    assert (game.names[0], game.dealt[0], game.player_notes) == ("Dara", "doctor", ((4, "new here"),))


def test_amending_a_random_deal_says_so_and_shows_the_new_cards(start):
    moderator = start(roles=[None] * 12)
    moderator.type("random")
    first = moderator.night().game.dealt
    moderator.type("amend deal random")
    assert "dealt anew" in moderator.prompt.private[-1]
    moderator.type("yes")
    assert (moderator.game.call, moderator.game.dealt != first) == (("card", 1), True)
    moderator.type("undo")
    assert (moderator.prompt.step, moderator.game.dealt) == ("morning", first)


def test_an_amendment_names_every_role_that_it_changes(start):
    moderator = start()
    moderator.type("random")
    changed = sum(was is not now for was, now in zip(CAST, moderator.game.dealt, strict=True))
    moderator.type("amend deal keep")
    assert sum(line.startswith("The role of") for line in moderator.prompt.private) == changed > 0
