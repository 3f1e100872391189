"""The last phrase rules: corrections, contrasts, who "the one" is, and the punctuation of terse notes."""

from zodiac_ref.language.grammar.items import POLLING, Item
from zodiac_ref.language.grammar.rewrite import Rule, drop, english, into, keep, persian, where
from zodiac_ref.language.inflect import NEGATED

_LARGEST_IN_A_GAME = 13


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


def _corrected_in_english(span: list[Item]) -> list[Item] | None:
    """In "sorry, I misread it", the speaker is no correction."""
    return _corrected(span) if span[-1].value != "me" or span[-1].role else None


def _corrected_in_persian(span: list[Item]) -> list[Item] | None:
    """The verb comes after the corrected object."""
    return _corrected(span) if any(item.is_persian for item in span) else None


def _both_shots(span: list[Item]) -> list[Item] | None:
    """ "Both shots, the Mafia's and Zodiac's, hit him"."""
    comma = next(place for place, item in enumerate(span) if item.tag == "comma")
    shooters = span[comma + 1 : comma + 4]
    if span[0].number != 2 or shooters[0].case != "s":
        return None
    span[0].number, span[0].marks = None, ()
    return [*shooters, *span[:comma]]


def _i_am_that(span: list[Item]) -> list[Item] | None:
    """ "I am the one who heals people", once that is known to be a role."""
    speaker, role = span[0], span[-1]
    if (
        speaker.value not in ("me", "name")
        or speaker.role
        or role.value != "role"
        or "described" not in role.marks
        or role.case
    ):
        return None
    speaker.role, speaker.marks = role.role, ("described",)
    return [speaker.covering(span), role.beside("then")]


def _subject_then_comma(span: list[Item]) -> list[Item] | None:
    """Written Persian puts a comma between a subject and its object."""
    return [span[0]] if span[0].is_persian and span[0].role and "described" not in span[0].marks else None


def _as_arrow(span: list[Item]) -> list[Item] | None:
    """ "Mafia: Doctor"."""
    mark, player = span
    return None if mark.features & POLLING or player.value in ("him", "them") else [mark.beside("arrow"), player]


def _identified(span: list[Item]) -> list[Item] | None:
    """ "The one who was blocked is the Doctor"."""
    first, second = (item for item in span if item.tag == "who")
    described, named = (first, second) if first.clauses else (second, first)
    is_open = described.value in ("someone", "holder", "him") and described.clauses
    names_him = not named.case and (named.value == "someone" or not named.clauses)
    if not (is_open and names_him and any(item.tag in ("be", "comma") for item in span)):
        return None
    described.clauses += tuple([described.relative_pronoun(), *clause[1:]] for clause in named.clauses)
    described.value, described.role = named.value, named.role
    described.name, described.name_span = named.name, named.name_span
    return [described]


def _comma_after_first(span: list[Item]) -> list[Item]:
    return [span[0], span[1].beside("comma"), *span[1:]]


def _then_a_stop(span: list[Item]) -> list[Item]:
    return [span[0], span[1].retagged("stop")]


def _ends_a_persian_clause(span: list[Item]) -> bool:
    """A verb does, and so does an object whose verb is left out."""
    last = span[0]
    return span[1].is_persian and (last.is_verb or (last.case == "ra" and "weak" not in last.marks and len(span) > 2))


_OPENS_A_PERSIAN_CLAUSE = where(_ends_a_persian_clause, _comma_after_first)

TIDYING_RULES = (
    # A closing question that is typed with no mark before it must not swallow the last fact.
    Rule("[ LIGHT|ACT|effect|who effect|out what ] be? END", _OPENS_A_PERSIAN_CLAUSE),
    Rule("[ LIGHT|ACT|effect what ] go|out|win|what|become|effect", _OPENS_A_PERSIAN_CLAUSE),
    Rule("[ LIGHT|ACT again go ] query", _OPENS_A_PERSIAN_CLAUSE),
    Rule("[ be|hit effect ] query", _OPENS_A_PERSIAN_CLAUSE),
    Rule(
        "[ go who ]", where(lambda span: span[0].features & NEGATED and not span[1].case, persian(_comma_after_first))
    ),
    Rule("[ LIGHT|shoot now ] want", _OPENS_A_PERSIAN_CLAUSE),
    Rule(
        "[ who|bomb|gun|code|right|wrong|when|rather|out|shake what ] does|be|go|out|effect|win",
        english(_comma_after_first, 1),
    ),
    Rule("vote|num|code ballot? comma|dash|stop* no|correction comma? num", _recounted),
    Rule("[ who comma|dash|stop? correction comma|dash? who ] !ACT|LIGHT", english(_corrected_in_english, -1)),
    Rule("[ who comma|dash? correction comma|dash? who ] !who", _corrected_in_persian),
    Rule("[ comma? not when ] EDGE", drop),
    Rule("shoot !EDGE* comma who and who comma?", _both_shots),
    Rule("[ comma|and? not who ] EDGE", english(drop, -2)),
    Rule("not who comma? but who", keep(-1)),
    Rule("[ instead who ] !EDGE* guess|stepin", lambda span: [_for(span[1])]),
    Rule("[ instead who ] code !EDGE* say", lambda span: [_for(span[1])]),
    Rule("comma? instead ACT|THING? who|num|code", drop),
    Rule("comma? instead ACT|THING", drop),
    Rule("[ who no comma|but? ] who", lambda span: [] if span[0].case == "ra" else None),
    Rule("LIGHT|shoot|block comma [ no who ] EDGE", drop),
    Rule("LIGHT|shoot|block [ no who ] EDGE", drop),
    Rule("EDGE [ no comma? ] who|ACT|correction", into("correction")),
    Rule("[ no? correction correction? ]", into("correction")),
    Rule("EDGE [ no ] EDGE", drop),
    Rule("EDGE [ or ] EDGE", drop),
    Rule("vote [ and|comma ] vote", drop),
    Rule(
        "EDGE|and [ num be ] say|guess|EDGE",
        lambda span: None if span[0].features & POLLING else [span[0].retagged("code"), span[1]],
    ),
    Rule("be [ num ]", lambda span: [] if (span[0].number or 0) > _LARGEST_IN_A_GAME else None),
    Rule("[ who again|too? be? too? the|a? who be? ] EDGE|and|when", _identified),
    Rule("who be? who", _i_am_that),
    Rule("who comma who comma", _identified),
    Rule("[ who comma which be who ] EDGE|and", _identified),
    Rule("[ dunno ] !what|if|howmany|EDGE|or|who|which|relative|gun|and|be|guess|code|ke|the|on|of|right|wrong", drop),
    Rule("[ who comma who ] END", _identified),
    Rule("ord", lambda span: [span[0].beside("atfirst")] if span[0].number == 1 else None),
    Rule("EDGE|when [ who comma ] who LIGHT|ACT|THING", _subject_then_comma),
    Rule(
        "[ who colon ] who",
        where(lambda span: span[0].value in ("me", "we", "moderator") and not span[0].role, _then_a_stop),
    ),
    Rule("who|THING|ACT [ colon|dash who ]", _as_arrow),
    Rule("[ who colon ] ACT|pass|air", keep(0)),
    Rule("who [ colon|dash|open ] vote|num", drop),
    Rule("heads|left|alive|remain|chaos|out|defence [ colon|dash|open ] who", drop),
)
