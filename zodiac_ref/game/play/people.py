"""Who sits where. A seat keeps its role and its history, whoever takes it."""

import re
from collections.abc import Sequence

from zodiac_ref.game.play.model import Answer, Game, Move, Refused, as_number, as_pair
from zodiac_ref.game.play.steps import Aside, Step
from zodiac_ref.language.normalise import HALF_SPACE, fold, fold_name
from zodiac_ref.userfiles.errors import excerpt

LONGEST_NAME = 40
LONGEST_NOTE = 200

_KEYCAP = re.compile(r"\d\ufe0f?\u20e3")
_WORD = re.compile(r"\d+|[^\W\d_]+")
_ROUND_A_NAME = re.compile(rf"""^(?:{_KEYCAP.pattern}|[@\s"“«])+|[\s"”»]+$""")
_JOINERS = (HALF_SPACE, "\u200d")


def check_people(game: Game, answer: Answer) -> None:
    """Raises Refused."""
    event, seat, text = answer.event, as_number(answer.value), answer.text
    if event is Aside.SWAP:
        pair = as_pair(answer.value)
        if game.call.step is not Step.DEAL:
            raise Refused("people.swap-too-late")
        if pair is None or pair[0] == pair[1] or not set(pair) <= set(game.seats):
            raise Refused("people.how-swap")
    elif seat is None or seat not in game.seats:
        raise Refused("moderate.which-player")
    elif event is Aside.NOTE:
        if not 0 < len(text) <= LONGEST_NOTE:
            raise Refused("people.long-note", limit=LONGEST_NOTE)
    else:
        if event is Aside.SUBSTITUTE and (seat not in game.state.alive or seat in game.expelled or game.winner):
            raise Refused("people.seat-out", name=game.names[seat - 1])
        check_name(game.names, text, own_seat=seat if event is Aside.RENAME else None)


def with_people(game: Game, answer: Answer) -> Game:
    if pair := as_pair(answer.value):
        return _swapped(game, *pair)
    seat = int(answer.value)
    if answer.event is Aside.NOTE:
        return game._replace(player_notes=(*game.player_notes, (seat, answer.text)))
    names = (*game.names[: seat - 1], answer.text, *game.names[seat:])
    if answer.event is Aside.RENAME:
        return game._replace(names=names)
    last_roles = tuple(None if each == seat else role for each, role in enumerate(game.last_roles, 1))
    return game._replace(names=names, last_roles=last_roles)


def under_present_names(moves: Sequence[Move]) -> list[Move]:
    """For retelling: a mended name holds from when its player sat down. A renaming itself keeps both names."""
    mended: dict[int, str] = {}  # by seat

    def named(game: Game) -> Game:
        return game._replace(names=tuple(mended.get(seat, name) for seat, name in enumerate(game.names, 1)))

    retold = []
    for move in reversed(moves):
        answer = move.answer
        if answer.event is Aside.RENAME:
            mended.setdefault(int(answer.value), answer.text)
        elif mended:
            after = named(move.after)
            if answer.event is Aside.SUBSTITUTE:
                answer = answer._replace(text=mended.pop(int(answer.value), answer.text))
            elif answer.event is Aside.SWAP and (pair := as_pair(answer.value)):
                other = dict([pair, (pair[1], pair[0])])
                mended = {other.get(seat, seat): name for seat, name in mended.items()}
            move = move._replace(before=named(move.before), answer=answer, after=after)
        retold.append(move)
    return retold[::-1]


def clean_name(typed: str) -> str:
    return _ROUND_A_NAME.sub("", one_line(typed))


def one_line(typed: str) -> str:
    """With nothing in it that could act on a terminal."""
    return "".join(char for char in " ".join(typed.split()) if char.isprintable() or char in _JOINERS)


def name_words(name: str) -> list[str]:
    """Folded, and without what a chat puts round a name: an @, a keycap number, an emoji."""
    return _WORD.findall(fold(_KEYCAP.sub(" ", name)))


def check_name(names: Sequence[str], name: str, own_seat: int | None) -> None:
    """Raises Refused."""
    folded = fold_name(name)
    if not folded or folded.isdecimal():
        raise Refused("people.no-name")
    if len(name) > LONGEST_NAME:
        raise Refused("people.long-name", name=excerpt(name), limit=LONGEST_NAME)
    for seat, other in enumerate(names, 1):
        if seat != own_seat and fold_name(other) == folded:
            raise Refused("people.name-taken", name=other, seat=seat)


def _swapped(game: Game, first: int, second: int) -> Game:
    """Each takes along all that is his, a role from the players file too."""
    moved = {first: second, second: first}
    order = [moved.get(seat, seat) - 1 for seat in game.seats]
    return game._replace(
        names=tuple(game.names[index] for index in order),
        last_roles=tuple(game.last_roles[index] for index in order),
        player_notes=tuple((moved.get(seat, seat), text) for seat, text in game.player_notes),
    ).dealing(tuple(game.dealt[index] for index in order))
