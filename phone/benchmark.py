"""The app's speed on a CPU a quarter as fast as this one: `python -m phone.benchmark zodiac.html`.

Each figure is CPU time multiplied by four, so a busy machine changes it little. Chromium's own slow-down is of no use
here, since it leaves workers at full speed. It reads /proc, so it runs on Linux.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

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


class Seconds(NamedTuple):
    waited_for: float  # the page's thread and the worker's
    every_thread: float  # with those that optimise WebAssembly and collect garbage beside them


def _so_far(browser: BrowserContext) -> Seconds:
    """Of the process that has the worker, or nothing before there is one."""
    for process in chromium.processes(browser):
        waited_for, every_thread, has_worker = 0.0, 0.0, False
        for thread in Path(f"/proc/{process['id']}/task").glob("*") if process["type"] == "renderer" else ():
            is_worker = (thread / "comm").read_text().startswith("DedicatedWorker")
            seconds = int((thread / "schedstat").read_text().split()[0]) / 1e9
            waited_for += seconds * (is_worker or thread.name == str(process["id"]))
            every_thread += seconds
            has_worker |= is_worker
        if has_worker:
            return Seconds(waited_for, every_thread)
    return Seconds(0, 0)


def _first_paint(browser: BrowserContext, path: Path) -> Seconds:
    """From the start of the page's process until it shows text."""
    assert browser.browser
    page = browser.pages[0]
    browser.browser.start_tracing(page=page, categories=["loading", "devtools.timeline"])
    page.goto(path.as_uri())
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn, 500)))")
    events = json.loads(browser.browser.stop_tracing())["traceEvents"]
    paint = next(each for each in events if each["name"] == "firstContentfulPaint")
    times: dict[int, float] = {}
    for each in events:
        if each["pid"] == paint["pid"] and "tts" in each and each["ts"] <= paint["ts"]:
            times[each["tid"]] = max(times.get(each["tid"], 0), (each["tts"] + each.get("tdur", 0)) / 1e6)
    return Seconds(times[paint["tid"]], sum(times.values()))


def _first_ruling(browser: BrowserContext, path: Path) -> Seconds:
    page = browser.pages[0]
    page.goto(path.as_uri())
    page.evaluate("document.querySelector('#tabs [data-route=ask]').click()")
    page.evaluate(_TAP, ["ask", PLAIN[0]])
    assert page.evaluate("document.querySelector('.verdict.good')")
    return _so_far(browser)


def _mean_time(app: Driver, rounds: list[list[list[str]]]) -> Seconds:
    before = _so_far(app.page.context)
    for tap in chain(*rounds):
        app.page.evaluate(_TAP, tap)
    return Seconds(*((now - then) / len(rounds) for now, then in zip(_so_far(app.page.context), before, strict=True)))


def measure(playwright: Playwright, path: Path, folder: Path) -> Iterator[tuple[str, Seconds, float]]:
    """Each piece of work, its time, and its target."""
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
            yield what, _mean_time(app, [[["ask", text], ["new", ""]] for text in texts] * _REPEATS), limit
        follow_ups = [[["ask", text]] for text in CHATTY] * _REPEATS
        yield "A chatty ruling that may be a follow-up", _mean_time(app, follow_ups), 0.5
        app.start_game([f"Player {letter}" for letter in "ABCDEFGHIJKL"])
        app.play_to("mafia")
        yield "A step of a game", _mean_time(app, [[["do ", ""]]] * _STEPS), 0.15


def main(path: Path) -> None:
    print("| Work | Page and worker | Every thread | Target |\n|---|---|---|---|")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        for what, seconds, target in measure(playwright, path.resolve(), Path(folder)):
            print(f"| {what} | {' | '.join(f'{SLOWER * each:.2f} s' for each in seconds)} | {target:g} s |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
