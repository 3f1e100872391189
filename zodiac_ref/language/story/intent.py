"""Sorts what happened from what is only asked, was taken back, or was meant and not done."""

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.trouble import Unclear

# Said of the future in a question, these ask for the outcome.
_OUTCOMES = frozenset(("out", "remain", "guess", "votedout", "lot", "defence", "expel", "stock", "tie", "voting"))
_CONTRASTS = ("but", "correction")


def what_happened(frames: list[Frame]) -> list[Frame]:
    kept: list[Frame] = []
    for frame in frames:
        if frame.kind == "unread":
            raise Unclear("hedge" if frame.items[0].tag in ("hedge", "or", "accuse") else "leftover", frame)
        if _only_asks(frame):
            kept.append(frame._replace(kind="ask", actors=(), targets=frame.actors + frame.targets))
        elif not frame.has("almost") and not _amends(frame, kept):
            kept.append(frame)
    return kept


def _only_asks(frame: Frame) -> bool:
    if not frame.asked or frame.link == "if" or frame.past:
        return False
    if frame.kind == "guess":
        return not frame.has("guess", "right", "wrong", "num", "code") and not frame.has("can")
    if frame.kind == "remain":
        return len(frame.targets) < 2 and not any(mention.number for mention in frame.targets)
    if frame.kind in OWNERS and frame.kind not in _OUTCOMES:
        return frame.kind != "stepin" and not frame.targets and not frame.has("air", "pass", "selfsave", "again", "nth")
    return frame.kind in _OUTCOMES


def _amends(frame: Frame, kept: list[Frame]) -> bool:
    """Apply a frame that takes back or corrects the action before it. True if nothing of the frame is left."""
    index = next((index for index in reversed(range(len(kept))) if kept[index].kind in OWNERS), None)
    if index is None:
        return frame.kind == "regret"
    earlier = kept[index]
    intended = earlier.has("want")
    corrects = frame.has("correction") or any(later.has("correction") for later in kept[index + 1 :])
    if frame.kind == "regret" or (intended and _is_bare_denial(frame)):
        kept[index] = earlier._replace(words={**earlier.words, "not": frame.items[0]})
        return True
    if frame.kind == "bare" and len(frame.targets) == 1 and not frame.targets[0].number:
        replaces = corrects or (frame.link == "but" and earlier.negated) or frame.has("rather")
        if replaces and earlier.targets:
            words = {tag: word for tag, word in earlier.words.items() if tag not in ("not", "want")}
            kept[index] = earlier._replace(targets=frame.targets, words=words, features=earlier.features & ~NEGATED)
            return True
    superseded = corrects or earlier.negated or (intended and (frame.link in _CONTRASTS or frame.has("rather")))
    if superseded and _same_move(earlier, frame) and earlier.when == (frame.when or earlier.when):
        kind = earlier.kind if frame.kind == "act" else frame.kind
        words = {**frame.words, "when": earlier.words["when"]} if earlier.when else frame.words
        kept[index] = earlier._replace(kind="ask", actors=(), targets=earlier.targets + earlier.actors)
        kept.append(frame._replace(kind=kind, words=words, actors=_own_actors(frame) or earlier.actors))
        return True
    return False


def _is_bare_denial(frame: Frame) -> bool:
    """ "But he didn't"."""
    return frame.kind == "bare" and frame.negated and all(mention.value in ("him", "them", "me") for mention in frame.targets)


def _own_actors(frame: Frame) -> tuple[Item, ...]:
    return tuple(actor for actor in frame.actors if actor.value not in ("him", "them"))


def _same_move(earlier: Frame, frame: Frame) -> bool:
    if frame.kind not in OWNERS or (frame.kind != earlier.kind and "act" not in (frame.kind, earlier.kind)):
        return False
    actors = [(actor.role, actor.name) for actor in _own_actors(frame)]
    return not actors or actors == [(actor.role, actor.name) for actor in earlier.actors] or not earlier.actors
