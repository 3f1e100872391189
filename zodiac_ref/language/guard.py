"""Withholds certainty from a reading of the networks' that does not sit well with the text. It never edits one."""

from collections.abc import Collection, Iterator

from zodiac_ref.engine.cast import OWNER, Role
from zodiac_ref.language.facts import CITIZEN, GENRES, HELD, MEMBER, NOBODY, SPENT, TEAM, Fact, Reading, role_of
from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.names import Heard

# The probability that a reading needs: with no doubt, and then with each doubt. Above 1, it is never enough.
SURE = 0.9
SURE_DESPITE = {
    "stray-role": 0.98,
    "stray-action": 0.98,
    "stray-number": 0.98,
    "unsaid-player": 0.98,
    "unsaid-number": 0.98,
    "unsaid-action": 0.98,
    "unsaid-self": 1.1,
    "negative": 1.1,
    "strange-word": 0.98,
    "hedge": 0.98,
    "another-scenario": 0.98,
}
_EACH_DOUBT = 0.4

# The concepts that speak of each kind of action.
SIGNS_OF = {
    "shot": {"shoot", "shoot.kill", "double"},
    "block": {"block", "block.passive"},
    "bomb": {"bomb"},
    "save": {"save", "selfsave", "save.from"},
    "inquiry": {"check"},
    "gun": {"gun", "live", "blank"},
    "pick": {"recruit", "recruit.wake"},
}
_ACTION_OF = {"fires": "shot", "bomb-code": "bomb", "gun-blank": "gun", "blocked-last-night": "block"}
_ACTION_OF |= {"picked-before": "pick", "passes-gun": "gun"} | {
    kind: act.partition("-")[0] for kind, act in HELD.items()
}
_ACTION_OF |= {kind: action for kind in SPENT for action in ("save", "bomb", "gun", "pick") if action in kind}
_ANY_ACTION = {
    "hit",
    "choose",
    "aim",
    "arrow",
    "colon",
    "dash",
    "take",
    "give",
    "put",
    "show",
    "on",
    "ro",
    "bullet",
    "go",
}
_NEGATIVES = {"not", "no", "without", "want", "forget", "regret", "almost", "believe", "instead", "pass", "lacks"}
_HEDGES = {"hedge", "dunno"}
_BREAKS = {"comma", "stop", "query", "but", "and", "then"}
_PLAYERS = {"role", "player"}


def is_sure(reading: Reading, probability: float, heard: Heard, strange: Collection[int]) -> bool:
    return probability >= max([SURE, *(SURE_DESPITE[doubt] for doubt in doubts(reading, heard, strange))])


def trust(reading: Reading, heard: Heard, strange: Collection[int]) -> float:
    """What its probability is worth beside other readings'."""
    is_told = reading.facts and reading.facts[0].kind not in GENRES
    return float(_EACH_DOUBT ** len(set(doubts(reading, heard, strange)))) if is_told else 1


def doubts(reading: Reading, heard: Heard, strange: Collection[int]) -> Iterator[str]:
    facts, tokens = reading.facts, heard.tokens
    earlier = heard.before.facts if heard.before else ()
    new = [fact for fact in facts if fact not in earlier and NOBODY not in fact.args]
    said = {token.value for token in tokens if token.tag in _PLAYERS}
    told = {player for fact in (*facts, *earlier) for player in fact.players}
    if said - told - _implied(facts):
        yield "stray-role"
    named = {player for fact in new for player in fact.players[bool(fact.ability) :]}
    if any(
        role_of(each) not in (None, CITIZEN, MEMBER) for each in named - said - {p for f in earlier for p in f.players}
    ):
        yield "unsaid-player"
    numbers = {token.value for token in tokens if token.tag in ("num", "ord", "count")}
    counted = {arg for fact in new for arg in fact.args if arg.isdecimal()}
    if counted - numbers - {"0", "1"}:
        yield "unsaid-number"
    seats = {name[1:] for name in reading.names.values()}
    if counted and {token.value for token in tokens if token.tag == "num"} - counted - seats - {"1"}:
        yield "stray-number"
    is_on_himself = any(len(set(fact.players)) < len(fact.players) and fact.kind != "save" for fact in new)
    if is_on_himself and all(token.tag not in ("self", "very", "own") for token in tokens):
        yield "unsaid-self"
    if any(token.tag in _HEDGES for token in tokens):
        yield "hedge"
    if any(token.tag in ("foreign", "power") for token in tokens):
        yield "another-scenario"
    done = {_ACTION_OF.get(fact.kind, fact.kind) for fact in new}
    for action, signs in SIGNS_OF.items():
        clauses = [_clause_around(tokens, place) for place, token in enumerate(tokens) if token.concept in signs]
        if action == "shot" and action in done:
            clauses += [_clause_around(tokens, place) for place, token in enumerate(tokens) if token.tag == "hit"]
        denied = [any(map(_is_negative, (tokens[place] for place in clause))) for clause in clauses]
        if action not in done:
            if not all(denied) and all(_ACTION_OF.get(fact.kind, fact.kind) != action for fact in (*facts, *earlier)):
                yield "stray-action"
        elif not clauses:
            if not heard.before and _ANY_ACTION.isdisjoint(token.tag for token in tokens):
                yield "unsaid-action"
        elif all(denied):
            yield "negative"
        elif all(any(place in strange for place in clause) for clause in clauses):
            yield "strange-word"


def _implied(facts: tuple[Fact, ...]) -> set[str]:
    """The roles that a reading speaks of without naming them."""
    actions = {_ACTION_OF.get(fact.kind, fact.kind) for fact in facts}
    roles = {role.value for ability, role in OWNER.items() if ability.value in actions}
    roles |= set(Role) if actions & {"left", "town-players", "mafia-players"} else set()
    roles |= {Role.BODYGUARD} if "bomb" in actions else set()
    return roles | ({Role.AL_CAPONE} if any(TEAM in fact.args for fact in facts) else set())


def _clause_around(tokens: list[Token], verb: int) -> range:
    """From the player or the break before a verb, to the two words after it, where Persian has its "not"."""
    stops = [place for place, token in enumerate(tokens) if token.tag in _BREAKS or token.tag in (*_PLAYERS, "side")]
    start = max((place for place in stops if place < verb), default=-1) + 1
    return range(start, min([verb + 3, len(tokens), *(place for place in stops if place > verb)]))


def _is_negative(token: Token) -> bool:
    return token.tag in _NEGATIVES or token.concept in ("be.not", "wrong.verb") or bool(token.features & NEGATED)
