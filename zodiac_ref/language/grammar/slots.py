"""Decides who in a clause acts and who is acted on. Case and word order set costs; the game breaks the ties."""

from collections.abc import Iterator

from zodiac_ref.language.grammar.clause import NEVER, Clause, Group, Meaning
from zodiac_ref.language.grammar.frames import is_fatal
from zodiac_ref.language.grammar.items import ARMED, BEFORE_UNKNOWN, NOUN, PASSIVE, Item
from zodiac_ref.language.inflect import FIRST_PERSON, NEGATED, PARTICIPLE, PLURAL, VERB

MAFIA_ROLES = ("mafia", "al-capone", "magician", "bomber")
# The kinds of frame that have an actor and a target, and who may be the actor.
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
_USUAL_OBJECT_CASES = ("ra", "to", "on", "for", "of", "in")
_OBJECT_CASES = {
    **dict.fromkeys(OWNERS, _USUAL_OBJECT_CASES),
    "shoot": (*_USUAL_OBJECT_CASES, "against"),
    "block": (*_USUAL_OBJECT_CASES, "from", "s"),
    "check": (*_USUAL_OBJECT_CASES, "from"),
    "pick": (*_USUAL_OBJECT_CASES, "with"),
    "bomb": (*_USUAL_OBJECT_CASES, "with", "s"),
    "give": (*_USUAL_OBJECT_CASES, "s"),
    "stepin": ("ra", "to", "for", "of", "in", "s"),
    "act": ("ra", "to", "on", "for", "from"),
}
_NEEDS_NO_TARGET = (
    "not", "nothing", "forget", "pass", "air", "already", "count", "selfsave", "eachother", "use", "again",
    "nth", "can", "without", "lacks",
)  # fmt: skip
_ACT_CASES = {"from": ("take", "say"), "for": ("put", "go", "use", "be")}  # each needs one of these verbs
_NOT_NOUNS = ("who", "when", "too", "already", "arrow", "again", "now")
_MOST_GROUPS = 3

_Slot = tuple[int, Group]


def castings(kind: str, clause: Clause) -> Iterator[Meaning]:
    """Each way to fill the actor's and the target's slot."""
    if len(clause.groups) > _MOST_GROUPS:
        return
    passive = _is_passive(kind, clause)
    unused = [_unused_cost(kind, group[0]) for _, group in clause.groups]
    all_unused = sum(unused)
    fewest_used = sum(cost >= NEVER for cost in unused)
    # Filling a slot saves what leaving its mention unused would cost.
    actors = [
        (slot, _actor_cost(kind, clause, slot, passive), saved)
        for slot, saved in zip(clause.groups, unused, strict=True)
    ]
    targets = [
        (slot, _target_cost(kind, clause, slot, passive), saved)
        for slot, saved in zip(clause.groups, unused, strict=True)
    ]
    for actor, actor_cost, actor_saves in (*actors, (None, _no_actor_cost(clause, passive), 0)):
        for target, target_cost, target_saves in (
            *targets,
            (None, NEVER if fewest_used > 1 else _no_target_cost(kind, clause), 0),
        ):
            cost = actor_cost + target_cost + max(all_unused - actor_saves - target_saves, 0)
            if cost >= NEVER - 1 or (actor and actor is target):
                continue
            if actor and target:
                cost += _pair_cost(kind, clause, actor, target, passive)
            elif target:
                cost += _lone_target_cost(kind, clause, target, passive)
            elif (actor and actor[1][-1].case == "ra") or any(map(_is_object_suffix, clause.mentions)):
                continue
            if cost < NEVER:
                yield Meaning(kind, round(cost, 2), actor[1] if actor else (), target[1] if target else ())


def _case(group: Group) -> str:
    return group[0].case or group[-1].case


def _is_object_suffix(mention: Item) -> bool:
    return mention.value == "suffix" and "weak" not in mention.marks


