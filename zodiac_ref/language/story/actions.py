"""Clauses in which somebody uses an ability, by night or with a gun by day."""

from functools import partial

from zodiac_ref.engine.cast import OWNER, Ability, Role, Side
from zodiac_ref.engine.situation import PassGun, VotingStarts
from zodiac_ref.engine.state import Action
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, PASSIVE, Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import PARTICIPLE, PERSIAN, PLURAL
from zodiac_ref.language.story import gunfire, noon, stock
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import TEAM, is_vague
from zodiac_ref.language.story.timeline import Told, is_present
from zodiac_ref.language.trouble import Unclear

_ABILITY = {
    "save": Ability.SAVE, "block": Ability.BLOCK, "check": Ability.INQUIRY, "pick": Ability.PICK, "bomb": Ability.BOMB,
    "give": Ability.GUN,
}  # fmt: skip
_OWN_ABILITY = {role: ability for ability, role in OWNER.items()}
SHOTS = (Ability.MAFIA_SHOT, Ability.ZODIAC_SHOT, Ability.PROFESSIONAL_SHOT)
_SIDE_DECIDES = (Ability.PROFESSIONAL_SHOT, Ability.INQUIRY, Ability.PICK)
_POOR_FIT = 3.0


def hear_action(facts: Facts, frame: Frame) -> None:
    if _is_idle_word(facts, frame):
        return
    actors = _actors(facts, frame)
    if _only_tells_the_guns_kind(frame):
        gunfire.hear_kind(facts, frame)
    elif noon.is_about_the_bomb(facts, frame, actors):
        noon.hear_step_in(facts, frame)
    elif gunfire.is_gunfire(facts, frame, actors):
        gunfire.hear_gunfire(facts, frame, actors)
    elif frame.has("double") and not actors:
        for actor in (TEAM, facts.seating.seat_of(Role.ZODIAC)):
            _hear_one(facts, frame, actor, _ability(facts, frame, actor))
    else:
        for actor in actors or [None]:
            _hear_one(facts, frame, actor, _ability(facts, frame, actor))


def _is_idle_word(facts: Facts, frame: Frame) -> bool:
    """A verb with no player near it, in its everyday sense: "expelled for peeking"."""
    alone = not frame.actors and not frame.targets and not frame.is_passive and not frame.in_first_person
    return alone and bool(frame.kind in ("check", "pick") or (frame.kind == "shoot" and frame.words.keys() == {"shoot"} and frame.features & AFTER_UNKNOWN)) and len(facts.frames) > 1 and not frame.has("already", "count")


def _only_tells_the_guns_kind(frame: Frame) -> bool:
    """ "It was a blank"."""
    is_bare = frame.words.keys() <= {"gun", "bullet", "live", "blank", "be", "not", "too", "only"}
    return frame.kind == "give" and is_bare and not frame.actors and all("weak" in each.marks for each in frame.targets)


def _actors(facts: Facts, frame: Frame) -> list[int]:
    """Those who are said to act, or are carried over from the clause before. None for an owner left unsaid."""
    references = facts.references
    found: list[int] = []
    for mention in frame.actors:
        named = mention.head or mention
        if _is_team(named):
            found.append(TEAM)
        elif is_vague(named) and not named.clauses:
            found += _carried_actor(facts, frame) or _stray_pronoun(facts, frame, named)
        elif named.value != "someone" or frame.kind in ("shoot", "give") and named.clauses or gunfire.has_gun(frame):
            found += references.seats([mention])
        elif frame.kind == "shoot" and not facts.timeline.by_day and references.holder is None:
            raise Unclear("who-shoots", frame)
    if frame.actors:
        return found
    if frame.in_first_person and frame.link == "opinion" and not facts.seating.has_speaker:
        return _carried_actor(facts, frame)
    if frame.in_first_person and not (frame.is_passive or (frame.has("have") and frame.kind in ("give", "bomb") and not frame.targets)):
        speaker = frame.items[0].beside("who", "me")
        return [TEAM] if frame.features & PLURAL and frame.kind == "shoot" else references.seats([speaker])
    passive = frame.features & PASSIVE or frame.has("become", "eat", "have")
    if not passive and frame.items[0].features & AFTER_UNKNOWN and frame.kind in ("shoot", "act") and not gunfire.has_gun(frame) and frame.link not in ("and", ""):
        raise Unclear("who-shoots", frame)
    return _carried_actor(facts, frame) if frame.kind in ("shoot", "act") and not passive else []


