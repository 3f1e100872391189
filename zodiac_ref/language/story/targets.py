"""Whom an ability is used on."""

from functools import partial

from zodiac_ref.engine.cast import OWNER, Ability, Role, Side
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import BEFORE_UNKNOWN, NOUN
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import PERSIAN, VERB
from zodiac_ref.language.story import stock
from zodiac_ref.language.story.actors import OWN_ABILITY, SHOTS
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import TEAM, is_vague
from zodiac_ref.language.trouble import Unclear

_SIDE_DECIDES = (Ability.PROFESSIONAL_SHOT, Ability.INQUIRY, Ability.PICK)
_LASTING = (Ability.BOMB, Ability.GUN)


def targets_of(facts: Facts, frame: Frame, ability: Ability, doer: int) -> list[int]:
    """Empty for a pass. `doer` is the actor, or else the ability's owner."""
    if frame.has("selfsave"):
        return [doer]
    passes = frame.negated or frame.has("air") or (frame.has("pass") and not frame.targets)
    if not frame.targets or (passes and "weak" in frame.targets[0].marks):
        denies_a_block = frame.is_passive and frame.kind == "block" and facts.references.subjects()
        return [] if passes and not denies_a_block else _unsaid(facts, frame, ability, doer)
    first, references = frame.targets[0], facts.references
    if passes and first.value == "someone" and not is_vague(first):
        return []  # «کسی را نجات نداد»
    if "one-of" in first.marks and not first.role and ability is Ability.SAVE:
        raise Unclear("which-player", first)
    if (earlier := facts.action(ability)) and earlier.target and references.is_open(first):
        references.bind(first.head or first, earlier.target)
    same = facts.timeline.current.action(ability)
    if same and same.target and first.value == "suffix" and frame.link == "and" and not frame.has("again", "too"):
        return [same.target]
    if frame.link == "ke" and first.value == "suffix" and references.last_targets():
        return list(references.last_targets())  # a relative clause, put after the verb
    is_the_speaker = "first" in first.marks and facts.seating.has_speaker
    is_an_outsider = is_the_speaker or (frame.in_first_person and not first.marks)  # «به خودش زدیم»
    if first.value == "self" and doer == TEAM and not frame.is_passive and not is_an_outsider:
        return [facts.seating.newcomer(Side.MAFIA)]
    if is_vague(first) and not references.subjects() and ability in _LASTING:
        return [facts.seating.newcomer(Side.TOWN)]
    before_himself = first.value == "self" and (
        (not frame.actors and ability is Ability.BOMB)
        or (frame.is_passive and (ability in SHOTS or not frame.actors) and ability is not Ability.SAVE)
    )
    if before_himself and frame.is_passive and references.subjects()[:1] not in ([], [TEAM]):
        return references.subjects()[:1]
    actors = [] if doer == TEAM or before_himself else [doer]
    targets = list(dict.fromkeys(references.seats(frame.targets, partial(_misfit, facts, ability), actors)))
    if doer in targets and first.value not in ("self", "me") and not frame.actors and frame.kind != "save":
        raise Unclear("no-target", frame)  # more often a misreading than a player who targets himself
    return targets


def require_known_side(facts: Facts, frame: Frame, ability: Ability, target: int) -> None:
    """For the Professional, the Detective and Ocean, the target's side is the whole question."""
    if ability not in _SIDE_DECIDES or (facts.timeline.in_the_past and ability is Ability.INQUIRY):
        return
    where = frame.targets[0] if frame.targets else frame
    anonymous = [each for each in frame.targets if not each.role and not each.name and not is_vague(each)]
    doubted = any("one-of" in each.marks for each in anonymous) or any(other.has("dunno") for other in facts.frames)
    if target in facts.seating.sideless or (anonymous and doubted and facts.is_role(target, Role.CITIZEN)):
        raise Unclear("which-side", where, in_story=bool(frame.targets and frame.targets[0].name))
    if ability is Ability.INQUIRY and facts.is_role(target, Role.MAFIA):
        raise Unclear("which-member", where)


