"""The moderator's other commands: reports, questions, amendments, and what is done to a player."""

from collections.abc import Sequence

from zodiac_ref.display.handbook.markup import Html, tag
from zodiac_ref.engine.cast import SIDE_OF, Role
from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.game.play.choices import check
from zodiac_ref.game.play.model import Answer, Refused
from zodiac_ref.game.play.steps import OK, WITH_TEXT, Aside, Phase
from zodiac_ref.game.wording.story import story_text
from zodiac_ref.language.normalise import MAX_TEXT_CHARS
from zodiac_ref.phone.device import Device
from zodiac_ref.phone.game.controls import command, report_html, seat_grid
from zodiac_ref.phone.game.storage import SUFFIX, OpenGame
from zodiac_ref.phone.reply import asked_html, composer, copy_button, reply_html
from zodiac_ref.phone.screen import Screen, Tap
from zodiac_ref.phone.widgets import button, group, link, page_button, row, typed
from zodiac_ref.rulebook.casts import dealt_name

_SECRET = {"data_secret": "true"}
_ASIDES = (
    *(Aside.FIRE, Aside.GRANT, Aside.FLOOR, Aside.INQUIRE, Aside.WARN, Aside.REMOVE, Aside.WITHDRAW),
    *(Aside.SUBSTITUTE, Aside.RENAME, Aside.NOTE, Aside.SWAP, Aside.CAST),
)


