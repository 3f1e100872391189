"""Cuts the items into clauses. Chat has no punctuation, so every cut is tried and the cheapest ones are kept."""

from collections.abc import Iterator
from typing import NamedTuple

from zodiac_ref.language.choices import CLOSE_CALL
from zodiac_ref.language.grammar.frames import ASKING, MODIFIERS, NEVER_ASKED, Frame, kinds_of
from zodiac_ref.language.grammar.items import AFTER_UNKNOWN, ARMED, BEFORE_UNKNOWN, POLLING, Item
from zodiac_ref.language.grammar.rewrite import CLASSES
from zodiac_ref.language.grammar.slots import NEVER, OWNERS, Clause, Group, castings
from zodiac_ref.language.inflect import NEGATED, PERSIAN, PLURAL, VERB

_BREAKS = frozenset((*CLASSES["EDGE"].split("|"), "ke", "after", "before", "until", "relative"))
_MODALS = frozenset(("want", "can", "try", "forget", "need"))
_MAY_REPEAT = frozenset(("go", "vote", "num", "out", "remain", "be", "what", "effect", "sign", "versus", *MODIFIERS))
_QUESTION_OPENERS = frozenset(("does", "will", "be", "have"))
_LONGEST_CLAUSE = 16
_MOST_READINGS = 3
_MOST_GROUPS = 3
_DIFFERENT_NIGHTS = ({"last", "tonight"}, {"last", "next"}, {"tonight", "next"}, {"number"})
# What follows a clause.
_ASKED, _LAST, _INSIDE = "a question mark", "the text's end", "more words, with no mark between"
_ACTS = frozenset((*CLASSES["ACT"].split("|"), "hit", "give", "put"))
_LIGHT_VERBS = frozenset(CLASSES["LIGHT"].split("|"))
_BYSTANDERS = ("me", "we", "moderator", "people", "someone", "nobody", "them", "suffix")
_CUT = 0.5
_UNREAD = 12.0


class Parse(NamedTuple):
    cost: float
    frames: tuple[Frame, ...]


def passages(items: list[Item]) -> Iterator[list[Parse]]:
    """For each stretch between two marks or linking words, its readings, the likeliest first."""
    start, link = 1, "stop"
    for index in range(1, len(items)):
        mark = items[index]
        if mark.tag not in _BREAKS:
            continue
        if index > start:
            stretch = items[start:index]
            yield from _relative_passages(stretch)
            yield _parses(stretch, link, _ASKED if mark.tag == "query" else _LAST if index == len(items) - 1 else "")
            link = mark.tag
        elif link in ("stop", "comma", "query", "then") and mark.tag != "comma":
            link = mark.tag
        start = index + 1


def _relative_passages(stretch: list[Item]) -> Iterator[list[Parse]]:
    for item in stretch:
        for clause in item.clauses:
            yield from _relative_passages(clause)
            yield _parses(clause, "relative", "")


def _parses(stretch: list[Item], link: str, ending: str) -> list[Parse]:
    if len(stretch) <= _LONGEST_CLAUSE:
        whole = _readings(stretch, link, ending)
        if whole and whole[0].cost < _CUT:
            return _close_calls(whole)
    best: list[list[Parse]] = [[Parse(0, ())]]
    for end in range(1, len(stretch) + 1):
        found = []
        for start in range(max(0, end - _LONGEST_CLAUSE), end):
            if start and _is_compound_verb(stretch[start - 1], stretch[start]):
                continue
            joined = stretch[start].tag == "and"
            words = stretch[start + joined : end]
            if not words:
                found += best[start]
                continue
            leading = "and" if joined else "" if start else link
            cut = _CUT if start and not joined else 0
            found += [
                Parse(before.cost + cut + reading.cost, before.frames + reading.frames)
                for reading in _readings(words, leading, ending if end == len(stretch) else _INSIDE)
                for before in best[start]
            ]
        unread = Frame("unread", (), (), {}, stretch[end - 1 : end], 0)
        found += [Parse(before.cost + _UNREAD, (*before.frames, unread)) for before in best[end - 1]]
        best.append(_close_calls(found))
    return best[-1]


