"""Plays games for the tests. With the cast in its own order, a role's seat is the constant of its name."""

from contextlib import suppress
from random import Random

import pytest

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import DEFAULT_TABLE, RULE_VALUES
from zodiac_ref.engine.variant import ImpossibleCast, Variant, check_cast, in_book_order
from zodiac_ref.game.commands.controller import Controller
from zodiac_ref.game.play.choices import choices, idle_answer
from zodiac_ref.game.play.lineup import Lineup
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.play.next_step import new_game
from zodiac_ref.game.play.steps import VOTES, Step
from zodiac_ref.game.saving.game_file import GameFile
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.rulebook.casts import published_cast, suggested_cast

CAST = published_cast()
CAPONE, MAGICIAN, BOMBER, DOCTOR, DETECTIVE, PRO, GUNNER, GUARD, OCEAN, CITIZEN, CITIZEN_2, ZODIAC = range(1, 13)
EVERYONE = "Arash Bita Cyrus Dara Elham Farid Goli Hamid Iman Jaleh Kian Leila Mina Nima Omid".split()  # noqa: SIM905
NAMES = tuple(EVERYONE[:12])


def seeds(quick, all_told):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(quick, all_told))]


def rules(**changes):
    ids = {rule.partition("-")[2]: rule for rule in RULE_VALUES}
    return {**DEFAULT_TABLE, **{ids[rule.replace("_", "-")]: value for rule, value in changes.items()}}


def random_rules(chance: Random):
    return {rule: chance.choice(values) for rule, values in RULE_VALUES.items()}


def random_cast(chance: Random, count):
    """The suggested one, or as often any that a table may choose."""
    cast = list(suggested_cast(count))
    for _ in range(chance.choice([0, 12])):
        changed = [*chance.sample(cast, count - 1), chance.choice(list(Role))]
        with suppress(ImpossibleCast):
            check_cast(changed)
            cast = changed
    return chance.sample(cast, count)


def lineup(roles=CAST, table=DEFAULT_TABLE, names=None):
    cast = in_book_order(roles) if all(roles) else suggested_cast(len(roles))
    return Lineup(list(zip(names or EVERYONE[: len(roles)], roles, strict=True)), Variant(cast, table))


def random_answer(game, chance: Random) -> str:
    """Any legal answer, but with few enough votes that the days differ."""
    legal = choices(game)
    if game.call.step in VOTES and chance.random() < 0.6:
        return legal[0]
    return chance.choice(legal)


def random_moves(chance: Random, table=None, roles=CAST):
    game = new_game(EVERYONE[: len(roles)], roles, Variant(in_book_order(roles), table or random_rules(chance)))
    while game.call.step is not Step.OVER:
        move = play(game, answer_to(game, random_answer(game, chance), chance))
        yield move
        game = move.after


class Moderator:
    """A controller, driven by the step's name."""

    def __init__(self, path, lang="en", names=None, roles=CAST, shortcuts=False, **table):
        table = rules(**{"opening": "night", **table})
        self.path = path
        self.journal = Journal.start(GameFile(path), lineup(roles, table, names), lang)
        self.controller = Controller(self.journal, lang, shortcuts, Random(0))

    @property
    def game(self):
        return self.journal.game

    @property
    def prompt(self):
        return self.controller.prompt()

    @property
    def out(self):
        return set(self.game.seats) - self.game.state.alive

    def type(self, *lines):
        for line in lines:
            response = self.controller.take(str(line))
            assert response.error is None, (line, response.error)
        return response

    def refuse(self, line) -> str:
        before, saved = self.prompt, self.path.read_bytes()
        error = self.controller.take(str(line)).error
        assert error
        assert (self.prompt, self.path.read_bytes()) == (before, saved)
        return error

    def go_to(self, step, seat=None):
        """Nothing happens on the way."""
        while not (self.game.call.step == step and seat in (None, self.game.call.seat)):
            self.type(idle_answer(self.game) or choices(self.game)[0])
        return self

    def night(self, **answers):
        """Plays the next night up to its morning."""
        self.go_to("mafia")
        for step, answer in answers.items():
            self.go_to(step.replace("_", "-")).type(answer)
        return self.go_to("morning")

    def vote_out(self, seat):
        self.go_to("vote", seat).type(self.prompt.choices[-1])
        self.go_to("exit-vote").type(self.prompt.choices[-1])
        return self

    def reopen(self):
        self.journal.close()
        self.journal = Journal.resume(GameFile(self.path))
        self.controller = Controller(self.journal, self.controller.lang, False, Random(0))
        return self
