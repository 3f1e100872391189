"""Ask: a typed conversation, or a situation built by taps."""

from collections.abc import Sequence

from zodiac_ref.asking import Conversation, Reply
from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.engine.cast import SIDE_OF
from zodiac_ref.phone import moves
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.moves import Move
from zodiac_ref.phone.reply import asked_html, composer, copy_button, reply_html
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.widgets import button, group, icon, link, row

_SIDES: dict[str, str] = {role.value: side for role, side in SIDE_OF.items()}


class AskTab:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._conversation = Conversation()
        self._asked = ""
        self._moves: list[Move] = []
        self._reply: Reply | None = None
        self._count = 0

    def screen(self, path: Sequence[str], tap: Tap) -> Screen:
        match tap.verb:
            case "ask" if text := tap.question:
                self._show(self._ask(text), text)
            case "pick":
                self._show(self._conversation.pick(int(tap.argument)), self._asked)
            case "add":
                self._rule_on(moves.with_move(self._moves, Move(*tap.argument.split())))
            case "drop":
                self._rule_on([move for move in self._moves if " ".join(move).strip() != tap.argument])
            case "new":
                self._rule_on([])
            case "" if path:
                return self._picker(path[1:])
        return self._latest()

    def _ask(self, text: str) -> Reply:
        if self._reply is None:
            self._conversation = Conversation(fallback_lang=self._device.lang)
        self._conversation.table = self._device.in_force.table
        return self._conversation.ask(text)

    def _rule_on(self, built: list[Move]) -> None:
        self._reply = None  # The moves are the whole situation, and follow up nothing.
        self._show(self._ask(moves.as_text(built, self._device.lang)) if moves.is_complete(built) else None, "", built)

    def _show(self, reply: Reply | None, asked: str, built: Sequence[Move] = ()) -> None:
        self._reply, self._asked, self._moves = reply, asked, [*built]
        self._count += 1

    def _latest(self) -> Screen:
        say, lang, reply = self._device.say, self._device.lang, self._reply
        if reply is None and not self._moves:
            examples = (button(f"ask {text}", text) for text in say("examples").splitlines())
            body = [tag("p", say("welcome")), tag("h2", say("for-instance")), group("stack list", examples)]
            dock = [row(link("ask/taps", say("by-taps"))), composer(say("ask-hint"), lang)]
            return Screen(say("tab-ask"), body, dock, "ask", on_enter="ask")
        asked = self._built() if self._moves else asked_html(self._asked)
        further = link("ask/taps", icon("add"), say("add-move")) if self._moves else link("ask/taps", say("taps"))
        dock = [row(further, button("new", say("new-question"))), composer(say("follow-up-hint"), lang)]
        body = [asked, reply_html(reply) if reply else tag("p", say("what-next"))]
        corner = [copy_button(reply, lang)] if reply else []
        marks = {"data_count": str(self._count)}
        return Screen(say("tab-ask"), body, dock, "ask", (), str(self._count), "", corner, "ask", marks)

    def _built(self) -> Html:
        lines = []
        for move, sentence in zip(self._moves, moves.sentences(self._moves, self._device.lang), strict=True):
            name = self._device.say("drop-move", move=sentence)
            drop = button(f"drop {' '.join(move).strip()}", icon("remove"), class_="icon bare", aria_label=name)
            lines.append(tag("div", tag("span", sentence), drop, class_="row line"))
        return tag("div", *lines, class_="panel cited")

    def _picker(self, chosen: Sequence[str]) -> Screen:
        """Who, then what, then whom, each at a route of its own, so that Back takes back one tap."""
        say, lang, variant = self._device.say, self._device.lang, self._device.in_force
        here = "/".join(("ask/taps", *chosen))

        def option(value: str, label: str, is_last: bool) -> Html:
            side = _SIDES.get({moves.TEAM: "mafia", moves.OTHER_CITIZEN: "citizen"}.get(value, value), "")
            if is_last:
                return button(" ".join(("add", *chosen, value)), label, class_=side)
            return link(f"{here}/{value}", label, class_=side)

        match chosen:
            case [who]:
                title, layout, above = "does-what", "stack", moves.name_of(who, lang)
                options = [
                    option(deed, say(f"deed-{deed}"), not moves.targets(deed, variant)) for deed in moves.deeds(who)
                ]
            case [who, deed]:
                title, layout = ("which-number", "numbers") if who == moves.TABLE else ("to-whom", "tiles")
                above = say("so-far", who=moves.name_of(who, lang), deed=say(f"deed-{deed}"))
                options = [option(each, moves.name_of(each, lang), True) for each in moves.targets(deed, variant)]
            case _:
                title, layout, above = "who", "tiles", ""
                options = [option(each, moves.name_of(each, lang), False) for each in moves.actors(variant)]
        return Screen(say(title), [], answers=[group(layout, options)], above=above)
