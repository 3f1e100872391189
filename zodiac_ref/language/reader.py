"""Reads a text: strictly if it is in plain sentences, and otherwise with the networks."""

from itertools import pairwise

from zodiac_ref.language.facts import Fact, Reading, Readings
from zodiac_ref.language.follow_ups import followed_up
from zodiac_ref.language.inflect import PAST
from zodiac_ref.language.kinds import GAME_QUESTIONS, NIGHT
from zodiac_ref.language.names import Heard
from zodiac_ref.language.strict import read_plain

_MOST_WORDS = 160  # no pair is nearly as long
_LINKS = ("and", "if", "too", "then", "but")
_NIGHT_VERBS = {"shoot", "save", "check", "recruit", "put", "hit", "do"}
_FRESH = (Fact("fresh"),)
_NEGLIGIBLE, _LEAST_FRESH = 0.002, 0.3  # probabilities that a line starts afresh


def read(heard: Heard, strictly: bool = True) -> Readings:
    """Raises Unclear."""
    plain = read_plain(heard.text, heard.tokens) if strictly else None
    kinds = {fact.kind for fact in plain.facts} if plain else set()
    # «استفاده کرده» and «انتخاب کرده» set the scene.
    past = {b.tag for a, b in pairwise(heard.tokens) if b.features & PAST and a.tag not in ("use", "choose")}
    is_open = heard.tokens[0].tag == "if" or heard.tokens[-1].tag == "query"
    looks_back = heard.in_game and is_open and kinds & NIGHT.keys() and past
    if looks_back or ("blocked-last-night" in kinds and "block" not in kinds and past & _NIGHT_VERBS):
        plain = None  # its tenses decide which night it is about, or whether it asks what happened
    plain = plain._replace(names={**heard.names, **plain.names}) if plain and heard.names else plain
    if plain and (heard.before is None or not _may_follow(heard, plain, heard.before)):
        return Readings([plain], True)
    if len(heard.tokens) > _MOST_WORDS:
        return Readings([])
    from zodiac_ref.language.translate import translate

    if heard.before is None:
        return translate(heard)
    lines, _, rules, strange = translate(heard, as_follow_up=True)
    found = [_joined(heard.before, line, plain) for line in lines if line.facts[0].kind in ("more", "why")]
    fresh = sum(line.probability for line in lines if line.facts == _FRESH)
    if plain and not _is_linked(heard):  # whole in itself, so it is never surely an addition
        fresh = max(fresh, _LEAST_FRESH)
        found = [reading._replace(probability=min(reading.probability, 1 - fresh)) for reading in found[:1]]
    if fresh > _NEGLIGIBLE:
        alone, _, rules, strange = ([plain], True, rules, strange) if plain else translate(heard)
        found += [reading._replace(probability=reading.probability * fresh) for reading in alone]
    return Readings(found, False, rules, strange)


def _may_follow(heard: Heard, plain: Reading, before: Reading) -> bool:
    """Plain sentences start afresh, unless they open with a link or speak of the same players."""
    players = {player for fact in before.facts for player in fact.players}
    shares = any(players.intersection(fact.players) for fact in plain.facts) or not any(f.ability for f in plain.facts)
    tells = plain.facts and plain.facts[-1].kind not in GAME_QUESTIONS
    return bool(tells) and (_is_linked(heard) or (shares and len(plain.facts) == 1))


def _is_linked(heard: Heard) -> bool:
    return heard.tokens[0].tag in _LINKS or any(token.tag == "too" for token in heard.tokens)


def _joined(before: Reading, line: Reading, plain: Reading | None) -> Reading:
    """Doubt about the line before is doubt about both."""
    facts = followed_up(before.facts, plain.facts if plain else line.facts)
    joined = Reading(facts, {**line.names, **before.names}, (), line.probability * before.probability)
    return line if line.facts[0].kind == "why" else joined
