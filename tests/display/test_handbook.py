import html
import json
import re
import shutil
import subprocess
from collections import Counter

import pytest

from zodiac_ref.cli import main
from zodiac_ref.display.document import Paragraph
from zodiac_ref.display.handbook.markup import Markup
from zodiac_ref.display.handbook.page import handbook_page
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.game.wording.sheet import sheet
from zodiac_ref.rulebook.rules import entry, faq, rules

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
in_browser = pytest.mark.skipif(BROWSER is None, reason="no Chromium on PATH")

# Runs in a frame as narrow as a phone, since a headless window cannot be.
PROBE = """
const frame = document.querySelector("iframe");
frame.onload = () => {
  const view = frame.contentWindow, page = view.document, box = page.getElementById("filter");
  const visible = () => [...page.querySelectorAll(".item")]
    .filter(item => item.offsetParent).map(item => item.id);
  const filter = text => { box.value = text; box.dispatchEvent(new Event("input")); return visible(); };
  const seen = {
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    direction: view.getComputedStyle(page.body).direction,
    background: view.getComputedStyle(page.body).backgroundColor.match(/\\d+/g).map(Number),
    requests: view.performance.getEntriesByType("resource").length,
    everything: visible(),
    filtered: Object.fromEntries(QUERIES.map(text => [text, filter(text)])),
    saysNoMatch: Boolean(page.getElementById("no-match").offsetParent),
  };
  page.addEventListener("click", event => event.preventDefault());
  page.querySelector("nav a").click();
  seen.afterLink = visible();
  document.body.textContent = JSON.stringify(seen);
};
"""
QUERIES = ["کارآگاه", "كاراگاه", "بمب‌گذار", "بمب گذار", "بمبگذار", "۵.۴", "5.4", "qqq"]


@pytest.fixture(scope="module", params=["en", "fa"])
def lang(request):
    return request.param


@pytest.fixture(scope="module")
def page(lang):
    return handbook_page(lang, DEFAULT_TABLE)


def chromium(folder, content, *flags):
    (folder / "page.html").write_text(content, encoding="utf-8")
    offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
    command = [BROWSER, "--headless", "--no-sandbox", f"--user-data-dir={folder}", *offline, *flags]
    done = subprocess.run([*command, (folder / "page.html").as_uri()], capture_output=True, check=True, timeout=120)
    return done.stdout.decode()


@pytest.fixture(scope="module")
def seen(page, lang, tmp_path_factory):
    """What the browser makes of the page: Persian in the dark scheme, English in the light."""
    frame = f'<iframe width="340" height="600" srcdoc="{html.escape(page)}"></iframe>'
    content = f'<meta charset="utf-8">{frame}<script>const QUERIES = {json.dumps(QUERIES)};{PROBE}</script>'
    scheme = f"--blink-settings=preferredColorScheme={0 if lang == 'fa' else 1}"
    dom = chromium(tmp_path_factory.mktemp("browser"), content, "--dump-dom", scheme)
    return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.DOTALL)[1]))


def test_every_rule_and_question_is_there_with_its_own_anchor(page, lang):
    anchors = Counter(re.findall(r' id="([^"]+)"', page))
    assert max(anchors.values()) == 1
    words = html.unescape(re.sub("<[^>]+>", "", page))
    for each in (*rules(lang), *faq(lang)):
        assert each.id in anchors
        assert each.text in words


def test_the_checklist_has_the_moderators_words(page, lang):
    words = html.unescape(page.partition('id="checklist"')[2])
    lines = [line for section in sheet(lang).sections for item in section.items for line in item.say]
    assert lines
    assert all(line in words for line in lines)


def test_every_link_stays_on_the_page_and_leads_somewhere(page):
    anchors = {f"#{name}" for name in re.findall(r' id="([^"]+)"', page)}
    assert set(re.findall(r' (?:href|src)="([^"]+)"', page)) - anchors == {"data:,"}
    assert not re.search(r"https?:|url\(|@import", page)


def test_a_rule_number_links_to_that_rule_alone():
    assert re.findall('"#(.*?)"', Markup("fa").text("(۱۴.۱۰، ۴.۱)")) == [
        "chaos-zodiac-handshake",
        "bomb-plant",
    ]


def test_text_is_never_markup():
    assert Markup("en").blocks([Paragraph("<script>")]) == "<p>&lt;script&gt;</p>"


def test_the_command_writes_the_table_rules_in_force(tmp_path):
    path = tmp_path / "zodiac.html"
    assert main(["handbook", "-o", str(path), "--lang", "en", "--table", "blocked-zodiac=vulnerable"]) == 0
    meanings = entry("table-blocked-zodiac", "en").values
    written = html.unescape(path.read_text(encoding="utf-8"))
    assert f"At this table: {meanings['vulnerable']}" in written
    assert f"At this table: {meanings['immune']}" not in written


def test_a_file_that_cannot_be_written_is_status_2(tmp_path, capsys):
    assert main(["handbook", "-o", str(tmp_path / "missing" / "zodiac.html")]) == 2
    assert "zodiac.html" in capsys.readouterr().err


@in_browser
def test_the_page_fits_a_phone_in_its_own_direction_and_requests_nothing(seen, lang):
    assert (seen["overflow"], seen["requests"]) == (0, 0)
    assert seen["direction"] == ("rtl" if lang == "fa" else "ltr")


@in_browser
def test_the_page_follows_the_colour_scheme(seen, lang):
    assert (max(seen["background"]) < 60) is (lang == "fa")


@in_browser
def test_the_filter_folds_digits_and_persian_spellings(seen, lang):
    found = seen["filtered"]
    assert "zodiac-backfire" in found["5.4"]
    assert "vote-tie" not in found["5.4"]
    assert found["۵.۴"] == found["5.4"]
    if lang == "fa":
        assert "role-detective" in found["كاراگاه"]
        assert found["كاراگاه"] == found["کارآگاه"]
        assert {"bomb-plant"} < set(found["بمبگذار"]) == set(found["بمب‌گذار"]) <= set(found["بمب گذار"])


@in_browser
def test_an_empty_result_is_explained_and_a_link_lifts_the_filter(seen):
    assert seen["filtered"]["qqq"] == []
    assert seen["saysNoMatch"]
    assert seen["afterLink"] == seen["everything"]


@in_browser
def test_the_page_prints_compactly(tmp_path):
    chromium(tmp_path, handbook_page("fa", DEFAULT_TABLE), f"--print-to-pdf={tmp_path / 'page.pdf'}")
    assert 5 < len(re.findall(rb"/Type /Page\b", (tmp_path / "page.pdf").read_bytes())) < 25
