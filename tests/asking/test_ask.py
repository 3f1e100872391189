import random

import pytest

import zodiac_ref
from zodiac_ref import asking
from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.engine.state import Action, Gun, new_state
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.normalise import MAX_TEXT_CHARS
from zodiac_ref.language.vocabulary import vocabulary
from zodiac_ref.rulebook.casts import published_cast

CAST = published_cast()
NAMES = ("Ali Rad", "Ali Nik", "Bita", "Dara", "مینا", "Omid", "Goli", "Kian", "Zal", "Pari", "Rostam", "Tara")


def test_the_api_gives_the_json_of_ask():
    reply = zodiac_ref.ask("Zodiac shoots Bodyguard, Doctor saves Zodiac")
    assert (reply["status"], reply["out"], reply["assumptions"]) == ("ruled", ["zodiac"], ["It is an even night"])
    assert reply["understood"] == ["Zodiac shoots the Bodyguard", "The Doctor saves Zodiac"]
    assert reply["citations"] == ["zodiac-backfire", "doctor-no-backfire-save", "faq-3", *reply["citations"][3:]]


def test_the_api_takes_table_rules_and_refuses_wrong_ones():
    text = "Zodiac shoots the blocked Bodyguard"
    assert zodiac_ref.ask(text, table={"blocked-bodyguard": "bodyguard-hit"})["out"] == ["bodyguard"]
    with pytest.raises(ValueError, match="zodiac-leaves"):
        zodiac_ref.ask(text, table={"blocked-bodyguard": "both"})


@pytest.mark.parametrize(
    ("text", "lang"),
    [("mafia doktor ro zad", "fa"), ("Mafia shoots علی", "en"), ("Mafia دکتر رو shot کرد", "fa"), ("blah", "en")],
)
def test_the_reply_is_in_the_texts_own_language(text, lang):
    assert asking.ask(text).language == lang


@pytest.mark.parametrize(("votes", "out"), [(5, ["gunner"]), (6, ["doctor", "gunner"])])
def test_the_defendant_left_after_an_expulsion_needs_the_threshold(votes, out):
    scene = "The Doctor and the Gunner are in defence. The Gunner is expelled."
    assert sorted(asking.ask(f"{scene} In the exit vote the Doctor gets {votes} votes.").out) == out


def test_a_tie_told_both_in_words_and_in_votes_names_each_player_once():
    votes = "In the exit vote the Doctor gets 4 votes. In the exit vote Zodiac gets 4 votes."
    reply = asking.ask(f"The Doctor and Zodiac tie in the exit vote. {votes}")
    assert (reply.status, reply.out, reply.text.count("lot decides between the Doctor and Zodiac")) == ("ruled", (), 1)


def offered(text):
    reply = asking.ask(text)
    assert (reply.status, reply.out) == ("unclear", ())
    return reply.text, [reading.out for reading in reply.readings]


@pytest.mark.parametrize(
    ("text", "asked", "outs"),
    [
        ("The Professional shoots Ali", "role of “Ali”", [("professional",), ("bomber",), ("al-capone",)]),
        ("Someone shot the Bodyguard, I don't know who", "Who shot?", [("bodyguard",), ("zodiac",), ("professional",)]),
        ("The Mafia shoot Ocean. Maybe the Doctor saves Ocean", "leaves open", [(), ("ocean",)]),
        ("The Bomber bombs Ocean. Ocean guesses 3", "the bomb's code", [(), ("ocean",)]),
        ("The Detective checks a Mafia member", "Which Mafia member", [(), ()]),
        ("Ocean shoots the Doctor", "no night shot", [("doctor",)]),
        ("The Godfather shoots the Doctor", "nearest role here is Al Capone", [("doctor",)]),
        ("لئون دکتر رو زد", "حرفه‌ای", [("professional",)]),
    ],
)
def test_a_missing_fact_is_named_and_each_way_to_fill_it_is_ruled_on(text, asked, outs):
    question, found = offered(text)
    assert asked in question
    assert found[: len(outs)] == outs


def test_a_reading_has_its_own_ruling_and_a_text_to_send_back():
    reply = zodiac_ref.ask("The Professional shoots Ali")
    first = reply["readings"][0]
    assert first.keys() == {"understood", "status", "text", "out", "results", "citations", "table_rules"}
    assert first.items() <= zodiac_ref.ask(reply["suggestions"][0]).items()


def test_an_unknown_verb_is_offered_as_the_actors_ability_but_not_ruled_on():
    assert ("detective",) in offered("Zodiac frobnicated the Detective")[1]


def test_two_ways_that_a_text_may_be_meant_are_both_offered():
    assert set(offered("Zodiac shoots the Doctor or the Bodyguard")[1]) >= {(Role.DOCTOR,), (Role.ZODIAC,)}


@pytest.mark.parametrize(
    "text", ["The Mafia did not shoot the Doctor", "زودیاک محافظ رو نزد", "Ocean never picked Zodiac"]
)
def test_an_act_that_is_only_denied_removes_nobody(text):
    assert asking.ask(text).out == ()


def test_a_typo_is_mended_but_never_into_a_negation():
    assert asking.ask("the Proffesional shoots the Magican").out == (Role.MAGICIAN,)
    assert asking.ask("مافیا دکتر رو نزد").out == ()


@pytest.mark.parametrize("text", ["Doctor saved the Bomber from the Professional", "دکتر اوشنو از تیر مافیا نجات داد"])
def test_a_save_from_somebody_tells_of_his_shot_too(text):
    reply = asking.ask(text)
    assert len((reply.readings[0] if reply.readings else reply).understood) == 2


