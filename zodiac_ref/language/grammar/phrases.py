"""Runs the phrase rules over a text's tokens."""


from zodiac_ref.language.grammar.details import NUMBER_RULES, TIME_RULES
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.mentions import MENTION_RULES, MENTION_TAGS, NAME_RULES, as_mention
from zodiac_ref.language.grammar.relatives import ADJECTIVE_RULES, RELATIVE_RULES, extract_relatives
from zodiac_ref.language.grammar.rewrite import CLASSES, Rule, apply_rules, drop, english, into, keep
from zodiac_ref.language.grammar.verbs import VERB_RULES
from zodiac_ref.language.grammar.words import words_as_items
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PAST, PLURAL
from zodiac_ref.language.lexer import Token

_ROLES = frozenset(CLASSES["ROLE"].split("|"))
_LARGEST_IN_A_GAME = 13
_BELIEF_ENDS = ("stop", "query", "comma", "but", "then", "and")
# Words that have done their work once the phrases are built.
_SPENT_WORDS = frozenset(
    (*CLASSES["PREP"].split("|"), "the", "a", "his", "that", "same", "own", "s", "is", "am", "ra", "ro", "it", "card",
     "game", "round", "times", "th", "next", "previous", "seat", "intro", "which", "last", "another")
)  # fmt: skip


def _for(mention: Item) -> Item:
    """To guess «جای» a player is to guess for him."""
    mention.case = "for"
    return mention


def _recounted(span: list[Item]) -> list[Item]:
    """ "4 votes, no, 5"."""
    span[0].number = span[-1].number
    return [span[0], *(item for item in span if item.tag == "ballot")]


def _corrected(span: list[Item]) -> list[Item]:
    span[-1].case = span[-1].case or span[0].case
    return [span[-1]]


def _identified(span: list[Item]) -> list[Item] | None:
    """ "The one who was blocked is the Doctor"."""
    first, second = (item for item in span if item.tag == "who")
    described, named = (first, second) if first.clauses else (second, first)
    if described.value != "someone" or not described.clauses or named.case or (named.clauses and named.value != "someone") or not any(item.tag in ("be", "comma") for item in span):
        return None
    described.clauses += tuple([described.relative_pronoun(), *clause[1:]] for clause in named.clauses)
    described.value, described.role, described.name, described.name_span = named.value, named.role, named.name, named.name_span
    return [described]


def _i_am_that(span: list[Item]) -> list[Item] | None:
    """ "I am the one who heals people", once that is known to be a role."""
    speaker, role = span[0], span[-1]
    if speaker.value not in ("me", "name") or speaker.role or role.value != "role" or "described" not in role.marks or role.case:
        return None
    speaker.role, speaker.marks = role.role, ("described",)
    return [speaker.covering(span), role.beside("then")]


def _revealed(items: list[Item]) -> None:
    """ "I picked my sister, and she is the Doctor", «زدمش، زودیاک بود»: the role belongs to the player before."""
    for index in range(2, len(items) - 2):
        item, following = items[index], items[index + 1]
        by_pronoun = item.value == "him" and "described" in item.marks
        by_copula = following.tag == "be" and following.is_persian and items[index + 2].tag in _BELIEF_ENDS and items[index - 1].tag != "who"
        if item.tag != "who" or not item.role or item.case or not (by_pronoun or (by_copula and following.features & (PAST | NEGATED) == PAST)):
            continue
        earlier = next((each for each in reversed(items[:index]) if each.tag == "who" and each.value != "moderator"), None)
        if earlier and not earlier.role and earlier.value in ("name", "someone", "suffix", "teammate"):
            earlier.role, earlier.marks = item.role, ("described",)
            earlier.value = "name" if earlier.name else item.value if by_copula else "member" if item.role == "mafia" else "role"
            items[index] = item.beside("the")


def _subject_then_comma(span: list[Item]) -> list[Item] | None:
    """Written Persian puts a comma between a subject and its object."""
    return [span[0]] if span[0].is_persian and span[0].role and "described" not in span[0].marks else None


