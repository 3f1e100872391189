import random

import pytest

from zodiac_ref.engine.cast import SIDE_OF, Role
from zodiac_ref.language.normalise import fold_name
from zodiac_ref.rulebook.casts import published_cast
from zodiac_ref.rulebook.messages import LANGS, message, role_name
from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.players import Player, parse_players
from zodiac_ref.userfiles.text import read_text

CAST = published_cast()
LATIN = "Sara/Ali Reza/Mary-Jane/O'Neil/Nima/Player 6/José/Kian/Leila/Omid/Roya/Tara".split("/")  # noqa: SIM905
PERSIAN = "سارا/علی‌رضا/مریم/امیر حسین/نیما/کیان/لیلا/امید/رویا/تارا/بهنام/شیرین".split("/")  # noqa: SIM905
NAMES = {"en": LATIN, "fa": PERSIAN}
SEEDS = [*range(30), *(pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(30, 300))]

LAYOUTS = [
    "{name}, {role}",
    "{name}،{role}",
    "{name};{role};;",
    "{name}\t{role}",
    "{name} - {role}",
    "{name}-{role}",
    "{name} — {role}",
    "{name}: {role}",
    "{name} {role}",
    "{name} ({role})",
    '"{name}","{role}"',
    '"{name}, {role}"',
    "«{name}»، «{role}»",
    "'{name}', '{role}'",
    "{role}: {name}",
    "{role},{name}",
    "{seat}. {name}, {role}",
    "{seat}) {name} - {role}",
    "{seat}-{name}: {role}",
    "{seat},{name},{role}",
    "{name},{role},{seat}",
    "{seat}\ufe0f\u20e3 {name} {role}",
    "- {name}, {role}",
    "| {seat} | {name} | {role} |",
    ",{name},{role},came late",
    "\u200f*{name}*\u00a0, {role}  ",
]
TOPS = [
    "",
    "Friday's game\n",
    "بازی پنجشنبه\n\n",
    "# saved today\n",
    "Players:\n",
    "sep=;\n",
    "Friday Mafia\n",
    "مافیا\n",
    "Mafia: Zodiac\n",
]


def parsed(text, cast=CAST):
    return parse_players(text, cast)


def table(lang, with_roles=True):
    return [Player(name, role if with_roles else None) for name, role in zip(NAMES[lang], CAST, strict=True)]


def written(players, layout="{name}, {role}", lang="en"):
    return [
        layout.format(seat=seat, name=name, role=role_name(role, lang) if role else "")
        for seat, (name, role) in enumerate(players, 1)
    ]


def fault(lines):
    with pytest.raises(UserError) as raised:
        parsed("\n".join(lines))
    return raised.value.key.removeprefix("players."), raised.value.values.get("line")


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_table(layout, lang):
    assert parsed("\n".join(written(table(lang), layout, lang))) == table(lang)


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("layout", ["{name}", "{name},", "{seat}. {name}", "{seat}\t{name}", "• {name}"])
def test_names_alone(layout, lang):
    players = table(lang, with_roles=False)
    for top in TOPS[:-1]:
        assert parsed(top + "\n".join(written(players, layout))) == players


@pytest.mark.parametrize(
    ("header", "layout"),
    [
        ("Name,Role", "{name},{role}"),
        ("Name Role", "{name} {role}"),
        ("ردیف؛نام بازیکن؛نقش", "{seat}؛{name}؛{role}"),
        ("Friday\n\nSeat,Team,Role,Player", "{seat},blue,{role},{name}"),
        ("Name,Phone,Part", "{name},0912 555 0101,{role}"),
    ],
)
def test_a_header_says_which_columns_matter(header, layout):
    assert parsed("\n".join([header, *written(table("en"), layout)])) == table("en")


def test_role_ids_are_accepted():
    assert parsed("\n".join(f"{name}, {role}" for name, role in table("en"))) == table("en")


def test_a_whole_table_may_be_typed_on_one_line():
    assert parsed("، ".join(PERSIAN)) == table("fa", with_roles=False)
    assert parsed(", ".join(written(table("en")))) == table("en")
    assert parsed(", ".join(written(table("en"), "{name} ({role})"))) == table("en")


def test_seat_numbers_put_a_sorted_sheet_back_in_order():
    assert parsed("\n".join(sorted(written(table("en"), "{name},{seat},{role}")))) == table("en")


def test_some_roles_may_be_left_out():
    players = [*table("en")[:9], *table("en", with_roles=False)[9:]]
    assert parsed("\n".join(written(players))) == players


def test_a_name_may_look_like_a_role():
    names = ["Ocean", "Sam Gunner", *LATIN[2:]]
    assert [player.name for player in parsed("\n".join(names))] == names
    players = [Player(name, role) for name, role in zip(names, CAST, strict=True)]
    assert parsed("\n".join(written(players))) == players


@pytest.mark.parametrize("name", ["50 Cent", "2Pac", "4-Eyes", "۷ خط"])
@pytest.mark.parametrize("layout", ["{name}, {role}", "{seat}. {name}, {role}", "{seat} {name} - {role}"])
def test_a_name_may_start_with_a_number(name, layout):
    players = [Player(name, CAST[0]), *table("en")[1:]]
    assert parsed("\n".join(written(players, layout))) == players


