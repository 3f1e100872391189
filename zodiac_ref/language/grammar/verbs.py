"""Verb phrases: auxiliaries, the passive, nouns that look like verbs, and small idioms."""

from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, ARMED, NOUN, PASSIVE, Item
from zodiac_ref.language.grammar.rewrite import Rule, drop, english, into, keep, persian, where
from zodiac_ref.language.inflect import FIRST_PERSON, GERUND, NEGATED, PARTICIPLE, PAST, PLURAL, VERB


def _noun(span: list[Item]) -> list[Item]:
    span[-1].features = span[-1].features & ~(PAST | PARTICIPLE) | NOUN
    return span


def _perfect(span: list[Item]) -> list[Item] | None:
    """ "Has shot" is one past verb."""
    verb = span[-1]
    if verb.features & NOUN or not (verb.features & PARTICIPLE or verb.tag in ("be", "left", "put")):
        return None
    verb.features |= PAST
    verb.marks += ("perfect",)
    return span[1:]


def _passive(span: list[Item]) -> list[Item] | None:
    auxiliary, verb = span[0], span[-1]
    if verb.is_persian or auxiliary.is_persian or verb.features & NOUN:
        return None
    carried = auxiliary.features & (PAST | AFTER_UNKNOWN)
    verb.features = verb.features & ~PAST | carried | VERB | (0 if verb.features & GERUND else PASSIVE)
    return span[1:]


def _both_passive(span: list[Item]) -> None:
    """ "Was bombed and healed"."""
    if span[-1].features & PARTICIPLE:
        span[-1].features |= span[0].features & PASSIVE


def _did(span: list[Item]) -> list[Item]:
    """The auxiliary of a statement gives its tense to the verb. One that opens a question is left alone."""
    span[-1].features |= VERB | span[0].features & PAST
    return span[1:]


def _pluperfect(span: list[Item]) -> list[Item] | None:
    """«زده بود» is one past verb."""
    verb, auxiliary = span
    if not (verb.is_persian and verb.features & PARTICIPLE):
        return None
    verb.features |= auxiliary.features & (NEGATED | FIRST_PERSON)
    verb.marks += ("perfect",)
    return [verb.covering(span)]


def _adjective(span: list[Item]) -> list[Item] | None:
    """«بسته» and «مرده» before another verb are adjectives."""
    if not span[0].features & PARTICIPLE or not span[0].is_persian:
        return None
    span[0].features &= ~(VERB | PAST)
    return span


def _his_ability(span: list[Item]) -> list[Item] | None:
    """To block the Doctor's save is to block the Doctor."""
    return [span[0]] if span[0].case == "s" else None


def _take_a_friend(span: list[Item]) -> list[Item] | None:
    return [span[0].beside("recruit")] if span[0].value == "teammate" and not span[0].case else None


def _saved_from(span: list[Item]) -> list[Item]:
    shooter = next(item for item in span if item.tag == "who")
    shooter.case = "from"
    return [shooter.covering(span)]


def _her_thing(span: list[Item]) -> list[Item] | None:
    """ "Her" before a thing is its owner, unless the verb gives it to her."""
    return _noun([span[-1]]) if "her" in span[0].marks else None


def _left_in_or_out(span: list[Item]) -> list[Item]:
    """ "Two Mafia left" are still in, and "the Doctor left" is out."""
    before, word, after = span
    listed = before.tag == "who" and (before.number is not None or "after-and" in before.marks)
    stays = (
        listed
        or before.tag not in ("who", "already", "and", "but", "relative", "too", "when", "have")
        or (after.tag == "who" and not after.role)
    )
    word.tag = "remain" if stays and "perfect" not in word.marks else "out"
    return span


def _with_the_gun(span: list[Item]) -> list[Item] | None:
    """ "With it", «باهاش»."""
    word = span[-1]
    is_it = word.tag == "it" or (word.value == "him" and word.case == "with")
    return [word.beside("gun")] if is_it and word.features & ARMED else None


def _after_and(span: list[Item]) -> None:
    span[-1].marks += ("after-and",)


def _speaker(span: list[Item]) -> list[Item]:
    """What follows is somebody's word: an action in it is taken as told, and the rest as opinion."""
    speakers = [item for item in span if item.tag == "who"]
    for speaker in speakers:
        speaker.marks += ("described",)
    return [
        span[0].beside("then"),
        *speakers,
        *(item for item in span if item.tag == "when"),
        span[-1].beside("opinion"),
    ]


def _speaker_if_remark(span: list[Item]) -> list[Item] | None:
    """ "Ocean says Zodiac" is a pick, but "Ali says Zodiac" is a remark."""
    speaker = span[0]
    return _speaker(span) if not speaker.role or speaker.role == "citizen" else None


