"""What `rules`, `faq` and `roles` have in common."""

from zodiac_ref.display.document import Block, Group, Paragraph, Span
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.rulebook.rules import Entry, GuideEntry
from zodiac_ref.userfiles.errors import excerpt


def entry_json(shown: Entry) -> dict[str, object]:
    fields = shown._asdict()
    if isinstance(shown, GuideEntry):
        return {**fields, "roles": (), "example": None}
    return {**fields, "example": shown.example._asdict() if shown.example else None}


def nothing_found(key: str, asked: str, instead: str, lang: Lang) -> list[Block]:
    hint = Paragraph([message("rules.try", lang), " ", Span(instead, "code")])
    return [Group([Paragraph(message(key, lang, asked=excerpt(asked)), "warn"), hint])]
