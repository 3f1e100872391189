"""The commands as one typer app. Each is imported only when it is the one that runs."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

COMMANDS = (
    "ask",
    "search",
    "rules",
    "roles",
    "faq",
    "checklist",
    "moderate",
    "games",
    "quiz",
    "handbook",
    "table",
    "setup",
)
_WITH_OUTPUT = ("ask", "search", "rules", "roles", "faq")


class _LateCommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in COMMANDS:
            return build(cmd_name)
        if not ctx.resilient_parsing:  # as it is when Tab is pressed
            from zodiac_ref.cli.failures import unknown_command

            raise unknown_command(cmd_name)
        return None


def build_app() -> Any:
    from zodiac_ref.cli import bare

    app = typer.Typer(cls=_LateCommands, invoke_without_command=True, add_help_option=False, rich_markup_mode=None)
    app.callback()(bare.command)
    return typer.main.get_command(app)


def build(name: str) -> Any:
    command = _as_command(name, command_function(name))
    if name in _WITH_OUTPUT:
        from zodiac_ref.cli.output_file import output_option

        command.params += _as_command(name, output_option).params
    return command


def command_function(name: str) -> Any:
    return import_module(f"zodiac_ref.cli.{name}").command


def _as_command(name: str, function: Any) -> Any:
    app = typer.Typer(add_completion=False)
    app.command(name, add_help_option=False)(function)
    return typer.main.get_command(app)
