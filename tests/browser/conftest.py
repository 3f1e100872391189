"""These tests need the `browser` extra and Chromium, and those of the app need npm. CI has all three."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def require(is_there, what):
    if not is_there:
        (pytest.fail if os.environ.get("ZODIAC_NEEDS_BROWSER") else pytest.skip)(f"needs {what}")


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


@pytest.fixture(scope="session")
def built(playwright, tmp_path_factory):
    """A folder with both forms of the app: zodiac.html and site/."""
    require(shutil.which("npm"), "npm")
    folder = tmp_path_factory.mktemp("app")
    build = [sys.executable, Path(__file__).parents[2] / "phone" / "build.py"]
    subprocess.run([*build, "-o", "zodiac.html", "--site", "site"], cwd=folder, check=True)
    return folder


@pytest.fixture
def open_app(launch, built):
    """Starts the browser and opens the one file. `before` is a script that runs ahead of the page's."""
    from phone.driver import Driver

    def opened(before="", wait=True, **options):
        browser = launch(**options)
        browser.add_init_script(before)
        return Driver(browser, built / "zodiac.html", wait)

    return opened
