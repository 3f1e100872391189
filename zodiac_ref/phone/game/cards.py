"""The phone goes round the table. A player can reach nothing but their own card."""

from zodiac_ref.display.game import role_card_view
from zodiac_ref.display.handbook.markup import tag
from zodiac_ref.game.play.steps import OK, Step
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.game.storage import OpenGame
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.widgets import button, icon, markup, row, typed

_ALONE = {"data_alone": "true", "data_guarded": "true"}


def passing(device: Device, current: OpenGame, tap: Tap) -> Screen | None:
    """None once the moderator has the phone again."""
    say, lang = device.say, device.lang
    if tap.verb == "seen" and current.game.call == (Step.CARD, int(tap.argument)):
        current.take(OK)
    game = current.game
    step, seat = game.call
    if step is not Step.CARD or seat is None:
        current.is_handed_back = tap.verb == "handed-back"
        if current.is_handed_back:
            return None
        again = button("handed-back", say("have-it-back"), class_="primary")
        body = tag("div", tag("p", say("hand-back"), class_="name"), again, class_="centre")
        return Screen(say("all-seen"), [body], route="game", key="hand-back", marks=_ALONE)

    name, place = game.names[seat - 1], say("card-of", seat=seat, count=len(game.names))
    if tap.verb == "see":
        card = markup(lang).blocks([role_card_view(name, game.state.role(seat), game.variant, lang)])
        # It is hidden from the foot of the screen and shown from the middle, so that no tap does both.
        hide = row(button(f"seen {seat}", say("hide-card"), class_="primary"))
        marks = {**_ALONE, "data_secret": "true"}
        return Screen(
            say("your-role"), [tag("div", card, class_="panel dealt")], [hide], "game", (), "card", marks=marks
        )
    cover = tag(
        "div",
        tag("p", say("pass-to")),
        tag("p", typed(name), class_="name", tabindex="-1", data_focus="true"),
        tag("p", say("look-away"), class_="dim"),
        button("see", icon("eye"), say("show-card"), class_="primary"),
        class_="centre",
    )
    return Screen(place, [cover], route="game", key=f"cover {seat}", marks=_ALONE)
