"""Whole games under random table rules."""

from random import Random

import pytest

from tests.game.playing import random_answer, random_moves, random_rules
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import EXITS, Kind
from zodiac_ref.game.play.choices import choices
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.play.steps import FINALE, Phase, Step
from zodiac_ref.game.wording import reports

_COMMANDS = ("remove", "warn", "fire", "challenge", "turn")


@pytest.mark.parametrize("batch", range(10))
def test_games_end_and_survive_undo_and_resume(start, batch):
    for seed in range(batch * 20, batch * 20 + 20):
        chance = Random(seed)
        table = {rule.removeprefix("table-"): value for rule, value in random_rules(chance).items()}
        moderator = start(lang=chance.choice(["en", "fa"]), **table)
        seen = [moderator.prompt]
        while moderator.game.phase is not Phase.OVER:
            roll, moves = chance.random(), len(moderator.journal.moves)
            if roll < 0.02 and moves:
                count = chance.randint(1, min(moves, 6))
                moderator.type(f"undo {count}")
                del seen[-count:]
                assert moderator.prompt == seen[-1]
            elif roll < 0.03:
                assert moderator.reopen().prompt == seen[-1]
            elif roll < 0.08:
                if not moderator.controller.take(f"{chance.choice(_COMMANDS)} {chance.randint(1, 12)}").error:
                    seen.append(moderator.prompt)
            else:
                moderator.type(random_answer(moderator.game, chance))
                seen.append(moderator.prompt)
            assert seen[-1].choices or seen[-1].winner
        played = moderator.journal.moves
        assert moderator.reopen().journal.moves == played
        assert all(moderator.type(report).report for report in ("story", "log", "status", "why"))
        moderator.journal.close()


@pytest.mark.parametrize("seed", range(100))
def test_every_exit_has_a_rule_and_the_end_is_never_missed(seed):
    for move in random_moves(Random(seed)):
        left = move.before.state.alive - move.after.state.alive
        assert left == {found.seat for found in move.findings if found.kind in EXITS and found.rules}
        assert left == set(move.announced.out)
        if move.after.is_dealt and standing(move.after.state).kind is not Kind.GAME_GOES_ON:
            assert move.after.call.step in (Step.MORNING, *FINALE)
    assert move.after.winner in ("town", "mafia", "zodiac")


@pytest.mark.parametrize("seed", range(8))
def test_every_listed_choice_is_accepted(seed):
    chance = Random(seed)
    for move in random_moves(chance):
        for value in choices(move.before):
            assert play(move.before, answer_to(move.before, value, chance)).answer.value == value


@pytest.mark.parametrize("seed", range(60))
def test_any_amendment_leaves_a_game_that_reopens(start, seed):
    chance = Random(seed)
    moderator = start(lang=chance.choice(["en", "fa"]))
    for _ in range(chance.randint(20, 150)):
        if moderator.prompt.choices:
            moderator.type(random_answer(moderator.game, chance))
    decisions = [n for n, move in enumerate(moderator.journal.moves, 1) if reports.is_decision(move)]
    number = chance.choice(decisions)
    played = list(moderator.journal.moves)
    moderator.type(f"amend {number}")
    while moderator.prompt.step == "amend":
        moderator.type(moderator.prompt.choices[-1])
    amended = moderator.journal.moves
    assert amended[: number - 1] == played[: number - 1]
    assert moderator.reopen().journal.moves == amended
    moderator.type("undo")
    assert moderator.journal.moves == moderator.reopen().journal.moves == played


def test_the_state_does_not_grow_with_the_game(start):
    """An answer reads only the state, so its cost cannot grow either."""
    moderator = start()
    sizes = []
    for night in range(1, 41):
        moderator.night(**({} if night % 2 else {"zodiac": 10, "doctor": 10}))
        sizes.append(len(repr(moderator.game)))
    assert max(sizes) - sizes[1] < 10


_WORDS = (
    *("", "0", "1", "4", "12", "۷", "²", "9" * 30, "-", "3=6", "3+7", "Dara", "pass", "yes", "no", "ok", ","),
    *("amend", "amend", "undo", "log", "why", "status", "story", "inquiry", "mafia", "role", "\x00", "{x}"),
    *_COMMANDS,
)


@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_typed_the_game_goes_on_and_reopens(start, seed):
    chance = Random(seed)
    moderator = start(lang=chance.choice(["en", "fa"]), shortcuts=seed % 2 == 0, status_inquiry="two")
    for _ in range(500):
        legal = moderator.prompt.choices
        junk = " ".join(chance.choices(_WORDS, k=chance.choice([1, 2, 2, 3])))
        moderator.controller.take(chance.choice(legal) if legal and chance.random() < 0.4 else junk)
    played = moderator.journal.moves
    assert moderator.reopen().journal.moves == played
