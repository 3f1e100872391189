import errno
import json
import os
from pathlib import Path
from random import Random

import pytest

from tests.game.playing import CAPONE, CITIZEN, CITIZEN_2, DOCTOR, lineup, random_answer, seeds
from zodiac_ref.game.commands.questions import load_context
from zodiac_ref.game.play.choices import choices
from zodiac_ref.game.play.model import Announced
from zodiac_ref.game.play.moves import answer_to, play
from zodiac_ref.game.saving import journal
from zodiac_ref.game.saving.file_format import Unreadable, decode
from zodiac_ref.game.saving.game_file import GameFile, read_game
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.game.saving.replay import game_after, replay
from zodiac_ref.game.saving.storage import MemoryStorage
from zodiac_ref.game.wording import reports
from zodiac_ref.game.wording.prompt import prompt_for
from zodiac_ref.userfiles.errors import UserError

FIXTURES = Path(__file__).parents[1] / "fixtures"


def lines_of(moderator):
    moderator.journal.close()
    return [json.loads(line) for line in moderator.path.read_bytes().splitlines()]


def rewrite(moderator, lines):
    """As another version would have written them."""
    numbered = [lines[0], *({**line, "n": n} for n, line in enumerate(lines[1:], 1))]
    moderator.path.write_text("".join(json.dumps(line) + "\n" for line in numbered), "utf-8")
    return moderator.reopen()


def refusal_of(path) -> UserError:
    before = path.read_bytes()
    with pytest.raises(UserError) as refused:
        Journal.resume(GameFile(path))
    assert path.read_bytes() == before
    return refused.value


def test_the_finished_game_of_format_1_opens():
    game = read_game(FIXTURES / "finished-v1.jsonl")
    assert (game.call.step, game.winner, game.state.alive) == ("over", "town", {11, 12, 5})


def test_the_unfinished_game_of_format_1_opens():
    game = read_game(FIXTURES / "unfinished-v1.jsonl")
    assert (game.phase, game.number, game.call.step) == ("night", 2, "doctor")
    assert (game.names[0], game.table["table-own-team"]) == ("آرش", "forbidden")


def test_the_finished_game_of_format_2_opens():
    game = read_game(FIXTURES / "finished-v2.jsonl")
    assert (game.winner, len(game.names), game.withdrawn, game.names[2]) == ("town", 14, (5,), "Pari")
    assert (game.cast.count("mafia"), game.table["house-last-words"], game.variant.notes) == (
        1,
        "timed",
        ("No phones.",),
    )


def test_the_unfinished_game_of_format_2_opens():
    game = read_game(FIXTURES / "unfinished-v2.jsonl")
    assert (game.phase, game.number, game.call.step, "gunner" in game.cast) == ("night", 1, "doctor", False)
    assert (game.names[:2], game.player_notes) == (("بیتا", "آرش"), ((1, "تازه‌کار است"),))


def test_a_published_game_has_the_steps_and_the_lines_that_format_1_had():
    text = (FIXTURES / "finished-v1.jsonl").read_text("utf-8")
    released, again = (Journal.resume(MemoryStorage(each)) for each in (text, text.partition("\n")[0]))
    for move in released.moves:
        again.add([play(again.game, move.answer)])  # Unlike a replay, this passes over no step.
    assert again.moves == released.moves
    assert json.loads(again.storage.text.partition("\n")[0])["version"] == 1


@pytest.mark.parametrize(
    ("options", "typed", "version"),
    [
        ({"opening": "day"}, ["keep", "own-team=forbidden", "ok", "warn 3", "remove 4"], 1),
        ({"self_saves": "two"}, ["keep"], 2),
        ({"roles": [None] * 11}, ["cards"], 2),
        ({}, ["keep", "self-saves=two"], 2),
        ({}, ["keep", "withdraw 3", "undo"], 2),
        ({}, ["cast ocean citizen"], 2),
        ({}, ["note 1 late"], 2),
    ],
)
def test_a_game_takes_format_2_only_when_the_first_release_would_misread_it(start, options, typed, version):
    moderator = start(**options)
    moderator.type(*typed)
    played = moderator.game
    assert lines_of(moderator)[0]["version"] == version
    assert moderator.reopen().game == played


def test_a_file_cut_anywhere_resumes_at_a_step_that_was_shown(start):
    moderator = start().go_to("mafia")
    moderator.type(CITIZEN, DOCTOR)
    shown, whole = moderator.game, moderator.path.read_bytes()
    moderator.type("amend mafia Kian", "yes")
    amended = moderator.path.read_bytes()
    for size in range(len(whole) + 1, len(amended) - 1):
        contents = decode(amended[:size])
        assert (contents.torn, contents.size, replay(contents).standing[-1].after) == (True, len(whole), shown)


def test_a_torn_line_is_dropped_and_the_game_goes_on(start):
    moderator = start().go_to("mafia")
    moderator.type(CITIZEN)
    moderator.path.write_bytes(moderator.path.read_bytes()[:-9])
    assert moderator.reopen().journal.torn
    moderator.type(CITIZEN_2)
    assert not moderator.reopen().journal.torn
    assert moderator.go_to("morning").out == {CITIZEN_2}


