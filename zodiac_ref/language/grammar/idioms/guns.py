"""Turns of phrase for who has a gun, and of which kind."""

from zodiac_ref.language.grammar.items import ARMED, Item
from zodiac_ref.language.grammar.rewrite import (
    Rule,
    amid,
    drop,
    english,
    find,
    into,
    persian,
    retag,
    valued,
    where,
    words,
)
from zodiac_ref.language.inflect import NEGATED


def _other_kind(span: list[Item]) -> list[Item] | None:
    """A gun that is not a blank is live."""
    kind = next(item for item in span if item.tag in ("live", "blank"))
    verb = next(item for item in span if item.tag == "be")
    if not (verb.features & NEGATED or find(span, "not", "no")):
        return None
    verb.features &= ~NEGATED
    verb.value = "past" if verb.value == "not" else verb.value
    kind.tag = "live" if kind.tag == "blank" else "blank"
    return [item for item in span if item.tag not in ("not", "no")]


def _has_that_gun(span: list[Item]) -> list[Item]:
    """«تفنگِ دکتر مشقی بود», «تفنگی که به من رسید مشقی بود»."""
    holder = next(item for item in span if item.tag in ("role", "name", "me"))
    return [holder, span[0], span[-2], span[-1].retagged("have")]


def _in_his_hand(span: list[Item]) -> list[Item] | None:
    """«اوشن جنگی دستش بود»."""
    holder, hand = span[0], next(item for item in reversed(span) if item.tag == "who")
    if holder.case or hand.value != "suffix" or hand.case != "to":
        return None
    verb = span[-1].retagged("have") if span[-1].tag == "be" else hand.beside("have")
    return [holder, *(item for item in span if item.tag in ("gun", "live", "blank")), verb]


WORD_RULES = (
    Rule("[ num of the|his ] live|blank|gun", where(lambda span: span[0].number == 1, drop)),
    Rule("be not|no a|the? live|blank", _other_kind),
    Rule("live|blank too? be", persian(_other_kind, -1)),
    Rule("gun suffix|self|very? ra|ro? ke live|blank be|is", lambda span: [span[0], span[-2]]),
    Rule("gun is? me|role|name live|blank be", _has_that_gun),
    Rule("gun ke lastnight? to? me|role|name give|put|take be? live|blank be", _has_that_gun),
    Rule("role|name gun suffix live|blank be", lambda span: [*span[:2], span[3], span[4].retagged("have")]),
    Rule("with gun|live|blank live|blank? [ ke to|from|shake? me|role|suffix? take|have|give|be be? comma? ]", drop),
    Rule("shoot|use|with the? [ role s ] live|blank|gun", valued("gunner", drop)),
    Rule("with gun|live|blank is? [ role ] role|name|to|stop", valued("gunner", drop)),  # «با تفنگِ تفنگدار»
    Rule("EDGE [ the gun relative|that? ] DET? role|name|me|him shoot", english(drop)),
    Rule("with [ that ] role|name ra|ro", amid(ARMED, persian(into("gun")))),  # «با آن دکتر را زد»
    Rule("without use remain", lambda span: [span[0].retagged("not"), span[1].retagged("shoot")]),
    Rule("by [ am ] give|put", into("me")),  # «به دستم رسید»
    Rule("to [ shake ] a|the|role|name|him|me", amid(ARMED, english(retag("give")))),  # "to hand him the gun"
    Rule("make suffix? do in", amid(ARMED, lambda span: [span[-2].retagged("shoot"), span[-1].retagged("to")])),
    Rule("[ it ] be a|the? live|blank", into("gun")),
    Rule("EDGE|and [ eat ] to role|name", amid(ARMED, words("gun", "shoot"))),  # «جنگی بود و خورد به دکتر»
    Rule("shoot [ it ] to|on", amid(ARMED, into("gun"))),
    Rule("[ accept ] a|the live|blank|gun to", english(retag("give"))),
    Rule("gun|live|blank [ me|him be give ]", english(drop)),  # "the gun I was given"
    Rule("[ make suffix? do ] ro|on role|name", amid(ARMED, persian(retag("shoot", -1)))),  # «خالیش کرد رو»
    Rule("[ pass out ] both|the|a|num live|blank|gun", english(retag("give"))),
)

MENTION_RULES = (Rule("who gun? live|blank|gun who? who be?", amid(ARMED, _in_his_hand)),)
