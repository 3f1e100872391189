"""The `zodiac` command.

Each command is a module named in `registry.COMMANDS`, with a typer function called `command`:

    def command(
        text: Annotated[list[str], typer.Argument(metavar="TEXT", help="search.help-text")],
        lang: LangOption = None, as_json: JsonOption = False, rtl: RtlOption = None,
    ) -> int:
        screen = open_screen(choose_language(lang), rtl)
        ...
        return 0

It returns its exit status (None is 0). Each `help` is a message key, and the command's summary is the message
`cli.about-NAME`. A `UserError` is worded on standard error with status 2. Ctrl-C and a closed pipe need no
handling. `ask` and `search` are also called with their words alone.
In tests, call `main(["search", "bomb"])` with capsys.

With no command, a terminal gets `prompt.run(lang, rtl, table)`: the two flags as given, and the table rules.
"""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _tune_process()
    try:
        # Imported here so that Ctrl-C during start-up is quiet too.
        from zodiac_ref.cli.dispatch import run

        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED


def _tune_process() -> None:
    """Skips work that a short run gains nothing from."""
    # Imports make many objects and no garbage, and at exit the system frees everything anyway.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # typer checks options with pydantic, which would search every installed package for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
