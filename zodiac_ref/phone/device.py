"""What the tabs share: the language, the stored files, the table's settings and the open game."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.engine.variant import Variant
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.userfiles.errors import UserError

if TYPE_CHECKING:
    from zodiac_ref.phone.game.storage import OpenGame

OPEN_GAME = "open-game"  # holds the name of its file
_SETTINGS = "settings.json"
_USUAL_SECONDS = {"speech": 60, "challenge": 30, "defence": 60}


class Device:
    def __init__(self, files: Mapping[str, str]) -> None:
        self.lang: Lang = "fa"
        self.files = dict(files)
        self._changes: dict[str, str | None] = {}
        self._download: dict[str, str] | None = None
        self._game: OpenGame | None = None

    def say(self, key: str, /, **values: object) -> str:
        return message(f"phone.{key}", self.lang, **values)

    def write(self, name: str, text: str | None) -> None:
        """None deletes. The page stores it before it shows the next screen."""
        if text == self.files.get(name):
            return
        self._changes[name] = text
        if text is None:
            del self.files[name]
        else:
            self.files[name] = text

    def offer(self, name: str, text: str) -> None:
        self._download = {"name": name, "text": text}

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    def take_download(self) -> dict[str, str] | None:
        download, self._download = self._download, None
        return download

    def open_game(self) -> "OpenGame | None":
        """Raises UserError if its file cannot be read."""
        name = self.files.get(OPEN_GAME)
        if name is None:
            self._game = None
        elif self._game is None or self._game.name != name:
            from zodiac_ref.phone.game.storage import OpenGame

            self._game = OpenGame(self, name)
        return self._game

    def reread_game(self) -> None:
        self._game = None

    @property
    def in_force(self) -> Variant:
        """The cast and rules of the game under way, or else the table's usual ones."""
        with suppress(UserError):
            if (game := self.open_game()) and game.is_under_way:
                return game.variant
        return self.usual

    @property
    def usual(self) -> Variant:
        settings = self._settings()
        variant = variant_for(settings.get("players"), {**DEFAULT_TABLE, **settings.get("table", {})})
        return variant._replace(notes=tuple(settings.get("notes", ())))

    @property
    def seconds(self) -> dict[str, int]:
        return {**_USUAL_SECONDS, **self._settings().get("seconds", {})}

    def change_settings(self, **changed: object) -> None:
        self.write(_SETTINGS, json.dumps(self._settings() | changed))

    def _settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = json.loads(self.files.get(_SETTINGS, "{}"))
        return settings
