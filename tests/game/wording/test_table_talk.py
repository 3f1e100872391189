from random import Random

import pytest

from tests.game.playing import CAPONE, CAST, CITIZEN, CITIZEN_2, MAGICIAN, random_moves, seeds
from zodiac_ref.engine.cast import Role
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.wording.labels import sentence, telling
from zodiac_ref.game.wording.prompt import prompt_for
from zodiac_ref.game.wording.reports import as_text
from zodiac_ref.game.wording.story import story
from zodiac_ref.rulebook.store import load


def calls(moderator):
    said = {}
    while moderator.prompt.step != "morning":
        said[moderator.prompt.step] = moderator.prompt.say[0]
        moderator.type(moderator.prompt.choices[-1])
    return said


def test_each_call_sends_the_role_before_it_to_sleep(start):
    moderator = start(lang="fa")
    first, second = calls(moderator.go_to("mafia")), calls(moderator.go_to("mafia"))
    assert first["professional"].startswith("مافیا بخوابه.")
    assert second["professional"].startswith("زودیاک بخوابه.")
    assert first["doctor"].startswith("حرفه‌ای بخوابه. دکتر بیدار شه.")
    absent = (Role.PROFESSIONAL, Role.GUNNER, Role.OCEAN)
    small = calls(start(roles=[Role.CITIZEN if role in absent else role for role in CAST]).go_to("mafia"))
    assert small["doctor"].startswith("Mafia, go to sleep.")
    assert small["dawn"].startswith("Detective, go to sleep.")


def test_the_morning_and_a_status_inquiry_are_said_as_at_a_table(start):
    moderator = start(lang="fa", status_inquiry="two").night()
    assert "دیشب کشته نداشتیم." in moderator.prompt.say
    moderator.type(f"remove {CITIZEN}", "inquiry")
    assert "یک شهروند خارج شده؛ مافیاها و زودیاک همه تو بازی‌ان." in moderator.prompt.say
    assert "تعداد رأی را بنویسید" in moderator.go_to("vote").refuse("زیاد")


@pytest.fixture
def two_defendants(start):
    moderator = start().night().go_to("vote")
    moderator.type(7, 7)
    return moderator.go_to("defence")


def test_expelling_one_of_two_defendants_says_what_the_other_needs(two_defendants):
    two_defendants.type(f"remove {CAPONE}")
    assert "Bita is now the only defendant, and leaves only with 6 votes or more." in two_defendants.prompt.say
    two_defendants.type(f"remove {MAGICIAN}")
    assert "Nobody is left to vote out, so the vote is over." in two_defendants.prompt.say


def test_eyes_open_again_when_the_vote_on_two_becomes_a_vote_on_one(two_defendants):
    two_defendants.go_to("exit-vote").type(f"remove {CAPONE}")
    assert two_defendants.prompt.say[1:] == [
        "Everyone, open your eyes.",
        "Bita is now the only defendant, and leaves only with 6 votes or more.",
        "Who votes for Bita to leave?",
    ]


def test_expelling_one_of_two_who_tied_leaves_no_lot(two_defendants):
    two_defendants.go_to("exit-vote").type(4, 4, f"remove {CAPONE}")
    assert two_defendants.prompt.say[-1] == "Of those who tied, only Bita is left, and leaves with no lot."
    two_defendants.type(two_defendants.prompt.options[0].value)
    assert two_defendants.prompt.say[0] == "Bita leaves the game."
    told = "\n".join(as_text(story(two_defendants.game, two_defendants.journal.moves, "en")))
    assert "only Bita remained, and left with no lot (13.8, 13.4)" in told and "lot fell" not in told
    assert "No lot: Bita" in as_text(two_defendants.type("log 1").report)[-1]


def test_a_second_challenge_in_one_turn_is_pointed_out(start):
    moderator = start().night().go_to("speech")
    moderator.type(f"challenge {CITIZEN}")
    assert moderator.prompt.private == []
    moderator.type("ok", f"challenge {CITIZEN_2}")
    assert "already granted a challenge in this turn, to Jaleh" in moderator.prompt.private[0]
    moderator.type("ok", "ok", f"challenge {CITIZEN}")
    assert moderator.prompt.private == []


@pytest.mark.parametrize("seed", seeds(3, 60))
def test_with_eyes_open_nothing_shown_unasked_depends_on_a_secret(seed):
    def shown(game):
        prompt = prompt_for(game, (), "en")
        notes = [note for note in prompt.private if note not in prompt.withheld]
        offered = [option[:2] for option in prompt.options]
        return prompt.shows_secrets or (notes, offered, prompt.hint, bool(prompt.withheld))

    chance = Random(seed)
    for move in random_moves(chance):
        game, roles = move.after, tuple(chance.sample(CAST, len(CAST)))
        if game.phase is Phase.DAY and not game.winner:
            bomb = game.state.bomb and game.state.bomb._replace(code=chance.randint(1, 4))
            state = game.state._replace(roles=roles, blocked=None, bomb=bomb, gun=None)
            assert shown(game._replace(dealt=roles, state=state)) == shown(game)


@pytest.mark.parametrize("seed", seeds(3, 60))
def test_whatever_a_game_tells_can_be_told_in_the_past(seed):
    assert set(load("messages/past")) <= set(load("messages/finding"))
    for move in random_moves(Random(seed)):
        for found in telling(move.findings):
            if found.kind != "last-words":
                assert sentence(found, move.before, "fa", past=True) != sentence(found, move.before, "fa")
