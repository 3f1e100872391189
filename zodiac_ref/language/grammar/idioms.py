"""Turns of phrase, each put into the plain words that the rest of the grammar reads."""

from collections.abc import Callable

from zodiac_ref.language.grammar.items import (
    AFTER_UNKNOWN,
    ARMED,
    BEFORE_UNKNOWN,
    NOUN,
    PASSIVE,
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
    keep,
    persian,
    retag,
    where,
    words,
)
from zodiac_ref.language.grammar.slots import MAFIA_ROLES, OWNERS
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PARTICIPLE, PAST, PLURAL, VERB

_FULL_TABLE = 12
_MOST_OF_A_KIND = 3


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


def _stands_in_his_way(span: list[Item]) -> list[Item] | None:
    """«جلوی کار دکتر را گرفت», said of the Magician."""
    return [span[0], *span[-3:-1], span[-1].retagged("block")] if span[0].value == "magician" else None


def _said_it_wrong(span: list[Item]) -> list[Item]:
    """«اشتباه گفتم» after the code is a wrong guess, and no correction."""
    verb = span[0].beside("say")
    verb.features |= VERB | PAST | FIRST_PERSON
    return [span[0].beside("wrong"), verb]


def _in_his_hand(span: list[Item]) -> list[Item] | None:
    """«اوشن جنگی دستش بود»."""
    holder, hand = span[0], next(item for item in reversed(span) if item.tag == "who")
    if holder.case or hand.value != "suffix" or hand.case != "to":
        return None
    return [holder, *(item for item in span if item.tag in ("gun", "live", "blank")), hand.beside("have")]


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


def _leaves_him_alone(span: list[Item]) -> list[Item] | None:
    """«با او کاری نداشت»."""
    player, *_, verb = span
    if player.case not in ("with", "to") or not (verb.features & NEGATED or verb.tag == "lacks"):
        return None
    player.case = "to"
    return [player, verb.retagged("accuse")]


def _in_his_place(span: list[Item]) -> list[Item]:
    """«جای اوشن رفت», "took the bomb for Ocean"."""
    player = next(item for item in span if item.tag == "who")
    verb = next(item for item in span if item.tag in ("go", "take"))
    player.case = "for"
    return [player, verb.retagged("stepin")] if verb.is_persian else [verb.retagged("stepin"), player]


def _as_object(mention: Item) -> Item:
    mention.case = ""
    return mention


def _chooses(span: list[Item]) -> list[Item]:
    """The word beside the player only says that he is the choice: "agree on", "had gone to", «می‌خواد»."""
    return [item if item.tag == "who" else item.retagged("choose") for item in span]


def _has_case(*cases: str) -> Callable[[list[Item]], bool]:
    return lambda span: span[-1].case in cases


def _by_two_shooters(span: list[Item]) -> list[Item] | None:
    """ "Was hit twice, once by the Mafia and once by Zodiac"."""
    shooters = [item for item in span if item.tag in ("role", "side")]
    if any(each.value not in OWNERS["shoot"] for each in shooters):
        return None
    first = span.index(shooters[0])
    verb = [
        item for item in span[:first] if item.tag in ("shoot", "bullet", "eat", "be", "become", "tonight", "lastnight")
    ]
    is_told_twice = any(item.number == 2 for item in span[:first]) or find(span[first:], "another", "someone", "num")
    by, joint = span[0].beside("by"), span[0].beside("and")
    return [*verb, by, shooters[0], joint, shooters[1]] if is_told_twice and len(shooters) == 2 else None


def _takes_a_bullet(span: list[Item]) -> list[Item]:
    verb = span[-1].retagged("shoot")
    verb.features |= VERB | PARTICIPLE
    return [span[0].retagged("be"), verb, *(item.retagged("count") for item in span if item.tag == "num")]


def _is_whom_they_chose(span: list[Item]) -> list[Item]:
    """ "The Gunner is who Zodiac shot"."""
    target, _, _, *act = span
    return [*act, target]


