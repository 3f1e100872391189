from random import Random

import pytest

from tests.game.playing import (
    BOMBER,
    CAPONE,
    CAST,
    CITIZEN,
    CITIZEN_2,
    DETECTIVE,
    DOCTOR,
    GUARD,
    GUNNER,
    MAGICIAN,
    OCEAN,
    PRO,
    ZODIAC,
    random_cast,
    random_moves,
    seeds,
)
from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.game.answers import TOPICS
from zodiac_ref.game.commands.questions import context_of, load_context
from zodiac_ref.language.context import GameQuestion
from zodiac_ref.language.kinds import GAME_QUESTIONS
from zodiac_ref.language.names import hear_in_game
from zodiac_ref.rulebook.rules import entry


def ask(moderator, topic, seat=None, lang="en", **more):
    question = GameQuestion(topic, seat, **{"by_name": seat is not None, **more})
    return context_of(moderator.game, moderator.journal.moves).answer(question, lang)


@pytest.fixture
def second_day(start):
    moderator = start().night(mafia=CITIZEN, magician=GUARD, doctor=CITIZEN, detective=BOMBER, ocean=DOCTOR)
    moderator.go_to("speech").type(f"warn {PRO}", f"challenge {OCEAN}")
    moderator.vote_out(CITIZEN_2)
    return moderator.night(
        mafia=DETECTIVE, magician=DOCTOR, bomber=PRO, bomb_code=3, zodiac=CITIZEN, professional=ZODIAC,
        doctor=DETECTIVE, detective=CAPONE, gunner=OCEAN, gun_kind="blank",
    )  # fmt: skip


FACTS = [
    ("gun", None, {}, {"seats": [OCEAN]}),
    ("gun", None, {"ability": "live-gun"}, {"seats": [OCEAN], "yes": False}),
    ("gun", None, {"night": 1}, {"seats": []}),
    ("bomb", None, {}, {"seats": [PRO], "number": 3}),
    ("code", None, {}, {"seats": [PRO], "number": 3}),
    ("night", None, {}, {"seats": [DETECTIVE, CITIZEN]}),
    ("night", None, {"night": 1}, {"seats": []}),
    ("night", None, {"night": 3}, {}),
    ("mafia", None, {}, {"seats": [1, 2, 3], "number": 3}),
    ("town", None, {}, {"seats": [DOCTOR, PRO, GUNNER, GUARD, OCEAN], "number": 5}),
    ("gone", None, {}, {"seats": [DETECTIVE, CITIZEN, CITIZEN_2], "number": 3}),
    ("all-warnings", None, {}, {"seats": [PRO], "number": 1}),
    ("all-challenges", None, {}, {"seats": [OCEAN], "number": 1}),
    ("warnings", PRO, {}, {"number": 1}),
    ("challenges", PRO, {}, {"number": 0}),
    ("zodiac-night", None, {}, {"yes": False}),
    ("zodiac-night", None, {"night": 2}, {"yes": True}),
    ("time", None, {}, {"number": 2}),
    ("threshold", None, {}, {"number": 5}),
    ("act", MAGICIAN, {}, {"seats": [DOCTOR]}),
    ("act", MAGICIAN, {"night": 1}, {"seats": [GUARD]}),
    ("act", None, {}, {"seats": [DETECTIVE]}),
    ("act", OCEAN, {}, {"seats": [DOCTOR]}),
    ("act", GUARD, {}, {"seats": []}),
    ("stock", DOCTOR, {}, {"number": 1}),
    ("stock", PRO, {}, {"number": 1}),
    ("stock", GUNNER, {}, {}),
    ("stock", GUNNER, {"ability": "blank-gun"}, {"number": 1}),
    ("role", GUARD, {}, {"seats": [GUARD], "role": "bodyguard"}),
    ("role", CITIZEN, {"by_name": False, "role": Role.CITIZEN}, {"seats": [CITIZEN, CITIZEN_2], "role": "citizen"}),
    ("role", None, {}, {"seats": [1, 2, 3]}),
    ("is", CAPONE, {"role": Role.MAFIA}, {"yes": True, "role": "al-capone"}),
    ("is", ZODIAC, {"role": Role.MAFIA}, {"yes": False, "role": "zodiac"}),
    ("is-town", PRO, {}, {"yes": True, "role": "professional"}),
    ("alive", CITIZEN_2, {}, {"yes": False}),
    ("target", None, {"ability": "shot"}, {"seats": [DETECTIVE, CITIZEN, ZODIAC]}),
    ("target", None, {"ability": "inquiry", "night": 1}, {"seats": [BOMBER]}),
    ("target", None, {"ability": "pick", "night": 2}, {"seats": []}),
    ("targeted", ZODIAC, {"ability": "shot"}, {"yes": True}),
    ("targeted", GUARD, {"ability": "block"}, {"yes": False}),
    ("targeted", GUARD, {"ability": "block", "night": 1}, {"yes": True}),
    ("targeted", DETECTIVE, {"ability": "save"}, {}),
]


