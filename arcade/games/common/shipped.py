"""Where the words and mazes that come with the arcade are."""

from os.path import dirname, isdir, join

_PACKAGE = dirname(dirname(dirname(__file__)))


def shipped(name: str) -> str:
    """Return the path of `words.txt`, say: inside the package if installed, else the checkout's."""
    installed = join(_PACKAGE, "data")
    return join(installed if isdir(installed) else dirname(_PACKAGE), name)
