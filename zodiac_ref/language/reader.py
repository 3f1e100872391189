"""Reads a text as a situation, in each of the few ways that it can be meant."""

from typing import NamedTuple

from zodiac_ref.engine.table import Table
from zodiac_ref.language.choices import Choices
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.grammar.cutting import passages
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.phrases import phrases
from zodiac_ref.language.grammar.slots import OWNERS
from zodiac_ref.language.lexer import Scan, Token, scan
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.story.genre import (
    Genre,
    asks_about_the_rules,
    genre_of,
    is_one_question,
    states_an_event,
    tells_of_events,
)
from zodiac_ref.language.story.plain import plain_night
from zodiac_ref.language.story.reading import Reading
from zodiac_ref.language.story.telling import tell
from zodiac_ref.language.trouble import Unclear

MOST_READINGS = 16
MOST_CLAUSES = 60
_MISSING_FACTS = ("hedge", "who-shoots", "head-count", "doubtful")


class Readings(NamedTuple):
    found: list[Reading]  # the likeliest first
    genre: Genre


def scan_with_names(text: str, game: GameContext | None) -> Scan:
    """In a game, a name or a part of one is a seat, or `?` where several players share the part."""
    if game is None:
        return scan(text)
    names: dict[str, str] = {}
    spelled = [fold(name).replace("-", " ").replace(".", " ").split() for name in game.names]
    for seat, words in enumerate(spelled, 1):
        for word in words:
            names[word] = "?" if names.get(word, f"#{seat}") != f"#{seat}" else f"#{seat}"
    for seat, words in enumerate(spelled, 1):
        names[" ".join(words)] = names["".join(words)] = f"#{seat}"
    return scan(text, names={name: seat for name, seat in names.items() if name and not name.isdecimal()})


def readings(text: str, scanned: Scan, table: Table, game: GameContext | None) -> Readings:
    """Raises Unclear if the text cannot be read, or can be read in too many ways."""
    stretches = list(passages(phrases(scanned.tokens)))
    likeliest = [frame for parses in stretches for frame in parses[0].frames]
    if len(likeliest) > MOST_CLAUSES:
        raise Unclear("too-involved", in_story=True)
    if game:
        _check_for_strangers(scanned.tokens, likeliest)
    if game is None and all(len(parses) == 1 for parses in stretches) and (plain := plain_night(likeliest)):
        return Readings([plain], Genre.STORY)
    choices = Choices()
    found: list[Reading] = []
    troubles: list[Unclear] = []
    for _ in range(MOST_READINGS):
        frames = [frame for parses in stretches for frame in choices.choose(parses).frames]
        try:
            found.append(tell(frames, text, choices, table, game))
        except Unclear as trouble:
            troubles.append(trouble)
            if troubles[0].in_story and not found:
                break
        if not choices.advance():
            break
    else:
        found, troubles = [], [Unclear("too-involved")] if found else troubles
    if not found:
        is_about_a_player = game is not None and any(
            mention.name for frame in likeliest if frame.kind in OWNERS for mention in frame.actors
        )
        troubles[0].in_story |= is_about_a_player or tells_of_events(likeliest)
        troubles[0].in_story |= troubles[0].reason in _MISSING_FACTS and states_an_event(likeliest)
        troubles[0].with_question = (
            not is_about_a_player and troubles[0].reason != "which-side" and asks_about_the_rules(likeliest)
        )
        if troubles[0].reason == "leftover":
            troubles[0].span = _with_unknown_verb(troubles[0].span, scanned.tokens)
        raise troubles[0]
    least = min(reading.strain for reading in found)
    found = [reading for reading in found if reading.strain == least]
    is_made_up = "shooter" in found[0].assumptions and is_one_question(likeliest)
    return Readings(found, Genre.QUESTION if is_made_up else genre_of(likeliest))


def _check_for_strangers(tokens: list[Token], frames: list[Frame]) -> None:
    """A move between two unknown words is about players whom the game does not have, not about the rules."""
    for frame in frames:
        if frame.kind in OWNERS and not (frame.actors or frame.targets):
            for before, verb, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
                if before.tag == after.tag == "unknown" and frame.start <= verb.start < frame.end:
                    raise Unclear("not-in-game", before)


def _with_unknown_verb(span: tuple[int, int], tokens: list[Token]) -> tuple[int, int]:
    """A verb that the vocabulary lacks may follow its players, as it does in Persian."""
    start, end = span
    following = next((token for token in tokens if token.start >= end), None)
    return (start, following.end) if end and following and following.tag == "unknown" else span