def _is_team(mention: Item) -> bool:
    return (mention.role == "mafia" and mention.value in ("side", "we") and "a" not in mention.marks) or mention.value == "we"


def _carried_actor(facts: Facts, frame: Frame) -> list[int]:
    """The latest player spoken of who could do this."""
    holder = facts.references.holder
    if holder and frame.kind == "shoot" and (facts.timeline.by_day or gunfire.has_gun(frame)):
        return [holder]
    for seat in facts.references.subjects():
        role = "mafia" if seat == TEAM else facts.seating.role(seat)
        if (seat == holder and frame.kind in ("shoot", "act", "give")) or (role in OWNERS[frame.kind]):
            gave_it_away = holder is not None and frame.kind == "shoot" and role == Role.GUNNER
            if not gave_it_away:
                return [seat]
    return []


def _stray_pronoun(facts: Facts, frame: Frame, pronoun: Item) -> list[int]:
    """A "he" who has no such ability, or a "they" who are nobody in particular."""
    subjects = [seat for seat in facts.references.subjects() if seat != TEAM]
    if pronoun.value == "them":
        return [TEAM] if frame.kind == "shoot" else []
    if subjects and (gunfire.has_gun(frame) or facts.timeline.by_day or facts.gun_is_live is not None):
        return subjects[:1]
    if (frame.kind in _ABILITY or gunfire.has_gun(frame) or facts.gun_is_live is not None) and not subjects:
        return []
    raise Unclear("which-player", pronoun)


def _ability(facts: Facts, frame: Frame, actor: int | None) -> Ability:
    role = facts.seating.role(actor) if actor else None
    if frame.kind in _ABILITY:
        return _ABILITY[frame.kind]
    if actor is None:
        return _unclaimed_shot(facts, frame)
    own = _OWN_ABILITY.get(role) if role else None
    in_mafia = actor == TEAM or facts.seating.side(actor) is Side.MAFIA
    if frame.kind == "shoot":
        if own in SHOTS or in_mafia:
            return own if own in SHOTS else Ability.MAFIA_SHOT
        raise Unclear("has-no-shot", frame)
    if frame.has("aim") and facts.timeline.by_day or not (own or in_mafia):
        raise Unclear("which-action", frame)
    return own or Ability.MAFIA_SHOT


def _unclaimed_shot(facts: Facts, frame: Frame) -> Ability:
    """A shot whose shooter is not given is ruled on only if it makes no difference who fired."""
    if frame.kind != "shoot":
        raise Unclear("which-action", frame)
    if frame.has("air"):
        return Ability.MAFIA_SHOT
    if stock.counted_thing(frame) and not frame.targets:
        return Ability.PROFESSIONAL_SHOT
    night = facts.timeline.current
    roles = {target.role for target in frame.targets}
    shots = [Ability.PROFESSIONAL_SHOT] if roles & set(OWNERS["bomb"] + ("al-capone", "magician")) else [Ability.MAFIA_SHOT]
    if "zodiac" not in roles and (night.number or 0) % 2 == 0 and facts.timeline.parity != "odd":
        shots.append(Ability.ZODIAC_SHOT)
    free = [shot for shot in shots if not night.action(shot)]
    if not free:
        raise Unclear("who-shoots", frame)
    facts.assume("shooter")
    return facts.choices.choose(free)


