"""Tells a story, which wants a ruling, from a question about the rules at large, which wants a rule."""

from enum import Enum, auto
from itertools import pairwise

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.story.reference import PRONOUNS
from zodiac_ref.language.story.seating import mentions_of

EVENTS = frozenset((*OWNERS, "guess", "shake", "votes"))
_WHAT_HAPPENS = frozenset(("what", "become", "effect", "be", "does"))
_SHORT = 4  # items


class Genre(Enum):
    STORY = auto()  # it asks at most who leaves or wins
    STORY_AND_QUESTION = auto()  # it asks something more, which a ruling may not answer
    QUESTION = auto()  # its players are nobody in particular


def genre_of(frames: list[Frame]) -> Genre:
    questions = [frame for frame in frames if frame.kind == "ask" or frame.asked or "can" in frame.words]
    if not questions:
        return Genre.STORY
    told = {frame.kind for frame in frames}
    if any(
        frame.kind == "ask" and frame.asked and frame.has(kind) and kind not in told and not frame.negated
        for frame in frames
        for kind in ("save", "block")
    ):
        return Genre.QUESTION if "act" not in told else Genre.STORY_AND_QUESTION  # "would a save keep him in?"
    if any(frame.has("dunno") for frame in frames) and tells_of_events(frames):
        return Genre.STORY
    anybody = any(_is_definite(mention) and mention.value not in PRONOUNS for mention in mentions_of(frames))
    if (anybody and _asks_only_how_it_ends(frames, questions)) or _acts_on_a_suspicion(frames):
        return Genre.STORY
    if not any(_is_particular(frame) and (anybody or frame.kind not in OWNERS) for frame in frames):
        return Genre.QUESTION
    return Genre.STORY_AND_QUESTION if any(map(_asks_more, questions)) else Genre.STORY


def _asks_only_how_it_ends(frames: list[Frame], questions: list[Frame]) -> bool:
    """A scene in a sentence of its own, and then a bare "What happens?"."""
    last = frames[-1]
    is_bare = last.kind == "ask" and last.link == "stop" and not last.targets and not _asks_more(last)
    return is_bare and len(questions) == 1 and len(frames) > 1 and all(frame.link != "if" for frame in frames)


def _acts_on_a_suspicion(frames: list[Frame]) -> bool:
    """«کارآگاه به دکتر شک کرد و استعلامش را گرفت»: the first clause names the players of the second."""
    return any(
        frame.kind == "accuse" and later.kind in OWNERS and any(each.value == "role" for each in frame.targets)
        for frame, later in pairwise(frames)
    )


def is_one_question(frames: list[Frame]) -> bool:
    return frames[-1].asked and frames[0].link != "if" and all(frame.link == "" for frame in frames[1:])


def states_an_event(frames: list[Frame]) -> bool:
    """Whether a sentence that is no question tells of a player's move, or of how many are left."""
    sentences = [place for place, frame in enumerate(frames) if frame.link == "stop"]
    stated = frames[: sentences[-1]] if sentences and frames[-1].asked else frames
    if any(frame.asked for frame in stated):
        return False
    return any(
        frame.has("heads")
        or (
            frame.kind in EVENTS
            and frame.link != "if"
            and (frame.past or len(sentences) > 1)
            and any(item.role or item.number for item in frame.items)
        )
        for frame in stated
    )


def tells_of_events(frames: list[Frame]) -> bool:
    """Whether a text that could not be read is a story all the same."""
    events = [frame for frame in frames if frame.kind in EVENTS and frame.link != "relative" and not frame.has("can")]
    peopled = [frame for frame in events if frame.actors or frame.targets]
    complete = sum(bool(frame.actors and frame.targets) for frame in events)
    if any(frame.has("dunno") for frame in frames) and (
        any(frame.has("or", "heads") for frame in frames) or len(events) > 1
    ):
        return True
    if any(frame.kind == "unread" and frame.items[0].tag in ("or", "hedge") for frame in frames):
        if complete > 1 and any(frame.kind == "ask" or frame.asked for frame in frames):
            return False  # two cases, put as one question
        is_stated = len(events) > 1 or not any(frame.asked for frame in frames)
        if (complete and is_stated) or any(frame.past and frame.targets for frame in events):
            return True
    stated = [frame for frame in events if not frame.asked and frame.link in ("stop", "comma", "and", "but")]
    if len(stated) > 1 and any(each.role for each in mentions_of(stated)) and all(each.link != "if" for each in frames):
        return True
    if len(frames) == 1 and _lacks_only_its_verb(frames[0]):
        return True
    recounted = any(each.past and not (each.is_passive or each.asked or each.link == "if") for each in peopled)
    counted = any(frame.has("heads") for frame in frames) and any(each.kind in ("shake", "votes") for each in frames)
    return bool(complete and len(peopled) > 1) or recounted or counted or _asks_how_it_ends(frames)


