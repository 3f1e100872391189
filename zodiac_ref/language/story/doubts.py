"""Signs that the writer is unsure of a fact, or that the reading had to make up too much."""

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.situation import Fire
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN
from zodiac_ref.language.grammar.slots import MAFIA_ROLES, OWNERS
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.seating import mentions_of
from zodiac_ref.language.trouble import Unclear

_MOVES = ("shoot", "save", "block", "check", "recruit")
_OUTCOME_WORDS = ("out", "win", "sign", "effect", "do", "does", "say", "go", "alive", "will")


def require_no_doubts(facts: Facts, frames: list[Frame]) -> None:
    """`frames` are all the text's clauses, with those that were set aside as chat."""
    _check_admissions(facts, frames)
    _check_the_gun(facts, frames)
    _check_the_shooter(facts, frames)
    if _hides_a_move(facts, frames):
        raise Unclear("doubtful")
    if _is_off_topic(facts, frames):
        raise Unclear("nothing-happens")


def _asides(frames: list[Frame]) -> list[Frame]:
    return [frame for frame in frames if frame.kind in ("ask", "chat") and not frame.asked]


def _events(facts: Facts) -> list[Frame]:
    return [frame for frame in facts.frames if frame.kind in EVENTS]


def _check_admissions(facts: Facts, frames: list[Frame]) -> None:
    """ "I did not see", "no idea": they may be about the outcome, but about no fact."""
    admissions = [frame for frame in frames if frame.has("dunno")]
    if admissions and any(frame.has("or") and frame.targets for frame in frames):
        raise Unclear("hedge", next(frame for frame in frames if frame.has("or")), in_story=True)
    if any(not (frame.has("what") and frame.has("out", "win")) for frame in admissions):
        if any(each.value == "someone" and not each.role for frame in facts.frames for each in frame.targets):
            raise Unclear("doubtful", in_story=True)
        for assumed, reason in (("live", "which-gun"), ("shooter", "who-shoots")):
            if facts.assumptions[assumed]:
                raise Unclear(reason, in_story=True)
    for frame in admissions:
        follows_a_fact = frame.link != "stop" and frame is not frames[0]
        if (
            follows_a_fact
            and not frame.has(*_OUTCOME_WORDS)
            and (frame is frames[-1] or frame.has("be", "right", "wrong") or frame.link == "ke")
        ):
            raise Unclear("hedge", frame, in_story=True)


def _check_the_gun(facts: Facts, frames: list[Frame]) -> None:
    is_assumed, gun, asides = bool(facts.assumptions["live"]), facts.action(Ability.GUN), _asides(frames)
    if gun and gun.live and any(frame.has("blank") for frame in (frames if is_assumed else asides)):
        raise Unclear("which-gun")
    unheld = [
        frame for frame in frames if frame.kind == "give" and not frame.has("give", "have") and _names_nobody(frame)
    ]
    if any(isinstance(event, Fire) for event in facts.timeline.current.day):
        is_talked_of = any(frame.has("gun", "bullet", "live") for frame in asides)
        remarks = [frame for frame in unheld if frame is not frames[0] and not frame.has("live", "blank")]
        remarks += [frame for frame in frames[1:] if frame.has("gun") and frame.has("out") and _names_nobody(frame)]
        if (is_assumed and (is_talked_of or remarks)) or any(frame.has_unknown_words for frame in remarks):
            raise Unclear("which-gun")
    elif unheld and facts.assumptions["target"] and facts.tells("shoot"):
        raise Unclear("no-target", unheld[0])  # the gun more likely belongs to the shot


def _names_nobody(frame: Frame) -> bool:
    return not frame.asked and all("weak" in each.marks for each in frame.actors + frame.targets)


def _check_the_shooter(facts: Facts, frames: list[Frame]) -> None:
    """A shooter whom the text seems to leave out is more often one whom a misreading lost."""
    if _is_one_of_two_shooters(facts):
        raise Unclear("who-shoots")
    if not facts.assumptions["shooter"]:
        return
    if any(frame.has("air") or (frame.has("what") and frame.has("shoot", "hit")) for frame in frames):
        raise Unclear("who-shoots", in_story=True)
    idle = mentions_of([frame for frame in frames if frame.kind == "bare" and frame.has_unknown_words])
    acted_on = {each.role for frame in _events(facts) for each in frame.actors + frame.targets}
    if any(each.role in ("professional", "zodiac") and each.role not in acted_on for each in idle):
        raise Unclear("who-shoots")
    for frame in _events(facts):
        if frame.has_unknown_words or (frame.kind == "shoot" and (frame.link == "" or _may_own_the_shot(frame))):
            raise Unclear("who-shoots")