def _is_compound_verb(first: Item, second: Item) -> bool:
    """«سیو کرد» is never cut in two."""
    is_light = second.is_persian and second.tag in ("do", "become") and not second.features & AFTER_UNKNOWN
    return is_light and not first.is_verb and first.tag not in ("who", "and", *MODIFIERS)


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


def _readings(items: list[Item], link: str, ending: str) -> list[Parse]:
    clause = _clause(items)
    if clause is None:
        return []
    found = [
        Parse(cost + _straggling(clause), (Frame(kind, actors, targets, clause.words, items, clause.features, link, ending == _ASKED, cost),))
        for kind, cost, actors, targets in _meanings(clause, link, ending)
        if cost < NEVER
    ]
    return sorted(found, key=lambda parse: parse.cost)


def _clause(items: list[Item]) -> Clause | None:
    """The items sorted into mentions and words, or None if they cannot be one clause."""
    groups: list[tuple[int, Group]] = []
    words: dict[str, Item] = {}
    pivot, features, finite, joining = -1, 0, 0, False
    for place, item in enumerate(items):
        tag = item.tag
        if tag == "who":
            if joining:
                groups[-1] = (groups[-1][0], (*groups[-1][1], item))
            else:
                groups.append((place, (item,)))
            joining = False
        elif joining:
            return None
        elif tag == "and":
            if not place or items[place - 1].tag != "who":
                return None
            joining = True
        else:
            if tag in words and tag not in _MAY_REPEAT and item.is_verb == words[tag].is_verb:
                return None
            if tag == "when" and tag in words and {item.value, words[tag].value} in _DIFFERENT_NIGHTS:
                return None
            if tag not in words or (item.number is not None and words[tag].number is None):
                words[tag] = item
            if tag not in MODIFIERS or item.is_verb or tag in ("be", "does"):
                features |= item.features
                is_finite = item.is_verb and tag not in _MODALS
                finite += is_finite and item.is_persian and (tag != "go" or place == len(items) - 1 or bool(finite))
                if (pivot < 0 and tag not in _MODALS) or (is_finite and item.is_persian):
                    pivot = place
    if joining or finite > 1:
        return None
    if pivot < 0:
        pivot, features = groups[0][0] + 1 if groups else 0, features | items[0].features & PERSIAN
    elif not finite and features & PERSIAN and "arrow" not in words:
        pivot = len(items)
    if any(group[-1].case == "ra" for _, group in groups):
        features |= PERSIAN
    return Clause(groups, words, pivot, features, items)


def _straggling(clause: Clause) -> float:
    """A Persian clause ends at its verb, and an English one does not end in a word that leads into another."""
    if clause.features & PERSIAN:
        return 0.3 * sum(item.tag in MODIFIERS for item in clause.items[clause.pivot + 1 :])
    return 0.6 * (clause.items[-1].tag in ("does", "will", "can", "not", "want", "be", "infinitive", "correction"))


def _meanings(clause: Clause, link: str, ending: str) -> Iterator[tuple[str, float, Group, Group]]:
    everyone = tuple(mention for _, group in clause.groups for mention in group)
    tags = frozenset(clause.words)
    inverted = _is_inverted(clause, link, ending)
    strange = _has_unknown_verb(clause)
    for kind in kinds_of(tags):
        if inverted and kind not in ("votes", "threshold"):
            continue
        if kind == "chat":
            if not any(mention.value == "people" and mention.features & AFTER_UNKNOWN and mention.features & POLLING for mention in everyone) and all((mention.value in _BYSTANDERS or (mention.value == "him" and (strange or "choose" in tags))) and not mention.role for mention in everyone) and (strange or "hit" not in tags) and ("shake" not in tags or (clause.words["shake"].is_persian and "give" not in tags)) and "again" not in tags and not ("use" in tags and clause.features & ARMED):
                yield kind, 0.9 + 0.5 * len(everyone), (), ()
        elif kind == "bare":
            yield from _verbless(clause, everyone, ending)
        elif strange or not _suits(kind, clause, everyone):
            continue
        elif kind == "kill":
            killings = castings("shoot", clause) if clause.groups and len(clause.groups) <= 2 and clause.features & VERB else ()
            yield from (("shoot", cost + 0.2, actors, targets) for cost, actors, targets in killings if actors and (targets or actors[0].case == "by") and actors[0].role in OWNERS["shoot"])
        elif kind not in OWNERS:
            yield kind, _listing_cost(kind, clause) + (kind == "out" and "out" not in tags and ending == _INSIDE), (), everyone
        elif len(clause.groups) <= _MOST_GROUPS:
            yield from ((kind, *casting) for casting in castings(kind, clause))
    if ("effect" in tags or ("what" in tags and (clause.words["what"].value == "how" or "check" in tags))) and len(clause.groups) <= _MOST_GROUPS:
        yield from _presupposed(clause, tags)
    if NEVER_ASKED.isdisjoint(tags) and (inverted or ending == _ASKED or not ASKING.isdisjoint(tags)):
        yield "ask", _asking_cost(clause, inverted, ending), (), everyone


