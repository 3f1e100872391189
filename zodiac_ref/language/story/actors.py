"""Who acts in a clause, and with which ability."""

from zodiac_ref.engine.cast import OWNER, Ability, Role, Side
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, PASSIVE, Item
from zodiac_ref.language.grammar.slots import MAFIA_ROLES, OWNERS
from zodiac_ref.language.inflect import PERSIAN, PLURAL, VERB
from zodiac_ref.language.story import gunfire, stock
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import TEAM, is_vague
from zodiac_ref.language.trouble import Unclear

SHOTS = (Ability.MAFIA_SHOT, Ability.ZODIAC_SHOT, Ability.PROFESSIONAL_SHOT)
_HELPERS = (Role.MAGICIAN, Role.BOMBER)
OWN_ABILITY = {role: ability for ability, role in OWNER.items()}
ABILITY_OF_KIND = {
    "save": Ability.SAVE,
    "block": Ability.BLOCK,
    "check": Ability.INQUIRY,
    "pick": Ability.PICK,
    "bomb": Ability.BOMB,
    "give": Ability.GUN,
}


def actors_of(facts: Facts, frame: Frame) -> list[int]:
    """Those who are said to act, or are carried over from the clause before. Empty if the owner goes unsaid."""
    is_joint = len(frame.actors) > 1 and all(each.role in MAFIA_ROLES or each.value == "me" for each in frame.actors)
    if is_joint and frame.kind == "shoot" and not facts.seating.has_speaker:
        return [TEAM]
    if frame.actors:
        return [seat for mention in frame.actors for seat in _seats(facts, frame, mention)]
    receives = frame.is_passive or (frame.kind in ("give", "bomb") and frame.has("have", "take") and not frame.targets)
    if frame.in_first_person and not receives:
        return _speaker(facts, frame)
    is_my_shot = frame.kind == "shoot" and any(item.value == "me" and item not in frame.targets for item in frame.items)
    if is_my_shot and facts.seating.has_speaker:
        return _speaker(facts, frame)  # «تیرم خورد به محافظ»
    opening = frame.items[0]
    has_a_stranger = opening.features & (AFTER_UNKNOWN | PERSIAN) == AFTER_UNKNOWN and frame.link in ("stop", "but")
    if has_a_stranger and (opening.is_verb or opening.tag == "have") and frame.targets and not frame.features & PASSIVE:
        raise Unclear("leftover", frame)  # its subject may be a role of another scenario
    if frame.kind not in ("shoot", "act") or frame.is_passive or frame.has("have"):
        return []
    if frame.kind == "shoot" and _is_a_noun(frame) and not gunfire.has_gun(frame):
        return []
    if (
        frame.kind == "shoot"
        and frame.link in ("and", "then")
        and facts.frames[0].actors
        and facts.frames[0].actors[0].value == "them"
    ):
        return [TEAM]
    unknown_subject = frame.items[0].features & AFTER_UNKNOWN and frame.link not in ("and", "") and not frame.has("air")
    if unknown_subject and not gunfire.has_gun(frame):
        raise Unclear("who-shoots", frame)
    return _carried(facts, frame)


def _is_a_noun(frame: Frame) -> bool:
    """ "Kill on the Doctor" has no subject to carry over."""
    shot = frame.words.get("shoot")
    on_someone = any(target.case == "on" or "after-ro" in target.marks for target in frame.targets)
    is_his = any("weak" in item.marks for item in frame.items) or "his" in frame.verb_marks
    return shot is not None and not shot.is_verb and on_someone and not is_his and frame.link not in ("and", "but")


def ability_of(facts: Facts, frame: Frame, actor: int | None) -> Ability:
    if frame.kind in ABILITY_OF_KIND:
        return ABILITY_OF_KIND[frame.kind]
    if actor is None:
        return _unclaimed_shot(facts, frame)
    if actor == TEAM:
        return Ability.MAFIA_SHOT
    own = OWN_ABILITY.get(facts.seating.role(actor))
    if frame.kind == "act" and actor == facts.references.holder and frame.has("give", "pass"):
        return Ability.GUN
    if own and (frame.kind == "act" or own in SHOTS):
        return own
    if facts.seating.side(actor) is Side.MAFIA:
        return Ability.MAFIA_SHOT
    raise Unclear("has-no-shot" if frame.kind == "shoot" else "which-action", frame)


