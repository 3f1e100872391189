import re
import sys
from functools import reduce
from itertools import product
from random import Random

import pytest

from tests.phone.tapping import NAMES, Parsed, Phone
from zodiac_ref.asking import ask
from zodiac_ref.phone import moves
from zodiac_ref.phone.frame import frame
from zodiac_ref.phone.moves import Move
from zodiac_ref.rulebook.casts import variant_for

MARKUP = "Ali<img &amp"


def every_move(variant):
    return [
        Move(who, deed, whom)
        for who in moves.actors(variant)
        for deed in moves.deeds(who)
        for whom in moves.targets(deed, variant) or [""]
    ]


def build(phone, who, deed, whom):
    return phone.follow("ask/taps", f"ask/taps/{who}", f"ask/taps/{who}/{deed}").tap(f"add {who} {deed} {whom}")


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(2, 12))])
def test_whatever_is_tapped_gives_a_screen_whose_links_lead_somewhere_and_whose_text_stays_text(seed):
    chance, lang = Random(seed), ("en", "fa")[seed % 2]
    names = [MARKUP, *NAMES[1 : chance.randrange(9, 13)]]
    phone, page = Phone(lang).start(names), frame(lang)
    fields = {"text": f"{MARKUP} b", "notes": MARKUP, "names": "\n".join(names)}
    for _ in range(500):
        screen = phone.screen
        assert "img" not in screen.tags
        assert all(f' id="{name}"' in (phone.handbook or page) for name in screen.sheets)
        if chance.random() < 0.06 or not (screen.actions or screen.routes):
            phone.open(chance.choice(["ask", "quiz", "settings", "game", "game", "game"]))
        elif screen.routes and (not screen.actions or chance.random() < 0.25):
            phone.follow(chance.choice(screen.routes))
        else:
            action = chance.choice(screen.actions)
            is_typed = action.startswith("do ") and "input" not in screen.tags
            phone.tap(action, **({} if is_typed else fields))
    assert "img" not in Parsed(phone.handbook or "").tags


def test_a_ruling_leads_with_its_verdict_and_links_its_rules():
    phone = Phone("fa", route="ask").tap("ask", text="Zodiac shoots the Bodyguard")
    assert '<div lang="en" dir="ltr">' in phone.html
    assert "Zodiac leaves the game." in phone.screen.text
    assert phone.screen.sheets[0] == "zodiac-backfire"
    copied = re.search(r'data-page="copy" value="([^"]*)"', phone.html)[1].splitlines()
    assert copied[0] == "Understood: Zodiac shoots the Bodyguard"
    assert copied[-1].startswith("5.4 ")


def test_a_reading_is_ruled_on_by_a_tap():
    phone = Phone(route="ask").tap("ask", text="The Professional shoots Ali")
    assert "leaves the game" in phone.tap("pick 1").screen.text
    assert "Understood:" in phone.screen.text


def test_a_line_follows_up_the_last_until_the_user_starts_afresh():
    phone = Phone(route="ask").tap("ask", text="The Mafia shoot the Gunner")
    assert "Nobody leaves" in phone.tap("ask", text="and if the Doctor saves the Gunner?").screen.text
    assert "Mafia" not in phone.tap("new").tap("ask", text="and if the Doctor saves the Gunner?").screen.text


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_no_example_is_unclear(lang):
    for action in Phone(lang, route="ask").screen.actions[:-1]:
        assert 'data-page="copy"' in Phone(lang, route="ask").tap(action).html, action
    phone = Phone(lang).start().play_to("morning")
    for action in phone.open("game/ask").screen.actions[:-1]:
        assert "verdict good" in phone.open("game/ask").tap(action).html, action


def test_a_situation_is_built_and_taken_apart_by_taps():
    phone = build(build(Phone(route="ask"), "doctor", "save", "gunner"), "team", "mafia-shot", "gunner")
    assert "Nobody leaves" in phone.screen.text
    assert "The Gunner leaves" in phone.tap("drop doctor save gunner").screen.text


@pytest.mark.parametrize(
    ("lang", "stride"),
    [*product(["en", "fa"], [7]), *(pytest.param(lang, 1, marks=pytest.mark.exhaustive) for lang in ("en", "fa"))],
)
def test_a_tapped_move_is_read_as_itself(lang, stride):
    misread = []
    for move in every_move(variant_for(15))[::stride]:
        reply = ask(moves.as_text([move], lang), lang)
        if moves.is_complete([move]) and not set(moves.sentences([move], lang)) <= set(reply.understood):
            misread.append((moves.as_text([move], lang), reply.understood or reply.text))
    assert misread == []


@pytest.mark.parametrize("count", [60, pytest.param(3000, marks=pytest.mark.exhaustive)])
def test_tapped_moves_together_are_read_as_themselves_without_the_network(count, monkeypatch):
    monkeypatch.setitem(sys.modules, "zodiac_ref.language.translate", None)
    chance, possible = Random(count), every_move(variant_for(15))
    for index in range(count):
        lang, built = ("en", "fa")[index % 2], reduce(moves.with_move, chance.sample(possible, index % 5 + 1), [])
        if moves.is_complete(built):
            reply = ask(moves.as_text(built, lang), lang)
            is_anothers_guess = reply.status == "unclear" and any("guesses" in move.deed for move in built)
            assert is_anothers_guess or set(moves.sentences(built, lang)) <= set(reply.understood), built


def test_the_tables_rules_are_stored_and_reach_rulings_and_the_handbook():
    phone = Phone(route="settings").follow("settings/rules").tap("rule table-blocked-bodyguard=bodyguard-hit")
    later = Phone(files=phone.files, route="ask")
    later.tap("ask", text="The Magician blocks the Bodyguard. Zodiac shoots the Bodyguard.")
    assert re.search(r'class="large">([^<]*)', later.html)[1] == "The Bodyguard leaves the game."
    assert "not the default" in later.handbook


def test_a_clubs_table_file_sets_the_rules():
    phone = Phone(route="settings/rules").give("import", "blocked-zodiac: vulnerable\r\n".encode("utf-16"))
    assert 'value="rule table-blocked-zodiac=vulnerable" aria-pressed="true"' in phone.html
    assert 'role="alert"' in phone.give("import", b"blocked-zodiac: maybe").html


def test_a_timer_is_as_long_as_the_settings_say():
    phone = Phone(route="settings").follow("settings/timers").tap("seconds speech=45")
    assert 'data-seconds="45"' in phone.start().play_to("speech").html


def test_a_quiz_counts_what_was_right():
    phone, right = Phone(route="quiz").tap("level"), 0
    for _ in range(10):
        right += "Right." in phone.tap("choose 0").screen.text
        phone.tap("next")
    assert f"You got {right} of 10 right." in phone.screen.text
