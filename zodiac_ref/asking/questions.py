"""A question about the rules: the entry that answers it, on which search and the networks both have a say."""

from collections.abc import Mapping

from zodiac_ref import search
from zodiac_ref.asking.reply import Reply
from zodiac_ref.asking.rulings import Setting
from zodiac_ref.language.facts import Fact, role_of
from zodiac_ref.rulebook.advice import card_text
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.in_force import answer_text
from zodiac_ref.rulebook.rules import HOW_TO_PLAY
from zodiac_ref.rulebook.rules import rules as book

_SURELY_A_QUESTION = 0.8


def answer(text: str, genre: Fact, asked: float, rules: Mapping[str, float], setting: Setting) -> Reply | None:
    """`asked` is the probability that the text is a question at all, and `genre` is the likeliest thing that it is."""
    lang, table = setting.lang, setting.table
    found = search.answer(text, rules, is_asked=asked >= _SURELY_A_QUESTION)
    if role := found.card or (genre.kind == "asks-card" and asked >= _SURELY_A_QUESTION and role_of(genre.args[0])):
        card, cited = card_text(role, lang, variant_for(table=table))
        own = [each.id for each in book(lang) if each.roles[:1] == (role,) and each.chapter == role][:1]
        return Reply("answered", lang, card, citations=tuple(dict.fromkeys((*own, *cited))))
    ids = (
        found.ids
        if found.confident
        else (HOW_TO_PLAY,)
        if genre.kind == HOW_TO_PLAY and asked >= _SURELY_A_QUESTION
        else ()
    )
    if not ids:
        return None
    said, cited = answer_text(ids[0], lang, table, found.player_count)
    return Reply(
        "answered", lang, said, citations=tuple(dict.fromkeys((*cited, *ids))), runners_up=ids[1:], deciding=ids[:1]
    )
