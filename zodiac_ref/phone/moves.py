"""A situation built by taps: who, does what, to whom. It is put as plain sentences, which are read strictly."""

from collections.abc import Sequence
from typing import NamedTuple

from zodiac_ref.engine.cast import OWNER, Ability, Role
from zodiac_ref.engine.variant import PLAYER_COUNTS, Variant
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import Lang, digits, message, role_name, role_phrase, sentence_case

TEAM = "team"  # the Mafia as one
TABLE = "table"
OTHER_CITIZEN = "other-citizen"

_NIGHTS = range(1, 9)
_FEWEST_VOTERS = 4
# The keys of data/messages/understood.yaml, in the order in which a situation is told.
_BEFORE = ("already-out", "spent-self-save-1", "spent-bullet-2", "blocked-last-night", "night", "heads")
_AT_NIGHT = (*Ability, "gun-blank", "pass-mafia-shot", "pass-zodiac-shot")
_BY_DAY = ("steps-in", "declines", "guesses-right", "guesses-wrong", "fires", "voted-out", "expelled")
_ORDER = (*_BEFORE, *_AT_NIGHT, *_BY_DAY)
_OF_ANYONE = ("fires", "guesses-right", "guesses-wrong", "voted-out", "expelled", "already-out")
_OF_ONE: dict[str, tuple[str, ...]] = {
    TEAM: (Ability.MAFIA_SHOT, "pass-mafia-shot"),
    TABLE: ("night", "heads"),
    Role.ZODIAC: ("pass-zodiac-shot",),
    Role.MAGICIAN: ("blocked-last-night",),
    Role.DOCTOR: ("spent-self-save-1",),
    Role.PROFESSIONAL: ("spent-bullet-2",),
    Role.GUNNER: ("gun-blank",),
    Role.BODYGUARD: ("steps-in", "declines"),
}
# The Gunner never holds a gun, and the bomb is never on the Bomber.
_NEVER: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((TEAM, TABLE), _OF_ANYONE),
    Role.GUNNER: ("fires",),
    Role.BOMBER: ("guesses-right", "guesses-wrong"),
}
_EXITS = ("already-out", "expelled")
_SAME_MATTER = {"gun-blank": "gun", "declines": "steps-in", "guesses-wrong": "guesses-right"}
_AIMED = (*Ability, "gun-blank", "blocked-last-night", "fires")


class Move(NamedTuple):
    who: str
    deed: str
    whom: str = ""  # a player, or a number


def actors(variant: Variant) -> list[str]:
    return [TEAM, *_players(variant), TABLE]


def deeds(who: str) -> list[str]:
    own = [ability for ability, owner in OWNER.items() if owner == who]
    common = (deed for deed in _OF_ANYONE if deed not in _NEVER.get(who, ()))
    return [*own, *_OF_ONE.get(who, ()), *common]


def targets(deed: str, variant: Variant) -> list[str]:
    numbers = {"night": _NIGHTS, "heads": range(_FEWEST_VOTERS, PLAYER_COUNTS.stop)}
    return _players(variant) if deed in _AIMED else [str(number) for number in numbers.get(deed, ())]


def with_move(moves: Sequence[Move], move: Move) -> list[Move]:
    """A move takes the place of any that it contradicts, so the moves always make one night and the day after."""
    kept = [each for each in moves if _matter(each) != _matter(move) and "heads" not in (each.deed, move.deed)]
    return sorted([*kept, move], key=lambda each: _ORDER.index(each.deed))


def _matter(move: Move) -> str:
    """What the move settles."""
    if move.deed in _EXITS:
        return move.who
    return _SAME_MATTER.get(move.deed, move.deed.removeprefix("pass-"))


def is_complete(moves: Sequence[Move]) -> bool:
    """Whether there is anything to rule on yet."""
    return any(move.deed not in _BEFORE or move.deed == "heads" for move in moves)


def name_of(who: str, lang: Lang) -> str:
    if who.isdecimal():
        return digits(who, lang)
    return message(f"phone.who-{who}", lang) if who in (TEAM, TABLE, OTHER_CITIZEN) else dealt_name(Role(who), lang)


def sentences(moves: Sequence[Move], lang: Lang) -> list[str]:
    """One for each move."""
    two_citizens = any(OTHER_CITIZEN in move for move in moves)

    def called(who: str) -> str:
        if two_citizens and who in (Role.CITIZEN, OTHER_CITIZEN):
            rank = message(f"understood.ordinal-{1 + (who == OTHER_CITIZEN)}", lang)
            return message("understood.ranked", lang, rank=rank, role=role_name(Role.CITIZEN, lang))
        if who in (TEAM, TABLE, ""):
            return message("understood.the-mafia", lang)
        if who == Role.MAFIA:
            return message("understood.plain-mafia", lang)
        return digits(who, lang) if who.isdecimal() else role_phrase(Role(who), lang)

    def sentence(who: str, deed: str, whom: str) -> str:
        key = "fires-at-himself" if (deed, whom) == ("fires", who) else deed
        target = message("understood.himself", lang) if whom == who else called(whom)
        subject = called(whom if deed == "blocked-last-night" else who)
        return sentence_case(message(f"understood.{key}", lang, who=subject, whom=target, number=target, count=target))

    return [sentence(*move) for move in moves]


def as_text(moves: Sequence[Move], lang: Lang) -> str:
    asks_votes = [move.deed for move in moves] == ["heads"]
    question = [message("understood.asks-threshold", lang)] * asks_votes
    return " ".join([*(f"{line}." for line in sentences(moves, lang)), *question])


def _players(variant: Variant) -> list[str]:
    players: list[str] = [*variant.roles]
    if variant.cast.count(Role.CITIZEN) > 1:
        players.insert(players.index(Role.CITIZEN) + 1, OTHER_CITIZEN)
    return players
