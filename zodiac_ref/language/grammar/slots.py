"""Decides who in a clause acts and who is acted on. Case and word order set costs; the game breaks the ties."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from zodiac_ref.language.grammar.frames import is_fatal
from zodiac_ref.language.grammar.items import ARMED, BEFORE_UNKNOWN, NOUN, PASSIVE, Item
from zodiac_ref.language.grammar.mentions import SHOOTERS
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PARTICIPLE, PERSIAN, VERB

NEVER = 99.0

MAFIA_ROLES = ("mafia", "al-capone", "magician", "bomber")
OWNERS = {
    "shoot": (*MAFIA_ROLES, "zodiac", "professional"),
    "save": ("doctor",),
    "block": ("magician",),
    "check": ("detective",),
    "pick": ("ocean",),
    "bomb": ("bomber", "mafia"),
    "give": ("gunner",),
    "stepin": ("bodyguard",),
    "act": (*MAFIA_ROLES, "zodiac", "professional", "doctor", "detective", "ocean", "gunner"),
    "votedout": ("town", "mafia"),
    "expel": (),
}
_OBJECT_CASES = ("ra", "to", "on", "for", "of", "in")
_OTHER_OBJECT_CASES = {"check": ("from",), "block": ("from", "s"), "pick": ("with",), "bomb": ("with", "s"), "give": ("s",), "stepin": ("s",), "shoot": ("against",), "act": ("from", "with")}
_NEEDS_NO_TARGET = frozenset(
    "not nothing forget pass air already count selfsave eachother use again nth can without lacks".split()
)

_BARE_ACTS = ("pass", "nothing", "use", "choose", "ability", "not", "do")

Group = tuple[Item, ...]


class Clause(NamedTuple):
    groups: list[tuple[int, Group]]  # joint mentions, each with its place in the clause
    words: dict[str, Item]
    pivot: int  # the place of the verb
    features: int
    items: list[Item]


class Casting(NamedTuple):
    cost: float
    actors: Group
    targets: Group


def castings(kind: str, clause: Clause) -> Iterator[Casting]:
    """Each way to fill the actor's and the target's slot."""
    groups = clause.groups
    places: list[tuple[int, Group] | None] = [*groups, None, None]
    passive = _is_passive(kind, clause)
    for actor, target in dict.fromkeys(permutations(places, 2)):
        cost = sum(_unused_cost(kind, group[1]) for group in groups if group is not actor and group is not target)
        if cost >= NEVER:
            continue
        cost += _actor_cost(kind, clause, actor, passive) + _target_cost(kind, clause, target, passive)
        if actor and target:
            cost += _pair_cost(kind, clause, actor, target, passive)
        elif (actor and actor[1][-1].case == "ra") or (not target and any(_is_object_suffix(group) for _, group in groups)):
            continue
        elif target and (not passive or (kind == "shoot" and _follows_noun(clause, target[0]))):
            cost += _lone_target_cost(kind, clause, target)
        if cost < NEVER:
            yield Casting(cost, actor[1] if actor else (), target[1] if target else ())


def _is_object_suffix(group: Group) -> bool:
    return group[0].value == "suffix" and "weak" not in group[0].marks


def _case(group: Group) -> str:
    return group[0].case or group[-1].case


def _is_passive(kind: str, clause: Clause) -> bool:
    """Whether the subject is the one acted on: "is shot", "has the gun", «سیو شد», «تیر خورد»."""
    words = clause.words
    if kind in ("stepin", "votedout"):
        return kind == "votedout" and (bool(clause.features & (PASSIVE | PERSIAN)) or "go" in words or "become" in words) and "do" not in words
    if "eat" in words and any(_case(group) == "to" for _, group in clause.groups):
        return False  # «تیرش خورد به دکتر»
    if kind == "shoot" and is_fatal(words) and not any(_case(group) in ("to", "on") for _, group in clause.groups):
        return True
    if clause.features & PASSIVE or "eat" in words or "become" in words:
        return True
    if "be" in words and kind in ("shoot", "save", "block") and len(clause.groups) == 1 and not clause.features & PERSIAN:
        return bool(clause.features & NOUN) and not _case(clause.groups[0][1])  # "is the night's kill"
    if kind in ("give", "bomb"):
        return "have" in words or ("take" in words and "give" not in words)
    return kind == "block" and ("lost" in words or "lacks" in words)


def _unused_cost(kind: str, group: Group) -> float:
    mention = group[0]
    if "weak" in mention.marks or mention.value == "moderator":
        return 0.2
    if mention.value == "suffix" and not mention.case:
        return 0.3  # it repeats a target that was put first, which the pair's cost checks
    if kind == "save" and mention.case in ("from", "against") and mention.role in SHOOTERS:
        return 0
    if mention.value == "self" and "first" in mention.marks and not mention.case:
        return 0.1  # «خودم زدم»
    if mention.value == "someone" and "another" in mention.marks and kind in ("give", "act") and not mention.case:
        return 0.3  # "gives another one to..."
    if mention.value == "self" and (kind == "stepin" or mention.case in ("", "for")):
        return 0.1 if kind == "stepin" else 1.0
    return NEVER


def _actor_cost(kind: str, clause: Clause, actor: tuple[int, Group] | None, passive: bool) -> float:
    if actor is None:
        return 0 if passive or clause.features & FIRST_PERSON or not clause.features & VERB else 0.7
    place, group = actor
    mention, case = group[0], _case(group)
    if (mention.value in ("self", "suffix") and mention.case != "s") or "weak" in mention.marks and mention.value == "me":
        return NEVER
    if kind in ("shoot", "act") and mention.value == "side" and mention.role == "town" and "a" not in mention.marks:
        return NEVER
    if kind == "give" and mention.value == "holder" and clause.words.keys().isdisjoint(("give", "pass")):
        return NEVER
    owns = all(not each.role or each.role in OWNERS[kind] for each in group)
    with_gun = kind == "shoot" and clause.features & ARMED
    cost = (0 if owns else 0.3 if with_gun else 2.0) + 0.4 * (len(group) > 1 and kind != "shoot")
    follows_noun = _follows_noun(clause, place)
    if case in ("by", "s") or (case == "from" and (passive or kind == "give" or not clause.features & VERB)):
        return cost
    if case == "ra":
        return cost + 0.6  # only as "on" for the word after it, which the pair's cost checks
    if case == "of" or (case in ("", "with") and follows_noun and mention.role and owns):
        return cost + 0.1
    if case or (passive and mention.value != "relative"):
        return NEVER
    if place < clause.pivot:
        return cost + (2.5 if passive else 0)
    return cost + (1.5 if clause.features & PERSIAN else NEVER)


def _follows_noun(clause: Clause, place: int) -> bool:
    """In «شات مافیا» the word after the noun is its owner."""
    if not place or not clause.features & PERSIAN and not clause.items[place].is_persian:
        return False
    before = clause.items[place - 1]
    return (not before.features & VERB or not before.is_persian) and before.tag not in ("who", "when", "too", "already", "arrow", "again", "now")


def _target_cost(kind: str, clause: Clause, target: tuple[int, Group] | None, passive: bool) -> float:
    if target is None:
        excused = not _NEEDS_NO_TARGET.isdisjoint(clause.words) or clause.features & NEGATED or kind == "stepin"
        excused = excused or (clause.features & FIRST_PERSON and kind == "block")
        echoes = "too" in clause.words
        if kind == "act" and not echoes and (not excused or clause.words.keys().isdisjoint(_BARE_ACTS)):
            return NEVER
        return 0.3 if excused else 1.0 if echoes else 1.5
    place, group = target
    mention, case = group[0], _case(group)
    cost = 0.4 * (len(group) > 1)
    is_a_pass = "air" in clause.words or "nothing" in clause.words or (kind == "act" and "pass" in clause.words and not case)
    if mention.value in ("moderator", "we") or (is_a_pass and "weak" not in mention.marks):
        return NEVER
    if kind == "act" and case in ("in", "of") or (kind == "stepin" and case == "on"):
        return NEVER
    if mention.value == "self" and not case and clause.features & PERSIAN and kind != "save":
        return cost + 1.2
    if mention.value in ("suffix", "relative", "self") or "weak" in mention.marks:
        return cost + 0.1
    if case == "from" and kind == "act" and clause.words.keys().isdisjoint(("take", "say")):
        return NEVER
    if case in _OBJECT_CASES or case in _OTHER_OBJECT_CASES.get(kind, ()):
        return cost + (0.3 if place > clause.pivot and clause.features & PERSIAN and case == "ra" else 0)
    if case:
        return NEVER
    if "after-ro" in mention.marks and _takes_on(kind, clause):
        return cost + 0.1
    if clause.features & PERSIAN:
        return cost + (0 if passive and place < clause.pivot else 0.6 if place < clause.pivot else 0.9)
    if place > clause.pivot:
        return cost + (1.0 if passive and "be" not in clause.words else 0)
    if passive:
        return cost
    has_unknown_object = clause.items[clause.pivot].features & BEFORE_UNKNOWN and not clause.features & PARTICIPLE
    is_terse = clause.features & (PARTICIPLE | NOUN) or not clause.features & VERB
    return cost + (1.2 if is_terse and not has_unknown_object else NEVER)


def _lone_target_cost(kind: str, clause: Clause, target: tuple[int, Group]) -> float:
    """The one unmarked player before an active verb is its subject."""
    place, group = target
    if _case(group) or (place > clause.pivot and not clause.features & PERSIAN) or group[0].value in ("self", "suffix", "relative"):
        return 0
    is_subject = clause.features & VERB and clause.features & PERSIAN and not clause.features & FIRST_PERSON
    owns = group[0].role in OWNERS[kind] and kind != "shoot"
    owns = owns or (group[0].role in OWNERS[kind] and _follows_noun(clause, place))
    return 1.2 * bool(is_subject and "after-ro" not in group[0].marks) + (2.0 if kind == "shoot" else 0.8) * owns


def _takes_on(kind: str, clause: Clause) -> bool:
    """Whether the verb can take "on someone": «بمب گذاشت» can, and «زد» cannot."""
    return kind == "bomb" or not clause.words.keys().isdisjoint(("put", "use", "go", "be")) or not clause.features & VERB


def _pair_cost(kind: str, clause: Clause, actor: tuple[int, Group], target: tuple[int, Group], passive: bool) -> float:
    (actor_place, actors), (target_place, targets) = actor, target
    if _case(actors) == "ra":
        fires_on = kind == "shoot" and "shoot" in clause.words and "do" in clause.words
        on_next = "after-ro" in targets[0].marks and target_place > actor_place and not _case(targets)
        return (0 if _takes_on(kind, clause) else 0.4 if fires_on else NEVER) if on_next else NEVER
    if actors[0].value == "relative" and not _case(targets) and clause.features & PERSIAN:
        return 0.8 * (targets[0].role in OWNERS[kind])
    unmarked = not _case(actors) and not _case(targets) and targets[0].value not in ("relative", "suffix")
    is_fronted = target_place < actor_place
    if any(_is_object_suffix(group) and group is not targets for _, group in clause.groups):
        return 0 if is_fronted or _case(targets) else NEVER
    return 1.5 if unmarked and is_fronted and not passive else 0
