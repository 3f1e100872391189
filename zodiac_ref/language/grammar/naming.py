"""Phrases that give a player a role, such as "Ali is the Doctor", and idioms that only seem to name one."""

from zodiac_ref.language.grammar.items import BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.mentions import ROLE_TAGS, as_mention
from zodiac_ref.language.grammar.rewrite import Rule, drop, english, find, into, persian, retag, valued, where
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PLURAL
from zodiac_ref.language.trouble import Unclear


def _named(span: list[Item]) -> list[Item]:
    """A name and a role for one player."""
    role, named = (
        find(span, *ROLE_TAGS),
        find(span, "name", "me", "we", "him", "someone", "holder", "defendant"),
    )
    assert role and named
    mention = as_mention(named).covering(span)
    mention.role = as_mention(role).role
    mention.marks += ("described",)
    return [mention]


def _side_by_side(span: list[Item]) -> list[Item] | None:
    """With an unknown word between them, as in "I jinxed the Doctor", they are two players."""
    return None if span[0].features & BEFORE_UNKNOWN else _named(span)


def _declared(span: list[Item]) -> list[Item]:
    """The same, said in a sentence of its own."""
    if any(item.tag == "be" and item.features & NEGATED for item in span):
        raise Unclear("which-side", span[0], in_story=True)
    return [*_named(span), span[-1].beside("then")]


def _both_declared(span: list[Item]) -> list[Item] | None:
    """ "Ali and Sara are Mafia"."""
    role = find(span, *ROLE_TAGS)
    if role is None or role.value not in ("mafia", "town", "citizen"):
        return None
    twin = role.beside(role.tag, role.value)
    return [*_named([span[0], twin]), span[1], *_declared(span[2:])]


def _in_seat(span: list[Item]) -> list[Item] | None:
    seat = find(span, "name")
    return _named(span) if seat and seat.value.startswith("#") else None


def _named_afterwards(span: list[Item]) -> list[Item]:
    """«علی را زد که دکتر بود»."""
    link = next(index for index, item in enumerate(span) if item.tag == "ke")
    return [*_named([span[0], span[-2]]), *span[1:link]]


def _neither(span: list[Item]) -> list[Item] | None:
    """«نه … نه …» denies both, and the second is only named."""
    second = max(index for index, item in enumerate(span) if item.tag == "no")
    return [span[0].retagged("not"), *span[1:second]] if span[0].is_persian else None


def _i_was(span: list[Item]) -> list[Item] | None:
    """«دکتر شدم», «خودم زودیاک بودم»."""
    is_mine = span[-1].is_persian and span[-1].features & (FIRST_PERSON | PLURAL) == FIRST_PERSON
    return _i_am(span) if is_mine else None


def _i_am(span: list[Item]) -> list[Item]:
    return _declared([span[0].beside("me"), *span])


def _if_dealt(span: list[Item]) -> list[Item] | None:
    """ "I drew Ocean", and "I got Ocean" as a text's first words."""
    is_dealt = any(item.tag == "dealt" or item.value == "drew" for item in span)
    return _declared(span) if is_dealt or (span[0].tag == "me" and not span[0].start) else None


def _turns_out(span: list[Item]) -> list[Item]:
    """«طرف محافظ بود»."""
    return _declared([span[0].beside("him"), *span[1:]])


def _one_of_two(span: list[Item]) -> list[Item]:
    """ "Me and another Citizen"."""
    role = find(span, *ROLE_TAGS)
    assert role
    as_mention(span[0]).role = role.value or "mafia"
    return span


def _taking_aim(span: list[Item]) -> list[Item] | None:
    """«هدف گرفت» and «هدف … قرار گرفت» are verbs."""
    return [span[0].beside("aim")] if "target" in span[0].marks and span[0].is_persian else None


