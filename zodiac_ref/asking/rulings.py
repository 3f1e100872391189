"""The reply that one reading would get."""

from collections.abc import Sequence
from typing import NamedTuple

from zodiac_ref.asking.reply import Reply
from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.engine.situation import Night, Situation
from zodiac_ref.engine.state import Action
from zodiac_ref.engine.table import Table
from zodiac_ref.language.context import GameContext, GameQuestion
from zodiac_ref.language.describe import describe, labels_for
from zodiac_ref.language.facts import Fact, Reading, Unclear, role_of
from zodiac_ref.language.gaps import completed
from zodiac_ref.language.kinds import GAME_QUESTIONS, KINDS, MEMBER, TEAM, UNKNOWN
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.staging import seats_in, stage
from zodiac_ref.language.strict import PLAYER_WORDS
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.ruling import rule


class Setting(NamedTuple):
    lang: Lang
    table: Table
    game: GameContext | None
    tokens: Sequence[Token] = ()  # of the text

    @property
    def said(self) -> set[str]:
        return {token.concept for token in self.tokens}


def reply_to(reading: Reading, setting: Setting) -> Reply:
    """Raises Unclear."""
    lang, table, game, _ = setting
    if game and game.answer and (question := _question_in(reading)):
        return _from_the_game(question, reading, setting)
    whole = completed(reading, game)
    situation, seats, in_game = stage(whole, table, game)
    if game and in_game:
        names = dict(enumerate(game.names, 1))
        labels = {player: names[seat] for player, seat in seats.items()}
    else:
        labels = labels_for(whole.facts, {} if game else whole.names, lang)
        names = {seats[player]: label for player, label in labels.items()}
    ruling = rule(situation, table, lang, names)
    assumptions = _assumptions(whole, situation, setting)
    reply = Reply.from_ruling(ruling, lang, describe(whole.facts, lang, labels), assumptions, in_game)
    return reply._replace(reading=reading, moves=_moves(whole, situation) if in_game else ())


def _question_in(reading: Reading) -> Fact | None:
    if reading.facts == (Fact("asks-threshold"),):
        return reading.facts[0]
    return next((fact for fact in reading.facts if fact.kind in GAME_QUESTIONS), None)


def _from_the_game(asked: Fact, reading: Reading, setting: Setting) -> Reply:
    lang, game, said = setting.lang, setting.game, setting.said
    assert game and game.answer
    told = tuple(fact for fact in reading.facts if fact == asked or fact.kind in ("night", "last-night"))
    if len(told) < len(reading.facts) or any(fact.mark or UNKNOWN in fact.args for fact in told):
        raise Unclear("doubtful")
    if asked.kind == "asks-is" and said.isdisjoint(PLAYER_WORDS):  # no role was said, to ask whether he has it
        asked = Fact("asks-role", asked.args[:1])
    player = next(iter(asked.players), TEAM)
    tonight = game.state.night if game.at_night and "tonight" in said else None
    night = next((int(fact.args[0]) for fact in told if fact.kind == "night"), tonight)
    guns = [f"{kind}-gun" for kind in ("live", "blank") if kind in said and asked.kind in ("asks-stock", "asks-gun")]
    is_dealt = role_of(player) in game.state.roles and player != MEMBER
    seats = seats_in(game, [player] * (is_dealt or player in reading.names), reading.names)
    question = GameQuestion(
        asked.kind.removeprefix("asks-"),
        seats.get(player),
        player in reading.names,
        role_of(asked.args[1]) if asked.kind == "asks-is" else None if player in reading.names else role_of(player),
        asked.args[0] if "ability" in KINDS[asked.kind] else guns[0] if len(guns) == 1 else "",
        len(game.nights) or None if Fact("last-night") in told else night,
    )
    answer = game.answer(question, lang)
    labels = {player: game.names[seat - 1] for player, seat in seats.items() if question.by_name}
    about = [message("understood.about-night", lang, number=question.night)] if question.night else []
    understood = (*describe((asked,), lang, labels), *about)
    reply = Reply("answered", lang, answer.text, understood, citations=answer.citations, fact=answer.fact)
    if asked.kind == "asks-threshold":
        reply = reply._replace(results={"votes_needed": int(str(answer.fact.get("number", 0)))})
    return reply._replace(private=answer.private, reading=reading)


def _assumptions(reading: Reading, situation: Situation, setting: Setting) -> list[str]:
    lang, _, game, _ = setting
    state, events = situation.state, situation.events
    night = next((event for event in events if isinstance(event, Night)), None)
    lines = [message(f"assumed.{key}", lang) for key in reading.assumptions]
    if night and all(fact.kind != "night" for fact in reading.facts):
        if game and (not game.at_night or night.number != game.state.night):
            lines.append(message("understood.night", lang, number=night.number))
        elif not game and any(action.ability is Ability.ZODIAC_SHOT for action in night.actions):
            lines.insert(0, message("assumed.odd-night" if night.number % 2 else "assumed.even-night", lang))
    is_unsaid = reading.names and not game and setting.said.isdisjoint(("role.citizen", "side.town"))
    for player, name in reading.names.items() if is_unsaid else ():
        if role_of(player) is Role.CITIZEN and name[0] != "#" and any(player in fact.args for fact in reading.facts):
            lines.append(message("assumed.citizen", lang, name=name))
    if not game and len(state.alive) == len(state.roles) and len(events) > bool(night):
        lines.append(message("assumed.everyone-in", lang, count=len(state.roles)))
    return lines


def _moves(reading: Reading, situation: Situation) -> tuple[Action, ...]:
    told = {fact.ability for fact in reading.facts}
    nights = (event for event in situation.events if isinstance(event, Night))
    return tuple(action for night in nights for action in night.actions if action.ability in told)
