import pytest

from tests.support.server import Server


def install_sprint(folder):
    record = folder / "site" / "sprint-1.0.dist-info"
    record.mkdir(parents=True, exist_ok=True)
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: sprint\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[arcade.games]\nsprint = tests.server.sprint:Sprint")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that need no other. Each of them uses names of its own."""
    folder = tmp_path_factory.mktemp("server")
    install_sprint(folder)
    with Server(folder, "--also", "sprint") as running:
        yield running


@pytest.fixture
def serve(tmp_path):
    """Start a server for this test alone."""
    install_sprint(tmp_path)
    return lambda *arguments, **details: Server(tmp_path, "--also", "sprint", *arguments, **details)
