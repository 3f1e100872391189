"""A text that is no situation: the rule that answers it, or else what was unclear."""

from zodiac_ref.asking.reply import Reply
from zodiac_ref.asking.suggestions import suggestions_for
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.table import Table
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.story.genre import Genre
from zodiac_ref.language.trouble import Unclear
from zodiac_ref.rulebook.messages import Lang, message, role_phrase
from zodiac_ref.rulebook.rules import entry, faq
from zodiac_ref.search import Answer, answer

_LONGEST_QUOTE = 80
_LEADING_CITATIONS = 2


def answer_or_explain(text: str, trouble: Unclear, table: Table, lang: Lang, game: GameContext | None) -> Reply:
    found = answer(text)
    if found.confident and not trouble.in_story:
        return _answered(found, lang)
    if found.confident and (trouble.with_question or _is_a_faq(text, trouble, found)):
        reply = _answered(found, lang)
        return reply._replace(text=f"{message('unclear.rule-only', lang)} {reply.text}")
    words = " ".join(text[slice(*trouble.span)].split())[:_LONGEST_QUOTE]
    role = role_phrase(Role(trouble.nearest_role), lang) if trouble.nearest_role else ""
    return Reply(
        "unclear",
        lang,
        message(f"unclear.{trouble.reason}", lang, words=words, role=role),
        suggestions=suggestions_for(text, trouble, table, lang, game),
        runners_up=found.ids if found.confident else (),
    )


def with_answer(reply: Reply, text: str, genre: Genre) -> Reply:
    """A ruling with the rule that answers its question, or that rule alone where the situation is only a frame."""
    found = answer(text)
    if found.confident and genre is Genre.QUESTION:
        return _answered(found, reply.language)
    if not found.confident or reply.status == "unclear" or found.ids[0] in reply.citations[: _LEADING_CITATIONS + 1]:
        return reply
    leading, rest = reply.citations[:_LEADING_CITATIONS], reply.citations[_LEADING_CITATIONS:]
    return reply._replace(citations=tuple(dict.fromkeys((*leading, found.ids[0], *rest))), runners_up=found.ids[:1])


def _is_a_faq(text: str, trouble: Unclear, found: Answer) -> bool:
    """Two cases in one question read as a night that contradicts itself."""
    is_in_faq = any(found.ids[0] in (each.id, *each.rules) for each in faq("en"))
    is_asked = not set(text).isdisjoint("?؟") and trouble.span != (0, 0)
    return is_in_faq and trouble.reason in ("contradiction", "leftover") and is_asked


def _answered(found: Answer, lang: Lang) -> Reply:
    text = entry(found.ids[0], lang).text
    return Reply("answered", lang, text, citations=found.ids, runners_up=found.ids[1:], deciding=found.ids[:1])
