"""Photographs a real ruling in each language, in a real terminal, into docs/images/.

Needs Debian's xvfb, xterm, imagemagick and fonts-dejavu-core:

    xvfb-run --server-args="-screen 0 1800x1800x24" python scripts/readme_pictures.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from zodiac_ref.cli import main
from zodiac_ref.cli.options import open_screen

QUESTIONS = {
    "en": "Zodiac shoots Bodyguard, Doctor saves Zodiac",
    "fa": "زودیاک محافظ رو زد، دکتر زودیاک رو سیو کرد",
}
IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
BACKGROUND = "#1b1d21"
XTERM = [
    "xterm",
    "-u8",
    "-tn",
    "xterm-256color",
    "-geometry",
    "66x50",
    "-fa",
    "DejaVu Sans Mono",
    "-fs",
    "15",
]
COLOURS = ["-bg", BACKGROUND, "-fg", "#e8e6e1"]
HIDE_CURSOR = "\x1b[?25l"
SECONDS_TO_DRAW = 1


def photograph(question: str, picture: str) -> None:
    """Runs inside the terminal."""
    screen = open_screen("en")
    screen.say(f'$ zodiac ask "{question}"')
    screen.blank()
    if main(["ask", question]) != 0:
        return
    print(HIDE_CURSOR, end="", flush=True)
    time.sleep(SECONDS_TO_DRAW)
    subprocess.run(["import", "-window", os.environ["WINDOWID"], picture], check=True)


def make_picture(lang: str) -> None:
    own_choices = ("NO_COLOR", "COLUMNS", "ZODIAC_LANG", "ZODIAC_RTL")
    env = {name: value for name, value in os.environ.items() if name not in own_choices}
    with tempfile.TemporaryDirectory() as folder:
        raw = Path(folder) / "raw.png"
        inside = [sys.executable, __file__, lang, str(raw)]
        env |= {"LC_ALL": "C.UTF-8", "XDG_CONFIG_HOME": folder}
        subprocess.run([*XTERM, *COLOURS, "-e", *inside], env=env, check=True)
        if not raw.exists():
            sys.exit(f"No picture: check that zodiac ask rules on {QUESTIONS[lang]!r}.")
        framing = ["-shave", "2", "-trim", "+repage", "-bordercolor", BACKGROUND, "-border", "24", "-strip"]
        subprocess.run(["convert", raw, *framing, f"PNG8:{IMAGES / f'ruling-{lang}.png'}"], check=True)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        photograph(QUESTIONS[sys.argv[1]], sys.argv[2])
    else:
        IMAGES.mkdir(exist_ok=True)
        for each in QUESTIONS:
            make_picture(each)
