"""Words around the story that only look like a part of it."""

from zodiac_ref.engine.cast import CAST
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, BEFORE_UNKNOWN, POLLING, Item
from zodiac_ref.language.grammar.rewrite import (
    Rule,
    drop,
    english,
    into,
    persian,
    retag,
    valued,
    where,
)
from zodiac_ref.language.inflect import GERUND, PAST


def _as_a_question(span: list[Item]) -> list[Item]:
    """«اون میره یا من» asks, with or without its mark."""
    return [span[0].retagged("query")]


def _ends_another_verb(span: list[Item]) -> bool:
    """ "Her mic cut out"."""
    word = span[0]
    return (
        word.features & AFTER_UNKNOWN > 0
        and not word.is_persian
        and word.end - word.start == len("out")
        and not word.is_verb
    )


WORD_RULES = (
    Rule("!to|in [ believe ] !do|ke|have|be", valued("noun", drop)),  # «بعد کلی فکر»
    Rule("[ to|with|ke ] believe", persian(drop)),
    Rule("[ guess hit? ] ke|that? DET? side|role go|will|want|shoot", into("believe")),  # «حدس زدم مافیا میاد»
    Rule("role [ announce do ] gun", into("believe")),
    Rule("accuse have|do? [ ke ROLE be|become|is ]", drop),  # «شک داشت که مافیا باشه»
    Rule("self ra|ro instead? ROLE decline be?", persian(drop)),  # «خودشو دکتر جا زده بود»
    Rule("say [ be ] !EDGE|and", persian(drop)),
    Rule("[ yesterday|lastnight s? ] game", drop),
    Rule("game [ yesterday|lastnight we? ]", drop),
    Rule("num day previous|before|is", into("already", "long")),  # "two days ago"
    Rule("already [ in the? game ]", drop),
    Rule("ord [ live ] night", drop),  # "the first real night"
    Rule("[ game|round num ] of|comma|colon|the|to", where(lambda span: not span[0].features & POLLING, drop)),
    Rule("num unit", drop),
    Rule("[ unit num ] !ROLE|people|vote", persian(drop)),  # «ساعت ۷»
    Rule("unit", drop),
    Rule("like ROLE|name?", drop),
    Rule("[ recruit the? game ]", valued("wake", drop)),  # "wake the table"
    Rule("[ it go ] !to|on|for|the|a|role|name", english(drop)),  # "it went well"
    Rule("[ hedge ] but|comma", where(lambda span: span[0].features & AFTER_UNKNOWN, drop)),  # "silly, maybe, but"
    Rule("[ almost be ] the? role|side", into("hedge")),  # "could have been Zodiac"
    Rule("role [ have dunno and ]", drop),
    Rule("role|night [ ke become ]", drop),  # «نوبت دکتر که شد»
    Rule("for side become", persian(drop)),  # «واسه سفید شدن»
    Rule("shake hit", persian(drop)),  # applause
    Rule("ACT [ eachother ]", valued("together", english(drop))),
    Rule(
        "[ does? not ] me|him|his|the|role|side|name !EDGE* block",  # "did not know he had blocked me"
        where(lambda span: span[-1].features & BEFORE_UNKNOWN, into("then")),
    ),
    Rule("put [ right ] on", english(drop)),
    Rule("want [ him|them does|will ] ACT", drop),  # "promised he would check"
    Rule("out", where(_ends_another_verb, drop)),
    Rule(
        "[ ke side|rest|we* eat|become ] EDGE", where(lambda span: span[-1].features & GERUND, drop)
    ),  # «که شهر گول بخوره»
    Rule("stop [ say ] the|role|side|me|a", english(where(lambda span: not span[0].is_verb, into("if")))),
    Rule("that|it shoot him|me", valued("kill", english(into("effect")), 1)),  # "surely that kills him"
    Rule("EDGE me|him|them [ live ] EDGE", english(into("alive"))),
    Rule("[ speaking role|name ] !EDGE|ra|ro* role|name", drop),  # «وسط صحبت دکتر»
    Rule("speaking rest?", drop),
    Rule("block be? [ have ] EDGE", where(lambda span: span[0].features & AFTER_UNKNOWN, drop)),  # «خبر نداشتم»
    Rule(
        "EDGE [ have block ] EDGE", persian(where(lambda span: span[0].features & AFTER_UNKNOWN, drop))
    ),  # «کافه داره می‌بنده»
    Rule("num colon num", where(lambda span: (span[-1].number or 60) > len(CAST), drop)),  # a time of day
    Rule("stop [ me be? the? moderator am|be? ] EDGE", drop),
    Rule(
        "EDGE [ stepin ] EDGE", valued("weak", where(lambda span: not span[0].is_verb or not span[0].is_persian, drop))
    ),  # "help!"
    Rule("stop [ alive we ] !remain|left|alive", persian(drop)),  # «سر میز ما»
    Rule("opinion [ alive colon ]", drop),
    Rule("EDGE [ me left him in ] EDGE", drop),
    Rule("[ it be num be ] EDGE|and", drop),  # "it is 3 am"
    Rule("which night does me will? [ recruit ]", valued("wake", retag("effect"))),
)

MENTION_RULES = (
    Rule("inarow|again|when|now [ have ] who|ACT", persian(where(lambda span: not span[0].features & PAST, drop))),
    Rule("go|out|remain|alive|win [ or who ] stop", _as_a_question),
    Rule(
        "LIGHT|shoot|block [ sign? what ] query|effect", persian(lambda span: [span[0].beside("comma"), *span], -1)
    ),  # «اگه سیو کنه چی؟»
)
