"""A role as users name it on its own: in a players file, on the command line or at a step of a game."""

from functools import cache

from zodiac_ref.engine.cast import Role
from zodiac_ref.language.normalise import fold_name
from zodiac_ref.rulebook.messages import LANGS, message


def role_named(text: str) -> Role | None:
    """The role that the text names, typos allowed, if it says nothing else."""
    from zodiac_ref.language.lexer import scan

    tokens = [token for token in scan(text).tokens if token.tag not in ("the", "a", "filler", "stop", "is")]
    if len(tokens) != 1:
        return None
    if tokens[0].concept == "side.town":
        return Role.CITIZEN
    return Role(tokens[0].value) if tokens[0].tag == "role" else None


def dealt_role_named(text: str) -> Role | None:
    """The same, where "mafia" is the plain member."""
    words = text.replace("-", " ")
    return Role.MAFIA if fold_name(words) in listed_words("plain-mafia") else role_named(words)


@cache
def listed_words(*kinds: str) -> frozenset[str]:
    """The folded words of those lists in data/messages/players.yaml, in both languages."""
    lists = (message(f"players.words-{kind}", lang) for kind in kinds for lang in LANGS)
    return frozenset(fold_name(word) for each in lists for word in each.split(","))
