"""These tests need the `browser` extra and Chromium, and those of the app need npm. CI has all three."""

import os

import pytest


def require(is_there, what):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def playwright():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        require(False, 'pip install ".[browser]"')
    from phone import chromium

    require(chromium.PATH, "Chromium on PATH")
    with sync_playwright() as started:
        yield started


@pytest.fixture
def launch(playwright, tmp_path):
    """Starts the browser on this test's profile, in place of any that the test started before."""
    from phone import chromium

    running, errors = [], []

    def start(**options):
        while running:
            running.pop().close()
        running.append(chromium.launch(playwright, tmp_path / "profile", **options))
        running[0].on("weberror", lambda failure: errors.append(failure.error))
        return running[0]

    yield start
    while running:
        running.pop().close()
    assert errors == []
