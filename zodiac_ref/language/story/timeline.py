"""Puts each action on its night. The last night is the one ruled on; those before it only set the scene."""

from typing import NamedTuple

from zodiac_ref.engine.cast import Ability
from zodiac_ref.engine.situation import Event
from zodiac_ref.engine.state import Action
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.inflect import GERUND, PAST, PERSIAN, VERB
from zodiac_ref.language.trouble import Unclear

# A night's key is its number if the text gives one, or else one of these, or a count on from NOW.
LAST = 199
NOW = 200
_LONGEST_GAME = 100


class Told(NamedTuple):
    action: Action
    present: bool  # told as happening now
    implied: bool  # nobody is said to have done it: "the bomb is on Ali"


class Cycle:
    """A night and the day after it."""

    def __init__(self, number: int | None = None) -> None:
        self.number = number
        self.is_last_night = False
        self.told: list[Told] = []
        self.expelled: list[int] = []
        self.day: list[Event] = []

    @property
    def actions(self) -> list[Action]:
        return [told.action for told in self.told]

    def action(self, ability: Ability) -> Action | None:
        return next((told.action for told in self.told if told.action.ability is ability), None)

    def clashes_with(self, other: "Cycle") -> bool:
        return any(self.action(action.ability) for action in other.actions)

    def take_over(self, other: "Cycle") -> None:
        self.told += other.told
        self.expelled += other.expelled
        self.day += other.day


