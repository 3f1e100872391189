"""Takes a request to the tab that it is for, and frames the screen that comes back."""

from collections.abc import Mapping
from importlib import import_module

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.engine.variant import Variant
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.screen import Screen, Tab, Tap, screen_html
from zodiac_ref.phone.widgets import page_button
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.rulebook.store import load
from zodiac_ref.userfiles.errors import UserError

# Each is imported when it is first opened. Look up is the page's own.
_TABS = {"ask": "AskTab", "game": "GameTab", "quiz": "QuizTab", "settings": "SettingsTab"}
_WRITING = ("game", "settings")


class App:
    def __init__(self, files: Mapping[str, str]) -> None:
        self._device = Device(files)
        self._tabs: dict[str, Tab] = {}
        self._in_handbook: dict[Lang, Variant] = {}

    def view(
        self, route: str, lang: Lang, action: str = "", fields: Mapping[str, str] | None = None, locked: bool = False
    ) -> dict[str, object]:
        """`route` is a tab and the path to one of its screens. `locked` says that another window has the files."""
        device = self._device
        device.lang = lang
        name, *path = route.split("/")
        alert = ""
        if name not in _TABS:
            screen = Screen("", [])
        elif locked and name in _WRITING:
            screen = self._elsewhere(name)
        else:
            verb, _, argument = action.partition(" ")
            try:
                screen = self._tab(name).screen(path, Tap(verb, argument, fields or {}))
            except UserError as error:
                key = f"phone.{error.key}" if error.key in load("messages/phone") else error.key
                alert = message(key, lang, **error.values)
                screen = self._tab(name).screen(path, Tap("", "", fields or {}))
        route = route if screen.route is None else screen.route
        return {
            "route": route,
            "html": screen_html(screen, lang, alert, has_parent="/" in route),
            "key": f"{lang} {route} {screen.key}",
            "changes": device.take_changes(),
            "download": device.take_download(),
            "reference": None if name == "settings" else self._new_handbook(lang),
        }

    def _tab(self, name: str) -> Tab:
        if name not in self._tabs:
            self._tabs[name] = getattr(import_module(f"zodiac_ref.phone.{name}"), _TABS[name])(self._device)
        return self._tabs[name]

    def _elsewhere(self, name: str) -> Screen:
        say = self._device.say
        body = [tag("p", say("elsewhere"), class_="panel warn", role="alert")]
        return Screen(say(f"tab-{name}"), body, [page_button("take-over", say("take-over"), class_="primary")], name)

    def _new_handbook(self, lang: Lang) -> Html | None:
        variant = self._device.in_force
        if variant == self._in_handbook.get(lang, variant_for()):
            return None
        from zodiac_ref.display.handbook.page import reference

        self._in_handbook[lang] = variant
        return reference(lang, variant)
