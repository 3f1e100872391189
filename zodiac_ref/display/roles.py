"""The cast, and a role's card."""

from collections.abc import Sequence

from zodiac_ref.display.citations import cite
from zodiac_ref.display.document import (
    Block,
    Bullets,
    Group,
    Heading,
    Panel,
    Paragraph,
    Span,
    Style,
    Table,
    Text,
)
from zodiac_ref.display.matchups import TABLE_MARK, incoming_lines, move_name, outgoing_lines
from zodiac_ref.engine.cast import SIDE_OF, Role, Side
from zodiac_ref.engine.variant import Variant
from zodiac_ref.learn.cards import Card
from zodiac_ref.learn.lookup import faq_about
from zodiac_ref.learn.matchups import Effect, Matchup
from zodiac_ref.rulebook.advice import advice
from zodiac_ref.rulebook.casts import dealt_name, word_source
from zodiac_ref.rulebook.messages import Lang, listed, message, sentence_case
from zodiac_ref.rulebook.points import Point

_SIDE_STYLES: dict[Side, Style] = {Side.TOWN: "good", Side.MAFIA: "bad", Side.ZODIAC: "warn"}
# The card says these elsewhere, or they are the same for nearly everyone.
_ROUTINE = (Effect.LEAVES, Effect.NOTHING, Effect.GUESSES, Effect.SAVED, Effect.ARMED, Effect.POSITIVE, Effect.NEGATIVE)


def cast_view(roles: Sequence[Role], lang: Lang, variant: Variant) -> list[Block]:
    blocks: list[Block] = []
    for side in dict.fromkeys(SIDE_OF[role] for role in roles):
        members = [role for role in roles if SIDE_OF[role] is side]
        rows = [(_counted(role, variant, lang), advice(role, lang, variant).summary) for role in members]
        blocks += [Heading(side_name(side, lang)), Table(rows)]
    return [
        *blocks,
        Paragraph(word_source(variant.cast, lang), "dim"),
        Paragraph([message("roles.see-card", lang), " ", Span(message("roles.example", lang), "code")]),
    ]


def card_view(card: Card, lang: Lang) -> list[Block]:
    """One table with no blank lines, so that any card fits a screen of 80 by 24."""
    title: Text = [
        Span(dealt_name(card.role, lang), "strong"),
        message("common.divider", lang),
        side_name(card.side, lang),
    ]
    rows = _fact_rows(card, lang)
    for key, items in _lists(card, lang).items():
        label = message(f"roles.label-{key}", lang)
        rows += [(Span("" if index else label, "accent"), item) for index, item in enumerate(items)]
    panel = Panel([Paragraph(card.summary)], title, _SIDE_STYLES[card.side])
    return [Group([panel, Table(rows), _notes(card, lang)])]


def card_body(card: Card, lang: Lang) -> list[Block]:
    """The same under headings, for a page that has the room."""
    move = sentence_case(move_name(card.does[0].move, lang)) if card.does else ""
    blocks: list[Block] = [Table(_fact_rows(card, lang))]
    for key, items in _lists(card, lang).items():
        blocks += [Heading(message(f"roles.{key}", lang, move=move)), Bullets(items)] if items else []
    return [*blocks, _notes(card, lang)]


def side_name(side: Side, lang: Lang) -> str:
    return message("roles.independent" if side is Side.ZODIAC else f"common.side-{side}", lang)


def _counted(role: Role, variant: Variant, lang: Lang) -> Span:
    name, count = dealt_name(role, lang), variant.cast.count(role)
    return Span(name if count == 1 else message("roles.several", lang, name=name, count=count), "strong")


def _fact_rows(card: Card, lang: Lang) -> list[tuple[Text, Text]]:
    facts: dict[str, Text] = {
        "wins": _point(card.goal, lang),
        "wakes": _point(card.wakes, lang),
        "inquiry": [message(f"roles.shows-{card.inquiry.effect}", lang), cite(card.inquiry.rules, lang)],
        "removed-by": _removals(card, lang),
    }
    return [(Span(message(f"roles.{key}", lang), "accent"), text) for key, text in facts.items()]


def _lists(card: Card, lang: Lang) -> dict[str, Sequence[Text]]:
    return {
        "ability": [_point(each, lang) for each in card.abilities],
        "does": outgoing_lines(card.does, lang),
        "meets": incoming_lines(_notable_meetings(card), lang),
        "mistakes": [_point(each, lang) for each in card.mistakes],
    }


def _notable_meetings(card: Card) -> list[Matchup]:
    return [each for each in card.meets if each.effect not in _ROUTINE]


def _notes(card: Card, lang: Lang) -> Block:
    shown = (*card.does, *_notable_meetings(card), *card.removed_by, *card.removed_when_blocked)
    notes: list[Text] = []
    if any(each.switches for each in shown):
        notes.append(f"{TABLE_MARK} {message('roles.table-note', lang)}")
    if entries := faq_about(card.role, lang):
        notes.append([message("roles.in-faq", lang), cite((each.id for each in entries), lang)])
    return Group([Paragraph(note, "dim") for note in notes])


def _point(point: Point, lang: Lang) -> Text:
    return [point.text, cite(point.rules, lang)]


def _removals(card: Card, lang: Lang) -> Text:
    backfires = [each for each in card.does if each.effect is Effect.BACKFIRES][:1]
    ways = [
        *(_way(each, lang) for each in card.removed_by),
        *(message("roles.if-blocked", lang, move=_way(each, lang)) for each in card.removed_when_blocked),
        *(message(f"roles.own-{each.move}", lang) for each in backfires),
    ]
    every = (*card.removed_by, *card.removed_when_blocked, *backfires)
    return [sentence_case(listed(ways, lang)), cite((rule for each in every for rule in each.rules), lang)]


def _way(found: Matchup, lang: Lang) -> str:
    name = message("roles.wrong-guess", lang) if found.effect is Effect.GUESSES else move_name(found.move, lang)
    return name + TABLE_MARK if found.switches else name
