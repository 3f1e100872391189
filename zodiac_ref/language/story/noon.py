"""Clauses about the noon sleep: the code, the Bodyguard's choice and the guess."""

from zodiac_ref.engine.cast import Ability, Role, Side
from zodiac_ref.engine.situation import Noon
from zodiac_ref.engine.state import Action
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.trouble import Unclear

_RESULTS = ("right", "wrong", "defuse", "explode", "num", "say", "hit")


def is_about_the_bomb(facts: Facts, frame: Frame, actors: list[int]) -> bool:
    """With a bomb about, a Bodyguard who "saves", "wakes" or "passes" is making his choice at noon."""
    by_guard = len(actors) == 1 and facts.is_role(actors[0], Role.BODYGUARD)
    has_a_bomb = _target(facts) is not None or facts.tells("code", "guess")
    return by_guard and frame.kind in ("save", "act", "pick", "bomb") and has_a_bomb


def hear_code(facts: Facts, frame: Frame) -> None:
    code = frame.number("code")
    if code is None:
        raise Unclear("leftover", frame)
    facts.code = code
    bomb = facts.action(Ability.BOMB)
    if bomb:
        facts.timeline.amend(bomb, bomb._replace(code=code))


def hear_step_in(facts: Facts, frame: Frame) -> None:
    guard = facts.seating.seat_of(Role.BODYGUARD)
    named = facts.references.seats([actor for actor in frame.actors if not is_vague(actor)])
    about_bomb = any(other.has("bomb", "code", "guess", "defuse") for other in facts.frames)
    if named not in ([], [guard]) or not (about_bomb or (named and frame.has("stepin", "decline"))):
        raise Unclear("leftover", frame)
    helped = [target for target in frame.targets if target.value != "self" and not is_vague(target)]
    if helped or not any(later.kind in ("bomb", "guess") and later.targets for later in facts.after(frame)):
        _ensure_bomb(facts, next(iter(facts.references.seats(helped)), None))
    facts.references.heard([guard], ())
    declines = (frame.negated or any(actor.number == 0 for actor in frame.actors)) != frame.has("decline", "pass")
    pending = _pending(facts)
    if pending and pending.steps_in == declines and (frame.has("too") or frame.link in ("and", "")):
        raise Unclear("contradiction", frame)
    _settle(facts, Noon(not declines))


def hear_guess(facts: Facts, frame: Frame) -> None:
    references = facts.references
    people = [mention for mention in frame.targets if mention.value not in ("moderator", "self", "suffix", "nobody")]
    people = [
        mention for mention in people if "weak" not in mention.marks and not _owns_the_bomb(mention)
    ]  # «کدم» is "the code too"
    if frame.negated and not people and not frame.has("right", "wrong", "can", "defuse", "explode"):
        return  # "no guess yet"
    if frame.has("want", "atfirst") and frame.past and any(later.kind == "guess" for later in facts.after(frame)):
        return
    guessers = [mention for mention in people if not mention.case or mention.case == "by"]
    guessers = guessers or [mention for mention in people if mention.case == "s" and frame.has("guess")]
    if frame.has("explode") or (frame.has("defuse") and frame.has("become")):
        guessers = [mention for mention in guessers if mention.case == "by"]
    if frame.in_first_person and not guessers and frame.link != "opinion":
        guessers = [frame.items[0].beside("who", "me")]
    named = references.seats([mention for mention in guessers if not is_vague(mention)])
    goes_on = frame.has("choose", "say") and frame.link in ("and", "") and not guessers
    latest = named or (references.subjects()[:1] if goes_on else [])
    if latest and facts.is_role(latest[0], Role.BOMBER) and frame.number("code", "num") is not None:
        hear_code(facts, frame._replace(words={"code": frame.words.get("code") or frame.words["num"]}))
        return
    goes_on = (
        not people
        and frame.link in ("and", "then")
        and _target(facts) is None
        and frame.has("bomb")
        and frame.has("guess")
    )
    named = named or [seat for seat in references.subjects()[:1] if goes_on and seat]
    others = references.seats([mention for mention in people if mention not in guessers and not is_vague(mention)])
    by_guard = bool(named) and facts.is_role(named[0], Role.BODYGUARD)
    own = any(mention.value == "self" for mention in frame.targets) or "own" in frame.items[-1].marks
    target = _ensure_bomb(
        facts,
        next(iter(others or (named if not by_guard or own or _is_blocked(facts, named[0]) else ())), None),
    )
    if len(named) > 1 or (named and not by_guard and named[0] != target):
        raise Unclear("who-guesses", frame)
    pending = _pending(facts)
    steps_in = (
        by_guard if named else bool(pending and pending.steps_in) or (pending is None and _guard_spoke_last(facts))
    )
    steps_in = steps_in and not facts.is_role(target, Role.BODYGUARD)
    references.heard(named, ())
    if by_guard and steps_in and frame.negated and not frame.has("right", "wrong", "can", "code"):
        _settle(facts, Noon(False))
    else:
        retries = frame.has("again", "nth") or (frame.link == "then" and frame.number("code", "num") is not None)
        _settle(facts, Noon(steps_in, _is_right(facts, frame)), retries)