def _is_one_of_two_shooters(facts: Facts) -> bool:
    """Where the Professional is in the story, a shot at one of the Mafia with no shooter may be his or theirs."""
    unowned = [frame for frame in _events(facts) if frame.kind == "shoot" and not frame.actors]
    targets = {action.ability: action.target for action in facts.timeline.all_actions()}
    victim = targets.get(Ability.MAFIA_SHOT)
    is_a_guess = bool(facts.assumptions["shooter"] or (victim and facts.seating.role(victim) in MAFIA_ROLES))
    return (
        is_a_guess
        and Ability.PROFESSIONAL_SHOT in targets
        and any(each.role in MAFIA_ROLES for each in mentions_of(unowned))
    )


def _may_own_the_shot(frame: Frame) -> bool:
    """«تیر مافیا را»."""
    is_unclaimed = not frame.actors and frame.has("bullet") and not frame.is_passive
    return is_unclaimed and any(each.role in OWNERS["shoot"] and each.case in ("", "ra") for each in frame.targets)


def _hides_a_move(facts: Facts, frames: list[Frame]) -> bool:
    """What was passed over as chat or as a remark must not hold a block, a shot or another player's move."""
    asides = _asides(frames)
    acting = {mention.role for mention in mentions_of([frame for frame in facts.frames if frame.kind != "ask"])}
    recounted = [
        frame
        for frame in asides
        if (frame.past or frame.has("too")) and not frame.has("what", "howmany", "win", "sign")
    ]
    has_a_mover = any(each.role in OWNERS["act"] and each.role not in acting for each in mentions_of(recounted))
    has_a_block = any(frame.has("block") and frame.past for frame in asides) and not facts.tells("block")
    has_a_shot = any(
        frame.has("shoot") and frame.past and sum(bool(each.role) for each in frame.targets) > 1
        for frame in asides
        if frame is not frames[-1] and not frame.negated
    )
    has_a_target = any(
        frame.has(*_MOVES) and any(each.value == "role" and each.role not in acting for each in frame.targets)
        for frame in asides
        if frame.past and not frame.negated
    )
    if any(_tells_before_it_asks(frame, acting) for frame in frames if frame.kind == "ask"):
        return True
    return has_a_target or has_a_mover or has_a_block or has_a_shot or _lost_a_target(facts, frames)


def _tells_before_it_asks(question: Frame, acting: set[str]) -> bool:
    """With no mark between them, a closing question may have taken in a correction or a target."""
    end = question.words["what"].start if question.has("what") else question.end
    unheard = [
        each for each in question.targets if each.value == "role" and each.role not in acting and each.end <= end
    ]
    is_told = not question.asked and question.has("choose", *_MOVES) and question.has("be")
    return any(
        is_told or question.has("correction") or (each.case and question.has("choose", "go")) for each in unheard
    )


def _lost_a_target(facts: Facts, frames: list[Frame]) -> bool:
    is_assumed = not facts.assumptions.keys().isdisjoint(("target", "bomb-target"))
    if is_assumed and any(frame.link == "relative" and frame.kind in ("bomb", "give") for frame in frames):
        return True
    loose = mentions_of([frame for frame in frames if frame.kind == "bare"])
    return any("target" in each.marks and each.clauses and not (each.role or each.name) for each in loose)


def _is_off_topic(facts: Facts, frames: list[Frame]) -> bool:
    """Doctors, shots and bombs have everyday senses too."""
    events = _events(facts)
    if all(frame.has_unknown_words for frame in frames) and not _is_about_the_game(facts):
        return True
    if facts.assumptions["target"] and facts.tells("shoot") and all(frame.has_unknown_words for frame in events):
        return True
    is_strange = sum(bool(item.features & AFTER_UNKNOWN) for frame in frames for item in frame.items) > 1
    return is_strange and bool(events) and all(map(_is_faint, events))


def _is_faint(frame: Frame) -> bool:
    is_light = frame.kind == "act" and not frame.has("choose", "aim", "arrow")
    return is_light or (frame.has("explode") and frame.has_unknown_words)


def _is_about_the_game(facts: Facts) -> bool:
    seating = facts.seating
    has_roles = any(mention.role for mention in mentions_of(_events(facts)))
    return bool(
        has_roles
        or seating.names
        or seating.has_speaker
        or seating.roster
        or facts.tells("give", "bomb", "votes", "shoot")
    )