def _keeping(span: list[Item]) -> list[Item]:
    """«نگه داشت» is one verb."""
    span[1].value = span[0].value or span[1].value
    return [span[1].covering(span)]


def _progressive(span: list[Item]) -> list[Item] | None:
    """«داره میده» is "is giving"."""
    if not span[0].is_persian or span[0].features & NEGATED:
        return None
    return [span[0].retagged("want")] if span[0].features & PAST else []  # «داشت میزد» was about to


def _is_no_more(span: list[Item]) -> list[Item] | None:
    """«شهر نداریم», «مافیایی نمونده»."""
    mention, verb = span[0], span[-1]
    if not (verb.is_persian and mention.role and not mention.case and (verb.features & NEGATED or verb.tag == "lacks")):
        return None
    mention.marks += ("all",)
    return [mention, verb.beside("out"), verb.beside("already")]


def _sitting_on(span: list[Item]) -> list[Item] | None:
    """The Doctor who "sits on" a player saves him."""
    if span[0].value != "keep" or span[0].features & ARMED:
        return None
    return [span[0].retagged("put")]


def _two_shots(span: list[Item]) -> list[Item] | None:
    """ "The Mafia's shot and Zodiac's"."""
    return [span[0], span[2], span[3], span[1]] if span[0].case == span[3].case == "s" else None


def _got_him(span: list[Item]) -> list[Item] | None:
    """ "The Mafia got the Doctor"."""
    actor, *adverbs, verb, target = span
    has_an_ability = actor.role or (actor.value == "me" and target.role)
    is_active = has_an_ability and not verb.is_persian and not target.case and not target.number
    has_him = verb.tag == "become" or actor.role in ("magician", "doctor")
    return [actor, *adverbs, verb.retagged("choose"), target] if is_active and has_him else None


def _they_say(span: list[Item]) -> list[Item] | None:
    """«میگن»."""
    return [span[-1].retagged("opinion")] if span[-1].is_persian and span[-1].features & PLURAL else None


def _handing_on(span: list[Item]) -> list[Item] | None:
    """To pass a gun is to give it."""
    return [span[0].retagged("give")] if span[0].features & ARMED and not span[0].is_persian else None


def _into_his_hands(span: list[Item]) -> None:
    """«به دستِ» is "by", but a gun that arrives «به دستِ» a player comes to him."""
    if span[0].case == "by" and span[1].is_persian and span[1].features & ARMED and not span[1].features & PARTICIPLE:
        span[0].case = "to"


def _none_left(span: list[Item]) -> list[Item] | None:
    """ "No Bodyguard left"."""
    mention, word = span
    if mention.number != 0 or mention.value != "role" or mention.role == "citizen":
        return None
    mention.number, mention.marks = None, ()
    return [mention, word.retagged("out"), word.beside("already")]


def _state(span: list[Item]) -> list[Item] | None:
    """«بلاک بود» is "was blocked"."""
    act, auxiliary = span[0], span[-1]
    if act.features & VERB or not auxiliary.is_persian:
        return None
    act.features |= auxiliary.features | (PASSIVE if act.tag == "block" else 0)
    return [act.covering(span)]


