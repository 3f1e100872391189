"""A new game: the names are pasted, shown back with their cast, and only then started."""

import re
from collections.abc import Sequence

from zodiac_ref.display.handbook.markup import tag
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.evening.lineups import for_count, next_lineup, other_count, read_lineup
from zodiac_ref.game.play.lineup import Lineup
from zodiac_ref.game.play.model import Game
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.game import storage
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.widgets import button, file_button, markup, row, typed
from zodiac_ref.rulebook.casts import dealt_name, word_cast, word_source
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.text import decode

_LONGEST_LIST = 10_000


class NewGame:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._text = ""
        self._last: Game | None = None  # the game that this one follows
        self._lineup: Lineup | None = None

    def screen(self, path: Sequence[str], tap: Tap) -> Screen | None:
        """None once the game has started."""
        root = f"game/{path[0]}"
        current = self._device.open_game() if path[0] == "next" else None
        last = current.game if current else None
        if last != self._last:
            self._last, self._lineup, self._text = last, None, "\n".join(last.names) if last else ""
        if tap.verb == "start" and self._lineup:
            storage.start(self._device, self._lineup)
            self._text, self._last, self._lineup = "", None, None
            return None
        if tap.verb in ("names", "file"):
            self._lineup = None
            self._text = tap.fields.get("names", "")
            if tap.verb == "file":
                name, content = tap.file()
                self._text = decode(content, name)[:_LONGEST_LIST]
            self._lineup = self._read(self._text)
        if self._lineup and (tap.verb or path[1:]):
            return self._confirmation(self._lineup)._replace(route=f"{root}/check")
        return self._names()._replace(route=root)

    def _read(self, text: str) -> Lineup:
        last = self._last
        lineup = _of_any_length(_one_a_line(text), last.variant if last else self._device.usual)
        return lineup._replace(last_roles=next_lineup(last).last_roles) if last else lineup

    def _names(self) -> Screen:
        say = self._device.say
        field = tag("textarea", self._text, name="names", rows="12", dir="auto", maxlength=str(_LONGEST_LIST))
        body = [tag("label", say("same-names" if self._last else "enter-names"), field)]
        dock = [row(file_button("file", say("from-file")), button("names", say("next"), class_="primary"))]
        return Screen(say("next-game" if self._last else "new-game"), body, dock)

    def _confirmation(self, lineup: Lineup) -> Screen:
        say, lang, cast = self._device.say, self._device.lang, lineup.variant.cast
        players = (
            tag("li", typed(name), " ", tag("small", dealt_name(role, lang), class_="dim") if role else "")
            for name, role in lineup.players
        )
        lines = (tag("p", markup(lang).text(line)) for line in (*word_cast(cast, lang), word_source(cast, lang)))
        body = [
            tag("ol", *players, class_="panel players"),
            tag("div", *lines, class_="panel"),
            tag("p", say("change-later"), class_="dim"),
        ]
        dock = [row(button("start", say("start-with", count=len(cast)), class_="primary"))]
        return Screen(say("players", count=len(cast)), body, dock)


def _of_any_length(text: str, variant: Variant) -> Lineup:
    try:
        return read_lineup(text, variant)
    except UserError as error:
        count = other_count(error)
        if count is None and error.key in ("players.too-few", "players.too-many"):
            for_count(variant, int(str(error.values["count"])))  # Its refusal gives the range.
        if count is None:
            raise
    return read_lineup(text, for_count(variant, count))


def _one_a_line(text: str) -> str:
    """A list that was typed on one line is cut at its commas."""
    return text if "\n" in text.strip() else re.sub("[,،]", "\n", text)
