"""A text that is no situation: the rule that answers it, or else what was unclear."""

from zodiac_ref.asking.reply import Reply
from zodiac_ref.asking.suggestions import suggestions_for
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.lexer import Scan
from zodiac_ref.language.trouble import Unclear
from zodiac_ref.rulebook.messages import Lang, message, role_phrase
from zodiac_ref.rulebook.rules import entry
from zodiac_ref.search import answer

# With these the text is a situation that lacks something, and a rule would not settle it.
_WANTS_A_RULING = ("other-foreign", "too-involved", "role-clash", "not-in-game", "head-count", "no-code", "missing-votes")
_LONGEST_QUOTE = 80


def answer_or_explain(
    text: str, scanned: Scan, trouble: Unclear, table: Table, lang: Lang, game: GameContext | None
) -> Reply:
    found = answer(text)
    if found.confident and (trouble.reason not in _WANTS_A_RULING or trouble.reason == "other-foreign"):
        best = entry(found.ids[0], lang)
        return Reply("answered", lang, best.text, citations=found.ids, runners_up=found.ids[1:], deciding=found.ids[:1])
    words = " ".join(text[slice(*trouble.span)].split())[:_LONGEST_QUOTE]
    role = role_phrase(Role(trouble.nearest_role), lang) if trouble.nearest_role else ""
    explanation = message(f"unclear.{trouble.reason}", lang, words=words, role=role)
    suggestions = suggestions_for(text, trouble, table, lang, game)
    return Reply("unclear", lang, explanation, suggestions=suggestions, private=bool(game and suggestions))
