"""Says facts in plain sentences, which the strict reader reads as the same facts."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

from zodiac_ref.engine.cast import Ability
from zodiac_ref.language.facts import Fact, Facts, Names, role_of
from zodiac_ref.language.kinds import KINDS, MAYBE, NOBODY, TEAM
from zodiac_ref.rulebook.messages import Lang, digits, listed, message, role_name, role_phrase, sentence_case

_CROWDS = ("town-players", "mafia-players")
# Facts that make one sentence together, with its key for one player.
_LISTS = {"left": "left-1", "defendants": "defendant", "tie": "tie"}
_ABOUT_ONESELF = {"fires": "fires-at-himself", "ballot": "own-ballot"}


def labels_for(facts: Facts, names: Names, lang: Lang) -> dict[str, str]:
    """How to call the players whose role alone would not say who they are."""
    players = {player for fact in facts for player in fact.players}
    labels = {}
    for player in players if names or any(player[-1].isdigit() for player in players) else ():
        if (role := role_of(player)) is None:
            continue
        title = message("understood.plain-mafia-title", lang) if "plain" in player else role_name(role, lang)
        if name := names.get(player):
            name = message("understood.seat", lang, seat=digits(name[1:], lang)) if name.startswith("#") else name
            labels[player] = message("understood.named", lang, name=name, role=title)
        elif any(other[-1].isdigit() and role_of(other) is role for other in players) and "plain" not in player:
            rank = message(f"understood.ordinal-{player[-1] if player[-1].isdigit() else 1}", lang)
            labels[player] = message("understood.ranked", lang, rank=rank, role=title)
    return labels


def describe(facts: Facts, lang: Lang, labels: Names) -> list[str]:
    return [sentence_case(line) for line in _lines(facts, lang, labels)]


def as_text(lines: list[str] | tuple[str, ...]) -> str:
    return " ".join(line if line[-1] in "?؟" else line + "." for line in lines)


def _lines(facts: Facts, lang: Lang, labels: Names) -> Iterator[str]:
    previous = None
    for (kind, mark), run in groupby(facts, lambda fact: ("left" if fact.kind in _CROWDS else fact.kind, fact.mark)):
        form = message("understood.maybe", lang) if mark == MAYBE else "{line}"
        if kind in _LISTS:
            yield form.format(line=_list(kind, tuple(run), lang, labels))
            continue
        for fact in run:
            line = _sentence(fact, lang, *(labels.get(player) for player in fact.players) if labels else ())
            if fact.ability and fact.ability is previous and not mark:
                line = message("understood.also", lang, line=line)
            previous = fact.ability
            yield form.format(line=line)


def _list(kind: str, facts: Facts, lang: Lang, labels: Names) -> str:
    items = [
        message(f"understood.{each}" + "-1" * (arg == "1"), lang, count=_word(arg, lang))
        if each in _CROWDS
        else labels.get(arg) or _word(arg, lang)
        for each, (arg,), _ in facts
    ]
    is_one = len(facts) == 1 and (facts[0].kind == kind or facts[0].args == ("1",))
    return message(f"understood.{_LISTS[kind] if is_one else kind}", lang, who=listed(items, lang))


@lru_cache(maxsize=4096)
def _sentence(fact: Fact, lang: Lang, *called: str | None) -> str:
    kind, args, _ = fact
    labels = {player: label for player, label in zip(fact.players, called, strict=False) if label}
    slots = {slot: labels.get(arg) or _word(arg, lang, slot) for slot, arg in zip(KINDS[kind], args, strict=True)}
    if fact.ability and args[1] == NOBODY:
        kind = f"pass-{fact.ability}"
    elif kind == "shot":
        kind = Ability.MAFIA_SHOT if args[0] == TEAM else Ability.ZODIAC_SHOT
    elif kind == "pick" and args[0] != "ocean":
        kind = "pick-by-another"  # "the Doctor picks" would be his save
    elif fact == ("night", ("0",), ""):
        kind = "introduction"
    elif "votes" in slots and args[1] == "1":
        kind += "-1"
    if "whom" in slots and args[0] == args[1] and "who" in slots:
        kind = _ABOUT_ONESELF.get(kind, kind)
        slots["whom"] = message("understood.themselves" if args[0] in labels else "understood.himself", lang)
    return message(f"understood.{kind}", lang, **slots, count=slots.get("number"))


@cache
def _word(arg: str, lang: Lang, slot: str = "who") -> str:
    if arg.isdecimal():
        return digits(arg, lang)
    if slot == "ability":
        return message(f"understood.ability-{arg}", lang)
    role = role_of(arg)
    if role and "plain" not in arg:
        return role_phrase(role, lang)
    if slot not in ("who", "whom"):
        return message("understood.unknown-number", lang)
    return message("understood.the-mafia" if arg == TEAM else f"understood.{arg}", lang)
