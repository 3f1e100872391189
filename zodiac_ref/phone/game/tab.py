"""Chooses the Game tab's screen."""

from collections.abc import Sequence

from zodiac_ref.game.commands.controller import Response
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.game import cards, saved
from zodiac_ref.phone.game.menu import Menu
from zodiac_ref.phone.game.new_game import NewGame
from zodiac_ref.phone.game.step import answer, step_screen
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.userfiles.errors import UserError


class GameTab:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._new_game = NewGame(device)

    def screen(self, path: Sequence[str], tap: Tap) -> Screen:
        device = self._device
        try:
            current = device.open_game()
        except UserError:  # The list of games says so, and still offers its file.
            current = None
        if current and current.is_with_players:
            return cards.passing(device, current, tap) or step_screen(device, current, Response(), tap)
        if current is None or path[:1] in (["new"], ["next"], ["all"], ["scores"]):
            is_new = path[:1] in (["new"], ["next"])
            between = self._new_game.screen(path, tap) if is_new else saved.screen(device, path, tap)
            return between or self.screen([], Tap("", "", {}))._replace(route="game")
        if path and tap.verb != "do":
            return Menu(device, current).screen(path, tap)
        response = answer(current, tap)
        if response.error and path:
            raise UserError("phone.refused", reason=response.error)
        if current.is_with_players:
            return self.screen([], Tap("", "", {}))
        return step_screen(device, current, response, tap)