VERB_RULES = (
    Rule("who? will|does not let", lambda span: [span[-1].retagged("opinion")]),
    Rule("let", drop),
    Rule("EDGE [ now|all? say ] !num|code|right|wrong|bomb|EDGE|and", _they_say),
    Rule("not wrong to", drop),
    Rule(
        "num|code ra|ro? announce do?",
        lambda span: [span[0], span[-1].retagged("say")] if span[0].number is not None else None,
    ),
    Rule("[ announce ] DET? num|code", into("say")),
    Rule("[ announce ] that", into("report")),
    Rule("announce", lambda span: [span[0].retagged("effect")]),
    Rule("who be? report|say that|ke", _speaker),
    Rule("who? be? report who? be? ke?", _speaker),
    Rule("[ who say ] who|it ADVERB|have|be|will|does* ACT|LIGHT|out|remain|alive|left", english(_speaker)),
    Rule("[ who too? say ] who !EDGE* go|out|remain|alive|will|win", persian(_speaker)),
    Rule("who say who", persian(where(lambda span: span[-1].value == "me", lambda span: _speaker(span[:2])), 1)),
    Rule("[ who when? say ] when|air", persian(_speaker, -1)),
    Rule("[ who when? say ] who hit", persian(where(lambda span: span[0].role, _speaker), -1)),
    Rule("LIGHT [ say ] when|air", persian(into("opinion"))),
    Rule("[ who say ] who", _speaker_if_remark),
    Rule("[ who say ] !num|code|right|wrong|bomb|EDGE|and|who|the|a|it", _speaker),
    Rule("with it", _with_the_gun),
    Rule("[ who ] !EDGE* shoot|hit|aim", _with_the_gun),
    Rule("the|a|his|own|of|with|from|no live|blank|own? ACT|shake|pass", english(_noun)),
    Rule("who ACT", lambda span: _noun(span) if span[0].case == "s" else None),
    Rule("use|LIGHT|lost|shoot [ who THING ]", _her_thing),
    Rule("block [ who THING ] !who", _his_ability),
    Rule(
        "who shoot|bullet",
        lambda span: keep(0)(span) if span[0].case in ("from", "against") and not span[1].is_persian else None,
    ),
    Rule("[ who shoot|bullet and who shoot|bullet? ] !THING", _two_shots),
    Rule(
        "[ infinitive|to|want|who shake ] DET? gun|live|blank",
        lambda span: [span[0], span[1].beside("give")] if not span[1].is_persian else None,
    ),
    Rule("from the? shoot|bullet is? who", _saved_from),
    Rule("[ go and ] ACT|LIGHT", english(drop)),
    Rule("have have", _keeping),
    Rule(
        "[ wrong ] block|shoot|hit|save|check|recruit|choose|who",
        lambda span: [] if span[0].value == "adverb" else None,
    ),
    Rule("[ be|have be? only? ] believe", english(drop)),
    Rule("ke who become", lambda span: [] if span[1].role == "town" and span[1].value == "side" else None),
    Rule("[ try ] num", english(into("guess"))),
    Rule(
        "[ out ] DET bomb|gun",
        lambda span: [span[0].retagged("put")] if span[0].is_verb and not span[0].is_persian else None,
    ),
    Rule("who left|remain|alive", _none_left),
    Rule("does who [ live ] EDGE", into("alive")),
    Rule("[ who ] choose", persian(_take_a_friend)),
    Rule("who give|put|go", _into_his_hands),
    Rule(
        "guess|code|right|wrong [ who ]", lambda span: [] if span[0].value == "self" and span[0].case == "by" else None
    ),
    Rule("who [ then DET shoot|save|choose ] EDGE|when|and", english(drop)),
    Rule("[ forget that? ] who have", drop),
    Rule(
        "for ACT",
        lambda span: [] if span[1].features & GERUND and not span[1].is_persian and span[1].tag != "bomb" else None,
    ),
    Rule("regret ACT|THING who? become", persian(drop)),
    Rule("who already|too|again|only? become|have who", _got_him),
    Rule(
        "[ recruit ] EDGE|and",
        lambda span: [] if span[0].value == "wake" and not span[0].features & PASSIVE else None,
    ),
    Rule("[ pass ] who|it|DET|gun|live|blank", _handing_on),
    Rule(
        "show give|do",
        lambda span: None if span[1].features & FIRST_PERSON else [span[0].beside("point"), span[1]],
    ),
    Rule("who when|now|too|again* point", lambda span: [*span[:-1], span[-1].beside("choose")]),
    Rule("show|point", into("effect")),
    Rule("EDGE|and|when who [ have ] !EDGE|and", _progressive),
    Rule("[ who too? lacks|have|be|remain ] EDGE|and", _is_no_more),
    Rule("[ have ] who", _sitting_on),
    Rule("say [ live|blank ] be", drop),
    Rule("[ who ] take|do|make", persian(_take_a_friend)),
    Rule("have ADVERB* ACT|LIGHT|out|left|lost|pass|want|try|shake", _perfect),
    Rule("[ left ] DET bomb|gun", into("put")),
    Rule("who and [ who ] left", _after_and),
    Rule("!left left !left", _left_in_or_out),
    Rule("who [ does be ] ACT|LIGHT", drop),
    Rule("be|become ADVERB* be|become? ACT|give|put|out|use|take|lost", _passive),
    Rule(
        "who|too|already|and|but [ does ADVERB* ACT|LIGHT|pass|want|try|shake|out|remain|alive|explode ]",
        _did,
    ),
    Rule("[ ACT and ACT ] EDGE|when", _both_passive),
    Rule("block too? be", _state),
    Rule("block|out become|be|remain", _adjective),
    Rule("put|give|take|hit become", _adjective),
    Rule("LIGHT|shoot|block|out|remain|lost|explode|want be", _pluperfect),
    Rule("want|can|try|forget|effect|need [ ke ] !when", drop),
    Rule("want [ be|take|have|do ]", persian(drop)),
    Rule("[ to ] ACT|LIGHT|shake|pass|decline", english(lambda span: [span[0].retagged("infinitive")])),
    Rule("when [ does|will ] be|it|that|who", english(lambda span: [span[0].beside("comma"), span[0]])),
    Rule("or no|not", into("query")),
    Rule("EDGE [ right is|be? ] query", drop),
    Rule("out of|from the? game", keep(0)),
    Rule("[ in the? game ] EDGE|and|be", into("alive")),
)
