"""Words a failure in the user's language, on standard error."""

import sys
from difflib import get_close_matches

import typer

from zodiac_ref.cli.help import screen_for
from zodiac_ref.cli.registry import COMMANDS
from zodiac_ref.cli.streams import discard_output, typed_text
from zodiac_ref.display.document import Group, Paragraph, Span
from zodiac_ref.rulebook.messages import message
from zodiac_ref.userfiles.errors import UserError


def unknown_command(word: str) -> UserError:
    if near := get_close_matches(word.lower(), COMMANDS, n=1):
        return UserError("cli.misspelt-command", word=typed_text([word]), command=near[0])
    return UserError("cli.unknown-command", word=typed_text([word]))


def report(error: Exception, args: list[str]) -> None:
    screen = screen_for(args, sys.stderr)
    hints = []
    if isinstance(error, OSError):
        discard_output()
        error = UserError("cli.system-error", reason=str(error))
    elif not isinstance(error, UserError):
        error = _usage_error(error)
        command = " ".join(["zodiac", *(word for word in args[:1] if word in COMMANDS), "--help"])
        hints = [Paragraph([message("cli.see-help", screen.lang), " ", Span(command, "code")])]
    screen.show(Group([Paragraph(message(error.key, screen.lang, **error.values), "bad"), *hints]))


def _usage_error(error: Exception) -> UserError:
    """typer words its errors in English only, so ours are built from their parts."""
    match error:
        case typer.BadParameter(param=param, message=reason) if param:
            name = param.opts[0] if param.param_type_name == "option" else param.metavar or param.name
            if not reason:
                return UserError("cli.missing", name=name)
            if "|" in (param.metavar or ""):
                return UserError("cli.bad-choice", name=name, choices=param.metavar)
            return UserError("cli.bad-value", name=name)
        case object(option_name=str(option), possibilities=[near, *_]):
            return UserError("cli.misspelt-option", option=typed_text([option]), near=near)
        case object(option_name=str(option), possibilities=_):
            return UserError("cli.unknown-option", option=typed_text([option]))
        case object(option_name=str(option)):
            return UserError("cli.option-value", option=typed_text([option]))
    return UserError("cli.wrong-use")
