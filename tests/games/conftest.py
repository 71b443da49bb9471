import pytest


@pytest.fixture
def no_motion(home):
    """Turn decoration off, so that a round on a real terminal shows its result at once."""
    (home / "config/arcade").mkdir(parents=True)
    (home / "config/arcade/config.toml").write_text("motion = false")
