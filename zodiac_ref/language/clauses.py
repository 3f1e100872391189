"""From the sentences that the strict reader matched to facts: who is meant, and by which action."""

from collections import Counter
from functools import lru_cache
from itertools import count

from zodiac_ref.engine.cast import OWNER, Role
from zodiac_ref.language.facts import Fact, Reading, Unclear, in_order, ranked, role_of
from zodiac_ref.language.kinds import CITIZEN, KINDS, MAYBE, MEMBER, NIGHT, NOBODY, PLAIN_MAFIA, SHOT_OF, TEAM, UNKNOWN
from zodiac_ref.language.normalise import fold

Clause = list[str]  # a kind, then its arguments
NAME = "@"  # starts a player who is given by name
SELF = "self"

_OWN_ACT = {role.value: "shot" if role in SHOT_OF else ability.value for ability, role in OWNER.items()}
_OWN_ACT |= {TEAM: "shot", Role.AL_CAPONE.value: "shot"}
_FOR_THE_TEAM = {"shot": TEAM, "block": "magician", "bomb": "bomber", "bomb-code": "bomber", "asks-role": TEAM}
_SHARED = (CITIZEN, MEMBER, PLAIN_MAFIA)
_NAMINGS = ("named", "bracketed")


class _NotPlain(Exception): ...


def facts_of(clauses: list[Clause], tags: set[str]) -> Reading | None:
    """None where a plain sentence would have to be guessed at. Raises Unclear if a role in brackets is wrong."""
    try:
        players, names = _named_players(clauses) if tags & {"name", "num", "be", "is", "open"} else ({}, {})
        facts, mark = [], ""
        for kind, *args in clauses:
            if kind not in (MAYBE, *_NAMINGS):
                facts.append(_fact(kind, mark, *(players[fold(arg)] if arg[0] == NAME else arg for arg in args)))
            mark = MAYBE if kind == MAYBE else ""
    except _NotPlain:
        return None
    if tags.isdisjoint(("too", "then")):  # or a repeat may be another night's
        facts = list(dict.fromkeys(facts))
    once = Counter(f.ability or f.kind for f in facts if (f.kind in ("night", "heads") or f.ability) and not f.mark)
    repeats = len(set(facts)) < len(facts) or once["night"] > 1 or once["heads"] > 1
    repeats |= max(once.values(), default=0) > 1 and "too" not in tags
    if mark or not (facts or names) or repeats or _spans_nights(facts):
        return None
    if facts and _is_gunfire(facts):
        return Reading(in_order([*facts[:-1], facts[-1]._replace(kind="fires")]), names, ("gunfire",))
    return Reading(in_order(facts), names)


def _named_players(clauses: list[Clause]) -> tuple[dict[str, str], dict[str, str]]:
    """The player behind each name, and the name of each such player."""
    told = [clause for clause in clauses if clause[0] not in _NAMINGS]
    roles: dict[str, str] = {}
    for kind, *pair in (clause for clause in clauses if clause[0] in _NAMINGS):
        name, role = sorted(pair, key=lambda each: not each.startswith(NAME))
        role = MEMBER if role == TEAM else role
        if role.startswith(NAME) or {name, role} & {"", SELF, NOBODY} or (kind == "named" and name[0] != NAME):
            raise _NotPlain
        if roles.setdefault(fold(name), role) != role or (name[0] != NAME and role_of(name) is not role_of(role)):
            raise Unclear("role-clash", words=name.lstrip(NAME))
    unnamed = {arg for _, *args in told for arg in args}
    players: dict[str, str] = {}
    names: dict[str, str] = {}
    for name in (arg for _, *args in (*told, *clauses) for arg in args if arg[0] == NAME and fold(arg) not in players):
        player = roles.get(fold(name)) or _role_of_a_stranger(name, told, roles)
        if player in _SHARED:
            if player in unnamed:
                raise _NotPlain  # "the Citizen" may be him
            ranks = (ranked(player, rank) for rank in count(1) if f"{player}-{rank}" not in unnamed)
            player = next(each for each in ranks if each not in names)
        if player in names:
            raise _NotPlain
        players[fold(name)], names[player] = player, name[1:]
    return players, names


def _role_of_a_stranger(name: str, told: list[Clause], roles: dict[str, str]) -> str:
    """A Citizen, unless his side is the whole question."""
    about_him = [clause for clause in told if fold(name) in map(fold, clause[1:])]
    if any(kind not in ("first-votes", "exit-votes") and fold(who) == fold(name) for kind, who, *_ in about_him):
        raise _NotPlain  # what he does may tell his role
    seekers = (Role.PROFESSIONAL, Role.DETECTIVE, Role.OCEAN)
    is_sought = any(roles.get(fold(who), who) in seekers for _, who, *_ in about_him)
    return UNKNOWN if is_sought or any(clause[0] == "handshake" for clause in about_him) else CITIZEN


@lru_cache(maxsize=4096)
def _fact(kind: str, mark: str, *said: str) -> Fact:
    args = [arg.removesuffix("-1") for arg in said]
    if kind == "own":
        kind = _OWN_ACT.get(args[0], "")
    if kind not in KINDS or args[:1] in ([SELF], [NOBODY]) or any(":" in arg for arg in args):
        raise _NotPlain
    if (args[:1] == [TEAM] and kind not in _FOR_THE_TEAM) or (args[1:2] == [NOBODY] and kind not in NIGHT):
        raise _NotPlain
    if args[:1] == [TEAM]:
        args[0] = _FOR_THE_TEAM[kind]
    if args[1:2] == [SELF]:
        args[1] = args[0]
    return Fact(kind, (*args[:1], *(MEMBER if arg == TEAM else arg for arg in args[1:])), mark)


def _spans_nights(facts: list[Fact]) -> bool:
    """Whether a night begins part of the way through."""
    place = next((place for place, fact in enumerate(facts) if fact.kind == "night"), 0)
    return any(fact.ability for fact in facts[:place]) and any(fact.ability for fact in facts[place:])


def _is_gunfire(facts: list[Fact]) -> bool:
    """A live gun, and then only its holder's shot: it is the gun's, even if he has a night shot."""
    *before, last = facts
    if last.kind != "shot" or last.args[1] == NOBODY:
        return False
    about_him = [fact.kind for fact in before if fact.args[-1:] == last.args[:1]]
    armed = {"gun", "has-live-gun"}.intersection(about_him)
    return bool(armed) and len(about_him) == len(before) and set(about_him) <= {*armed, "block", "is-blocked"}
