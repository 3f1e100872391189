from random import Random

import pytest

from tests.game.playing import CAST, random_moves, rules
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.variant import PLAYER_COUNTS
from zodiac_ref.rulebook.casts import suggested_cast


def without(*gone):
    return [Role.CITIZEN if role in gone else role for role in CAST]


@pytest.mark.parametrize(
    ("gone", "steps"),
    [
        ("bomber", {"bomber", "bomb-code", "bodyguard", "bodyguard-guess", "bomb-guess"}),
        ("gunner", {"gunner", "gun-kind", "gun-tap", "guns", "last-call"}),
        ("bodyguard", {"bodyguard", "bodyguard-guess"}),
        ("detective", {"detective", "detective-sign"}),
        ("ocean", {"ocean", "ocean-meeting"}),
    ],
)
def test_a_role_that_is_not_in_the_cast_has_no_steps(gone, steps):
    def seen(cast):
        return {move.answer.event for seed in range(4) for move in random_moves(Random(seed), rules(), cast)}

    assert steps <= seen(CAST)
    assert not steps & seen(without(gone))


@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_the_briefing_announces_any_cast_but_the_published_one(start, count):
    say = start(roles=suggested_cast(count)).go_to("briefing").prompt.say
    assert ("Only the cast of 12 is published" in " ".join(say)) == (count != 12)
    mafia = {9: 2, 10: 2, 14: 4, 15: 4}.get(count, 3)
    assert f"{mafia} Mafia, {count - mafia - 1} Town" in say[0]


@pytest.mark.parametrize(("count", "needed"), [(9, 5), (13, 7), (15, 8)])
def test_the_vote_follows_the_head_count(start, count, needed):
    moderator = start(roles=suggested_cast(count)).go_to("vote")
    moderator.type(needed, needed - 1)
    assert moderator.go_to("defence").game.defendants == (1,)


def test_with_no_gunner_the_threshold_is_still_set_as_voting_starts(start):
    moderator = start(roles=without("gunner")).go_to("vote")
    moderator.type("remove 10", "remove 11", 5)
    assert moderator.go_to("dusk").game.defendants == ()


def test_with_no_bodyguard_the_target_guesses_at_once(start):
    moderator = start(roles=without("bodyguard")).night(bomber=4, bomb_code=2)
    moderator.type("ok", 1)
    assert moderator.out == {4}


@pytest.mark.parametrize("line", ["cast Ocean plain Mafia", "cast ocean>mafia", "ترکیب اوشن به مافیای ساده"])
def test_the_moderator_changes_the_cast_before_the_deal(start, line):
    moderator = start(roles=[None] * 12)
    moderator.type(line)
    assert "is the table's own" in " ".join(moderator.prompt.private)
    moderator.type("random")
    dealt = moderator.reopen().game.dealt
    assert ("ocean" in dealt, dealt.count("mafia")) == (False, 1)
    assert "only before the deal" in moderator.refuse("cast doctor citizen")


def test_a_seat_whose_role_leaves_the_cast_is_asked_for_again(start):
    moderator = start()
    moderator.type("cast ocean citizen", "keep")
    assert (moderator.game.call, moderator.prompt.choices) == (("role", 9), ("citizen",))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("cast zodiac citizen", "exactly one Zodiac"),
        ("cast citizen doctor", "may repeat"),
        ("cast bomber citizen", "a role that is in the cast"),
        ("cast citizen mafia", "Town must outnumber"),
    ],
)
def test_an_impossible_cast_is_refused_with_the_reason(start, line, reason):
    moderator = start(roles=[None] * 9)
    moderator.type("cast doctor mafia", "cast gunner doctor")
    assert reason in moderator.refuse(line)
