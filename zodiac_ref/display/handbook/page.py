"""The page around the sections: its head, its bar of links and the search box."""

import json
import re
from pathlib import Path

from zodiac_ref.display.handbook.lexicon import lexicon
from zodiac_ref.display.handbook.markup import Html, joined, tag
from zodiac_ref.display.handbook.sections import Sections
from zodiac_ref.engine.variant import Variant
from zodiac_ref.rulebook.messages import Lang, message

_NO_NETWORK = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"


def handbook_page(lang: Lang, variant: Variant) -> str:
    title = message("handbook.title", lang)
    modules = re.sub(r"(?m)^import .*$", "", asset("ranking.js") + asset("finder.js"))
    body = [
        tag("h1", title),
        tag("main", reference(lang, variant)),
        lexicon_script(),
        tag("script", Html(f"{modules}\nnew Finder(document.body).keepInHistory();"), type="module"),
    ]
    return document(lang, title, _NO_NETWORK, [tag("link", rel="icon", href="data:,")], body)


def document(lang: Lang, title: str, policy: str, head: list[Html], body: list[Html]) -> str:
    """A page in the handbook's style, held to a content security policy."""
    start = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1, interactive-widget=resizes-content"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("title", title),
        tag("style", asset("style.css")),
    ]
    direction = "rtl" if lang == "fa" else "ltr"
    return f"<!doctype html>\n{tag('html', tag('head', *start, *head), tag('body', *body), lang=lang, dir=direction)}\n"


def reference(lang: Lang, variant: Variant) -> Html:
    """The search box, the place of its hits, and every section."""

    def say(key: str) -> str:
        return message(f"handbook.{key}", lang)

    parts = _sections(Sections(lang, variant))
    # The script reveals the box, since the previews of some chat apps run no scripts.
    box = tag("input", id="filter", type="search", placeholder=say("filter"), aria_label=say("filter"), hidden="hidden")
    links = (tag("a", say(f"nav-{name}"), href=f"#{name}") for name in parts)
    sections = (tag("section", tag("h2", say(name)), *content, id=name) for name, content in parts.items())
    counts = {"data_none": say("no-match"), "data_one": say("one-match"), "data_many": say("matches")}
    return joined(
        [
            tag("header", box, tag("nav", *links, id="sections")),
            tag("p", id="count", role="status", **counts),
            tag("p", say("only-matches"), id="only-matches"),
            tag("div", id="hits"),
            tag("div", *sections, id="contents"),
        ]
    )


def lexicon_script() -> Html:
    data = json.dumps(lexicon(), ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return tag("script", Html(data), type="application/json", id="lexicon")


def asset(name: str) -> Html:
    return Html(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def _sections(sections: Sections) -> dict[str, list[Html]]:
    return {
        "guide": sections.guide(),
        "roles": sections.roles(),
        "table-rules": sections.table_rules(),
        "grid": sections.grid(),
        "rules": sections.rules(),
        "faq": sections.faq(),
        "glossary": sections.glossary(),
        "checklist": sections.checklist(),
    }
