"""A fixture that installs the tiny games, as another package would."""

import pytest

from arcade import catalog


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    """Install Tally and Race, and return a function that installs others beside them."""
    record = tmp_path / "site" / "tiny_games-1.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: tiny-games\nVersion: 1.0\n")
    monkeypatch.syspath_prepend(record.parent)

    def offer(**others):
        games = {"tally": "tests.support.tally:Tally", "dash": "tests.support.tally:Race"}
        lines = [f"{name} = {target}" for name, target in (games | others).items()]
        (record / "entry_points.txt").write_text("\n".join(["[arcade.games]", *lines]))
        catalog.search.cache_clear()

    offer()
    return offer
