"""Each thing that one clause can mean, at a cost that says how strained the reading is."""

from collections.abc import Iterator

from zodiac_ref.language.grammar.clause import Clause, Ending, Meaning
from zodiac_ref.language.grammar.fit import fits, has_unknown_verb, is_chat
from zodiac_ref.language.grammar.frames import kinds_of
from zodiac_ref.language.grammar.items import BEFORE_UNKNOWN, NEAR_UNKNOWN, POLLING
from zodiac_ref.language.grammar.questions import as_question, is_inverted
from zodiac_ref.language.grammar.slots import OWNERS, castings
from zodiac_ref.language.inflect import NEGATED, PLURAL

_LISTS = ("remain", "shake", "votes", "tie", "accuse")
_NOBODY_NEW = ("we", "moderator", "me", "him", "them")


def meanings(clause: Clause) -> Iterator[Meaning]:
    inverted = is_inverted(clause)
    for kind in kinds_of(frozenset(clause.words)):
        if inverted and kind not in ("votes", "threshold"):
            continue
        if kind == "bare":
            yield from _verbless(clause)
        elif kind == "chat":
            yield from [Meaning(kind, 0.9 + 0.5 * len(clause.mentions), (), ())] if is_chat(clause) else ()
        elif has_unknown_verb(clause) or not fits(kind, clause):
            continue
        elif kind == "kill":
            yield from _killings(clause)
        elif kind in OWNERS:
            yield from castings(kind, clause)
        else:
            yield Meaning(kind, _listing_cost(kind, clause), (), clause.mentions)
    yield from as_question(clause, inverted)


def _killings(clause: Clause) -> Iterator[Meaning]:
    """To put a player out is to shoot him, if it is a shooter who does it."""
    for shot in castings("shoot", clause) if clause.has_verb and len(clause.groups) <= 2 else ():
        if shot.actors and shot.actors[0].role in OWNERS["shoot"] and (shot.targets or shot.actors[0].case == "by"):
            yield shot._replace(cost=shot.cost + 0.2)


def _listing_cost(kind: str, clause: Clause) -> float:
    """The cost of a kind that has no slots: how well its mentions fit."""
    groups = [group for _, group in clause.groups if group[0].value not in ("moderator", "suffix", "self")]
    after_verb = sum(place > clause.pivot for place, _ in clause.groups)
    lists_after_verb = kind in ("remain", "shake") and (
        after_verb == len(clause.groups) or clause.groups[-1][1][0].case
    )
    late = 0.9 * after_verb if clause.is_persian and not lists_after_verb else 0
    if kind == "votes" and not groups and clause.has_verb and not clause.is_persian:
        return 1.2
    if kind == "remain":
        return late + (0.1 * len(groups) if groups else 0.8) + 3 * sum(group[-1].case == "ra" for group in groups)
    if kind in _LISTS:
        return late + 0.1 * len(groups)
    if kind == "guess":
        unmarked = [group for group in groups if not group[0].case]
        has_object = not clause.is_persian and after_verb and unmarked[-1:] == groups[-1:]
        return late + 0.3 * (not groups) + 3 * max(0, len(unmarked) - 1) + bool(has_object)
    if kind in ("code", "voting", "regret", "threshold"):
        return late + (1 if kind == "code" else 0.3) * len(groups) + 2 * max(0, len(groups) - 1)
    goes_on = kind == "out" and not clause.has("out") and clause.ending is Ending.MORE_WORDS
    return late + 0.05 + goes_on + (3 * (len(groups) - 1) if groups else 0.6)


def _verbless(clause: Clause) -> Iterator[Meaning]:
    """A clause whose verb is left out, a list of players, or words that only set the scene."""
    mentions = clause.mentions
    if clause.has("num"):
        if not mentions:
            yield Meaning("bare", 2.5, (), ())
        elif len(clause.groups) == 1 and clause.words["num"].features & POLLING:
            yield Meaning("votes", 0.9, (), mentions)
        return
    strange = any(item.features & NEAR_UNKNOWN for item in clause.items)
    if len(clause.groups) == 2:
        yield from _gapped(clause, strange)
    if mentions and (all(each.value == "defendant" for each in mentions) or _is_a_run_off(clause)):
        yield Meaning("defence", 0.1, (), mentions)
    if len(mentions) == 1:
        yield from _lone_player(clause, strange)
    loose = sum("described" not in each.marks and each.value not in _NOBODY_NEW for each in mentions)
    counted = any(mention.number and mention.case != "to" for mention in mentions) or clause.has("heads", "versus")
    yield Meaning("bare", (0.2 if counted else 2.2) * loose + 0.1, (), mentions)


def _is_a_run_off(clause: Clause) -> bool:
    return clause.mentions[0].case == "between" and bool(clause.mentions[0].features & POLLING)


def _gapped(clause: Clause, strange: bool) -> Iterator[Meaning]:
    """ "Doc on the Gunner", «مافیا حرفه‌ای رو»: the actor uses his own ability."""
    last = clause.mentions[-1]
    is_on = clause.has("be") and last.case == "on"
    first = clause.mentions[0]
    is_aimed = last.case == "on" and not (first.features | last.features) & BEFORE_UNKNOWN
    if "a" in first.marks and (
        ("a" in last.marks and not last.case) or not (first.is_persian or first.role == "mafia")
    ):
        return  # "a professional magician"
    if (strange and not is_on and not is_aimed) or clause.has("have", "become", "versus"):
        return
    if (clause.has("be") and not is_on and "after-ro" not in last.marks) or any(
        (each.number or 0) > 1 or each.features & PLURAL for each in clause.mentions
    ):
        return
    if (
        last.value == "defendant"
        or (last.value == "someone" and not last.case and not last.role)
        or (clause.link == "relative" and not is_on)
    ):
        return
    is_self_save = first.role == "doctor" and not clause.words and clause.ending is not Ending.MORE_WORDS
    for act in castings("act", clause):
        if clause.has("be") and act.targets and act.targets[0].case == "ra":
            continue  # «دکتر رو اوشن بود» can only be "was on"
        if (
            act.actors
            and act.targets
            and (act.targets[0].value != "self" or act.targets[0].case or "after-ro" in last.marks or is_self_save)
        ):
            yield act._replace(cost=act.cost + 0.8)


def _lone_player(clause: Clause, strange: bool) -> Iterator[Meaning]:
    """ "The Bodyguard would not", "Zodiac too", "the Doctor does nothing"."""
    [player] = clause.mentions
    if player.role == "bodyguard" and not player.case:
        refuses = clause.has("forget") or (not strange and clause.has("want", "not", "nothing"))
        if (clause.has("do", "does") and (clause.features & NEGATED or clause.has("not"))) or (
            refuses and not clause.has("be", "have", "become")
        ):
            yield Meaning("stepin", 1.0, clause.mentions, ())
    may_act = player.role in OWNERS["act" if clause.has("nothing", "not") else "shoot"] and player.case in (
        "",
        "by",
        "from",
    )
    if may_act and not strange and not clause.has("be") and clause.has("too", "nothing", "not"):
        is_cut_short = clause.ending is Ending.MORE_WORDS and not clause.has("nothing")
        yield Meaning("act", 2.6 if is_cut_short else 1.2, clause.mentions, ())
