"""Changes one earlier answer and plays the later ones again, keeping those that are still legal."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.table import Table
from zodiac_ref.game.play.choices import idle_answer
from zodiac_ref.game.play.model import Answer, Game, Move, Refused
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.play.order import rank
from zodiac_ref.game.play.steps import FINALE, OK, Aside, Call, Phase, Step

Place = tuple[Phase, int, Call]


class Draft(NamedTuple):
    moves: list[Move]  # in place of the amended one and all that followed
    changed: list[tuple[Move, Move]]  # kept, with another outcome: as it was, and as it is
    dropped: list[Move]
    added: list[Move]  # decisions that the game did not hold before
    gap: Game | None = None  # a step that must be answered before the rest can be kept


def place(game: Game) -> Place:
    return game.phase, game.number, game.call


def deals_anew(answer: Answer) -> bool:
    return answer.event is Step.DEAL and bool(answer.drawn)


def rework(old: Sequence[Move], answer: Answer | None, given: Mapping[Place, Answer]) -> Draft:
    """`answer` replaces the first of `old`, or None takes it back; `given` fills the gaps of earlier drafts.

    Raises IllegalMove or Refused if the new answer itself is not legal.
    """
    draft = Draft([play(old[0].before, answer)] if answer else [], [], [], [])
    game = draft.moves[0].after if answer else old[0].before
    if answer and draft.moves[0].announced != old[0].announced:
        draft.changed.append((old[0], draft.moves[0]))
    if answer and deals_anew(answer):  # Nobody has seen the new cards, so nothing that followed can stand.
        return draft._replace(dropped=[*old[1:]])
    for was in old[1:]:
        fills, reached = _catch_up(game, was, given)
        if _is_behind(reached, was):
            return draft._replace(gap=reached)
        kept = _again(reached, was)
        if kept is None:
            draft.dropped.append(was)
            continue
        draft.moves.extend([*fills, kept])
        draft.added.extend(fills)
        if kept.announced != was.announced:
            draft.changed.append((was, kept))
        game = kept.after
    return draft


def _catch_up(game: Game, was: Move, given: Mapping[Place, Answer]) -> tuple[list[Move], Game]:
    """Steps that did not come up at the table are answered as what happened there: nothing."""
    fills = []
    while _is_behind(game, was):
        idle = idle_answer(game)
        answer = given.get(place(game)) or (answer_to(game, idle) if idle else None)
        if answer is None:
            break
        fills.append(play(game, answer))
        game = fills[-1].after
    return fills, game


def _is_behind(game: Game, was: Move) -> bool:
    if game.call.step in FINALE or was.before.call.step in FINALE:
        return False
    here, there = _progress(game, game.table), _progress(was.before, game.table)
    if here != there:
        return here < there
    return game.call != was.before.call and was.before.call in game.agenda


def _progress(game: Game, table: Table) -> tuple[int, int]:
    """Last words have no place of their own: they come wherever the exit did."""
    step = next(call.step for call in game.agenda if call.step is not Step.LAST_WORDS)
    return game.state.night + game.day, rank(step, table)


def _again(game: Game, was: Move) -> Move | None:
    is_aside = isinstance(was.answer.event, Aside)
    if (game.phase, game.number) != (was.before.phase, was.before.number) and not (
        game.call == was.before.call and game.call.step in FINALE and not is_aside
    ):
        return None
    if game.call.step is Step.ENDING and was.answer.value == OK:
        return None  # A new ending is confirmed anew, so that no role is shown by accident.
    with suppress(IllegalMove, Refused):
        return play(game, was.answer)
    return None
