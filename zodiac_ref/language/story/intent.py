"""Sorts what happened from what is only asked, was taken back, or was meant and not done."""

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.roster import loose_mentions
from zodiac_ref.language.trouble import Unclear

# Said of the future in a question, these ask for the outcome.
_OUTCOMES = frozenset(("out", "remain", "guess", "votedout", "lot", "defence", "expel", "stock", "tie", "voting"))
_CONTRASTS = ("but", "correction")


def what_happened(frames: list[Frame]) -> list[Frame]:
    kept: list[Frame] = []
    remarking, skipped_link = False, ""
    for frame in frames:
        if skipped_link and frame.link in ("", "and", "comma"):
            frame = frame._replace(link=skipped_link)
        skipped_link = frame.link if frame.kind == "chat" and frame.link in ("but", "stop") else ""
        remarking = _opens_remark(frame, kept) or (remarking and frame.link == "")
        if frame.kind == "chat" or (remarking and _is_remark(frame)):
            continue
        if frame.kind == "unread" or (frame.kind == "accuse" and _may_be_a_shot(frame)):
            raise Unclear("hedge" if frame.kind == "accuse" or frame.items[0].tag in ("hedge", "or") else "leftover", frame)
        if kept and kept[-1].kind == "bare" and kept[-1].has("aftervote", "beforevote"):
            frame = frame._replace(words=kept.pop().words | frame.words)
        if frame.kind == "bare" and kept and kept[-1].kind == "code" and any(each.case == "on" for each in frame.targets):
            frame = frame._replace(kind="bomb")
        if _was_nobody(frame):
            continue
        if frame.kind == "bare" and frame.link == "and" and kept and kept[-1].kind in ("defence", "out", "remain") and not frame.words:
            kept[-1] = kept[-1]._replace(targets=kept[-1].targets + frame.targets)
            continue
        if frame.kind in OWNERS or frame.kind in ("guess", "votes"):
            frame = _with_waiting_subject(frame, kept)
        if frame.kind == "accuse" or _only_asks(frame):
            kept.append(frame._replace(kind="ask", actors=(), targets=frame.actors + frame.targets))
        elif not frame.has("almost") and not _amends(frame, kept):
            kept.append(frame)
    return kept


def _was_nobody(frame: Frame) -> bool:
    """ "Nobody shot the Doctor" tells of nothing to rule on."""
    kinds = [actor.value for actor in frame.actors if not actor.role and not actor.clauses]
    return frame.kind in OWNERS and frame.kind != "stepin" and (kinds == ["nobody"] or (kinds == ["someone"] and frame.negated and not is_vague(frame.actors[0])))


def _opens_remark(frame: Frame, kept: list[Frame]) -> bool:
    return frame.link in ("opinion", "so") and any(earlier.kind in EVENTS for earlier in kept)


def _is_remark(frame: Frame) -> bool:
    """In somebody's opinion or conclusion, only what is fully told counts as having happened."""
    if frame.kind in OWNERS and frame.kind not in ("stepin", "votedout", "expel"):
        told = frame.actors or frame.is_passive or frame.has("selfsave", "have", "air") or frame.kind in ("bomb", "give")
        return not told and not any(target.role or target.name or target.value == "self" for target in frame.targets)
    is_outcome = frame.kind in ("out", "remain", "bare", "unread") and not frame.has("already", "heads", "when")
    return is_outcome and not any(mention.number for mention in frame.targets) and frame.items[0].tag != "or"


def _may_be_a_shot(frame: Frame) -> bool:
    """«تارگت» is an accusation by day, but some say it of a night's shot."""
    return frame.words["accuse"].value == "target" and frame.when not in ("day", "yesterday")


def _with_waiting_subject(frame: Frame, kept: list[Frame]) -> Frame:
    """A subject may be cut off from its verb by an aside: "the Bomber, knowing no better, chose..."."""
    link = frame.link
    for index in reversed(range(len(kept))):
        earlier = kept[index]
        if earlier.kind != "bare" or link in ("stop", "query"):
            break
        link = earlier.link
        if frame.has("infinitive") and earlier.negated:
            frame = frame._replace(features=frame.features | NEGATED)
        loose = loose_mentions(earlier)
        if not loose or is_vague(loose[0]):
            continue
        if len(loose) > 1 or loose[0].case or loose[0].number is not None or earlier.has("become"):
            break
        takes_it = frame.is_passive or frame.kind not in OWNERS or frame.kind in ("votedout", "expel")
        own = frame.targets if takes_it else frame.actors
        if all(map(is_vague, own)):
            kept[index] = earlier._replace(targets=())
            return frame._replace(targets=tuple(loose)) if takes_it else frame._replace(actors=tuple(loose))
        break
    return frame


def _only_asks(frame: Frame) -> bool:
    by_moderator = any(mention.value == "moderator" for mention in frame.actors + frame.targets)
    if frame.kind in ("out", "remain", "shoot", "act") and (by_moderator or (frame.has("will", "want") and frame.kind in ("out", "remain"))):
        return True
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
    intended = earlier.has("want", "atfirst")
    corrects = frame.has("correction") or any(later.has("correction") for later in kept[index + 1 :])
    if frame.kind == "regret" or ((intended or earlier.link in ("opinion", "ke")) and (intended or frame.link == "but") and _is_bare_denial(frame)):
        kept[index] = earlier._replace(words={**earlier.words, "not": frame.items[0]})
        return True
    if frame.kind == "bare" and len(frame.targets) == 1 and not frame.targets[0].number:
        replaces = corrects or (frame.link == "but" and earlier.negated) or frame.has("rather")
        if frame.targets[0].case in ("on", "to") and not earlier.targets and earlier is kept[-1]:
            kept[index] = earlier._replace(targets=frame.targets)
            return True
        goes_on = frame.has("when", "again") and frame.link in ("and", "but", "then", "comma") and loose_mentions(frame)
        if goes_on and not corrects and earlier.targets and earlier.when:
            words = {tag: word for tag, word in earlier.words.items() if tag not in ("when", "already", "not")} | frame.words
            kept.append(earlier._replace(targets=frame.targets, words=words, link=frame.link))
            return True
        if replaces and earlier.targets:
            words = {tag: word for tag, word in earlier.words.items() if tag not in ("not", "want")}
            kept[index] = earlier._replace(targets=frame.targets, words=words, features=earlier.features & ~NEGATED)
            return True
    if earlier.negated and earlier.kind == frame.kind and frame.actors and not frame.targets and not frame.negated and not frame.has("air", "selfsave"):
        kept.append(frame._replace(targets=earlier.targets))  # "not the Mafia: Zodiac did"
        return True
    denied_one = earlier.negated and bool(earlier.targets) and earlier.targets[0].value not in ("nobody", "someone")
    superseded = corrects or denied_one or frame.has("rather") or (intended and frame.link in _CONTRASTS)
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
