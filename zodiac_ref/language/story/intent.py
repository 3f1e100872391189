"""Sorts what happened from what is only asked, supposed, or said by the way."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import GERUND, NEGATED, PAST, PERSIAN
from zodiac_ref.language.story.amendments import add_or_amend
from zodiac_ref.language.story.asides import is_aside, is_remark, unstopped_shot
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.joining import joins_the_clause_before, with_waiting_words
from zodiac_ref.language.story.queries import asks_again, only_asks, with_questions_marked
from zodiac_ref.language.trouble import Unclear

_IMPERFECT = GERUND | PAST | PERSIAN


def what_happened(frames: list[Frame]) -> list[Frame]:
    """The clauses to hear. One that only asks stays, as the kind `ask`, since a pronoun may point into it."""
    kept: list[Frame] = []
    remarking = supposing = False
    for frame in _without_chat(with_questions_marked(_without_false_gaps(frames))):
        if _doubts_only_the_outcome(frame, frames):
            remarking = True
            continue
        opens_remark = frame.link in ("opinion", "so") and any(earlier.kind in EVENTS for earlier in kept)
        remarking = opens_remark or (remarking and frame.link in ("", "ke"))
        supposing = frame.link == "if" or (supposing and frame.link not in ("stop", "but", "query"))
        if (remarking and is_remark(frame)) or (supposing and _is_contrary_to_fact(frame, frames)):
            continue
        _require_no_doubt(frame, kept[-1] if kept else frame)
        if _is_a_purpose(frame) or joins_the_clause_before(frame, kept):
            continue
        whole = with_waiting_words(frame, kept)
        if _is_earlier_tonight(whole, frames):
            whole = whole.without("already")
        if shot := unstopped_shot(frame):
            kept.append(shot)
        elif is_aside(whole, frames) or only_asks(whole) or asks_again(whole, kept):
            kept.append(whole._replace(kind="ask", actors=(), targets=whole.actors + whole.targets))
        else:
            add_or_amend(kept, whole)
    return kept


def _is_gapped(frame: Frame) -> bool:
    """Two players and no verb, read as the first one's move."""
    return frame.kind == "act" and not frame.words


def _without_false_gaps(frames: list[Frame]) -> list[Frame]:
    """Two players are no move of their own if a verb that is not known follows them."""
    marked = list(frames)
    for place, (frame, later) in enumerate(pairwise(frames)):
        if _is_gapped(frame) and (later.kind, later.link) == ("chat", "") and later.has_unknown_words:
            marked[place] = frame._replace(kind="bare", actors=(), targets=frame.actors + frame.targets)
    return marked


def _without_chat(frames: list[Frame]) -> Iterator[Frame]:
    """A clause of chat still hands on its "but", its "no, wait", its night and its negation: «دلم نمیاد بزنم»."""
    link, denies = "", False
    for frame in frames:
        link = link if link and frame.link in ("", "and", "comma") else frame.link
        negation = NEGATED if denies and not link and frame.leans_on_a_verb else 0
        denies = frame.kind in ("chat", "bare") and frame.negated
        if frame.kind != "chat":
            yield frame._replace(link=link, features=frame.features | negation)
            link = ""
            continue
        takes_back = link == "but" and frame.negated and not frame.has_unknown_words
        if takes_back or frame.has("correction") or frame.when in ("next", "number", "odd", "even"):
            yield frame._replace(kind="bare", link=link, features=frame.features | negation)
        if frame.has("say") and not (frame.in_first_person or frame.has("no")):
            link = "opinion"
        elif link not in ("but", "stop", "opinion", "so", "if"):
            link = ""


def _require_no_doubt(frame: Frame, before: Frame) -> None:
    is_what_he_doubts = frame.link == "ke" or (frame.link in ("if", "") and frame.past)
    if before.has("dunno") and frame.kind in EVENTS and is_what_he_doubts:
        raise Unclear("hedge", frame, in_story=True)
    lacks_its_players = frame.kind in OWNERS and not (frame.link or frame.actors)
    if lacks_its_players and _is_gapped(before) and all(each.case != "ra" for each in before.targets):
        raise Unclear("leftover", before)  # they more likely belong to this verb
    if frame.kind == "unread":
        raise Unclear("hedge" if frame.items[0].tag in ("hedge", "or") else "leftover", frame)
    # «تارگت» is an accusation by day, but some say it of a night's shot.
    if frame.value("accuse") == "target" and frame.kind == "accuse" and frame.when not in ("day", "yesterday"):
        raise Unclear("hedge", frame)


def _is_a_purpose(frame: Frame) -> bool:
    """ "To look innocent", «تا شهر گمراه شود»."""
    leads_on = frame.has("infinitive") or frame.link == "until"
    return frame.kind == "bare" and leads_on and all(each.value != "role" for each in frame.targets)


def _doubts_only_the_outcome(frame: Frame, frames: list[Frame]) -> bool:
    """ "I think he leaves" doubts no fact, so long as no action follows and one came before."""
    if frame.kind != "unread" or frame.items[0].tag != "hedge":
        return False
    rest = [other for other in frames if other.start > frame.start]
    said = list(takewhile(lambda other: other.link == "", rest))
    is_opinion = all(other.kind in ("out", "remain", "ask", "chat") or only_asks(other) for other in said)
    return bool(said) and is_opinion and any(other.kind in EVENTS for other in frames if other.start < frame.start)


def _is_contrary_to_fact(frame: Frame, frames: list[Frame]) -> bool:
    """«اگه زنده بود سیو می‌کرد», in a text that goes on to what did happen."""
    if frame.features & _IMPERFECT != _IMPERFECT or frame.has("want"):
        return False
    return any(other.past and not other.features & GERUND and other.kind in OWNERS for other in frames)


def _is_earlier_tonight(frame: Frame, frames: list[Frame]) -> bool:
    """ "But the Magician had already blocked him" is of this night, unless another block is told."""
    if frame.kind != "block" or not frame.has("already") or frame.when or frame.words["already"].value == "long":
        return False
    others = [other for other in frames if other.start != frame.start]
    return not any(
        other.kind == "block" or other.has("again") or any(each.role == "magician" for each in other.actors)
        for other in others
    )
