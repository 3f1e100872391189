"""The start of `zodiac moderate`: resume a game, seat the same table again, or take new names."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from zodiac_ref.cli.names_screen import complain
from zodiac_ref.display.document import Bullets
from zodiac_ref.display.keyboard import read_line
from zodiac_ref.display.screen import Screen
from zodiac_ref.game.commands.parsing import command_in
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.steps import Phase
from zodiac_ref.game.saving.game_file import read_game
from zodiac_ref.game.saving.games_folder import recent_games
from zodiac_ref.game.wording.labels import when
from zodiac_ref.game.wording.script import title
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang, listed, message
from zodiac_ref.userfiles.errors import UserError

_NAMES_TO_KNOW_A_TABLE = 3


class Offer(NamedTuple):
    """With neither a game to resume nor a table to seat again, it is for new names."""

    label: str
    resume: Path | None = None
    same_table: Game | None = None


def choose_start(screen: Screen, may_resume: bool, count: int | None) -> Offer | None:
    """None if the moderator leaves first. `count` is the number of players, if it was given."""
    offers = _offers(screen, may_resume)
    fitting = [each for each in offers if not each.same_table or count in (None, len(each.same_table.names))]
    return _choose(screen, fitting)


def _offers(screen: Screen, may_resume: bool) -> list[Offer]:
    """Older games come last, so that Enter never resumes one that was given up. False starts are left out."""
    lang, saved = screen.lang, recent_games()
    offers = [Offer(message("moderate.new-players", lang))]
    if saved and (last := _last_game(screen, saved[0].path)):
        offers.insert(0, Offer(message("moderate.same-players", lang, names=listed(last.names, lang)), None, last))
        if may_resume and last.phase is not Phase.OVER:
            screen.say(message("moderate.unfinished", lang, place=when(last, lang), title=title(last.call.step, lang)))
            offers.insert(0, Offer(message("moderate.resume", lang), saved[0].path))
    for older in saved[1:] if may_resume else ():
        with suppress(UserError):
            if (game := read_game(older.path)).phase not in (Phase.SETUP, Phase.OVER):
                offers.append(Offer(_older_label(game, older.played.date(), lang), older.path))
    return offers


def _last_game(screen: Screen, path: Path) -> Game | None:
    try:
        return read_game(path)
    except UserError as error:
        complain(screen, error)
        return None


def _older_label(game: Game, played: date, lang: Lang) -> str:
    """Its age, since a Persian table does not count by the Gregorian calendar."""
    days = max((date.today() - played).days, 0)
    age = message("moderate.age-" + {0: "today", 1: "yesterday"}.get(days, "days"), lang, count=days)
    names = message("common.comma", lang).join(game.names[:_NAMES_TO_KNOW_A_TABLE]) + "…"
    return message("moderate.resume-older", lang, age=age, place=when(game, lang), names=names)


def _choose(screen: Screen, offers: Sequence[Offer]) -> Offer | None:
    if len(offers) == 1:
        return offers[0]
    screen.show(Bullets([offer.label for offer in offers], numbered=True))
    keys = {"": offers[0], **{str(number): offer for number, offer in enumerate(offers, 1)}}
    while (line := read_line(screen, message("moderate.pick", screen.lang))) is not None:
        if fold(line) in keys or command_in(line)[0] == "quit":
            return keys.get(fold(line))
    return None
