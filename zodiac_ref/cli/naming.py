"""Roles and rules as they are named on the command line."""

from zodiac_ref.cli.options import choose_language
from zodiac_ref.engine.cast import ROLES
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang, role_name
from zodiac_ref.rulebook.rules import Chapter, Rule, chapters, rules


def script_language(text: str) -> Lang | None:
    """Persian letters or digits show the language. An id or a Latin number is typed in either."""
    return "fa" if any("\u0600" <= char <= "\u06ff" for char in text) else None


def complete_role(incomplete: str) -> list[str]:
    persian = [role_name(role, "fa").split()[0] for role in ROLES] if script_language(incomplete) else []
    return [name for name in persian or map(str, ROLES) if fold(name).startswith(fold(incomplete))]


def complete_rule(incomplete: str) -> list[tuple[str, str]]:
    lang = choose_language(None)
    entries: list[Chapter | Rule] = [*chapters(lang), *rules(lang)]
    by_number = incomplete[:1].isdecimal()
    names = [(each.number if by_number else each.id, each.title) for each in entries]
    return [(name, title) for name, title in names if name.startswith(incomplete)]
