"""Headless Chromium with a phone's screen, for the browser tests and the benchmark."""

import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

PATH = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright: Playwright, profile: Path, **options: Any) -> BrowserContext:
    """A browser that is started again with the same profile finds what it stored."""
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=PATH,
        args=_QUIET,
        viewport={"width": 360, "height": 740},
        is_mobile=True,
        has_touch=True,
        **options,
    )
