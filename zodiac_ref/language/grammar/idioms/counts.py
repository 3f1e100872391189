"""Turns of phrase for votes, who is left, and the handshake."""

from zodiac_ref.engine.cast import CAST
from zodiac_ref.engine.ending import CHAOS_PLAYERS
from zodiac_ref.language.grammar.items import (
    ARMED,
    POLLING,
    TICKING,
    Item,
)
from zodiac_ref.language.grammar.mentions import as_mention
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
from zodiac_ref.language.grammar.slots import MAFIA_ROLES
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PARTICIPLE, PAST, PLURAL


def _last_of_the_mafia(span: list[Item]) -> list[Item] | None:
    """«از مافیا فقط بمب‌گذار مانده»: the other two are out."""
    word, last = span[0], [item for item in span if item.tag == "role"][-1]
    if not any(item.value == "mafia" for item in span) or last.value not in MAFIA_ROLES:
        return None
    first, second = (word.beside("role", role) for role in MAFIA_ROLES[1:] if role != last.value)
    gone = [first, word.beside("and"), second, word.beside("already"), word.beside("out")]
    survivor = as_mention(last)
    survivor.marks = ("described",)
    return [*gone, word.beside("stop"), survivor, word.beside("then")]


def _none_of_the_side(span: list[Item]) -> list[Item] | None:
    """«از مافیا کسی نمانده»."""
    if not (span[-1].features & NEGATED or find(span, "nobody")):
        return None
    return [span[0].beside("all"), span[1], span[-1].beside("already"), span[-1].beside("out")]


def _so_is_he(span: list[Item]) -> list[Item]:
    """ "The Mafia are out, and so is Zodiac"."""
    players = [item for item in span if item.tag in ("all", "role", "side")]
    return [span[0], span[0].beside("stop"), *players, span[0].beside("out")]


def _we_put_them_out(span: list[Item]) -> list[Item] | None:
    """«هر سه مافیا را انداختیم»."""
    if span[0].features & (FIRST_PERSON | PLURAL | PAST | ARMED | TICKING) != FIRST_PERSON | PLURAL | PAST:
        return None
    return [span[0].beside("already"), span[0].beside("out")]


def _neither_is_left(span: list[Item]) -> list[Item]:
    """«نه مافیایی مانده نه زودیاکی»."""
    first, second = (item for item in span if item.tag in ("role", "side"))
    return [first.beside("all"), first, first.beside("and"), second, second.beside("already"), second.beside("out")]


def _is_third(span: list[Item]) -> list[Item] | None:
    """«سومی زودیاک بود»."""
    return [span[0].beside("people"), span[0]] if span[0].number == CHAOS_PLAYERS and span[0].is_persian else None


# «زودیاک رفته دو تا مافیا داریم»
_HAS_LEFT = persian(
    where(lambda span: span[0].value == "away" and span[0].features & PARTICIPLE, words("out", "comma"))
)

WORD_RULES = (
    Rule("from|of num people", where(lambda span: span[1].number == len(CAST), drop)),
    Rule("we with num people?", where(lambda span: span[2].number == len(CAST), drop)),  # "we started with 12"
    Rule("EDGE [ num in the? game ] EDGE|and", into("heads")),
    Rule("num until? someone have|be", where(lambda span: (span[0].number or 0) > CHAOS_PLAYERS, into("heads"))),
    Rule("people|someone [ accept ] in|comma", where(lambda span: not span[0].is_verb, drop)),  # «ده نفر حاضر»
    Rule("[ me now? have ] all? num side|role", drop),
    Rule("from|of the? side only the? role be? remain|left|alive", _last_of_the_mafia),
    Rule("no role|side in? game? remain|be|have and? no role|side", persian(_neither_is_left)),
    Rule("from side nobody|someone remain", _none_of_the_side),
    Rule("no side in? game? remain|be", persian(_none_of_the_side)),
    Rule("[ not num ] side|member", english(where(lambda span: span[1].number == 1, words("no")))),
    Rule("comma [ without ] role EDGE", into("no", "any")),
    Rule("we lost the? role", lambda span: [span[-1], span[1].beside("already"), span[1].beside("out")]),
    Rule("ROLE ra|ro ke? already|yesterday? [ put out? ]", _we_put_them_out),
    Rule("from game go", persian(valued("away", retag("out", -1), -1))),
    Rule("out comma? and? so be the|all? role|side", _so_is_he),
    Rule("num ROLE [ against ] num", into("versus")),
    Rule("qarar have", persian(retag("be", -1))),
    Rule("[ ord ] ROLE be|is", _is_third),
    Rule("only [ someone ] in defence", drop),
    Rule("for the? votedout", into("defence")),  # "up for the lynch"
    Rule("num [ of them ] vote|votedout", drop),
    Rule("vote to [ expel|votedout ]", retag("out")),
    Rule("howmany [ shake ]", amid(POLLING, into("vote"))),
    Rule("abstained", words("nobody", "vote")),
    Rule("[ someone ] num", amid(POLLING, valued("each", into("each")))),  # «نفری چهار رأی»
    Rule("[ that ] num", amid(POLLING, persian(into("him")))),
    Rule(
        "num num vote?",
        amid(POLLING, where(lambda span: span[0].number and not span[1].number, words("nobody", "vote"))),
    ),
    Rule("ballot|vote|voting [ go out ] num", english(into("be"))),
    Rule("accept role|name his shake", lambda span: [span[0].retagged("give"), *span[1:]]),  # "offers him his hand"
    Rule("shake suffix|am ra|ro put in shake", words("shake", "give", "with")),  # «دستشو گذاشت تو دست»
    Rule("shake [ his shake ]", valued("my", into("me"))),
    Rule("[ and ] num of them", into("comma")),
    Rule("not defendant LIGHT a? num? vote|shake", amid(POLLING, words("nobody", "vote"))),  # "neither drew a hand"
    Rule("[ after the? votedout ] only? DET? ROLE comma DET? ROLE and DET? ROLE be? remain|left|alive", drop),
    Rule(
        "only the? role|side and the? role|side [ to the win ] EDGE", valued("end", into("remain"), -1)
    ),  # "at the end"
    Rule("role [ go ] num|only", _HAS_LEFT),
    Rule("role [ go ] from side", _HAS_LEFT),
    Rule("role [ go ] a side remain", _HAS_LEFT),
    Rule("no someone [ accept ]", into("alive")),
    Rule("[ not become|take a num ] ballot|vote", english(words("nobody", "vote"))),  # "neither got a single"
    Rule("defence [ self ]", english(drop)),
    Rule("ROLE|name be both? [ for the? ballot ]", english(into("defence"))),  # "are up for the exit vote"
    Rule(
        "EDGE [ num num become ] EDGE",
        amid(POLLING, where(lambda span: span[0].number == span[1].number, words("tie"))),
    ),  # «سه سه شدن»
)
