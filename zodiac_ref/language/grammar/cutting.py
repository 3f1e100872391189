"""Cuts the items into clauses. Chat has no punctuation, so every cut is tried and the cheapest ones are kept."""

from collections.abc import Iterator
from typing import NamedTuple

from zodiac_ref.language.choices import CLOSE_CALL
from zodiac_ref.language.grammar.clause import Clause, Ending, as_clause
from zodiac_ref.language.grammar.frames import MODIFIERS, Frame
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, PASSIVE, Item
from zodiac_ref.language.grammar.meanings import meanings
from zodiac_ref.language.grammar.rewrite import tags_in
from zodiac_ref.language.inflect import GERUND, PAST

_BREAKS = tags_in("EDGE|ke|after|before|until|relative")
_LEAD_ON = ("does", "will", "can", "not", "want", "be", "infinitive", "correction")
_LONGEST_CLAUSE = 16
_MOST_READINGS = 3
_MOST_REMEMBERED = 2048
_CUT = 0.5
_UNREAD = 12.0


class Parse(NamedTuple):
    cost: float
    frames: tuple[Frame, ...]


class _Pattern(NamedTuple):
    """A clause's reading, with places in the clause for its items."""

    cost: float
    frame: Frame
    actors: list[int]
    targets: list[int]
    words: dict[str, int]

    @classmethod
    def of(cls, parse: Parse) -> "_Pattern":
        [frame] = parse.frames
        place = frame.items.index
        words = {tag: place(word) for tag, word in frame.words.items()}
        return cls(parse.cost, frame, [*map(place, frame.actors)], [*map(place, frame.targets)], words)

    def frame_of(self, items: list[Item]) -> Frame:
        item, old = items.__getitem__, self.frame
        words = {tag: items[place] for tag, place in self.words.items()}
        actors, targets = tuple(map(item, self.actors)), tuple(map(item, self.targets))
        return Frame(old.kind, actors, targets, words, items, old.features, old.link, old.asked, old.cost)


_SIMPLE_CLAUSES: dict[tuple[object, ...], _Pattern] = {}


def passages(items: list[Item]) -> Iterator[list[Parse]]:
    """For each stretch between two marks or linking words, its readings, the likeliest first."""
    start, link = 1, "stop"
    for index in range(1, len(items)):
        mark = items[index]
        if mark.tag not in _BREAKS:
            continue
        if index > start:
            stretch = items[start:index]
            yield from _relative_passages(stretch, sequels=False)
            yield _parses(stretch, link, _ending(mark, index == len(items) - 1))
            yield from _relative_passages(stretch, sequels=True)
            link = mark.tag
        elif link in ("stop", "comma", "query", "then") and mark.tag != "comma":
            link = mark.tag
        start = index + 1


def _ending(mark: Item, is_last: bool) -> Ending:
    if mark.tag == "query":
        return Ending.QUESTION_MARK
    return Ending.END_OF_TEXT if is_last else Ending.MARK


def _relative_passages(stretch: list[Item], sequels: bool) -> Iterator[list[Parse]]:
    for item in stretch:
        for clause in item.clauses:
            if _is_a_sequel(clause, item, stretch) == sequels:
                yield from _relative_passages(clause, sequels=False)
                yield _parses(clause, "then" if sequels else "relative", Ending.MARK)
                yield from _relative_passages(clause, sequels=True)


def _is_a_sequel(clause: list[Item], head: Item, stretch: list[Item]) -> bool:
    """Whether a relative clause goes on with the story: "gave the gun to Ali, who shot Sara"."""
    if not (head.role or head.name) or head is not stretch[-1] or clause[0].head is not head:
        return False
    verbs = [item for item in clause if item.is_verb]
    is_purpose = any(verb.is_persian and verb.features & (GERUND | PAST) == GERUND for verb in verbs)
    fires = len(clause) > 1 and clause[1].tag != "who" and any(item.tag in ("shoot", "use", "hit") for item in verbs)
    is_active = not any(item.features & PASSIVE or item.tag in ("eat", "become") for item in clause)
    points_back = any(item.value == "him" and not item.is_persian for item in clause[2:]) and clause[1].tag != "who"
    return (
        is_purpose
        or points_back
        or (fires and is_active and any(item.tag in ("gun", "live", "blank") for item in stretch))
    )


