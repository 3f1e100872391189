import html
import re
from collections import Counter

import pytest

from zodiac_ref.cli import main
from zodiac_ref.display.document import Paragraph
from zodiac_ref.display.handbook.markup import Markup
from zodiac_ref.display.handbook.page import handbook_page
from zodiac_ref.game.wording.sheet import sheet
from zodiac_ref.rulebook.casts import variant_for
from zodiac_ref.rulebook.rules import entry, faq, rules


@pytest.fixture(scope="module", params=["en", "fa"])
def lang(request):
    return request.param


@pytest.fixture(scope="module")
def page(lang):
    return handbook_page(lang, variant_for())


def test_every_rule_and_question_is_there_with_its_own_anchor(page, lang):
    anchors = Counter(re.findall(r' id="([^"]+)"', page))
    assert max(anchors.values()) == 1
    words = html.unescape(re.sub("<[^>]+>", "", page))
    for each in (*rules(lang), *faq(lang)):
        assert each.id in anchors
        assert each.text in words


def test_the_checklist_has_the_moderators_words(page, lang):
    words = html.unescape(page.partition('id="checklist"')[2])
    lines = [line for section in sheet(lang, variant_for()).sections for item in section.items for line in item.say]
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


def test_the_checklist_has_an_index(page):
    checklist = page.partition('id="checklist"')[2]
    parts = re.findall(r' id="(checklist-[^"]+)"', checklist)
    assert len(parts) > 3
    assert re.findall(r'href="#(checklist-[^"]+)"', checklist) == parts
