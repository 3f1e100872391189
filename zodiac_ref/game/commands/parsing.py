"""Reads what the moderator types: a command, a word, a handshake or a tally."""

import re
from functools import cache

from zodiac_ref.game.commands.names import seat_in, seats_named
from zodiac_ref.game.play.model import Game, Refused, as_number
from zodiac_ref.game.play.next_step import waiting
from zodiac_ref.game.play.steps import YES, Step
from zodiac_ref.game.wording.labels import AIMED, seated
from zodiac_ref.language.normalise import fold, fold_name, has_persian
from zodiac_ref.rulebook.messages import LANGS, Lang
from zodiac_ref.rulebook.store import load
from zodiac_ref.userfiles.role_names import dealt_role_named

_SEPARATOR = re.compile("[,،;؛]")
_COUNTED = re.compile(r"(?P<player>.+?)[\s=:]+(?P<votes>\d+)")


def command_in(text: str, synonyms: bool = True) -> tuple[str | None, str]:
    """The command that the text starts with, and the rest of it."""
    words = text.split()
    for length in (2, 1):
        if command := _meanings("command", synonyms).get(fold_name("".join(words[:length]))):
            return command, " ".join(words[length:])
    return None, text


def word_in(text: str, synonyms: bool = True) -> str | None:
    """The answer that a word stands for, in either language."""
    return _meanings("answer", synonyms).get(fold_name(text))


def count_in(text: str) -> int:
    """From 1 up. Raises Refused."""
    if count := as_number(fold(text)):
        return count
    raise Refused("moderate.needs-number")


def is_yes(text: str) -> bool:
    """Never Enter alone."""
    return word_in(text) == YES or fold(text).strip() == "1"


def value_in(game: Game, text: str, lang: Lang, synonyms: bool) -> str:
    """The text in the form of the current step's choices, whether or not it is a legal one."""
    step, folded = game.call.step, fold(text).strip()
    if step is Step.ROLE:
        return dealt_role_named(text) or folded
    if word := word_in(text, synonyms):
        return word
    if step in AIMED:
        return str(seat_in(game, text, lang))
    if step is Step.HANDSHAKE:
        return pair_in(game, text, lang, "moderate.two-players")
    if step is Step.TABLE:
        return "".join(folded.split()).removeprefix("table-").removeprefix("house-")
    return folded


def tally_in(game: Game, text: str, lang: Lang) -> list[str] | None:
    """The counts, in turn, if the text is several counts or names players with theirs; the rest get 0."""
    candidates, folded = waiting(game, game.call.step), fold(text)
    numbers = _SEPARATOR.sub(" ", folded).split()
    if numbers == ["-"]:
        return ["0"] * len(candidates) or None
    if len(numbers) > 1 and all(map(str.isdecimal, numbers)):
        if len(numbers) != len(candidates):
            raise Refused("moderate.tally-length", count=len(candidates), given=len(numbers))
        return numbers
    entries = [_COUNTED.fullmatch(part.strip()) for part in _SEPARATOR.split(folded) if part.strip()]
    if not entries or not all(entries):
        return None
    counts: dict[int, str] = {}
    for entry in filter(None, entries):
        seat = seat_in(game, entry["player"], lang)
        if seat in counts or seat not in candidates:
            raise Refused("moderate.not-a-candidate", player=seated(game, [seat], lang))
        counts[seat] = entry["votes"]
    return [counts.get(seat, "0") for seat in candidates]


def pair_in(game: Game, text: str, lang: Lang, refusal: str) -> str:
    """Two players, as `3+7`."""
    joined = " ".join("+" if word_in(word) == "and" else word for word in text.split())
    parts = re.split("[+&,،]", joined)
    parts = parts if len(parts) > 1 else text.split()
    if len(parts) != 2:
        raise Refused(refusal)
    return "+".join(map(str, sorted(seat_in(game, part, lang) for part in parts)))


def on_other_layout(game: Game, text: str) -> str | None:
    """What the same keys give on the other keyboard layout, if that is a command, an answer or a player."""
    keys = load("messages/typed")["keys"]
    typed, other = (keys["fa"], keys["en"]) if has_persian(text) else (keys["en"], keys["fa"])
    meant = text.lower().translate(str.maketrans(typed[::-1], other[::-1]))
    is_known = command_in(meant)[0] or word_in(meant) or seats_named(game, meant)
    was_known = command_in(text)[0] or word_in(text) or seats_named(game, text)
    return meant if is_known and not was_known else None


@cache
def _meanings(kind: str, synonyms: bool) -> dict[str, str]:
    return {
        fold_name(word): key.removeprefix(f"{kind}-")
        for key, words in load("messages/typed").items()
        if key.startswith(f"{kind}-")
        for lang in LANGS
        for word in words[lang].split("|")[: None if synonyms else 1]
    }
