"""Clauses that take back, correct, complete or repeat the action before them."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import Item
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.inflect import NEGATED, PERSIAN
from zodiac_ref.language.story.reference import is_vague
from zodiac_ref.language.story.roster import loose_mentions


class _Pair(NamedTuple):
    earlier: Frame  # the latest action
    frame: Frame
    corrects: bool  # "no, wait" came between them
    adjacent: bool

    @property
    def was_only_meant(self) -> bool:
        was_only_said = self.earlier.link == "opinion" and self.frame.link == "but"
        return self.earlier.has("want", "atfirst", "can") or was_only_said or _was_only_urged(self.earlier)

    @property
    def lone_player(self) -> Item | None:
        frame = self.frame
        return (
            frame.targets[0]
            if frame.kind == "bare" and len(frame.targets) == 1 and not frame.targets[0].number
            else None
        )


def _was_only_urged(frame: Frame) -> bool:
    """ "They begged me to shoot him"."""
    return frame.has("infinitive") and not frame.has("try") and frame.has_unknown_words


def _drop_corrected_figure(kept: list[Frame], frame: Frame) -> None:
    """ "He guessed 2, sorry, he guessed 3"."""
    told = [index for index, earlier in enumerate(kept) if earlier.kind != "bare"]
    if not told or frame.kind not in ("guess", "code") or kept[told[-1]].kind != frame.kind:
        return
    if any(later.has("correction") for later in (*kept[told[-1] + 1 :], frame)):
        kept[told[-1]] = kept[told[-1]]._replace(kind="ask", words={})


def add_or_amend(kept: list[Frame], frame: Frame) -> None:
    _drop_corrected_figure(kept, frame)
    index = next((index for index in reversed(range(len(kept))) if _may_be_amended(kept, index)), None)
    if index is not None:
        between = list(takewhile(lambda later: not later.has("correction"), kept[index + 1 :]))
        is_of_a_role = any(each.value == "me" and each.role for later in between for each in later.targets)
        corrects = not is_of_a_role and any(later.has("correction") for later in (*kept[index + 1 :], frame))
        pair = _Pair(kept[index], frame, corrects, index == len(kept) - 1)
        for amendment in _AMENDMENTS:
            if frames := amendment(pair):
                kept[index] = frames[0]
                kept += frames[1:]
                return
    if frame.kind != "regret":
        kept.append(frame)


def _may_be_amended(kept: list[Frame], index: int) -> bool:
    """A relative clause is heard before its own, which must not hide the action before both."""
    return kept[index].kind in OWNERS and (kept[index].link != "relative" or index < len(kept) - 1)


def _taken_back(pair: _Pair) -> list[Frame] | None:
    """ "But changed his mind", "but he did not", "but switched to the Magician"."""
    earlier, frame = pair.earlier, pair.frame
    if frame.kind == "regret" and any(mention.case in ("to", "on") for mention in frame.targets):
        return [earlier.without("want", "atfirst")._replace(targets=frame.targets[-1:])]
    if frame.kind != "regret" and not frame.negated:
        return None
    only_pronouns = frame.kind == "bare" and all(each.value in ("him", "them", "me") for each in frame.targets)
    is_reported = earlier.link in ("opinion", "ke") or any("that" in actor.marks for actor in earlier.actors)
    denies_a_report = is_reported and frame.link in ("but", "stop") and only_pronouns
    not_done = pair.was_only_meant and (only_pronouns or (not frame.targets and _is_same_move(pair)))
    did_not = frame.kind == "bare" and frame.link == "but" and frame.words.keys() == {"do"} and not frame.targets
    if frame.kind == "regret" or denies_a_report or not_done or (did_not and pair.adjacent and earlier.targets):
        return [earlier._replace(features=earlier.features | NEGATED)]
    return None


def _repeated(pair: _Pair) -> list[Frame] | None:
    """ "Does it again on night 3", "and the Doctor tonight"."""
    earlier, frame = pair.earlier, pair.frame
    if frame.kind != "bare":
        return None
    again = earlier._replace(words=earlier.without("when", "already", "not").words | frame.words, link=frame.link)
    if (
        frame.has("again")
        and (frame.has("do", "does") or (frame.link == "and" and frame.when and not frame.has_unknown_words))
        and all(map(is_vague, frame.targets))
    ):
        return [earlier, again._replace(features=frame.features)]
    player = pair.lone_player
    goes_on = player and frame.has("when", "again") and (frame.link not in ("stop", "query") or player.case == "on")
    if goes_on and loose_mentions(frame) and not pair.corrects and earlier.targets and earlier.when:
        return [earlier, again._replace(targets=frame.targets)]
    return None


def _other_night(pair: _Pair) -> list[Frame] | None:
    """ "On night 3, sorry, night 4"."""
    earlier, frame = pair.earlier, pair.frame
    if frame.kind != "bare" or frame.targets or not (pair.corrects and frame.when and earlier.when):
        return None
    return [earlier._replace(words=earlier.words | {"when": frame.words["when"]})]


def _one_more(pair: _Pair) -> list[Frame] | None:
    """«هم شعبده رو زدم هم بمب‌گذار رو»."""
    earlier, frame, player = pair.earlier, pair.frame, pair.lone_player
    if player and player.case == "ra" and frame.words.keys() == {"too"} and earlier.has("too") and pair.adjacent:
        return [earlier._replace(targets=(*earlier.targets, player))]
    return None


def _other_player(pair: _Pair) -> list[Frame] | None:
    """A player on his own, who completes the action or takes another's place in it."""
    earlier, frame, player = pair.earlier, pair.frame, pair.lone_player
    if player is None:
        return None
    affirmed = earlier.without("not", "want")._replace(features=earlier.features & ~NEGATED)
    if (
        earlier.negated
        and not earlier.is_passive
        and earlier.actors
        and frame.has("be")
        and not frame.features & PERSIAN
        and player.role in OWNERS[earlier.kind]
    ):
        return [affirmed._replace(actors=(player,))]  # "it was not Zodiac, it was the Mafia"
    if earlier.negated and earlier.is_passive and frame.has("be") and not frame.features & PERSIAN:
        return [affirmed._replace(targets=(player,))]  # "it was not I who was blocked, it was Ocean"
    if all(each.case == "for" and each.value == "side" for each in earlier.targets):  # none, or "for the Mafia"
        return [earlier._replace(targets=(player,))] if player.case in ("on", "to") and pair.adjacent else None
    contrasts = frame.link == "but" and (earlier.negated or (pair.was_only_meant and player.case))
    return (
        [affirmed._replace(targets=(player,))]
        if pair.corrects or contrasts or frame.has("rather") or (earlier.negated and frame.has("only"))
        else None
    )


