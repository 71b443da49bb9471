"""The three things that can go wrong for a player. Each message gives the cause and the cure."""

from collections.abc import Sequence


class ArcadeError(Exception):
    """A problem to show the player in a line or two, with no traceback."""

    exit_status = 1


class Refused(ArcadeError):
    """An action that the rules do not allow. Nothing has changed."""


class BadOption(ArcadeError):
    """An option, or a mix of options, that cannot be played."""

    exit_status = 2

    def __init__(self, *message: object, about: Sequence[str] = ()) -> None:
        super().__init__(*message)
        self.about = about
        """The names of the options at fault. Of those that were only remembered, the first goes."""


class Broken(BadOption):
    """A game or bot that has crashed. The message may name a file, and a note has the traceback."""


class BadFile(ArcadeError):
    """A file that cannot be used."""

    def __init__(self, *message: object, path: str = "") -> None:
        super().__init__(*message)
        self.path = path
        """The file as the player named it, where that is known."""
