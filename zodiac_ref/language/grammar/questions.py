"""Clauses that ask about the outcome or remark on it. An action must never be swallowed by one."""

from collections.abc import Iterator

from zodiac_ref.language.grammar.clause import Clause, Ending, Meaning
from zodiac_ref.language.grammar.frames import kinds_of
from zodiac_ref.language.grammar.rewrite import tags_in
from zodiac_ref.language.grammar.slots import OWNERS, castings

_ASKING = ("what", "howmany", "effect", "lost", "sign", "win", "backfire", "back", "need", "dunno", "accept")
_OPENERS = ("does", "will", "be", "have")
_ACTS = tags_in("ACT|hit|give|put")
_SCENE_NUMBERS = ("when", "heads", "count", "inarow")


def is_inverted(clause: Clause) -> bool:
    """Whether it opens as an English question does: "does he leave"."""
    first = clause.items[0]
    if first.tag not in _OPENERS or first.is_persian or clause.link == "relative" or len(clause.items) < 2:
        return False
    if clause.ending is Ending.QUESTION_MARK:
        return True
    if (
        first.tag == "have"
        or (first.tag == "be" and clause.link in ("but", "and"))
        or clause.has("when")
        or any(group[0].number for _, group in clause.groups)
    ):
        return False
    return clause.ending is Ending.END_OF_TEXT or first.tag != "be"


def as_question(clause: Clause, inverted: bool) -> Iterator[Meaning]:
    signalled = inverted or clause.has(*_ASKING)
    if not signalled and clause.ending is not Ending.QUESTION_MARK:
        return
    yield from _presupposed(clause)
    items, groups = clause.items, len(clause.groups)
    acts = [item for item in items if item.tag in _ACTS and not (item.tag == "put" and clause.has("effect"))]
    is_told = any(act.is_verb for act in acts) or bool(acts and clause.has("do") and not clause.has("effect"))
    opening = next((place for place, item in enumerate(items) if item.tag in ("what", "howmany")), None)
    asks_of_acts = inverted or (opening is not None and all(items.index(act) > opening for act in acts if act.is_verb))
    if (
        opening is None
        and not inverted
        and (_tells_something(clause, bool(acts)) or (groups > 1 and (is_told or not signalled)))
    ):
        return
    if (
        clause.has("instead")
        or (clause.has("dunno") and clause.has("or"))
        or (is_told and not asks_of_acts and groups > 1)
    ):
        return
    if opening is not None and any(item.tag in ("right", "wrong") for item in items[:opening]) and clause.has("say"):
        return  # «اشتباه بگه کی میره» tells of a guess first
    objects = sum(group[-1].case in ("ra", "on", "to") for _, group in clause.groups if group[0].role or group[0].name)
    is_cut_short = clause.ending is Ending.MORE_WORDS and not clause.has_verb and not clause.has("be")
    has_figure = any(item.number is not None and item.tag not in _SCENE_NUMBERS for item in items)
    cost = (0.2 if signalled else 1.4) + 0.3 * (groups**2 + len(acts)) + objects
    yield Meaning(
        "ask",
        cost + 1.5 * (is_told and not asks_of_acts) + 3 * (is_cut_short + has_figure),
        (),
        clause.mentions,
    )


def _tells_something(clause: Clause, has_act: bool) -> bool:
    """Whether a clause with no question word says too much to be passed over as a remark."""
    if clause.ending is Ending.QUESTION_MARK:
        return False
    players = [group[-1] for _, group in clause.groups if group[0].role or group[0].name]
    if players and clause.ending is not Ending.END_OF_TEXT and not clause.has("win"):
        return True
    acted = has_act and bool(players) and not clause.has("effect", "lost", "sign")
    return acted or any(each.case in ("ra", "to", "on") for each in players) or clause.has("live", "blank", "code")


def _presupposed(clause: Clause) -> Iterator[Meaning]:
    """ "Does the Doctor's save on Zodiac count?" tells of a save."""
    if not (clause.has("effect") or clause.value("what") == "how" or (clause.has("what") and clause.has("check"))):
        return
    for kind in kinds_of(frozenset(clause.words) - {"effect", "what"}):
        is_a_move = kind in OWNERS and kind != "act" and (kind != "give" or clause.has("gun", "live", "blank"))
        for _, cost, actors, targets in castings(kind, clause) if is_a_move else ():
            asks_for_the_sign = kind == "check" and bool(targets and targets[0].role)
            is_named = bool(targets) and targets[0].value != "side"
            if targets and (actors or asks_for_the_sign or (targets[0].case and clause.has("effect") and is_named)):
                yield Meaning(kind, cost + (-0.5 if kind == "check" and cost > 0.5 else 0.4), actors, targets)
