import pytest

from zodiac_ref.userfiles import saved_table


@pytest.fixture(autouse=True)
def no_saved_table(monkeypatch, tmp_path_factory, request):
    """The table that whoever runs the tests has saved must not change their rulings."""
    folder = tmp_path_factory.getbasetemp() / f"config-{id(request.node)}"
    monkeypatch.setattr(saved_table, "saved_table_path", lambda: folder / "table.yaml")
