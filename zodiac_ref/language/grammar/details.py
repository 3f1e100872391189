"""Phrases of time and number: nights, codes, vote counts, head counts and what is spent."""

from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, BEFORE_UNKNOWN, POLLING, Item
from zodiac_ref.language.grammar.rewrite import (
    Rewrite,
    Rule,
    absorb,
    drop,
    english,
    find,
    into,
    keep,
    persian,
)
from zodiac_ref.language.inflect import PLURAL

_PERSIAN_NO_IS_NINE = 9
_MOST_IN_A_GROUP = 3
EVERY_ONE = -1


def _number(value: int) -> Rewrite:
    def rewrite(span: list[Item]) -> list[Item]:
        span[0].tag, span[0].number = "num", value
        return span

    return rewrite


def _parity_night(span: list[Item]) -> list[Item]:
    parity = find(span, "parity")
    return into("when", parity.value if parity else "odd")(span) or []


def _vote_round(span: list[Item]) -> list[Item]:
    first = any(item.number == 1 for item in span)
    return [span[0].beside("ballot", "first" if first else "final").covering(span)]


def _score(span: list[Item]) -> list[Item]:
    """Counts with no names, such as 5-4: one `vote` item for each."""
    return [vote for item in span if item.tag == "num" for vote in into("vote")([item]) or []]


def _heads(span: list[Item]) -> list[Item]:
    return into("heads")(span) or []


def _counts_heads(span: list[Item]) -> bool:
    """ "Out of 9" is a head count, and "one of the 2 Citizens" is not."""
    return (span[-1].tag != "num" or span[0].tag == "out") and any(
        (item.number or 0) > _MOST_IN_A_GROUP for item in span
    )


def _quantity(span: list[Item]) -> list[Item]:
    """How many of a thing: a number, none, or all that there are."""
    amount = span[0].beside("amount").covering(span)
    amount.number = next((item.number for item in span if item.number is not None), None)
    if amount.number is None:
        amount.number = {"no": 0, "both": 2}.get(span[0].tag, EVERY_ONE)
    return [amount]


def _counting_something_else(span: list[Item]) -> list[Item] | None:
    """One of something that is no part of the game."""
    return [] if span[0].features & BEFORE_UNKNOWN and span[0].number == 1 else None


def _two_nights(span: list[Item]) -> list[Item] | None:
    """ "On nights 1 and 2" is twice before."""
    if span[0].value != "number" or span[-1].number is None:
        return None
    twice = span[0].beside("count").covering(span)
    twice.number = 2
    return [twice, twice.beside("already")]


def _one_vote(span: list[Item]) -> list[Item] | None:
    """«یکی», in a tally."""
    return _number(1)(span) if span[0].features & POLLING and span[0].is_persian else None


def _no_as_number(span: list[Item]) -> list[Item] | None:
    """«نه نفر» is nine players, and "no votes" or «هیچ رأیی» is none."""
    return _number(_PERSIAN_NO_IS_NINE if span[0].is_persian and not span[0].value else 0)(span)


def _seat(span: list[Item]) -> list[Item] | None:
    if span[0].features & PLURAL or span[0].value in ("target", "that"):
        return None
    return [span[0].beside("name", f"#{span[-1].number}").covering(span)]


def _crowd(span: list[Item]) -> list[Item] | None:
    """More players than can be in defence or in a handshake are the head count."""
    return _heads(span) if (span[0].number or 0) > _MOST_IN_A_GROUP else None


def _polled(span: list[Item]) -> list[Item] | None:
    return _score(span) if span[0].features & POLLING else None


def _bare_vote(mark: str) -> Rewrite:
    return lambda span: into(mark)(span) if span[-1].number is None else None