def _is_passive(kind: str, clause: Clause) -> bool:
    """Whether the subject is the one acted on: "is shot", "has the gun", «سیو شد», «تیر خورد»."""
    words = clause.words
    if kind == "stepin":
        return False
    if kind == "votedout":
        return "do" not in words and bool(clause.features & PASSIVE or clause.is_persian or clause.has("go", "become"))
    if "eat" in words:
        return all(mention.case != "to" for mention in clause.mentions)  # «تیرش خورد به دکتر» is active
    if clause.features & PASSIVE or "become" in words or (kind == "shoot" and is_fatal(words) and not clause.is_aimed):
        return True
    if "be" in words and kind in ("shoot", "save", "block") and len(clause.groups) == 1 and not clause.is_persian:
        return bool(clause.features & NOUN) and not clause.mentions[0].case  # "is the night's kill"
    if kind in ("give", "bomb"):
        return "have" in words or ("take" in words and "give" not in words)
    return kind == "block" and clause.has("lost", "lacks")


def _unused_cost(kind: str, mention: Item) -> float:
    if mention.value == "role" and not mention.case:
        return NEVER
    if "weak" in mention.marks or mention.value == "moderator":
        return 0.2
    if kind == "save" and mention.case in ("from", "against") and mention.role in OWNERS["shoot"]:
        return 0
    if mention.value == "self":
        is_emphasis = kind == "stepin" or ("first" in mention.marks and not mention.case)
        return 0.1 if is_emphasis else 1.0 if mention.case in ("", "for") else NEVER
    another_one = (
        mention.value == "someone" and ("another" in mention.marks or mention.is_persian) and kind in ("give", "act")
    )
    # A suffix may repeat a target that was put first, which the pair's cost checks.
    return 0.3 if (mention.value == "suffix" or another_one) and not mention.case else NEVER


def _no_actor_cost(clause: Clause, passive: bool) -> float:
    return 0 if passive or clause.features & FIRST_PERSON or not clause.has_verb else 0.7


def _actor_cost(kind: str, clause: Clause, slot: _Slot, passive: bool) -> float:
    place, group = slot
    mention, case = group[0], _case(group)
    if _cannot_act(kind, clause, mention):
        return NEVER
    owns = all(not each.role or each.role in OWNERS[kind] for each in group)
    with_gun = kind == "shoot" and clause.features & ARMED
    cost = (0 if owns else 0.3 if with_gun else 2.0) + 0.4 * (len(group) > 1 and kind != "shoot")
    is_mine = clause.features & (FIRST_PERSON | PLURAL) == FIRST_PERSON and all(each.value != "me" for each in group)
    cost += 2.0 * (kind == "act" and is_mine and not case and mention.value == "role")
    if case == "by" and place < clause.pivot and not clause.is_persian:
        return NEVER
    if case in ("by", "s") or (case == "from" and (passive or kind == "give" or not clause.has_verb)):
        return cost
    if case == "ra" and _took_his_bullet(clause, place):
        return cost
    if case == "ra":
        return cost + 0.6  # only as "on" for the word after it, which the pair's cost checks
    if case == "of" or (case in ("", "with") and mention.role and owns and _follows_noun(clause, place)):
        return cost + 0.1
    if case or (passive and mention.value != "relative"):
        return NEVER
    if place < clause.pivot:
        return cost + 2.5 * passive
    return cost + (1.5 if clause.is_persian else NEVER)


def _cannot_act(kind: str, clause: Clause, mention: Item) -> bool:
    if mention.value == "side":
        return kind in ("shoot", "act") and mention.role == "town" and "a" not in mention.marks
    if mention.value == "holder":
        return kind == "give" and not clause.has("give", "pass")
    is_attached = mention.value == "me" and "weak" in mention.marks
    return is_attached or (mention.value in ("self", "suffix") and mention.case != "s")


def _follows_noun(clause: Clause, place: int) -> bool:
    """In «شات مافیا» the word after the noun is its owner."""
    if not place or not (clause.is_persian or clause.items[place].is_persian):
        return False
    before = clause.items[place - 1]
    return not (before.features & VERB and before.is_persian) and before.tag not in _NOT_NOUNS


def _took_his_bullet(clause: Clause, place: int) -> bool:
    """In «تیر زودیاک را خورد», را marks the bullet and not its owner."""
    return "eat" in clause.words and _follows_noun(clause, place)


