import os
import subprocess
import sys

import pytest

from tests.game.playing import CITIZEN, DOCTOR, lineup
from zodiac_ref.game.commands.controller import Controller
from zodiac_ref.game.commands.json_steps import step_json
from zodiac_ref.game.saving.game_file import read_game
from zodiac_ref.game.saving.journal import Journal
from zodiac_ref.game.saving.storage import MemoryStorage

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody remove an open file")


def replace(path, content):
    path.with_suffix(".new").write_bytes(content)
    path.with_suffix(".new").replace(path)


def overwrite(path, content):
    path.write_bytes(content)


WAYS = [pytest.param(replace, marks=posix_only), overwrite]


@posix_only
def test_a_deleted_file_is_written_again_whole(start):
    moderator = start().go_to("mafia")
    moderator.path.unlink()
    moderator.type(CITIZEN)
    assert read_game(moderator.path) == moderator.game


@pytest.mark.parametrize("sync", WAYS)
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_an_earlier_copy_of_the_file_is_brought_up_to_date(start, sync, share):
    moderator = start().night(mafia=CITIZEN)
    content = moderator.path.read_bytes()
    sync(moderator.path, content[: int(len(content) * share)])
    moderator.type("ok")
    assert read_game(moderator.path) == moderator.game


@pytest.mark.parametrize("sync", WAYS)
def test_a_copy_that_was_played_on_elsewhere_is_left_alone_until_it_is_moved(start, sync):
    moderator, elsewhere = start().go_to("mafia"), start().night(mafia=DOCTOR)
    sync(moderator.path, elsewhere.path.read_bytes())
    assert "another program has changed" in moderator.refuse(CITIZEN)
    moderator.path.rename(moderator.path.with_suffix(".other"))
    moderator.type(CITIZEN)
    assert read_game(moderator.path) == moderator.game


@posix_only
def test_an_answer_is_asked_again_if_the_file_goes_while_it_is_written(start, monkeypatch):
    moderator = start().go_to("mafia")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", lambda handle: moderator.path.unlink())
        assert "Answer again" in moderator.controller.take(str(CITIZEN)).error
    assert moderator.prompt.step == "mafia"
    moderator.type(DOCTOR)
    assert moderator.reopen().go_to("morning").out == {DOCTOR}


def test_a_game_in_memory_is_the_same_text_as_a_game_file(tmp_path):
    storage = MemoryStorage()
    controller = Controller(Journal.start(storage, lineup([None] * 12), "fa"), "fa", False)
    controller.take("random")
    resumed = Controller(Journal.resume(MemoryStorage(storage.text)), "fa", False)
    assert step_json(resumed) == step_json(controller)
    (tmp_path / "game").write_text(storage.text, "utf-8")
    assert read_game(tmp_path / "game") == controller.journal.game


def test_the_controller_needs_no_terminal_library():
    code = "import sys, zodiac_ref.game.commands.json_steps; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"typer", "rich", "platformdirs"} & set(loaded.split())


def test_a_copy_from_before_the_format_was_raised_is_still_this_game(start):
    moderator = start().night()
    earlier = moderator.path.read_bytes()
    moderator.type("rename 1 Mina")
    overwrite(moderator.path, earlier)
    moderator.type("ok")
    assert read_game(moderator.path) == moderator.game
