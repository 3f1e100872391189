"""The commands, each imported only when it is the one that runs."""

import os
from collections.abc import Iterable
from importlib import import_module
from typing import Any

import typer

COMMANDS = ("ask", "search", "rules", "roles", "faq", "checklist", "moderate", "quiz", "handbook", "setup")


def build(name: str) -> Any:
    return _with_commands(typer.Typer(add_completion=False), [name])


def build_for_completion() -> Any:
    """The app as the shell sees it. Once the line names a command, Tab need not wait for the others."""
    line = os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS", "")
    named = [word for word in line.split()[1:2] if word in COMMANDS]
    app = typer.Typer(rich_markup_mode=None)
    app.callback()(lambda: None)  # keeps a lone command under its name
    return _with_commands(app, (named or COMMANDS) if line else ())


def _with_commands(app: typer.Typer, names: Iterable[str]) -> Any:
    for name in names:
        app.command(name, add_help_option=False)(import_module(f"zodiac_ref.cli.{name}").command)
    return typer.main.get_command(app)
