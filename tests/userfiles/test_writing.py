import errno
import os
import sys
from pathlib import Path

import pytest

from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.writing import write_whole

GAME = (Path(__file__).parents[1] / "game/fixtures/unfinished-v1.jsonl").read_text(encoding="utf-8")


def refusal(path, **options):
    with pytest.raises(UserError) as caught:
        write_whole(path, "new", **options)
    return caught.value.key


def test_a_file_is_made_and_then_replaced(tmp_path):
    path = tmp_path / "page.html"
    write_whole(path, "old")
    write_whole(path, "زودیاک\n")
    assert path.read_bytes() == "زودیاک\n".encode()
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_game_is_never_written_over(tmp_path, encoding):
    path = tmp_path / "any-name.html"
    path.write_text(GAME, encoding=encoding)
    assert refusal(path) == "userfiles.is-game"
    assert path.read_text(encoding=encoding) == GAME


@pytest.mark.parametrize("before", [{}, {"page.html": "old"}])
def test_a_full_disk_leaves_the_folder_as_it_was(tmp_path, monkeypatch, before):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    for name, text in before.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(os, "fsync", full)
    assert refusal(tmp_path / "page.html") == "userfiles.not-written"
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


def test_each_refusal_names_its_cause(tmp_path):
    (tmp_path / "story.txt").write_text("old")
    assert refusal(tmp_path / "story.txt", replace=False) == "userfiles.exists"
    assert refusal(tmp_path) == "userfiles.folder"
    assert refusal(tmp_path / "missing" / "page.html") == "userfiles.no-folder"


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are Unix's")
def test_a_link_and_a_private_mode_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_whole(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)
