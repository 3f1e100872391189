"""Clauses that only ask about the outcome, though they are worded like events."""

from itertools import pairwise, takewhile

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import PAST
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.reference import is_vague

# Said of the future in a question, these ask for the outcome.
_OUTCOMES = frozenset(("out", "remain", "guess", "votedout", "lot", "defence", "expel", "stock", "tie", "voting"))


def with_questions_marked(frames: list[Frame]) -> list[Frame]:
    return _with_closing_question(_with_whole_questions(frames))


def _with_closing_question(frames: list[Frame]) -> list[Frame]:
    """After a story, "Doesn't that kill Al Capone?" tells of no shot."""
    openings = [place for place, frame in enumerate(frames) if _opens_a_sentence(frame)]
    start = max(openings, default=0)
    story, question = frames[:start], frames[start:]
    if not (story and question[-1].asked and any(frame.kind in EVENTS for frame in story)):
        return frames
    asked = [
        frame._replace(kind="ask", asked=True) if _adds_no_event(frame, question) else frame
        for frame in takewhile(lambda frame: frame.link != "if", question)
    ]
    return [*story, *asked, *question[len(asked) :]]


def _opens_a_sentence(frame: Frame) -> bool:
    return frame.link in ("stop", "query") or (frame.link == "comma" and _is_inverted(frame))


def _is_inverted(frame: Frame) -> bool:
    """ "Does he", "can't he"; and "is he" only after a full stop, since "it" is dropped from "it is"."""
    first = frame.items[0]
    openers = ("does", "will", "be") if frame.link == "stop" else ("does", "will")
    return not first.is_persian and (first.tag in openers or [item.tag for item in frame.items[:2]] == ["can", "not"])


def _with_whole_questions(frames: list[Frame]) -> list[Frame]:
    """In «اوشن مرده حساب میشه؟» the question mark belongs to both clauses."""
    marked = list(frames)
    for place, (frame, later) in enumerate(pairwise(frames)):
        is_open = frame.kind == "out" or (frame.has("can") and not frame.targets)
        is_its_end = (later.kind, later.link, later.asked) == ("ask", "", True) and not later.has("what", "howmany")
        if is_open and is_its_end and frame.link in ("stop", "comma"):
            marked[place] = frame._replace(asked=True, features=frame.features & ~PAST)
    return marked


def _adds_no_event(frame: Frame, question: list[Frame]) -> bool:
    if frame.kind == "guess":
        return frame.words.keys() <= {"explode", "defuse", "become", "bomb"} and not frame.targets
    if _is_inverted(question[0]):
        return frame.kind in ("out", "expel", "stepin") or (not frame.actors and frame.kind in (*OWNERS, "bare"))
    if any(later.link in ("comma", "and", "but", "then") for later in question):
        return False  # the sentence may tell more before it asks
    if frame.kind == "act" and frame.has("can") and frame.has("give"):
        return not any(each.role or each.name for each in frame.targets)
    if frame.kind == "shoot" and frame.has("effect") and all(each.value != "role" for each in frame.targets):
        return True  # «تیرش روی مافیا هم اثر داره؟»
    if frame.kind == "out" or (frame.kind == "shoot" and question[-1].has("backfire")):
        return all("weak" in each.marks for each in frame.targets)
    if frame.kind not in ("shoot", "save", "give") or frame.has("when", "again", "nth", "can", "too", "selfsave"):
        return frame.kind == "shoot" and frame.has_unknown_words and frame.link == "stop" and not frame.when
    names_a_target = any(each.role or each.name or each.value == "self" for each in frame.targets)
    return frame.has_unknown_words or not names_a_target


def asks_again(frame: Frame, kept: list[Frame]) -> bool:
    """ "So did he get the gun?" and "may I plant it again?" ask about a move that was told."""
    is_told = any(earlier.kind == frame.kind for earlier in kept)
    names_nobody = all(is_vague(each) or each.value == "me" for each in frame.targets)
    repeats = frame.has("again", "nth") and (bool(frame.targets) or not any(each.kind == "shoot" for each in kept))
    return frame.asked and frame.kind in ("give", "bomb") and is_told and names_nobody and not repeats


def only_asks(frame: Frame) -> bool:
    by_moderator = any(mention.value == "moderator" for mention in frame.actors + frame.targets)
    if frame.kind in ("out", "remain") and (by_moderator or frame.has("will", "want")):
        return True
    if frame.kind in ("shoot", "act") and by_moderator:
        return True
    is_only_a_thing = frame.kind in ("bomb", "give", "shoot") and all(
        "weak" in each.marks for each in frame.actors + frame.targets
    )
    if frame.asked and is_only_a_thing and frame.has("be", "lost"):
        return True  # «حیف بمبم نبود؟»
    if frame.asked and frame.kind == "stock" and frame.has("lost"):
        return True
    if not frame.asked or frame.link == "if" or frame.past:
        return False
    if frame.kind == "act" and frame.value("go") == "away" and frame.has("too"):
        return True  # «او هم باهاش میره؟»
    to_himself = any(each.value == "self" for each in frame.targets)
    if frame.in_first_person and frame.has("give", "say", "put") and not frame.has("can") and not to_himself:
        return True  # the moderator's "do I give him the code?"
    if frame.kind == "guess":
        return not frame.has("guess", "right", "wrong", "num", "code", "can")
    if frame.kind == "remain":
        return len(frame.targets) < 2 and not any(mention.number for mention in frame.targets)
    if frame.kind in OWNERS and frame.kind not in _OUTCOMES:
        return frame.kind != "stepin" and not frame.targets and not frame.has("air", "pass", "selfsave", "again", "nth")
    return frame.kind in _OUTCOMES
