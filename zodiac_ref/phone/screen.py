"""A tap, and the screen that a tab gives for it."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.phone.widgets import icon, page_button
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.userfiles.errors import UserError


class Tap(NamedTuple):
    """A button's action, cut at its first space, and the screen's fields. With no verb, a screen is only opened."""

    verb: str
    argument: str
    fields: Mapping[str, str]

    @property
    def question(self) -> str:
        """An example that was tapped, or else what was typed."""
        return (self.argument or self.fields.get("text", "")).strip()

    def file(self) -> tuple[str, bytes]:
        """The name and the content of the file that was chosen."""
        from zodiac_ref.userfiles.text import MAX_FILE_BYTES

        name, _, content = self.fields.get("file", "").rpartition("\n")
        if len(decoded := b64decode(content)) > MAX_FILE_BYTES:
            raise UserError("userfiles.too-large", path=name)
        return name, decoded


class Screen(NamedTuple):
    title: str
    body: Sequence[Html]
    dock: Sequence[Html] = ()  # stays under the thumb
    route: str | None = None  # where the tap has led, if elsewhere
    answers: Sequence[Html] = ()  # as low on the screen as the dock allows
    key: str = ""  # what makes it another screen at the same route
    above: str = ""  # a line over the title
    corner: Sequence[Html] = ()
    on_enter: str = ""  # the action of Enter in a field
    marks: Mapping[str, str] = MappingProxyType({})  # for the page's script, as data_secret or data_turn


class Tab(Protocol):
    def screen(self, path: Sequence[str], tap: Tap) -> Screen:
        """May raise UserError for a tap, which is then shown over the screen as it was."""


def screen_html(screen: Screen, lang: Lang, alert: str = "", has_parent: bool = False) -> Html:
    back = page_button("back", icon("back"), class_="icon bare", aria_label=message("phone.back", lang))
    title = tag("h1", tag("small", screen.above) if screen.above else "", screen.title, tabindex="-1")
    return tag(
        "form",
        # Enter presses a form's first button, and does nothing if that is disabled.
        tag("button", value=screen.on_enter, hidden="hidden", disabled="" if screen.on_enter else "disabled"),
        tag("div", back if has_parent else "", title, *screen.corner, class_="top"),
        tag("p", alert, class_="panel bad", role="alert") if alert else "",
        tag("div", *screen.body, class_="reading"),
        tag("div", *screen.answers, class_="reach") if any(screen.answers) else "",
        tag("div", *screen.dock, class_="dock") if screen.dock else "",
        autocomplete="off",
        **screen.marks,
    )