def _as_a_question(span: list[Item]) -> list[Item]:
    """«اون میره یا من» asks, with or without its mark."""
    return [span[0].retagged("query")]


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


def _one_each(span: list[Item]) -> list[Item] | None:
    """ "Two guns, one to the Doctor and one to Ocean"."""
    if span[0].features & POLLING or any((item.number or 1) > 1 for item in span):
        return None
    first, second = (item for item in span if item.tag in ("role", "name"))
    return [first.beside("to"), first, first.beside("and"), second]


def _both_are(span: list[Item]) -> list[Item]:
    """«من و اوشن که هر دو شهروند بودیم»."""
    for player in (span[0], span[2]):
        if player.tag in ("me", "name"):
            as_mention(player).role = span[-2].value
    return span[:3]


def _by_rank(span: list[Item]) -> list[Item] | None:
    """«اولی» and «دومی»."""
    return [span[0].beside("former" if span[0].number == 1 else "latter")] if span[0].number in (1, 2) else None


def _looks_after(span: list[Item]) -> list[Item] | None:
    """«از اوشن مراقبت کرد»."""
    return [span[0].retagged("to"), *span[1:]] if span[-1].value == "from" else None


def _his_target_is(span: list[Item]) -> list[Item] | None:
    """«هدفش اوشن بود», once the ending is gone."""
    word, target, verb = span
    if "target" not in word.marks or target.case or target.role in ("", *OWNERS["shoot"]) or not verb.is_persian:
        return None
    target.case = "ra"
    return [target, verb.retagged("aim")]


def _neither_of_them(span: list[Item]) -> list[Item]:
    first, second = (item for item in span if item.tag in ("role", "side"))
    return [first, span[0].beside("and"), second, span[0]]


def _is_shot_by(span: list[Item]) -> list[Item]:
    """ "Takes the Mafia's bullet", «شات مافیا را خورد و شات زودیاک را»."""
    first, *others = (item for item in span if item.tag in ("role", "side"))
    verb = next(item for item in span if item.tag in ("take", "eat"))
    shooters = [first, *(word for other in others for word in (other.beside("and"), other))]
    shot = (
        [verb.beside("shoot"), verb.retagged("eat")]
        if verb.is_persian
        else _takes_a_bullet([verb, verb.beside("bullet")])
    )
    return [*shot, first.beside("by"), *shooters]


def _fires_for_the_team(span: list[Item]) -> list[Item] | None:
    """«شات مافیا را شعبده‌باز زد»."""
    shooter = next(item for item in span if item.tag == "role")
    verbs = [item for item in span if item.tag in ("hit", "shoot")]
    return [shooter, verbs[-1]] if shooter.value in MAFIA_ROLES else None


def _saves_from(span: list[Item]) -> list[Item] | None:
    """ "The Doctor blocked the Mafia's shot on Ocean"."""
    shooter, target = [item for item in span[1:] if item.tag in ("role", "side", "name")]
    return (
        [span[0], span[1].retagged("save"), target, target.beside("from"), shooter]
        if span[0].value == "doctor"
        else None
    )


def _fronted_object(span: list[Item]) -> list[Item] | None:
    """ "The Gunner, the Mafia shot"."""
    target, _, actor, verb = span
    return [actor, verb, target] if actor.role in OWNERS["act"] and not target.case and verb.is_verb else None


def _passive_too(span: list[Item]) -> None:
    """ "Was checked by one and picked by another"."""
    if span[0].features & PARTICIPLE and not span[0].is_persian and span[1].case == "by":
        span[0].features |= PASSIVE


def _the_teams_shot(span: list[Item]) -> list[Item] | None:
    """«شات مافیا را زد به دکتر»."""
    roles = [item.value for item in span if item.tag in ("role", "side")]
    return [span[-2]] if set(roles) <= set(MAFIA_ROLES) else None


def _is_their_target(span: list[Item]) -> list[Item] | None:
    """«هدفِ شلیک زودیاک»."""
    shot = next(item for item in span if item.tag in ("shoot", "bullet"))
    return [span[0], shot, shot.beside("by"), span[-1]] if span[0].value == "target" and span[0].is_persian else None


