"""Runs the phrase rules over a text's tokens."""

from zodiac_ref.language.grammar.details import NUMBER_RULES, TIME_RULES
from zodiac_ref.language.grammar.hindsight import apply_revealed_roles, drop_what_was_not_so
from zodiac_ref.language.grammar.idioms import MENTION_IDIOMS, WORD_IDIOMS
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.mentions import MENTION_RULES, MENTION_TAGS, as_mention
from zodiac_ref.language.grammar.naming import NAME_RULES
from zodiac_ref.language.grammar.relatives import ADJECTIVE_RULES, RELATIVE_RULES, extract_relatives
from zodiac_ref.language.grammar.rewrite import Rules, tags_in
from zodiac_ref.language.grammar.tidying import TIDYING_RULES
from zodiac_ref.language.grammar.verbs import VERB_RULES
from zodiac_ref.language.grammar.words import words_as_items
from zodiac_ref.language.inflect import FIRST_PERSON, PLURAL
from zodiac_ref.language.lexer import Token

_ROLES = tags_in("ROLE")
_AFTER_A_ROLE = tags_in("EDGE|and|already|when")
# Words that have done their work once the phrases are built.
_SPENT_WORDS = tags_in(
    "PREP|DET|same|own|s|is|am|ra|ro|it|card|game|round|times|th|next|previous|seat|intro|which|last|another"
)


_WORD_RULES = Rules(*WORD_IDIOMS, *TIME_RULES, *NUMBER_RULES, *NAME_RULES)
_MENTION_RULES = Rules(*ADJECTIVE_RULES, *MENTION_RULES, *MENTION_IDIOMS, *VERB_RULES, *RELATIVE_RULES)
_LAST_RULES = Rules(*TIDYING_RULES)


def phrases(tokens: list[Token]) -> list[Item]:
    """The items of a text, between two stops."""
    items = words_as_items(tokens)
    _WORD_RULES.apply(items)
    _first_person(items)
    _in_the_role(items)
    for item in items:
        if item.tag in MENTION_TAGS:
            as_mention(item)
    _MENTION_RULES.apply(items)
    drop_what_was_not_so(items)
    extract_relatives(items)
    _LAST_RULES.apply(items)
    apply_revealed_roles(items)
    return _without_spent_words(items)


def _first_person(items: list[Item]) -> None:
    """«دکترم» is "the Doctor too", unless it opens the text or its own verb is in the first person."""
    if any(item.tag == "who" and item.value == "me" for item in items):
        return
    for index, item in enumerate(items[:-1]):
        following = items[index + 1]
        if item.tag in _ROLES and (following.tag == "am" or (following.tag, following.value) == ("be", "first")):
            verb = next(
                (later for later in items[index + 2 :] if later.is_verb or later.tag in ("me", "stop")), following
            )
            speaks = verb.tag == "me" or verb.features & (FIRST_PERSON | PLURAL) == FIRST_PERSON
            if index == 1 or (speaks and verb is not following):
                speaker = as_mention(item)
                speaker.value, speaker.marks = "me", ("described",)
                items[index + 1] = following.beside("then")
                return


def _in_the_role(items: list[Item]) -> None:
    """ "I have fired twice as the Professional"."""
    speaker = next((item for item in items if item.tag == "me"), None)
    for index in range(len(items) - 3) if speaker else ():
        role = index + 1 + (items[index + 1].tag == "the")
        if (
            speaker
            and items[index].value == "as"
            and items[role].tag == "role"
            and items[role + 1].tag in _AFTER_A_ROLE
        ):
            as_mention(speaker).role = items[role].value
            del items[index : role + 1]
            return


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
