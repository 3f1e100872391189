"""Runs the phrase rules over a text's tokens."""

from collections import Counter

from zodiac_ref.language.grammar.details import NUMBER_RULES, TIME_RULES
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, ARMED, BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.mentions import MENTION_RULES, MENTION_TAGS, NAME_RULES, as_mention
from zodiac_ref.language.grammar.relatives import ADJECTIVE_RULES, RELATIVE_RULES, extract_relatives
from zodiac_ref.language.grammar.rewrite import CLASSES, Rule, apply_rules, drop, english, into, keep
from zodiac_ref.language.grammar.verbs import VERB_RULES
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PAST, PERSIAN, PLURAL, VERB
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.trouble import Unclear

_ROLES = frozenset(CLASSES["ROLE"].split("|"))
_BEFORE_A_NAME = frozenset(f"{CLASSES['ACT']}|to|on|by|ro".split("|"))
_AFTER_A_NAME = frozenset(f"{CLASSES['ACT']}|ra|ro|become|have".split("|"))
_BOMB_WORDS = frozenset(("bomb", "code", "guess", "defuse", "explode", "stepin"))
_BELIEF_ENDS = ("stop", "query", "comma", "but", "then", "and")
_GUN_WORDS = frozenset(("gun", "live", "blank", "arm", "holder"))
_VALUE_FEATURES = {"past": PAST, "first": FIRST_PERSON, "not": NEGATED}
# Words that have done their work once the phrases are built.
_SPENT_WORDS = frozenset(
    (*CLASSES["PREP"].split("|"), "the", "a", "his", "that", "same", "own", "s", "is", "am", "ra", "ro", "it", "card",
     "game", "round", "times", "th", "next", "previous", "seat", "intro", "which")
)  # fmt: skip


def _corrected(span: list[Item]) -> list[Item]:
    span[-1].case = span[-1].case or span[0].case
    return [span[-1]]


def _subject_then_comma(span: list[Item]) -> list[Item] | None:
    """Written Persian puts a comma between a subject and its object."""
    return [span[0]] if span[0].is_persian and span[0].role and "described" not in span[0].marks else None


_TIDYING_RULES = (
    Rule("who comma|dash|stop? correction comma|dash? who", english(_corrected, -1)),
    Rule("who comma|dash? correction comma|dash? who", _corrected),
    Rule("[ comma|and? not who ] EDGE", english(drop, -2)),
    Rule("not who comma? but who", keep(-1)),
    Rule("comma? instead ACT|THING? who|num|code", drop),
    Rule("comma? instead ACT|THING", drop),
    Rule("[ who no comma|but? ] who", lambda span: [] if span[0].case == "ra" else None),
    Rule("LIGHT comma [ no who ] EDGE", drop),
    Rule("LIGHT [ no who ] EDGE", drop),
    Rule("EDGE [ no comma? ] who|ACT", into("correction")),
    Rule("EDGE [ no ] EDGE", drop),
    Rule("EDGE|when [ who comma ] who LIGHT|ACT|THING", _subject_then_comma),
    Rule("who|THING|ACT [ colon|dash ] who", into("arrow")),
    Rule("[ who colon ] ACT|pass|air", keep(0)),
    Rule("who [ colon|dash|open ] vote|num", drop),
    Rule("heads|left|alive|remain|chaos|out|defence [ colon|dash|open ] who", drop),
)


def phrases(tokens: list[Token]) -> list[Item]:
    """The items of a text, between two stops."""
    items = _items(tokens)
    apply_rules(items, _FIRST_RULES)
    _first_person(items)
    for item in items:
        if item.tag in MENTION_TAGS:
            as_mention(item)
    apply_rules(items, _SECOND_RULES)
    _drop_what_was_not_so(items)
    extract_relatives(items)
    apply_rules(items, _TIDYING_RULES)
    return _without_spent_words(items)


def _items(tokens: list[Token]) -> list[Item]:
    names = _evident_names(tokens)
    tags = {token.tag for token in tokens}
    about_bomb = not tags.isdisjoint(_BOMB_WORDS)
    armed = 0 if tags.isdisjoint(_GUN_WORDS) else ARMED
    items = [Item("stop")]
    unknown = 0
    for tag, value, features, start, end in tokens:
        if tag in ("foreign", "power"):
            raise Unclear(f"other-{tag}", Item(tag, value, features, start, end), value)
        if tag == "unknown" and value.removesuffix("و") in names - {value}:
            items += [Item("name", value[:-1], features, start, end - 1), Item("ra", "", features, end - 1, end)]
        elif tag == "unknown" and value not in names:
            items[-1].features |= BEFORE_UNKNOWN
            unknown = AFTER_UNKNOWN
        elif tag != "filler" and (about_bomb or tag not in ("right", "wrong") or features & VERB):
            items.append(_item(Token(tag, value, features | unknown | armed, start, end)))
            unknown = 0
    return [*items, Item("stop", "", 0, items[-1].end, items[-1].end)]


