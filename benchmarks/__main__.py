"""Prints the table of docs/performance.md: python -m benchmarks [PART...]"""

import argparse
import os
import platform
from importlib import metadata

from benchmarks import cold, growth, throughput

PARTS = {"cold": cold.measure, "throughput": throughput.measure, "growth": growth.measure}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    libraries = ", ".join(f"{name} {metadata.version(name)}" for name in ("typer", "rich", "mafia"))
    print(f"Python {platform.python_version()}, {libraries}; {os.cpu_count()} cores, {platform.machine()}\n")
    print("| Work | Measured | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    for part in parts:
        for figure in PARTS[part]():
            print(figure.row(), flush=True)


if __name__ == "__main__":
    main()