def test_a_list_that_is_only_partly_numbered_loses_its_numbers():
    assert parsed("\n".join([f"1. {LATIN[0]}", f"2) {LATIN[1]}", *LATIN[2:]])) == table("en", with_roles=False)


def test_a_closing_line_is_passed_over():
    assert parsed("\n".join([*written(table("en")), "Total: 12"])) == table("en")
    assert parsed("\n".join([*written(table("en")), "", "See you there!"])) == table("en")


def test_terminal_escapes_and_direction_overrides_are_no_part_of_a_name():
    assert parsed("\n".join(["\u202eSa\u200bra\x1b", *LATIN[1:]]))[0].name == "Sara"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("SARA, Zodiac", "same-name"),
        ("Tara, Doctor", "same-role"),
        ("Tara, Godfather", "unknown-role"),
        (", Zodiac", "no-name"),
        ("12.", "no-name"),
        ("????, Zodiac", "lost-letters"),
        ("T" * 41, "long-name"),
        ("T" * 5000, "long-line"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_its_line_and_its_cause(line, cause):
    assert fault(["Name, Role", "", *written(table("en"))[:-1], line]) == (cause, 14)


@pytest.mark.parametrize(("role", "cause"), [("Citizen", "role-full"), ("Mafia", "role-not-dealt")])
def test_with_a_role_left_out_the_others_must_be_in_the_cast(role, cause):
    assert fault([LATIN[0], *written(table("en"))[1:-1], f"Tara, {role}"]) == (cause, 12)


@pytest.mark.parametrize("layout", ["{name}, {role}", "{seat}. {name} {role}", "{role}: {name}"])
@pytest.mark.parametrize("word", ["mafia", "Plain Mafia", "Mafia member", "مافیای ساده"])
def test_a_table_may_bring_its_own_cast_of_another_size(word, layout):
    extra = [Player("Babak", Role.CITIZEN), Player("Yas", Role.MAFIA)]
    lines = [*written([*table("en"), extra[0]], layout), layout.format(seat=14, name="Yas", role=word)]
    assert parsed("\n".join(lines), [*CAST, Role.CITIZEN, Role.CITIZEN]) == [*table("en"), *extra]


def test_a_column_of_sides_is_not_taken_for_the_roles():
    lines = [f"{name}, {SIDE_OF[role]}, {role}" for name, role in table("en")]
    assert parsed("\n".join(lines)) == table("en")


def test_arabic_and_persian_spellings_are_one_name():
    assert fault([*PERSIAN[:-1], "علي رضا"]) == ("same-name", 12)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "none"),
        (LATIN[1:], "too-few"),
        (["Players", *LATIN[1:]], "too-few"),
        (["Babak", *LATIN], "too-many"),
        ([*written(table("en")), "Babak"], "too-many"),
        (["Babak, Citizen", *written(table("en"))], "too-many"),
        (["Babak"] * 1000, "far-too-many"),
    ],
)
def test_any_count_but_twelve_is_refused(lines, cause):
    assert fault(lines)[0] == cause


@pytest.mark.parametrize("seed", SEEDS)
def test_any_mix_of_habits_gives_the_same_table(seed, tmp_path):
    dice = random.Random(seed)
    names = dice.sample(NAMES[dice.choice(LANGS)], len(CAST))
    players = list(map(Player, names, dice.sample(CAST, len(CAST))))
    case = dice.choice([str.upper, str.lower, str])
    layout = dice.choice(LAYOUTS)
    lines = [
        layout.format(seat=seat, name=name, role=case(role_name(role, dice.choice(LANGS))))
        + "\n" * dice.choice([0, 0, 0, 1])
        for seat, (name, role) in enumerate(players, 1)
    ]
    text = dice.choice(TOPS) + "\n".join(lines)
    path = tmp_path / "players.csv"
    encoding = dice.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
    path.write_text(text, encoding, newline=dice.choice(["\n", "\r\n", "\r"]))
    assert parsed(read_text(path)) == players


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mangled_list_is_read_soundly_or_refused_in_words(seed):
    dice = random.Random(seed)
    lang = dice.choice(LANGS)
    text = list("\n".join(written(table(lang), dice.choice(LAYOUTS), lang)))
    for _ in range(dice.randint(1, 6)):
        text[dice.randrange(len(text))] = dice.choice([*"\n\t\0\"',;:-()#1۲²\u200c\u202e😀", ""])
    try:
        players = parsed("".join(text))
    except UserError as error:
        assert all(message(error.key, each, **error.values) for each in LANGS)
    else:
        assert len({fold_name(name) for name, _ in players} - {""}) == len(CAST)
        roles = [role for _, role in players]
        assert all(roles.count(role) <= 1 for role in set(Role) - {Role.CITIZEN, Role.MAFIA})


@pytest.mark.parametrize("cell", ['"Sara\nK"', "Sara\tK", "\x1b[32mSara K\x1b[0m", '"Sara K'])
def test_what_a_spreadsheet_or_a_terminal_leaves_in_a_cell(cell):
    lines = [f"{cell},Al Capone", *written(table("en"))[1:]]
    assert parsed("\n".join(lines))[0] == ("Sara K", Role.AL_CAPONE)


def test_roles_with_no_names_are_not_taken_for_names():
    assert fault(written(table("en"), "{role}")) == ("no-name", 1)
