"""Withholds certainty from a reading of the networks' that does not sit well with the text. It never edits one."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from zodiac_ref.engine.cast import OWNER, Role
from zodiac_ref.language.facts import Fact, Facts, Reading, role_of
from zodiac_ref.language.inflect import NEGATED
from zodiac_ref.language.kinds import CITIZEN, DAY, GENRES, MEMBER, NOBODY, TEAM
from zodiac_ref.language.lexer import Token
from zodiac_ref.language.names import Heard
from zodiac_ref.rulebook.store import load

GUARD = load("reader/guard")
_ACTION_OF = {kind: action for action, signs in GUARD["actions"].items() for kind in signs["facts"]}
_OWNERS = {ability.value: role for ability, role in OWNER.items()}
_PLAYERS = ("role", "player")


def is_sure(reading: Reading, probability: float, heard: Heard, strange: Collection[int]) -> bool:
    least = GUARD["sure-if-short" if len(heard.tokens) <= GUARD["short"] else "sure"]
    needed: list[float] = [least, *(GUARD["sure-despite"][each] for each in doubts(reading, heard, strange))]
    return probability >= max(needed)


def trust(reading: Reading, heard: Heard, strange: Collection[int]) -> float:
    """What its probability is worth beside other readings'."""
    is_told = reading.facts and reading.facts[0].kind not in GENRES
    return float(GUARD["each-doubt"] ** len(set(doubts(reading, heard, strange)))) if is_told else 1


def actions_spoken_of(concepts: set[str]) -> set[str]:
    return {action for action, signs in GUARD["actions"].items() if not concepts.isdisjoint(signs["words"])}


def doubts(reading: Reading, heard: Heard, strange: Collection[int]) -> Iterator[str]:
    """Each is a key of `sure-despite` in data/reader/guard.yaml. `strange` holds the places of unknown words."""
    facts, tokens = reading.facts, heard.tokens
    earlier = heard.before.facts if heard.before else ()
    new = [fact for fact in facts if fact not in earlier and NOBODY not in fact.args]
    concepts = {token.concept for token in tokens}
    said = {token.value for token in tokens if token.tag in _PLAYERS}
    known = {player for fact in earlier for player in fact.players}
    named = {player for fact in new for player in fact.players[bool(fact.ability) :]}
    numbers = {token.value for token in tokens if token.tag in ("num", "ord", "count")}
    counted = {arg for fact in new for arg in fact.args if arg.isdecimal()}
    placed = {"1", *counted, *(name[1:] for name in reading.names.values())}
    twice = {fact.args[0] for fact in new if len(set(fact.players)) < len(fact.players) and fact.kind != "save"}
    actors = {fact.args[0].replace(TEAM, MEMBER) for fact in new if fact.ability}
    found = {
        "stray-role": said - known - _spoken_of(facts),
        "unsaid-player": any(role_of(each) not in (None, CITIZEN, MEMBER) for each in named - said - known),
        "stray-number": counted and {token.value for token in tokens if token.tag == "num"} - placed,
        "unsaid-number": counted - numbers - {"0", "1"},
        "unsaid-self": twice and (CITIZEN in twice or concepts.isdisjoint(GUARD["oneself"])),
        "unknown-verb": any(_has_no_verb(tokens, place, actors) for place in strange),
        "unsaid-target": [token.tag for token in tokens[-2:]] in [["role", verb] for verb in GUARD["need-a-target"]],
        "actor-is-out": facts[-1].kind in DAY and any(Fact("already-out", (who,)) in facts for who in actors),
        "nothing-new": facts == earlier,
        "several-nights": sum(token.tag == "night" for token in tokens) > 1,
        "denied-kind": any({a.tag, b.tag} & {"live", "blank"} and _is_negative(a, b) for a, b in pairwise(tokens)),
        "another-actor": any(a.tag == "role" and _OWNERS.get(b.tag, a.value) not in said for a, b in pairwise(tokens)),
        "hedge": concepts.intersection(GUARD["hedges"]),
        "another-scenario": any(token.tag in ("foreign", "power") for token in tokens),
    }
    yield from (doubt for doubt, holds in found.items() if holds)
    is_alone = len(facts) == 1 and "want" not in concepts  # "he wants to do it: may he?" asks about the act
    done, told = ({_ACTION_OF.get(fact.kind) for fact in each} for each in (new, (*facts, *earlier)))
    for action, signs in GUARD["actions"].items():
        verbs = signs["words"] + signs["weak"] * (action in done and concepts.isdisjoint(signs["words"]))
        clauses = [_clause_around(tokens, place) for place, token in enumerate(tokens) if token.concept in verbs]
        is_denied = all(_is_negative(*tokens[clause.start : clause.stop]) for clause in clauses)
        if action not in done:
            yield from ["stray-action"] * (action not in told and not is_denied)
        elif not clauses:
            yield from ["unsaid-action"] * (not earlier and concepts.isdisjoint(GUARD["any-action"]))
        elif is_denied or all(any(place in strange for place in clause) for clause in clauses):
            yield "strange-word" if not is_denied else "only-act-denied" if is_alone else "negative"


def _spoken_of(facts: Facts) -> set[str]:
    """The players of a reading, and the roles that it speaks of without naming them."""
    topics = {_ACTION_OF.get(fact.kind, fact.kind) for fact in facts}
    roles = {player for fact in facts for player in fact.players}
    roles |= {_OWNERS[topic] for topic in topics & _OWNERS.keys()}
    roles |= set(Role) if topics & {"left", "town-players", "mafia-players"} else set()
    roles |= {Role.BODYGUARD} if "bomb" in topics else set()
    return roles | {Role.AL_CAPONE} if TEAM in roles else roles


def _clause_around(tokens: list[Token], verb: int) -> range:
    """From the player or the break before a verb, to the two words after it, where Persian has its "not"."""
    stops = [at for at, each in enumerate(tokens) if each.tag in _PLAYERS or each.concept in GUARD["clause-breaks"]]
    start = max((place for place in stops if place < verb), default=-1) + 1
    return range(start, min([verb + 3, len(tokens), *(place for place in stops if place > verb)]))


def _has_no_verb(tokens: list[Token], word: int, actors: set[str]) -> bool:
    """Whether an unknown word is all that says what an actor did, between the marks round it."""
    marks = [at for at, each in enumerate(tokens) if each.tag in ("comma", "stop", "query", "and", "but")]
    start, end = max((at for at in marks if at < word), default=0), min((at for at in marks if at > word), default=None)
    concepts = {token.concept for token in tokens[start:end]}
    players = [token.value for token in tokens[start:end] if token.tag in (*_PLAYERS, "side")]
    is_said = actions_spoken_of(concepts) or concepts & {*GUARD["any-action"]} - {"ro"}  # «رو» also marks an object
    return len(players) > 1 and players[0] in actors and not is_said


def _is_negative(*tokens: Token) -> bool:
    return any(token.concept in GUARD["negatives"] or token.features & NEGATED for token in tokens)
