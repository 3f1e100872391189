"""One answer, from the game before it to the game after it."""

from random import Random

from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.game.play import steps
from zodiac_ref.game.play.choices import check, choices, night_action, switched
from zodiac_ref.game.play.dealing import recast, shuffled
from zodiac_ref.game.play.judging import Ruling, closes_vote, is_status_inquiry, judge
from zodiac_ref.game.play.model import CHAOS, Announced, Answer, Game, Move, News, as_number
from zodiac_ref.game.play.next_step import is_warned_out, settle, waiting
from zodiac_ref.game.play.people import with_people
from zodiac_ref.game.play.steps import ABILITY_OF, OK, VOTES, Aside, Call, Phase, Step


def answer_to(game: Game, value: str, chance: Random | None = None) -> Answer:
    """An answer to the current step, with the draw made if it asks for one."""
    step, seat = game.call
    drawn: list[Role] | list[int] = []
    if chance and step is Step.DEAL and value in (steps.RANDOM, steps.FRESH) and value in choices(game):
        value, drawn = steps.RANDOM, shuffled(game, chance, avoid_repeats=value == steps.FRESH)
    elif chance and (step, value) == (Step.LOT, steps.DRAW):
        drawn = [chance.choice(game.still_in(game.tied))]
    return Answer(step, value, seat, tuple(map(str, drawn)))


def play(game: Game, answer: Answer) -> Move:
    """Raises IllegalMove or Refused."""
    check(game, answer)
    noted = note(game, answer)
    ruling = judge(noted, answer)
    return Move(game, answer, ruling.announced, ruling.findings, proceed(noted, answer, ruling))


def note(game: Game, answer: Answer) -> Game:
    """Write the answer down, before any ruling on it."""
    event, value, seat, drawn, _ = answer
    number = as_number(value)
    if isinstance(event, Step) and event in ABILITY_OF and value != OK:
        return game._replace(tonight=(*game.tonight, night_action(game, ABILITY_OF[event], number)))
    if event in steps.PEOPLE_ASIDES:
        return with_people(game, answer)
    if is_status_inquiry(answer):
        return game._replace(inquiries=game.inquiries + 1)
    match event:
        case Step.DEAL if value == steps.CARDS:
            return game.dealing((None,) * len(game.names))
        case Step.DEAL:
            return game.dealing(tuple(map(Role, drawn)) or game.dealt)
        case Step.ROLE if seat:
            return game.dealing((*game.dealt[: seat - 1], Role(value), *game.dealt[seat:]))
        case Step.TABLE if value != OK:
            table = {**game.table, **dict([switched(value)])}
            return game._replace(variant=game.variant._replace(table=table))
        case Aside.CAST:
            return recast(game, value)
        case Step.BOMB_CODE if number:
            return _detailing(game, Ability.BOMB, code=number)
        case Step.GUN_KIND if value != OK:
            return _detailing(game, Ability.GUN, live=value == steps.LIVE)
        case Step.BODYGUARD:
            return game._replace(stepping_in=value == steps.YES)
        case Step.VOTE | Step.EXIT_VOTE if seat and number is not None:
            return game._replace(tally=(*game.tally, (seat, number)))
        case Aside.WARN if number:
            counts = enumerate(game.warnings, 1)
            warned = game._replace(warnings=tuple(count + (seat == number) for seat, count in counts))
            return _leaving(warned, number) if is_warned_out(warned, number) else warned
        case Aside.REMOVE if number:
            return _leaving(game, number)
        case Aside.WITHDRAW if number:
            return _leaving(game._replace(withdrawn=(*game.withdrawn, number)), number)
    return game


def proceed(game: Game, answer: Answer, ruling: Ruling) -> Game:
    """Go on by what was announced, so that a game replays as played even if a ruling has changed since."""
    event, announced = answer.event, ruling.announced
    if event in steps.QUIET_ASIDES:
        return game
    last_words = _each(Step.LAST_WORDS, [announced.last_words] if announced.last_words else [])
    after = game._replace(
        state=ruling.state,
        agenda=(*last_words, *_agenda_after(game, answer, announced)),
        news=News(game.call.step, answer, announced, game.state.bomb.target if game.state.bomb else None),
        told=game.told if isinstance(event, Aside) else announced,
        end=announced.end or game.end,
    )
    if event is Step.LAST_CALL:
        after = after._replace(poll=ruling.state)
    elif event is Step.VOTE and closes_vote(game):
        after = after._replace(tally=(), defendants=announced.defendants)
    elif event is Step.EXIT_VOTE:
        after = after._replace(tied=announced.tied)
    if not announced.end:
        return settle(after)
    finale = steps.FINALE if announced.end == CHAOS else steps.FINALE[1:]
    if event is Step.DAWN:  # The morning comes even when its exits end the game.
        return settle(after)._replace(agenda=tuple(map(Call, (Step.MORNING, *finale))))
    return settle(after._replace(agenda=tuple(map(Call, finale))))


def _leaving(game: Game, seat: int) -> Game:
    """At night it waits for dawn. By day it is ruled on at once."""
    waits = game.phase is Phase.NIGHT and seat not in game.expelled
    return game._replace(expelled=(*game.expelled, seat)) if waits else game


def _detailing(game: Game, ability: Ability, code: int | None = None, live: bool = True) -> Game:
    tonight = (
        action._replace(code=code, live=live) if action.ability is ability else action for action in game.tonight
    )
    return game._replace(tonight=tuple(tonight))


def _agenda_after(game: Game, answer: Answer, announced: Announced) -> tuple[Call, ...]:
    event, value = answer.event, answer.value
    number, rest = as_number(value), game.agenda[1:]
    if event is Aside.GRANT:
        return (Call(Step.CHALLENGE, number), *game.agenda)
    if event is Aside.FLOOR and number:
        speakers = waiting(game, Step.SPEECH)
        start = speakers.index(number)
        return (*_each(Step.SPEECH, speakers[start:] + speakers[:start]), *_without(Step.SPEECH, rest))
    if isinstance(event, Aside) or (event is Step.TABLE and value != OK):
        return game.agenda
    if event is Step.LAST_CALL and number:
        return game.agenda  # Voting has yet to start.
    if event is Step.DEAL and value == steps.RANDOM:
        return (*_each(Step.CARD, [*game.seats]), *rest)
    if event is Step.DEAL:
        return (*_each(Step.ROLE, [seat for seat in game.seats if not game.dealt[seat - 1]]), *rest)
    if event is Step.SPEECH and value == steps.SKIP:
        return _without(Step.SPEECH, rest)
    if event in VOTES and closes_vote(game):
        accused = [*announced.defendants]
        return (
            *_each(Step.DEFENCE, accused),
            *_each(Step.EXIT_VOTE, accused),
            *_without(game.call.step, rest),
        )
    return rest


def _each(step: Step, seats: list[int]) -> list[Call]:
    return [Call(step, seat) for seat in seats]


def _without(step: Step, agenda: tuple[Call, ...]) -> tuple[Call, ...]:
    return tuple(call for call in agenda if call.step is not step)
