import io
import json
import sys

import pytest

from zodiac_ref.asking import Conversation
from zodiac_ref.cli import main


def last_reply(*lines):
    """The ruling, or else the first reading offered."""
    talk = Conversation()
    *_, reply = map(talk.ask, lines)
    return reply.readings[0] if reply.readings else reply


@pytest.mark.parametrize(
    ("lines", "out", "sentences"),
    [
        (["The Mafia shoot the Detective", "and if the Doctor saved him?"], (), 2),
        (["The Professional shot the Doctor", "and what if the Doctor saved the Professional?"], ("professional",), 2),
        (["The Professional shoots the Magician", "no, I meant the Bomber"], ("bomber",), 1),
        (["The Mafia shoot Ocean. The Doctor saves Ocean", "اگه دکتر بلاک بود چی؟"], ("ocean",), 3),
        (["The Mafia shoot Ocean. The Doctor saves Ocean", "what if there was no save?"], ("ocean",), 1),
        (["The Mafia shoot Ocean", "Zodiac shoots the Bodyguard"], ("zodiac",), 1),
        (["Sara is Zodiac. Nima is the Bodyguard", "Does Al Capone have armor?", "Sara shoots Nima"], ("zodiac",), 1),
        (["Sara is Zodiac", "Sara is the Professional. Sara shoots the Doctor"], ("professional",), 1),
    ],
)
def test_a_line_adds_to_the_last_one_or_starts_afresh(lines, out, sentences):
    reply = last_reply(*lines)
    assert (reply.status, reply.out, len(reply.understood)) == ("ruled", out, sentences)


def test_a_follow_up_may_change_only_a_number():
    reply = last_reply("10 players are left. In the first vote the Doctor gets 4 votes", "با ۵ تا چی؟")
    assert (reply.results["vote"], reply.language) == ("defence", "fa")


def test_a_follow_up_that_takes_an_act_back_never_gets_the_old_ruling():
    talk = Conversation()
    talk.ask("Zodiac shoots the Doctor. The Doctor saves himself")
    reply = talk.ask("اگه خودشو نجات نمیداد چی؟؟")
    assert (reply.status, reply.out) in [("unclear", ()), ("ruled", ("doctor",))]


def test_why_gives_the_last_ruling_again_with_its_rules():
    assert last_reply("Zodiac shoots the Bodyguard", "why?").citations[0] == "zodiac-backfire"


def test_a_line_that_may_or_may_not_continue_is_offered_both_ways():
    talk = Conversation()
    talk.ask("The Mafia shoot the Gunner. The Detective checks Zodiac")
    outs = {reading.out for reading in talk.ask("Zodiac shoots the Doctor").readings}
    assert outs == {("doctor",), ("doctor", "gunner")}


def test_a_picked_reading_is_what_the_next_line_adds_to():
    talk = Conversation()
    talk.ask("The Professional shoots Ali")
    assert talk.pick(2).out == ("bomber",)
    reply = talk.ask("and the Doctor saves the Bomber")
    assert (reply.readings[0] if reply.readings else reply).citations[0] == "doctor-saves-mafia"


@pytest.mark.parametrize(("flags", "sentences"), [(["--conversation"], 2), ([], 1)])
def test_the_lines_of_a_stream_stand_alone_unless_they_are_a_conversation(flags, sentences, monkeypatch, capsys):
    lines = b"The Mafia shoot Ocean\nand the Doctor saves Ocean\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    assert main(["ask", "--json", *flags, "-"]) == 0
    assert len(json.loads(capsys.readouterr().out.splitlines()[1])["understood"]) == sentences