def _hear_one(facts: Facts, frame: Frame, actor: int | None, ability: Ability) -> None:
    references = facts.references
    owner = OWNER.get(ability)
    if actor == TEAM and owner and facts.seating.side(facts.seating.seat_of(owner)) is not Side.MAFIA:
        actor = facts.seating.newcomer(Side.MAFIA)
    doer = actor or (facts.seating.seat_of(owner) if owner and (frame.actors or ability is not Ability.GUN) else TEAM)
    speaking = [doer] if frame.actors or actor is not None else []
    if _tells_of_stock(facts, frame, ability):
        references.heard(speaking, ())
        return
    targets = _targets(facts, frame, ability, doer)
    references.heard(speaking, targets, frame.is_passive or frame.has("have"))
    if ability is Ability.GUN and actor and actor == references.holder and targets:
        facts.timeline.current.day.append(PassGun(actor, targets[0]))
        return
    if frame.negated or not targets:
        _hear_pass(facts, frame, ability, targets, bool(speaking))
        return
    _require_plain_words(frame, doer, targets)
    thing = stock.counted_thing(frame)
    if thing and "amount" in thing.marks and (thing.number or 0) > len(targets) and not facts.timeline.looks_back:
        raise Unclear("leftover", frame)
    stranger = actor if actor and (owner is None or not facts.is_role(actor, owner)) else None
    if not frame.actors and not frame.is_passive and ability is Ability.PICK and actor is None and not facts.tells_of(Role.OCEAN):
        raise Unclear("which-action", frame)
    if stranger and owner and not (frame.targets and all(mention.role for mention in frame.actors)):
        raise Unclear("leftover", frame)
    if stranger and owner is None and facts.seating.side(stranger) is Side.MAFIA and stranger not in facts.out:
        stranger = None
    for target in targets:
        _require_side(facts, frame, ability, target)
        code = frame.number("code", "num") if ability is Ability.BOMB else None
        action = Action(ability, target, code, ability is not Ability.GUN or gunfire.is_live(facts, frame), stranger)
        facts.timeline.add(Told(action, is_present(frame), not frame.actors), frame)
        _note_side_effects(facts, frame, action, doer)


def _require_plain_words(frame: Frame, doer: int, targets: list[int]) -> None:
    """A player who targets himself must be said to, since it is as often a misreading."""
    said = frame.has("selfsave") or any(target.value in ("self", "me") for target in frame.targets)
    if doer in targets and not said and not (frame.targets and (frame.actors or frame.kind == "save")):
        raise Unclear("no-target", frame)


def _tells_of_stock(facts: Facts, frame: Frame, ability: Ability) -> bool:
    """Hear a clause that says how often an ability was used and not on whom."""
    crowd = any(target.number and target.value in ("people", "someone") for target in frame.targets)
    on_someone = any(not is_vague(target) or "weak" not in target.marks for target in frame.targets)
    on_himself = frame.has("selfsave") or any(target.value == "self" for target in frame.targets)
    thing = stock.counted_thing(frame)
    amount = frame.has("count", "both", "all") or (thing is not None and "amount" in thing.marks)
    done = frame.past or facts.timeline.in_the_past
    if frame.has("have") and amount and not done:
        stock.hear_stock(facts, frame)
        return True
    if not done or (on_someone and not on_himself and not crowd):
        return False
    more_to_come = any(later.kind in (frame.kind, "act") for later in facts.after(frame))
    long_ago = facts.timeline.looks_back or "perfect" in frame.verb_marks or frame.features & PARTICIPLE and frame.features & PERSIAN
    is_history = facts.timeline.in_the_past or (more_to_come and (amount or frame.has("use") or (long_ago and not on_himself)))
    if frame.has("air") or frame.when == "tonight":
        return False
    if frame.negated:
        return is_history or frame.has("use") or "perfect" in frame.verb_marks
    if is_history or (not on_himself and not crowd and (amount or frame.has("use"))):
        stock.hear_used(facts, frame, ability)
        return True
    return False


