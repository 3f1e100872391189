"""The commands, each imported only when it is the one that runs."""

from importlib import import_module
from typing import Any

import typer

COMMANDS = ("ask", "search", "rules", "roles", "faq", "checklist", "moderate", "quiz", "handbook", "setup")


def build(*names: str) -> Any:
    """One command, or the group of several with the options that set up shell completion."""
    app = typer.Typer(add_completion=len(names) > 1, rich_markup_mode=None)
    for name in names:
        app.command(name, add_help_option=False)(import_module(f"zodiac_ref.cli.{name}").command)
    return typer.main.get_command(app)
