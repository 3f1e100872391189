"""Sorts what happened from what is only asked, supposed, or said by the way."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import GERUND, NEGATED, PAST, PERSIAN
from zodiac_ref.language.story.amendments import add_or_amend
from zodiac_ref.language.story.genre import EVENTS
from zodiac_ref.language.story.gunfire import only_tells_the_kind
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.roster import loose_mentions
from zodiac_ref.language.story.seating import mentions_of
from zodiac_ref.language.trouble import Unclear

# Said of the future in a question, these ask for the outcome.
_OUTCOMES = frozenset(("out", "remain", "guess", "votedout", "lot", "defence", "expel", "stock", "tie", "voting"))
_IMPERFECT = GERUND | PAST | PERSIAN


def what_happened(frames: list[Frame]) -> list[Frame]:
    """The clauses to hear. One that only asks stays, as the kind `ask`, since a pronoun may point into it."""
    kept: list[Frame] = []
    remarking = supposing = False
    for frame in _without_chat(_with_closing_question(_with_whole_questions(frames))):
        if _doubts_only_the_outcome(frame, frames):
            remarking = True
            continue
        opens_remark = frame.link in ("opinion", "so") and any(earlier.kind in EVENTS for earlier in kept)
        remarking = opens_remark or (remarking and frame.link == "")
        supposing = frame.link == "if" or (supposing and frame.link not in ("stop", "but", "query"))
        if (remarking and _is_remark(frame)) or (supposing and _is_contrary_to_fact(frame, frames)):
            continue
        _require_no_doubt(frame, kept)
        is_purpose = (
            frame.kind == "bare" and frame.has("infinitive") and all(each.value != "role" for each in frame.targets)
        )
        if is_purpose or _joins_the_clause_before(frame, kept):
            continue
        whole = _with_waiting_words(frame, kept)
        if _is_earlier_tonight(whole, frames):
            whole = whole.without("already")
        is_idle = whole.kind == "accuse" or whole.has("almost") or _was_nobody(frame) or _is_a_chore(whole, frames)
        if shot := _unstopped_shot(frame):
            kept.append(shot)
        elif is_idle or _only_asks(whole) or _asks_again(whole, kept) or _is_kept_back(whole, frames):
            kept.append(whole._replace(kind="ask", actors=(), targets=whole.actors + whole.targets))
        else:
            add_or_amend(kept, whole)
    return kept


def _with_whole_questions(frames: list[Frame]) -> list[Frame]:
    """In «اوشن مرده حساب میشه؟» the question mark belongs to both clauses."""
    return [
        frame._replace(asked=True, features=frame.features & ~PAST)
        if (frame.kind == "out" or (frame.has("can") and not frame.targets))
        and frame.link in ("stop", "comma")
        and (later.kind, later.link, later.asked) == ("ask", "", True)
        and not later.has("what", "howmany")
        else frame
        for frame, later in pairwise(frames)
    ] + frames[-1:]


def _with_closing_question(frames: list[Frame]) -> list[Frame]:
    """After a story, "Doesn't that kill Al Capone?" tells of no shot."""
    start = max((place for place, frame in enumerate(frames) if frame.link in ("stop", "query", "comma")), default=0)
    story, question = frames[:start], frames[start:]
    opens_one = bool(question) and question[0].items[0].tag in ("does", "will") and not question[0].items[0].is_persian
    if not (opens_one and question[-1].asked and any(frame.kind in EVENTS for frame in story)):
        return frames
    asked = list(takewhile(lambda frame: frame.link != "if", question))
    is_told = [bool(frame.actors) or frame.kind not in (*OWNERS, "bare") for frame in asked]
    asked = [
        frame if told else frame._replace(kind="ask", asked=True) for frame, told in zip(asked, is_told, strict=True)
    ]
    return [*story, *asked, *question[len(asked) :]]


def _without_chat(frames: list[Frame]) -> Iterator[Frame]:
    """A clause of chat still hands on its "but", its "no, wait" and its negation: «دلم نمیاد بزنم»."""
    link, denies = "", False
    for frame in frames:
        link = link if link and frame.link in ("", "and", "comma") else frame.link
        negation = NEGATED if denies and not link and frame.leans_on_a_verb else 0
        denies = frame.kind in ("chat", "bare") and frame.negated
        if (
            frame.kind != "chat"
            or frame.has("correction")
            or (link == "but" and frame.negated and not frame.has_unknown_words)
        ):
            kind = "bare" if frame.kind == "chat" else frame.kind
            yield frame._replace(kind=kind, link=link, features=frame.features | negation)
        link = link if frame.kind == "chat" and link in ("but", "stop", "opinion", "so", "if") else ""


def _doubts_only_the_outcome(frame: Frame, frames: list[Frame]) -> bool:
    """ "I think he leaves" doubts no fact, so long as no action follows and one came before."""
    if frame.kind != "unread" or frame.items[0].tag != "hedge":
        return False
    rest = [other for other in frames if other.start > frame.start]
    said = list(takewhile(lambda other: other.link == "", rest))
    is_opinion = all(other.kind in ("out", "remain", "ask", "chat") or _only_asks(other) for other in said)
    return bool(said) and is_opinion and any(other.kind in EVENTS for other in frames if other.start < frame.start)


def _require_no_doubt(frame: Frame, kept: list[Frame]) -> None:
    before = kept[-1] if kept else None
    if before and before.has("dunno") and frame.link == "if" and frame.kind in EVENTS and frame.past:
        raise Unclear("hedge", frame, in_story=True)
    is_gapped = (
        before and before.kind == "act" and not before.words and all(each.case != "ra" for each in before.targets)
    )
    if before and is_gapped and frame.kind in OWNERS and not (frame.link or frame.actors):
        raise Unclear("leftover", before)  # its players more likely belong to this verb
    if frame.kind == "unread":
        raise Unclear("hedge" if frame.items[0].tag in ("hedge", "or") else "leftover", frame)
    # «تارگت» is an accusation by day, but some say it of a night's shot.
    if frame.value("accuse") == "target" and frame.kind == "accuse" and frame.when not in ("day", "yesterday"):
        raise Unclear("hedge", frame)


def _is_contrary_to_fact(frame: Frame, frames: list[Frame]) -> bool:
    """«اگه زنده بود سیو می‌کرد», in a text that goes on to what did happen."""
    if frame.features & _IMPERFECT != _IMPERFECT or frame.has("want"):
        return False
    return any(other.past and not other.features & GERUND and other.kind in OWNERS for other in frames)


def _was_nobody(frame: Frame) -> bool:
    """ "Nobody shot the Doctor" tells of nothing to rule on."""
    actors = frame.targets if frame.kind in ("guess", "shake") else frame.actors
    kinds = [actor.value for actor in actors if not actor.role and not actor.clauses and not is_vague(actor)]
    return kinds == ["nobody"] or (kinds == ["someone"] and frame.negated)


def _unstopped_shot(frame: Frame) -> Frame | None:
    """ "Nobody saved him from the Mafia" tells of their shot."""
    shooters = tuple(item for item in frame.items if item.case == "from" and item.role)
    if frame.kind != "save" or not shooters or not _was_nobody(frame):
        return None
    return frame._replace(kind="shoot", actors=shooters, words={}, features=frame.features & ~NEGATED)


def _is_kept_back(frame: Frame, frames: list[Frame]) -> bool:
    """A gun that the Gunner still has, where another is given."""
    players = [each.role for each in frame.actors + frame.targets]
    is_his = frame.kind == "give" and players == ["gunner"] and not frame.has("give", "use", "already", "count")
    return is_his and any(other.kind == "give" and other.has("give") and other.targets for other in frames)


def _asks_again(frame: Frame, kept: list[Frame]) -> bool:
    """ "So did he get the gun?" and "may I plant it again?" ask about a move that was told."""
    is_told = any(earlier.kind == frame.kind for earlier in kept)
    names_nobody = all(is_vague(each) or each.value == "me" for each in frame.targets)
    repeats = frame.has("again", "nth") and (bool(frame.targets) or not any(each.kind == "shoot" for each in kept))
    return frame.asked and frame.kind in ("give", "bomb") and is_told and names_nobody and not repeats


def _is_earlier_tonight(frame: Frame, frames: list[Frame]) -> bool:
    """ "But the Magician had already blocked him" is of this night, unless another block is told."""
    if frame.kind != "block" or not frame.has("already") or frame.when or frame.words["already"].value == "long":
        return False
    others = [other for other in frames if other.start != frame.start]
    return not any(
        other.kind == "block" or other.has("again") or any(each.role == "magician" for each in other.actors)
        for other in others
    )


def _is_a_chore(frame: Frame, frames: list[Frame]) -> bool:
    """The moderator's own "I wake the table", «چشم‌ها رو بستم»."""
    is_mine = [each.value for each in frame.actors] == ["me"] or (frame.in_first_person and not frame.actors)
    calls_a_role = frame.value("recruit") == "wake" and frame is not frames[-1] and not frames[-1].asked
    if frame.kind not in ("block", "pick", "check") or (frame.is_passive and frame.kind != "pick") or not is_mine:
        return False
    has_a_role = any(each.value == "me" and each.role for each in mentions_of(frames))
    return not has_a_role and (calls_a_role or not frame.targets)


