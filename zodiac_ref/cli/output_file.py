"""`-o FILE`, for the commands that print. PowerShell's own `>` garbles Persian before version 7.4."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from zodiac_ref.cli.options import choose_language, open_screen
from zodiac_ref.language.normalise import has_persian
from zodiac_ref.rulebook.messages import message


@contextmanager
def _captured(context: typer.Context, path: Path) -> Iterator[None]:
    """A command that fails or prints nothing leaves the file alone."""
    from zodiac_ref.userfiles.writing import write_whole

    with redirect_stdout(io.StringIO()) as output:
        yield
    if text := output.getvalue():
        write_whole(path, text)
        if not context.params.get("as_json"):
            lang = choose_language(context.params.get("lang"), "fa" if has_persian(text) else None)
            open_screen(lang, context.params.get("rtl")).say(message("cli.written", lang, path=str(path)))


def _capture(context: typer.Context, path: Path | None) -> None:
    if path and not context.resilient_parsing:
        context.with_resource(_captured(context, path))


_OUTPUT = typer.Option("--output", "-o", metavar="FILE", help="cli.help-output", callback=_capture, expose_value=False)


def output_option(output: Annotated[Path | None, _OUTPUT] = None) -> None:
    """The option acts by itself, so that the commands need not know of it."""
