"""Clauses about a gun's shot by day."""

from zodiac_ref.engine.cast import Ability, Side
from zodiac_ref.engine.situation import Fire, VotingStarts
from zodiac_ref.engine.state import Action
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import ARMED, POLLING
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import PERSIAN
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import TEAM
from zodiac_ref.language.trouble import Unclear

_NIGHT_WORDS = ("night", "tonight", "number", "last", "next", "even", "odd")


def has_gun(frame: Frame) -> bool:
    return frame.kind == "shoot" and frame.has("gun", "live", "blank", "beforevote", "aftervote")


def is_gunfire(facts: Facts, frame: Frame, actors: list[int]) -> bool:
    holder = facts.references.holder
    if frame.kind == "act":
        by_day = (facts.timeline.by_day or frame.has("beforevote", "put")) and frame.when not in _NIGHT_WORDS
        has_it = actors == [holder] or (holder is None and facts.gun_is_live is not None)
        only_has_the_gun = holder is None or facts.seating.role(holder) not in OWNERS["act"]
        return has_it and not frame.has("give", "pass") and (frame.has("use") or by_day or only_has_the_gun)
    if frame.kind != "shoot":
        return False
    kind_is_told = facts.gun_is_live is not None or any(
        only_tells_the_kind(later)
        and later.has("live", "blank")
        and (later.has("be", "gun") or later.link == "then" or later.features & PERSIAN)
        for later in facts.after(frame)
    )
    if has_gun(frame) or (kind_is_told and holder is None and frame.when not in _NIGHT_WORDS):
        return True
    if frame.when in _NIGHT_WORDS:
        return False
    fires_now = holder is not None and frame.has("now") and not frame.is_passive and not frame.actors
    if fires_now or (not actors and not facts.timeline.by_day):
        return fires_now
    has_a_night_shot = any(seat == TEAM or facts.seating.role(seat) in OWNERS["shoot"] for seat in actors)
    may_have_a_gun = frame.features & ARMED and (actors != [TEAM] or holder is None)
    if facts.timeline.by_day and (frame.when or may_have_a_gun or not has_a_night_shot or actors == [holder]):
        return True
    if holder is None or not (actors == [holder] or _is_his_team(facts, actors, holder)):
        return False
    return not _is_one_of_the_nights_shots(facts, frame)


def _is_one_of_the_nights_shots(facts: Facts, frame: Frame) -> bool:
    """In a list of the night's actions, a holder with a shot of his own fires that, and not the gun."""
    has_his_own = any(actor.role in OWNERS["shoot"] and actor.value in ("role", "side") for actor in frame.actors)
    holder = {actor.role for actor in frame.actors}
    others = [other for other in facts.frames if other.kind in OWNERS and other.kind != "give" and other is not frame]
    only_blocks_him = all(other.kind == "block" and {each.role for each in other.targets} <= holder for other in others)
    gun = facts.action(Ability.GUN)
    return has_his_own and frame.link != "then" and not (only_blocks_him and gun is not None and gun.live)


