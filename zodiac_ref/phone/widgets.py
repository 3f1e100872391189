"""The app's controls. A button sends its action to the package; a link opens a route and changes nothing."""

from collections.abc import Iterable
from functools import cache

from zodiac_ref.display.handbook.markup import Html, Markup, joined, tag
from zodiac_ref.rulebook.messages import Lang

_ICONS = {
    "ask": "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
    "game": "M19 14.5A8 8 0 1 1 9.5 5a6.5 6.5 0 0 0 9.5 9.5z",
    "look": "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
    "quiz": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 16.7v.1",
    "settings": "M4 7h16M4 12h16M4 17h16M9 5v4M15 10v4M8 15v4",
    "back": "M20 12H5M11 6l-6 6 6 6",
    "send": "M12 19V5M6 11l6-6 6 6",
    "undo": "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
    "more": "M4 7h16M4 12h16M4 17h16",
    "restart": "M5 5v4h4M5.5 9A7.5 7.5 0 1 1 5 14",
    "remove": "M6 6l12 12M18 6 6 18",
    "add": "M12 5v14M5 12h14",
    "less": "M5 12h14",
    "eye": "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
}
_TURNED_IN_PERSIAN = ("back", "undo")


@cache
def markup(lang: Lang) -> Markup:
    return Markup(lang)


def icon(name: str) -> Html:
    turns = "turns" if name in _TURNED_IN_PERSIAN else ""
    return tag("svg", tag("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true", class_=turns)


def button(action: str, *label: str, **attributes: str) -> Html:
    return tag("button", *label, value=action, **attributes)


def choice(action: str, *label: str, chosen: bool) -> Html:
    return button(action, *label, aria_pressed=str(chosen).lower())


def page_button(action: str, *label: str, **attributes: str) -> Html:
    """One that the page's script serves by itself."""
    return tag("button", *label, type="button", data_page=action, **attributes)


def link(route: str, *label: str, class_: str = "", **attributes: str) -> Html:
    return tag("a", *label, href=f"#{route}", data_route=route, class_=f"button {class_}".strip(), **attributes)


def file_button(action: str, label: str) -> Html:
    return tag("label", label, tag("input", type="file", name="file", data_action=action), class_="button")


def group(layout: str, controls: Iterable[str]) -> Html:
    """`layout` is row, stack, tiles, seats or numbers. A stack that is also a list reads from the margin."""
    content = joined(controls)
    return content and tag("div", content, class_=layout)


def row(*controls: str) -> Html:
    return group("row", controls)


def two_lines(first: str, second: str) -> Html:
    return tag("span", first, tag("small", second))


def typed(text: str) -> Html:
    """A user's own text, which keeps its direction to itself."""
    return tag("bdi", text)