class Timeline:
    def __init__(self) -> None:
        self.by_day = False
        self.parity = ""
        self.earlier: list[Cycle] = []
        self.in_the_past = False  # the clause is about some time before the nights that are told
        self._key = NOW
        self._cycles: dict[int, Cycle] = {}
        self._looking_back = False  # the night in force was named in the past tense
        self._present_number: int | None = None
        self._said_tonight = False
        self._past_carries = False
        self._resume: int | None = None

    @property
    def current(self) -> Cycle:
        if self._key not in self._cycles:
            self._cycles[self._key] = Cycle(self._key if self._key < _LONGEST_GAME else None)
        return self._cycles[self._key]

    @property
    def looks_back(self) -> bool:
        return self.in_the_past or self._looking_back

    def all_actions(self) -> list[Action]:
        return [action for cycle in self._cycles.values() for action in cycle.actions]

    def listen(self, frame: Frame) -> None:
        """Follow the clause's words of time."""
        if self._resume is not None:
            self._key, self._resume, self._looking_back = self._resume, None, False
        is_under_way = frame.features & (GERUND | PAST | PERSIAN) == GERUND  # "is already pointing at"
        marked = frame.when in ("earlier", "yesterday") or (
            frame.has("already") and not frame.when and not frame.has("inarow") and not is_under_way
        )
        self.in_the_past = marked or self._past_carries
        self._past_carries = marked and frame.kind == "bare"
        if frame.kind == "ask" and (frame.when != "number" or frame.asked or frame.has("what") or not frame.past):
            return  # but "on night five I woke Zodiac" sets the scene
        if frame.when in ("day", "noon"):
            self.by_day = True
        elif frame.when == "last" and self.by_day:
            return  # "by day he fires the gun he got last night"
        elif frame.when and not marked:
            self._move_to(frame)
        elif frame.kind == "bare" and not frame.targets and self._key < _LONGEST_GAME:
            return  # "and now, the next night"
        elif self._looking_back and (frame.has("now") or (is_present(frame) and frame.kind in _NIGHT_KINDS)):
            self._leave_the_past()

    def add(self, told: Told, frame: Frame) -> None:
        if self.in_the_past:
            self.add_earlier(told)
            return
        action = told.action
        same = self.current.action(action.ability)
        is_the_next = frame.link == "then" and any(each.head is None for each in frame.targets)
        again = frame.has("again") or (same is not None and is_the_next and same.target == action.target)
        if self._looking_back and not frame.when and (same or again):
            self._leave_the_past()
        elif same and again:
            self._key += 1
        elif same and (same.target is None) != (action.target is None):
            raise Unclear("contradiction", frame)
        elif same and same.target == action.target:
            self._refine(same, told)
            return
        elif same and not _is_said_to_be_a_second(frame):
            raise Unclear("contradiction", frame)
        self.current.told.append(told)

    def add_earlier(self, told: Told) -> None:
        self.earlier.append(Cycle())
        self.earlier[-1].told.append(told)

    def amend(self, old: Action, new: Action) -> None:
        for cycle in self._cycles.values():
            cycle.told = [told._replace(action=new) if told.action is old else told for told in cycle.told]

    def cycles(self) -> list[Cycle]:
        """In order, and never none. Nights that the text does not clearly tell apart are made one."""
        cycles = {key: cycle for key, cycle in self._cycles.items() if cycle.told or cycle.day or cycle.expelled}
        if LAST in cycles:
            cycles[LAST].is_last_night = True
        numbers = [key for key in cycles if key < _LONGEST_GAME]
        home = self._present_number
        if home is not None and home >= max(numbers, default=0):
            cycles.setdefault(home, Cycle(home))
            self._merge(cycles, NOW, home)
            if LAST in cycles and (cycles[home].told or self._said_tonight):
                cycles[LAST].number = home - 1
                cycles.setdefault(home - 1, Cycle(home - 1)).take_over(cycles.pop(LAST))
            self._merge(cycles, LAST, home)
        elif NOW in cycles and not self._said_tonight and len(cycles) > 1:
            before = max((key for key in cycles if key < NOW), default=NOW)
            now = cycles[NOW]
            if before != NOW and (now.day or cycles[before].day or not any(told.present for told in now.told)):
                self._merge(cycles, NOW, before)
        ordered = self.earlier + [cycles[key] for key in sorted(cycles)]
        return ordered if cycles else [*ordered, Cycle()]

    def _merge(self, cycles: dict[int, Cycle], source: int, target: int) -> None:
        if source in cycles and not cycles[target].clashes_with(cycles[source]):
            merged = Cycle(cycles[target].number)
            merged.take_over(cycles[target])
            merged.take_over(cycles.pop(source))
            cycles[target] = merged

    def _move_to(self, frame: Frame) -> None:
        when, before = frame.when, self._key
        self.by_day = False
        if when in ("even", "odd"):
            self.parity = when
        if when in ("number", "intro"):
            self._key = frame.number("when") or 0
            if self._key >= _LONGEST_GAME:
                raise Unclear("leftover", frame.words["when"])
            if before == LAST and LAST not in self._cycles:  # "last night, which was night 2"
                self._present_number = self._key + 1
            elif not frame.past:
                self._present_number = max(self._key, self._present_number or 0)
        elif when == "last":
            self._key = LAST
        elif when == "next":
            self._key += 1
        elif when == "tonight" or (when != "night" and self._looking_back):
            self._said_tonight = True
            self._key = self._key if self._key == self._present_number and not self._looking_back else max(NOW, before)
        if when == "next" and self._key < _LONGEST_GAME:
            self._present_number = self._key
        if when != "night":
            self._looking_back = when == "last" or (when == "number" and frame.past)
        if frame.link == "relative" and self._key != before:
            self._resume = before

    def _leave_the_past(self) -> None:
        present = self._present_number
        self._key = present if present is not None and (self._key == LAST or present > self._key) else NOW
        self._looking_back = False

    def _refine(self, same: Action, told: Told) -> None:
        """One action told twice: keep what either telling knows."""
        new = told.action
        code = same.code if new.code is None else new.code
        self.amend(same, same._replace(code=code, live=same.live and new.live))


_NIGHT_KINDS = frozenset(("shoot", "save", "block", "check", "pick", "act", "bomb", "give"))


def _is_said_to_be_a_second(frame: Frame) -> bool:
    """Two uses of one ability on a night are more often a slip of the tongue, or a misreading, than a foul."""
    plain = bool(frame.targets) and frame.cost < 2 and not frame.negated and not frame.has("only")
    return plain and (
        len(frame.targets) > 1
        or (frame.has("too", "nth") and not any(each.value == "self" for each in frame.items))
        or (frame.link == "and" and frame.kind != "act" and not frame.has_unknown_words)
        or frame.kind == "give"
        or any(mark in ("another", "ord") for mark in frame.verb_marks)
        or (frame.targets[0].number or 0) > 1
    )


def is_present(frame: Frame) -> bool:
    stative = frame.has("have") or (frame.kind in ("bomb", "give", "block") and not frame.actors)
    return not frame.past and bool(frame.features & VERB) and not stative
