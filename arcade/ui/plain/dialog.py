"""The `Console` that a game's own line dialog talks through."""

from collections.abc import Callable
from contextlib import suppress

from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.rounds import Console
from arcade.ui import signals
from arcade.ui.host import Host
from arcade.ui.plain.lines import Lines
from arcade.ui.sitting import Sitting


class LineConsole:
    """Finished rounds are stored. An unfinished one is neither saved nor offered."""

    def __init__(self, sitting: Sitting, lines: Lines) -> None:
        self._sitting = sitting
        self._lines = lines

    def say(self, text: str) -> None:
        self._lines.say(text)

    def ask(self, prompt: str) -> str:
        return self._lines.ask(prompt)

    def ask_name(self) -> str:
        host = self._sitting.host
        if not host.settings.name_given:
            ask_name(host, self._lines)
        return host.settings.player

    def start(self) -> Game:
        self._sitting.deal()
        return self._sitting.session.game

    def act(self, action: str) -> None:
        with signals.held():
            self._sitting.act(action)


def ask_name(host: Host, lines: Lines) -> None:
    """Ask who is playing. An empty answer keeps the present name."""
    if answer := lines.ask(f"What is your name? [{host.settings.player}] ").strip():
        host.settings.rename(answer)


def run(
    host: Host, kind: type[Game], flags: Options, dialog: Callable[[Console], None], lines: Lines
) -> None:
    """Run a dialog until it returns or the input ends."""
    sitting = Sitting(host, kind, flags, text_mode=True, saves=False)
    try:
        with suppress(EOFError):
            dialog(LineConsole(sitting, lines))
    finally:
        with signals.held():
            sitting.close()