def _no_target_cost(kind: str, clause: Clause) -> float:
    attached_me = kind == "block" and clause.features & FIRST_PERSON  # «بسته بودم»
    excused = clause.has(*_NEEDS_NO_TARGET) or clause.features & NEGATED or kind == "stepin" or attached_me
    is_a_pass = excused and clause.has("pass", "nothing", "use", "choose", "ability", "not", "do")
    if kind == "act" and not is_a_pass and not clause.has("too"):
        return NEVER
    return 0.3 if excused else 1.0 if clause.has("too") else 1.5


def _target_cost(kind: str, clause: Clause, slot: _Slot, passive: bool) -> float:
    place, group = slot
    mention, case, words = group[0], _case(group), clause.words
    cost = 0.4 * (len(group) > 1)
    is_a_pass = "air" in words or "nothing" in words or (kind == "act" and "pass" in words and not case)
    if mention.value in ("moderator", "we") or (is_a_pass and "weak" not in mention.marks):
        return NEVER
    if mention.value == "self" and not case and clause.is_persian and kind != "save":
        return cost + 1.2
    if mention.value in ("suffix", "relative", "self") or "weak" in mention.marks:
        return cost + 0.1
    if case:
        if case not in _OBJECT_CASES[kind] or (
            kind == "act" and case in _ACT_CASES and not clause.has(*_ACT_CASES[case])
        ):
            return NEVER
        return cost + 0.3 * (case == "ra" and place > clause.pivot)
    if "after-ro" in mention.marks and _takes_on(kind, clause):
        return cost + 0.1
    return cost + _unmarked_target_cost(clause, place < clause.pivot, passive)


def _unmarked_target_cost(clause: Clause, before_verb: bool, passive: bool) -> float:
    if passive and before_verb:
        return 0
    if clause.is_persian:
        return 0.6 if before_verb else 0.9
    if not before_verb:
        return 1.0 if passive and "be" not in clause.words else 0
    if clause.features & PARTICIPLE:
        return 1.2  # "doc blocked"
    has_unknown_object = any(item.features & BEFORE_UNKNOWN for item in clause.items[clause.pivot :][:1])
    return 1.2 if (clause.features & NOUN or not clause.has_verb) and not has_unknown_object else NEVER


def _lone_target_cost(kind: str, clause: Clause, slot: _Slot, passive: bool) -> float:
    """The one unmarked player before an active verb is its subject, and one after a noun its owner."""
    place, group = slot
    mention, follows_noun = group[0], _follows_noun(clause, place)
    if (
        _case(group)
        or mention.value in ("self", "suffix", "relative")
        or (place > clause.pivot and not clause.is_persian)
    ):
        return 0
    if passive and not (kind == "shoot" and follows_noun):
        return 0
    is_subject = clause.has_verb and clause.is_persian and not clause.features & FIRST_PERSON
    owns = mention.role in OWNERS[kind] and (kind != "shoot" or follows_noun)
    return 1.2 * (is_subject and "after-ro" not in mention.marks) + (2.0 if kind == "shoot" else 0.8) * owns


def _takes_on(kind: str, clause: Clause) -> bool:
    """Whether the verb can take "on someone": «بمب گذاشت» can, and «زد» cannot."""
    return kind == "bomb" or clause.has("put", "use", "go", "be") or not clause.has_verb


def _pair_cost(kind: str, clause: Clause, actor: _Slot, target: _Slot, passive: bool) -> float:
    (actor_place, actors), (target_place, targets) = actor, target
    is_fronted = target_place < actor_place
    if _case(actors) == "ra" and not _took_his_bullet(clause, actor_place):
        if "after-ro" not in targets[0].marks or is_fronted or _case(targets):
            return NEVER
        fires_on = kind == "shoot" and clause.has("shoot") and clause.has("do")
        return 0 if _takes_on(kind, clause) else 0.4 if fires_on else NEVER
    if actors[0].value == "relative" and not _case(targets) and clause.is_persian:
        return 0.8 * (targets[0].role in OWNERS[kind])
    if len(clause.groups) > 2 and any(_is_object_suffix(each) and each not in targets for each in clause.mentions):
        return 0 if is_fronted or _case(targets) else NEVER
    unmarked = not _case(actors) and not _case(targets) and targets[0].value not in ("relative", "suffix")
    return 1.5 if unmarked and is_fronted and not passive else 0