def _unsaid(facts: Facts, frame: Frame, ability: Ability, doer: int) -> list[int]:
    references = facts.references
    receives = (
        frame.is_passive
        or any(actor.case == "by" for actor in frame.actors)
        or (not frame.actors and frame.has("have", "take"))
        or (not frame.actors and not frame.features & VERB and frame.link == "and" and _follows_a_passive(facts, frame))
        or (frame.link == "and" and not frame.features & VERB and any(actor.case == "s" for actor in frame.actors))
    )
    if frame.in_first_person and (receives or any(actor.value != "me" for actor in frame.actors)):
        return references.seats([frame.items[0].beside("who", "me")])
    same = facts.timeline.current.action(ability)
    if same and same.target and not frame.has("again"):
        return [same.target]
    following = next(iter(facts.after(frame)), None)
    if following and _shares_its_target(frame, following):
        return references.seats(following.targets, None, [doer])
    subjects = [seat for seat in references.subjects() if seat != doer]
    if receives and subjects and subjects[0] != TEAM and frame.link in ("and", "but", "then"):
        return subjects[:1]
    answers_a_shot = (
        ability is Ability.SAVE
        and (frame.features & PERSIAN or not frame.features & VERB)
        and any(map(facts.action, SHOTS))
    )
    does_likewise = frame.has("too") and (frame.kind != "act" or ability in SHOTS) and not frame.has_unknown_words
    does_likewise = does_likewise and (frame.kind != "act" or any(map(facts.action, SHOTS)))
    repeats_a_block = ability is Ability.BLOCK and frame.has("again")
    if subjects and (receives or answers_a_shot or repeats_a_block or does_likewise):
        return [references.antecedent(frame.items[0], partial(_misfit, facts, ability), [doer])]
    told_later = any(later.kind == frame.kind and later.targets for later in facts.after(frame))
    is_spelled_out = (
        following is not None
        and following.kind == frame.kind
        and all(map(is_vague, following.actors))
        and not following.when
    )
    if told_later and (is_spelled_out or not frame.past):
        return []  # "I hand out the guns"
    if _fails_anyway(facts, frame, ability) or (ability in _LASTING and len(facts.frames) > 1 and not told_later):
        facts.assume("target")
        return [facts.seating.newcomer(Side.TOWN)]
    names_a_stranger = (
        bool(frame.actors) and frame.items[-1].is_verb and bool(frame.items[-1].features & BEFORE_UNKNOWN)
    )
    raise Unclear("no-target", frame, in_story=names_a_stranger and not frame.asked)


def _follows_a_passive(facts: Facts, frame: Frame) -> bool:
    """ "Got the block and the gun"."""
    return any(earlier.is_passive or earlier.has("have", "take") for earlier in facts.before(frame)[-1:])


def _shares_its_target(frame: Frame, following: Frame) -> bool:
    """ "Block and bomb on the Bodyguard", "aims and fires at the Doctor"."""
    if following.kind not in OWNERS or not following.targets or frame.is_passive or frame.has("have", "again"):
        return False
    joined = following.link == "and" or (following.link == "" and following.has("too"))
    one_actor = (
        not following.actors
        and not following.is_passive
        and (frame.kind == following.kind or "act" in (frame.kind, following.kind))
    )
    return joined and not following.negated and (one_actor or frame.features & (VERB | NOUN) != VERB)


def _fails_anyway(facts: Facts, frame: Frame, ability: Ability) -> bool:
    """Whether the move fails whomever it is aimed at, so that the target need not be given."""
    night = facts.timeline.current.number
    odd = facts.timeline.parity == "odd" or (night is not None and (night % 2 == 1 or night == 0))
    block = facts.action(Ability.BLOCK)
    blocked = bool(block and block.target and facts.seating.role(block.target) is OWNER.get(ability))
    repeats = frame.has("nth") or (bool(facts.spent) and (frame.has("again") or stock.counted_thing(frame) is not None))
    repeats = repeats and ability is not Ability.SAVE
    return (ability is Ability.ZODIAC_SHOT and odd) or blocked or repeats


def _misfit(facts: Facts, ability: Ability, seat: int) -> float:
    """How unlikely it is that a pronoun in this ability's clause means this seat."""
    actions = facts.timeline.all_actions()
    if ability is Ability.SAVE:
        return -1.5 if any(action.target == seat and action.ability in SHOTS for action in actions) else 0
    if ability is Ability.BLOCK:
        own = OWN_ABILITY.get(facts.seating.role(seat))
        if any(action.ability is own for action in actions):
            return -0.7 if own in SHOTS else 0
        return 0 if facts.is_role(seat, Role.BODYGUARD) or seat == facts.references.holder else 2
    own_team = ability in (Ability.MAFIA_SHOT, Ability.BOMB) and facts.seating.side(seat) is Side.MAFIA
    return 3 if own_team else 0