def _owns_the_bomb(mention: Item) -> bool:
    return mention.role == Role.BOMBER and mention.case == "s"


def _guard_spoke_last(facts: Facts) -> bool:
    latest = facts.references.subjects()[:1]
    return (
        bool(latest)
        and facts.is_role(latest[0], Role.BODYGUARD)
        and not _is_blocked(facts, latest[0])
        and latest[0] not in facts.out
    )


def _is_right(facts: Facts, frame: Frame) -> bool | None:
    guess, code = frame.number("code", "num"), _code(facts)
    is_judged = None not in (guess, code) and frame.has("right", "wrong") and not frame.negated
    is_both = frame.has("right") and frame.has("wrong") and frame.has("too")
    if is_both or (is_judged and frame.has("right") != (guess == code)):
        raise Unclear("contradiction", frame)
    if frame.has("wrong", "explode"):
        return frame.negated
    if frame.has("want", "try", "can") and not frame.past and guess is None and not frame.negated:
        return None
    is_an_attempt = frame.has("try") or (frame.leans_on_a_verb and not frame.link)
    if frame.has("defuse") and is_an_attempt and not frame.negated:
        return None  # «قبول کرد خنثی کنه»
    if frame.has("right", "defuse"):
        return not frame.negated
    if guess is None and frame.negated and frame.has("can"):
        return False
    if guess is not None and code is not None:
        return guess == code
    says_a_number = (
        frame.has("say") and frame.has("code") and not (frame.has("will", "can") or frame.negated or frame.asked)
    )
    still_to_come = guess is None and ((not frame.past and not says_a_number) or frame.has("accept", "want", "try"))
    if still_to_come or any(later.kind == "guess" and later.has(*_RESULTS) for later in facts.after(frame)):
        return None
    raise Unclear("no-result" if guess is None else "no-code", frame)


def _code(facts: Facts) -> int | None:
    """The bomb's code, which may be told after the guess."""
    told = (frame.number("code", "num") for frame in facts.frames if frame.kind in ("code", "bomb"))
    bomb = facts.action(Ability.BOMB)
    waiting = facts.game.state.bomb if facts.game else None
    return next(
        (code for code in (bomb and bomb.code, facts.code, *told, waiting and waiting.code) if code is not None), None
    )


def _target(facts: Facts) -> int | None:
    bomb = facts.action(Ability.BOMB)
    if bomb:
        return bomb.target
    if facts.game is None:
        return None
    tonight = [action.target for action in facts.game.tonight if action.ability is Ability.BOMB]
    return facts.game.state.bomb.target if facts.game.state.bomb else next(iter(tonight), None)


def _is_blocked(facts: Facts, seat: int) -> bool:
    block = facts.action(Ability.BLOCK)
    return block is not None and block.target == seat


def _ensure_bomb(facts: Facts, hinted: int | None) -> int:
    """The bomb's target. A guess with no bomb told of implies one."""
    target = _target(facts)
    if target is None:
        if not any(frame.has("bomb", "code", "guess", "defuse", "stepin", "decline") for frame in facts.frames):
            raise Unclear("doubtful")
        if hinted is None:
            facts.assume("bomb-target")
        target = hinted or facts.seating.newcomer(Side.TOWN)
        facts.imply(Action(Ability.BOMB, target, facts.code))
    return target


def _pending(facts: Facts) -> Noon | None:
    return next((event for event in reversed(facts.timeline.current.day) if isinstance(event, Noon)), None)


def _settle(facts: Facts, noon: Noon, retries: bool = False) -> None:
    """Add to the noon sleep as told so far: one choice, then one guess."""
    day, pending = facts.timeline.current.day, _pending(facts)
    facts.timeline.by_day = True
    if pending is None:
        day.append(noon)
    elif pending.right is None and (
        noon.steps_in or not pending.steps_in or _guard_is_blocked(facts) or noon.right is None
    ):
        day[day.index(pending)] = noon
    elif pending.right is None:
        raise Unclear("who-guesses")
    elif noon.right is not None and noon.steps_in == pending.steps_in and noon.right != pending.right and not retries:
        raise Unclear("contradiction")
    elif noon.right is not None and noon != pending and (retries or noon.steps_in != pending.steps_in):
        day.append(noon)


def _guard_is_blocked(facts: Facts) -> bool:
    return _is_blocked(facts, facts.seating.seat_of(Role.BODYGUARD))