def test_each_question_gets_its_fact(second_day):
    assert [(topic, ask(second_day, topic, seat, **more).fact) for topic, seat, more, _ in FACTS] == [
        (topic, fact) for topic, _, _, fact in FACTS
    ]


def test_two_ways_of_asking_what_a_role_did_get_one_answer(second_day):
    by_role = ask(second_day, "act", DETECTIVE, by_name=False, role=Role.DETECTIVE)
    assert by_role == ask(second_day, "target", ability="inquiry")


def test_what_is_left_cannot_be_read_as_what_was_used(second_day):
    assert "هنوز ۱ خودنجاتی دارد" in ask(second_day, "stock", DOCTOR, "fa").text


@pytest.mark.parametrize(("text", "seats"), [("رمزو ۲ گفت", []), ("رمز را ۲ گفت", []), ("مافیا ۲ رو زد", ["#2"])])
def test_a_code_is_not_taken_for_a_seat(second_day, text, seats):
    context = context_of(second_day.game, second_day.journal.moves)
    assert list(hear_in_game(text, context, None, masked=False).names.values()) == seats


def test_every_question_that_the_reader_knows_is_answered():
    assert {kind.removeprefix("asks-") for kind in GAME_QUESTIONS} <= set(TOPICS)


def test_why_gives_the_findings_with_their_rules(second_day):
    shot = ask(second_day, "why", DETECTIVE)
    assert "Night 2" in shot.text
    assert "Dara (Doctor) was blocked" in shot.text
    assert shot.citations[:2] == ("mafia-shot", "magician-blocked-action")
    assert ask(second_day, "why", CITIZEN, night=1).citations[0] == "doctor-save"
    assert ask(second_day, "why", ZODIAC).citations[0] == "professional-hits-zodiac"
    assert ask(second_day, "why", CITIZEN_2).citations[0] == "vote-threshold"
    assert "No shot, bomb or vote" in ask(second_day, "why", GUNNER).text


def test_tonight_is_meant_once_its_step_is_taken(start):
    moderator = start().night(doctor=CITIZEN).go_to("doctor")
    assert ask(moderator, "target", ability="save").fact == {"seats": [CITIZEN]}
    assert ask(moderator, "target", ability="save", night=2).fact == {}
    moderator.type(DOCTOR)
    assert ask(moderator, "target", ability="save").fact == {"seats": [DOCTOR]}
    assert ask(moderator, "stock", DOCTOR).fact == {"number": 0}


def test_a_gun_whose_kind_is_still_to_come_is_not_called_live(start):
    moderator = start().go_to("gunner")
    moderator.type(CITIZEN)
    assert ask(moderator, "gun").fact == {"seats": [CITIZEN]}
    assert "live" not in ask(moderator, "gun").text
    assert ask(moderator, "stock", GUNNER, ability="live-gun").fact == {"number": 1}


def test_a_gun_or_a_bomb_that_is_gone_is_held_by_nobody(second_day):
    second_day.go_to("bomb-guess").type(3, CAPONE)
    assert ask(second_day, "gun").fact == ask(second_day, "bomb").fact == {"seats": []}
    assert ask(second_day, "code").fact["number"] == 3
    assert "defused" in ask(second_day, "bomb").text


def test_a_game_file_gives_its_nights_and_its_defendants(second_day):
    second_day.go_to("vote").type(6, 6)
    context, _ = load_context(second_day.go_to("defence").path)
    assert context.defendants == (CAPONE, MAGICIAN)
    assert [night.state.night for night in context.nights] == [1, 2]
    assert context.nights[0].actions[0][:2] == (Ability.MAFIA_SHOT, CITIZEN)
    assert load_context(second_day.go_to("dusk").path)[0].defendants == ()


def every_question(chance, seats):
    for topic in TOPICS:
        role = chance.choice(list(Role))
        for seat in (None, chance.choice(seats)):
            ability = chance.choice(["shot", *Ability])
            yield GameQuestion(topic, seat, True, role, ability, chance.choice([None, None, 1, 2, 3]))


@pytest.mark.parametrize("seed", seeds(3, 60))
def test_any_question_at_any_moment_is_answered_and_a_public_answer_holds_under_another_deal(seed):
    chance = Random(seed)
    moves = list(random_moves(chance, roles=random_cast(chance, 9 + seed % 7) if seed else CAST))
    for length in chance.sample(range(30, len(moves) + 1), 8):
        game = moves[length - 1].after
        roles = tuple(chance.sample(game.state.roles, len(game.seats)))
        redealt = game._replace(dealt=roles, state=game.state._replace(roles=roles))
        for question in every_question(chance, game.seats):
            lang = chance.choice(["en", "fa"])
            answer = context_of(game, moves[:length]).answer(question, lang)
            assert answer.text
            assert all(entry(rule, lang) for rule in answer.citations)
            assert answer.private or answer == context_of(redealt, moves[:length]).answer(question, lang)