def _so_is_he(span: list[Item]) -> list[Item]:
    """ "The Mafia are out, and so is Zodiac"."""
    return [span[0], span[0].beside("stop"), span[-1], span[0].beside("out")]


def _mine(span: list[Item]) -> list[Item] | None:
    return [span[0].beside("me"), span[0].beside("s"), span[1]] if span[0].value == "my" else None


def _we_put_them_out(span: list[Item]) -> list[Item] | None:
    """«هر سه مافیا را انداختیم»."""
    if span[0].features & (FIRST_PERSON | PLURAL | PAST | ARMED | TICKING) != FIRST_PERSON | PLURAL | PAST:
        return None
    return [span[0].beside("already"), span[0].beside("out")]


WORD_IDIOMS = (
    Rule("!to|in [ believe ] !do|ke|have|be", where(lambda span: span[0].value == "noun", drop)),
    Rule("[ yesterday|lastnight s? ] game", drop),
    Rule("game [ yesterday|lastnight we? ]", drop),
    Rule("num day previous|before|is", into("already", "long")),
    Rule("from|of num people", where(lambda span: span[1].number == _FULL_TABLE, drop)),
    Rule("we with num people?", where(lambda span: span[2].number == _FULL_TABLE, drop)),
    Rule("[ someone|num from|of his|the? num ] THING", drop),
    Rule("[ both DET THING ] and DET", where(lambda span: not span[-1].features & PLURAL, lambda span: span[1:])),
    Rule("the [ live ] role", english(drop)),
    Rule("elsewhere", words("on", "another", "someone")),
    Rule("effect put", persian(keep(-1))),
    Rule("[ stepin is? ] bullet|shoot", persian(drop)),
    Rule("[ teammate very|self|own? comma ] ROLE comma", drop),
    Rule("[ teammate very|self|own ] role", drop),
    Rule("[ his teammate ] the role", drop),
    Rule("[ recruit the? game ]", where(lambda span: span[0].value == "wake", drop)),
    Rule("from|of the? side only the? role be? remain|left|alive", _last_of_the_mafia),
    Rule("from side nobody|someone remain", _none_of_the_side),
    Rule("role too? on effect|ability? role|name ra|ro take", _stands_in_his_way),
    Rule(
        "code|ra|ro|and|but [ correction ]", where(lambda span: span[0].value == "said", amid(TICKING, _said_it_wrong))
    ),
    Rule("[ shoot ] the? right|wrong code", english(retag("say"))),
    Rule("num|code ra|ro? show give", lambda span: [span[0], span[-1].retagged("say")]),
    Rule("accept infinitive|to guess", english(retag("stepin"))),
    Rule("no with night? shoot|bullet night?", persian(drop)),
    Rule("THING role|side [ ke ] eat", drop),
    Rule("gun suffix|self|very? ra|ro? ke live|blank be|is", lambda span: [span[0], span[-2]]),
    Rule("with gun [ ke take|have be? ]", drop),
    Rule("for teammate|choose|recruit? ord suffix?", persian(into("nth"))),
    Rule("choose|shoot|use|go [ a|his ord ] to|on", english(into("nth"))),
    Rule("take|eat a|num? bullet", english(_takes_a_bullet)),
    Rule(
        "num? bullet|shoot eat|become? be? count? tonight|lastnight? comma|colon|dash? someone|num|count? from|by? the? role|side s? "
        "comma|and? and? someone|num|count|another? too? from|by? the? role|side s?",
        _by_two_shooters,
    ),
    Rule("code to num", english(lambda span: [span[0], span[-1]])),
    Rule(
        "effect|give|say|choose me? num for|then the? code",
        english(into("code")),
    ),
    Rule("code suffix? too? ra|ro? [ give|put ] num", drop),
    Rule("shoot|use|with the? [ role s ] live|blank|gun", where(lambda span: span[0].value == "gunner", drop)),
    Rule("EDGE [ num in the? game ] EDGE|and", into("heads")),
    Rule("num until? someone have|be", where(lambda span: (span[0].number or 0) > _MOST_OF_A_KIND, into("heads"))),
    Rule("without use remain", lambda span: [span[0].retagged("not"), span[1].retagged("shoot")]),
    Rule("people|someone [ accept ] in|comma", where(lambda span: not span[0].is_verb, drop)),
    Rule("for side become", persian(drop)),
    Rule("!ra|ro|to [ hit ] role|name ra|ro shoot|block|save|check|recruit do", drop),
    Rule("[ it go ] !to|on|for|the|a|role|name", english(drop)),
    Rule("[ hedge ] but|comma", where(lambda span: span[0].features & AFTER_UNKNOWN, drop)),
    Rule("a ord [ num ]", where(lambda span: span[0].number == 1, drop)),
    Rule("choose|shoot|go [ a ord ] comma", english(into("nth"))),
    Rule("role [ have dunno and ]", drop),
    Rule("the [ another|remain num ] side", drop),
    Rule("[ to|with|ke ] believe", persian(drop)),
    Rule("by [ am ] give|put", lambda span: [span[0].beside("me")]),
    Rule("[ someone ] put on|ro", amid(TICKING, persian(words("again", "bomb")))),
    Rule("role [ previous ] role|name be|is", persian(into("on"))),
    Rule("be [ back ] on", drop),
    Rule("be not|no a|the? live|blank", _other_kind),
    Rule("live|blank too? be", persian(_other_kind, -1)),
    Rule("gun is? me|role|name live|blank be", _has_that_gun),
    Rule("gun ke lastnight? to me|role|name give|put be? live|blank be", _has_that_gun),
    Rule("accept role|name his shake", lambda span: [span[0].retagged("give"), *span[1:]]),
    Rule("[ comma not DET? own? THING comma? ] EDGE|infinitive|to", english(drop, 1)),
    Rule("EDGE [ the gun relative|that? ] DET? role|name|me|him shoot", english(drop)),
    Rule("[ shoot ] DET? role|name|him|me with DET? block|save|check|bomb", english(retag("choose"))),
    Rule("we lost the? role", lambda span: [span[-1], *(words("already", "out")(span[1:2]) or ())]),
    Rule("[ to shoot block ]", persian(retag("shoot", -1))),
    Rule("block to shoot", persian(retag("shoot"))),
    Rule("shoot ra|ro go", persian(retag("shoot", -1))),
    Rule("already [ in the? game ]", drop),
    Rule("it be DET? role|name [ that ] DET? ROLE|name", into("relative")),
    Rule("EDGE|role|too [ ord ] ra|ro save", persian(_by_rank)),
    Rule("[ try ] DET own? code|bomb", english(retag("guess"))),
    Rule("accuse have|do? [ ke ROLE be|become|is ]", drop),
    Rule("[ role s ] side", where(lambda span: span[0].value == "al-capone", drop)),
    Rule("side [ stepin ] his own", english(retag("shoot"))),
    Rule("air is? very? role|name ra|ro have", lambda span: [*span[-3:-1], span[-1].retagged("save")]),
    Rule("make suffix? do in", amid(ARMED, lambda span: [span[-2].retagged("shoot"), span[-1].retagged("to")])),
    Rule(
        "shake suffix|am ra|ro put in shake", lambda span: [span[0], span[3].retagged("give"), span[4].retagged("with")]
    ),
    Rule("comma [ without ] role EDGE", into("no", "any")),
    Rule("from role|name|him|me|self|very|a|num role? save", _looks_after),
    Rule("then a ord", where(lambda span: span[0].value == "as", into("nth"))),
    Rule("num [ of them ] vote|votedout", drop),
    Rule("[ guess hit? ] ke|that? DET? side|role go|will|want|shoot", into("believe")),
    Rule("[ use|lost is? ] role|name do", persian(words("use", "on"))),
    Rule("[ someone ] num", amid(POLLING, persian(where(lambda span: span[0].value == "each", into("each"))))),
    Rule("num ROLE [ against ] num", into("versus")),
    Rule("qarar have", persian(retag("be", -1))),
    Rule("name|me|role and name|me|role ke both too? ROLE be|am|is|too", _both_are),
    Rule("[ say ] nobody", english(retag("choose"))),
    Rule("say [ be ] !EDGE|and", persian(drop)),
    Rule("role [ announce do ] gun", into("believe")),
    Rule(
        "comma|colon|dash? someone|num to|on|for the? role|name comma|and? someone|num|another too? to|on|for the? "
        "role|name",
        _one_each,
    ),
    Rule(
        "block be|become?",
        where(lambda span: span[0].value == "passive", lambda span: [span[0], span[0].beside("become")]),
    ),
    Rule("no side in? game? remain|be", persian(_none_of_the_side)),
    Rule("[ not num ] side|member", english(where(lambda span: span[1].number == 1, words("no")))),
    Rule("[ not the? role|side not the? role|side ] !does", english(_neither_of_them)),
    Rule("shoot|bullet role|side ra|ro eat and? too? shoot|bullet role|side ra|ro", _is_shot_by),
    Rule("take|eat both? the? role|side s bullet and the? role|side s bullet?", english(_is_shot_by)),
    Rule("take|eat the? role|side s bullet", english(_is_shot_by)),
    Rule("s block|shoot|save|bullet [ shoot ] the|a|role|name", english(retag("choose"))),
    Rule("[ shoot ] the? role s ability", english(retag("block"))),
    Rule("shoot side ra|ro tonight? role hit", _fires_for_the_team),
    Rule("[ role? only? shoot|bullet side ra|ro ] hit|to|air", _the_teams_shot),
    Rule("[ role self? shoot the side s shoot ] to|on", english(_fires_for_the_team)),
    Rule("use the [ side ] shoot on", english(drop)),
    Rule("role the side s shoot", english(_fires_for_the_team)),
    Rule("shoot|bullet role|side [ ro ] role|name|side comma|stop", into("on")),
    Rule("role block the? role|side s shoot on the? role|name", _saves_from),
    Rule("[ that ] num", amid(POLLING, persian(into("him")))),
    Rule("ballot|vote|voting [ go out ] num", english(into("be"))),
    Rule("role [ ke become ]", drop),
    Rule("forget to say|choose|shoot a? someone|nobody", english(retag("pass"))),
    Rule("put [ another|a num? ] on", amid(TICKING, words("bomb", "again"))),
    Rule("bullet|shoot role|side [ give ] role|name|am become", persian(into("to"))),
    Rule("[ effect ] num", amid(TICKING, english(where(lambda span: span[0].is_verb, retag("say"))))),
    Rule("with role|name|him recruit [ become ]", retag("do")),
    Rule("shake hit", persian(drop)),
    Rule("between num and num remain|accuse be|have?", drop),
    Rule("[ between num and num ] say|rather", drop),
    Rule("someone is? both? shoot|bullet role|side", _is_their_target),
    Rule("out comma? and? so be the? role|side", _so_is_he),
    Rule("only [ someone ] in defence", drop),
    Rule("comma|stop [ self ] same|night|tonight|too role|name|night|same", persian(words("him", "too"))),
    Rule(
        "[ ord ] ROLE be|is",
        persian(where(lambda span: span[0].number == 3, lambda span: [span[0].beside("people"), span[0]])),
    ),
    Rule("if|but|and [ it be num ]", amid(TICKING, into("code"))),
    Rule(
        "save am have|become",
        where(lambda span: not span[-1].features & FIRST_PERSON, lambda span: [span[0], span[-1].retagged("become")]),
    ),
    Rule("[ me now? have ] all? num side|role", drop),
    Rule("role|name gun suffix live|blank be", lambda span: [*span[:2], span[3], span[4].retagged("have")]),
    Rule("[ game|round num ] of|comma|colon|the", where(lambda span: not span[0].features & POLLING, drop)),
    Rule("ACT [ relative ] the? role|side ACT", english(words("the", "someone", "relative"))),
    Rule("with gun is? [ role ] role|name|to", where(lambda span: span[0].value == "gunner", drop)),
    Rule("num unit", drop),
    Rule("unit", drop),
    Rule(
        "role the? role s ability",
        where(lambda span: span[0].value == "magician", lambda span: [span[0], span[-1].beside("block"), span[-3]]),
    ),
    Rule(
        "[ does? not ] me|him|his|the|role|side|name !EDGE* block",
        where(lambda span: span[-1].features & BEFORE_UNKNOWN, into("then")),
    ),
    Rule("his ability", _mine),
    Rule("want a|the? sign on|for", english(into("check"))),
    Rule("to [ shake ] a|the|role|name|him|me", amid(ARMED, english(retag("give")))),
    Rule("num|a bullet|shoot from role|side and num|a|someone bullet|shoot? too? from role|side eat", _is_shot_by),
    Rule("[ shake suffix|am ] ro|on role|name is|be|comma|stop", persian(into("choose"))),
    Rule("vote to [ expel|votedout ]", retag("out")),
    Rule("for the? votedout", into("defence")),
    Rule("ROLE ra|ro [ put out? ]", _we_put_them_out),
    Rule("role we? comma role comma", where(lambda span: span[0].value == span[-2].value, keep(0))),
    Rule("with [ that ] role|name ra|ro", amid(ARMED, persian(into("gun")))),
    Rule("we [ num ] eachother|shake", drop),
    Rule("[ shoot|save|check|bullet ] role ra|ro block", persian(drop, -1)),
    Rule("like ROLE|name", drop),
    Rule("like", drop),
    Rule(
        "have him|role|name save|block",
        english(where(lambda span: span[-1].features & PARTICIPLE, lambda span: [span[2], span[1]])),
    ),
    Rule("[ the? rest of ] the side", drop),
    Rule("from game go", persian(where(lambda span: span[-1].value == "away", retag("out", -1)))),
    Rule("with bullet|shoot night? no comma?", persian(drop)),
    Rule("[ eat ] qarar take", retag("shoot")),
    Rule("bomb [ ke ] on|for role|name put", drop),
)

