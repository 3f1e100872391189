"""Builds the app as one HTML file, or as a site that a phone can install.

python phone/build.py -o zodiac.html
python phone/build.py --site site
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)  # It builds this checkout, whatever is installed.

from phone import installable, payload
from phone.page import app_page
from zodiac_ref.rulebook.messages import LANGS


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="the one file, to send to a group")
    parser.add_argument("--site", type=Path, metavar="DIR", help="the installable form, to serve over https")
    parser.add_argument("--lang", choices=LANGS, default="fa", help="the language that it opens in (default: fa)")
    asked = parser.parse_args(arguments)
    if not (asked.output or asked.site):
        parser.error("give -o FILE, --site DIR or both")
    if asked.output and (asked.output.is_dir() or not asked.output.parent.is_dir()):
        parser.error(f"{asked.output} is not a file in a folder that exists")
    if not (shutil.which("npm") and shutil.which("node")):
        parser.exit(2, "The build needs npm and Node.js, to fetch and run Pyodide. Install Node.js 20 or later.\n")
    try:
        with tempfile.TemporaryDirectory() as stage:
            made = payload.make(Path(stage))
        if asked.output:
            asked.output.write_bytes(app_page(made, asked.lang).encode())
            print(f"{asked.output}: {asked.output.stat().st_size / 1e6:.1f} MB")
        if asked.site:
            installable.write(asked.site, app_page(made, asked.lang, installable.HEAD), asked.lang)
            print(f"{asked.site}: ready to serve")
    except (subprocess.CalledProcessError, OSError) as error:
        parser.exit(1, f"The build failed: {error}\n")


if __name__ == "__main__":
    main()
