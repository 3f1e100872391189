import os
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")

ECHO = """
import sys
from zodiac_ref.cli.streams import use_utf8
from zodiac_ref.display.keyboard import read_line
from zodiac_ref.display.screen import Screen
use_utf8()
open(sys.argv[1], "w", encoding="utf-8").write(read_line(Screen("en")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs GNU readline and the C.UTF-8 locale")
def test_persian_is_typed_and_erased_whole_in_the_c_locale(tmp_path):
    keyboard, terminal = pty.openpty()
    command = [sys.executable, "-c", ECHO, tmp_path / "line"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, env={**os.environ, "LC_ALL": "C"}) as process:
        os.close(terminal)
        while b">" not in os.read(keyboard, 100):
            pass
        os.write(keyboard, "زودیاک محافظ رو زدی\x7f\n".encode())
        try:
            process.wait(60)
        finally:
            process.kill()
            os.close(keyboard)
    assert (tmp_path / "line").read_text("utf-8") == "زودیاک محافظ رو زد"
