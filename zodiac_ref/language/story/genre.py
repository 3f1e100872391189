"""Tells a story, which wants a ruling, from a question about the rules at large, which wants a rule."""

from enum import Enum, auto

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.story.reference import PRONOUNS
from zodiac_ref.language.story.seating import mentions_of

EVENTS = frozenset((*OWNERS, "guess", "shake", "votes"))


class Genre(Enum):
    STORY = auto()  # it asks at most who leaves or wins
    STORY_AND_QUESTION = auto()  # it asks something more, which a ruling may not answer
    QUESTION = auto()  # its players are nobody in particular


def genre_of(frames: list[Frame]) -> Genre:
    questions = [frame for frame in frames if frame.kind == "ask" or frame.asked or frame.has("can")]
    if not questions:
        return Genre.STORY
    anybody = any(_is_definite(mention) and mention.value not in PRONOUNS for mention in mentions_of(frames))
    if not any(_is_particular(frame) and (anybody or frame.kind not in OWNERS) for frame in frames):
        return Genre.QUESTION
    return Genre.STORY_AND_QUESTION if any(map(_asks_more, questions)) else Genre.STORY


def _is_particular(frame: Frame) -> bool:
    """Whether the clause tells of a definite event that has an outcome."""
    if frame.kind in ("votes", "threshold", "remain", "bare"):
        if frame.kind == "remain" and not frame.asked and any(map(_is_definite, frame.targets)):
            return True
        counted = any(item.number is not None and item.tag != "when" for item in frame.items)
        return counted or (frame.kind != "threshold" and len(frame.targets) > 1 and all(map(_is_definite, frame.targets)))
    if frame.kind in ("guess", "shake", "tie", "out", "votedout", "expel", "lot"):
        return not frame.asked and (frame.kind in ("guess", "tie") or frame.past or any(map(_is_definite, frame.targets)))
    if frame.kind not in OWNERS:
        return False
    has_target = any(map(_is_definite, frame.targets)) or frame.has("selfsave", "air")
    if any(map(_is_definite, frame.actors)) or (frame.in_first_person and not frame.asked and not frame.is_passive):
        return has_target or (not frame.asked and frame.link != "if" and (bool(frame.targets) or frame.past))
    return has_target and (not frame.asked or frame.link == "comma") and (frame.kind != "block" or bool(frame.when)) and frame.link != "relative"


def _is_definite(mention: Item) -> bool:
    return bool(mention.role or mention.name) or mention.value in ("me", "self", "him", "suffix") and "weak" not in mention.marks


def _asks_more(frame: Frame) -> bool:
    if frame.has("out", "win", "remain", "alive"):
        return False
    strange = any(item.features & (AFTER_UNKNOWN | BEFORE_UNKNOWN) for item in frame.items)
    return strange or len(frame.words.keys() - {"what", "become", "effect", "be", "does"}) > 0 or bool(frame.targets)


def tells_of_events(frames: list[Frame]) -> bool:
    """Whether a text that could not be read is a story, and not a question about the rules at large."""
    if not frames:
        return False
    events = [frame for frame in frames if frame.kind in EVENTS and frame.link != "relative" and not frame.has("can")]
    peopled = [frame for frame in events if frame.actors or frame.targets]
    mentions = [mention for frame in frames for mention in frame.actors + frame.targets]
    only_pronouns = bool(mentions) and all(mention.value in ("him", "suffix") for mention in mentions)
    complete = any(frame.actors and frame.targets for frame in events)
    recounted = any(frame.past and not frame.is_passive and not frame.asked and frame.link != "if" for frame in peopled)
    counted = any(frame.has("heads") for frame in frames) and any(frame.kind in ("shake", "votes") for frame in frames)
    hedged = any(frame.kind == "unread" and frame.items[0].tag in ("or", "hedge") for frame in frames)
    asks = any(frame.kind == "ask" or frame.asked for frame in frames)
    if hedged and asks and sum(bool(frame.actors and frame.targets) for frame in events) > 1:
        return False  # two cases, put as one question
    sets_a_scene = any(
        frame.kind not in ("ask", "bare", "chat", "unread") and not frame.asked and frame.link not in ("if", "relative")
        and not frame.has("can") and any(mention.role for mention in frame.actors + frame.targets)
        for frame in frames
    )
    asks_the_outcome = frames[-1].link in ("stop", "comma") and frames[-1].has("out", "win", "go") and len(frames[-1].items) < 5
    if (sets_a_scene and asks_the_outcome) or hedged and any(frame.past and frame.targets for frame in events):
        return True
    return (complete and (len(peopled) > 1 or (hedged and (len(events) > 1 or not any(frame.asked for frame in frames))))) or recounted or counted or (only_pronouns and len(frames) == 1 and len(frames[0].items) < 5)
