"""Answers given ahead of their steps: played through, shown back, and recorded only when confirmed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.legality import is_zodiac_night, refusal
from zodiac_ref.engine.state import Action
from zodiac_ref.game.play.choices import choices, idle_answer
from zodiac_ref.game.play.model import Game, Move, Refused, as_number
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.play.steps import ABILITY_OF, BLANK, LIVE, NO, OK, PASS, YES, Step
from zodiac_ref.game.wording.labels import describe, label, seated
from zodiac_ref.game.wording.notes import signals
from zodiac_ref.game.wording.prompt import ENTER, Option, Prompt
from zodiac_ref.game.wording.script import title
from zodiac_ref.rulebook.messages import Lang, listed, message

NAMED_ONLY = "named"


class Offer(NamedTuple):
    named: list[Move]  # up to the last answer that was given
    rest: list[Move]  # passes, from there until dawn

    def prompt(self, current: Prompt, lang: Lang) -> Prompt:
        options = [
            Option(ENTER, message("moderate.offer-night" if self.rest else "moderate.offer-record", lang), YES),
            *[Option("2", message("moderate.offer-named", lang), NAMED_ONLY)] * bool(self.rest),
            Option("0", message("moderate.offer-cancel", lang), NO),
        ]
        shown = current._replace(step="offer", title=message("moderate.offer-title", lang), say=[], hint="")
        values = tuple(option.value for option in options)
        return shown._replace(private=[*self._lines(lang)], choices=values, options=options)

    def _lines(self, lang: Lang) -> Iterator[str]:
        passed = []
        for move in (*self.named, *self.rest):
            event, seat = move.answer.event, as_number(move.answer.value)
            if seat and event in ABILITY_OF:
                yield message("notes.pair", lang, key=title(event, lang), value=seated(move.before, [seat], lang))
            elif move.answer.value == PASS and event is not Step.MAFIA:
                passed.append(title(event, lang))
            elif move.answer.value != OK:
                yield describe(move, lang)
            yield from signals(move.before, lang)
        if passed:
            nobody = label(self.named[0].before, Step.DOCTOR, PASS, lang)
            yield message("notes.pair", lang, key=listed(passed, lang), value=nobody)


def offer_of(game: Game, answers: Mapping[Step, str], lang: Lang) -> Offer:
    """The steps that are not named are passes. Raises IllegalMove or Refused."""
    due = {step for step, _ in game.agenda if step is not Step.ZODIAC or is_zodiac_night(game.number, game.table)}
    for step, value in answers.items():
        if step not in due:
            _check_past(game, step, value, lang)
    waiting = {step: value for step, value in answers.items() if step in due}
    if not waiting:
        raise Refused("moderate.line-nothing-new")
    is_one_step = {*answers} <= {game.call.step, Step.BOMB_CODE, Step.GUN_KIND}
    named: list[Move] = []
    while waiting:
        named.append(_next_move(named[-1].after if named else game, waiting, lang))
    return Offer(named, [] if is_one_step else [*_passes(named[-1].after)])


def told_answers(game: Game, actions: Sequence[Action]) -> dict[Step, str]:
    """What a sentence said of the current step. A gun is live only by default there, so its kind is still asked."""
    step = game.call.step
    action = next((action for action in actions if action.ability is ABILITY_OF.get(step)), None)
    if action is None:
        return {}
    details = {Step.BOMB_CODE: str(action.code)} if action.code else {} if action.live else {Step.GUN_KIND: BLANK}
    return {step: str(action.target or PASS), **details}


def _check_past(game: Game, step: Step, value: str, lang: Lang) -> None:
    """A step that is over, or that does not come tonight, may be repeated but not changed."""
    ability = ABILITY_OF.get(step) or (Ability.BOMB if step is Step.BOMB_CODE else Ability.GUN)
    taken = next((action for action in game.tonight if action.ability is ability), None)
    is_new = taken is None and step in ABILITY_OF
    if is_new and (refused := refusal(game.state, Action(ability, as_number(value)), game.table)):
        raise IllegalMove(refused)
    recorded = taken or Action(ability, None)
    answers = {Step.BOMB_CODE: recorded.code, Step.GUN_KIND: LIVE if recorded.live else BLANK}
    if value != str(answers.get(step, recorded.target or PASS)):
        raise Refused("moderate.line-step-over", title=title(step, lang))


def _next_move(game: Game, waiting: dict[Step, str], lang: Lang) -> Move:
    """Takes the step's answer out of `waiting`."""
    step, legal = game.call.step, choices(game)
    value = waiting.pop(step, None) or idle_answer(game) or (legal[0] if legal in ((LIVE,), (BLANK,)) else "")
    if not value:
        raise Refused(f"moderate.line-needs-{step}")
    if legal == (OK,) and value != OK and step not in ABILITY_OF:
        raise Refused("moderate.line-stray-detail", title=title(step, lang))
    return play(game, answer_to(game, OK if legal == (OK,) and value == PASS else value))


def _passes(game: Game) -> Iterator[Move]:
    """They stop short of a step that needs a choice."""
    while game.call.step is not Step.DAWN and (value := idle_answer(game)):
        move = play(game, answer_to(game, value))
        yield move
        game = move.after