TIME_RULES = (
    Rule("num th", into("ord")),
    Rule("num people last game", into("heads")),
    Rule(
        "[ win ] ROLE",
        lambda span: [span[0].retagged("all")] if span[0].value == "end" and span[0].is_persian else None,
    ),
    Rule("game [ today ]", drop),
    Rule("[ today ] game", drop),
    Rule("stop [ num ] comma", lambda span: [] if span[0].features & AFTER_UNKNOWN else None),
    Rule("[ n ] num", into("night")),
    Rule("[ d ] num", into("day")),
    Rule("n", into("and")),
    Rule("d", drop),
    Rule("[ seat|someone seat|code? num ] !people|vote|until", _seat),
    Rule("name to [ code num ]", persian(_seat)),
    Rule(
        "all|the|last|in num? game",
        lambda span: None if span[0].tag in ("the", "in") and len(span) == 2 else [],
    ),
    Rule("all when|day|night", keep(-1)),
    Rule("night|day|times|round [ num am ]", into("ord")),
    Rule("yesterday night", into("lastnight")),
    Rule("num|both night is? inarow", into("inarow")),
    Rule("num inarow night", into("inarow")),
    Rule("ord night inarow", into("inarow")),
    Rule("num night previous|before", into("when", "earlier")),
    Rule("night is? code|colon? num|ord", into("when", "number")),
    Rule("ord night", into("when", "number")),
    Rule("night is|be? a? parity", _parity_night),
    Rule("parity night", _parity_night),
    Rule("oddnight", _parity_night),
    Rule("tonight be? parity", _parity_night),
    Rule("intro night", into("when", "intro")),
    Rule("night is? intro", into("when", "intro")),
    Rule("next|today night", into("when", "next")),
    Rule("night is? next|after|then", persian(into("when", "next"), -1)),
    Rule("[ night after ] EDGE|and", into("when", "next")),
    Rule("previous night", into("when", "last")),
    Rule("night is? previous|before", persian(into("when", "last"))),
    Rule("lastnight", into("when", "last")),
    Rule("tonight", into("when", "tonight")),
    Rule("num? night", into("when", "night")),
    Rule("[ day is? previous|before ] !voting|vote", persian(into("when", "yesterday"))),
    Rule("previous day", into("when", "yesterday")),
    Rule("yesterday", into("when", "yesterday")),
    Rule("day is? next|after|then", persian(into("when", "day"), -1)),
    Rule("day is? num|ord", into("when", "day")),
    Rule("next|ord? day|today day?", into("when", "day")),
    Rule("noon", into("when", "noon")),
    Rule("when and when|num|ord", _two_nights),
    Rule("before|until when", lambda span: into("when", "night")(span) if span[1].value == "day" else None),
    Rule("PREP? the|a|that|same? same? when ra|is?", lambda span: [item for item in span if item.tag == "when"]),
    Rule("[ before ] EDGE|and", english(into("already"))),
    Rule("parity", drop),
)

