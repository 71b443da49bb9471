"""The three things that can go wrong for a player. Each message gives the cause and the cure."""


class ArcadeError(Exception):
    """A problem to show the player in a line or two, with no traceback."""


class Refused(ArcadeError):
    """An action that the rules do not allow. Nothing has changed."""


class BadOption(ArcadeError):
    """An option, or a mix of options, that cannot be played. The command exits with 2."""


class BadFile(ArcadeError):
    """A file that cannot be used. The command exits with 1."""
