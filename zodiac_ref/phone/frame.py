"""What the page shows before the package has started: the tabs, the notices and the handbook."""

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.display.handbook.page import reference
from zodiac_ref.phone.app import App
from zodiac_ref.phone.widgets import icon, page_button, row
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.messages import LANGS, Lang, message

_TABS = ("ask", "game", "look", "quiz", "settings")
_THEMES = ("auto", "light", "dark")


def frame(lang: Lang) -> Html:
    def say(key: str) -> str:
        return message(f"phone.{key}", lang)

    def language(named: Lang, **attributes: str) -> Html:
        return page_button("language", message("phone.language-name", named), value=named, lang=named, **attributes)

    def notice(name: str, *more: str) -> Html:
        words = tag("span", say(f"notice-{name}"))
        return tag("div", words, *more, data_notice=name, role="alert", hidden="hidden", class_="row line")

    notices = tag(
        "div",
        *map(notice, ("full", "refused", "fault", "no-engine")),
        notice("unsure", page_button("dismiss", icon("remove"), class_="icon bare", aria_label=say("close"))),
        tag("label", say("loading"), tag("progress", value="0.1"), id="loading"),
        id="notices",
    )
    others = (language(each, class_="language") for each in LANGS if each != lang)
    look = tag(
        "div",
        tag("div", tag("h1", message("handbook.title", lang)), *others, class_="top"),
        tag("div", reference(lang, variant_for()), id="reference"),
        id="look",
    )
    device = tag(
        "div",
        tag("h2", say("language")),
        row(*(language(each, aria_pressed=str(each == lang).lower()) for each in LANGS)),
        tag("h2", say("theme")),
        row(*(page_button("theme", say(f"theme-{name}"), value=name) for name in _THEMES)),
        tag("p", say("about-theme"), class_="dim"),
        tag("h2", say("about")),
        tag("p", say("about-app"), class_="dim"),
        row(tag("a", say("licences"), href="#licences", class_="button")),
        id="device",
    )
    tabs = (tag("a", icon(name), say(f"tab-{name}"), href=f"#{name}", data_route=name) for name in _TABS)
    return tag(
        "div",
        notices,
        tag("main", tag("div", id="screen"), look, device),
        tag("nav", *tabs, id="tabs", aria_label=say("title")),
        tag("dialog", tag("div", class_="page", tabindex="-1"), page_button("close", say("close")), id="sheet"),
        tag("template", Html(App({}).view("ask", lang)["html"]), id="first-question"),
        id="frame",
        lang=lang,
        dir="rtl" if lang == "fa" else "ltr",
        data_title=say("title"),
    )
