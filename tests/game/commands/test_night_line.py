import pytest

from tests.game.playing import BOMBER, CAST, CITIZEN, DOCTOR, GUARD, NAMES, ZODIAC
from zodiac_ref.engine.cast import Role


@pytest.fixture
def night(start):
    return lambda **options: start(shortcuts=True, **options).go_to("mafia")


def decided(moderator):
    answers = (move.answer for move in moderator.journal.moves if move.before.phase == "night")
    return {answer.event: answer.value for answer in answers if answer.value not in ("ok", "pass")}


WHOLE = {"mafia": "10", "bomber": "8", "bomb-code": "2", "doctor": "4", "detective": "3", "gunner": "11"}


@pytest.mark.parametrize(
    "line",
    [
        "mafia 10, bomb 8 code 2, doctor 4, detective 3, gun 11 blank",
        "doc self; Mafia: Jaleh; cop -> Cyrus; blank gun to Kian; bomber 8 2; pro pass",
        "مافیا ۱۰، بمب‌گذار ۸ رمز ۲، دکتر خودش، کارآگاه ۳، تفنگدار ۱۱ مشقی، اوشن هیچ‌کس",
        "شات ۱۰ سیو ۴ استعلام ۳ بمب جلوی ۸ با رمز دو تفنگ مشقی به ۱۱",
        "شلیک مافیا ۱۰ و دکتر ۴ و کارآگاه ۳ و بمب ۸ ۲ و تفنگ ۱۱ ۲",
        "10, doktor 4, karagah 3, bomb 8 ramz 2, tofang 11 mashghi",
    ],
)
def test_a_night_on_one_line_is_the_same_night_as_step_by_step(start, night, line):
    typed, stepped = night(), start().night(**WHOLE, gun_kind="blank")
    saved = typed.path.read_bytes()
    typed.type(line)
    assert typed.path.read_bytes() == saved
    assert {"Doctor: Dara (seat 4)", "Show a thumb UP.", "Tap Kian (seat 11)."} <= set(typed.prompt.private)
    typed.type("", "")
    assert [move.answer for move in typed.journal.moves] == [move.answer for move in stepped.journal.moves]


def test_the_night_can_be_cancelled_stopped_short_and_undone_as_one(night):
    moderator = night()
    first = moderator.prompt
    moderator.type("mafia 10, doctor 4", "0")
    assert moderator.prompt == first
    moderator.type("mafia 10, doctor 4", "2")
    assert moderator.prompt.step == "detective"
    moderator.type("undo")
    assert moderator.prompt == first


def test_a_number_is_no_answer_to_the_step_while_a_line_waits(night):
    moderator = night()
    moderator.type("mafia 10, doctor 4")
    assert "First record" in moderator.refuse("5")
    assert "First record" in moderator.refuse("remove 5")


def test_the_rest_of_a_night_may_repeat_what_is_recorded_but_not_change_it(night):
    moderator = night()
    moderator.type(CITIZEN)
    assert "that step is over" in moderator.refuse("mafia 11, doctor 4")
    moderator.type("mafia 10, doctor 4", "yes")
    assert (moderator.prompt.step, decided(moderator)) == ("dawn", {"mafia": "10", "doctor": "4"})


def test_a_target_and_its_detail_go_on_one_line(night):
    moderator = night().go_to("bomber")
    moderator.type("Hamid 2")
    moderator.go_to("gunner").type("۱۱ جنگی")
    assert decided(moderator) == {"bomber": "8", "bomb-code": "2", "gunner": "11", "gun-kind": "live"}


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("mafia 10, zodiac 4", "only on even nights"),
        ("mafia 10, bomb 8, doctor 4", "Add the bomb's code"),
        ("mafia 10, bomb 8 code 7", "from 1 to 4"),
        ("mafia 10, code 2", "give the player too"),
        ("gun 11, ocean 4", "Add the gun's kind"),
        (f"mafia 10, bomb {BOMBER} 1", "(4.1)"),
        ("mafia 13, doctor 4", "from 1 to 12"),
        ("mafia Jale, doctor 4", "No player is called"),
    ],
)
def test_a_line_with_a_fault_records_nothing(night, line, error):
    assert error in night().refuse(line)


def test_a_shot_with_no_shooter_is_the_current_steps(night):
    moderator = night().go_to("professional")
    moderator.type("شلیک ۳", "")
    assert (moderator.prompt.step, decided(moderator)) == ("doctor", {"professional": "3"})


def test_zodiac_cannot_be_passed_over(night):
    moderator = night(zodiac_nights="every")
    assert "must shoot" in moderator.refuse("mafia 10, doctor 4")
    moderator.type("mafia 10, magician 4", "")
    assert moderator.prompt.step == "zodiac"


def test_a_role_that_is_out_or_not_in_the_cast_cannot_act(night):
    assert "no Ocean" in night(roles=[Role.CITIZEN if role is Role.OCEAN else role for role in CAST]).refuse("ocean 4")
    moderator = night().night(mafia=DOCTOR).go_to("mafia")
    assert "out of the game" in moderator.refuse("zodiac 10, doctor 5")


@pytest.mark.parametrize("line", ["Jaleh saves Kian", "doctor shoots 4", "mafia doctor 4", "مافیا ۳ رو نکشت"])
def test_a_sentence_is_never_taken_for_a_night(night, line):
    moderator = night()
    moderator.controller.take(line)
    assert not decided(moderator)
    assert not any("Doctor:" in note for note in moderator.prompt.private)


def test_a_name_of_several_words_or_that_is_a_word_of_the_game_is_a_player(night):
    moderator = night(names=["Ali Reza", "امید", "Gun", *NAMES[3:]])
    moderator.type("mafia Ali Reza, دکتر امید، کارآگاه Gun", "")
    assert decided(moderator) == {"mafia": "1", "doctor": "2", "detective": "3"}


def test_a_program_gives_one_answer_at_a_time(start):
    assert "No player is called" in start().go_to("mafia").refuse("mafia 10, doctor 4")


def test_a_line_says_why_a_role_that_was_expelled_tonight_cannot_act(start):
    moderator = start(shortcuts=True).go_to("mafia")
    moderator.type("remove 4")
    assert "has no action tonight" in moderator.refuse("mafia 10, doctor 5")


def test_dawn_leads_with_who_leaves_and_keeps_the_reasons_for_why(night):
    moderator = night(zodiac_nights="odd")
    moderator.type(f"zodiac {GUARD}, bomb 10 3, gun 11 live", "")
    assert moderator.prompt.private == [
        f"Leaving: Leila (seat {ZODIAC}).",
        "The bomb is on Jaleh (seat 10), with code 3.",
        "Kian (seat 11) holds the live gun.",
    ]
    assert "zodiac-backfire" in moderator.type("why").report[0].rules
