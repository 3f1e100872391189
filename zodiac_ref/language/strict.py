"""The strict reader: plain sentences and their close kin. Every word must match, and in only one way."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.language.clauses import NAME, SELF, Clause, facts_of
from zodiac_ref.language.facts import Reading
from zodiac_ref.language.inflect import PERSIAN, PLURAL
from zodiac_ref.language.kinds import CITIZEN, MEMBER, NOBODY, PLAIN_MAFIA, TEAM, UNKNOWN
from zodiac_ref.language.lexer import Token, as_typed
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.templates import END, GROUP, NUMBER, PLAYER, Tree, symbol_of, templates

PLAYER_WORDS = {f"role.{role}": role.value for role in Role} | {"role.mafia": PLAIN_MAFIA, "member": MEMBER}
PLAYER_WORDS |= {"side.mafia": TEAM, "side.town": CITIZEN}
_PLAYERS = PLAYER_WORDS | {"nobody": NOBODY, "self": SELF}
_CROWDS = {TEAM: "mafia-players", MEMBER: "mafia-players", CITIZEN: "town-players"}
_BEFORE_A_ROLE = re.compile(r"[^\s().,،\d]+(?= \()")
_MOST_WORDS = 600


class _Word(NamedTuple):
    symbol: str
    value: str = ""  # the player or the number, if it is one
    slot: str = ""  # the kind of slot that it can fill


_NO_WORD = _Word("")


def read_plain(text: str, tokens: list[Token]) -> Reading | None:
    """None if the text is anything but plain sentences."""
    for found in _BEFORE_A_ROLE.finditer(text) if "(" in text else ():
        # Any word but a role is a name, with a role after it in brackets.
        inside = [at for at, token in enumerate(tokens) if found.start() <= token.start < token.end <= found.end()]
        if inside and tokens[inside[0]].tag not in ("player", "role", "side", "member", "self", "num"):
            name = Token("name", fold(found[0]), 0, *found.span())
            tokens = [*tokens[: inside[0]], name, *tokens[inside[-1] + 1 :]]
    declared: list[Clause] = []
    words = _words(text, tokens, declared) if len(tokens) <= _MOST_WORDS else None
    parses = list(islice(_parses(words, 0, set()), 2)) if words else []
    if len(parses) != 1:
        return None
    return facts_of(declared + parses[0], {token.tag for token in tokens})


def _words(text: str, tokens: list[Token], declared: list[Clause]) -> list[_Word] | None:
    """The tokens with each mention of a player made one word. Roles in brackets go to `declared`."""
    skipped = templates().skipped
    supposed = bool(tokens) and tokens[0].tag == "if"
    words: list[_Word] = []
    for place, token in (each for each in enumerate(tokens) if each[1].tag not in skipped):
        tag, value, concept = token.tag, token.value, token.concept
        last = words[-1] if words else _NO_WORD
        if player := value if tag == "player" else _PLAYERS.get(concept):
            is_indefinite = concept == "side.town" or (place and tokens[place - 1].tag == "a")
            if is_indefinite and player in _CROWDS and last.slot != NUMBER and any(w.value == player for w in words):
                return None  # it may be the same player or another
            if last.symbol.startswith("ord.") and player in (CITIZEN, MEMBER) and not token.features & PERSIAN:
                player += f"-{words.pop().value}"
            words.append(_Word(concept, player, "" if token.features & PLURAL and player != TEAM else PLAYER))
        elif tag == "ord" and last.value in (CITIZEN, MEMBER) and token.features & PERSIAN:
            words[-1] = last._replace(value=f"{last.value}-{value}")
        elif tag == "num" and last.symbol in ("seat", "someone", "someone.player"):
            words[-1] = _Word(tag, f"{NAME}#{value}", PLAYER)
        elif tag == "num" or (tag == "ord" and last.symbol == "night"):
            words.append(_Word(concept, str(int(value)), NUMBER))
        elif tag == "name":
            words.append(_Word(tag, NAME + as_typed(token, text), PLAYER))
        elif "dunno" in (tag, last.symbol) and not {"someone", "code"}.isdisjoint((tag, last.symbol.partition(".")[0])):
            words[-1] = _Word(UNKNOWN, UNKNOWN, NUMBER if "code" in (tag, last.symbol) else PLAYER)
        elif tag == "close" and len(words) > 2 and words[-2].symbol == "open" and last.slot == PLAYER:
            declared.append(["bracketed", words[-3].value, last.value])
            del words[-2:]
        elif tag == "people" and last.value in _CROWDS:
            words[-1] = last._replace(slot="")
        else:
            words.append(_Word(symbol_of(token, text, supposed), value if tag == "ord" else ""))
    return words


def _parses(words: list[_Word], start: int, dead_ends: set[int]) -> Iterator[list[Clause]]:
    tree, _, separators = templates()
    while start < len(words) and words[start].symbol in separators:
        start += 1
    if start == len(words):
        yield []
    elif start not in dead_ends:
        dead_ends.add(start)
        found = _sentences(tree, words, start, ())
        for end, clauses in (each for place, each in enumerate(found) if each not in found[:place]):
            for rest in _parses(words, end, dead_ends):
                dead_ends.discard(start)
                yield clauses + rest


def _sentences(node: Tree, words: list[_Word], at: int, taken: tuple[str, ...]) -> list[tuple[int, list[Clause]]]:
    """Each way to finish a sentence from this node: where it ends, and what it says."""
    found = [(at, _filled(fact, slots, taken)) for fact, slots in node[END]] if END in node else []
    if at == len(words):
        return found
    symbol, value, slot = words[at]
    if symbol in node:
        found += _sentences(node[symbol], words, at + 1, taken)
    if slot and slot in node:
        found += _sentences(node[slot], words, at + 1, (*taken, value))
    if value and GROUP in node:
        for end, members in _groups(words, at):
            found += _sentences(node[GROUP], words, end, (*taken, members))
    return found


def _groups(words: list[_Word], at: int) -> Iterator[tuple[int, str]]:
    """Each list that starts here, with | between its members. A count is "town-players:2"."""
    members = []
    while at < len(words):
        if words[at].slot == NUMBER and words[at + 1 : at + 2] and words[at + 1].value in _CROWDS:
            members.append(f"{_CROWDS[words[at + 1].value]}:{words[at].value}")
            at += 2
        elif words[at].slot == PLAYER:
            members.append(words[at].value)
            at += 1
        else:
            return
        yield at, "|".join(members)
        if at == len(words) or words[at].symbol not in ("comma", "and"):
            return
        at += 1


@lru_cache(maxsize=4096)
def _filled(fact: str, names: tuple[str, ...], values: tuple[str, ...]) -> list[Clause]:
    slots = dict(zip(names, values, strict=True))
    clauses = []
    said = map(str.split, filter(None, fact.split(";")))
    for (kind, *args), member in product(said, slots.get("group", "").split("|")):
        filled = [member if arg == "{group}" else slots.get(arg[1:-1], arg) for arg in args]
        clauses.append(member.split(":") if ":" in member and kind == "left" else [kind, *filled])
    return clauses
