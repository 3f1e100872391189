"""Sorts what happened from what is only asked, was taken back, or was meant and not done."""

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, BEFORE_UNKNOWN, Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.trouble import Unclear

# Said of the future in a question, these ask for the outcome.
_OUTCOMES = frozenset(("out", "remain", "guess", "votedout", "lot", "defence", "expel", "stock", "tie", "voting"))
_EVENTS = frozenset((*OWNERS, "guess", "shake", "votes"))
_CONTRASTS = ("but", "correction")


def what_happened(frames: list[Frame]) -> list[Frame]:
    kept: list[Frame] = []
    for frame in frames:
        if frame.kind == "unread":
            raise Unclear("hedge" if frame.items[0].tag in ("hedge", "or", "accuse") else "leftover", frame)
        if frame.kind == "chat":
            continue
        if kept and kept[-1].kind == "bare" and kept[-1].has("aftervote", "beforevote"):
            frame = frame._replace(words=kept.pop().words | frame.words)
        if frame.kind in OWNERS:
            frame = _with_waiting_subject(frame, kept)
        if _only_asks(frame):
            kept.append(frame._replace(kind="ask", actors=(), targets=frame.actors + frame.targets))
        elif not frame.has("almost") and not _amends(frame, kept):
            kept.append(frame)
    return kept


def tells_of_events(frames: list[Frame]) -> bool:
    """Whether a text that could not be read is a story, and not a question about the rules at large."""
    events = [frame for frame in frames if frame.kind in _EVENTS and frame.link != "relative" and not frame.has("can")]
    peopled = [frame for frame in events if frame.actors or frame.targets]
    mentions = [mention for frame in frames for mention in frame.actors + frame.targets]
    only_pronouns = bool(mentions) and all(mention.value in ("him", "suffix") for mention in mentions)
    complete = any(frame.actors and frame.targets for frame in events)
    recounted = any(frame.past and not frame.is_passive and not frame.asked and frame.link != "if" for frame in peopled)
    counted = any(frame.has("heads") for frame in frames) and any(frame.kind in ("shake", "votes") for frame in frames)
    hedged = any(frame.kind == "unread" and frame.items[0].tag in ("or", "hedge") for frame in frames)
    return (complete and (len(peopled) > 1 or (hedged and len(events) > 1))) or recounted or counted or (only_pronouns and len(frames) == 1 and len(frames[0].items) < 5)


def is_open_question(frames: list[Frame]) -> bool:
    """Whether the text asks for more than who leaves or wins, so that a rule may answer it better than a ruling."""
    return any(
        frame.has("howmany", "what", "effect", "can", "need") or any(item.features & (AFTER_UNKNOWN | BEFORE_UNKNOWN) for item in frame.items)
        or frame.kind != "ask"
        for frame in frames
        if (frame.kind == "ask" or frame.asked or frame.has("can")) and not frame.has("out", "win", "remain", "alive")
    )


def is_general(frames: list[Frame]) -> bool:
    targets = [target for frame in frames if frame.kind in _EVENTS for target in frame.targets]
    return not any(target.role or target.name or target.value == "self" for target in targets)


def _with_waiting_subject(frame: Frame, kept: list[Frame]) -> Frame:
    """A subject may be cut off from its verb by an aside: "the Bomber, knowing no better, chose..."."""
    for index in reversed(range(len(kept))):
        earlier = kept[index]
        if earlier.kind != "bare" or frame.link != "comma":
            break
        if len(earlier.targets) == 1 and not earlier.targets[0].case and earlier.targets[0].number is None:
            if frame.targets if frame.is_passive else frame.actors:
                break
            kept[index] = earlier._replace(targets=())
            return frame._replace(targets=earlier.targets) if frame.is_passive else frame._replace(actors=earlier.targets)
        if earlier.targets or earlier.link == "stop":
            break
    return frame


def _only_asks(frame: Frame) -> bool:
    if not frame.asked or frame.link == "if" or frame.past:
        return False
    if frame.in_first_person and frame.has("give", "say", "put") and not frame.has("can"):
        return True  # the moderator's "do I give him the code?"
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
    denied_one = earlier.negated and bool(earlier.targets) and earlier.targets[0].value not in ("nobody", "someone")
    superseded = corrects or denied_one or (intended and (frame.link in _CONTRASTS or frame.has("rather")))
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
