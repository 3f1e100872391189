name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install ".[test,lint]"
      - run: python -m pytest
      # The Windows console's code is type-checked on Windows alone.
      - run: python -m mypy
      - name: Install as the README says
        run: pipx install .
      - name: Get a ruling, away from the checkout
        working-directory: ${{ runner.temp }}
        shell: bash
        run: |
          "$(pipx environment --value PIPX_BIN_DIR)/zodiac" ask --json -o ruling.json "زودیاک محافظ رو زد"
          grep -F '"out": ["zodiac"]' ruling.json
