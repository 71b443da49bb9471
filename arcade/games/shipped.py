"""Where the words and mazes that come with the arcade are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def shipped(name: str) -> Path:
    """Return the path of `words.txt`, say: inside the package if installed, else the checkout's."""
    is_checkout = not (_PACKAGE / "data").is_dir()
    return (_PACKAGE.parent if is_checkout else _PACKAGE / "data") / name
