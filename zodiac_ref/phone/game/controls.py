"""What several of a game's screens are made of."""

from collections.abc import Callable, Collection, Sequence

from zodiac_ref.display.game import report_view
from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.game.play.model import Game
from zodiac_ref.game.wording.reports import Part
from zodiac_ref.phone.reply import rule_links
from zodiac_ref.phone.widgets import group, markup, typed
from zodiac_ref.rulebook.messages import Lang, digits, message


def seat_grid(game: Game, lang: Lang, open_to: Collection[int], control: Callable[..., Html]) -> Html:
    """Every seat keeps its place from step to step. `control(seat, *label)` makes one that can be tapped."""

    def tile(seat: int) -> Html:
        label = tag("small", digits(seat, lang)), typed(game.names[seat - 1])
        if seat in open_to:
            return control(seat, *label)
        return tag("button", *label, disabled="disabled", class_="" if seat in game.state.alive else "out")

    return group("seats", map(tile, game.seats))


def report_html(parts: Sequence[Part], lang: Lang) -> list[Html]:
    return [
        shown
        for part in parts
        for shown in (
            tag("div", markup(lang).blocks(report_view([part._replace(rules=())], lang)), class_="panel"),
            rule_links(part.rules, lang),
        )
    ]


def command(name: str) -> str:
    """The word by which the controller knows it."""
    return message(f"typed.command-{name}", "en").partition("|")[0]
