"""Roundabout ways of pointing at a player."""

from zodiac_ref.language.grammar.items import (
    POLLING,
    Item,
)
from zodiac_ref.language.grammar.mentions import as_mention
from zodiac_ref.language.grammar.rewrite import (
    Rule,
    drop,
    english,
    into,
    keep,
    persian,
    valued,
    where,
    words,
)
from zodiac_ref.language.inflect import NEGATED


def _both_are(span: list[Item]) -> list[Item]:
    """«من و اوشن که هر دو شهروند بودیم»."""
    for player in (span[0], span[2]):
        if player.tag in ("me", "name"):
            as_mention(player).role = span[-2].value
    return span[:3]


def _by_rank(span: list[Item]) -> list[Item] | None:
    """«اولی» and «دومی»."""
    rank = {1: "former", 2: "latter"}.get(span[-1].number or 0)
    return [span[0], span[1].beside(rank)] if rank and span[0].value != "citizen" else None


def _neither_of_them(span: list[Item]) -> list[Item]:
    first, second = (item for item in span if item.tag in ("role", "side"))
    return [first, span[0].beside("and"), second, span[0]]


def _one_each(span: list[Item]) -> list[Item] | None:
    """ "Two guns, one to the Doctor and one to Ocean"."""
    if span[0].features & POLLING or any((item.number or 1) > 1 for item in span):
        return None
    first, second = (item for item in span if item.tag in ("role", "name"))
    return [first.beside("to"), first, first.beside("and"), second]


def _mine(span: list[Item]) -> list[Item] | None:
    return [span[0].beside("me"), span[0].beside("s"), span[1]] if span[0].value == "my" else None


def _only_him(span: list[Item]) -> list[Item] | None:
    """«جز اوشن هیچ‌کس را نجات نداد»."""
    if not span[-1].features & NEGATED:
        return None
    span[-1].features &= ~NEGATED
    return [span[0].beside("only"), *(item for item in span if item.tag not in ("except", "nobody", "someone"))]


WORD_RULES = (
    Rule("the [ live ] role", english(drop)),  # "the real Detective"
    Rule("be a? role reallife comma? but tonight? his|him card? be", keep(0)),
    Rule("reallife", drop),
    Rule("elsewhere", words("on", "another", "someone")),
    Rule("[ teammate very|self|own? comma ] ROLE comma", drop),
    Rule("[ teammate very|self|own ] role", drop),
    Rule("[ his teammate ] the role", drop),
    Rule("role [ ke teammate very|self? is|be? ] EDGE", drop),  # «شعبده که یار خودشه»
    Rule("role we? comma role comma", where(lambda span: span[0].value == span[-2].value, keep(0))),
    Rule("[ role s ] side", valued("al-capone", drop)),  # "Capone's crew"
    Rule("the [ another|remain num ] side", drop),  # "the other two Mafia"
    Rule("[ the? rest of ] the side", drop),
    Rule("we [ num ] !ROLE|people|someone|left|alive|remain|be", where(lambda span: span[0].number == 2, drop)),
    Rule("role|side [ each ] ACT|put", drop),
    Rule("name|me|role and name|me|role ke both too? ROLE be|am|is|too", _both_are),
    Rule("[ not the? role|side not the? role|side ] !does", english(_neither_of_them)),
    Rule("except role|name|side and? role? nobody|someone !EDGE* LIGHT|remain|block|shoot", _only_him),
    Rule("nobody|someone except role|name|side !EDGE* LIGHT|remain|block|shoot", _only_him),
    Rule("except", drop),
    Rule("[ EDGE|role|too people? ord ] ra|ro save", persian(_by_rank, -1)),
    Rule("EDGE the? role|side [ comma ] the? role|side and the? role|side all", into("and")),
    Rule(
        "comma|colon|dash? someone|num to|on|for the? role|name comma|and? someone|num|another too? to|on|for the? "
        "role|name",
        _one_each,
    ),
    Rule("comma|stop [ self ] same|night|tonight|too role|name|night|same", persian(words("him", "too"))),
    Rule("it be DET? role|name [ that ] DET? ROLE|name", into("relative")),
    Rule("ACT [ relative ] the? role|side ACT", english(words("the", "someone", "relative"))),  # "shot whoever"
    Rule("his ability", _mine),
    Rule("[ the remain num ] ACT", into("side", "mafia")),  # "the remaining two shoot"
    Rule("role [ be ke ] role|name ra|ro", persian(drop)),  # «زودیاک بود که دکتر را زد»
    Rule("name [ from|in it ]", english(drop)),  # "Dave from IT"
    Rule("[ what ] them|him|me|the|role|side ROLE? does be ACT", english(into("but"))),  # "what he did was shoot"
    Rule("but them|him|me|the|role|side ROLE? [ does be ] ACT", english(drop)),
    Rule("EDGE [ then for ] the? role|name comma", valued("as", drop)),  # "as for the Magician,"
    Rule("EDGE|and [ code ] num be DET? ROLE", english(into("seat"))),  # "number 4 is Zodiac"
)
