"""Clauses that tell what is used up: "has one bullet left", "his third shot", "saves himself again"."""

from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.engine.state import STOCK, Charge
from zodiac_ref.language.grammar.details import EVERY_ONE
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.trouble import Unclear

_THINGS = (
    "shoot",
    "bullet",
    "selfsave",
    "save",
    "bomb",
    "live",
    "blank",
    "gun",
    "recruit",
    "choose",
    "ability",
)
_CHARGE_OF = {
    Ability.PROFESSIONAL_SHOT: Charge.BULLET,
    Ability.SAVE: Charge.SELF_SAVE,
    Ability.BOMB: Charge.BOMB,
    Ability.PICK: Charge.PICK,
}
_ABILITY_OF_THING = {
    "selfsave": Ability.SAVE, "save": Ability.SAVE, "bomb": Ability.BOMB, "live": Ability.GUN, "blank": Ability.GUN,
    "gun": Ability.GUN, "recruit": Ability.PICK, "choose": Ability.PICK,
}  # fmt: skip


def counted_thing(frame: Frame) -> Item | None:
    """The thing that the clause gives an amount or a rank of."""
    things = (frame.words[tag] for tag in _THINGS if tag in frame.words)
    return next((thing for thing in things if not {"amount", "ord", "another", "last"}.isdisjoint(thing.marks)), None)


def hear_stock(facts: Facts, frame: Frame) -> None:
    """How much is left."""
    seats = facts.references.seats([each for each in frame.targets or frame.actors if "weak" not in each.marks])
    facts.references.heard(seats, ())
    ability = next((_ABILITY_OF_THING[tag] for tag in _THINGS if tag in frame.words and tag in _ABILITY_OF_THING), None)
    if ability is None:
        ability = Ability.GUN if any(facts.is_role(seat, Role.GUNNER) for seat in seats) else Ability.PROFESSIONAL_SHOT
    if ability is Ability.PROFESSIONAL_SHOT and any(each.role in ("zodiac", "mafia") for each in frame.targets):
        return  # their shots are not counted
    thing = counted_thing(frame)
    none_left = frame.has("win", "lost", "out") != frame.negated
    for charge in _charges(ability, frame):
        if none_left and frame.has("lost", "out") and thing and (thing.number or 0) > 0:
            facts.spend(charge, thing.number or 0)
        elif none_left:
            facts.spend(charge, STOCK[charge])
        elif thing and thing.number is not None and thing.number != EVERY_ONE:
            if ability is Ability.GUN and not frame.has("live", "blank") and thing.number:
                raise Unclear("leftover", frame)
            facts.spend(charge, STOCK[charge] - thing.number)
    if ability is Ability.GUN and frame.has("only") and frame.has("live") != frame.has("blank"):
        other = Charge.BLANK_GUN if frame.has("live") else Charge.LIVE_GUN
        facts.spend(other, STOCK[other])


def hear_if_only_stock(facts: Facts, frame: Frame, ability: Ability) -> bool:
    """Hear a clause that says how often an ability was used, and not on whom. False if it is no such clause."""
    if not _charges(ability, frame):
        moves_on = any(later.when in ("next", "tonight", "number") for later in facts.after(frame))
        had_his_turn = (
            frame.has("have", "take", "use") or bool(frame.targets) or moves_on
        ) and facts.timeline.looks_back
        names_nobody = all("weak" in each.marks and each.case == "ra" for each in frame.targets)
        if had_his_turn and names_nobody and ability is Ability.ZODIAC_SHOT and frame.when == "last":
            facts.timeline.parity = facts.timeline.parity or "odd"  # since last night was his
        return frame.past and names_nobody and (facts.timeline.in_the_past or had_his_turn)
    thing = counted_thing(frame)
    amount = frame.has("count", "both", "all") or (thing is not None and "amount" in thing.marks)
    done = frame.past or facts.timeline.in_the_past or (frame.link == "after" and frame.has("use"))
    if frame.has("have") and amount and not done:
        hear_stock(facts, frame)
        return True
    on_himself = frame.has("selfsave") or any(
        target.value == "self" and "weak" not in target.marks for target in frame.targets
    )
    on_a_number = any(target.number and target.value in ("people", "someone") for target in frame.targets)
    on_someone = any("weak" not in target.marks for target in frame.targets) and not on_himself and not on_a_number
    if (
        not done
        or on_someone
        or (frame.is_passive and ability is Ability.SAVE and not on_himself)
        or frame.has("air")
        or frame.when == "tonight"
    ):
        return False
    long_ago = facts.timeline.looks_back or frame.is_perfect
    used = amount or frame.has("use")
    more_to_come = any(
        later.kind in (frame.kind, "act") and (later.when != "last" or frame.when != "last")
        for later in facts.after(frame)
    )
    is_history = facts.timeline.in_the_past or (more_to_come and (used or (long_ago and not on_himself)))
    if frame.negated:
        return is_history or frame.has("use") or "perfect" in frame.verb_marks
    if is_history or (used and not on_himself and not on_a_number):
        hear_used(facts, frame, ability)
        return True
    return False


def hear_used(facts: Facts, frame: Frame, ability: Ability) -> None:
    """A past use with no target: "has already fired twice"."""
    thing = counted_thing(frame)
    count = frame.number("count") or (thing and thing.number) or _people(frame) or 1
    for charge in _charges(ability, frame):
        whole_stock = count == EVERY_ONE or frame.has("all", "both") or (thing and "last" in thing.marks)
        if ability is Ability.GUN and not frame.has("live", "blank") and not whole_stock and count < _GUNS:
            both_blanks = count == STOCK[Charge.BLANK_GUN] and not facts.choices.choose((False, True))
            facts.spend(charge, count * (charge is Charge.BLANK_GUN) if both_blanks else 1)
        else:
            facts.spend(charge, STOCK[charge] if whole_stock else count)


def hear_repeat(facts: Facts, frame: Frame, ability: Ability, on_himself: bool) -> None:
    """What "again", "a third time" and "his last bullet" say about the nights before."""
    thing = counted_thing(frame)
    rank = frame.number("nth", "count", "inarow") or (thing.number if thing and "ord" in thing.marks else None)
    if frame.has("again") or (thing and "another" in thing.marks):
        rank = rank or 2
    if ability is Ability.SAVE and not on_himself:
        return
    for charge in _charges(ability, frame):
        if thing and "last" in thing.marks:
            facts.spend(charge, STOCK[charge] - 1)
        elif rank and (ability is not Ability.GUN or frame.has("live", "blank") or rank > _GUNS):
            facts.spend(charge, rank - 1)


_GUNS = STOCK[Charge.LIVE_GUN] + STOCK[Charge.BLANK_GUN]


def _people(frame: Frame) -> int | None:
    return next((target.number for target in frame.targets if target.number), None)


def _charges(ability: Ability, frame: Frame) -> list[Charge]:
    if ability is not Ability.GUN:
        return [_CHARGE_OF[ability]] if ability in _CHARGE_OF else []
    kinds = {"live": Charge.LIVE_GUN, "blank": Charge.BLANK_GUN}
    return [charge for tag, charge in kinds.items() if frame.has(tag)] or list(kinds.values())