def _spelled_out(pair: _Pair) -> list[Frame] | None:
    """ "Saves two players, Ocean and the Gunner"."""
    earlier, frame = pair.earlier, pair.frame
    is_a_list = frame.kind == "bare" and not frame.words and frame.link in ("comma", "colon", "dash") and pair.adjacent
    if not is_a_list or earlier.negated or earlier.has("air", "pass", "selfsave") or frame.has_unknown_words:
        return None
    unnamed = all(each.value in ("people", "someone", "teammate") and not each.role for each in earlier.targets)
    named = bool(frame.targets) and all((each.role or each.name) and not each.clauses for each in frame.targets)
    loose = len(loose_mentions(frame)) == len(frame.targets)
    return [earlier._replace(targets=frame.targets)] if unnamed and named and loose and earlier.actors else None


def _other_actor(pair: _Pair) -> list[Frame] | None:
    """ "The Mafia did not shoot him; Zodiac did"."""
    earlier, frame = pair.earlier, pair.frame
    lacks_target = (
        frame.kind == earlier.kind and frame.actors and not frame.targets and not frame.has("air", "selfsave")
    )
    return (
        [earlier, frame._replace(targets=earlier.targets)]
        if lacks_target and earlier.negated and not frame.negated
        else None
    )


def _other_move(pair: _Pair) -> list[Frame] | None:
    """«دکتر را نزد، فقط بست»."""
    earlier, frame = pair.earlier, pair.frame
    is_bare = frame.kind in OWNERS and not (frame.actors or frame.targets or frame.negated or frame.is_passive)
    if earlier.negated and pair.adjacent and is_bare and frame.has("only"):
        return [earlier, frame._replace(targets=earlier.targets)]
    return None


def _superseded(pair: _Pair) -> list[Frame] | None:
    """What he did in the end replaces what he meant to do, or was wrongly said to do."""
    earlier, frame = pair.earlier, pair.frame
    denied_one = bool(earlier.targets) and earlier.targets[0].value not in ("nobody", "someone") and earlier.negated
    outdone = pair.was_only_meant and (frame.link in ("but", "then") or earlier.past or frame.past)
    is_the_same_night = frame.when in ("", earlier.when)
    if not (is_the_same_night and (pair.corrects or denied_one or outdone or frame.has("rather"))):
        return None
    points_back = bool(frame.targets) and all(each.value == "suffix" for each in frame.targets)
    same_target = (
        pair.corrects and earlier.kind == frame.kind and (_who(frame.targets) == _who(earlier.targets) or points_back)
    )
    if not (_is_same_move(pair) or same_target):
        return None
    kind = earlier.kind if frame.kind == "act" else frame.kind
    words = {**frame.words, "when": earlier.words["when"]} if earlier.when else frame.words
    aside = earlier._replace(kind="ask", actors=(), targets=earlier.targets + earlier.actors)
    return [aside, frame._replace(kind=kind, words=words, actors=_named_actors(frame) or earlier.actors)]


def _is_same_move(pair: _Pair) -> bool:
    earlier, frame = pair.earlier, pair.frame
    if frame.kind not in OWNERS or (frame.kind != earlier.kind and "act" not in (frame.kind, earlier.kind)):
        return False
    if earlier.is_passive and earlier.negated and not earlier.actors and frame.kind == "act":
        return False  # "he is not blocked, and picks Ali"
    return not earlier.actors or _who(_named_actors(frame)) in ([], _who(earlier.actors))


def _named_actors(frame: Frame) -> tuple[Item, ...]:
    return tuple(actor for actor in frame.actors if actor.value not in ("him", "them"))


def _who(mentions: tuple[Item, ...]) -> list[tuple[str, str]]:
    return [(mention.role, mention.name) for mention in mentions]


# Each gives the earlier action as it now stands, then what is left of the new clause; or None if it does not apply.
_AMENDMENTS: tuple[Callable[[_Pair], list[Frame] | None], ...] = (
    _taken_back,
    _other_night,
    _repeated,
    _one_more,
    _other_player,
    _spelled_out,
    _other_actor,
    _other_move,
    _superseded,
)
