#!/usr/bin/env bash
# Runs this checkout with Windows Python under Wine. Needs Debian's wine and wine64, and micromamba.
#
#   scripts/wine.sh                      the tests
#   scripts/wine.sh pytest tests/cli     some of them
#   scripts/wine.sh zodiac_ref moderate  the program, in Wine's console
#
# The arguments follow `python -m`. Python and the libraries are fetched once, into $ZODIAC_WINE.
set -euo pipefail
cd "$(dirname "$0")/.."

home=${ZODIAC_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/zodiac-ref-wine}
version=3.11
packages=$home/python/Lib/site-packages
export WINEPREFIX=$home/prefix WINEDEBUG=-all LC_ALL=C.UTF-8

if ! cmp -s pyproject.toml "$home/installed.toml"; then
    rm -rf "$home/python" "$home/uv"
    micromamba create -qy -p "$home/python" -c conda-forge --platform win-64 "python=$version"
    # pip would choose the dependencies for Linux. A later pydantic needs a system library that Wine 8 lacks.
    python3 -m venv "$home/uv"
    "$home/uv/bin/pip" install -q uv
    "$home/uv/bin/uv" pip install -q --python "$home/uv/bin/python" --python-platform windows \
        --python-version "$version" --target "$packages" --editable ".[test]" "pydantic<2.7"
    wine winecfg -v win10
    cp pyproject.toml "$home/installed.toml"
fi
echo "Z:$PWD" >"$packages/checkout.pth"

[ $# -gt 0 ] || set -- pytest
exec wine "$home/python/python.exe" -m "$@"