def _suits(kind: str, clause: Clause, everyone: Group) -> bool:
    """What a kind asks of its clause besides the words."""
    words = clause.words
    aimed = any(mention.case in ("on", "to") for mention in everyone)
    if kind == "stepin" and words.keys().isdisjoint(("stepin", "decline")):
        return any(mention.role == "bodyguard" for mention in everyone) and ("go" not in words or words["go"].value != "away") and len(clause.groups) <= 1 + ("bomb" in words)
    if kind == "out":
        return not aimed and not any(mention.case == "by" and mention.role for mention in everyone) and ("out" in words or words["go"].value == "away") and not ("out" not in words and everyone and everyone[0].case)
    numbers = sum(item.tag in ("num", "code") and item.number is not None for item in clause.items)
    if kind in ("guess", "bomb", "code") and numbers > 1:
        return False
    if kind == "stock" and ("want" in words or ("out" in words and not any("amount" in word.marks for word in words.values()))):
        return False
    if kind == "votedout" and words.keys().isdisjoint(("out", "votedout")):
        return words["go"].value == "away" and "defence" not in words and "vote" in words and words["vote"].number is None
    if kind in ("give", "shoot") and "put" in words and words.keys().isdisjoint(("shoot", "bullet", "hit")):
        return bool(everyone) and (kind == "give") == aimed
    if kind == "shoot" and words.keys().isdisjoint(("shoot", "bullet", "hit", "air", "double", "use", "aim")) and not everyone:
        return False
    if kind == "stock" and "win" in words:
        return words["win"].value == "end"
    if kind in ("votes", "votedout") and "out" in words and "vote" in words:
        return (kind == "votes") == (words["vote"].number is not None) and _counts_fit(clause)
    if kind == "shake" and words["shake"].is_persian and words.keys().isdisjoint(("give", "take", "eachother", "chaos")):
        return len(clause.groups) > 1 or len(everyone) > 1
    if kind == "code":
        return all(mention.case or mention.role in OWNERS["bomb"] or not mention.role for mention in everyone)
    if kind == "stepin" and "guess" in words:
        return not words.keys().isdisjoint(("want", "accept", "infinitive", "try")) or not words["guess"].features & VERB
    if kind == "remain" and "go" in words:
        return "chaos" in words
    if kind == "give" and words.keys().isdisjoint(("gun", "bullet", "arm", *_LIGHT_VERBS - {"be"})):
        return not everyone or any(mention.case or "after-ro" in mention.marks for mention in everyone) or "arrow" in words
    if kind in ("votes", "tie"):
        if everyone and everyone[0].case == "between" and kind == "votes":
            return True
        if kind == "votes" and "go" in words and "vote" in words and words["vote"].number is None and "defence" not in words:
            return False
        is_ballot = len(clause.groups) > 1 and not any(item.number is not None for item in clause.items)
        return _counts_fit(clause) and (not is_ballot or kind == "tie" or bool(clause.features & VERB) and "be" not in words)
    if kind == "shake":
        return len([mention for mention in everyone if mention.value not in ("moderator", "suffix")]) <= 2
    if kind in OWNERS and "lost" in words and "ability" not in words:
        return aimed
    if kind == "act" and any(mention.value in ("suffix", "self") for mention in everyone) and len(everyone) == 1:
        return not words.keys().isdisjoint(("choose", "aim", "arrow", "take"))
    if kind == "act" and "say" in words and not (any(mention.role in OWNERS["act"] for mention in everyone) and all(mention.value != "me" or mention is everyone[0] for mention in everyone)):
        return False
    return kind != "stock" or not aimed


