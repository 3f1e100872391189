"""The blocks that a screen is made of. All text is literal: there is no markup to escape.

A blank line goes between two blocks, except after a Heading and inside a Group.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

# "match" marks the words that a search found. "code" is something to type, such as a command: it runs
# left to right inside Persian too, and is kept on one line where it fits.
Style = Literal["", "strong", "dim", "accent", "good", "bad", "warn", "match", "code"]


class Span(NamedTuple):
    text: str
    style: Style = ""


Text = str | Span | Sequence[str | Span]  # "\n" starts a new line


class Heading(NamedTuple):
    text: Text


class Paragraph(NamedTuple):
    text: Text
    style: Style = ""  # for the spans that have none


class Bullets(NamedTuple):
    items: Sequence[Text]
    numbered: bool = False


class Table(NamedTuple):
    """Columns in reading order. Where they cannot fit, each row becomes a paragraph."""

    rows: Sequence[Sequence[Text]]
    header: Sequence[Text] = ()


class Group(NamedTuple):
    """Blocks with no blank lines between them."""

    blocks: Sequence["Block"]
    indent: int = 0


class Panel(NamedTuple):
    """A frame in `style`, around blocks with no blank lines between them."""

    blocks: Sequence["Block"]
    title: Text = ""
    style: Style = "dim"


Block = Heading | Paragraph | Bullets | Table | Group | Panel


def spans(text: Text, style: Style = "") -> list[Span]:
    """Any Text as a list of spans, with `style` on those that have none."""
    parts = [text] if isinstance(text, str | Span) else text
    return [Span(part, style) if isinstance(part, str) else Span(part.text, part.style or style) for part in parts]


def plain(text: Text) -> str:
    return "".join(span.text for span in spans(text))
