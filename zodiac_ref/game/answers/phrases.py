"""Wording that the answers share."""

from collections.abc import Iterable, Mapping, Sequence

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.state import Action
from zodiac_ref.game.answers.record import UNDONE, Night
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.wording.labels import name, sentence
from zodiac_ref.language.context import GameAnswer
from zodiac_ref.rulebook.messages import Lang, message, sentence_case

_NAMING_NO_CHOICE = (*UNDONE, Kind.DOUBLE_SHOT, Kind.SAVE_USELESS, Kind.BOMB_LOST, Kind.GUN_LOST)


def said(key: str, lang: Lang, /, **values: object) -> str:
    return message(f"answers.{key}", lang, **values)


def yes_or_no(yes: bool, lang: Lang) -> str:
    return said("yes" if yes else "no", lang)


def night_label(night: Night, lang: Lang) -> str:
    return said("on-night" if night.is_over else "tonight", lang, number=night.number)


def choices_made(night: Night, abilities: Sequence[Ability], told: Sequence[Finding], lang: Lang) -> list[str]:
    """Who was chosen, where the findings that are told do not say so."""

    def is_told(action: Action) -> bool:
        results = (found for found in night.results(action.ability) if found in told)
        return any(action.target in (found.seat, found.by) and found.kind not in _NAMING_NO_CHOICE for found in results)

    return [
        sentence_case(said(f"chose-{action.ability}", lang, name=name(night.game, action.target)))
        for action in night.game.tonight
        if action.target and action.ability in abilities and not is_told(action)
    ]


def sentences(findings: Iterable[Finding], game: Game, lang: Lang, past: bool = True) -> list[str]:
    return [sentence(found, game, lang, past) for found in findings]


def secret(lines: Iterable[str], fact: Mapping[str, object], grounds: Sequence[Finding] = ()) -> GameAnswer:
    """The deciding rule of each finding is cited first."""
    rules = [*(found.rules[0] for found in grounds), *(rule for found in grounds for rule in found.rules)]
    return GameAnswer(" ".join(lines), fact, True, tuple(dict.fromkeys(rules)))


def public(lines: Iterable[str], fact: Mapping[str, object], *citations: str) -> GameAnswer:
    return GameAnswer(" ".join(lines), fact, False, citations)