def _counts_fit(clause: Clause) -> bool:
    """One count is for one group of players; several are for one player each."""
    counts = sum(item.tag in ("vote", "num") and item.number is not None for item in clause.items)
    groups = [group for _, group in clause.groups if group[0].value not in ("moderator", "suffix", "we")]
    if not counts and "vote" not in clause.words and groups and "tie" not in clause.words:
        return False
    return not counts or not groups or (len(groups) == 1 and (counts in (1, len(groups[0])) or groups[0][0].value in ("people", "defendant", "them"))) or (counts == len(groups) > 1 and "versus" in clause.words)


def _is_inverted(clause: Clause, link: str, ending: str) -> bool:
    """Whether it opens as an English question does: "does he leave"."""
    first = clause.items[0]
    if first.tag not in _QUESTION_OPENERS or first.is_persian or link == "relative" or len(clause.items) < 2:
        return False
    if ending == _ASKED:
        return True
    counted = any(group[0].number for _, group in clause.groups)
    return first.tag != "have" and not counted and "when" not in clause.words and (ending == _LAST or first.tag != "be")


def _has_unknown_verb(clause: Clause) -> bool:
    """A light verb with an unknown word in front is some other verb: «حرف زد» is no shot."""
    content = [word for tag, word in clause.words.items() if tag not in MODIFIERS]
    if not clause.features & (VERB | PERSIAN) and len(clause.groups) > 1 and clause.items[0].tag == "who":
        return bool(clause.items[0].features & BEFORE_UNKNOWN) and not clause.items[0].case  # "the Bomber discharged a gun"
    aims_after_verb = "hit" in clause.words and any(place > clause.pivot and group[0].case == "to" for place, group in clause.groups)
    return not aims_after_verb and bool(content) and all(word.tag in _LIGHT_VERBS for word in content) and any(
        word.features & (AFTER_UNKNOWN if word.is_persian else BEFORE_UNKNOWN) for word in content
    )


def _presupposed(clause: Clause, tags: frozenset[str]) -> Iterator[tuple[str, float, Group, Group]]:
    """ "Does the Doctor's save on Zodiac count?" tells of a save."""
    for kind in kinds_of(tags - {"effect", "what"}):
        for cost, actors, targets in castings(kind, clause) if kind in OWNERS and kind != "act" else ():
            if targets and (actors or (targets[0].case and "effect" in tags) or (kind == "check" and targets[0].role)):
                yield kind, cost + 0.4 - 0.9 * (kind == "check" and cost > 0.5), actors, targets


def _asking_cost(clause: Clause, inverted: bool, ending: str) -> float:
    """An action must never be swallowed by the question beside it."""
    items, words = clause.items, clause.words
    acts = [item for item in items if item.tag in _ACTS and not (item.tag == "put" and "effect" in words)]
    roles = [group[-1] for _, group in clause.groups if group[0].role or group[0].name]
    question_word = next((index for index, item in enumerate(items) if item.tag in ("what", "howmany")), None)
    governs_acts = inverted or (question_word is not None and all(items.index(act) > question_word for act in acts if act.is_verb))
    is_told = any(act.is_verb for act in acts) or (bool(acts) and "do" in words and "effect" not in words)
    if question_word is None and not inverted:
        is_remark = ending not in (_ASKED, _LAST)
        tells_more = (bool(acts) and bool(roles) and "effect" not in words and "lost" not in words and "sign" not in words) or any(mention.case in ("ra", "to", "on") for mention in roles) or not words.keys().isdisjoint(("live", "blank", "code"))
        if (is_remark and roles and "win" not in words) or (tells_more and ending != _ASKED) or (len(clause.groups) > 1 and (is_told or ASKING.isdisjoint(words))):
            return NEVER
    if ("dunno" in words and "or" in words) or (is_told and not governs_acts and len(clause.groups) > 1):
        return NEVER
    cost = 0.2 if inverted or not ASKING.isdisjoint(words) else 1.4
    cost += 0.3 * len(clause.groups) ** 2 + 0.3 * len(acts) + sum(mention.case in ("ra", "on", "to") for mention in roles)
    cost += 1.5 * (is_told and not governs_acts)
    cost += 3.0 * (ending == _INSIDE and not clause.features & VERB and "be" not in words)
    return cost + 3.0 * any(item.number is not None and item.tag not in ("when", "heads", "count", "inarow") for item in items)


