"""Whole processes, timed from outside, with no saved settings."""

import os
import pty
import subprocess
import sys
import sysconfig
import termios
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

HERE = Path(__file__).parent
ZODIAC = str(Path(sysconfig.get_path("scripts")) / "zodiac")
SCRATCH = TemporaryDirectory(prefix="zodiac-bench-")
ENVIRONMENT = {"HOME": SCRATCH.name, "LANG": "C.UTF-8", "TERM": "xterm-256color", "PATH": os.defpath}

_LAUNCH = (sys.executable, "-I", "-S", str(HERE / "launch.py"))


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(command: Sequence[str], lines: Sequence[str] = ()) -> Run:
    """With files for input and output, so that no reader competes for the processor."""
    with TemporaryFile() as source, TemporaryFile() as sink:
        source.write("".join(f"{line}\n" for line in lines).encode())
        source.seek(0)
        child = _start(command, source.fileno(), sink.fileno())
        report = child.communicate()[1]
        sink.seek(0)
        return _result(child, report, sink.read())


def run_on_terminal(command: Sequence[str]) -> Run:
    """On a pseudo-terminal, where output is coloured and Persian is reshaped."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    child = _start(command, theirs, theirs)
    os.close(theirs)
    output = b""
    with suppress(OSError):  # how Linux reports that the other end has closed
        while chunk := os.read(ours, 65536):
            output += chunk
    os.close(ours)
    return _result(child, child.communicate()[1], output)


def _start(command: Sequence[str], source: int, sink: int) -> subprocess.Popen[bytes]:
    return subprocess.Popen([*_LAUNCH, *command], stdin=source, stdout=sink, stderr=subprocess.PIPE, env=ENVIRONMENT)


def _result(child: subprocess.Popen[bytes], report: bytes, output: bytes) -> Run:
    if child.returncode:
        raise SystemExit(f"{child.args!r} failed: {(output + report).decode()[-800:]}")
    seconds, peak = map(float, report.split()[-2:])
    return Run(seconds, peak / 1e6, output.decode())
