"""Problems that do not stop play."""

from collections.abc import Callable

from arcade.core.text import printable


class WarningLog(list[str]):
    """The warnings of one run, each once. None is printed while the full screen may be up."""

    _printer: Callable[[str], None] | None = None

    def add(self, warning: str) -> None:
        """Tell the player of a problem, unless they have been told."""
        warning = printable(warning)
        if warning not in self:
            self.append(warning)
            if self._printer:
                self._printer(warning)

    def print_with(self, printer: Callable[[str], None]) -> None:
        """Print the warnings that have waited, and later ones at once."""
        if not self._printer:
            self._printer = printer
            for warning in self:
                printer(warning)