def hear_gunfire(facts: Facts, frame: Frame, actors: list[int]) -> None:
    references, day = facts.references, facts.timeline.current.day
    if len(actors) > 1 or frame.when in _NIGHT_WORDS:
        raise Unclear("leftover", frame)
    shooter = actors[0] if actors and actors[0] != TEAM else references.holder
    if shooter is None:
        may_be_the_subject = any(each.role and not each.case and each.start == frame.start for each in frame.targets)
        if may_be_the_subject and not frame.is_passive and not frame.in_first_person:
            raise Unclear("who-shoots", frame)
        shooter = facts.seating.newcomer(Side.MAFIA if actors else Side.TOWN)
    elif any(isinstance(event, Fire) and event.holder != shooter for event in day):
        raise Unclear("leftover", frame)
    if not has_gun(frame) and not facts.timeline.by_day:
        facts.assume("gunfire")
    _arm(facts, frame, shooter)
    facts.timeline.by_day = True
    too_late = frame.link == "before" and facts.tells("voting", "votes")
    if frame.negated or too_late or frame.has("pass") or any(target.value == "nobody" for target in frame.targets):
        references.heard([shooter], ())
        is_not_yet = (frame.is_perfect or frame.has("already")) and not frame.items[0].features & POLLING
        day += [] if is_not_yet else [VotingStarts()]
        return
    targets = references.seats([target for target in frame.targets if "weak" not in target.marks], None, [shooter])
    if not targets and any(
        later.kind == "shoot" and later.targets and not later.actors for later in facts.after(frame)
    ):
        references.heard([shooter], ())
        return
    if not targets and frame.has("have"):
        return
    if not targets and any(isinstance(event, Fire) for event in day):
        return
    if not targets:
        if frame.has("air", "infinitive", "can") or frame.leans_on_a_verb or frame.has_unknown_words:
            raise Unclear("no-target", frame)
        facts.assume("target")
        targets = [facts.seating.newcomer(Side.TOWN)]
    references.heard([shooter], targets)
    if any(isinstance(event, Fire) and event.target not in targets for event in day) and not frame.has(
        "again", "too", "nth"
    ):
        if all(each.value == "side" for each in frame.targets):
            return  # the same shot, told by its target's side
        if frame.link not in ("then", "and"):
            raise Unclear("contradiction", frame)
    if frame.has("aftervote"):
        day.append(VotingStarts())
    place = next((index for index, event in enumerate(day) if isinstance(event, VotingStarts)), len(day))
    place = place if frame.has("beforevote") else len(day)
    day[place:place] = [Fire(shooter, target) for target in targets if Fire(shooter, target) not in day]


def only_tells_the_kind(frame: Frame) -> bool:
    """ "It was a blank"."""
    is_bare = frame.words.keys() <= {"gun", "bullet", "live", "blank", "be", "not", "too", "only", "can"}
    return frame.kind == "give" and is_bare and not frame.actors and all("weak" in each.marks for each in frame.targets)


def hear_kind(facts: Facts, frame: Frame) -> None:
    if not frame.has("live", "blank"):
        return
    if frame.link == "opinion" and any(map(only_tells_the_kind, facts.after(frame))):
        return  # what somebody said of it gives way to what it was
    if frame.has("can"):
        raise Unclear("which-gun", frame)
    live = frame.has("live") != frame.negated
    said = facts.action(Ability.GUN)
    is_corrected = any(earlier.has("correction") for earlier in facts.before(frame))
    if (
        said
        and said.live != live
        and not is_corrected
        and not facts.assumptions["live"]
        and frame.link not in ("but", "stop", "opinion")
    ):
        raise Unclear("which-gun")
    told = facts.before(frame)[-1:]
    if facts.gun_is_live == (not live) and frame.link == "comma" and any(map(only_tells_the_kind, told)):
        raise Unclear("which-gun")
    facts.gun_is_live = live
    del facts.assumptions["live"]
    if given := facts.action(Ability.GUN):
        facts.timeline.amend(given, given._replace(live=facts.gun_is_live))


def is_live(facts: Facts, frame: Frame) -> bool:
    if frame.has("live") and frame.has("blank"):
        raise Unclear("which-gun", frame)
    if frame.has("live", "blank"):
        return not frame.has("blank")
    if facts.gun_is_live is None:
        facts.assume("live")
    return facts.gun_is_live is not False


def _is_his_team(facts: Facts, actors: list[int], holder: int) -> bool:
    """Once "a Mafia" has been given the gun, "the Mafia shoots" may be him."""
    return actors == [TEAM] and facts.seating.role(holder) == "mafia"


def _arm(facts: Facts, frame: Frame, shooter: int) -> None:
    """A gun that is fired was given, whether or not the text says so."""
    given = facts.action(Ability.GUN)
    if facts.game and not facts.game.at_night and given is None:
        if facts.references.holder == shooter and not frame.has("live", "blank"):
            return
        if not frame.has("gun", "live", "blank"):
            return
    if given is None:
        facts.imply(Action(Ability.GUN, shooter, live=is_live(facts, frame)))
        facts.references.holder = shooter
    elif frame.has("live", "blank"):
        del facts.assumptions["live"]
        facts.timeline.amend(given, given._replace(live=given.live and not frame.has("blank")))
