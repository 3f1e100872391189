"""The standard streams and the arguments, whatever the locale says."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress

# Legal in JSON as they are, but they would end a line for some readers, or act on a terminal.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_encode = json.JSONEncoder(ensure_ascii=False).encode


def use_utf8() -> None:
    """No code page holds Persian as it is printed here, so UTF-8 is the only choice that can work."""
    for name, access in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, access, encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding="utf-8", errors="replace")


def typed_text(words: Iterable[str]) -> str:
    """Arguments as one text. Bytes that the locale could not decode are read as UTF-8."""
    text = " ".join(words)
    try:
        return text.encode(errors="surrogateescape").decode(errors="replace")
    except UnicodeEncodeError:
        return text.encode(errors="replace").decode()


def write_json(value: Mapping[str, object]) -> None:
    """One object on one line, flushed so that a client waiting on a pipe gets it at once."""
    sys.stdout.write(_UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", _encode(value)) + "\n")
    sys.stdout.flush()


def discard_output() -> None:
    """Python flushes standard output as it exits, and would fail on it a second time."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
