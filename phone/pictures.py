"""Takes the README's two pictures of the app: `python -m phone.pictures zodiac.html`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from phone import chromium
from phone.driver import Driver

IMAGES = Path(__file__).parent.parent / "docs" / "images"
NAMES = ["علی", "سارا", "رضا", "مریم", "نیما", "نگار", "امیر", "زهرا", "کیان", "شیرین", "بهرام", "لیلا"]


def main(path: Path) -> None:
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
        chromium.launch(playwright, Path(profile), device_scale_factor=2) as browser,
    ):
        app = Driver(browser, path.resolve())
        app.speak("en")
        app.tap("[data-page=theme][value=light]")
        app.open("ask")
        app.ask("Zodiac shoots Bodyguard, Doctor saves Zodiac")
        app.page.screenshot(path=IMAGES / "phone-ask-en.png")

        app.speak("fa")
        app.tap("[data-page=theme][value=auto]")
        app.start_game(NAMES)
        app.play_to("doctor")
        app.page.screenshot(path=IMAGES / "phone-night-fa.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
