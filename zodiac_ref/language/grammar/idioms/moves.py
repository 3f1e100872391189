"""Turns of phrase for choosing a target, saving, blocking, checking and picking."""

from zodiac_ref.language.grammar.items import NOUN, PASSIVE, Item
from zodiac_ref.language.grammar.rewrite import (
    Rule,
    drop,
    english,
    into,
    keep,
    persian,
    retag,
    valued,
    where,
)
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PARTICIPLE, PLURAL


def _stands_in_his_way(span: list[Item]) -> list[Item] | None:
    """«جلوی کار دکتر را گرفت», said of the Magician."""
    return [span[0], *span[-3:-1], span[-1].retagged("block")] if span[0].value == "magician" else None


def _saves_from(span: list[Item]) -> list[Item] | None:
    """ "The Doctor blocked the Mafia's shot on Ocean"."""
    shooter, target = [item for item in span[1:] if item.tag in ("role", "side", "name")]
    return (
        [span[0], span[1].retagged("save"), target, target.beside("from"), shooter]
        if span[0].value == "doctor"
        else None
    )


def _looks_after(span: list[Item]) -> list[Item] | None:
    """«از اوشن مراقبت کرد»."""
    return [span[0].retagged("to"), *span[1:]] if span[-1].value == "from" else None


def _is_their_move(span: list[Item]) -> list[Item] | None:
    """ "The Detective is tonight's Mafia kill"."""
    target, *_, actor, move = span
    if target.case or actor.role not in OWNERS["act"] or (move.is_verb and not move.features & NOUN):
        return None
    return [*(item for item in span if item.tag == "when"), actor, move, move.beside("arrow"), target]


def _their_target_is(span: list[Item]) -> list[Item] | None:
    """«هدفِ مافیا محافظ بود»."""
    word, actor, *at_first, target, verb = span
    if "target" not in word.marks or actor.role not in ("", *OWNERS["act"]) or target.case or actor.case:
        return None
    target.case = "ra"
    return [actor, *at_first, target, verb.retagged("aim")]


def _his_target_is(span: list[Item]) -> list[Item] | None:
    """«هدفش اوشن بود», once the ending is gone."""
    word, target, verb = span
    if "target" not in word.marks or target.case or target.role in ("", *OWNERS["shoot"]) or not verb.is_persian:
        return None
    target.case = "ra"
    return [target, verb.retagged("aim")]


def _is_whom_they_chose(span: list[Item]) -> list[Item]:
    """ "The Gunner is who Zodiac shot"."""
    target, _, _, *act = span
    return [*act, target]


def _fronted_object(span: list[Item]) -> list[Item] | None:
    """ "The Gunner, the Mafia shot"."""
    target, _, actor, verb = span
    return [actor, verb, target] if actor.role in OWNERS["act"] and not target.case and verb.is_verb else None


def _passive_too(span: list[Item]) -> None:
    """ "Was checked by one and picked by another"."""
    if span[0].features & PARTICIPLE and not span[0].is_persian and span[1].case == "by":
        span[0].features |= PASSIVE


def _leaves_him_alone(span: list[Item]) -> list[Item] | None:
    """«با او کاری نداشت»."""
    player, *_, verb = span
    if player.case not in ("with", "to") or not (verb.features & NEGATED or verb.tag == "lacks"):
        return None
    player.case = "to"
    return [player, verb.retagged("accuse")]


def _as_object(mention: Item) -> Item:
    mention.case = ""
    return mention


def _chooses(span: list[Item]) -> list[Item]:
    """The word beside the player only says that he is the choice: "agree on", "had gone to", «می‌خواد»."""
    return [item if item.tag == "who" else item.retagged("choose") for item in span]


def _stops_his_ability(span: list[Item]) -> list[Item]:
    """Whatever verb stood between the Magician and "the Doctor's ability", it is a block."""
    return [span[0], span[-1].beside("block"), span[-3]]


def _has_him_covered(span: list[Item]) -> list[Item] | None:
    _, player, verb = span
    return [verb, player] if verb.features & PARTICIPLE and not verb.is_persian else None


def _was_saved_too(span: list[Item]) -> list[Item] | None:
    """«سیوم داشت» has "too" for its ending, and not "me"."""
    return None if span[-1].features & FIRST_PERSON else [span[0], span[-1].retagged("become")]