def _is_remark(frame: Frame) -> bool:
    """In somebody's opinion or conclusion, only what is fully told counts as having happened."""
    if frame.kind in ("shoot", "save", "block", "check", "pick", "act"):
        told = frame.actors or frame.is_passive or frame.has("selfsave", "have", "air")
        return not told and not any(
            (each.role and each.value != "side") or each.name or each.value == "self" for each in frame.targets
        )
    is_a_miss = frame.kind == "guess" and frame.words.keys() == {"wrong"}
    if is_a_miss and frame.leans_on_a_verb:
        return True
    if frame.kind not in ("out", "remain", "bare", "unread") or frame.has("already", "heads", "when", "again"):
        return False
    return frame.items[0].tag != "or" and not any(each.number or each.case == "s" for each in frame.targets)


def _joins_the_clause_before(frame: Frame, kept: list[Frame]) -> bool:
    """Add ", with the live gun" to its shot, or "and the Gunner" to its list."""
    if frame.link == "comma" and only_tells_the_kind(frame.without("when")) and not frame.has("be"):
        for index in range(len(kept))[-2:] if frame.when in ("", "day") else ():
            if kept[index].kind == "shoot":
                kept[index] = kept[index]._replace(words=kept[index].words | frame.words)
                return True
    is_one_more = frame.kind == "bare" and frame.link == "and" and not frame.words
    if is_one_more and kept and kept[-1].kind in ("defence", "out", "remain"):
        kept[-1] = kept[-1]._replace(targets=kept[-1].targets + frame.targets)
        return True
    return False


