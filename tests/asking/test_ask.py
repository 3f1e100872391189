import pytest

import zodiac_ref
from zodiac_ref import asking
from zodiac_ref.engine.cast import CAST, Ability, Role
from zodiac_ref.engine.state import Action, Gun, new_state
from zodiac_ref.language.context import GameContext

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


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("The Mafia shoot the Doctor and the Gunner faints", "the Gunner"),
        ("Zodiac shoots the Doctor or the Bodyguard", "or"),
        ("The Godfather shoots the Doctor", "Al Capone"),
        ("Zodiac zaps the Doctor", "zaps"),
        ("زودیاک محافظ رو چلوند", "چلوند"),
        ("لئون دکتر رو زد", "حرفه‌ای"),
    ],
)
def test_an_unclear_reply_names_the_trouble(text, quoted):
    reply = asking.ask(text)
    assert (reply.status, reply.out) == ("unclear", ())
    assert quoted in reply.text


def test_each_nearest_reading_can_be_asked_again():
    suggestions = asking.ask("The Professional shoots Ali").suggestions
    outs = [asking.ask(text).out for text in suggestions]
    assert outs == [(Role.PROFESSIONAL,), (Role.BOMBER,), (Role.AL_CAPONE,), ()]


def test_an_unknown_verb_is_offered_as_the_actors_ability_but_not_ruled_on():
    reply = asking.ask("Zodiac vaporised the Detective")
    assert (reply.status, reply.suggestions) == ("unclear", ("Zodiac shoots the Detective.",))


def test_readings_that_disagree_are_asked_about():
    reply = asking.ask("Zodiac shoots the Bodyguard but the Magician blocked him")
    assert reply.status == "unclear"
    assert {asking.ask(text).out for text in reply.suggestions} == {(), (Role.ZODIAC,)}


def test_a_typo_is_mended_but_never_into_a_negation():
    assert asking.ask("the Proffesional shoots the Magican").out == (Role.MAGICIAN,)
    assert asking.ask("مافیا دکتر رو نزد").out == ()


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


def test_a_move_between_strangers_gets_no_rule_for_an_answer():
    reply = in_game("what if Zorb shoots Blip?")
    assert (reply.status, reply.text) == ("unclear", "“Zorb” is not a player of this game.")


def test_a_what_if_that_cannot_be_ruled_gets_no_rule_for_an_answer():
    assert in_game("what if Goli shoots Dara?", at_night=True).status == "unclear"


def test_a_named_player_is_given_no_gender():
    assert "Dara saves themselves" in in_game("Dara saves herself", at_night=True).understood


def test_a_public_question_in_a_game_gives_no_role_away():
    reply = in_game("Bita gets 5 votes")
    assert (reply.results, reply.private) == ({"votes_needed": 6, "vote": "stays"}, False)
    assert "Bomber" not in str(reply.to_json())
