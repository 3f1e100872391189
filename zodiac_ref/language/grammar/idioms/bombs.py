"""Turns of phrase for planting a bomb, its code, stepping in and guessing."""

from zodiac_ref.language.grammar.items import TICKING, Item
from zodiac_ref.language.grammar.rewrite import (
    Rule,
    amid,
    drop,
    english,
    into,
    keep,
    persian,
    retag,
    valued,
    where,
    words,
)
from zodiac_ref.language.inflect import FIRST_PERSON, PAST, VERB


def _said_it_wrong(span: list[Item]) -> list[Item]:
    """«اشتباه گفتم» after the code is a wrong guess, and no correction."""
    verb = span[0].beside("say")
    verb.features |= VERB | PAST | FIRST_PERSON
    return [span[0].beside("wrong"), verb]


def _in_his_place(span: list[Item]) -> list[Item]:
    """«جای اوشن رفت», "took the bomb for Ocean"."""
    player = next(item for item in span if item.tag == "who")
    verb = next(item for item in span if item.tag in ("go", "take"))
    player.case = "for"
    return [player, verb.retagged("stepin")] if verb.is_persian else [verb.retagged("stepin"), player]


def _he_is_out(span: list[Item]) -> list[Item]:
    """«در غیاب محافظ»."""
    comma = span[0].beside("comma")
    return [comma, span[-1], comma.beside("already"), comma.beside("out"), comma.beside("comma")]


WORD_RULES = (
    Rule("effect put", persian(keep(-1))),  # «کار گذاشت»
    Rule("to [ out ] DET bomb", english(retag("put"))),  # "to leave his bomb"
    Rule("bomb [ ke ] on|for role|name put", drop),
    Rule("[ someone ] put on|ro", amid(TICKING, persian(words("again", "bomb")))),  # «یکی دیگه گذاشت جلو»
    Rule("put [ another|a num? ] on", amid(TICKING, words("bomb", "again"))),
    Rule("be a? role [ with ] the|a bomb", into("have")),
    Rule("code to num", english(lambda span: [span[0], span[-1]])),
    Rule("effect|give|say|choose me? num for|then the? code", english(into("code"))),  # "shows me 5 for the code"
    Rule("code suffix? too? ra|ro? [ give|put ] num", drop),
    Rule("if|but|and|comma [ it be num ]", amid(TICKING, into("code"))),  # "said 2 when it was 3"
    Rule("accept infinitive|to guess", english(retag("stepin"))),
    Rule("accept? to? take the? role|name s bomb", english(lambda span: [span[0].retagged("stepin"), *span[-3:-1]])),
    Rule("code|ra|ro|and|but [ correction ]", valued("said", amid(TICKING, _said_it_wrong))),
    Rule("[ shoot ] the? right|wrong code", english(retag("say"))),  # "hit the right number"
    Rule("[ try ] DET own? code|bomb", english(retag("guess"))),
    Rule("num|code ra|ro? show give", lambda span: [span[0], span[-1].retagged("say")]),
    Rule("[ effect me? ] num", amid(TICKING, english(where(lambda span: span[0].is_verb, retag("say"))))),
    Rule("between num and num remain|accuse be|have?", drop),  # «بین ۱ و ۴ شک داشت»
    Rule("[ between num and num ] say|rather", drop),
    Rule("without the? role", valued("bodyguard", _he_is_out, -1)),
    Rule("put [ a ord num? ] on", amid(TICKING, words("bomb", "again"))),
    Rule("put [ num ] on", amid(TICKING, english(where(lambda span: span[0].number == 1, words("bomb"))))),
    Rule("for [ defuse do ] bomb", persian(drop)),  # «برای خنثی کردن بمب»
    Rule("[ no code have? be ] guess", english(words("nobody"))),
)

MENTION_RULES = (
    Rule("instead who go", amid(TICKING, _in_his_place)),
    Rule("take DET? bomb who", where(lambda span: span[-1].case == "for", english(_in_his_place))),
    Rule("[ instead code|num ] !be", amid(TICKING, words("wrong"))),  # "said 1 instead of 3"
)
