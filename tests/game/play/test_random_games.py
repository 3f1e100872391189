"""Whole games, over every count, with random casts, table rules and house rules."""

from itertools import product
from random import Random

import pytest

from tests.game.playing import random_answer, random_cast, random_moves, random_rules, seeds
from zodiac_ref.engine.ending import standing
from zodiac_ref.engine.findings import EXITS, Kind
from zodiac_ref.engine.table import HOUSE_VALUES
from zodiac_ref.engine.variant import PLAYER_COUNTS
from zodiac_ref.game.play.choices import choices
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.play.steps import FINALE, Phase, Step
from zodiac_ref.game.wording import reports

_COMMANDS = ("remove", "warn", "warn", "fire", "challenge", "turn", "withdraw", "rename", "substitute", "note")
_HOUSES = [dict(zip(HOUSE_VALUES, values, strict=True)) for values in product(*HOUSE_VALUES.values())]


def any_table(start, chance, count, **options):
    table = {rule.partition("-")[2]: value for rule, value in random_rules(chance).items()}
    return start(lang=chance.choice(["en", "fa"]), roles=random_cast(chance, count), **table, **options)


def any_command(chance, count):
    command = chance.choice(_COMMANDS)
    return f"{command} {chance.randint(1, count)}" + f" Guest{chance.randrange(99)}" * (command in _COMMANDS[-3:])


@pytest.mark.parametrize("count", PLAYER_COUNTS)
@pytest.mark.parametrize("seed", seeds(3, 40))
def test_games_end_and_survive_undo_and_resume(start, count, seed):
    chance = Random(f"{count} {seed}")
    moderator = any_table(start, chance, count)
    seen = [moderator.prompt]
    while moderator.game.phase is not Phase.OVER:
        roll, moves = chance.random(), len(moderator.journal.moves)
        if roll < 0.02 and moves:
            undone = chance.randint(1, min(moves, 6))
            moderator.type(f"undo {undone}")
            del seen[-undone:]
            assert moderator.prompt == seen[-1]
        elif roll < 0.03:
            assert moderator.reopen().prompt == seen[-1]
        elif roll < 0.13:
            if not moderator.controller.take(any_command(chance, count)).error:
                seen.append(moderator.prompt)
        else:
            moderator.type(random_answer(moderator.game, chance))
            seen.append(moderator.prompt)
        assert seen[-1].choices or seen[-1].winner
    played = moderator.journal.moves
    assert moderator.reopen().journal.moves == played
    assert all(moderator.type(report).report for report in ("story", "log", "status", "why"))


@pytest.mark.parametrize("count", PLAYER_COUNTS)
@pytest.mark.parametrize("stride", [13, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_every_exit_has_a_rule_and_every_house_rule_holds(count, stride):
    chance = Random(count)
    for house in _HOUSES[count % stride :: stride]:
        moves = list(random_moves(chance, random_rules(chance) | house, random_cast(chance, count)))
        for move in moves:
            check_exits(move)
            check_house_rules(move)
        assert moves[-1].after.winner in ("town", "mafia", "zodiac")


def check_exits(move):
    left = move.before.state.alive - move.after.state.alive
    assert left == {found.seat for found in move.findings if found.kind in EXITS and found.rules}
    assert left == set(move.announced.out)
    if move.after.is_dealt and standing(move.after.state).kind is not Kind.GAME_GOES_ON:
        assert move.after.call.step in (Step.MORNING, *FINALE)


def check_house_rules(move):
    """Written from chapter 16, with none of the game's own helpers."""
    game, event, told = move.before, move.answer.event, move.announced
    house = {rule.removeprefix("house-"): value for rule, value in game.table.items()}
    is_shot = event in ("guns", "last-call") and move.answer.value != "pass"
    by_day = is_shot or event in ("exit-vote", "lot", "bodyguard-guess", "bomb-guess")
    speaks = house["last-words"] == "timed" and by_day and bool(told.out) and not told.end
    assert (move.after.call.step == "last-words") == speaks
    if is_shot:
        shown = told.out and house["gun-reveal"] == "announced"
        assert told.side == (game.state.side(told.out[0]) if shown else None)
    if event == "dawn":
        nights = {"even": game.number % 2 == 0, "odd": game.number % 2 == 1, "every": True}
        shot = any(action.ability == "zodiac-shot" for action in game.tonight)
        assert shot == (nights[house["zodiac-nights"]] and game.state.seat_of("zodiac") in game.state.alive)
        assert move.after.state.spent.count("self-save") <= {"one": 1, "two": 2}[house["self-saves"]]
    if event == "vote" or (event == "speech" and house["noon-sleep"] == "morning"):
        assert game.state.bomb is None
    if event in ("bodyguard", "bomb-guess"):
        assert any(call.step == "speech" for call in game.agenda) == (house["noon-sleep"] == "morning")


@pytest.mark.parametrize("seed", seeds(2, 21))
def test_every_listed_choice_is_accepted(seed):
    chance = Random(seed)
    for move in random_moves(chance, roles=random_cast(chance, 9 + seed % 7)):
        for value in choices(move.before):
            assert play(move.before, answer_to(move.before, value, chance)).answer.value == value


@pytest.mark.parametrize("seed", seeds(21, 400))
def test_any_amendment_leaves_a_game_that_reopens(start, seed):
    chance = Random(seed)
    moderator = any_table(start, chance, 9 + seed % 7)
    for _ in range(chance.randint(20, 150)):
        if chance.random() < 0.1:
            moderator.controller.take(any_command(chance, 9))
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
    *(*_COMMANDS, "swap", "cast", "ocean", "citizen", "deal", "random", "fresh", "\ud800"),
)


@pytest.mark.parametrize("seed", seeds(4, 100))
def test_whatever_is_typed_the_game_goes_on_and_reopens(start, seed):
    chance = Random(seed)
    moderator = any_table(start, chance, 9 + seed % 7, shortcuts=seed % 2 == 0)
    for _ in range(500):
        legal = moderator.prompt.choices
        junk = " ".join(chance.choices(_WORDS, k=chance.choice([1, 2, 2, 3])))
        moderator.controller.take(chance.choice(legal) if legal and chance.random() < 0.4 else junk)
    played = moderator.journal.moves
    assert moderator.reopen().journal.moves == played
