"""Sorts what happened from what is only asked, was taken back, or was meant and not done."""

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import GERUND, NEGATED, PAST, PERSIAN
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.gunfire import only_tells_the_kind
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.roster import loose_mentions
from zodiac_ref.language.trouble import Unclear

# Said of the future in a question, these ask for the outcome.
_OUTCOMES = frozenset(("out", "remain", "guess", "votedout", "lot", "defence", "expel", "stock", "tie", "voting"))
_CONTRASTS = ("but", "correction")


def what_happened(frames: list[Frame]) -> list[Frame]:
    kept: list[Frame] = []
    remarking, supposing, skipped_link, previous = False, False, "", None
    for frame in frames:
        if skipped_link and frame.link in ("", "and", "comma"):
            frame = frame._replace(link=skipped_link)
        skipped_link = frame.link if frame.kind == "chat" and frame.link in ("but", "stop") else ""
        if frame.kind == "chat" and frame.has("correction"):
            frame = frame._replace(kind="bare")
        remarking = _opens_remark(frame, kept) or (remarking and frame.link == "")
        if frame.link == "" and previous and previous.kind in ("chat", "bare") and previous.negated and frame.leans_on_a_verb:
            frame = frame._replace(features=frame.features | NEGATED)
        previous = frame
        if frame.kind == "chat" or (remarking and _is_remark(frame)):
            continue
        if frame.kind == "unread" or (frame.kind == "accuse" and _may_be_a_shot(frame)):
            raise Unclear("hedge" if frame.kind == "accuse" or frame.items[0].tag in ("hedge", "or") else "leftover", frame)
        if kept and kept[-1].kind == "bare" and kept[-1].has("aftervote", "beforevote"):
            frame = frame._replace(words=kept.pop().words | frame.words)
        if frame.kind == "bare" and kept and kept[-1].kind == "code" and any(each.case == "on" for each in frame.targets):
            frame = frame._replace(kind="bomb")
        supposing = frame.link == "if" or (supposing and frame.link not in ("stop", "but", "query"))
        if kept and frame.link == "comma" and only_tells_the_kind(frame) and not frame.has("be"):
            shot = next((index for index in range(len(kept))[-2:] if kept[index].kind == "shoot"), None)
            if shot is not None:
                kept[shot] = kept[shot]._replace(words=kept[shot].words | frame.words)
                continue
        if _was_nobody(frame) or (supposing and _is_contrary_to_fact(frame, frames)):
            continue
        if frame.kind == "bare" and frame.link == "and" and kept and kept[-1].kind in ("defence", "out", "remain") and not frame.words:
            kept[-1] = kept[-1]._replace(targets=kept[-1].targets + frame.targets)
            continue
        if frame.kind in OWNERS or frame.kind in ("guess", "votes"):
            frame = _with_waiting_subject(frame, kept)
        if frame.kind == "accuse" or frame.has("almost") or _only_asks(frame):
            kept.append(frame._replace(kind="ask", actors=(), targets=frame.actors + frame.targets))
        elif not _amends(frame, kept):
            kept.append(frame)
    return kept


def _is_contrary_to_fact(frame: Frame, frames: list[Frame]) -> bool:
    """«اگه زنده بود سیو می‌کرد», in a text that goes on to what did happen."""
    imperfect = frame.features & (GERUND | PAST | PERSIAN) == GERUND | PAST | PERSIAN and not frame.has("want")
    return imperfect and any(other.past and not other.features & GERUND and other.kind in OWNERS for other in frames)


def _was_nobody(frame: Frame) -> bool:
    """ "Nobody shot the Doctor" tells of nothing to rule on."""
    kinds = [actor.value for actor in (frame.targets if frame.kind == "guess" else frame.actors) if not actor.role and not actor.clauses]
    return (frame.kind in OWNERS or frame.kind == "guess") and (kinds == ["nobody"] or (kinds == ["someone"] and frame.negated and not any(map(is_vague, frame.actors))))


def _opens_remark(frame: Frame, kept: list[Frame]) -> bool:
    return frame.link in ("opinion", "so") and any(earlier.kind in EVENTS for earlier in kept)


