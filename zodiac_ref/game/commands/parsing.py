"""Reads what the moderator types: a command, a word, a player, a handshake or a tally."""

import re
from functools import cache

from zodiac_ref.game.play.choices import as_number
from zodiac_ref.game.play.model import Game, Refused
from zodiac_ref.game.play.next_step import waiting
from zodiac_ref.game.play.steps import Step
from zodiac_ref.game.wording.labels import AIMED, seated
from zodiac_ref.language.normalise import fold, fold_name
from zodiac_ref.rulebook.messages import LANGS, Lang
from zodiac_ref.rulebook.store import load
from zodiac_ref.userfiles.errors import excerpt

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


def value_in(game: Game, text: str, lang: Lang, synonyms: bool) -> str:
    """The text in the form of the current step's choices, whether or not it is a legal one."""
    step, folded = game.call.step, fold(text).strip()
    if word := word_in(text, synonyms):
        return word
    if step in AIMED:
        return str(seat_in(game, text, lang))
    if step is Step.HANDSHAKE:
        return "+".join(map(str, sorted(_pair_in(game, text, lang))))
    if step is Step.ROLE:
        from zodiac_ref.language.lexer import role_named

        return role_named(text.replace("-", " ")) or folded
    if step is Step.TABLE:
        return "".join(folded.split()).removeprefix("table-")
    return folded


def seat_in(game: Game, text: str, lang: Lang) -> int:
    """By number, by name, or by one word of a name. A name that is only close is asked again."""
    folded = fold_name(text)
    if not folded:
        raise Refused("moderate.which-player")
    if folded.isdecimal():
        if (seat := as_number(folded)) and seat in game.seats:
            return seat
        raise Refused("moderate.no-such-seat", count=len(game.names))
    names = dict(enumerate(game.names, 1))
    found = [seat for seat, name in names.items() if fold_name(name) == folded]
    found = found or [seat for seat, name in names.items() if folded in fold(name).split()]
    if len(found) == 1:
        return found[0]
    near = found or [seat for seat, name in names.items() if fold_name(name).startswith(folded)]
    key = "ambiguous-name" if found else "partial-name" if near else "unknown-name"
    raise Refused(f"moderate.{key}", text=excerpt(text), players=seated(game, near, lang))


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


def _pair_in(game: Game, text: str, lang: Lang) -> list[int]:
    joined = " ".join("+" if word_in(word) == "and" else word for word in text.split())
    parts = re.split("[+&,،]", joined)
    parts = parts if len(parts) > 1 else text.split()
    if len(parts) != 2:
        raise Refused("moderate.two-players")
    return [seat_in(game, part, lang) for part in parts]


@cache
def _meanings(kind: str, synonyms: bool) -> dict[str, str]:
    return {
        fold_name(word): key.removeprefix(f"{kind}-")
        for key, words in load("messages/typed").items()
        if key.startswith(f"{kind}-")
        for lang in LANGS
        for word in words[lang].split("|")[: None if synonyms else 1]
    }
