import pytest

from phone import build


def test_a_build_without_npm_says_what_to_install(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit) as stopped:
        build.main(["-o", str(tmp_path / "zodiac.html")])
    assert stopped.value.code == 2
    assert "needs npm" in capsys.readouterr().err


def test_a_file_that_cannot_be_written_is_refused_before_the_long_work(tmp_path, capsys):
    with pytest.raises(SystemExit):
        build.main(["-o", str(tmp_path / "missing" / "zodiac.html")])
    assert "missing" in capsys.readouterr().err
