import json

import pytest

from tests.engine.tabletop import BOMBER, CAPONE, CITIZEN, DOCTOR, GUARD, OCEAN, ZODIAC, night, situation
from zodiac_ref.asking.reply import Reply
from zodiac_ref.display.citations import label
from zodiac_ref.display.modes import Mode
from zodiac_ref.display.reply import reply_blocks
from zodiac_ref.display.screen import Screen
from zodiac_ref.engine.table import DEFAULT_TABLE
from zodiac_ref.rulebook.messages import LANGS, message
from zodiac_ref.rulebook.rules import entry
from zodiac_ref.ruling import rule

HANGS = night(zodiac=GUARD, block=GUARD)


def reply_to(event, lang="en", in_game=False):
    ruling = rule(situation(event), DEFAULT_TABLE, lang)
    return Reply.from_ruling(ruling, lang, ["what was read"], ["what was assumed"], in_game)


def shown(reply, mode=Mode.PLAIN, columns=None):
    return Screen(reply.language, mode, columns=columns).text(*reply_blocks(reply))


@pytest.mark.parametrize("lang", LANGS)
def test_the_verdict_then_the_reading_then_the_rules_then_the_faq(lang):
    reply = reply_to(night(zodiac=GUARD, save=ZODIAC), lang)
    texts = [entry(cited, lang).text for cited in reply.citations]
    places = [shown(reply).index(part) for part in (reply.verdict, "was read", "was assumed", *texts)]
    assert places[0] == 0
    assert places == sorted(places)
    assert message("display.status-stated", lang) in shown(reply)


def test_the_other_value_of_a_table_rule_comes_with_its_switch():
    reply = reply_to(HANGS)
    assert reply.alternatives[0].text in shown(reply)
    assert "--table blocked-bodyguard=bodyguard-hit" in shown(reply)


def test_a_busy_night_prints_a_few_rules_in_full_and_the_rest_by_number():
    reply = reply_to(
        night(block=DOCTOR, save=CITIZEN, mafia=CITIZEN, zodiac=GUARD, pro=BOMBER, pick=CAPONE, bomb=OCEAN)
    )
    cited = [entry(each, "en") for each in reply.citations]
    assert sum(each.text in shown(reply) for each in cited) == 5
    assert all(label(each, "en") in shown(reply) for each in cited)


def test_a_reply_is_marked_private_only_in_a_game():
    mark = message("ask.private", "en")
    assert shown(reply_to(HANGS, in_game=True)).startswith(mark)
    assert mark not in shown(reply_to(HANGS))


def test_an_answer_is_shown_once_with_its_runners_up_in_a_line():
    answer = entry("capone-no-armor", "en")
    reply = Reply("answered", "en", answer.text, citations=(answer.id,), runners_up=("faq-7", "bomb-lost"))
    assert shown(reply).count(answer.text) == 1
    assert "FAQ 7" in shown(reply).splitlines()[-1]
    assert "4.7" in shown(reply).splitlines()[-1]


def test_each_reading_is_numbered_and_shows_its_ruling_and_rule():
    readings = tuple(
        Reply("ruled", "en", verdict, (line,), deciding=(rule,))
        for line, verdict, rule in (("This", "He stays.", "doctor-save"), ("That", "He leaves.", "mafia-shot"))
    )
    words = shown(Reply("unclear", "en", "Which?", readings=readings)).split()
    assert [word for word in words if word in ("1", "This", "stays.", "6.1", "2", "That", "leaves.", "2.1")] == [
        *("1", "This", "stays.", "6.1"),
        *("2", "That", "leaves.", "2.1"),
    ]


@pytest.mark.parametrize("lang", LANGS)
def test_a_ruling_fits_forty_columns(lang):
    assert max(map(len, shown(reply_to(HANGS, lang), Mode.VISUAL_BARE, 40).splitlines())) <= 40


def test_json_has_seats_and_privacy_only_in_a_game():
    alone, in_game = (json.loads(json.dumps(reply_to(HANGS, in_game=each).to_json())) for each in (False, True))
    assert in_game == {**alone, "seats": [ZODIAC], "private": True}
    assert "seats" not in alone
    assert list(alone["alternatives"][0]) == ["table_rule", "value", "status", "text", "out", "results"]
