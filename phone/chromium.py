"""Headless Chromium with a phone's screen, for the browser tests and the benchmark."""

import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

PATH = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)

_PATIENCE_MS = 180_000  # Python starts in the page, perhaps on a busy machine.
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
    browser = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=PATH,
        args=_QUIET,
        viewport={"width": 360, "height": 740},
        is_mobile=True,
        has_touch=True,
        **options,
    )
    browser.set_default_timeout(_PATIENCE_MS)
    return browser


def processes(browser: BrowserContext) -> list[dict[str, Any]]:
    """Each of the browser's processes, with its `id`, `type` and `cpuTime`."""
    assert browser.browser
    session = browser.browser.new_browser_cdp_session()
    found: list[dict[str, Any]] = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return found