def _listing_cost(kind: str, clause: Clause) -> float:
    """The cost of a kind that has no slots: how well its mentions fit."""
    groups = [group for _, group in clause.groups if group[0].value not in ("moderator", "suffix", "self")]
    after_verb = sum(place > clause.pivot for place, _ in clause.groups)
    late = 0.9 * after_verb if clause.features & PERSIAN and clause.words and (kind not in ("remain", "shake") or after_verb < len(clause.groups) and not clause.groups[-1][1][0].case) else 0
    if kind == "votes" and not groups and clause.features & VERB and not clause.features & PERSIAN:
        return 1.2
    if kind in ("remain", "shake", "votes", "tie", "accuse"):
        stray = sum(group[-1].case == "ra" for group in groups) if kind == "remain" else 0
        return 0.1 * len(groups) + late + 3.0 * stray + (0.8 if not groups and kind == "remain" else 0)
    if kind == "guess":
        unmarked = [group for group in groups if not group[0].case]
        missing = 0.3 if not groups else 0
        return late + missing + 3.0 * max(0, len(unmarked) - 1) + (1.0 if not clause.features & PERSIAN and after_verb and unmarked[-1:] == groups[-1:] else 0)
    if kind in ("code", "voting", "regret", "threshold"):
        return late + (0.3 if kind != "code" else 1.0) * len(groups) + 2.0 * max(0, len(groups) - 1)
    return late + 3.0 * max(0, len(groups) - 1) + (0.6 if not groups else 0) + 0.05


def _verbless(clause: Clause, everyone: Group, ending: str) -> Iterator[tuple[str, float, Group, Group]]:
    """A clause whose verb is left out, a list of players, or words that only set the scene."""
    words = clause.words
    if "num" in words:
        if not everyone or (len(clause.groups) == 1 and words["num"].features & POLLING):
            yield "votes" if everyone else "bare", 0.9 if everyone else 2.5, (), everyone
        return
    has_unknown_verb = any(item.features & (AFTER_UNKNOWN | BEFORE_UNKNOWN) for item in clause.items)
    if len(clause.groups) == 2 and (not has_unknown_verb or (everyone[-1].case == "on" and "be" in words)) and words.keys().isdisjoint(("have", "become", "versus")) and ("be" not in words or everyone[-1].case == "on" or "after-ro" in everyone[-1].marks):
        for cost, actors, targets in castings("act", clause):
            is_emphasis = bool(targets) and targets[0].value == "self" and not targets[0].case
            if actors and targets and not is_emphasis and not any(mention.number or mention.features & PLURAL for mention in everyone):
                yield "act", cost + 0.8, actors, targets
    if everyone and (all(mention.value == "defendant" for mention in everyone) or (everyone[0].case == "between" and everyone[0].features & POLLING)):
        yield "defence", 0.1, (), everyone
    is_guard = len(everyone) == 1 and everyone[0].role == "bodyguard" and not everyone[0].case
    if is_guard and "do" in words and clause.features & NEGATED:
        yield "stepin", 1.0, everyone, ()
    if is_guard and (not has_unknown_verb or "forget" in words) and not words.keys().isdisjoint(("want", "not", "nothing", "forget")) and words.keys().isdisjoint(("be", "have", "become")):
        yield "stepin", 1.0, everyone, ()
    echoes = len(everyone) == 1 and everyone[0].role in OWNERS["act"] and everyone[0].case in ("", "by", "from")
    if echoes and not has_unknown_verb and "be" not in words and not words.keys().isdisjoint(("too", "nothing", "not")):
        yield "act", 2.6 if ending == _INSIDE and "nothing" not in words else 1.2, everyone, ()
    loose = [mention for mention in everyone if "described" not in mention.marks and mention.value not in ("we", "moderator", "me", "him", "them")]
    counted = any(mention.number for mention in everyone) or "heads" in words or "versus" in words
    yield "bare", (0.2 if counted else 2.2) * len(loose) + 0.1, (), everyone
