"""The moderator's sheet."""

from zodiac_ref.display.citations import cite
from zodiac_ref.display.document import Block, Bullets, Group, Heading, Paragraph, Span, Table
from zodiac_ref.game.wording.sheet import Grid, Item, Sheet
from zodiac_ref.rulebook.messages import Lang, digits, message


def sheet_view(sheet: Sheet, lang: Lang) -> list[Block]:
    blocks: list[Block] = []
    for section in sheet.sections:
        blocks.append(Heading(section.title))
        blocks += [_item(number, item, lang) for number, item in enumerate(section.items, 1)]
    for grid in sheet.grids:
        blocks += grid_view(grid, lang)
    if sheet.reminders:
        points = [[Span(each.text.removesuffix(".")), cite(each.rules, lang)] for each in sheet.reminders]
        blocks += [Heading(sheet.reminders_title), Bullets(points)]
    return blocks


def grid_view(grid: Grid, lang: Lang) -> list[Block]:
    return [Heading([grid.title, cite(grid.rules, lang)]), Table(grid.rows, grid.header)]


def _item(number: int, item: Item, lang: Lang) -> Block:
    when = Span(f" ({item.when})" if item.when else "", "dim")
    said = [Paragraph(message("checklist.quoted", lang, words=line)) for line in item.say]
    heading = Paragraph([Span(f"{digits(number, lang)}. ", "accent"), Span(item.title, "strong"), when])
    return Group([heading, Group([*said, *(Paragraph(line, "warn") for line in item.private)], indent=3)])
