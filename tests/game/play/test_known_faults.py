"""Mistakes that other moderator tools have made."""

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
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.players import parse_players


def remove(moderator, *seats):
    moderator.type(*(f"remove {seat}" for seat in seats))
    return moderator


def test_zodiac_survives_the_night_but_not_the_vote_the_gun_or_the_bomb(start):
    voted, shot, bombed = start(), start(), start()
    assert not voted.night(mafia=ZODIAC).out
    voted.vote_out(ZODIAC)
    shot.night(gunner=CITIZEN, gun_kind="live").go_to("speech").type(f"fire {ZODIAC}")
    bombed.night(bomber=ZODIAC, bomb_code=2).go_to("bomb-guess").type(1)
    assert voted.out == shot.out == bombed.out == {ZODIAC}


def test_last_nights_block_keeps_the_bodyguard_from_defusing(start):
    moderator = start().night(magician=GUARD, bomber=GUARD, bomb_code=2).go_to("bomb-guess")
    moderator.type(4)
    assert moderator.out == {GUARD}


def test_no_bomb_waits_for_a_player_who_has_left(start):
    shot = start().night(mafia=CITIZEN, bomber=CITIZEN, bomb_code=1)
    expelled = remove(start().night(bomber=CITIZEN, bomb_code=1), CITIZEN)
    assert "The bomb is lost." in expelled.prompt.say
    for moderator in (shot, expelled):
        moderator.type("ok")
        assert moderator.prompt.step == "guns"
        assert moderator.go_to("bomber").prompt.choices == ("ok",)


def test_a_lost_gun_does_not_go_back_to_the_gunner(start):
    moderator = start().night(mafia=CITIZEN, gunner=CITIZEN, gun_kind="live")
    assert "9.4" in moderator.refuse(f"fire {CAPONE}")
    moderator.go_to("gunner").type(DOCTOR)
    assert moderator.prompt.choices == ("blank",)
    assert "9.1" in moderator.refuse("live")


def test_the_save_works_on_every_shooter(start):
    moderator = start().night(professional=CAPONE, doctor=CAPONE).night(zodiac=CITIZEN, doctor=CITIZEN)
    assert not moderator.out


def test_the_threshold_counts_those_in_the_game_when_voting_starts(start):
    moderator = start().night(mafia=CITIZEN, gunner=DOCTOR, gun_kind="live")
    moderator.go_to("last-call").type(CITIZEN_2)
    moderator.go_to("vote").type(5, 4)
    assert moderator.go_to("defence").game.defendants == (CAPONE,)


def test_an_expulsion_during_the_vote_leaves_the_threshold(start):
    moderator = remove(start().night(mafia=CITIZEN).go_to("vote"), CITIZEN_2)
    moderator.type(5)
    assert "Nobody goes to defence." in moderator.go_to("dusk").prompt.say


def test_a_role_that_is_out_or_spent_is_called_but_chooses_nothing(start):
    moderator = start().night(mafia=DOCTOR, professional=ZODIAC).night(zodiac=CITIZEN, professional=ZODIAC)
    assert moderator.go_to("professional").prompt.choices == ("ok",)
    assert "8.1" in moderator.refuse(CAPONE)
    assert moderator.go_to("doctor").prompt.choices == ("ok",)


@pytest.mark.parametrize("how", ["night", "vote", "lot", "gun", "unfired", "bomb", "expulsion"])
def test_the_win_is_checked_after_every_kind_of_exit(start, how):
    moderator = remove(start(unfired_gun="holder-leaves").go_to("briefing"), CAPONE, MAGICIAN, ZODIAC)
    if how == "night":
        moderator.night(professional=BOMBER).type("ok")
    elif how == "vote":
        moderator.vote_out(BOMBER)
    elif how == "lot":
        moderator.go_to("vote").type(6, 6)
        moderator.go_to("lot").type(BOMBER)
    elif how == "gun":
        moderator.night(gunner=DOCTOR, gun_kind="live").type(f"fire {BOMBER}")
    elif how == "unfired":
        moderator.night(gunner=BOMBER, gun_kind="live").go_to("last-call").type("pass")
    elif how == "bomb":
        remove(moderator, DOCTOR, DETECTIVE, PRO, GUNNER, OCEAN)
        moderator.night(bomber=CITIZEN, bomb_code=1).go_to("bomb-guess").type(2)
    else:
        remove(moderator, BOMBER)
    assert moderator.game.end == ("chaos" if how == "bomb" else "town")
    assert moderator.prompt.step == ("handshake" if how == "bomb" else "ending")


def test_the_win_is_not_checked_between_two_exits_of_one_night(start):
    """The Mafia's shot alone would make it three against three."""
    moderator = remove(start().go_to("briefing"), ZODIAC, DOCTOR, DETECTIVE, GUNNER, GUARD)
    assert moderator.night(mafia=CITIZEN, professional=CAPONE).game.end is None


def test_going_back_keeps_the_earlier_choices(start):
    moderator = start().go_to("mafia")
    moderator.type(CITIZEN, DOCTOR, "undo")
    assert moderator.go_to("morning").out == {CITIZEN}


def test_a_second_game_starts_clean_and_a_restart_loses_nothing(start):
    first = start().night(mafia=CITIZEN, bomber=DOCTOR, bomb_code=1)
    assert start().night().game.state.spent == ()
    assert first.game == first.reopen().game


def test_neither_a_rule_nor_the_end_screen_shows_the_roles(start):
    moderator = remove(start().go_to("briefing"), CAPONE, MAGICIAN, BOMBER, ZODIAC)
    reply = moderator.type("does Al Capone have armor?").reply
    shown = " ".join([reply.text, *moderator.prompt.say, *moderator.prompt.private])
    assert moderator.prompt.step == "ending"
    assert not any(NAMES[seat - 1] in shown for seat in (CAPONE, DOCTOR, DETECTIVE))
    moderator.refuse("story")
    assert "4  Dara  Doctor  won" in as_text(moderator.type("ok", "story").report)


def test_an_unknown_name_is_not_taken_for_the_nearest_player(start):
    moderator = start().go_to("mafia")
    assert "No player" in moderator.refuse("Dana")
    assert "Dara (seat 4)" in moderator.refuse("Dar")


def test_two_spellings_of_one_name_are_one_player(start):
    with pytest.raises(UserError, match="same-name"):
        parse_players("\n".join(["علی", "علي", *NAMES[2:]]), CAST)
    moderator = start(names=(*NAMES[:9], "علی", *NAMES[10:]))
    assert moderator.night(mafia="علي").out == {CITIZEN}


def test_a_compound_word_is_not_taken_for_its_first_part(start):
    moderator = start(roles=[None] * 12)
    moderator.type("cards")
    moderator.type("بمب‌گذار", "تفنگدار")
    assert moderator.game.dealt[:2] == ("bomber", "gunner")
    moderator.refuse("بمب")