def _with_waiting_words(frame: Frame, kept: list[Frame]) -> Frame:
    """The clause, with what a comma cut off from its start."""
    before = kept[-1] if kept else frame
    if before is not frame and before.kind == "bare" and before.has("aftervote", "beforevote"):
        frame = frame._replace(words=kept.pop().words | frame.words)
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
    shared = told.without("gun", "live", "blank").words
    filled = bare._replace(words=shared | bare.words, features=told.features)
    kept[-1] = filled if bare is before else before
    return filled if bare is frame else frame


def _with_waiting_subject(frame: Frame, kept: list[Frame]) -> Frame:
    """A subject may be cut off from its verb by an aside: "the Bomber, knowing no better, chose..."."""
    link = frame.link
    for index in reversed(range(len(kept))):
        earlier = kept[index]
        if earlier.kind != "bare" or link in ("stop", "query"):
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
        )
        follows_me = earlier.targets[0].value == "me" and "described" not in earlier.targets[0].marks
        is_subject = len(loose) == 1 and not loose[0].case and loose[0].number is None and not follows_me
        if is_subject and not may_be_hindered and all(map(is_vague, frame.targets if receives else frame.actors)):
            kept[index] = earlier._replace(targets=())
            return frame._replace(targets=tuple(loose)) if receives else frame._replace(actors=tuple(loose))
        break
    return frame


def _only_asks(frame: Frame) -> bool:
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
    if not frame.asked or frame.link == "if" or frame.past:
        return False
    if frame.kind == "act" and frame.value("go") == "away" and frame.has("too"):
        return True  # «او هم باهاش میره؟»
    if frame.in_first_person and frame.has("give", "say", "put") and not frame.has("can"):
        return True  # the moderator's "do I give him the code?"
    if frame.kind == "guess":
        return not frame.has("guess", "right", "wrong", "num", "code", "can")
    if frame.kind == "remain":
        return len(frame.targets) < 2 and not any(mention.number for mention in frame.targets)
    if frame.kind in OWNERS and frame.kind not in _OUTCOMES:
        return frame.kind != "stepin" and not frame.targets and not frame.has("air", "pass", "selfsave", "again", "nth")
    return frame.kind in _OUTCOMES