def _targets(facts: Facts, frame: Frame, ability: Ability, doer: int) -> list[int]:
    references = facts.references
    if frame.has("selfsave"):
        if not frame.actors and not any(other.kind in OWNERS for other in facts.frames if other is not frame):
            raise Unclear("nothing-happens")
        return [doer]
    earlier = facts.action(ability)
    if earlier and earlier.target and frame.targets and references.is_open(frame.targets[0]):
        references.bind(frame.targets[0].head or frame.targets[0], earlier.target)
    passes = frame.negated or frame.has("air", "nothing") or (frame.has("pass") and not frame.targets)
    fitness = partial(_fitness, facts, ability)
    if frame.targets and not (passes and "weak" in frame.targets[0].marks):
        if passes and frame.targets[0].value == "someone" and not is_vague(frame.targets[0]):
            return []  # «کسی را نجات نداد»
        stands_alone = frame.targets[0].value == "self" and not frame.actors and ability is Ability.BOMB
        actors = [doer] if (doer or ability is not Ability.MAFIA_SHOT) and not stands_alone else []
        if frame.targets[0].value == "self" and ability is Ability.MAFIA_SHOT and doer == TEAM:
            return [facts.seating.newcomer(Side.MAFIA)]
        if frame.targets[0].value == "self" and doer == TEAM:
            return [facts.seating.seat_of(Role.GUNNER)]
        if is_vague(frame.targets[0]) and not references.subjects() and ability in (Ability.GUN, Ability.BOMB):
            return [facts.seating.newcomer(Side.TOWN)]
        return references.seats(frame.targets, fitness, actors)
    if passes and not (frame.is_passive and frame.kind == "block" and references.subjects()):
        return []
    return _unsaid_target(facts, frame, ability, doer)


def _unsaid_target(facts: Facts, frame: Frame, ability: Ability, doer: int) -> list[int]:
    references = facts.references
    not_my_doing = any(actor.value != "me" for actor in frame.actors) or frame.is_passive or frame.has("have")
    if frame.in_first_person and not_my_doing:
        return references.seats([frame.items[0].beside("who", "me")])
    same = facts.timeline.current.action(ability)
    if same and same.target and not frame.has("again"):
        return [same.target]
    subject_carries = frame.is_passive or (not frame.actors and frame.has("have", "take"))
    echoes = frame.has("too") or (ability is Ability.SAVE and any(map(facts.action, SHOTS)))
    if (subject_carries or echoes or (ability is Ability.BLOCK and frame.has("again"))) and references.subjects():
        if subject_carries and frame.link in ("and", "but") and references.subjects()[0] != TEAM:
            return references.subjects()[:1]
        return [references.antecedent(frame.items[0], partial(_fitness, facts, ability), [doer])]
    if _is_refused_anyway(facts, frame, ability) or (ability in (Ability.BOMB, Ability.GUN) and len(facts.frames) > 1):
        facts.assume("target")
        return [facts.seating.newcomer(Side.TOWN)]
    if any(later.kind in (frame.kind, "shoot") and not later.actors for later in facts.after(frame)[:1]):
        return []
    raise Unclear("no-target", frame)


def _is_refused_anyway(facts: Facts, frame: Frame, ability: Ability) -> bool:
    """Whether the move fails whomever it is aimed at, so that the target need not be given."""
    night = facts.timeline.current.number
    odd = facts.timeline.parity == "odd" or (night is not None and (night % 2 == 1 or night == 0))
    block = facts.action(Ability.BLOCK)
    blocked = block is not None and block.target is not None and facts.seating.role(block.target) is OWNER.get(ability)
    repeats = frame.has("again", "nth") or stock.counted_thing(frame) is not None
    return (ability is Ability.ZODIAC_SHOT and odd) or blocked or (repeats and bool(facts.spent or frame.has("nth")))


