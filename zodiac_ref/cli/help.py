"""Help in the user's language, drawn like any other screen."""

from itertools import pairwise
from typing import TYPE_CHECKING, Any, TextIO, TypeVar, get_args

from zodiac_ref.cli.options import Rtl, choose_language, open_screen
from zodiac_ref.cli.registry import COMMANDS, build, build_app
from zodiac_ref.cli.streams import typed_text
from zodiac_ref.display.document import Block, Group, Heading, Paragraph, Span, Table
from zodiac_ref.language.normalise import has_persian
from zodiac_ref.rulebook.messages import LANGS, Lang, message

if TYPE_CHECKING:
    from zodiac_ref.display.screen import Screen

Value = TypeVar("Value", bound=str)


def screen_for(args: list[str], stream: TextIO | None = None) -> "Screen":
    """The screen that the arguments ask for, even when they do not parse."""
    lang = choose_language(_given(args, "--lang", LANGS), "fa" if has_persian(typed_text(args)) else None)
    return open_screen(lang, _given(args, "--rtl", get_args(Rtl)), stream)


def show_help(name: str | None, args: list[str]) -> int:
    screen = screen_for(args)
    screen.show(*(_command_help(name, screen.lang) if name else _overview(screen.lang)))
    return 0


def _given(args: list[str], option: str, values: tuple[Value, ...]) -> Value | None:
    written = {*args, *map("=".join, pairwise(args))}
    return next((value for value in values if f"{option}={value}" in written), None)


def _overview(lang: Lang) -> list[Block]:
    return [
        Paragraph(message("cli.about", lang), "strong"),
        Heading(message("cli.usage", lang)),
        Group(
            [Paragraph("zodiac COMMAND [OPTIONS]", "code"), Paragraph(message("cli.example", lang), "code")],
            2,
        ),
        Heading(message("cli.commands", lang)),
        Group([Table([(Span(name, "code"), message(f"cli.about-{name}", lang)) for name in COMMANDS])], 2),
        Heading(message("cli.options", lang)),
        Group(
            [
                *(_parameter(param, lang) for param in build_app().params if "completion" not in param.name),
                _explained("--install-completion", message("cli.help-completion", lang)),
            ]
        ),
        Paragraph(message("cli.more-help", lang)),
    ]


def _command_help(name: str, lang: Lang) -> list[Block]:
    params = [param for param in build(name).params if not param.hidden]
    arguments = [_argument(param) for param in params if param.param_type_name == "argument"]
    return [
        Paragraph(message(f"cli.about-{name}", lang), "strong"),
        Heading(message("cli.usage", lang)),
        Group([Paragraph(" ".join(["zodiac", name, *arguments, "[OPTIONS]"]), "code")], 2),
        Heading(message("cli.options", lang)),
        Group([_parameter(param, lang) for param in params]),
    ]


def _argument(param: Any) -> str:
    name: str = param.metavar or param.name.upper()
    return name if param.required else f"[{name}]"


def _parameter(param: Any, lang: Lang) -> Block:
    if param.param_type_name == "argument":
        usage = _argument(param)
    else:
        value = "" if param.is_flag else f" {param.metavar or param.name.upper()}"
        usage = ", ".join([*param.opts, *param.secondary_opts]) + value
    return _explained(usage, message(param.help, lang) if param.help else "")


def _explained(usage: str, meaning: str) -> Block:
    return Group([Paragraph(usage, "code"), Group([Paragraph(meaning)], 4)], 2)