def _item(token: Token) -> Item:
    item = Item(*token)
    if token.tag in ("num", "ord", "count"):
        item.number = int(token.value)
    elif token.tag in ("unknown", "who"):
        item.tag = "name" if token.tag == "unknown" else "relative"
    elif token.tag in ("be", "does", "have"):
        item.features |= _VALUE_FEATURES.get(token.value, 0) | (VERB if token.features & PERSIAN else 0)
    elif token.value and token.tag in ("him", "someone", "self"):
        item.marks = (token.value,)
    return item


def _evident_names(tokens: list[Token]) -> set[str]:
    """The unknown words that are given a role, or that stand twice where a player would."""
    declared: set[str] = set()
    uses: Counter[str] = Counter()
    for index, token in enumerate(tokens):
        if token.tag != "unknown":
            continue
        before = tokens[index - 1].tag if index else "stop"
        after = [later.tag for later in tokens[index + 1 : index + 5] if later.tag not in ("the", "a")] + [""] * 3
        said_to_be = after[0] in ("be", "open", "s") and after[1] in _ROLES and after[2] != "s"
        said_in_persian = after[0] == "ke" and after[1] in _ROLES and after[2] in ("is", "be")
        opens_sentence = before in ("stop", "comma", "and") and after[0] in _ROLES and after[1] in ("is", "be", "stop", "comma")
        in_brackets = before == "open" and after[0] == "close" and tokens[index - 2].tag in _ROLES
        if said_to_be or said_in_persian or in_brackets or (opens_sentence and token.features & PERSIAN):
            declared.add(token.value)
        uses[token.value] += before in _BEFORE_A_NAME or after[0] in _AFTER_A_NAME
    return declared | {word for word, count in uses.items() if count > 1}


def _first_person(items: list[Item]) -> None:
    """«دکترم» is "the Doctor too", unless it opens the text or its own verb is in the first person."""
    if any(item.tag == "who" and item.value == "me" for item in items):
        return
    for index, item in enumerate(items[:-1]):
        following = items[index + 1]
        if item.tag in _ROLES and (following.tag == "am" or (following.tag, following.value) == ("be", "first")):
            verb = next((later for later in items[index + 2 :] if later.is_verb or later.tag == "me"), following)
            speaks = verb.tag == "me" or verb.features & (FIRST_PERSON | PLURAL) == FIRST_PERSON
            if index == 1 or (speaks and verb is not following):
                speaker = as_mention(item)
                speaker.value, speaker.marks = "me", ("described",)
                items[index + 1] = following.beside("then")
                return


def _drop_what_was_not_so(items: list[Item]) -> None:
    """Leave out what somebody only believed, and what was not done in "instead of shooting X"."""
    for index in reversed(range(len(items))):
        item = items[index]
        if item.tag == "believe":
            end = next(later for later in range(index + 1, len(items)) if items[later].tag in _BELIEF_ENDS)
            if items[index - 1].tag == "who":
                items[index - 1].marks += ("described",)
            del items[index:end]
        elif (item.tag, item.value) == ("instead", "clause"):
            verbs = (later for later in range(index, len(items)) if items[later].is_verb)
            del items[index : next(verbs, index - 1) + 1]


def _without_spent_words(items: list[Item]) -> list[Item]:
    kept: list[Item] = []
    unknown = 0
    for item in items:
        if item.tag in _SPENT_WORDS:
            unknown |= item.features & AFTER_UNKNOWN
            continue
        item.features |= unknown
        unknown = 0
        if item.clauses:
            item.clauses = tuple(map(_without_spent_words, item.clauses))
        kept.append(item)
    return kept


_FIRST_RULES = (*TIME_RULES, *NUMBER_RULES, *NAME_RULES)
_SECOND_RULES = (*ADJECTIVE_RULES, *MENTION_RULES, *VERB_RULES, *RELATIVE_RULES)
