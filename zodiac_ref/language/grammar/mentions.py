"""Phrases that mention a player: determiners, numbers, pronouns and the markers of case."""

from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, ARMED, Item
from zodiac_ref.language.grammar.rewrite import (
    Rewrite,
    Rule,
    absorb,
    drop,
    english,
    into,
    keep,
    persian,
    where,
)
from zodiac_ref.language.inflect import GERUND, PARTICIPLE, PLURAL

_SHOOTERS = ("mafia", "al-capone", "zodiac", "professional")
_DETERMINERS = ("the", "a", "his", "that", "same", "ord")
ROLE_TAGS = ("role", "side", "member", "black")
MENTION_TAGS = (
    *ROLE_TAGS, "name", "teammate", "someone", "nobody", "holder", "defendant", "him", "them", "suffix", "self", "me",
    "we", "rest", "moderator", "people", "former", "latter",
)  # fmt: skip


def as_mention(item: Item) -> Item:
    if item.tag == "name":
        item.name = item.value
    elif item.tag in ROLE_TAGS:
        item.role = item.value or {"member": "mafia", "black": "black"}[item.tag]
    item.tag, item.value = "who", item.tag
    return item


def _marked(span: list[Item]) -> list[Item]:
    """A mention with its preposition, or with را after it."""
    mention, marker = (span[0], span[-1]) if span[0].tag == "who" else (span[-1], span[0])
    mention.case = (
        mention.case
        if (mention.case == "s" and marker.tag not in ("from", "against", "by"))
        or (mention.case and marker.tag == "ra")
        else marker.tag
    )
    return [mention.covering(span)]


def _ra_or_on(span: list[Item]) -> list[Item]:
    """رو marks the word before it as the object, or means "on" the word after it."""
    span[-1].marks += ("after-ro",)
    return [span[0], span[1].beside("ra"), span[-1]]


def _on(span: list[Item]) -> list[Item]:
    return [span[0].beside("on")]


def _possessive_or_is(span: list[Item]) -> list[Item]:
    mention, _, following = span
    is_his_shot = following.tag == "shoot" and mention.role in _SHOOTERS
    if (following.features & (PARTICIPLE | GERUND) and not is_his_shot) or mention.value == "him":
        return [mention, span[1].beside("have" if following.tag == "use" else "be"), following]
    return span


def _of_his(span: list[Item]) -> list[Item]:
    """An attached pronoun on a thing may be its owner, which says nothing, or the player it is used on."""
    pronoun = span[1] if span[1].tag == "who" else as_mention(span[1].beside("me"))
    pronoun.marks += () if span[0].is_verb else ("weak",)
    return [span[0], pronoun]


def _one_of(span: list[Item]) -> list[Item]:
    mention = span[-1]
    mention.features &= ~PLURAL
    mention.number = None
    mention.marks = (*(mark for mark in mention.marks if mark != "the"), "a", "one-of")
    mention.value = "member" if mention.role == "mafia" else mention.value
    return [mention.covering(span)]


def _one_of_if_single(span: list[Item]) -> list[Item] | None:
    is_one = span[0].number == 1 or span[0].value in ("someone", "defendant")
    return _one_of(span) if is_one and (span[-1].value != "role" or span[-1].role == "citizen") else None


def _counted(span: list[Item]) -> list[Item] | None:
    mention = span[-1]
    is_unique = mention.value == "role" and mention.role != "citizen"
    countable = mention.value not in ("name", "him", "me", "self", "suffix") and not (
        is_unique and span[-2].tag != "no" and span[-2].number != 1
    )
    if not countable or any(item.tag == "no" and item.is_persian and not item.value for item in span):
        return None
    mention.number = 0 if span[-2].tag == "no" else mention.number
    return absorb(-1)(span)


def _refined(span: list[Item]) -> list[Item] | None:
    """Two words for one player: "a Town player", "the Mafia's Bomber", «یک نفر شهروند»."""
    first, second = span[0], span[-1]
    if second.value in ("someone", "people") and first.role and not first.is_persian and not second.marks:
        first.features |= second.features & PLURAL
        first.value = "member" if first.role == "mafia" else first.value
        return [first.covering(span)]
    if "player" in first.marks and second.role and not first.number:
        return [second.covering(span)]
    if first.value == "people" and second.role in ("citizen", "town", "mafia"):
        second.number, second.marks = first.number, first.marks
        return [second.covering(span)]
    if first.role == second.role == "al-capone" or (first.role in ("citizen", "town") and second.role == "citizen"):
        return [first.covering(span)] if not second.marks else None  # "a vanilla townie"
    if first.value == "teammate" and second.role and not second.marks:
        return [second.covering(span)]
    return None