class Menu:
    def __init__(self, device: Device, current: OpenGame) -> None:
        self._device = device
        self._say = device.say
        self._current = current
        self._game = current.game

    def screen(self, path: Sequence[str], tap: Tap) -> Screen:
        match path:
            case ["status" | "why" as name]:
                report = self._current.controller.take(command(name)).report
                return Screen(self._say(name), report_html(report, self._device.lang), marks=_SECRET)
            case ["log"]:
                return self._log()
            case ["ask"]:
                return self._ask(tap)
            case ["story"] if self._game.phase is Phase.OVER:
                return self._story(tap)
            case ["do", Aside.CAST, *chosen]:
                return self._cast(chosen)
            case ["do", aside, *chosen]:
                return self._aside(Aside(aside), chosen, tap)
        if tap.verb == "export":
            self._device.offer(self._current.name, self._device.files[self._current.name])
        return self._menu()

    def _menu(self) -> Screen:
        say = self._say
        asides = [
            button(f"do {command(aside)}", say(f"do-{aside}"))
            if aside is Aside.INQUIRE
            else link(f"game/do/{aside}", say(f"do-{aside}"))
            for aside in _ASIDES
            if self._is_offered(aside)
        ]
        looks = ("ask", "status", "why", "log")
        body = [
            tag("h2", say("secret-views")),
            group("tiles", (link(f"game/{name}", say("ask-game" if name == "ask" else name)) for name in looks)),
            tag("h2", say("at-the-table")),
            group("tiles", asides),
            tag("h2", say("games")),
            group("tiles", [button("export", say("export")), link("game/all", say("other-games"))]),
        ]
        return Screen(say("more"), body)

    def _is_offered(self, aside: Aside) -> bool:
        if aside in (Aside.SWAP, Aside.CAST):
            return self._allows(Answer(Aside.SWAP, "1+2"))
        return self._allows(Answer(aside, OK)) if aside is Aside.INQUIRE else bool(self._seats_for(aside))

    def _seats_for(self, aside: Aside) -> list[int]:
        game = self._game
        if aside is Aside.FIRE:  # The list must not tell whether there is a gun, or who has it.
            return sorted(game.state.alive) if game.phase is Phase.DAY and not game.state.voting else []
        if aside is Aside.SWAP:
            return [*game.seats]
        text = "…" if aside in WITH_TEXT else ""
        return [seat for seat in game.seats if self._allows(Answer(aside, str(seat), text=text))]

    def _allows(self, answer: Answer) -> bool:
        try:
            check(self._game, answer)
        except (Refused, IllegalMove):
            return False
        return True

    def _aside(self, aside: Aside, chosen: Sequence[str], tap: Tap) -> Screen:
        say, line = self._say, " ".join(("do", command(aside), *chosen))
        title = say(f"do-{aside}")
        if chosen and aside in WITH_TEXT:
            text = tap.fields.get("text", "")
            field = tag("input", name="text", value=text, maxlength=str(MAX_TEXT_CHARS), data_focus="true")
            body = [tag("p", typed(self._game.names[int(chosen[0]) - 1]), class_="large")]
            body.append(tag("label", say(f"text-{aside}"), field))
            return Screen(title, body, [row(button(line, say("save"), class_="primary"))], on_enter=line)
        is_last = bool(chosen) or aside not in (*WITH_TEXT, Aside.SWAP)

        def control(seat: int, *label: str) -> Html:
            return button(f"{line} {seat}", *label) if is_last else link(f"game/do/{aside}/{seat}", *label)

        seats = [seat for seat in self._seats_for(aside) if str(seat) not in chosen]
        question = tag("p", say("swap-with" if chosen else f"whom-{aside}"), class_="large")
        return Screen(title, [], answers=[question, seat_grid(self._game, self._device.lang, seats, control)])

    def _cast(self, chosen: Sequence[str]) -> Screen:
        lang = self._device.lang
        if chosen:
            line = f"do {command(Aside.CAST)} {chosen[0]}"
            roles = self._could_come(chosen[0])
            tiles = [button(f"{line} {role}", dealt_name(role, lang), class_=SIDE_OF[role]) for role in roles]
            question = self._say("role-comes", role=dealt_name(Role(chosen[0]), lang))
        else:
            roles = [role for role in self._game.variant.roles if self._could_come(role)]
            tiles = [link(f"game/do/cast/{role}", dealt_name(role, lang), class_=SIDE_OF[role]) for role in roles]
            question = self._say("role-goes")
        return Screen(self._say("do-cast"), [], answers=[tag("p", question, class_="large"), group("tiles", tiles)])

    def _could_come(self, goes: str) -> list[Role]:
        return [role for role in Role if role != goes and self._allows(Answer(Aside.CAST, f"{goes}>{role}"))]

    def _log(self) -> Screen:
        """The latest first, since that is where a slip usually is."""
        body = [tag("p", self._say("about-log"), class_="dim")]
        for part in reversed(self._current.controller.take(command("log")).report):
            entries = (button(f"do amend {int(number)}", text) for number, text in reversed(part.rows))
            body += [tag("h2", part.title), group("stack list", entries)] if part.rows else [tag("p", *part.lines)]
        return Screen(self._say("log"), body, marks=_SECRET)

    def _ask(self, tap: Tap) -> Screen:
        say, lang = self._say, self._device.lang
        text = tap.question if tap.verb in ("ask", "pick") else ""  # A reading's number picks it.
        reply = self._current.questions.ask(text, lang, with_secrets=True) if text else None
        dock = [composer(say("ask-game-hint"), lang)]
        if reply is None:
            self._current.forget_questions()  # A line follows up only what is on the screen.
            examples = (button(f"ask {line}", line) for line in say("game-examples").splitlines())
            body = [tag("p", say("about-ask-game")), tag("h2", say("for-instance")), group("stack list", examples)]
            return Screen(say("ask-game"), body, dock, on_enter="ask")
        body, corner = (
            [asked_html(text) if tap.verb == "ask" else Html(""), reply_html(reply)],
            [copy_button(reply, lang)],
        )
        return Screen(say("ask-game"), body, dock, key=text, corner=corner, on_enter="ask", marks=_SECRET)

    def _story(self, tap: Tap) -> Screen:
        say, story = self._say, self._current.controller.story()
        if tap.verb == "download":
            self._device.offer(f"{self._current.name.removesuffix(SUFFIX)}.txt", f"\ufeff{story_text(story)}")
        words = (tag("span", say(f"copy-{when}"), class_=when) for when in ("before", "after"))
        dock = [row(page_button("copy", *words, value=story_text(story)), button("download", say("as-file")))]
        return Screen(say("story"), report_html(story, self._device.lang), dock)