def _fitness(facts: Facts, ability: Ability, seat: int) -> float:
    """How unlikely it is that a pronoun in this ability's clause means this seat."""
    actions = facts.timeline.all_actions()
    if ability is Ability.SAVE:
        return -1.5 if any(action.target == seat and action.ability in SHOTS for action in actions) else 0
    if ability is Ability.BLOCK:
        role = facts.seating.role(seat)
        acts = any(OWNER.get(action.ability) is role for action in actions)
        shoots = acts and _OWN_ABILITY[role] in SHOTS
        matters = acts or role is Role.BODYGUARD or seat == facts.references.holder
        return (-0.7 if shoots else 0) if matters else 2
    own_team = ability in (Ability.MAFIA_SHOT, Ability.BOMB) and facts.seating.side(seat) is Side.MAFIA
    return _POOR_FIT if own_team else 0


def _hear_pass(facts: Facts, frame: Frame, ability: Ability, targets: list[int], by_someone: bool) -> None:
    """ "Does not save anyone" is a pass; "does not save Ali" tells nothing to rule on."""
    of_the_effect = frame.has("can", "out", "eat") or (frame.has("shoot") and frame.words["shoot"].value == "kill")
    if not (of_the_effect or facts.timeline.in_the_past or frame.has("want", "will")):
        facts.denied += [(ability, target, facts.timeline.current) for target in targets]
    says_none = frame.negated or frame.has("air", "pass") or any(target.value == "nobody" for target in frame.targets)
    on_someone = any("weak" in target.marks for target in frame.targets)
    if targets or on_someone or not says_none or facts.timeline.in_the_past or not (by_someone or frame.has("air")):
        return
    if frame.has("can") and frame.negated:
        return
    night = facts.timeline.current.number
    others_act = sum(other.kind in OWNERS for other in facts.frames) > 1
    if ability is Ability.ZODIAC_SHOT and night is None and not facts.timeline.parity and others_act and frame.negated:
        return
    facts.timeline.add(Told(Action(ability, None), is_present(frame), False), frame)


def _require_side(facts: Facts, frame: Frame, ability: Ability, target: int) -> None:
    if facts.timeline.in_the_past and ability is Ability.INQUIRY:
        return
    unknown = any(other.has("dunno") for other in facts.frames) or any("one-of" in each.marks for each in frame.targets)
    anonymous = any(not each.role and not each.name and not is_vague(each) for each in frame.targets) and facts.is_role(target, Role.CITIZEN)
    if ability in _SIDE_DECIDES and (target in facts.seating.sideless or (anonymous and unknown)):
        raise Unclear("which-side", frame.targets[0] if frame.targets else frame)
    if ability is Ability.INQUIRY and facts.is_role(target, Role.MAFIA):
        raise Unclear("which-member", frame.targets[0] if frame.targets else frame)


def _note_side_effects(facts: Facts, frame: Frame, action: Action, doer: int) -> None:
    ability, target = action.ability, action.target
    assert target is not None
    if facts.timeline.in_the_past:
        return
    told_before = sum(other.ability is ability for other in facts.timeline.all_actions()) > 1
    if not told_before or frame.has("nth"):
        stock.hear_repeat(facts, frame, ability, target == doer)
    if ability is Ability.BLOCK and not told_before and (frame.has("again", "inarow") or frame.number("nth") == 2):
        facts.last_blocked = target
    if ability is Ability.GUN:
        facts.references.holder = target
        kept = frame.has("have") and frame.words["have"].value == "keep" and frame.past
        if (kept or frame.has("beforevote")) and not any(later.kind == "shoot" and not later.negated for later in facts.after(frame)):
            facts.timeline.current.day.append(VotingStarts())
    for mention in frame.items:
        if ability is Ability.SAVE and mention.case == "from" and mention.role and frame.targets:
            shot = frame._replace(kind="shoot", actors=(mention,), targets=(), words={})
            [shooter] = _actors(facts, shot)
            fired = Action(_ability(facts, shot, shooter), target)
            facts.timeline.add(Told(fired, False, False), shot)
