"""Games that differ only in their secrets must sound the same."""

from random import Random

import pytest

from tests.game.playing import (
    BOMBER,
    CAPONE,
    CAST,
    CITIZEN,
    CITIZEN_2,
    DOCTOR,
    GUARD,
    GUNNER,
    OCEAN,
    ZODIAC,
    random_moves,
    rules,
)
from zodiac_ref.game.play.steps import Phase, Step
from zodiac_ref.game.wording.aloud import say

LANGS = ("en", "fa")


def heard(moderator):
    games = [move.before for move in moderator.journal.moves] + [moderator.game]
    return [(game.call, say(game, moderator.controller.lang)) for game in games]


@pytest.mark.parametrize("lang", LANGS)
def test_nights_sound_alike_whatever_is_dealt_and_done(lang):
    first_heard = {}
    for seed in range(20):
        nights = {}
        for move in random_moves(Random(seed)):
            game = move.before
            if game.phase is Phase.NIGHT and game.call.step not in (Step.GUN_TAP, Step.OCEAN_MEETING):
                nights.setdefault((game.number, game.table["house-zodiac-nights"]), []).append(
                    (game.call, say(game, lang))
                )
        for number, night in nights.items():
            assert first_heard.setdefault(number, night) == night


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("seed", range(6))
def test_no_spoken_word_changes_when_the_secrets_are_swapped(seed, lang):
    chance = Random(seed)
    for move in random_moves(chance, rules(vote_reveal="announced", gun_reveal="announced", status_inquiry="two")):
        game, roles = move.after, tuple(chance.sample(CAST, len(CAST)))
        bomb = game.state.bomb and game.state.bomb._replace(code=chance.randint(1, 4))
        state = game.state._replace(roles=roles, blocked=chance.randint(1, 12), spent=(), bomb=bomb, gun=None)
        other = game._replace(dealt=roles, state=state, tonight=(), stepping_in=not game.stepping_in)
        assert say(other, lang) == say(game, lang)


@pytest.mark.parametrize("lang", LANGS)
def test_a_bomb_on_the_bodyguard_sounds_like_any_rescue(start, lang):
    swapped = list(CAST)
    swapped[GUARD - 1], swapped[CITIZEN - 1] = CAST[CITIZEN - 1], CAST[GUARD - 1]
    own, rescue = start(lang=lang), start(lang=lang, roles=swapped)
    own.night(bomber=GUARD, bomb_code=3).type("ok", "ok", "ok")
    rescue.night(bomber=GUARD, bomb_code=3).type("ok", "yes", 3)
    assert heard(own) == heard(rescue)
    assert not own.out


def test_a_blocked_bodyguard_sounds_like_one_who_declines(start):
    blocked, declining = start(), start()
    blocked.night(magician=GUARD, bomber=CITIZEN, bomb_code=3).type("ok", "yes", 3)
    declining.night(bomber=CITIZEN, bomb_code=3).type("ok", "no", "ok")
    assert heard(blocked) == heard(declining)
    assert blocked.prompt.step == "bomb-guess"


def test_a_blocked_live_gun_sounds_like_a_blank(start):
    blocked, blank = start(), start()
    blocked.night(magician=CITIZEN, gunner=CITIZEN, gun_kind="live").type("ok", CAPONE)
    blank.night(gunner=CITIZEN_2, gun_kind="blank").type("ok", CAPONE)
    assert heard(blocked) == heard(blank)


def test_blocked_and_bad_picks_still_get_their_hands_forward(start):
    games = start(), start(), start()
    games[0].night(mafia=OCEAN, magician=GUNNER, gunner=DOCTOR, gun_kind="live", ocean=DOCTOR)
    games[1].night(mafia=OCEAN, magician=OCEAN, gunner=BOMBER, gun_kind="blank", ocean=CITIZEN)
    games[2].night(gunner=DOCTOR, gun_kind="live", ocean=ZODIAC)
    assert heard(games[0]) == heard(games[1]) == heard(games[2])


def test_hands_forward_is_not_called_when_it_is_not_due(start):
    assert not any("Hands forward" in line for _, lines in heard(start().night()) for line in lines)