NAME_RULES = (
    Rule("name|me and name|me be both? ROLE", _both_declared),
    Rule("name|me and name|me both? ROLE be|am|is", _both_declared),
    Rule("[ someone ] take|qarar|do", _taking_aim),
    Rule("ra|ro [ someone ] do", valued("target", into("aim"))),
    Rule("[ someone ] !EDGE* qarar", _taking_aim),
    Rule("[ someone ] is? bullet|shoot", _taking_aim),
    Rule("aim [ take|do ]", persian(into("make"))),
    Rule("qarar take", retag("eat", -1)),
    Rule("[ qarar ] give", drop),
    Rule("qarar", into("want")),
    Rule("[ very ] ROLE|name|the|that|same|me", drop),
    Rule("THING [ very ]", into("suffix")),
    Rule("very", into("self")),
    Rule("me be DET? ROLE in name", lambda span: span[:-2]),
    Rule("[ me in? name put|be ] EDGE|and", lambda span: [] if span[-2].value.startswith("#") else None),
    Rule("ROLE comma|open? in|from name comma|close?", _in_seat),
    Rule("[ ROLE comma DET? only? defendant|holder comma ]", _named),
    Rule("[ ROLE be DET? only? defendant ]", _declared),
    Rule("ROLE only? defendant be", persian(_declared)),
    Rule("only defendant ROLE", _named),
    Rule("[ someone in ] name", drop),
    Rule("[ ROLE s teammate comma? ] DET? ROLE", drop),
    Rule("[ teammate is? ROLE ] ROLE", persian(drop)),
    Rule("ROLE [ neighbour DET? ROLE|name ]", english(drop)),
    Rule("[ ROLE be comma? but? ] ROLE be", lambda span: [] if span[1].features & NEGATED else None),
    Rule("no ROLE|name|self !stop|query* !stop|query* no ROLE|name|self ra|ro?", _neither),
    Rule("comma [ ROLE|name ra|ro? no ] EDGE", drop),
    Rule("[ no to|for|on|from? ROLE|name ra|ro? comma? but|ke ] ROLE|name|to|for|on|from", persian(drop)),
    Rule("[ nobody but ] DET? ROLE|name", into("only")),
    Rule("ROLE [ defendant ] DET? ROLE|name", english(into("accuse"))),
    Rule("name|someone ra|ro !EDGE|ROLE|name* ke a? ROLE is|be", _named_afterwards),
    Rule("[ name ROLE ] EDGE|and", _declared),
    Rule("name|me|him|someone|holder open DET? ROLE close", _named),
    Rule("ROLE open name|me close", _named),
    Rule("name|me|someone|holder comma? relative|that be|s DET? ROLE", _named),
    Rule("name|me|someone|holder|defendant|him too|comma? ke card? suffix? a? ROLE is|be|am", _named),
    Rule("[ name|me ra|ro ke a? ROLE is|be|am ]", lambda span: [*_named(span), span[1]]),
    Rule("ROLE comma? relative|that be name", _named),
    Rule("ROLE ke name is|be", _named),
    Rule("[ name comma the|a ROLE comma ] ACT|LIGHT", english(_named, 2)),
    Rule("[ name comma the|a ROLE ] EDGE|and", english(_named, 2)),
    Rule("[ name|me|we|him|holder|someone|defendant be|s|play too|only? DET? last? ROLE someone? ] !s", _declared),
    Rule("name|me|we|defendant|holder card? too? a|last? ROLE game? is|be|am", persian(_declared, -1)),
    Rule("[ name colon|dash DET? ROLE ] EDGE|and", _declared),
    Rule("[ name the|a ROLE ] !s", english(_side_by_side, 1)),
    Rule("EDGE|and [ the? ROLE be name|me ] EDGE|and", _declared),
    Rule("EDGE|and [ ROLE name is|be ]", persian(_declared, -1)),
    Rule("me|name card is? ROLE ra|ro have", _declared),
    Rule("me|name ROLE become", persian(_declared, -1)),
    Rule("[ card is? ROLE am? ] have", _i_am),
    Rule("card am ROLE is|be?", _i_am),
    Rule("card is? ROLE put|give|eat|become be? to me|am", _i_am),
    Rule("card is? ROLE to me put|give|eat", _i_am),
    Rule("me? in card is? ROLE comma?", persian(_i_am)),
    Rule("me|name have|be|become* become|take|have|choose DET? ROLE card", _declared),
    Rule("me|name have|be|become* become|dealt DET? ROLE card?", _if_dealt),
    Rule("EDGE [ be|become? dealt DET? ROLE card? ]", _i_am),
    Rule("dealt", drop),
    Rule("me then DET? last? ROLE", english(_named)),
    Rule("me|ROLE|name be in name", where(lambda span: span[0].tag == "me" and span[-1].value[0] == "#", drop)),
    Rule("[ me comma? the|a ROLE ] EDGE|and", _side_by_side),
    Rule("name|me ke card ROLE ra|ro have", _named),
    Rule("[ me too? ROLE ] EDGE", persian(_declared)),
    Rule("stop [ be|play DET? ROLE comma ] me", _i_am),
    Rule("play", drop),
    Rule("[ report ] ROLE do", persian(into("believe"))),
    Rule("instead [ that ] self|ROLE|name", persian(into("him"))),
    Rule(
        "[ too ROLE too ROLE ] !ra|ro|am",
        lambda span: [span[1], span[2].retagged("and"), span[3]] if span[0].is_persian else None,
    ),
    Rule("!ROLE|to|ra|ro [ self? ROLE be|become ]", _i_was),
    Rule("EDGE [ ROLE be ] EDGE|and", lambda span: _i_am(span) if span[-1].value == "first" else None),
    Rule("stop [ ROLE am|again ] EDGE|and", persian(_i_am, -1)),
    Rule("ROLE ke be", valued("first", _i_am, -1)),
    Rule("stop [ then DET? ROLE comma? ] me", _i_am),
    Rule("[ then DET? ROLE comma? ] me", valued("as", _i_am)),
    Rule("comma|and [ ROLE am ] stop", where(lambda span: span[0].value not in ("mafia", "zodiac"), _i_am)),
    Rule("[ then DET? ROLE and ] me", valued("as", _i_am)),
    Rule("stop [ alive DET? ROLE comma ] me", english(_i_am)),
    Rule("[ holder comma DET? ROLE ] EDGE", english(_named)),
    Rule("[ name too ROLE ] stop|comma", persian(_declared, 1)),
    Rule("ROLE is? ke? name put", _in_seat),
    Rule("ROLE ke only? defendant be|is", _named),
    Rule("ROLE ke name be", _in_seat),
    Rule("role comma name comma", _in_seat),
    Rule("[ role name ] ra|ro hit|shoot", where(lambda span: span[0].value not in OWNERS["shoot"], _in_seat)),
    Rule("ROLE ra|ro [ ke name put|be ]", where(lambda span: span[1].value.startswith("#"), drop)),
    Rule("stop [ ROLE me too ] EDGE", persian(_named, 1)),
    Rule("stop [ ROLE too ] comma", where(lambda span: not span[0].start and span[1].is_persian, _i_am)),
    Rule("ROLE comma? relative be? in name", _in_seat),
    Rule("me and a|num ROLE another", _one_of_two),
    Rule("me and the? another ROLE", _one_of_two),
    Rule("me and member am", _one_of_two),
    Rule("[ someone ROLE be|is ] EDGE|and", valued("that", _turns_out)),
    Rule("ACT|to|on [ ROLE name ] EDGE|and", lambda span: None if span[0].is_persian else _named(span)),
)
