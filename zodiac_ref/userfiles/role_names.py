"""A role as users name it on its own: in a players file, on the command line or at a step of a game."""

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
    plain_mafia = (fold_name(name) for lang in LANGS for name in message("players.words-plain-mafia", lang).split(","))
    return Role.MAFIA if fold_name(words) in plain_mafia else role_named(words)