def asks_about_the_rules(frames: list[Frame]) -> bool:
    """Whether it asks for more than an outcome, or only supposes, and leaves no fact in doubt."""
    in_doubt = any(frame.has("dunno") or frame.items[0].tag == "hedge" for frame in frames)
    questions = [frame for frame in frames if frame.asked]
    supposes = any(frame.link == "if" for frame in frames)
    names_a_rule = any(frame.has("can", "back", "lost", "need", "howmany", "use") for frame in questions)
    return bool(questions) and (supposes or names_a_rule) and not in_doubt


def _lacks_only_its_verb(frame: Frame) -> bool:
    """ "Zodiac zaps the Doctor"."""
    is_a_pair = len(frame.items) == 2 and all(item.role for item in frame.items)
    return frame.kind == "bare" and is_a_pair and frame.has_unknown_words and not frame.asked


def _asks_how_it_ends(frames: list[Frame]) -> bool:
    """A scene and then "does he leave?", or only that."""
    if not frames or len(frames[-1].items) > _SHORT:
        return False
    *scene, last = frames
    if not scene:
        return {mention.value for mention in mentions_of(frames)} in ({"him"}, {"suffix"})
    return last.link in ("stop", "comma") and last.has("out", "win", "go") and any(map(_sets_a_scene, frames))


def _sets_a_scene(frame: Frame) -> bool:
    is_stated = not (frame.asked or frame.link in ("if", "relative") or frame.has("can"))
    has_roles = any(mention.role for mention in frame.actors + frame.targets)
    return frame.kind not in ("ask", "bare", "chat", "unread") and is_stated and has_roles


def _is_particular(frame: Frame) -> bool:
    """Whether the clause tells of a definite event that has an outcome."""
    has_target = any(map(_is_definite, frame.targets))
    if frame.kind in ("votes", "threshold", "remain", "bare"):
        counted = any(item.number is not None and item.tag != "when" for item in frame.items)
        lists = frame.kind != "threshold" and len(frame.targets) > 1 and all(map(_is_definite, frame.targets))
        return counted or lists or (frame.kind == "remain" and not frame.asked and has_target)
    if frame.kind in ("guess", "shake", "tie", "out", "votedout", "expel", "lot"):
        return not frame.asked and (frame.kind in ("guess", "tie") or frame.past or has_target)
    if frame.kind not in OWNERS:
        return False
    if frame.link == "if" and frame.kind in ("block", "give", "bomb") and not any(each.role for each in frame.targets):
        return False
    has_target = (
        has_target or frame.has("selfsave", "air", "eachother", "pass") or (frame.has("beforevote") and frame.past)
    )
    if any(map(_is_definite, frame.actors)) or (frame.in_first_person and not frame.asked and not frame.is_passive):
        return has_target or (not frame.asked and frame.link != "if" and (bool(frame.targets) or frame.past))
    is_only_a_state = frame.link == "relative" or (frame.kind == "block" and not frame.when)
    return has_target and not is_only_a_state and (not frame.asked or frame.link == "comma")


def _is_definite(mention: Item) -> bool:
    is_pronoun = mention.value in ("me", "self", "him", "suffix") and "weak" not in mention.marks
    return bool(mention.role or mention.name) or is_pronoun


def _asks_more(frame: Frame) -> bool:
    if frame.has("out", "win", "remain", "alive"):
        return False
    return frame.has_unknown_words or bool(frame.targets) or not _WHAT_HAPPENS.issuperset(frame.words)
