"""Clauses in which somebody uses an ability."""

from zodiac_ref.engine.cast import OWNER, Ability, Role, Side
from zodiac_ref.engine.situation import PassGun, VotingStarts
from zodiac_ref.engine.state import Action
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import VERB
from zodiac_ref.language.story import gunfire, noon, stock
from zodiac_ref.language.story.actors import ability_of, actors_of
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import TEAM
from zodiac_ref.language.story.targets import require_known_side, targets_of
from zodiac_ref.language.story.timeline import Told, is_present
from zodiac_ref.language.trouble import Unclear

_PLAIN_FOUL = 2.15  # the cost of a clear clause whose only fault is that the actor lacks the ability


def hear_action(facts: Facts, frame: Frame) -> None:
    if _is_idle_word(facts, frame):
        return
    if gunfire.only_tells_the_kind(frame):
        gunfire.hear_kind(facts, frame)
        return
    if (
        frame.has("eachother")
        and frame.value("eachother") != "together"
        and len(frame.actors) == 2
        and not frame.targets
    ):
        for one, other in (frame.actors, frame.actors[::-1]):
            hear_action(facts, frame._replace(actors=(one,), targets=(other,)))
        return
    if len(frame.actors) > 1 and len(frame.targets) > 1:
        if len(frame.actors) != len(frame.targets) or not frame.has("respectively"):
            raise Unclear("leftover", frame)
        for actor, target in zip(frame.actors, frame.targets, strict=True):
            hear_action(facts, frame._replace(actors=(actor,), targets=(target,)))
        return
    actors = actors_of(facts, frame)
    if noon.is_about_the_bomb(facts, frame, actors):
        noon.hear_step_in(facts, frame)
    elif gunfire.is_gunfire(facts, frame, actors):
        gunfire.hear_gunfire(facts, frame, actors)
    elif frame.has("double") and not actors:
        _hear_one(facts, frame, TEAM)
        _hear_one(facts, frame, facts.seating.seat_of(Role.ZODIAC))
    elif not actors:
        _hear_one(facts, frame, None)
    else:
        for seat in actors:
            _hear_one(facts, frame, seat)


def _is_idle_word(facts: Facts, frame: Frame) -> bool:
    """A verb with no player near it, in its everyday sense: "expelled for peeking", «زحمت بکشین»."""
    if frame.actors or frame.targets or frame.is_passive or frame.in_first_person or len(frame.words) > 1:
        return False
    follows_unknown = bool(frame.items[0].features & AFTER_UNKNOWN)
    return len(facts.frames) > 1 and (frame.kind in ("check", "pick") or (frame.kind == "shoot" and follows_unknown))


def _hear_one(facts: Facts, frame: Frame, actor: int | None) -> None:
    references, ability = facts.references, ability_of(facts, frame, actor)
    owner = OWNER.get(ability)
    doer = actor or (facts.seating.seat_of(owner) if owner else TEAM)
    spoken_of = [] if actor is None else [actor]
    if stock.hear_if_only_stock(facts, frame, ability):
        references.heard(spoken_of, ())
        return
    targets = targets_of(facts, frame, ability, doer)
    references.heard(spoken_of, targets, frame.is_passive or frame.has("have"))
    if frame.negated or not targets:
        _hear_denial(facts, frame, ability, targets, actor is not None)
    elif ability is Ability.GUN and actor and actor == references.holder and frame.has("give", "pass"):
        facts.timeline.current.day.append(PassGun(actor, targets[0]))
    else:
        _require_plain_words(facts, frame, ability, actor, targets)
        for target in targets:
            require_known_side(facts, frame, ability, target)
            code = frame.number("code", "num") if ability is Ability.BOMB else None
            live = ability is not Ability.GUN or gunfire.is_live(facts, frame)
            action = Action(ability, target, code, live, _doubtful_actor(facts, frame, ability, actor))
            facts.timeline.add(Told(action, is_present(frame), not frame.actors), frame)
            if facts.timeline.in_the_past and frame.has("count") and ability is not Ability.SAVE:
                stock.hear_used(facts, frame, ability)
            if not facts.timeline.in_the_past:
                _hear_what_it_implies(facts, frame, ability, doer, target)


def _require_plain_words(facts: Facts, frame: Frame, ability: Ability, actor: int | None, targets: list[int]) -> None:
    thing = stock.counted_thing(frame)
    if frame.has("each") and len(targets) < 2:
        raise Unclear("which-player", frame)
    if thing and "amount" in thing.marks and (thing.number or 0) > len(targets) and not facts.timeline.looks_back:
        raise Unclear("leftover", frame)
    everyday_sense = ability is Ability.PICK and not frame.is_passive and not facts.tells_of(Role.OCEAN)
    only_a_word = frame.has("selfsave") and not facts.tells_of(Role.DOCTOR) and not facts.tells("shoot", "act")
    if actor is None and (everyday_sense or only_a_word):
        raise Unclear("which-action", frame)