def _is_remark(frame: Frame) -> bool:
    """In somebody's opinion or conclusion, only what is fully told counts as having happened."""
    if frame.kind in OWNERS and frame.kind not in ("stepin", "votedout", "expel"):
        told = frame.actors or frame.is_passive or frame.has("selfsave", "have", "air") or frame.kind in ("bomb", "give")
        return not told and not any(target.role or target.name or target.value == "self" for target in frame.targets)
    is_outcome = frame.kind in ("out", "remain", "bare", "unread") and not frame.has("already", "heads", "when", "again")
    is_outcome = is_outcome and not any(mention.case == "s" for mention in frame.targets)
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
        loose = loose_mentions(earlier)
        if not loose or is_vague(loose[0]):
            continue
        if len(loose) > 1 or loose[0].case or loose[0].number is not None or (earlier.has("become") and frame.kind != "stepin" and (frame.link or not frame.features & PERSIAN)):
            break
        takes_it = (frame.is_passive and frame.kind != "stepin") or frame.kind not in OWNERS or frame.kind in ("votedout", "expel")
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
    if frame.kind == "regret" and any(mention.case in ("to", "on") for mention in frame.targets):
        words = {tag: word for tag, word in earlier.words.items() if tag not in ("want", "atfirst")}
        kept[index] = earlier._replace(targets=frame.targets[-1:], words=words)  # "but switched to the Magician"
        return True
    if frame.kind == "regret" or ((intended or earlier.link in ("opinion", "ke")) and (intended or frame.link == "but") and _is_bare_denial(frame)):
        kept[index] = earlier._replace(words={**earlier.words, "not": frame.items[0]})
        return True
    if frame.kind == "bare" and frame.has("again") and frame.has("do", "does") and all(map(is_vague, frame.targets)):
        words = {tag: word for tag, word in earlier.words.items() if tag not in ("when", "already")} | frame.words
        kept.append(earlier._replace(words=words, link=frame.link, features=frame.features))
        return True
    if frame.kind == "bare" and len(frame.targets) == 1 and not frame.targets[0].number:
        if earlier.negated and earlier.actors and frame.has("be") and frame.targets[0].role in OWNERS[earlier.kind]:
            words = {tag: word for tag, word in earlier.words.items() if tag != "not"}
            kept[index] = earlier._replace(actors=frame.targets, words=words)  # "it was not Zodiac, it was the Mafia"
            return True
        replaces = corrects or (frame.link == "but" and (earlier.negated or (intended and bool(frame.targets[0].case)))) or frame.has("rather")
        if frame.targets[0].case in ("on", "to") and not earlier.targets and earlier is kept[-1]:
            kept[index] = earlier._replace(targets=frame.targets)
            return True
        goes_on = frame.has("when", "again") and frame.link in ("and", "but", "then", "comma", "") and loose_mentions(frame)
        if goes_on and not corrects and earlier.targets and earlier.when:
            words = {tag: word for tag, word in earlier.words.items() if tag not in ("when", "already", "not")} | frame.words
            kept.append(earlier._replace(targets=frame.targets, words=words, link=frame.link))
            return True
        if replaces and earlier.targets:
            words = {tag: word for tag, word in earlier.words.items() if tag not in ("not", "want")}
            kept[index] = earlier._replace(targets=frame.targets, words=words, features=earlier.features & ~NEGATED)
            return True
    if intended and frame.negated and not frame.targets and _same_move(earlier, frame):
        kept[index] = earlier._replace(words={**earlier.words, "not": frame.items[0]})
        return True
    if earlier.negated and earlier.kind == frame.kind and frame.actors and not frame.targets and not frame.negated and not frame.has("air", "selfsave"):
        kept.append(frame._replace(targets=earlier.targets))  # "not the Mafia: Zodiac did"
        return True
    denied_one = earlier.negated and bool(earlier.targets) and earlier.targets[0].value not in ("nobody", "someone")
    superseded = corrects or denied_one or frame.has("rather") or (intended and (frame.link in _CONTRASTS or earlier.past))
    same_target = corrects and earlier.kind == frame.kind and _who(frame.targets) == _who(earlier.targets)
    if superseded and (_same_move(earlier, frame) or same_target) and earlier.when == (frame.when or earlier.when):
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
    return not _own_actors(frame) or _who(_own_actors(frame)) == _who(earlier.actors) or not earlier.actors


def _who(mentions: tuple[Item, ...]) -> list[tuple[str, str]]:
    return [(mention.role, mention.name) for mention in mentions]