def _parses(stretch: list[Item], link: str, ending: Ending) -> list[Parse]:
    """Clauses of one shape are read alike, so a shape that was one clause is not worked out again."""
    shape = (link, ending, *[item.shape for item in stretch])
    if known := _SIMPLE_CLAUSES.get(shape):
        return [Parse(known.cost, (known.frame_of(stretch),))]
    parses = _cheapest_cuts(stretch, link, ending)
    if len(parses) == 1 and [frame.items for frame in parses[0].frames] == [stretch]:
        if len(_SIMPLE_CLAUSES) == _MOST_REMEMBERED:
            _SIMPLE_CLAUSES.clear()
        _SIMPLE_CLAUSES[shape] = _Pattern.of(parses[0])
    return parses


def _cheapest_cuts(stretch: list[Item], link: str, ending: Ending) -> list[Parse]:
    if len(stretch) <= _LONGEST_CLAUSE:
        whole = _readings(stretch, link, ending)
        if whole and whole[0].cost < _CUT:
            return _close_calls(whole)
    best: list[list[Parse]] = [[Parse(0, ())]]  # of the items before each place
    for end in range(1, len(stretch) + 1):
        after = ending if end == len(stretch) else Ending.MORE_WORDS
        unread = Frame("unread", (), (), {}, stretch[end - 1 : end], 0)
        found = [
            Parse(before.cost + last.cost, before.frames + last.frames)
            for start in range(max(0, end - _LONGEST_CLAUSE), end)
            for last in _last_clauses(stretch, start, end, link, after)
            for before in best[start]
        ]
        found += [Parse(before.cost + _UNREAD, (*before.frames, unread)) for before in best[-1]]
        best.append(_close_calls(found))
    return best[-1]


def _last_clauses(stretch: list[Item], start: int, end: int, link: str, ending: Ending) -> list[Parse]:
    """The readings of the items from start to end as one clause, with what the cut before it costs."""
    if stretch[start].tag == "and":
        return _readings(stretch[start + 1 : end], "and", ending) if end > start + 1 else [Parse(0, ())]
    if not start:
        return _readings(stretch[:end], link, ending)
    if _is_compound_verb(stretch[start - 1], stretch[start]):
        return []
    after_joint = start > 1 and stretch[start - 1].tag == "who" and stretch[start - 2].tag == "and"
    # In "by the Magician and Zodiac shoots", Zodiac belongs to the verb after him.
    cut = _CUT + (after_joint and stretch[start].tag != "who" and not stretch[start].is_persian)
    return [Parse(cost + cut, frames) for cost, frames in _readings(stretch[start:end], "", ending)]


def _is_compound_verb(first: Item, second: Item) -> bool:
    """«سیو کرد» is never cut in two, nor is "plants the bomb"."""
    if (first.tag, second.tag) in (
        ("put", "bomb"),
        ("shoot", "gun"),
        ("give", "gun"),
        ("give", "live"),
        ("give", "blank"),
    ):
        return not first.is_persian
    if second.tag == "be" and second.is_persian:
        return not (first.is_verb or first.tag == "and" or second.features & AFTER_UNKNOWN)
    is_light = (
        second.is_persian
        and (second.tag in ("do", "become") or (first.tag, second.tag) == ("guess", "hit"))
        and not second.features & AFTER_UNKNOWN
    )
    return is_light and not first.is_verb and (first.value == "suffix" or first.tag not in ("who", "and", *MODIFIERS))


def _close_calls(parses: list[Parse]) -> list[Parse]:
    if len(parses) == 1:
        return parses
    parses.sort(key=lambda parse: parse.cost)
    distinct: dict[object, Parse] = {}
    for parse in parses:
        if parse.cost - parses[0].cost >= CLOSE_CALL or len(distinct) == _MOST_READINGS:
            break
        meaning = tuple((frame.kind, frame.actors, frame.targets) for frame in parse.frames if _says_much(frame))
        distinct.setdefault(meaning, parse)
    return list(distinct.values())


def _says_much(frame: Frame) -> bool:
    return frame.kind not in ("ask", "chat") and (frame.kind != "bare" or bool(frame.targets))


def _readings(items: list[Item], link: str, ending: Ending) -> list[Parse]:
    clause = as_clause(items, link, ending)
    if clause is None:
        return []
    asked, straggling = ending is Ending.QUESTION_MARK, _straggling(clause)
    found = [
        Parse(
            cost + straggling,
            (Frame(kind, actors, targets, clause.words, items, clause.features, link, asked, cost),),
        )
        for kind, cost, actors, targets in meanings(clause)
    ]
    return sorted(found, key=lambda parse: parse.cost)


def _straggling(clause: Clause) -> float:
    """A Persian clause ends at its verb, and an English one does not end in a word that leads into another."""
    if clause.is_persian:
        return 0.3 * sum(item.tag in MODIFIERS for item in clause.items[clause.pivot + 1 :])
    return 0.6 * (clause.items[-1].tag in _LEAD_ON)