WORD_RULES = (
    Rule("[ both DET THING ] and DET", where(lambda span: not span[-1].features & PLURAL, lambda span: span[1:])),
    Rule("[ comma not DET? own? THING comma? ] EDGE|infinitive|to", english(drop, 1)),
    Rule("!ra|ro|to [ hit ] role|name ra|ro shoot|block|save|check|recruit do", drop),  # «زد دکترو بلاک کرد»
    Rule("[ shoot ] DET? role|name|him|me with DET? block|save|check|bomb", english(retag("choose"))),
    Rule("s block|shoot|save|bullet [ shoot ] the|a|role|name", english(retag("choose"))),  # "his block hit Ocean"
    Rule("role|side [ s someone colon ]", valued("target", into("arrow"), 1)),
    Rule("[ shake suffix|am ] ro|on role|name is|be|comma|stop", persian(into("choose"))),  # «دستش رو دکتره»
    Rule("show [ am ] give", drop),
    Rule("role [ previous ] role|name be|is", persian(into("on"))),  # «دکتر پیش اوشن بود»
    Rule("be [ back ] on", drop),
    Rule("[ go back ] to the? role|name", retag("choose")),
    Rule("forget to say|choose|shoot a? someone|nobody", english(retag("pass"))),  # "refuses to name anyone"
    Rule("[ say ] nobody", english(retag("choose"))),
    Rule("for teammate|choose|recruit? ord suffix?", persian(into("nth"))),  # «برای یار دومش»
    Rule("a ord [ num ]", where(lambda span: span[0].number == 1, drop)),
    Rule("choose|shoot|use|go|put [ a|his|the ord ] to|on|comma", english(into("nth"))),  # "fires a third at him"
    Rule("then a ord", valued("as", into("nth"))),
    Rule("role too? on effect|ability? role|name ra|ro take", _stands_in_his_way),
    Rule("block be|become?", valued("passive", lambda span: [span[0], span[0].beside("become")])),
    Rule("[ shoot ] the? role s ability", english(retag("block"))),
    Rule("role the? role s ability", valued("magician", _stops_his_ability)),
    Rule("[ shoot|save|check|bullet ] role ra|ro block", persian(drop, -1)),  # «شات حرفه‌ای رو بست»
    Rule("role block the? role|side s shoot on the? role|name", _saves_from),
    Rule("air is? very? role|name ra|ro have", lambda span: [*span[-3:-1], span[-1].retagged("save")]),  # «هوای…»
    Rule("from role|name|him|me|self|very|a|num role? save", _looks_after),
    Rule("have him|role|name save|block", _has_him_covered),
    Rule("save am have|become", _was_saved_too),
    Rule("want a|the? sign on|for", english(into("check"))),
    Rule("with role|name|him recruit [ become ]", retag("do")),  # «با دکتر آشنا شد» is active
    Rule("role [ become to ] him|role|name|the", english(retag("choose"))),  # "the Doctor got to him"
    Rule("role|name [ question ] do", into("check")),  # «دربارهٔ زودیاک سؤال کرد»
    Rule("question", drop),
    Rule("side|role [ someone ] the|a|num|role", valued("target", english(into("aim")))),
    Rule("be [ self ] ACT", english(drop)),
    Rule("go|give [ me ] a|his? shoot|check|save|block on", english(drop)),  # "sends me a shot on Ocean"
    Rule("role [ s save|shoot|check|recruit|ability ] be block", english(drop)),
    Rule("[ to recruit is? night? is? self|very|suffix? ] recruit", persian(drop)),  # «به جلسهٔ شبانهٔ خود دعوت کرد»
    Rule("choose|recruit suffix? ra|ro [ hit ] EDGE|and", persian(retag("use"))),
    Rule("selfsave be already? [ use ] EDGE|and", english(retag("lost"))),  # "is used up"
    Rule(
        "block [ am be ] EDGE|and", where(lambda span: not span[-1].features & FIRST_PERSON, lambda span: span[1:])
    ),  # «بلاکم هست»
    Rule(
        "almost ACT DET? ROLE|self|name comma|but|and|then but|then? regret to", english(keep(1))
    ),  # "nearly saved him, switched to"
)

MENTION_RULES = (
    Rule("[ who be ADVERB* the|s? who shoot|save|block|check|choose ] EDGE|and", english(_is_their_move, 1)),
    Rule("who who be", _his_target_is),
    Rule("who who ord? who be", _their_target_is),
    Rule("who nothing have|lacks", _leaves_him_alone),
    Rule("want who sign", lambda span: [span[0].retagged("check"), _as_object(span[1])]),
    Rule("[ who want ] EDGE|and", where(lambda span: span[0].case == "ra", _chooses)),
    Rule("accept who", where(lambda span: span[-1].case == "on", _chooses)),
    Rule("have [ out who ]", where(lambda span: span[-1].case in ("to", "on", "for"), _chooses)),
    Rule("[ who be relative|what who ACT when? ] EDGE|and", english(_is_whom_they_chose, 1)),
    Rule("stop [ who comma who ACT ] stop", english(_fronted_object)),
    Rule("and [ ACT who ]", _passive_too),
)
