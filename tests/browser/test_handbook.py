import re

import pytest

from zodiac_ref.cli import main

pytestmark = pytest.mark.exhaustive


@pytest.fixture(scope="module")
def handbooks(tmp_path_factory):
    paths = {lang: tmp_path_factory.mktemp("handbook") / f"{lang}.html" for lang in ("en", "fa")}
    for lang, path in paths.items():
        assert main(["handbook", "-o", str(path), "--lang", lang]) == 0
    return paths


@pytest.fixture
def open_handbook(launch, handbooks):
    def opened(lang, **options):
        page = launch(**options).new_page()
        page.goto(handbooks[lang].as_uri())
        return page

    return opened


def hits(page, words):
    page.fill("#filter", words)
    return page.locator("#hits > *").evaluate_all("hits => hits.map(hit => hit.dataset.id)")


@pytest.mark.parametrize(("lang", "direction", "scheme"), [("en", "ltr", "light"), ("fa", "rtl", "dark")])
def test_the_page_fits_a_phone_and_requests_nothing(open_handbook, lang, direction, scheme):
    page = open_handbook(lang, color_scheme=scheme)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
    assert page.evaluate("getComputedStyle(document.body).direction") == direction
    red = int(re.findall(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])
    assert (red < 60) is (scheme == "dark")
    sizes = page.locator("a:visible").evaluate_all("links => links.map(a => Math.min(a.offsetWidth, a.offsetHeight))")
    assert min(sizes) >= 44


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_search_knows_synonyms_typos_and_spellings_in_both_languages(open_handbook, lang):
    page = open_handbook(lang)
    roles = {
        "professional": ["اسنایپر", "sniper", "snyper"],
        "bodyguard": ["bodygard", "محافظ؟", "محافط", "bodyg", "محافظو"],
        "detective": ["کارآگاه", "كاراگاه"],
        "bomber": ["بمب‌گذار", "بمب گذار", "بمبگذار"],
    }
    for role, spellings in roles.items():
        for words in spellings:
            assert hits(page, words)[0] == f"role-{role}", words
    assert hits(page, "سیو") == hits(page, "save") != []
    assert hits(page, "گاد") == hits(page, "moderator") != []
    assert hits(page, "lost bomb")[0] == "bomb-lost"


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_rule_that_is_named_comes_first(open_handbook, lang):
    page = open_handbook(lang)
    for words in ("5.4", "۵.۴", "۵/۴", "rule 5.4", "قانون ۵٫۴", "zodiac-backfire"):
        assert hits(page, words)[0] == "zodiac-backfire", words
    hits(page, "14.1")
    assert page.locator("#hits a").first.inner_text() in ("14.1", "۱۴.۱")


def test_hits_are_counted_and_marked(open_handbook):
    page = open_handbook("en")
    found = hits(page, "sniper")
    assert page.inner_text("#count").startswith(f"{len(found)} matches")
    assert page.locator("#hits mark").first.inner_text() == "Professional"
    assert hits(page, "<b>qqq") == []
    assert page.inner_text("#count") == "Nothing matches. Try fewer words."


def test_back_from_a_hit_returns_to_the_search_and_the_place(open_handbook):
    page = open_handbook("en")
    found = hits(page, "bomb")
    link = page.locator("#hits h4 a").nth(6)
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    link.click()
    assert 0 < page.locator(":target").bounding_box()["y"] < 200
    page.go_back()
    page.wait_for_function("place => scrollY === place", arg=place)
    assert page.input_value("#filter") == "bomb"
    assert page.locator("#hits > :visible").count() == len(found)


def test_the_grids_headings_stay_in_view(open_handbook):
    page = open_handbook("fa")
    page.click("#sections a[href='#grid']")
    page.locator(".grid").evaluate("grid => grid.scrollTo(-300, 300)")
    grid = page.locator(".grid").bounding_box()
    assert page.locator(".grid thead").bounding_box()["y"] == pytest.approx(grid["y"], abs=1)
    assert 0 < page.locator(".grid tbody th").last.bounding_box()["x"] < 360


def test_the_page_prints_compactly_and_says_when_it_prints_only_hits(open_handbook):
    page = open_handbook("fa")
    assert 5 < len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) < 30
    hits(page, "دکتر")
    assert page.is_hidden("#only-matches")
    page.emulate_media(media="print")
    assert page.is_visible("#only-matches")
