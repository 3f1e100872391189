"""The page around the sections: its head, its bar of links and the filter box."""

import json
from pathlib import Path

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.display.handbook.sections import Sections
from zodiac_ref.engine.table import Table
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang, message

_NO_NETWORK = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"
_FOLDED_RANGES = (range(0x0600, 0x0700), range(0x200B, 0x202F))


def handbook_page(lang: Lang, table: Table) -> str:
    def say(key: str) -> str:
        return message(f"handbook.{key}", lang)

    sections = Sections(lang, table)
    parts = {
        "roles": sections.roles(),
        "table-rules": sections.table_rules(),
        "grid": sections.grid(),
        "rules": sections.rules(),
        "faq": sections.faq(),
        "checklist": sections.checklist(),
    }
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_NO_NETWORK),
        tag("link", rel="icon", href="data:,"),
        tag("title", say("title")),
        tag("style", _asset("style.css")),
    )
    # The script reveals the box, since the previews of some chat apps run no scripts.
    box = tag(
        "input",
        id="filter",
        type="search",
        placeholder=say("filter"),
        aria_label=say("filter"),
        hidden="hidden",
    )
    body = tag(
        "body",
        tag("h1", say("title")),
        tag("header", box, tag("nav", *(tag("a", say(f"nav-{name}"), href=f"#{name}") for name in parts))),
        tag(
            "main",
            tag("p", say("no-match"), id="no-match", role="status", hidden="hidden"),
            *(tag("section", tag("h2", say(name)), *content, id=name) for name, content in parts.items()),
        ),
        tag("script", Html(f"const FOLDED = {json.dumps(_foldings())};\n"), _asset("filter.js")),
    )
    return f"<!doctype html>\n{tag('html', head, body, lang=lang, dir='rtl' if lang == 'fa' else 'ltr')}\n"


def _asset(name: str) -> Html:
    return Html(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def _foldings() -> dict[str, str]:
    """The program's own normaliser, as a table for the page's script."""
    chars = [chr(code) for codes in _FOLDED_RANGES for code in codes]
    return {char: fold(char) for char in chars if fold(char) != char}
