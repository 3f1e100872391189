"""Nothing is lost: to a killed browser, a second tab, failing storage, a lost connection or an update."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from threading import Thread

import pytest

from tests.phone.tapping import NAMES

pytestmark = pytest.mark.exhaustive

NO_LOCKS = "Object.defineProperty(navigator, 'locks', { value: undefined })"
FILLS_UP = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, given);
};
"""


def another_tab(app, wait=True):
    return type(app)(app.page.context, app.page.url, wait)


def kill(app):
    from phone.chromium import processes

    for process in processes(app.page.context):
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)


def to_first_step(app):
    """With the roles given, so that no cards go round."""
    roles = "al-capone magician bomber doctor detective professional gunner bodyguard ocean citizen citizen zodiac"
    app.start_game([f"{name}, {role}" for name, role in zip(NAMES, roles.split(), strict=True)])
    app.press("do keep")
    assert app.step == "table"


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def test_a_whole_game_by_taps_outlives_a_killed_browser_and_opens_in_the_command(open_app, tmp_path):
    chance = Random(4)

    def choose(step, actions):
        hasty = {"deal": "do random", "speech": "do skip", "vote": "no-more-votes"}
        return hasty[step] if hasty.get(step) in actions else chance.choice(actions)

    app = open_app()
    app.start_game(["علی<b", *NAMES[1:]])
    deaths = ["doctor", "morning"]
    while app.step != "over":
        app.play(choose)
        if app.step in deaths:
            deaths.remove(step := app.step)
            said = app.page.inner_text(".say")
            kill(app)
            app = open_app()
            assert (app.step, app.page.inner_text(".say")) == (step, said)
    assert not deaths
    assert "علی<b" in app.text

    app.open("game/more")
    with app.page.expect_download() as download:
        app.press("export")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    command = [sys.executable, "-m", "zodiac_ref", "moderate", "--json", "--game", path]
    step = json.loads(subprocess.run(command, input=b"undo\n", capture_output=True, check=True).stdout.splitlines()[0])
    app.back()
    assert step["step"] == "over"
    assert all(line in app.text for line in step["say"])

    app.open("game/more")
    app.open("game/all")
    app.page.set_input_files("[name=file]", path)
    app.page.wait_for_selector("[data-step=ending]")


def test_a_second_tab_cannot_write_until_it_takes_over(open_app):
    first = open_app()
    to_first_step(first)
    second = another_tab(first)
    second.open("game")
    assert second.step is None
    with second.page.expect_navigation():
        second.tap("[data-page=take-over]")
    second.wait_for_engine()
    second.press("do ok")
    assert second.step == "briefing"
    first.page.wait_for_selector("[data-page=take-over]")


def test_without_locks_a_tab_that_is_behind_still_cannot_write(open_app):
    first = open_app(NO_LOCKS)
    to_first_step(first)
    second = another_tab(first)
    first.press("do ok")
    second.press("do undo")
    second.page.wait_for_selector("[data-page=take-over]")
    first.page.reload()
    first.wait_for_engine()
    assert first.step == "briefing"


def test_full_storage_is_said_at_once_and_the_answer_is_stored_when_there_is_room(open_app):
    app = open_app(FILLS_UP)
    to_first_step(app)
    app.page.evaluate("window.isFull = true")
    app.press("do ok")
    assert app.page.is_visible("[data-notice=full]")
    app.page.evaluate("window.isFull = false")
    app.press("do ok")
    assert app.page.is_hidden("[data-notice=full]")
    app.page.reload()
    app.wait_for_engine()
    assert app.step == "intro-day"


def test_refused_storage_is_said_at_the_start_and_stops_no_game(open_app):
    refuse = "Object.defineProperty(window, '%s', { get() { throw new DOMException('', 'SecurityError'); } });"
    app = open_app(refuse % "indexedDB" + refuse % "localStorage")
    assert app.page.is_visible("[data-notice=refused]")
    to_first_step(app)


def test_the_site_works_offline_after_a_restart_and_an_update_waits_for_it(launch, built, tmp_path):
    from phone.driver import Driver

    site = shutil.copytree(built / "site", tmp_path / "served" / "zodiac")
    with serving(site.parent) as address:
        app = Driver(launch(), f"{address}zodiac/")
        app.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        assert app.page.context.new_cdp_session(app.page).send("Page.getAppManifest")["errors"] == []
        to_first_step(app)
        app.page.reload()
        app.wait_for_engine()

        for name, old, new in (
            ("index.html", "<title>", "<title>2 "),
            ("service-worker.js", 'VERSION = "', 'VERSION = "2'),
        ):
            (site / name).write_bytes((site / name).read_bytes().replace(old.encode(), new.encode(), 1))
        app.page.evaluate("navigator.serviceWorker.ready.then(registration => registration.update()).then(() => {})")
        while not app.page.evaluate("navigator.serviceWorker.ready.then(registration => !!registration.waiting)"):
            app.page.wait_for_timeout(100)
        app.press("do ok")
        assert not app.page.title().startswith("2")

    app = Driver(launch(offline=True), f"{address}zodiac/")
    assert app.page.title().startswith("2")
    assert app.step == "briefing"
    app.open("ask")
    app.ask("Zodiac shoots the Bodyguard")
    assert "Zodiac leaves the game." in app.text