MENTION_IDIOMS = (
    Rule("who gun? live|blank|gun who? who", amid(ARMED, _in_his_hand)),
    Rule("[ who be ADVERB* the|s? who shoot|save|block|check|choose ] EDGE|and", english(_is_their_move, 1)),
    Rule("who who be", _his_target_is),
    Rule("who who ord? who be", _their_target_is),
    Rule("who nothing have|lacks", _leaves_him_alone),
    Rule("want who sign", lambda span: [span[0].retagged("check"), _as_object(span[1])]),
    Rule("[ who want ] EDGE|and", where(lambda span: span[0].case == "ra", _chooses)),
    Rule("accept who", where(_has_case("on"), _chooses)),
    Rule("have [ out who ]", where(_has_case("to", "on", "for"), _chooses)),
    Rule("instead who go", amid(TICKING, _in_his_place)),
    Rule("take DET? bomb who", where(_has_case("for"), english(_in_his_place))),
    Rule("[ instead code|num ] !be", amid(TICKING, lambda span: [span[0].beside("wrong")])),
    Rule("inarow|again|when|now [ have ] who|ACT", persian(where(lambda span: not span[0].features & PAST, drop))),
    Rule("[ who be relative|what who ACT ] EDGE|and", english(_is_whom_they_chose, 1)),
    Rule("aim bullet|shoot when? who? [ give ]", retag("make")),
    Rule("go|out|remain|alive|win [ or who ] stop", _as_a_question),
    Rule("stop [ who comma who ACT ] stop", english(_fronted_object)),
    Rule("and [ ACT who ]", _passive_too),
    Rule("LIGHT|shoot|block [ what ] query|effect", persian(lambda span: [span[0].beside("comma"), span[0]])),
)
