import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.phone.tapping import NAMES

pytestmark = pytest.mark.exhaustive

CASES = Path(__file__).parent.parent / "cases"
FINISHED = Path(__file__).parent.parent / "game" / "fixtures" / "finished-v1.jsonl"
# What is too small to tap, has no name for a screen reader, or pushes the page sideways.
FAULTS = """() => {
  const controls = [...document.querySelectorAll("a, button, input, textarea, summary")]
    .filter(each => each.checkVisibility());
  const isNamed = each => each.textContent.trim() || each.ariaLabel || each.labels?.length;
  const faulty = controls.filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44 || !isNamed(each));
  return [...faulty.map(each => each.outerHTML), ...(document.documentElement.scrollWidth > 360 ? ["too wide"] : [])];
}"""
HIDES = """
Object.defineProperty(document, "hidden", { value: true, configurable: true });
document.dispatchEvent(new Event("visibilitychange"));
delete document.hidden;
"""


def give(app, content):
    app.page.set_input_files("[name=file]", {"name": "file", "mimeType": "text/plain", "buffer": content})
    app.settle()


def saved(app, action):
    with app.page.expect_download() as download:
        app.press(action)
    return download.value.path().read_text(encoding="utf-8-sig")


def test_files_go_in_and_out_with_the_libraries_that_the_page_carries(open_app):
    app = open_app()
    app.speak("en")
    app.open("settings/rules")
    give(app, "blocked-zodiac: vulnerable".encode("utf-16"))
    assert app.page.get_attribute("[value$='zodiac=vulnerable']", "aria-pressed") == "true"
    app.open("game")
    app.open("game/new")
    give(app, "\r\n".join(["سارا", "رضا", "نگار", "زهرا", "بهرام", "مهسا", "پدرام", "سامان", "ترانه"]).encode("cp1256"))
    assert "پدرام" in app.text
    app.open("game")
    give(app, FINISHED.read_bytes())
    app.open("game/story")
    assert saved(app, "download").startswith("The roles")
    app.back()
    app.open("game/scores")
    app.open("game/scores/all")
    assert len(saved(app, "csv").splitlines()) == 13


def test_the_one_file_is_small_enough_to_send_and_carries_its_notices(built):
    page = (built / "zodiac.html").read_bytes()
    assert len(page) <= 25_000_000
    for covered in (
        "Mozilla Public License",
        "Python Software Foundation",
        "SIL Open Font License",
        "NumPy Developers",
    ):
        assert covered.encode() in page