def _definite(span: list[Item]) -> list[Item]:
    """The commonest case of `_determined`, done without its checks."""
    span[1].marks += ("the",)
    return [span[1].covering(span)]


def _determined(span: list[Item]) -> list[Item] | None:
    """Adjectives come before the noun only in English, and determiners in both languages."""
    words = [
        item
        for item in span[:-1]
        if not item.is_persian or item.tag in _DETERMINERS or item.tag == "last" or item.value == "that"
    ]
    if not words or words != span[-1 - len(words) : -1] or any(item.tag == "only" for item in words[:1]):
        return None
    is_one_of_a_kind = span[-1].value in ("self", "name") or (span[-1].value == "role" and span[-1].role != "citizen")
    if is_one_of_a_kind and words[-1].tag in ("ord", "last") and words[-1].is_persian:  # «اول دکتر رو زد»
        return [*span[:-2], words[-1].retagged("rather") if words[-1].tag == "last" else words[-1], span[-1]]
    if any(item.tag == "remain" and not item.features & GERUND for item in words):
        return None
    return [*span[: -1 - len(words)], *(absorb(-1)([*words, span[-1]]) or [])]


def _described_after(span: list[Item]) -> list[Item] | None:
    """«شهروند دوم» is the second Citizen, but «اوشن اول» is "Ocean, at first"."""
    is_unique = span[0].value == "name" or (span[0].value == "role" and span[0].role != "citizen")
    is_team = span[0].role == "mafia" and span[0].value == "side" and span[-1].number == 1
    return (
        absorb(0)(span) if span[-1].is_persian and span[-1].value != "that" and not is_unique and not is_team else None
    )


def _in_his_hand(span: list[Item]) -> list[Item] | None:
    """A gun that is «دستِ» somebody has been given to him."""
    if not span[0].features & ARMED:
        return None
    return [span[0].beside("to")] if span[0].is_persian else []


def _their_own(span: list[Item]) -> list[Item] | None:
    """«مافیا بمب‌گذارِ خودش را»."""
    is_own = span[0].role == "mafia" and span[1].role in ("al-capone", "magician", "bomber") and span[2].value == "self"
    return [span[0], span[1], span[3]] if is_own else None


def _has_done(span: list[Item]) -> list[Item] | None:
    """With an object after it, "he's shot" is "he has shot"."""
    is_past = span[-1].tag != "choose" and (span[-1].features & PARTICIPLE or span[-1].tag == "shoot")
    return [span[0], span[1].retagged("have"), *span[2:]] if is_past and not span[-1].features & GERUND else None


def _after_thing(span: list[Item]) -> list[Item]:
    span[-1].marks += ("after-ro",)
    return [span[-1]]


def _new_mention(kind: str, span: list[Item]) -> Item:
    mention = as_mention(span[0].beside(kind).covering(span))
    mention.marks = ("the",) if span[0].tag == "the" else ()
    return mention


def _standing_alone(kind: str) -> Rewrite:
    return lambda span: [_new_mention(kind, span)]


