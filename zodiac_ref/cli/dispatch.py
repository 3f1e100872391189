"""Runs the command that the arguments name, and turns every failure into a message and an exit status."""

import os
import sys

import typer

from zodiac_ref.cli.registry import COMMANDS, build, build_for_completion
from zodiac_ref.cli.streams import discard_output, use_utf8
from zodiac_ref.userfiles.errors import UserError

_HELP_FLAGS = {"--help", "-h"}
_COMPLETION_FLAGS = {"--install-completion", "--show-completion"}
_CLOSED_PIPE = 141  # as the shell reports a program that SIGPIPE ended


def run(args: list[str]) -> int:
    use_utf8()
    try:
        status = _dispatch(args)
        sys.stdout.flush()
    except BrokenPipeError:
        discard_output()
        return _CLOSED_PIPE
    except (UserError, typer.TyperException, OSError) as error:
        from zodiac_ref.cli.failures import report

        report(error, args)
        return 2
    except typer.Exit as stop:
        return stop.exit_code
    return status


def _dispatch(args: list[str]) -> int:
    first, rest = (args[0], args[1:]) if args else ("", [])
    if "_ZODIAC_COMPLETE" in os.environ or first in _COMPLETION_FLAGS:
        return build_for_completion().main(args, "zodiac", standalone_mode=False) or 0
    options = args[: args.index("--")] if "--" in args else args
    if first == "help" or _HELP_FLAGS.intersection(options):
        from zodiac_ref.cli.help import show_help

        return show_help(next((word for word in args[:2] if word in COMMANDS), None), args)
    if first in COMMANDS:
        return _invoke(first, rest)
    if first and not first.startswith("-"):
        from zodiac_ref.cli.failures import unknown_command

        raise unknown_command(first)
    return _invoke("bare", args)


def _invoke(name: str, args: list[str]) -> int:
    command = build(name)
    with command.make_context(name, list(args)) as context:
        return command.invoke(context) or 0
