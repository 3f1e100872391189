"""Bare `zodiac` on a terminal: one question after another, for as long as the game lasts."""

from importlib import import_module

from zodiac_ref.cli.ask import conversation_in, show
from zodiac_ref.cli.options import Rtl, choose_language, open_screen
from zodiac_ref.cli.registry import COMMANDS
from zodiac_ref.display.document import Bullets, Group, Paragraph
from zodiac_ref.display.keyboard import forget_history, read_line
from zodiac_ref.display.screen import Screen
from zodiac_ref.engine.table import DEFAULT_TABLE, Table
from zodiac_ref.language.normalise import MAX_TEXT_CHARS, fold, has_persian
from zodiac_ref.rulebook.messages import LANGS, Lang, message

_ACTIONS = ("quit", "help", "hide")
# How many words may follow each: with more, as in "rules for a tied vote", the line is a question.
_LOOK_UPS = {"search": range(1, 20), "roles": range(3), "rules": range(2), "faq": range(2)}
_LONGEST_ECHO = 200


def run(lang: Lang | None = None, rtl: Rtl | None = None, table: Table = DEFAULT_TABLE) -> int:
    """`lang` and `rtl` are the flags as given. No history is saved, since questions give roles away."""
    screen = open_screen(choose_language(lang), rtl)
    talk = conversation_in(lang, table)
    offered: dict[str, int] = {}  # the readings on the screen, by the key that picks each
    _greet(screen)
    while (line := _next_line(screen)) is not None and (action := _action(line)) != "quit":
        if action == "help":
            _greet(screen)
        elif action == "hide":
            offered = {}
            talk.forget()
            forget_history()
            screen.clear()
        elif words := _look_up(line):
            switches = [f"{rule}={value}" for rule, value in table.items()]
            import_module(f"zodiac_ref.cli.{words[0]}").command(words[1:], lang=lang, rtl=rtl, table=switches)
        elif line.removeprefix("zodiac ") in COMMANDS:
            screen.say(message("ask.prompt-command", screen.lang, command=line.removeprefix("zodiac ")))
        elif line:
            reply = talk.pick(offered[fold(line)]) if fold(line) in offered else talk.ask(line)
            screen = screen.in_language(reply.language)
            if screen.mode.is_visual and has_persian(line):  # such a terminal echoed it backwards
                screen.say(line[:_LONGEST_ECHO], "dim")
            show(reply, rtl)
            if offered := {str(number): number for number in range(1, len(reply.readings) + 1)}:
                screen.say(message("ask.prompt-pick", screen.lang), "dim")
    return 0


def _greet(screen: Screen) -> None:
    examples = Bullets(message("ask.prompt-examples", screen.lang).splitlines())
    screen.show(
        Group([Paragraph(message("ask.prompt-welcome", screen.lang), "strong"), examples]),
        Paragraph(message("ask.prompt-keys", screen.lang), "dim"),
    )


def _next_line(screen: Screen) -> str | None:
    """As in a shell, Ctrl-C drops the line and Ctrl-D ends."""
    screen.blank()
    try:
        return read_line(screen)
    except KeyboardInterrupt:
        screen.say(message("ask.prompt-keys", screen.lang), "dim")
        return ""


def _action(line: str) -> str | None:
    for action in _ACTIONS:
        if any(fold(line) in fold(message(f"ask.words-{action}", lang)).split() for lang in LANGS):
            return action
    return None


def _look_up(line: str) -> list[str]:
    """The line's words, if they are a command that only prints."""
    name, *rest = line.removeprefix("zodiac ").split() or [""]
    is_plain = "-" not in rest and not line.endswith(("?", "؟")) and len(line) <= MAX_TEXT_CHARS
    return [name, *rest] if is_plain and len(rest) in _LOOK_UPS.get(name, ()) else []