MENTION_RULES = (
    Rule(
        "[ the num ] who",
        lambda span: _standing_alone("someone")(span) if span[1].number == 1 and not span[1].is_persian else None,
    ),
    Rule("[ shake ] who|am", _in_his_hand),
    Rule("[ shake who|am ] go", persian(drop)),
    Rule("for [ bomb is? ] who", drop),
    Rule("to [ am ]", _standing_alone("me")),
    Rule("s|his [ shake ]", _in_his_hand),
    Rule("same|that [ num ] !who|vote|code", english(_standing_alone("someone"))),
    Rule("the|another [ num ] !who|of|vote|code", english(_standing_alone("someone"))),
    Rule("[ the? same ] EDGE|and|ra|ro|ke|too", _standing_alone("him")),
    Rule("[ that|the ] ra|ro|ke|too", persian(_standing_alone("him"))),
    Rule("PREP|ro [ that|same ] !who|THING|when|code", persian(_standing_alone("him"))),
    Rule("[ the? another ] EDGE|and|ACT|LIGHT|num", english(_standing_alone("rest"))),
    Rule("[ who s ADVERB? ACT ] who", _has_done),
    Rule(
        "[ who s ] out|alive|not|already|be|left|DET|on|in|only|defence", lambda span: [span[0], span[1].beside("be")]
    ),
    Rule("who s ACT|give|use", _possessive_or_is),
    Rule(
        "THING|code|shake|vote|guess who|am",
        lambda span: _of_his(span) if span[1].value in ("suffix", "") else None,
    ),
    Rule(
        "shoot|bullet|bomb|gun|live|blank|ability|code who",
        lambda span: _of_his(span) if span[1].value == "self" and span[0].is_persian else None,
    ),
    Rule("LIGHT [ am ]", lambda span: [_new_mention("me", span), span[0].beside("ra")]),
    Rule(
        "who who",
        lambda span: keep(0)(span) if span[1].value == "suffix" and span[0].value != "him" else None,
    ),
    Rule("both|all of? who", lambda span: keep(0)(span) if span[-1].value in ("them", "suffix") else None),
    Rule(
        "who is? who",
        lambda span: keep(0)(span) if span[-1].value == "we" and span[0].role and span[-1].is_persian else None,
    ),
    Rule(
        "who too? who",
        lambda span: span[:-1] if span[0].role and span[-1].marks == ("that",) and span[-1].is_persian else None,
    ),
    Rule("who is? who", _refined),
    Rule(
        "no num|who of|from DET* num? who",
        lambda span: absorb(-1)([span[-2], span[-1]] if span[-2].tag == "num" else span[-1:]),
    ),
    Rule("who of|from DET* num? who", lambda span: absorb(-1)(span[2:]) if span[0].value == "nobody" else None),
    Rule("num|who of|from DET|own* num? who", _one_of_if_single),
    Rule("who is? another|ord|last|own", _described_after),
    Rule("EDGE|and|ACT [ the who ]", _definite),
    Rule("DET|same|another|own|ord|last|remain DET|same|another|own|ord|last|only|remain* who", _determined),
    Rule("both|all|no? of? DET? num|both|all|no who", _counted),
    Rule("all|both of who", _counted),
    Rule("who who", _refined),
    Rule("DET who", absorb(-1)),
    Rule("[ another ] ra|ro|EDGE|num|vote", lambda span: _standing_alone("rest")(span) if span[0].value else None),
    Rule("[ both ] ra|ro", _standing_alone("them")),
    Rule("ACT|to|on [ both ] EDGE|and", _standing_alone("them")),
    Rule("who who", lambda span: keep(0)(span) if (span[0].value, span[1].value) == ("teammate", "self") else None),
    Rule("who who who ra|ro", _their_own),
    Rule(
        "[ who is? who ] ra|ro",
        where(lambda span: span[0].value == "role" and span[-1].marks == ("plural",), keep(0)),
    ),
    Rule("[ who own ] ra|ro", persian(keep(0), -1)),
    Rule("who [ is ]", drop),
    Rule("who [ am ]", into("too")),
    Rule("who [ and hit ]", lambda span: [span[0].beside("ra"), span[1]]),
    Rule("who [ and shoot|save|block|check ] do", lambda span: [span[0].beside("ra"), span[1]]),
    Rule("LIGHT|shoot|block [ ro who ]", lambda span: [span[0], *_after_thing(span)]),
    Rule("!who|THING|code|LIGHT [ ro ] who", _on),
    Rule("THING|code [ ro who ]", lambda span: None if "after-ro" in span[-1].marks else _after_thing(span)),
    Rule("who ro who", _ra_or_on),
    Rule("who ro who", _ra_or_on),
    Rule("who [ ro ]", into("ra")),
    Rule("who s", _marked),
    Rule(
        "only [ who ] EDGE",
        lambda span: [] if span[0].features & AFTER_UNKNOWN and span[0].value == "side" else None,
    ),
    Rule("PREP is? who", _marked),
    Rule("who too? ra", _marked),
)