def test_replies_are_the_commands_and_nothing_is_requested(open_app):
    lines = [line for path in sorted(CASES.glob("*.jsonl")) for line in path.read_text(encoding="utf-8").splitlines()]
    texts = [" ".join(json.loads(line)["text"].split()) for line in lines[:: len(lines) // 300]]
    command = [sys.executable, "-m", "zodiac_ref", "ask", "--json", "-"]
    printed = subprocess.run(command, input="\n".join(texts).encode(), capture_output=True, check=True).stdout
    app, requests = open_app(wait=False), []
    app.page.context.on("request", lambda request: requests.append(request.url))
    app.wait_for_engine()
    app.speak("en")
    app.open("ask")
    for text, line in zip(texts, printed.splitlines(), strict=True):
        reply = json.loads(line)
        app.ask(text)
        shown = "".join(app.page.text_content("#screen").split())
        offered = [line for reading in reply.get("readings", ()) for line in reading["understood"]]
        for said in (reply["text"], *reply["understood"], *reply["assumptions"], *offered):
            assert "".join(said.split()) in shown, text
        links = app.page.locator("#screen a").evaluate_all("links => links.map(link => link.hash.slice(1))")
        assert set(reply["citations"]) <= set(links), text
        app.press("new")
    assert [url for url in requests if not url.startswith(("file:", "data:"))] == []


def test_without_scripts_it_is_the_handbook(launch, built):
    page = launch(java_script_enabled=False).new_page()
    page.goto((built / "zodiac.html").as_uri())
    assert page.is_visible("#zodiac-backfire")
    assert page.is_visible("#role-doctor")
    assert page.is_hidden("#tabs")


def test_a_file_that_was_cut_short_says_so_and_still_looks_up(launch, built, tmp_path):
    from phone.driver import Driver

    (tmp_path / "cut.html").write_bytes((built / "zodiac.html").read_bytes()[:6_000_000])
    app = Driver(launch(), tmp_path / "cut.html", wait=False)
    app.page.wait_for_selector("[data-notice=no-engine]")
    app.page.fill("#filter", "اسنایپر")
    assert app.page.locator("#hits > *").first.get_attribute("data-id") == "role-professional"


def test_a_question_can_be_typed_while_the_engine_starts_and_its_ruling_copied(open_app):
    app = open_app(wait=False, permissions=["clipboard-read"])
    app.page.click("[data-route=ask]")
    app.ask("زودیاک محافظ رو زد")
    app.tap("[data-page=copy]")
    assert "زودیاک از بازی خارج می‌شود." in app.page.evaluate("navigator.clipboard.readText()")


def test_back_closes_a_rule_then_a_search_and_takes_back_a_tap(open_app):
    app = open_app()
    page = app.page
    page.fill("#filter", "بمب")
    link = page.locator("#hits h4 a").nth(5)
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    app.tap(link)
    assert page.is_visible("#sheet")
    app.back()
    assert (page.is_visible("#sheet"), page.input_value("#filter"), page.evaluate("scrollY")) == (False, "بمب", place)
    app.back()
    assert page.input_value("#filter") == ""

    for route in ("ask", "ask/taps", "ask/taps/doctor", "ask/taps/doctor/save"):
        app.open(route)
    app.back()
    app.open("ask/taps/doctor/save")
    app.press("add doctor save zodiac")
    app.tap("#screen .list a")
    page.keyboard.press("Escape")
    page.wait_for_timeout(500)
    assert page.evaluate("history.state.trail") == ["look", "ask"]
    app.back()
    assert page.is_visible("#filter")


def test_a_whole_question_in_look_up_is_ranked_by_the_package(open_app):
    app = open_app()
    app.page.fill("#filter", "alcapone zereh dare ya na")
    app.page.wait_for_selector("#hits > [data-id=capone-no-armor]:first-child")


def test_secrets_show_only_while_asked_for(open_app):
    app = open_app()
    app.start_game(NAMES)
    app.press("do random")
    app.page.dblclick("[value=see]", delay=150)
    app.settle()
    assert app.page.is_visible(".dealt")
    app.page.evaluate(HIDES)
    assert app.page.is_hidden(".dealt")
    app.settle()

    app.play_to("mafia")
    assert app.page.is_hidden("#screen details ul")
    app.tap("#screen summary")
    app.play_to("dawn")
    assert app.page.is_visible("#screen details ul")
    app.press("do ok")
    assert app.page.is_hidden("#screen details ul")
    app.open("game/more")
    app.open("game/status")
    app.page.reload()
    app.wait_for_engine()
    assert app.step == "morning"


def test_a_challenge_stops_the_speakers_clock_and_the_screen_stays_awake_and_turns_dark_at_night(open_app):
    app = open_app("Object(navigator.wakeLock).request = async () => { window.isAwake = true; }", wait=False)
    page = app.page
    page.clock.set_fixed_time("2030-01-01 12:00:00")
    app.wait_for_engine()
    app.speak("en")
    app.start_game(NAMES)
    app.play_to("speech")
    page.clock.set_fixed_time("2030-01-01 12:00:20")
    app.open("game/do/grant-challenge")
    app.press("do challenge 2")
    page.clock.set_fixed_time("2030-01-01 12:01:00")
    page.wait_for_selector(".timer[data-state=out]")
    app.press("do ok")
    assert page.inner_text("[role=timer]") == "0:40"
    assert page.evaluate("window.isAwake")
    assert page.get_attribute("html", "data-theme") == "light"
    app.play_to("mafia")
    assert page.get_attribute("html", "data-theme") == "dark"


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_every_screen_fits_at_larger_text_and_every_control_is_named_and_large_enough(open_app, lang):
    app = open_app()
    app.speak(lang)
    app.page.add_style_tag(content="html { font-size: 130% }")
    settle = app.settle

    def check():
        settle()
        assert app.page.evaluate(FAULTS) == [], app.page.evaluate("history.state.trail")

    app.settle = check
    for route in ("rules", "players", "notes", "timers"):
        app.open(f"settings/{route}")
        app.back()
    app.open("look")
    for section in app.page.locator("#sections a").all():
        app.tap(section)
    app.open("ask")
    app.tap("#screen .list button")
    app.open("ask/taps")
    app.open("quiz")
    app.press("level")
    app.press("choose 0")
    app.start_game(["W" * 40, *NAMES[1:]])
    app.play_to("morning")
    for route in ("status", "why", "log", "ask", "do/warn", "all"):
        app.open("game/more")
        app.open(f"game/{route}")
        app.open("game")
    app.open("game/more")
    app.open("game/all")
    give(app, FINISHED.read_bytes())
    app.open("game/scores")
    app.open("game/scores/all")
