"""The app's speed on a CPU a quarter as fast as this one: `python -m phone.benchmark zodiac.html`.

Each figure is CPU time multiplied by four, so a busy machine changes it little. Chromium's own slow-down is of no use
here, since it leaves workers at full speed.
"""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from phone import chromium
from phone.driver import Driver

SLOWER = 4
PLAIN = ["Zodiac shoots the Bodyguard. The Doctor saves Zodiac.", "مافیا به دکتر شلیک می‌کند. دکتر خودش را نجات می‌دهد."]
CHATTY = [
    "ok so last night the mafia went for the detective but the doc had picked him too, does anyone go out?",
    "بچه‌ها دیشب زودیاک رفت سراغ محافظ، شعبده هم همون محافظو بسته بود، الان کی میره بیرون؟",
]
_REPEATS = 10
_STEPS = 40
# Taps are made in the page, since Playwright's own cost more than the app's work.
_TAP = """async ([action, text]) => {
  if (text) document.querySelector("#screen [name=text]").value = text;
  [...document.querySelectorAll(`#screen button[value^="${action}"]:enabled:not([value="do undo"])`)].at(-1).click();
  await new Promise(done => new MutationObserver((_, watch) => document.body.ariaBusy || done(watch.disconnect()))
    .observe(document.body, { attributes: true }));
  await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
}"""

Figure = tuple[str, float, float]  # what, its seconds, and its target


def _cpu_seconds(browser: BrowserContext, work: Callable[[], object]) -> float:
    """Of all the page's threads together, as if the phone had one core."""

    def so_far() -> float:
        return float(sum(each["cpuTime"] for each in chromium.processes(browser) if each["type"] == "renderer"))

    before = so_far()
    work()
    return so_far() - before


def _first_paint(browser: BrowserContext, path: Path) -> float:
    """The CPU time of the page's main thread, from the start of loading until it shows text."""
    assert browser.browser
    page = browser.pages[0]
    browser.browser.start_tracing(page=page, categories=["loading", "devtools.timeline"])
    page.goto(path.as_uri())
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    events = json.loads(browser.browser.stop_tracing())["traceEvents"]
    paint = next(each for each in events if each["name"] == "firstContentfulPaint")
    thread = [each for each in events if (each["pid"], each["tid"]) == (paint["pid"], paint["tid"]) and "tts" in each]
    times = [each["tts"] + each.get("tdur", 0) for each in thread if each["ts"] <= paint["ts"]]
    return float(max(times) - min(each["tts"] for each in thread)) / 1e6


def _first_ruling(browser: BrowserContext, path: Path) -> float:
    def open_and_ask() -> None:
        page = browser.pages[0]
        page.goto(path.as_uri())
        page.evaluate("document.querySelector('#tabs [data-route=ask]').click()")
        page.wait_for_function("document.querySelector('#screen [name=text]')", polling=50)
        page.evaluate(_TAP, ["ask", PLAIN[0]])
        assert page.evaluate("document.querySelector('.verdict.good')")

    return _cpu_seconds(browser, open_and_ask)


def _each_tap(app: Driver, taps: list[list[str]]) -> float:
    return _cpu_seconds(app.page.context, lambda: [app.page.evaluate(_TAP, tap) for tap in taps]) / len(taps)


def measure(playwright: Playwright, path: Path, folder: Path) -> Iterator[Figure]:
    with chromium.launch(playwright, folder / "paint") as browser:
        yield "The handbook is readable", _first_paint(browser, path), 1
    for what, target in (("First ruling, on first opening", 15), ("First ruling, on a later opening", 8)):
        with chromium.launch(playwright, folder / "profile") as browser:
            yield what, _first_ruling(browser, path), target
    with chromium.launch(playwright, folder / "profile") as browser:
        app = Driver(browser, path)
        app.wait_for_engine("warm")
        app.open("ask")
        for what, texts, limit in (("A plain ruling", PLAIN, 0.15), ("A chatty ruling", CHATTY, 0.5)):
            yield what, _each_tap(app, [["ask", text] for text in texts] * _REPEATS), limit
        app.start_game([f"Player {letter}" for letter in "ABCDEFGHIJKL"])
        while app.step != "mafia":
            app.play(lambda step, actions: "do random" if step == "deal" else actions[-1])
        yield "A step of a game", _each_tap(app, [["do ", ""]] * _STEPS), 0.15


def main(path: Path) -> None:
    print("| Work | At a quarter speed | Target | Met |\n|---|---|---|---|")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        for what, seconds, target in measure(playwright, path.resolve(), Path(folder)):
            slowed = SLOWER * seconds
            print(f"| {what} | {slowed:.2f} s | {target:g} s | {'yes' if slowed <= target else 'NO'} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
