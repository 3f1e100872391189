"""The terminal's blocks as HTML, so that one view serves both. Every rule number becomes a link."""

import re
from collections.abc import Iterable
from html import escape

from zodiac_ref.display.citations import label
from zodiac_ref.display.document import (
    Block,
    Bullets,
    Group,
    Heading,
    Panel,
    Paragraph,
    Span,
    Table,
    Text,
    spans,
)
from zodiac_ref.rulebook.messages import Lang
from zodiac_ref.rulebook.rules import FaqEntry, Rule, faq, rules


class Html(str):
    """Text that is markup already."""

    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: str) -> Html:
    """Children that are not Html are escaped. `class_` and `aria_label` stand for class and aria-label."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(value)}"' for key, value in attributes.items() if value
    )
    if name in ("meta", "link", "input"):
        return Html(f"<{name}{written}>")
    return Html(f"<{name}{written}>{joined(children)}</{name}>")


def joined(children: Iterable[str]) -> Html:
    return Html("".join(child if isinstance(child, Html) else escape(child) for child in children))


class Markup:
    def __init__(self, lang: Lang) -> None:
        entries: list[Rule | FaqEntry] = [*rules(lang), *faq(lang)]
        self._ids = {label(each, lang): each.id for each in entries}
        one = rf"(?<![\d.])(?:{'|'.join(map(re.escape, self._ids))})(?!\d)"
        self._labels = re.compile(f"({one})")
        self._citations = re.compile(rf"(\({one}(?:[,،] {one})*\)(?:\.$)?|{one})")

    def blocks(self, blocks: Iterable[Block]) -> Html:
        return joined(map(self._block, blocks))

    def text(self, text: Text) -> Html:
        return joined(map(self._span, spans(text)))

    def _block(self, block: Block) -> Html:
        match block:
            case Heading(text):
                return tag("h4", self.text(text))
            case Paragraph(text, style):
                return tag("p", self.text(spans(text, style)))
            case Bullets(items, numbered):
                return tag("ol" if numbered else "ul", *(tag("li", self.text(item)) for item in items))
            case Group(blocks, indent):
                return tag("div", self.blocks(blocks), class_="indented") if indent else self.blocks(blocks)
            case Panel(blocks, title, _):
                return self.blocks([Heading(title), *blocks] if title else blocks)
            case Table(rows, header):
                head = [tag("tr", *(tag("th", self.text(cell)) for cell in header))] if header else []
                return tag(
                    "table",
                    *head,
                    *(tag("tr", *(tag("td", self.text(cell)) for cell in row)) for row in rows),
                )

    def _span(self, span: Span) -> Html:
        if span.style == "code":
            return tag("code", span.text, dir="ltr")
        # Splitting on a captured pattern puts the citations at the odd places.
        parts = [
            self._citation(part) if index % 2 else Html(escape(part).replace("\n", "<br>"))
            for index, part in enumerate(self._citations.split(span.text))
        ]
        return tag("span", *parts, class_=span.style) if span.style else joined(parts)

    def _citation(self, text: str) -> Html:
        """On a screen each number is a button, which needs no brackets or commas."""
        return joined(
            tag("a", part, href=f"#{self._ids[part]}", class_="cite") if index % 2 else tag("span", part, class_="ink")
            for index, part in enumerate(self._labels.split(text))
            if part
        )
