"""Runs the phrase rules over a text's tokens."""

from zodiac_ref.language.grammar.details import NUMBER_RULES, TIME_RULES
from zodiac_ref.language.grammar.hindsight import apply_revealed_roles, drop_what_was_not_so
from zodiac_ref.language.grammar.idioms import MENTION_IDIOMS, WORD_IDIOMS
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.mentions import MENTION_RULES, MENTION_TAGS, as_mention
from zodiac_ref.language.grammar.naming import NAME_RULES
from zodiac_ref.language.grammar.relatives import ADJECTIVE_RULES, RELATIVE_RULES, extract_relatives
from zodiac_ref.language.grammar.rewrite import Rules, tags_in
from zodiac_ref.language.grammar.speaker import find_the_speaker
from zodiac_ref.language.grammar.tidying import TIDYING_RULES
from zodiac_ref.language.grammar.verbs import VERB_RULES
from zodiac_ref.language.grammar.words import words_as_items
from zodiac_ref.language.lexer import Token

# Words that have done their work once the phrases are built.
_SPENT_WORDS = tags_in(
    "PREP|DET|same|own|s|is|am|ra|ro|it|card|game|round|times|th|next|previous|seat|intro|which|last|another"
)


WORD_STAGE = Rules(*WORD_IDIOMS, *TIME_RULES, *NUMBER_RULES, *NAME_RULES)
MENTION_STAGE = Rules(*ADJECTIVE_RULES, *MENTION_RULES, *MENTION_IDIOMS, *VERB_RULES, *RELATIVE_RULES)
LAST_STAGE = Rules(*TIDYING_RULES)


def phrases(tokens: list[Token]) -> list[Item]:
    """The items of a text, between two stops."""
    items = words_as_items(tokens)
    WORD_STAGE.apply(items)
    find_the_speaker(items)
    for item in items:
        if item.tag in MENTION_TAGS:
            as_mention(item)
    MENTION_STAGE.apply(items)
    drop_what_was_not_so(items)
    extract_relatives(items)
    LAST_STAGE.apply(items)
    apply_revealed_roles(items)
    return _without_spent_words(items)


def _without_spent_words(items: list[Item]) -> list[Item]:
    kept: list[Item] = []
    unknown = 0
    for item in items:
        if item.tag in _SPENT_WORDS:
            unknown |= item.features & AFTER_UNKNOWN
            if item.tag == "the" and kept and kept[-1].tag == "shoot":
                kept[-1].features |= item.features & BEFORE_UNKNOWN
            continue
        item.features |= unknown
        unknown = 0
        if item.clauses:
            item.clauses = tuple(map(_without_spent_words, item.clauses))
        kept.append(item)
    return kept
