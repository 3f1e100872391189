"""Reads a text as a situation, in each of the few ways that it can be meant."""

from typing import NamedTuple

from zodiac_ref.engine.table import Table
from zodiac_ref.language.choices import Choices
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.grammar.cutting import passages
from zodiac_ref.language.grammar.phrases import phrases
from zodiac_ref.language.lexer import Scan, scan
from zodiac_ref.language.normalise import fold
from zodiac_ref.language.story.genre import Genre, asks_about_the_rules, genre_of, tells_of_events
from zodiac_ref.language.story.plain import plain_night
from zodiac_ref.language.story.reading import Reading
from zodiac_ref.language.story.telling import tell
from zodiac_ref.language.trouble import Unclear

MOST_READINGS = 16
MOST_CLAUSES = 60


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
        troubles[0].in_story |= tells_of_events(likeliest)
        troubles[0].with_question = asks_about_the_rules(likeliest)
        raise troubles[0]
    least = min(reading.strain for reading in found)
    return Readings([reading for reading in found if reading.strain == least], genre_of(likeliest))
