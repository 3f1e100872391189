"""Clauses that sound like a move and are none."""

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, TICKING
from zodiac_ref.language.inflect import NEGATED, PERSIAN
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.seating import mentions_of


def is_aside(frame: Frame, frames: list[Frame]) -> bool:
    is_unused = frame.kind in ("bomb", "give") and frame.negated and frame.link == "relative"
    is_demanded = frame.kind in ("expel", "votedout") and frame.has("want") and frame is not frames[0]
    if _only_stirs(frame) or _is_inaction(frame) or _is_a_reason(frame) or _is_only_an_offer(frame, frames):
        return True
    is_of_a_thing = frame.kind == "out" and not frame.targets and _opens_with_a_stranger(frame)  # "his mic was dead"
    if is_of_a_thing or frame.kind == "accuse" or frame.has("almost") or is_unused or is_demanded:
        return True
    return _was_nobody(frame) or _is_a_chore(frame, frames) or _is_kept_back(frame, frames)


def is_remark(frame: Frame) -> bool:
    """In somebody's opinion or conclusion, only what is fully told counts as having happened."""
    if frame.kind in ("shoot", "save", "block", "check", "pick", "act"):
        told = frame.actors or frame.is_passive or frame.has("selfsave", "air")
        return not told and not any(
            (each.role and each.value != "side") or each.name or each.value in ("self", "nobody", "someone")
            for each in frame.targets
        )
    is_a_miss = frame.kind == "guess" and frame.words.keys() == {"wrong"}
    if is_a_miss and frame.leans_on_a_verb:
        return True
    if frame.kind not in ("out", "remain", "bare", "unread") or frame.has("already", "heads", "when", "again"):
        return False
    return frame.items[0].tag != "or" and not any(each.number or each.case == "s" for each in frame.targets)


def _opens_with_a_stranger(frame: Frame) -> bool:
    return frame.items[0].features & (AFTER_UNKNOWN | PERSIAN) == AFTER_UNKNOWN and frame.link not in ("and", "")


def _only_stirs(frame: Frame) -> bool:
    """ "Zodiac stays asleep": with no bomb about, getting up or not is no choice of the noon sleep."""
    by_another = any(each.role not in ("", "bodyguard") for each in frame.actors)
    return frame.kind == "stepin" and by_another and not frame.features & TICKING


def _is_inaction(frame: Frame) -> bool:
    """ "Everyone else passed", "he did not pass"."""
    if frame.kind != "act" or frame.targets:
        return False
    by_others = [each.value for each in frame.actors] == ["rest"] or (frame.has_unknown_words and not frame.actors)
    return (by_others and (frame.negated or frame.has("pass"))) or (frame.negated and frame.has("pass"))


def _is_a_reason(frame: Frame) -> bool:
    """«چون آدم می‌کشه»."""
    players = [each.value for each in frame.actors + frame.targets if not each.marks]
    return frame.kind == "shoot" and frame.link == "then" and not frame.past and players in (["someone"], ["people"])


def _is_only_an_offer(frame: Frame, frames: list[Frame]) -> bool:
    """A hand that was held out, where the text goes on to a handshake."""
    is_unsure = frame.kind == "shake" and frame.has_unknown_words
    return is_unsure and any(later.kind == "shake" and later.start > frame.start for later in frames)


def _was_nobody(frame: Frame) -> bool:
    """ "Nobody shot the Doctor" tells of nothing to rule on."""
    actors = frame.targets if frame.kind in ("guess", "shake") else frame.actors
    kinds = [actor.value for actor in actors if not actor.role and not actor.clauses and not is_vague(actor)]
    return kinds == ["nobody"] or (kinds == ["someone"] and frame.negated)


def unstopped_shot(frame: Frame) -> Frame | None:
    """ "Nobody saved him from the Mafia" tells of their shot."""
    shooters = tuple(item for item in frame.items if item.case == "from" and item.role)
    if frame.kind != "save" or not shooters or not _was_nobody(frame):
        return None
    return frame._replace(kind="shoot", actors=shooters, words={}, features=frame.features & ~NEGATED)


def _is_kept_back(frame: Frame, frames: list[Frame]) -> bool:
    """A gun that the Gunner still has, where another is given."""
    players = [each.role for each in frame.actors + frame.targets]
    is_his = frame.kind == "give" and players == ["gunner"] and not frame.has("give", "use", "already", "count")
    keeps_them_all = frame.value("have") == "keep" and any("amount" in word.marks for word in frame.words.values())
    return is_his and (
        keeps_them_all or any(other.kind == "give" and other.has("give") and other.targets for other in frames)
    )


def _is_a_chore(frame: Frame, frames: list[Frame]) -> bool:
    """The moderator's own "I wake the table", «چشم‌ها رو بستم»."""
    is_mine = [each.value for each in frame.actors] == ["me"] or (frame.in_first_person and not frame.actors)
    calls_a_role = frame.value("recruit") == "wake" and frame is not frames[-1] and not frames[-1].asked
    if frame.kind not in ("block", "pick", "check") or (frame.is_passive and frame.kind != "pick") or not is_mine:
        return False
    has_a_role = any(each.value == "me" and each.role for each in mentions_of(frames))
    return not has_a_role and (calls_a_role or not frame.targets)
