"""Finds the player whom the moderator means. It never picks between two."""

from zodiac_ref.engine.cast import Role
from zodiac_ref.game.play.model import Game, Refused, as_number
from zodiac_ref.game.play.people import name_words
from zodiac_ref.game.wording.labels import seated
from zodiac_ref.language.normalise import fold, fold_name
from zodiac_ref.rulebook.messages import Lang, role_name
from zodiac_ref.userfiles.errors import excerpt


def seat_in(game: Game, text: str, lang: Lang) -> int:
    """By number, by name, or by some words of a name. A name that is only close is asked again."""
    folded = fold_name(text.replace("🔟", "10"))
    if not folded:
        raise Refused("moderate.which-player")
    if folded.isdecimal():
        if (seat := as_number(folded)) and seat in game.seats:
            return seat
        raise Refused("moderate.no-such-seat", count=len(game.names))
    found = seats_named(game, text)
    if found and (role := _role_named(text)) and role in game.cast:
        players = seated(game, found, lang)
        raise Refused("moderate.name-or-role", text=excerpt(text), players=players, role=role_name(role, lang))
    if len(found) == 1:
        return found[0]
    start = "".join(name_words(text)) or folded
    near = found or [seat for seat in game.seats if "".join(name_words(game.names[seat - 1])).startswith(start)]
    key = "ambiguous-name" if found else "partial-name" if near else "unknown-name"
    raise Refused(f"moderate.{key}", text=excerpt(text), players=seated(game, near, lang))


def seats_named(game: Game, text: str) -> list[int]:
    """A whole name, word for word, beats the names that merely hold it."""
    names, words = dict(enumerate(game.names, 1)), name_words(text)
    return (
        [seat for seat, name in names.items() if fold(name).split() == fold(text).split()]
        or [seat for seat, name in names.items() if words and name_words(name) == words]
        or [seat for seat, name in names.items() if "".join(words) in _runs(name_words(name))]
    )


def _runs(words: list[str]) -> set[str]:
    return {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}


def _role_named(text: str) -> Role | None:
    """Spelt right, since many a name is one letter off a role."""
    from zodiac_ref.language.lexer import MENDED, scan

    match scan(text).tokens:
        case [word] if word.tag == "role" and not word.features & MENDED:
            return Role(word.value)
    return None
