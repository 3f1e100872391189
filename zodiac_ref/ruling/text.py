"""A ruling in words: the verdict, and the reasons for it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from zodiac_ref.engine.findings import Finding, Kind
from zodiac_ref.engine.state import State
from zodiac_ref.rulebook.messages import Lang, listed, message, sentence_case
from zodiac_ref.rulebook.store import load
from zodiac_ref.ruling.wording import Names, called, word_finding

# These answer a question of their own, so they belong to the verdict.
_HEADLINES = frozenset(
    {
        Kind.INQUIRY,
        Kind.TO_DEFENCE,
        Kind.STAYS,
        Kind.BALLOT_COUNTS,
        Kind.WIN,
        Kind.CHAOS,
        Kind.GAME_GOES_ON,
    }
)
_SAID_LAST = frozenset({Kind.SAVE_IDLE, Kind.CHARGE_SPENT})
# Beside one of these, the votes needed are a reason and not the answer.
_COUNTED = frozenset({Kind.TO_DEFENCE, Kind.STAYS, Kind.VOTED_OUT, Kind.TIED})
# With one of these, "nobody leaves" is news even beside another headline.
_NEAR_MISSES = frozenset(
    {
        Kind.AIR_SHOT,
        Kind.IMMUNE,
        Kind.SAVED,
        Kind.OCEAN_MEETS,
        Kind.BOMB_ON_BODYGUARD,
        Kind.BOMB_DEFUSED,
        Kind.GUN_BLANK,
        Kind.GUN_BLOCKED,
        Kind.NO_VOTES,
    }
)


def word_verdict(findings: Sequence[Finding], exits: Sequence[int], state: State, names: Names, lang: Lang) -> str:
    """Who leaves, then the sign, the vote or the winner. `state` is the one that the findings led to."""
    headlines = [word_finding(found, state, names, lang) for found in findings if _is_headline(found, findings)]
    tied = list(dict.fromkeys(found.seat for found in findings if found.kind is Kind.TIED and found.seat))
    if tied and state.alive.issuperset(tied):
        headlines.insert(0, message("ruling.lot", lang, who=_group(tied, state, names, lang)))
    if exits:
        key = "ruling.one-leaves" if len(exits) == 1 else "ruling.several-leave"
        headlines.insert(0, sentence_case(message(key, lang, who=_group(exits, state, names, lang))))
    elif not headlines or any(map(_is_near_miss, findings)):
        headlines.insert(0, message("ruling.nobody-yet" if state.bomb or tied else "ruling.nobody-leaves", lang))
    return " ".join(headlines)


def word_reasons(findings: Sequence[Finding], state: State, names: Names, lang: Lang) -> list[str]:
    """What the verdict leaves unsaid, a sentence each."""
    reasons: list[str] = []
    for found in sorted(findings, key=lambda found: found.kind in _SAID_LAST):
        if found.kind is not Kind.TIED and not _is_headline(found, findings):
            reasons.append(word_finding(found, state, names, lang))
        reasons += _notes(found.rules, lang)
    return list(dict.fromkeys(reasons))


def word_silence(switches: Iterable[str], lang: Lang) -> str:
    topics = [message(f"ruling.topic/{switch}", lang) for switch in switches]
    return message("ruling.silent", lang, topics=listed(topics, lang))


def _is_headline(finding: Finding, findings: Sequence[Finding]) -> bool:
    if finding.kind in _HEADLINES:
        return True
    return finding.kind is Kind.VOTES_NEEDED and _COUNTED.isdisjoint(found.kind for found in findings)


def _is_near_miss(finding: Finding) -> bool:
    return finding.kind in _NEAR_MISSES or (finding.kind is Kind.ACTION_BLOCKED and finding.value != "inquiry")


def _group(seats: Sequence[int], state: State, names: Names, lang: Lang) -> str:
    """The players as a list, with nameless ones of one role counted together."""
    if len(seats) == 1:
        return called(seats[0], state, names, lang)
    nameless = Counter(state.role(seat) for seat in seats if seat not in names)
    phrases = [
        message(f"ruling.several-{state.role(seat)}", lang, count=count)
        if seat not in names and (count := nameless[state.role(seat)]) > 1
        else called(seat, state, names, lang)
        for seat in seats
    ]
    return listed(list(dict.fromkeys(phrases)), lang)


@cache
def _notes(rules: tuple[str, ...], lang: Lang) -> tuple[str, ...]:
    known = load("messages/ruling")
    return tuple(known[key][lang] for rule in rules if (key := f"note/{rule}") in known)
