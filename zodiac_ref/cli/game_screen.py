"""The interactive screen of a guided game."""

from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path

from zodiac_ref.display.clock import Clock, ticking
from zodiac_ref.display.document import Group, Paragraph
from zodiac_ref.display.game import answers_view, call_view, hand_back_view, report_view, role_card_view, step_view
from zodiac_ref.display.keyboard import forget_history, read_line
from zodiac_ref.display.screen import Screen
from zodiac_ref.game.commands.controller import NEXT_GAME, Controller, Response
from zodiac_ref.game.commands.parsing import command_in, is_yes
from zodiac_ref.game.play.model import as_number
from zodiac_ref.game.play.steps import OK, Aside, Step
from zodiac_ref.game.saving.games_folder import is_in_games_folder
from zodiac_ref.game.wording.prompt import Prompt
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import message

_Turn = tuple[int, str, int | None]  # the day, the step and the speaker


class GameScreen:
    def __init__(self, controller: Controller, screen: Screen, times: Mapping[str, int]) -> None:
        self._controller = controller
        self._screen = screen
        self._lang = screen.lang
        self._times = times
        self._clocks: dict[_Turn, Clock] = {}
        # Roles may have been typed with the names.
        self._holds_secrets = controller.prompt().step == Step.DEAL and any(controller.journal.game.dealt)

    def run(self) -> bool:
        """True if the moderator asks for the next game."""
        path = Path(self._controller.journal.storage.name)
        self._screen.show(Group([self._hint("saving-to"), Paragraph(str(path), "code"), self._hint("first-hint")]))
        try:
            return self._play()
        finally:
            if not self._controller.prompt().winner:
                option = "" if is_in_games_folder(path) else f' --game "{path}"'
                again = Paragraph(f"zodiac moderate{option}", "code")
                self._screen.blank()
                self._screen.show(Group([self._hint("left-off"), again]))

    def _play(self) -> bool:
        shown = None
        while True:
            prompt = self._controller.prompt()
            line = self._show_card(prompt) if prompt.step == Step.CARD else self._read(prompt, shown)
            if line is None:
                return False
            response = self._controller.take(line)
            if response.command == "quit" or (response.command == "hide" and not self._hide()):
                return False
            if response.command == NEXT_GAME:
                return True
            following = self._controller.prompt()
            if prompt.step == Step.CARD and following.step == Step.TABLE and not self._hand_back():
                return False
            if following != prompt and not following.shows_secrets and self._holds_secrets:
                self._wipe()
                if prompt.shows_secrets and prompt.step != "amend":  # The echo of its answer is one of them.
                    response = response._replace(done=())
            self._holds_secrets |= response.is_secret or command_in(line)[0] == Aside.NOTE
            self._respond(prompt, response)
            shown = None if response.command == "hide" else prompt

    def _read(self, prompt: Prompt, shown: Prompt | None) -> str | None:
        screen = self._screen
        clock = self._clock(prompt, is_new=prompt != shown)
        self._holds_secrets |= prompt.shows_secrets
        if prompt != shown:
            screen.blank()
            screen.show(step_view(prompt, self._lang))
            if prompt.winner:
                roles, *story = self._controller.story()  # The roles come last, to stay in view.
                screen.show(*report_view([*story, roles], self._lang), answers_view(prompt, self._lang))
        else:
            screen.show(Group([Paragraph(prompt.title, "accent"), answers_view(prompt, self._lang)]))
        with ticking(screen, clock) if clock and screen.is_terminal else nullcontext():
            return read_line(screen)

    def _respond(self, prompt: Prompt, response: Response) -> None:
        screen, lang = self._screen, self._lang
        if response.reply:
            from zodiac_ref.display.reply import reply_blocks

            screen.show(*reply_blocks(response.reply))
            if response.reply.readings:
                screen.show(self._hint("how-to-pick"))
        elif response.error:
            screen.say(response.error, "bad")
        for line in response.done:
            screen.say(line, "dim")
        if response.report:
            if response.is_secret and not prompt.winner:
                screen.say(message("moderate.private", lang), "bad")
            screen.show(*report_view(response.report, lang))
        if response.reply or response.report:
            screen.blank()
        if response.command in ("pause", "timer"):
            self._set_clock(prompt, response)

    def _show_card(self, prompt: Prompt) -> str | None:
        """It takes the seat's number to open a card, so that one Enter too many never shows the next."""
        screen, game = self._screen, self._controller.journal.game
        seat = prompt.seat or 0
        if self._holds_secrets:
            self._wipe()
        screen.show(Group(call_view(prompt.place, prompt.title, prompt.say, (), self._lang)))
        # Once a card has been seen, undo would open it to the next player.
        commands = [("quit", ""), *[("undo", "")] * (seat == 1 or not screen.can_clear)]
        forget_history()  # The device is about to go round the table.
        question = message(
            "moderate.card-ready" if screen.can_clear else "moderate.card-refused", self._lang, seat=seat
        )
        line: str | None = ""
        while as_number(fold(line or "")) != seat:
            line = read_line(screen, question)
            if line is None or command_in(line) in commands:
                return line
        if not screen.can_clear:
            return OK
        try:
            screen.clear()
            screen.show(role_card_view(game.names[seat - 1], game.state.role(seat), game.variant, self._lang))
            done = "moderate.card-done" if seat < len(game.names) else "moderate.card-done-last"
            return None if read_line(screen, message(done, self._lang)) is None else OK
        finally:
            screen.clear()

    def _hand_back(self) -> bool:
        """Keeps the last player off the moderator's prompt. False if the input ends."""
        if not self._screen.can_clear:
            return True
        self._screen.show(hand_back_view(self._lang))
        while (line := read_line(self._screen, message("moderate.hand-back-ready", self._lang))) is not None:
            if is_yes(line) or command_in(line) == ("quit", ""):
                return is_yes(line)
        return False

    def _wipe(self) -> None:
        self._holds_secrets = False
        if self._screen.is_terminal:
            forget_history()
            self._screen.clear()

    def _hide(self) -> bool:
        """Until Enter, questions are answered from the rules alone. False if the input ends."""
        forget_history()
        self._screen.clear()
        while line := read_line(self._screen, message("moderate.hidden", self._lang)):
            if command_in(line) == ("quit", ""):
                return False
            self._respond(self._controller.prompt(), self._controller.ask(line, with_secrets=False))
        return line is not None

    def _clock(self, prompt: Prompt, is_new: bool) -> Clock | None:
        """A speech that a challenge broke into goes on from where it stopped."""
        turn = _turn(prompt)
        if prompt.step != Step.CHALLENGE:
            self._clocks = {each: clock for each, clock in self._clocks.items() if each == turn}
        if is_new:
            for each, clock in self._clocks.items():
                (clock.resume if each == turn else clock.pause)()
            if turn not in self._clocks and self._times.get(prompt.step):
                self._clocks[turn] = Clock(self._times[prompt.step])
        return self._clocks.get(turn)

    def _set_clock(self, prompt: Prompt, response: Response) -> None:
        clock = self._clocks.get(_turn(prompt))
        seconds = as_number(fold(response.argument)) or (clock.seconds if clock else 0)
        if response.command == "timer" and seconds:
            self._clocks[_turn(prompt)] = Clock(seconds)
        elif clock is None:
            self._screen.show(self._hint("no-clock"))
        elif clock.is_paused:
            clock.resume()
        else:
            clock.pause()

    def _hint(self, key: str) -> Paragraph:
        return Paragraph(message(f"moderate.{key}", self._lang), "dim")


def _turn(prompt: Prompt) -> _Turn:
    return prompt.number, prompt.step, prompt.seat
