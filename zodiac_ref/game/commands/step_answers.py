"""Turns a typed line into the current step's answer, with the shortcuts that are for people."""

from zodiac_ref.game.commands.names import seats_named
from zodiac_ref.game.commands.parsing import is_yes, value_in, word_in
from zodiac_ref.game.play.choices import choices
from zodiac_ref.game.play.model import Game, Refused
from zodiac_ref.game.play.steps import NO, OK, PASS, Step
from zodiac_ref.game.wording.prompt import Prompt, options
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang


def answer_in(game: Game, text: str, lang: Lang, shortcuts: bool, synonyms: bool) -> str:
    """Legal or not. Raises Refused."""
    if game.call.step is Step.OVER:
        raise Refused("moderate.game-over")
    if shortcuts and game.call.step is Step.ENDING:
        # One Enter too many must not show everyone's role.
        if not is_yes(text) and word_in(text) != OK:
            raise Refused("moderate.not-confirmed")
        return OK
    if synonyms and (value := _shortcut(game, text, lang)):
        return value
    if not text:
        raise Refused("moderate.not-a-choice")
    return value_in(game, text, lang, synonyms)


def is_plain_answer(game: Game, text: str) -> bool:
    return not text or fold(text).isdecimal() or bool(word_in(text) or seats_named(game, text))


def takes_numbers(prompt: Prompt) -> bool:
    """Whether a number from 1 up could be the answer to it."""
    keys = (*prompt.choices, *(option.key for option in prompt.options))
    return prompt.step in (Step.ENDING, Step.OVER) or any(key.isdigit() and key != "0" for key in keys)


def _shortcut(game: Game, text: str, lang: Lang) -> str | None:
    legal, keys = choices(game), {option.key: option.value for option in options(game, lang)}
    if fold(text) in keys:
        return keys[fold(text)]
    if legal == (OK,) and (word_in(text) in (PASS, NO) or fold(text) in ("0", "")):
        return OK
    if game.call.step is Step.BODYGUARD and is_yes(text):
        return keys["1"]
    return PASS if PASS in legal and (word_in(text) == NO or fold(text) in ("0", "-")) else None