def _doubtful_actor(facts: Facts, frame: Frame, ability: Ability, actor: int | None) -> int | None:
    """The actor, if the engine must check his right to act. A foul is called only on a clause that is plain."""
    owner = OWNER.get(ability)
    if owner is None:
        return actor if actor in facts.out else None
    if actor is None or facts.is_role(actor, owner) or (actor == TEAM and ability in (Ability.BOMB, Ability.BLOCK)):
        return None
    is_plain = (
        frame.cost <= _PLAIN_FOUL and frame.features & VERB and not frame.has_unknown_words and not frame.has("be")
    )
    named = (
        all(mention.role and not mention.case for mention in frame.actors)
        and all(each.role != owner for each in frame.targets)
        and not facts.seating.has_speaker
    )
    if not (is_plain and named and frame.actors and frame.targets):
        raise Unclear("leftover", frame)
    return actor or facts.seating.newcomer(Side.MAFIA)


def _hear_denial(facts: Facts, frame: Frame, ability: Ability, targets: list[int], by_someone: bool) -> None:
    """ "Does not save anyone" is a pass; "does not save Ali" only rules that out."""
    timeline = facts.timeline
    if timeline.in_the_past or (frame.has("can", "air") and frame.negated):
        return
    denies_only_the_effect = frame.has("out", "eat", "want", "will") or frame.value("shoot") == "kill"
    if not denies_only_the_effect:
        facts.denied += [(ability, target, timeline.current) for target in targets]
    if frame.negated and frame.has("too") and frame.link == "" and not targets and timeline.current.action(ability):
        raise Unclear("contradiction", frame)  # «هم سیو کرد هم سیو نکرد»
    says_none = frame.negated or frame.has("air", "pass") or any(each.value == "nobody" for each in frame.targets)
    if targets or not says_none or any("weak" in each.marks for each in frame.targets):
        return
    told = timeline.current.action(ability)
    if by_someone and frame.targets and told and told.target and frame.link == "and":
        raise Unclear("contradiction", frame)
    may_be_odd = timeline.current.number is None and not timeline.parity
    others_act = sum(other.kind in OWNERS for other in facts.frames) > 1
    if ability is Ability.ZODIAC_SHOT and may_be_odd and others_act and frame.negated:
        return
    is_of_nobody = (
        frame.is_passive and any(each.value == "nobody" for each in frame.targets) and ability is Ability.BLOCK
    )
    if ability is Ability.MAFIA_SHOT and not frame.actors and frame.negated and facts.tells("block"):
        return  # «بلاک کرد، شات نکرد» is said of the Magician alone
    if by_someone or is_of_nobody or frame.has("air") or (frame.targets and frame.link in ("and", "")):
        timeline.add(Told(Action(ability, None), is_present(frame), False), frame)


def _hear_what_it_implies(facts: Facts, frame: Frame, ability: Ability, doer: int, target: int) -> None:
    told_before = sum(other.ability is ability for other in facts.timeline.all_actions()) > 1
    if not told_before or frame.has("nth"):
        stock.hear_repeat(facts, frame, ability, target == doer)
    if ability is Ability.BLOCK and not told_before and (frame.has("again", "inarow") or frame.number("nth") == 2):
        facts.last_blocked = target
    if ability is Ability.PICK and not told_before and any("same" in each.marks for each in frame.targets):
        _hear_same_pick(facts, frame, target)
    if ability is Ability.GUN:
        facts.references.holder = target
        held_to_the_end = frame.has("beforevote") or (frame.value("have") == "keep" and frame.past)
        if held_to_the_end and not any(later.kind == "shoot" and not later.negated for later in facts.after(frame)):
            facts.timeline.current.day.append(VotingStarts())
    if ability is Ability.SAVE and frame.targets:
        for shooter in (
            item for item in frame.items if item.case in ("from", "against") and item.role and item not in frame.actors
        ):
            shot = frame._replace(kind="shoot", actors=(shooter,), targets=(), words={})
            fired = Action(ability_of(facts, shot, actors_of(facts, shot)[0]), target)
            facts.timeline.add(Told(fired, present=False, implied=False), shot)


def _hear_same_pick(facts: Facts, frame: Frame, target: int) -> None:
    """ "Picks the same Doctor a second time"."""
    if frame.has("again", "nth"):
        facts.timeline.add_earlier(Told(Action(Ability.PICK, target), present=False, implied=False))
