"""A game's moves, seen night by night."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.legality import is_zodiac_night
from zodiac_ref.engine.state import Action, State
from zodiac_ref.game.play.judging import night_so_far
from zodiac_ref.game.play.model import Game, Move
from zodiac_ref.game.play.people import under_present_names
from zodiac_ref.game.play.steps import ABILITY_OF, Phase, Step

SHOTS = (Ability.MAFIA_SHOT, Ability.ZODIAC_SHOT, Ability.PROFESSIONAL_SHOT)
UNDONE = (Kind.ACTION_BLOCKED, Kind.ACTION_DROPPED)

_NAMING_THEIR_ABILITY = (*UNDONE, Kind.SHOT, Kind.SAVED, Kind.IMMUNE)
_RESULTS_OF = {
    Ability.ZODIAC_SHOT: (Kind.ZODIAC_BACKFIRE,),
    Ability.PROFESSIONAL_SHOT: (Kind.PROFESSIONAL_BACKFIRE,),
    Ability.SAVE: (Kind.SAVED, Kind.SAVE_IDLE, Kind.SAVE_USELESS, Kind.DOUBLE_SHOT),
    Ability.INQUIRY: (Kind.INQUIRY,),
    Ability.PICK: (Kind.OCEAN_MEETS, Kind.OCEAN_BAD_PICK),
    Ability.BOMB: (Kind.BOMB_PLANTED, Kind.BOMB_LOST),
    Ability.GUN: (Kind.GUN_GIVEN, Kind.GUN_LOST),
}


class Night(NamedTuple):
    game: Game  # just before dawn, or now
    findings: tuple[Finding, ...]
    out: tuple[int, ...]
    morning: State
    dawn: Move | None = None  # None while it is under way

    @property
    def number(self) -> int:
        return self.game.state.night

    @property
    def is_over(self) -> bool:
        return self.dawn is not None

    @property
    def uncalled(self) -> set[Ability]:
        skipped = () if is_zodiac_night(self.number, self.game.table) else (Step.ZODIAC,)
        return {ABILITY_OF[step] for step, _ in self.game.agenda if step in ABILITY_OF and step not in skipped}

    def action(self, ability: Ability) -> Action | None:
        return next((action for action in self.game.tonight if action.ability is ability), None)

    def target(self, ability: Ability) -> int | None:
        action = self.action(ability)
        return action.target if action else None

    def results(self, ability: Ability) -> list[Finding]:
        """What came of its use."""
        return [
            found
            for found in self.findings
            if (found.kind in _NAMING_THEIR_ABILITY and found.value == ability)
            or found.kind in _RESULTS_OF.get(ability, ())
            or (ability in SHOTS and found.kind is Kind.DOUBLE_SHOT and found.seat == self.target(ability))
        ]


class NotPlayed(Exception):
    """The night asked about is still to come."""

    def __init__(self, number: int | None) -> None:
        super().__init__(number)
        self.number = number


class Record:
    def __init__(self, game: Game, moves: Sequence[Move]) -> None:
        self.game = game
        self.moves = under_present_names(moves)

    @cached_property
    def past_nights(self) -> list[Night]:
        return [
            Night(move.before, move.findings, move.announced.out, move.after.state, move)
            for move in self.moves
            if move.answer.event is Step.DAWN
        ]

    @cached_property
    def tonight(self) -> Night | None:
        game = settled = self.game
        if game.phase is not Phase.NIGHT:
            return None
        if game.call.step is Step.GUN_KIND:  # Nothing follows from a gun until its kind is known.
            settled = game._replace(tonight=tuple(each for each in game.tonight if each.ability is not Ability.GUN))
        so_far = night_so_far(settled)
        return Night(game, so_far.findings, tuple(so_far.exits), so_far.state)

    @property
    def nights(self) -> list[Night]:
        return [*self.past_nights, *filter(None, [self.tonight])]

    def night(self, number: int) -> Night:
        """Raises NotPlayed."""
        if not 1 <= number <= len(self.nights):
            raise NotPlayed(number)
        return self.nights[number - 1]

    def uses(self, ability: Ability) -> list[Night]:
        return [night for night in self.nights if night.target(ability)]

    def exit_of(self, seat: int) -> Move | None:
        return next((move for move in self.moves if seat in move.announced.out), None)

    def day_after(self, night: int) -> list[Move]:
        return [
            move for move in self.moves if move.before.state.night == night and move.before.phase is not Phase.NIGHT
        ]