def test_a_name_with_no_role_is_said_to_be_taken_for_a_citizen():
    assert asking.ask("The Mafia shoot Ali").assumptions == ("Ali is a Citizen",)


@pytest.mark.parametrize(("players", "needed"), [(9, 5), (13, 7), (15, 8)])
def test_a_head_count_may_be_of_any_table(players, needed):
    assert asking.ask(f"{players} players are left. How many votes are needed?").results == {"votes_needed": needed}


def test_zodiac_shoots_on_a_night_that_the_house_rule_gives_him():
    reply = zodiac_ref.ask("Zodiac shoots the Doctor", table={"zodiac-nights": "odd"})
    assert (reply["out"], reply["assumptions"]) == (["doctor"], ["It is an odd night"])


def test_how_to_play_a_role_gets_its_card_and_what_no_rule_covers_gets_none():
    assert "ocean-pick" in asking.ask("how do I play Ocean?").citations
    assert asking.ask("What is Zodiac's letter?").text == "These rules do not cover that."


@pytest.mark.parametrize("text", ["", "   ", "😀😀", "\x00\x1b[2J", "\udcff", "9" * 1500, "((((", "x" * 1999])
def test_a_text_with_nothing_in_it_is_unclear(text):
    assert asking.ask(text).status == "unclear"


@pytest.mark.parametrize("piece", ["he shoots him ", "دکتر رو مافیا ", "who saves the doctor ", "zodiac and "])
def test_a_text_of_the_greatest_length_with_countless_readings_is_unclear(piece):
    assert asking.ask((piece * 300)[:MAX_TEXT_CHARS]).status == "unclear"


def test_a_text_past_the_limit_is_refused():
    reply = asking.ask("Mafia shoots the Doctor" + " " * MAX_TEXT_CHARS)
    assert reply.status == "unclear"
    assert str(MAX_TEXT_CHARS) in reply.text


@pytest.mark.parametrize("count", [150, pytest.param(4000, marks=pytest.mark.exhaustive)])
def test_whatever_a_salad_of_words_is_taken_for_gets_the_same_ruling_when_sent_back(count):
    by_tag = {}
    for form, (tag, _, _) in sorted(vocabulary().senses.items()):
        by_tag.setdefault(tag, []).append(form)
    pools = [*by_tag.values(), *[by_tag["role"]] * 60, *[list(",.?:()>"), ["0", "2", "7", "99999999999"]] * 8]
    pools += [by_tag[tag] for tag in ("shoot", "save", "block", "bomb", "vote", "side", "name")] * 8
    dice, talk = random.Random(0), asking.Conversation()
    for _ in range(count):
        text = " ".join(dice.choice(dice.choice(pools)) for _ in range(dice.randint(1, 9)))
        reply = talk.ask(text)
        for each in (each for each in (reply, *reply.readings) if each.understood):
            again = asking.ask(". ".join(each.understood))
            assert (again.status, sorted(again.out), again.results) == (each.status, sorted(each.out), each.results), (
                text
            )


def in_game(text, **context):
    state = context.pop("state", new_state(CAST)._replace(night=2))
    return asking.ask(text, game=GameContext(state, NAMES, **context))


def test_a_game_gives_the_names_their_roles():
    reply = in_game("Tara shoots Kian", at_night=True)
    assert (reply.out, reply.seats, reply.private) == ((Role.ZODIAC,), (12,), True)


def test_a_what_if_joins_the_nights_actions_so_far():
    tonight = (Action(Ability.MAFIA_SHOT, 5), Action(Ability.SAVE, 4))
    assert in_game("Zodiac shoots Pari", at_night=True, tonight=tonight).seats == (5, 10)
    assert in_game("دکتر مینارو سیو کنه چی میشه", at_night=True, tonight=tonight).seats == ()


def test_a_game_knows_who_holds_which_gun():
    state = new_state(CAST)._replace(night=1, gun=Gun(4, live=False))
    assert in_game("Dara shoots Bita", state=state).results == {"gun": "blank"}


@pytest.mark.parametrize("text", ["Mafia shoots Ali", "Mafia shoots Reza", "Dara (Zodiac) shoots Pari"])
def test_a_name_must_fit_exactly_one_player_of_the_game(text):
    assert in_game(text, at_night=True).status == "unclear"


def test_a_persian_name_may_be_typed_in_latin_letters():
    assert in_game("Mafia shoots Mina", at_night=True).seats == (5,)


@pytest.mark.parametrize("text", ["what if Zorb shoots Blip?", "can Zorb save Blip?", "Zorb blocks Blip"])
def test_a_move_between_strangers_gets_no_rule_for_an_answer(text):
    reply = in_game(text)
    assert (reply.status, reply.text) == ("unclear", "“Zorb” is not a player of this game.")


@pytest.mark.parametrize("text", ["who is it?", "how many?", "کیه؟"])
def test_a_question_word_alone_gets_no_rule(text):
    assert asking.ask(text).status == "unclear"


def test_a_what_if_that_cannot_be_ruled_gets_no_rule_for_an_answer():
    assert in_game("what if Goli shoots Dara?", at_night=True).status == "unclear"


def test_a_named_player_is_given_no_gender():
    assert "Dara saves themselves" in in_game("Dara saves herself", at_night=True).understood


def test_a_public_question_in_a_game_gives_no_role_away():
    reply = in_game("Bita gets 5 votes")
    assert (reply.results, reply.private) == ({"votes_needed": 6, "vote": "stays"}, False)
    assert "Bomber" not in str(reply.to_json())
