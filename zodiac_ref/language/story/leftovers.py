"""Clauses that tell of no event. Each is either harmless or a reason to ask."""

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.story import roster
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.seating import UNIQUE_ROLES, mentions_of
from zodiac_ref.language.trouble import Unclear


def hear_leftover(facts: Facts, frame: Frame) -> None:
    """A clause that adds nothing, though a later "he" may point at whom it names."""
    named = [
        mention
        for mention in frame.targets
        if mention.name or mention.role in UNIQUE_ROLES or mention.value == "me" or _is_a_described_citizen(mention)
    ]
    if frame.kind == "bare":
        loose = [mention for mention in roster.loose_mentions(frame) if not is_vague(mention)]
        crowd = [mention for mention in loose if mention.value == "people" and mention.number]
        if _repeats_a_move(facts, frame):
            raise Unclear("leftover", frame)
        if (len(loose) > len(crowd) and not _is_harmless(facts, frame, loose)) or _has_stray_number(facts, frame):
            raise Unclear("leftover", frame)
    if _denies_what_was_told(facts, frame) or _reveals_another(facts, frame):
        raise Unclear("contradiction", frame)
    for mention in frame.targets:
        if mention.value == "people" and (mention.number or 0) > 2 and frame.kind != "ask":
            facts.heads = mention.number
    if frame.kind != "ask" or facts.after(frame):
        subjects, others = ([each for each in named if bool(each.case) is cased] for cased in (False, True))
        facts.references.heard(facts.references.seats(subjects), facts.references.seats(others))


def _repeats_a_move(facts: Facts, frame: Frame) -> bool:
    """ "Himself again", and "the same tonight", with the verb left out."""
    follows_last_night = any(each.kind in OWNERS and each.when == "last" for each in facts.before(frame)[-1:])
    is_the_same = follows_last_night and frame.when == "tonight" and frame.has("too", "again") and not frame.targets
    goes_on = any(later.link not in ("stop", "comma", "query") for later in facts.after(frame)[:1])
    return (is_the_same and not goes_on) or (
        frame.has("again") and any(mention.value == "self" for mention in frame.targets)
    )


def _is_a_described_citizen(mention: Item) -> bool:
    return (
        mention.role == "citizen"
        and not mention.case
        and {"a", "described"} <= {*mention.marks}
        and not mention.clauses
    )


def _denies_what_was_told(facts: Facts, frame: Frame) -> bool:
    if frame.kind == "unblocked" and frame.link == "and" and not frame.targets:
        return any(earlier.kind == "block" and earlier.when != "last" for earlier in facts.before(frame)[-1:])
    if frame.kind != "remain" or frame.negated or frame.asked or not frame.has("alive"):
        return False
    if not all(map(is_vague, frame.targets)):
        roles = [UNIQUE_ROLES[each.role] for each in frame.targets if each.role in UNIQUE_ROLES]
        return any(facts.seating.seat_of(role) in facts.out for role in roles)
    return frame.link == "and" and any(seat in facts.out for seat in facts.references.subjects()[:1])


def _reveals_another(facts: Facts, frame: Frame) -> bool:
    """ "But he was Zodiac", where the story gave him another role."""
    revealed = [each for each in frame.targets if each.value == "him" and each.role in UNIQUE_ROLES]
    is_last_word = not any(later.kind in EVENTS for later in facts.after(frame))
    return (
        frame.kind == "bare"
        and frame.link == "but"
        and is_last_word
        and any(not _is_in_the_story(facts, each) for each in revealed)
    )


def _has_stray_number(facts: Facts, frame: Frame) -> bool:
    """A number on its own may only sum up a list: "three up: A 2, B 4, C 1"."""
    candidates = sum(len(other.targets) for other in facts.frames if other.kind == "votes")
    listed = (
        sum(mention.number or 1 for mention in mentions_of(roster.roster_frames(facts.frames)))
        if frame.has("num")
        else 0
    )
    return frame.has("num") and (frame.number("num") or 0) not in {candidates, listed} - {0, 1}


def _is_harmless(facts: Facts, frame: Frame, loose: list[Item]) -> bool:
    """Whether a player is only talked about, in words that cannot be an action or a state that the rules know."""
    if _is_accounted_for(facts, frame) or (frame.negated and [each.value for each in loose] == ["rest"]):
        return True
    if len(loose) > 1 or len(frame.targets) > 1 or frame.link == "but" or frame.negated or frame.has("become"):
        return False
    mention = loose[0]
    if frame.link == "stop" and not mention.case and _is_in_the_story(facts, mention) and not frame.has("be"):
        return True  # a sentence of its own about how he took it
    if frame.words.keys() == {"be"} and frame.link == "then" and not frame.has_unknown_words:
        return _is_in_the_story(facts, mention)  # «چون رئیس مافیاست»
    if mention.case == "s" and frame.has_unknown_words and not frame.words:
        return any(later.link == "comma" and later.actors for later in facts.after(frame)[:1])  # "on his advice,"
    if mention.role == "bodyguard":
        # What he did at noon is plain from who guesses.
        return any(
            later.kind == "guess"
            and later.link
            and any(each.role or each.name or each.value == "me" for each in later.targets)
            for later in facts.after(frame)
        )
    return not mention.case and (not mention.role or mention.role == "town") and not mention.number


def _is_accounted_for(facts: Facts, frame: Frame) -> bool:
    """Whether its subject's one move is told later, so that this clause only leads up to it."""
    subject = frame.targets[0]
    if (
        subject.case
        or frame.has("become", "already", "again", "correction")
        or frame.when not in ("", "tonight", "day")
    ):
        return False
    if frame.has("be") and len(frame.targets) == 1:
        return False  # what he is may be "blocked"
    if all(each.role == "town" and not each.number for each in frame.targets):
        return facts.tells("shoot")  # "Town on Town"
    later = facts.after(frame)
    return bool(subject.role) and any(
        other.kind in OWNERS
        and other.targets
        and not other.negated
        and not other.has("again")
        and _may_be_his(other, subject.role)
        for other in later
    )


def _may_be_his(frame: Frame, role: str) -> bool:
    goes_on = not frame.actors and frame.has("rather")
    is_by_pronoun = (goes_on or [each.value for each in frame.actors] == ["him"]) and frame.kind != "act"
    has_another_move = frame.kind == "shoot" and role in ("magician", "bomber")
    actors = ["mafia" if each.value == "we" else each.role for each in frame.actors]
    is_by_him = actors == [role] or (is_by_pronoun and role in OWNERS[frame.kind])
    return is_by_him and not has_another_move


def _is_in_the_story(facts: Facts, mention: Item) -> bool:
    events = [frame for frame in facts.frames if frame.kind in EVENTS]
    return mention.role in UNIQUE_ROLES and any(other.role == mention.role for other in mentions_of(events))
