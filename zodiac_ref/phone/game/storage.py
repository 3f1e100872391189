"""The games on the phone. Each is kept as the file that the command would write."""

from functools import lru_cache
from itertools import count

from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.commands.controller import Controller, Response
from zodiac_ref.game.commands.side_questions import SideQuestions
from zodiac_ref.game.evening.scores import Played, played
from zodiac_ref.game.play.lineup import Lineup
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.play.steps import Phase, Step
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.game.saving.storage import MemoryStorage
from zodiac_ref.phone.device import OPEN_GAME, Device
from zodiac_ref.userfiles.errors import UserError

SUFFIX = ".jsonl"


class OpenGame:
    def __init__(self, device: Device, name: str) -> None:
        self.name = name
        self._device = device
        self._storage = MemoryStorage(device.files.get(name, ""), name)
        self._controller = Controller(Journal.resume(self._storage), device.lang, shortcuts=False)
        self.notices = self._controller.notices()
        self.is_handed_back = False
        self.questions = SideQuestions(self._controller.journal)

    @property
    def controller(self) -> Controller:
        self._controller.lang = self._device.lang
        return self._controller

    @property
    def game(self) -> Game:
        return self._controller.journal.game

    @property
    def variant(self) -> Variant:
        return self.game.variant

    @property
    def is_under_way(self) -> bool:
        return self.game.phase not in (Phase.SETUP, Phase.OVER)

    @property
    def is_with_players(self) -> bool:
        """From the first card until the moderator has the phone again."""
        was_card = any(move.answer.event is Step.CARD for move in self._controller.journal.moves[-1:])
        return self.game.call.step is Step.CARD or (was_card and not self.is_handed_back)

    def forget_questions(self) -> None:
        self.questions = SideQuestions(self._controller.journal)

    def take(self, text: str) -> Response:
        response = self.controller.take(text)
        self._device.write(self.name, self._storage.text)
        self.notices = []
        self.is_handed_back &= self.game.call.step is not Step.CARD
        return response


def start(device: Device, lineup: Lineup) -> None:
    storage = MemoryStorage()
    Journal.start(storage, lineup, device.lang)
    _shelve(device, storage.text, may_replace=False)


def bring_in(device: Device, content: bytes, file_name: str) -> None:
    """A game that went on elsewhere takes the place of its earlier self. Any other is kept beside it."""
    read = played(content, file_name)
    _shelve(device, content.decode(errors="replace"), may_replace=True, read=read)


def delete(device: Device, name: str) -> None:
    if device.files.get(OPEN_GAME) == name:
        device.write(OPEN_GAME, None)
    device.write(name, None)


def names(device: Device) -> list[str]:
    """The latest first."""
    return sorted((name for name in device.files if name.endswith(SUFFIX)), reverse=True)


def summary(device: Device, name: str) -> Played | None:
    """None for a file that this version cannot read."""
    return _replayed(device.files[name], name)


@lru_cache(maxsize=512)
def _replayed(text: str, name: str) -> Played | None:
    try:
        return played(text.encode(), name)
    except UserError:
        return None


def _shelve(device: Device, text: str, may_replace: bool, read: Played | None = None) -> None:
    started = (read or played(text.encode(), "")).started
    stem = f"zodiac-{started:%Y-%m-%d-%H%M%S}" if started else "zodiac-0"

    def is_free(name: str) -> bool:
        return name not in device.files or (may_replace and _goes_on_from(text, device.files[name]))

    name = next(filter(is_free, (f"{stem}{f'_{copy}' if copy else ''}{SUFFIX}" for copy in count())))
    device.write(name, text)
    device.write(OPEN_GAME, name)
    device.reread_game()


def _goes_on_from(text: str, earlier: str) -> bool:
    lines = earlier.splitlines()
    return text.splitlines()[: len(lines)] == lines
