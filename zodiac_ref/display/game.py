"""A guided game on the screen."""

from collections.abc import Sequence

from zodiac_ref.display.citations import rule_block
from zodiac_ref.display.document import Block, Bullets, Group, Heading, Panel, Paragraph, Span, Table
from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.variant import Variant
from zodiac_ref.game.play.steps import Step
from zodiac_ref.game.wording.prompt import ENTER, Option, Prompt
from zodiac_ref.game.wording.reports import Part
from zodiac_ref.rulebook.casts import dealt_name
from zodiac_ref.rulebook.messages import Lang, digits, message
from zodiac_ref.rulebook.rules import entry

_NO_BREAK = "\u00a0"


def call_view(place: str, title: str, say: Sequence[str], private: Sequence[str], lang: Lang) -> list[Block]:
    """The words to read out, framed apart from the notes, so that no note is read out by mistake."""
    blocks: list[Block] = [Heading([place, message("common.divider", lang), title])]
    if say:
        blocks.append(Panel([Paragraph(line, "strong") for line in say], message("moderate.say", lang), "good"))
    if private:
        notes = Bullets(private) if len(private) > 1 else Paragraph(private[0])
        blocks.append(Panel([notes], message("moderate.private", lang), "warn"))
    return blocks


def step_view(prompt: Prompt, lang: Lang) -> Block:
    # The story that follows the last step lists the roles.
    private = [] if prompt.step == Step.OVER else [note for note in prompt.private if note not in prompt.withheld]
    blocks = call_view(prompt.place, prompt.title, prompt.say, private, lang)
    return Group([*blocks, *([] if prompt.step == Step.OVER else [answers_view(prompt, lang)])])


def answers_view(prompt: Prompt, lang: Lang) -> Block:
    options = [] if prompt.step == Step.ENDING else prompt.options
    blocks: list[Block] = []
    if prompt.step == Step.TABLE:
        blocks.append(Bullets([option.label for option in options[:-1]], numbered=True))
        options = options[-1:]
    if options:
        blocks.append(Paragraph([span for option in options for span in _option(option, lang)][:-1]))
    hints = [prompt.hint, message("moderate.withheld", lang) * bool(prompt.withheld)]
    return Group([*blocks, *(Paragraph(hint, "dim") for hint in hints if hint)])


def report_view(parts: Sequence[Part], lang: Lang) -> list[Block]:
    blocks: list[Block] = []
    for part in parts:
        body: list[Block] = [Heading(part.title)] if part.title else []
        body += [Table(part.rows)] if part.rows else []
        body += [Bullets(part.lines)] if part.lines else []
        blocks += [Group(body), *(rule_block(entry(rule, lang), lang) for rule in part.rules)]
    return blocks


def role_card_view(name: str, role: Role, variant: Variant, lang: Lang) -> Block:
    from zodiac_ref.learn.cards import card

    shown = card(role, lang, variant)
    side = message(f"moderate.card-side-{shown.side}", lang)
    wakes = Paragraph(message("notes.pair", lang, key=message("roles.wakes", lang), value=shown.wakes.text))
    points = Bullets([point.text for point in shown.abilities])
    goal = Paragraph(message("moderate.card-goal", lang, goal=shown.goal.text))
    return Panel([Paragraph(dealt_name(role, lang), "accent"), Paragraph(side), goal, wakes, points], name, "warn")


def hand_back_view(lang: Lang) -> Block:
    return Panel([Paragraph(message("moderate.hand-back", lang), "strong")], style="good")


def _option(option: Option, lang: Lang) -> list[Span]:
    """A line breaks only after the divider, so that a key stays with all of its label."""
    key = message("moderate.enter-key", lang) if option.key == ENTER else digits(option.key, lang)
    label = f" {option.label}".replace(" ", _NO_BREAK)
    divider = message("common.divider", lang).replace(" ", _NO_BREAK, 1)
    return [Span(key, "accent"), Span(label), Span(divider, "dim")]
