"""Puts back together a clause that a comma or an aside has cut apart."""

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import PERSIAN
from zodiac_ref.language.story.gunfire import only_tells_the_kind
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.roster import loose_mentions


def joins_the_clause_before(frame: Frame, kept: list[Frame]) -> bool:
    """Add ", with the live gun" to its shot, or "and the Gunner" to its list."""
    shots = [index for index in range(len(kept))[-2:] if kept[index].kind == "shoot"]
    says_how = frame.when == "day" or not (frame.when or frame.has("be"))
    if shots and says_how and frame.link in ("comma", "but") and only_tells_the_kind(frame.without("when")):
        kept[shots[0]] = kept[shots[0]]._replace(words=kept[shots[0]].words | frame.words)
        return True
    if kept and frame.kind == "bare" and frame.link == "and" and not frame.words and _is_an_open_list(kept[-1]):
        kept[-1] = kept[-1]._replace(targets=kept[-1].targets + frame.targets)
        return True
    return False


def _is_an_open_list(frame: Frame) -> bool:
    """After a Persian "is out", the next player starts a new clause."""
    return frame.kind in ("defence", "remain") or (frame.kind == "out" and not frame.features & PERSIAN)


def with_waiting_words(frame: Frame, kept: list[Frame]) -> Frame:
    """The clause, with what a comma cut off from its start."""
    before = kept[-1] if kept else frame
    if before is not frame and before.kind == "bare" and before.has("aftervote", "beforevote"):
        names_a_player = bool(loose_mentions(before))  # he may be the first of a list
        frame = frame if names_a_player and frame.kind == "remain" else frame._replace(words=before.words | frame.words)
        kept[-1:] = [before.without("aftervote", "beforevote")] if names_a_player else []
    if before is not frame and before.kind == frame.kind == "give" and frame.link == "and":
        frame = _sharing_a_verb(frame, kept)
    if before.kind == "code" and frame.kind == "bare" and any(each.case == "on" for each in frame.targets):
        frame = frame._replace(kind="bomb")
    return (
        _with_waiting_subject(frame, kept) if frame.kind in OWNERS or frame.kind in ("guess", "votes", "out") else frame
    )


def _sharing_a_verb(frame: Frame, kept: list[Frame]) -> Frame:
    """ "Has given two blanks and the live gun", in either order of verb and guns."""
    before = kept[-1]
    if before.targets or frame.targets or before.has("give") == frame.has("give"):
        return frame
    told, bare = (before, frame) if before.has("give") else (frame, before)
    if bare.has("choose", "take", "put", "have"):
        return frame
    shared = told.without("gun", "live", "blank").words
    filled = bare._replace(words=shared | bare.words, features=told.features)
    kept[-1] = filled if bare is before else before
    return filled if bare is frame else frame


def _with_waiting_subject(frame: Frame, kept: list[Frame]) -> Frame:
    """A subject may be cut off from its verb by an aside: "the Bomber, knowing no better, chose..."."""
    link = frame.link
    for index in reversed(range(len(kept))):
        earlier = kept[index]
        if (
            earlier.kind != "bare"
            or link in ("stop", "query")
            or (earlier.link == "relative" and len(earlier.targets) > 1)
        ):
            break
        link, loose = earlier.link, loose_mentions(earlier)
        if not loose or is_vague(loose[0]):
            continue
        # "Was" and an unknown word may be something done to him, such as a block.
        may_be_hindered = (
            earlier.has("become")
            and frame.kind != "stepin"
            and (frame.link not in ("", "opinion") or not frame.features & PERSIAN)
        )
        receives = (
            frame.kind not in OWNERS
            or frame.kind in ("votedout", "expel")
            or (frame.is_passive and frame.kind != "stepin")
            or (frame.kind == "block" and [each.case for each in frame.actors] == ["s"])
        )
        follows_me = earlier.targets[0].value == "me" and "described" not in earlier.targets[0].marks
        is_subject = len(loose) == 1 and not loose[0].case and loose[0].number is None and not follows_me
        is_subject = is_subject and not (frame.link == "ke" and earlier.has("be"))
        if is_subject and not may_be_hindered and all(map(is_vague, frame.targets if receives else frame.actors)):
            kept[index] = earlier._replace(targets=())
            return frame._replace(targets=tuple(loose)) if receives else frame._replace(actors=tuple(loose))
        break
    return frame