NUMBER_RULES = (
    Rule("and ROLE|name [ both ]", drop),
    Rule("and the ROLE [ both ]", drop),
    Rule("[ no ] people|vote", _no_as_number),
    Rule(
        "[ no someone ] in|alive|remain|be|comma",
        lambda span: [*(_no_as_number(span[:1]) or ()), span[1]] if span[1].value == "player" else None,
    ),
    Rule("num then the code", into("code")),
    Rule("[ someone from ] THING", persian(drop)),
    Rule("[ a ] times|vote", persian(_number(1))),
    Rule("[ num until ]", persian(keep(0), -1)),
    Rule("[ a until ]", keep(0)),
    Rule("for? the|a? ord times", into("nth")),
    Rule("for? times is? ord", into("nth")),
    Rule("num times", into("count")),
    Rule("another times", into("again")),
    Rule("ord|last round? of? vote|voting|round", english(_vote_round)),
    Rule("vote|voting|round is? ord|last", persian(_vote_round)),
    Rule("ord round", _vote_round),
    Rule("round num", lambda span: _vote_round(span) if span[0].features & POLLING else None),
    Rule("[ num people ] in? ballot vote|to|for|against", into("vote")),
    Rule("before|until the? voting|vote", _bare_vote("beforevote")),
    Rule("after|in the? voting", into("aftervote")),
    Rule("after the? vote", _bare_vote("aftervote")),
    Rule("code code? s|suffix|am|me|same|that|ra|ro|is|be|colon|too* num", into("code")),
    Rule("code of? the? bomb|right|live am|ra|ro|is|be|colon|too* num", into("code")),
    Rule("num dash num dash num", _polled),
    Rule("ballot colon [ num ] EDGE", _score),
    Rule("[ num dash|to|versus num ] !people|vote|ROLE|left|alive|remain", _polled),
    Rule("num dash|to|versus num vote", _score),
    Rule("!code|say|dash|to|and|comma|someone|seat|night|day|name|ROLE|become|take [ num ] num vote", drop),
    Rule("num of|from num vote", lambda span: [*_score(span[:1]), *_heads(span[2:3])]),
    Rule("num people? vote", into("vote")),
    Rule("num people votedout", lambda span: [*_score(span[:1]), span[-1].retagged("out")]),
    Rule("num hands", into("vote")),
    Rule(
        "not a? num shake|vote", lambda span: _score(_number(0)(span[:1]) or []) if span[0].features & POLLING else None
    ),
    Rule("put|give [ num ] on|to", english(lambda span: [] if span[0].number == 1 else None)),
    Rule("ROLE|name [ someone ] EDGE|and", _one_vote),
    Rule(
        "!vote|code|say [ num ] be? out|go",
        lambda span: [span[0], span[0].beside("people")] if not span[0].features & BEFORE_UNKNOWN else None,
    ),
    Rule(
        "[ num people|someone ] to|for|against|choose !defence",
        lambda span: into("vote")(span) if span[0].features & POLLING else None,
    ),
    Rule(
        "[ num of|from the? num people? left|alive|remain? ] vote|votedout",
        lambda span: [*_heads(span[2:]), *_score(span[:1])],
    ),
    Rule("[ num someone be ] EDGE", into("heads")),
    Rule(
        "[ num shake ] !give|eachother",
        lambda span: into("vote")(span) if span[0].features & POLLING or (span[0].number or 0) > 2 else None,
    ),
    Rule("[ num ] defence", lambda span: [span[0], span[0].beside("people")]),
    Rule("shake [ hands ]", drop),
    Rule("his|s|the|in [ hands ] !the|a|gun|live|blank", into("shake")),
    Rule("hands", into("give")),
    Rule("[ num and|comma num and|comma? num? ] EDGE|and|vote|take", _polled),
    Rule("[ num in ] EDGE|and", into("heads")),
    Rule("num [ someone ]", lambda span: into("people")(span) if span[0].is_persian else None),
    Rule("num ballot", lambda span: [*_score(span[:1]), span[1]]),
    Rule("live|blank|right|wrong [ num ]", english(lambda span: [] if span[0].number == 1 else None)),
    Rule("the only num|someone", english(drop)),
    Rule(
        "out? of|from the? num people? alive|remain|left?",
        lambda span: _heads(span) if _counts_heads(span) else None,
    ),
    Rule(
        "[ last num people? ] !side|member",
        lambda span: into("heads")(span) if (span[1].number or 0) > 1 else None,
    ),
    Rule("num people last", into("heads")),
    Rule("remain num [ people ]", drop),
    Rule("the [ num remain ] side|member", drop),
    Rule("remain [ num ] EDGE|and", english(into("heads"))),
    Rule(
        "[ num people|someone? be|only|in|the|game* alive|remain|left remain|be? ] !side|member|remain|be",
        into("heads"),
    ),
    Rule("num people|someone in? the? game remain|be|alive?", into("heads")),
    Rule("[ with|in|for|to a|the? game? num people|someone game? ] !side", into("heads")),
    Rule("[ game of num people? ] !ROLE|vote", into("heads")),
    Rule("[ game num people ] !ROLE|vote", into("heads")),
    Rule("[ game num be? ] EDGE|when", drop),
    Rule("[ num ] on|in|be the? defence", lambda span: [span[0], span[0].beside("people")]),
    Rule(
        "!say|guess|code|choose|become|take [ num ] !vote|people|ROLE|code|times|someone|THING",
        _counting_something_else,
    ),
    Rule("we be [ only|remain? num people? ] !ROLE", into("heads")),
    Rule("people|someone alive|left|remain colon|be? num", into("heads")),
    Rule("EDGE [ alive|left|remain colon? num people? ] !ROLE", into("heads")),
    Rule("[ num people be? ] !be|vote|out|go|to|ROLE|tie|shake|hands|become|take", _crowd),
    Rule("[ num|both|all num? of? DET? ] bullet|gun|live|blank|selfsave|bomb", _quantity),
    Rule(
        "[ num|both|all num? of? DET? ] shoot|recruit|choose|save !the|a|ROLE|name|him|me|his|self|to|on",
        _quantity,
    ),
    Rule("[ no ] THING", _quantity),
    Rule("[ no ] guess|shake|stepin", into("not")),
    Rule("amount THING", absorb(-1)),
    Rule("ord|another|last live|blank? THING", english(absorb(-1))),
    Rule("THING is? ord|another|last", persian(absorb(0), -1)),
    Rule("ord live|blank? bullet|gun|bomb|selfsave", absorb(-1)),
)