def _seats(facts: Facts, frame: Frame, mention: Item) -> list[int]:
    named = mention.head or mention
    if named.value == "nobody":
        raise Unclear("leftover", frame)
    if named.value == "them" and "one-of" in named.marks:
        raise Unclear("who-shoots", frame, in_story=True)
    turn = facts.references.last_targets()[:1] if is_vague(named) and named.is_persian and frame.has("too") else ()
    if turn and facts.seating.role(turn[0]) in OWNERS[frame.kind]:
        return list(turn)  # «اونم» turns to the other player
    if (
        named.value == "we"
        or (named.value == "teammate" and frame.kind == "shoot")
        or (named.value == "side" and named.role == "mafia" and "a" not in named.marks)
    ):
        return [TEAM]
    if named.value == "them" and frame.kind == "shoot" and facts.tells_of(Role.MAFIA) and not gunfire.has_gun(frame):
        return [TEAM]
    if is_vague(named) and not named.clauses:
        return _carried(facts, frame, may_be_team=named.value == "them") or _stray_pronoun(facts, frame, named)
    if named.value != "someone" or named.role or gunfire.has_gun(frame):
        return facts.references.seats([mention])
    if frame.kind != "shoot":
        return []
    if named.clauses:
        return facts.references.seats([mention])
    if not facts.timeline.by_day and facts.references.holder is None:
        raise Unclear("who-shoots", frame)
    return []


def _speaker(facts: Facts, frame: Frame) -> list[int]:
    if frame.link == "opinion" and not facts.seating.has_speaker:
        return _carried(facts, frame)  # a quotation
    if frame.features & PLURAL and frame.kind == "shoot":
        return [TEAM]
    return facts.references.seats([frame.items[0].beside("who", "me")])


def _carried(facts: Facts, frame: Frame, may_be_team: bool = True) -> list[int]:
    """The latest player spoken of who could do this."""
    holder = facts.references.holder
    if holder and frame.kind == "shoot" and (facts.timeline.by_day or gunfire.has_gun(frame)):
        return [holder]
    subjects = facts.references.subjects()
    is_unclaimed_gun = holder is None and facts.gun_is_live is not None
    if not may_be_team or is_unclaimed_gun:
        # "He" is the team's shooter only if nobody with a shot of his own was spoken of.
        is_shot = frame.kind == "shoot"
        subjects = sorted(subjects, key=lambda seat: seat == TEAM or (is_shot and facts.seating.role(seat) in _HELPERS))
    has_a_gun = is_unclaimed_gun or (holder is None and gunfire.has_gun(frame) and frame.link != "stop")
    if has_a_gun and subjects[:1] not in ([], [TEAM]):
        return subjects[:1]
    for seat in subjects:
        role = "mafia" if seat == TEAM else facts.seating.role(seat)
        if seat in facts.out and role in MAFIA_ROLES and frame.features & PLURAL:
            return [TEAM]
        if role in OWNERS[frame.kind] or (seat == holder and frame.kind in ("shoot", "act", "give")):
            return [seat]
    return []


def _stray_pronoun(facts: Facts, frame: Frame, pronoun: Item) -> list[int]:
    """A "he" who has no such ability, or a "they" who are nobody in particular."""
    if pronoun.value == "them":
        return [TEAM] if frame.kind == "shoot" else []
    subjects = [seat for seat in facts.references.subjects() if seat != TEAM]
    with_gun = gunfire.has_gun(frame) or facts.gun_is_live is not None
    if with_gun or (subjects and facts.timeline.by_day):
        return subjects[:1]
    if frame.kind in ABILITY_OF_KIND and not subjects:
        return []
    raise Unclear("which-player", pronoun)


def _unclaimed_shot(facts: Facts, frame: Frame) -> Ability:
    """A shot whose shooter is not given is ruled on only if it makes no difference who fired."""
    if frame.kind != "shoot":
        raise Unclear("which-action", frame)
    if frame.has("air"):
        return Ability.MAFIA_SHOT
    if stock.counted_thing(frame) and not frame.targets:
        return Ability.PROFESSIONAL_SHOT
    they_shot = frame.features & PERSIAN and frame.features & PLURAL
    is_impersonal = (
        frame.is_passive
        or they_shot
        or not frame.features & VERB
        or frame.has("eat", "put", "be", "go")
        or bool(frame.targets and frame.targets[0].case == "on")
    )
    night, roles = facts.timeline.current, {target.role for target in frame.targets}
    is_the_kill = not frame.is_passive and not frame.has("bullet")  # "the kill is on Ali" is the Mafia's
    shots = [Ability.MAFIA_SHOT if is_the_kill or roles.isdisjoint(MAFIA_ROLES) else Ability.PROFESSIONAL_SHOT]
    if not is_the_kill and Role.ZODIAC not in roles and (night.number or 0) % 2 == 0 and facts.timeline.parity != "odd":
        shots.append(Ability.ZODIAC_SHOT)
    shooters = {actor.role for later in facts.after(frame) if later.kind in ("shoot", "act") for actor in later.actors}
    free = [shot for shot in shots if not night.action(shot) and OWNER.get(shot, Role.MAFIA) not in shooters]
    may_be_the_shooter = not frame.is_passive and any(
        each.role in OWNERS["shoot"] and not each.case and each.start < frame.words.get("shoot", each).start
        for each in frame.targets
    )
    if not free or not is_impersonal or may_be_the_shooter or len(frame.targets) > 1:
        raise Unclear("who-shoots", frame)
    facts.assume("shooter")
    return facts.choices.choose(free)
