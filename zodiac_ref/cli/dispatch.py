"""Runs the command that the arguments name, and turns every failure into a message and an exit status."""

import errno
import os
import sys

import typer

from zodiac_ref.cli.registry import COMMANDS, build_app, command_function
from zodiac_ref.cli.streams import discard_output, use_utf8
from zodiac_ref.userfiles.errors import UserError

_CLOSED_PIPE = 141  # as the shell reports a program that SIGPIPE ended


def run(args: list[str]) -> int:
    use_utf8()
    try:
        status = _dispatch(args) or 0
        sys.stdout.flush()
    except (UserError, typer.TyperException, OSError) as error:
        if _is_closed_pipe(error):
            discard_output()
            return _CLOSED_PIPE
        from zodiac_ref.cli.failures import report

        report(error, args)
        return 2
    except typer.Exit as stop:
        return stop.exit_code
    return status


def _dispatch(args: list[str]) -> int | None:
    status: int | None
    first, *words = args or [""]
    options = args[: args.index("--")] if "--" in args else args
    if first == "help" or "--help" in options or "-h" in options:
        from zodiac_ref.cli.help import show_help  # typer's own is in English only

        status = show_help(next((word for word in args[:2] if word in COMMANDS), None), args)
    elif first in ("ask", "search") and words and not any(word.startswith("-") for word in words):
        # There is nothing to parse, and typer's parser would double the wait for a ruling.
        status = command_function(first)(words)
    elif "_ZODIAC_COMPLETE" in os.environ:
        status = build_app().main(args, "zodiac")
    else:
        app = build_app()
        with app.make_context("zodiac", list(args)) as context:  # `main` would exit 1 on a closed pipe
            status = app.invoke(context)
    return status


def _is_closed_pipe(error: Exception) -> bool:
    on_windows = sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (on_windows and not getattr(error, "filename", None))