def test_a_file_that_an_editor_saved_again_goes_on(start):
    moderator = start().night(mafia=CITIZEN)
    moderator.path.write_bytes(b"\xef\xbb\xbf" + moderator.path.read_bytes().strip().replace(b"\n", b"\r\n\r\n"))
    moderator.reopen().type("ok")
    assert moderator.reopen().prompt.step == "guns"


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: [*lines[:4], b"{oops", *lines[5:]],
        lambda lines: [*lines[:4], *lines[5:]],
        lambda lines: [*lines[:4], lines[3], *lines[4:]],
        lambda lines: [*lines[:4], b"[" * 100_000, *lines[5:]],
        lambda lines: [*lines[:4], lines[4].replace(b'"ok"', b'"\\ud800"'), *lines[5:]],
    ],
)
def test_damage_is_reported_by_line(start, damage):
    moderator = start().night()
    moderator.journal.close()
    moderator.path.write_bytes(b"\n".join(damage(moderator.path.read_bytes().split(b"\n"))))
    refused = refusal_of(moderator.path)
    assert (refused.key, refused.values["line"]) == ("journal.damaged", 5)


def test_an_aside_with_a_seat_of_its_own_is_damage(start):
    moderator = start().night()
    moderator.type("warn 4")
    lines = lines_of(moderator)
    lines[-1]["seat"] = 13
    with pytest.raises(UserError, match="damaged"):
        rewrite(moderator, lines)


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b'{"format": "zodiac-game", "version": 3}\nanything', "journal.newer"),
        (b'{"format": "zodiac-game", "version": 1}\n', "journal.damaged-start"),
        (b"Sara, Doctor\n", "journal.not-a-game"),
        (b"\xff\xfe\x00", "journal.not-a-game"),
        (b" " * (1024 * 1024 + 1), "userfiles.too-large"),
    ],
    ids=["newer", "header", "players", "binary", "large"],
)
def test_other_files_are_named_and_left_alone(tmp_path, content, key):
    path = tmp_path / "game"
    path.write_bytes(content)
    assert refusal_of(path).key == key
    with pytest.raises(UserError, match="exists"):
        Journal.start(GameFile(path), lineup(), "en")
    assert path.read_bytes() == content


def test_a_second_writer_is_refused_but_a_reader_is_not(start):
    moderator = start().night(mafia=CITIZEN)
    assert refusal_of(moderator.path).key == "journal.in-use"
    context, table = load_context(moderator.path)
    assert (context.state, table) == (moderator.game.state, moderator.game.table)


def test_a_full_disk_loses_only_the_answer_being_given(start, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "full")

    moderator = start().go_to("mafia")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert "disk is full" in moderator.refuse(CITIZEN)
    moderator.type(CITIZEN_2)
    assert moderator.reopen().go_to("morning").out == {CITIZEN_2}


def test_nothing_is_written_that_could_not_be_reopened(start, monkeypatch):
    moderator = start().go_to("mafia")
    monkeypatch.setattr(journal, "MAX_FILE_BYTES", moderator.path.stat().st_size + 10)
    assert "limit" in moderator.refuse(CITIZEN)
    assert moderator.reopen().prompt.step == "mafia"


def test_what_was_announced_stands_and_the_difference_is_told(start):
    moderator = start().night(mafia=CITIZEN, doctor=CITIZEN)
    lines = lines_of(moderator)
    lines[-1]["announced"] = {"out": [CITIZEN]}
    assert rewrite(moderator, lines).out == {CITIZEN}
    [difference] = reports.differences(moderator.journal.moves, "en")
    assert "announced as “out: Jaleh”" in difference


def test_a_move_that_is_now_forbidden_stands(start):
    moderator = start().night(mafia=CAPONE)
    lines = lines_of(moderator)
    lines[0]["table"]["table-own-team"] = "forbidden"
    assert rewrite(moderator, lines).out == {CAPONE}
    assert "15.7" in reports.differences(moderator.journal.moves, "en")[0]


def test_a_game_from_before_a_step_or_a_table_rule_was_added_opens(start):
    moderator = start().night(mafia=CITIZEN).go_to("dusk")
    played = moderator.game
    lines = [line for line in lines_of(moderator) if line.get("event") not in ("intro-night", "guns", "speech")]
    del lines[0]["table"]["table-zero-votes"]
    assert rewrite(moderator, lines).game == played


_JUNK = (
    None,
    True,
    -1,
    0,
    3,
    12,
    99,
    1.5,
    "",
    "ok",
    "pass",
    "4",
    "chaos",
    "undo",
    "fire",
    "3+7",
    [],
    [2, 2],
    {},
)


def _damaged(lines, chance):
    line = chance.choice(lines)
    key = chance.choice([*line, "seat", "drawn", "text", "announced"])
    told = {chance.choice(Announced._fields): chance.choice(_JUNK)}
    line[key] = told if key == "announced" else chance.choice(_JUNK)
    content = bytearray("".join(json.dumps(line) + "\n" for line in lines).encode())
    if chance.random() < 0.2:
        content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content)


@pytest.mark.parametrize("seed", seeds(2, 40))
def test_a_damaged_file_is_refused_or_can_be_played_on(seed):
    chance = Random(seed)
    saved = (FIXTURES / f"finished-v{1 + seed % 2}.jsonl").read_bytes().splitlines()
    refused = 0
    for _ in range(100):
        lines = [json.loads(line) for line in saved[: chance.randint(1, len(saved))]]
        try:
            contents = decode(_damaged(lines, chance))
            moves = replay(contents).standing
        except Unreadable:
            refused += 1
            continue
        game = game_after(contents.header, moves)
        assert reports.log(moves, "fa")
        while choices(game):
            assert prompt_for(game, (), "en").title
            game = play(game, answer_to(game, random_answer(game, chance), chance)).after
    assert 0 < refused < 100
