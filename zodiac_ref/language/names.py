"""Finds the players whose roles are known before a text is read: a game's, or those named earlier in a conversation."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.facts import Names, Reading, renamed
from zodiac_ref.language.kinds import CITIZEN, MEMBER, PLAIN_MAFIA
from zodiac_ref.language.lexer import MENDED, Token, scan
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang

AMBIGUOUS = "?"  # the value of a name that could be two players, or a player and a role

_SEAT_WORDS = ("seat", "someone", "someone.player")
_COUNTED = {"night", "day", "n", "d", "th", "code", "people", "times", "bullet", "until", "side", "gun", "left"}
_COUNTING = {"vote", "voting", "ballot", "defence", "guess", "remain", "need"}
_INTRODUCED = re.compile(r"name (?:(?:be|open|colon|ke) (?:the |a )?(?:role|side)|(?:role|side) (?:is|be))")


class Heard(NamedTuple):
    """A text as tokens. One with the tag `player` is a name, and its value is the player."""

    text: str
    tokens: list[Token]
    lang: Lang | None
    names: Names
    before: Reading | None = None  # the line that it may follow up, with the same players
    in_game: bool = False


def hear(text: str, known: Names, before: Reading | None) -> Heard:
    """Outside a game. `known` gives the player behind each name, as it was typed."""
    tokens, lang = scan(text, names={fold(name): name for name in known})
    names = dict(before.names) if before else {}
    places = [place for place, token in enumerate(tokens) if token.tag == "name" and token.value in known]
    recast = {tokens[at].value for at in places if _INTRODUCED.match(" ".join(t.tag for t in tokens[at : at + 4]))}
    for place in places:
        if (token := tokens[place]).value not in recast:
            names[known[token.value]] = token.value
            tokens[place] = token._replace(tag="player", value=known[token.value])
    return Heard(text, tokens, lang, names, before)


def hear_in_game(text: str, game: GameContext, before: Reading | None, masked: bool) -> Heard:
    """When `masked`, every name is a Citizen's, so that the reading cannot depend on the deal."""
    typed, lang = scan(text, names=_seats_by_name(game.names))
    players: dict[str, str] = {}  # by seat

    def player_at(seat: str) -> str:
        role = Role.CITIZEN if masked else game.state.role(int(seat[1:]))
        return players.setdefault(seat, next(each for each in _players_of(role) if each not in players.values()))

    if before:
        recast = {player: player_at(name) for player, name in before.names.items() if name.startswith("#")}
        before = before._replace(facts=renamed(before.facts, recast), names={})
    tokens: list[Token] = []
    for place, token in enumerate(typed):
        if token.tag == "num" and 1 <= int(token.value) <= len(game.names) and _is_a_seat(typed, place, text, before):
            token = token._replace(tag="name", value=f"#{int(token.value)}")
            del tokens[len(tokens) - (bool(tokens) and tokens[-1].concept in _SEAT_WORDS) :]
        if token.tag == "name" and token.value.startswith("#"):
            token = token._replace(tag="player", value=players.get(token.value) or player_at(token.value))
        tokens.append(token)
    return Heard(text, tokens, lang, {player: seat for seat, player in players.items()}, before, True)


def _players_of(role: Role) -> Iterator[str]:
    """The bare "citizen" and "mafia" are kept for a text that says those words."""
    if role is not Role.CITIZEN:
        yield PLAIN_MAFIA if role is Role.MAFIA else role.value
    yield from (f"{MEMBER if role is Role.MAFIA else CITIZEN}-{rank}" for rank in count(2))


def _is_a_seat(tokens: list[Token], place: int, text: str, before: Reading | None) -> bool:
    """A number after "seat" is. So is one in digits, where nothing is being counted."""
    if place and tokens[place - 1].concept in _SEAT_WORDS:
        return True
    reach = 1 + (tokens[place - 1].tag in ("ra", "ro"))  # «رمزو ۲ گفت»
    beside = {token.tag for token in tokens[max(place - reach, 0) : place + 2]}
    beside -= {"side"} if tokens[min(place + 1, len(tokens) - 1)].tag in ("ra", "ro") else set()  # «مافیا ۲ رو زد»
    follows_a_count = before is not None and any(arg.isdecimal() for fact in before.facts for arg in fact.args)
    is_counting = follows_a_count or beside & _COUNTED or any(token.tag in _COUNTING for token in tokens)
    return text[tokens[place].start].isdecimal() and not is_counting


@lru_cache(maxsize=4)
def _seats_by_name(names: tuple[str, ...]) -> dict[str, str]:
    """A whole name, word for word, beats the names that merely hold it."""
    spelled = [re.findall(r"[^\W\d_]+", fold(name)) for name in names]
    parts, wholes = defaultdict(set), defaultdict(set)
    for seat, words in enumerate(spelled, 1):
        wholes[" ".join(words)].add(seat)
        for part in (*words, "".join(words)):
            parts[part].add(seat)
    return {
        name: f"#{min(seats)}" if len(seats) == 1 and not _is_a_role(name) else AMBIGUOUS
        for name, seats in (parts | wholes).items()
        if name and not (name in parts.keys() - wholes.keys() and _is_a_role(name))
    }


def _is_a_role(name: str) -> bool:
    return [(token.tag, token.features & MENDED) for token in scan(name).tokens] == [("role", 0)]
