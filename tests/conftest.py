import os
from pathlib import Path

import pytest
from hypothesis import settings

from arcade import catalog

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test empty data, config and cache folders and a plain environment."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in {"NO_COLOR", "FORCE_COLOR", "COLORTERM", "COLUMNS", "LINES"} & set(os.environ):
        monkeypatch.delenv(name)
    catalog.search.cache_clear()  # each test installs its own plug-ins
    return tmp_path


@pytest.fixture
def shared_cases():
    """The outside sample files, which are no part of the project."""
    folder = Path(__file__).parents[2] / "shared" / "cases"
    if not folder.is_dir():
        pytest.skip("no sample cases beside this checkout")
    return folder
