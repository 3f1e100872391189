"""Reads several of the night's answers from one line, such as "mafia 3, doctor Sara, bomb 5 code 2"."""

from collections.abc import Iterator
from typing import NamedTuple

from zodiac_ref.engine.legality import owner_seat
from zodiac_ref.game.commands.names import seat_in
from zodiac_ref.game.play.model import Game, Refused
from zodiac_ref.game.play.people import name_words
from zodiac_ref.game.play.steps import ABILITY_OF, BLANK, LIVE, PASS, Step
from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.lexer import Token, scan
from zodiac_ref.rulebook.messages import Lang

# By the lexer's concepts: a role, or what it does.
_HEADS = {
    **dict.fromkeys(("side.mafia", "role.al-capone", "shoot"), Step.MAFIA),
    **dict.fromkeys(("role.magician", "block"), Step.MAGICIAN),
    **dict.fromkeys(("role.bomber", "bomb"), Step.BOMBER),
    "code": Step.BOMB_CODE,
    "role.zodiac": Step.ZODIAC,
    "role.professional": Step.PROFESSIONAL,
    **dict.fromkeys(("role.doctor", "save"), Step.DOCTOR),
    **dict.fromkeys(("role.detective", "check"), Step.DETECTIVE),
    **dict.fromkeys(("role.gunner", "gun"), Step.GUNNER),
    **dict.fromkeys(("role.ocean", "choose", "recruit"), Step.OCEAN),
}
_SHOOTERS = (Step.MAFIA, Step.ZODIAC, Step.PROFESSIONAL)
_DETAIL_OF = {Step.BOMBER: Step.BOMB_CODE, Step.GUNNER: Step.GUN_KIND}
_KIND_KEYS = {"1": LIVE, "2": BLANK}
_PASSES = ("pass", "nobody", "air", "dash")
_BREAKS = ("comma", "stop", "and")
_IGNORED = ("colon", "arrow", "to", "in", "on", "with", "seat", "ra", "ro", "open", "close")


class NightLine(NamedTuple):
    answers: dict[Step, str]  # in the form of each step's choices, legal or not
    names_steps: bool  # False for the current step's answer and its detail alone: "5 2", "Sara live"


class _Value(NamedTuple):
    tag: str  # num, name, self or pass
    text: str = ""


def night_line_in(game: Game, text: str, lang: Lang) -> NightLine | None:
    """None if the text is anything else, a single plain answer included. Raises Refused for a wrong player."""
    words = {word: word for name in game.names for word in name_words(name) if not word.isdecimal()}
    tokens = [token for token in scan(text, names=words).tokens if token.tag not in _IGNORED]
    if any(token.features & NEGATED and token.tag not in (*_PASSES, "name") for token in tokens):
        return None
    pieces = [*_pieces(tokens, text)]
    given = _Entries(game.call.step).read(pieces)
    names_steps = any(piece in _HEADS and piece != "code" for piece in pieces)
    if not given or (len(given) == 1 and not names_steps):
        return None
    return NightLine({step: _answer(game, step, value, lang) for step, value in given.items()}, names_steps)


def _pieces(tokens: list[Token], text: str) -> Iterator[str | _Value]:
    """Concepts and values. The words of one name make one value."""
    name: list[str] = []
    for index, token in enumerate(tokens):
        if token.tag in ("name", "unknown"):
            name.append(token.value if token.tag == "name" else text[token.start : token.end])
            continue
        yield from [_Value("name", " ".join(name))] * bool(name)
        name = []
        following = tokens[index + 1].tag if index + 1 < len(tokens) else ""
        if token.tag == "dash" and following in ("num", "name", "unknown"):
            continue  # "mafia - 3"
        if token.tag in _PASSES or token.concept == "num.0":
            yield _Value(PASS)
        elif token.tag in ("num", "self"):
            yield _Value(token.tag, token.value)
        elif token.tag == "selfsave":
            yield from ("save", _Value("self"))
        else:
            yield "comma" if token.tag in _BREAKS else token.tag if token.tag == "shoot" else token.concept
    yield from [_Value("name", " ".join(name))] * bool(name)


class _Entries:
    """Pairs each value with the step named before it. The line starts at the current step."""

    def __init__(self, current: Step) -> None:
        self._step = current
        self._shooter = current if current in _SHOOTERS else Step.MAFIA  # whose a bare "shot" is
        self._head: str | None = None  # the word that named the step; None until one has
        self._given: dict[Step, _Value] = {}
        self._is_closed = True  # False while a value with no step named may yet be a sentence's subject

    def read(self, pieces: list[str | _Value]) -> dict[Step, _Value] | None:
        fits = all(self._take(piece) for piece in pieces)
        return self._given if fits and not self._awaits_value else None

    @property
    def _awaits_value(self) -> bool:
        return self._head is not None and self._step not in self._given

    def _take(self, piece: str | _Value) -> bool:
        if isinstance(piece, _Value):
            return self._take_value(piece)
        if piece == "comma":
            self._is_closed = True
            return not self._awaits_value
        if piece in (LIVE, BLANK):
            if Step.GUNNER not in self._given and self._step not in (Step.GUNNER, Step.GUN_KIND):
                if self._awaits_value:
                    return False
                self._step, self._head = Step.GUNNER, "gun"
            return self._given.setdefault(Step.GUN_KIND, _Value(piece)).tag == piece
        return piece in _HEADS and self._take_head(piece)

    def _take_head(self, head: str) -> bool:
        step = self._shooter if head == "shoot" else _HEADS[head]
        if self._awaits_value and step is not self._step:
            if head == "shoot" and self._step in _SHOOTERS:  # "Zodiac shoots 4"
                return True
            if not (self._head == "shoot" and step in _SHOOTERS):  # «شات زودیاک ۴»
                return False
        if not self._is_closed and step is not Step.BOMB_CODE:  # "Ali saves Reza"
            return False
        self._step, self._head = step, head
        return True

    def _take_value(self, value: _Value) -> bool:
        step = self._step
        if step in self._given and step in _DETAIL_OF and value.tag == "num":
            step = _DETAIL_OF[step]
        if step in self._given:
            return False
        self._given[step] = value
        self._is_closed = self._head is not None
        return step in (*ABILITY_OF, *_DETAIL_OF.values())


def _answer(game: Game, step: Step, value: _Value, lang: Lang) -> str:
    if step is Step.GUN_KIND:
        return _KIND_KEYS.get(value.text, value.text or value.tag)
    if step is Step.BOMB_CODE:
        if value.tag != "num":
            raise Refused("moderate.bad-code")
        return value.text
    if value.tag == PASS:
        return PASS
    if value.tag == "self":
        return str(owner_seat(game.state, ABILITY_OF[step]) or seat_in(game, "", lang))
    return str(seat_in(game, value.text, lang))
