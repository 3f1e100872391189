import pytest

from zodiac_ref.rulebook.casts import published_cast
from zodiac_ref.rulebook.messages import LANGS, digits, role_name
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.players import Player, parse_players

CAST = published_cast()
NAMES = {
    "en": "Sara/Ali Reza/Mary-Jane/O'Neil/Nima/Pat/José/Kian/Leila/Omid/Roya/Yas".split("/"),  # noqa: SIM905
    "fa": "سارا/علی‌رضا/مریم/امیر حسین/نیما/کیان/لیلا/امید/رویا/تارا/بهنام/یاس".split("/"),  # noqa: SIM905
}
# `{role}` comes with its separator, or is left out with it.
LINES = [
    "{seat}. {name}{role} 20:{seat:02}",
    "{name}{role} (8:15\u202fPM)",
    "{name}{role} edited 8:15 pm ✓✓",
    "{local_seat}- {name}{role} ۲۰:۱۵",
    "{name}{role} [1405/10/04 20:15]",
    "20:15 {name}{role}",
    "[20:15] {seat}. {name}{role}",
    "{name}{role}\n20:15",
    "12/25/26, 8:15 PM - Host: {name}{role}",
    "\u200f[۱۴۰۵/۱۰/۴، ۲۰:۱۵:۰۳] +98 912 555 0101: {name}{role}",
    "[20:15, 25/12/2026] Friend {seat}: {seat}. {name}{role}",
    "[12/25, 20:15] {name} K: {name}{role}",
    "Host, [25.12.26 20:15]\n{name}{role}\n",
    "@{name}{role}",
    "{seat}. @\u2068~{name}\u2069{role}",
    "{name} @user_{seat}{role}",
    "{name} (@user{seat}){role}",
    "{name}{role}, @user.{seat}",
    "@user_{seat} {name}{role}",
    "{seat}) @someone - {name}{role}",
    "{keycap}{name}{role}",
    "{keycap} - @{name}{role}",
    "{name}{role} {keycap}",
    "{circled} {name}{role}",
    "➡️ {name}{role}",
    "> {name}{role}",
    "{seat} --> {name}{role}",
    "{seat} 👈🏻 {name}{role} ✅",
    "🔹{seat}. {name}{role}",
]


def parsed(text, cast=CAST):
    return parse_players(text, cast)


def pasted(line, lang, separator=None):
    return "\n".join(
        line.format(
            seat=seat,
            local_seat=digits(seat, lang),
            keycap="🔟" if seat == 10 else "".join(f"{digit}\ufe0f\u20e3" for digit in str(seat)),
            circled=chr(ord("①") + seat - 1),
            name=name,
            role=separator + role_name(role, lang) if separator else "",
        )
        for seat, (name, role) in enumerate(zip(NAMES[lang], CAST, strict=True), 1)
    )


def table(lang, with_roles=True):
    return [Player(name, role if with_roles else None) for name, role in zip(NAMES[lang], CAST, strict=True)]


@pytest.mark.parametrize("line", LINES)
def test_what_a_chat_adds_is_no_part_of_the_list(line):
    for lang in LANGS:
        for separator in (None, ", ", " - ", " "):
            assert parsed(pasted(line, lang, separator)) == table(lang, bool(separator)), (lang, separator)


@pytest.mark.parametrize("arrow", ["->", " => ", " <- ", " > ", "→", " ⇒ ", " ➜ ", " ⬅️ ", "👉", " ▶️ "])
def test_an_arrow_may_lead_to_the_role(arrow):
    assert parsed(pasted("{seat}. {name}{role}", "en", arrow)) == table("en")


@pytest.mark.parametrize(
    "top",
    [
        "[25/12/2026, 20:15:03] Host: ",
        "25/12/2026, 20:15 - Messages and calls are end-to-end encrypted.\n25/12/2026, 20:15 - Host: Players\n",
        "Host, [12/25/2026 8:15 PM]\n[Forwarded from Club]\n",
    ],
)
def test_a_list_may_be_one_message(top):
    assert parsed(top + pasted("{name}", "en") + " 20:15") == table("en", with_roles=False)


def test_angle_brackets_in_a_name_are_no_arrows():
    assert parsed(pasted("{name}", "en").replace("Sara", "<b>Sara</b>"))[0].name == "<b>Sara</b>"


def test_senders_who_each_give_a_role_are_the_players():
    assert parsed(pasted("[20:15] {name}{role}", "fa", ": ")) == table("fa")


@pytest.mark.parametrize("line", ["[20:15] {name}: count me in {seat}", "{name}, [25.12.26 20:15]\n+{seat}"])
def test_senders_who_say_other_things_are_asked_about(line):
    with pytest.raises(UserError) as raised:
        parsed(pasted(line, "en"))
    assert (raised.value.key, raised.value.values["sender"]) == ("players.sender-or-text", "Sara")


@pytest.mark.parametrize("line", ["@{name}", "{keycap} {name}"])
def test_handles_and_keycaps_may_share_one_line(line):
    assert parsed(pasted(line, "fa").replace("\n", " ")) == table("fa", with_roles=False)


def test_a_wrong_role_after_a_handle_is_not_taken_for_the_name():
    with pytest.raises(UserError) as raised:
        parsed(pasted("@{name}{role}", "en", ", ").replace("Doctor", "Godfather"))
    assert (raised.value.key, raised.value.values["line"]) == ("players.unknown-role", 4)
