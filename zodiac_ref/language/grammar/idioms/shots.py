"""Turns of phrase for night shots: taking a bullet, two shots at once, firing for the team."""

from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.rewrite import (
    Rule,
    drop,
    english,
    find,
    into,
    persian,
    retag,
    valued,
    words,
)
from zodiac_ref.language.grammar.slots import MAFIA_ROLES, OWNERS
from zodiac_ref.language.inflect import PARTICIPLE, PLURAL, VERB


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


def _the_teams_shot(span: list[Item]) -> list[Item] | None:
    """«شات مافیا را زد به دکتر»."""
    roles = [item.value for item in span if item.tag in ("role", "side")]
    return [span[-2]] if set(roles) <= set(MAFIA_ROLES) else None


def _is_their_target(span: list[Item]) -> list[Item] | None:
    """«هدفِ شلیک زودیاک»."""
    shot = next(item for item in span if item.tag in ("shoot", "bullet"))
    return [span[0], shot, shot.beside("by"), span[-1]] if span[0].value == "target" and span[0].is_persian else None


def _two_shots_on(span: list[Item]) -> list[Item] | None:
    """ "Two bullets on Ocean, the Mafia's and Zodiac's"."""
    target, *shooters = (item for item in span if item.tag in ("role", "side", "name"))
    if any(each.value not in OWNERS["shoot"] for each in shooters) or find(span, "num") is None:
        return None
    return [shooters[0], target.beside("and"), shooters[1], target.beside("shoot"), target.beside("arrow"), target]


def _and_the_other_way(span: list[Item]) -> list[Item]:
    """ "The Professional shot Zodiac and vice versa"."""
    return [span[0], span[-2], span[-3], span[1], span[-1].retagged("eachother")]


_TWO_SHOOTERS = (
    "comma|colon|dash? someone|num|count? from|by? the? role|side s? "
    "comma|and? and? someone|num|count|another? too? from|by? the? role|side s?"
)


def _has_none_left(span: list[Item]) -> list[Item] | None:
    """ "Both of his bullets are gone"."""
    owner = next(item for item in span if item.tag == "role")
    if owner.value != "professional" or not (find(span, "both", "all", "num") or span[-3].features & PLURAL):
        return None
    return [owner, *(span[-1].beside(tag) for tag in ("have", "no", "bullet", "left"))]


WORD_RULES = (
    Rule("[ someone|num from|of his|the? num ] THING", drop),  # "one of his two bullets"
    Rule("[ stepin is? ] bullet|shoot", persian(drop)),  # «قربانی تیر»
    Rule("side have? try|want? to? [ stepin ] his|the", english(retag("shoot"))),  # "the Mafia sacrifice their Bomber"
    Rule("no with night? shoot|bullet night?", persian(drop)),
    Rule("with bullet|shoot night? no comma?", persian(drop)),
    Rule("THING role|side [ ke ] eat", drop),
    Rule("take|eat a|num? bullet", english(_takes_a_bullet)),
    Rule(f"num bullet|shoot choose? ro|on|to|against the? role|name is|be? {_TWO_SHOOTERS}", _two_shots_on),
    Rule(f"num? bullet|shoot eat|become? be? count? tonight|lastnight? {_TWO_SHOOTERS}", _by_two_shooters),
    Rule("shoot|bullet role|side ra|ro eat and? too? shoot|bullet role|side ra|ro", _is_shot_by),
    Rule("num|a bullet|shoot from role|side and num|a|someone bullet|shoot? too? from role|side eat", _is_shot_by),
    Rule("take|eat both? the? role|side s bullet and the? role|side s bullet?", english(_is_shot_by)),
    Rule("take|eat the|a? role|side s? bullet", english(_is_shot_by)),
    Rule("bullet|shoot role|side [ give ] role|name|am become", persian(into("to"))),  # «تیر مافیا نصیبم شد»
    Rule("[ eat ] qarar take", retag("shoot")),  # «مورد اصابت قرار گرفت»
    Rule("someone is? both? shoot|bullet role|side", _is_their_target),
    Rule("role|side shoot the? role and viceversa", _and_the_other_way),
    Rule("!not|no [ viceversa ] stop|query", into("hedge")),
    Rule("not|no? viceversa", drop),
    Rule("to shoot block", persian(retag("shoot", -1))),  # «به رگبار بست»
    Rule("block to shoot", persian(retag("shoot"))),
    Rule("shoot ra|ro go", persian(retag("shoot", -1))),  # «ماشه را کشید»
    Rule("[ use|lost is? ] role|name do", persian(words("use", "on"))),  # «خرج زودیاک کرد»
    Rule("shoot side ra|ro tonight? role hit", _fires_for_the_team),
    Rule("[ role? only? shoot|bullet side ra|ro ] hit|to|on|air", _the_teams_shot),
    Rule("[ role self? shoot the side s shoot ] to|on", english(_fires_for_the_team)),
    Rule("role the side s shoot", english(_fires_for_the_team)),
    Rule("use the [ side ] shoot on", english(drop)),
    Rule("shoot|bullet role|side [ ro ] role|name|side comma|stop", into("on")),
    Rule(f"ro|on role|name num bullet|shoot have? {_TWO_SHOOTERS}", _two_shots_on),
    Rule("[ shoot do comma? ] role", valued("own", drop)),  # «خودزنی کردند، شعبده را زدند»
    Rule("do [ no shoot ] comma|stop", drop),
    Rule("role|side [ win ] him|me|role|name", valued("end", english(retag("shoot")))),  # "finished him off"
    Rule(
        "EDGE|and [ both|all? of? the? role s num? bullet|shoot be all|both|already? out|lost|use ]",
        english(_has_none_left),
    ),
    Rule("[ role choose the side s shoot ] EDGE|to|on", english(_fires_for_the_team)),
    Rule("to bullet block", persian(retag("shoot", -1))),
    Rule("[ bullet am|suffix? take ] to", persian(lambda span: [*span[:-1], span[-1].retagged("eat")])),
    Rule("his own? side teammate", lambda span: [span[-2]]),
    Rule("we [ rest ] side", drop),
    Rule(
        "num|a bullet|shoot from role|side eat comma|and? num|a|someone bullet|shoot? too? from role|side", _is_shot_by
    ),
)

MENTION_RULES = (Rule("aim bullet|shoot when? who? [ give ]", retag("make")),)  # «هدف تیر قرار داد»