_TIDYING_RULES = (
    Rule("vote|num|code ballot? comma|dash? no|correction comma? num", _recounted),
    Rule("who comma|dash|stop? correction comma|dash? who", english(_corrected, -1)),
    Rule("who comma|dash? correction comma|dash? who", _corrected),
    Rule("[ comma|and? not who ] EDGE", english(drop, -2)),
    Rule("not who comma? but who", keep(-1)),
    Rule("[ instead who ] !EDGE* guess|stepin", lambda span: [_for(span[1])]),
    Rule("comma? instead ACT|THING? who|num|code", drop),
    Rule("comma? instead ACT|THING", drop),
    Rule("[ who no comma|but? ] who", lambda span: [] if span[0].case == "ra" else None),
    Rule("LIGHT|shoot|block comma [ no who ] EDGE", drop),
    Rule("LIGHT|shoot|block [ no who ] EDGE", drop),
    Rule("EDGE [ no comma? ] who|ACT|correction", into("correction")),
    Rule("[ no? correction correction? ]", into("correction")),
    Rule("EDGE [ no ] EDGE", drop),
    Rule("EDGE [ or ] EDGE", drop),
    Rule("be [ num ]", lambda span: [] if (span[0].number or 0) > _LARGEST_IN_A_GAME else None),
    Rule("[ who again|too? be? the|a? who be? ] EDGE|and", _identified),
    Rule("who be? who", _i_am_that),
    Rule("who comma who comma", _identified),
    Rule("[ who comma which be who ] EDGE|and", _identified),
    Rule("[ dunno ] !what|if|howmany|EDGE|or|who|which|relative", drop),
    Rule("[ who comma who ] END", _identified),
    Rule("ord", lambda span: [span[0].beside("atfirst")] if span[0].number == 1 else None),
    Rule("EDGE|when [ who comma ] who LIGHT|ACT|THING", _subject_then_comma),
    Rule("who|THING|ACT [ colon|dash ] who", into("arrow")),
    Rule("[ who colon ] ACT|pass|air", keep(0)),
    Rule("who [ colon|dash|open ] vote|num", drop),
    Rule("heads|left|alive|remain|chaos|out|defence [ colon|dash|open ] who", drop),
)


def phrases(tokens: list[Token]) -> list[Item]:
    """The items of a text, between two stops."""
    items = words_as_items(tokens)
    apply_rules(items, _FIRST_RULES)
    _first_person(items)
    for item in items:
        if item.tag in MENTION_TAGS:
            as_mention(item)
    apply_rules(items, _SECOND_RULES)
    _drop_what_was_not_so(items)
    extract_relatives(items)
    apply_rules(items, _TIDYING_RULES)
    _revealed(items)
    return _without_spent_words(items)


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
            end = next(later for later in range(index + 1, len(items)) if items[later].tag in _BELIEF_ENDS or (later > index + 2 and _ends_clause(items[later - 1])))
            if items[index - 1].tag == "who":
                items[index - 1].marks += ("described",)
            subject = [each for each in items[index:end] if each.tag == "who" and each.role][:1]
            for mention in subject if items[index - 1].tag != "who" else ():
                mention.marks, mention.case = ("described",), ""
            items[index:end] = subject if items[index - 1].tag != "who" else []
        elif (item.tag, item.value) == ("instead", "clause"):
            verbs = (later for later in range(index, len(items)) if items[later].is_verb)
            del items[index : next(verbs, index - 1) + 1]


def _ends_clause(item: Item) -> bool:
    return item.is_persian and (item.is_verb or item.tag == "is")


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


_FIRST_RULES = (*TIME_RULES, *NUMBER_RULES, *NAME_RULES)
_SECOND_RULES = (*ADJECTIVE_RULES, *MENTION_RULES, *VERB_RULES, *RELATIVE_RULES)
