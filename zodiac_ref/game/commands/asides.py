"""Reads what follows the command of an aside, such as `warn Sara` or `rename 3 Mina`."""

import re

from zodiac_ref.game.commands.names import seat_in, seats_named
from zodiac_ref.game.commands.parsing import pair_in, word_in
from zodiac_ref.game.play.model import Answer, Game, Refused
from zodiac_ref.game.play.people import clean_name, one_line
from zodiac_ref.game.play.steps import OK, WITH_TEXT, Aside
from zodiac_ref.language.normalise import fold_name
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.userfiles.role_names import dealt_role_named

_MARKS = " :=,،>→←-"


def aside_in(game: Game, aside: Aside, text: str, lang: Lang) -> Answer:
    """Raises Refused."""
    if aside is Aside.INQUIRE:
        return Answer(aside, OK)
    if aside is Aside.SWAP:
        return Answer(aside, pair_in(game, text, lang, "people.how-swap"))
    if aside is Aside.CAST:
        return Answer(aside, _role_change(text))
    if aside not in WITH_TEXT:
        return Answer(aside, str(seat_in(game, text, lang)))
    player, rest = _player_and_rest(game, one_line(text))
    if not rest:
        raise Refused(f"people.how-{aside}")
    return Answer(aside, str(seat_in(game, player, lang)), text=rest if aside is Aside.NOTE else _new_name(rest))


def _role_change(text: str) -> str:
    words = [word for word in re.split(r"[\s,،>→←=]+", text) if word.strip("-") and word_in(word) != "to"]
    for end in range(len(words) - 1, 0, -1):
        if (goes := dealt_role_named(" ".join(words[:end]))) and (comes := dealt_role_named(" ".join(words[end:]))):
            return f"{goes}>{comes}"
    raise Refused("moderate.how-cast")


def _player_and_rest(game: Game, text: str) -> tuple[str, str]:
    """The player is a number, or the most leading words that are a name."""
    ends = [found.end() for found in re.finditer(r"[^\s:=,،→←]+", text)]
    if not ends:
        return "", ""
    named = [] if fold_name(text[: ends[0]]).isdecimal() else [end for end in ends if seats_named(game, text[:end])]
    end = named[-1] if named else ends[0]
    return text[:end], text[end:].lstrip(_MARKS)


def _new_name(text: str) -> str:
    first, _, rest = text.partition(" ")
    return clean_name(rest if rest and word_in(first) == "to" else text)
