"""Plays games for the tests. With the cast in its own order, a role's seat is the constant of its name."""

from random import Random

from zodiac_ref.engine.cast import CAST
from zodiac_ref.engine.table import DEFAULT_TABLE, TABLE_VALUES
from zodiac_ref.game.commands.controller import Controller
from zodiac_ref.game.play.choices import choices, idle_answer
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.play.next_step import new_game
from zodiac_ref.game.play.steps import VOTES, Step
from zodiac_ref.game.saving.game_file import GameFile
from zodiac_ref.game.saving.journal import Journal

CAPONE, MAGICIAN, BOMBER, DOCTOR, DETECTIVE, PRO, GUNNER, GUARD, OCEAN, CITIZEN, CITIZEN_2, ZODIAC = range(1, 13)
NAMES = (
    "Arash",
    "Bita",
    "Cyrus",
    "Dara",
    "Elham",
    "Farid",
    "Goli",
    "Hamid",
    "Iman",
    "Jaleh",
    "Kian",
    "Leila",
)


def rules(**changes):
    return {**DEFAULT_TABLE, **{f"table-{rule.replace('_', '-')}": value for rule, value in changes.items()}}


def random_rules(chance: Random):
    return DEFAULT_TABLE | {rule: chance.choice(values) for rule, values in TABLE_VALUES.items()}


def random_answer(game, chance: Random) -> str:
    """Any legal answer, but with few enough votes that the days differ."""
    legal = choices(game)
    if game.call.step in VOTES and chance.random() < 0.6:
        return legal[0]
    return chance.choice(legal)


def random_moves(chance: Random, table=None, roles=CAST):
    game = new_game(NAMES, roles, table or random_rules(chance))
    while game.call.step is not Step.OVER:
        move = play(game, answer_to(game, random_answer(game, chance), chance))
        yield move
        game = move.after


class Moderator:
    """A controller, driven by the step's name."""

    def __init__(self, path, lang="en", names=NAMES, roles=CAST, shortcuts=False, **table):
        table = rules(**{"opening": "night", **table})
        self.path = path
        self.journal = Journal.start(GameFile(path), list(zip(names, roles, strict=True)), table, lang)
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
