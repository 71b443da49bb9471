"""The menu in plain lines."""

from collections.abc import Sequence

from arcade import catalog
from arcade.core.errors import ArcadeError, BadOption
from arcade.core.game import Game
from arcade.core.words import counted
from arcade.ui import daily
from arcade.ui.host import Host
from arcade.ui.plain import text_mode
from arcade.ui.plain.lines import Lines, complain


def run(host: Host, lines: Lines) -> None:
    """Offer the games until the player quits."""
    kinds = catalog.installed(host.warn)
    while kind := _choose(lines, "Arcade", {kind: kind.blurb or kind.title for kind in kinds}):
        _play(host, kind, lines)


def run_daily(host: Host, lines: Lines) -> None:
    """Offer today's rounds until the player quits."""
    kinds = catalog.installed(host.warn)
    while kind := _choose(lines, f"Arcade daily {daily.utc_day()}", _daily_notes(host, kinds)):
        _play(host, kind, lines, is_daily=True)


def _play(host: Host, kind: type[Game], lines: Lines, is_daily: bool = False) -> None:
    """A game that cannot be played costs one line, and the menu goes on."""
    try:
        with catalog.blaming(kind):
            text_mode.play(host, kind, {}, lines, is_daily)
    except ArcadeError as error:
        complain(str(error))


def _daily_notes(host: Host, kinds: Sequence[type[Game]]) -> dict[type[Game], str]:
    return {
        state.kind: f"{state.progress} (streak: {counted(state.streak, 'day')})"
        for state in daily.today(host, kinds)
    }


def _choose(lines: Lines, heading: str, notes: dict[type[Game], str]) -> type[Game] | None:
    """List the games and return the one that is chosen, or None to leave."""
    if lines.is_spent:
        return None
    numbered = {str(number): kind for number, kind in enumerate(notes, 1)}
    rows = [f"{number}. {kind.name}: {notes[kind]}" for number, kind in numbered.items()]
    menu = "\n".join([heading, *rows])
    lines.say(menu)
    while True:
        try:
            answer = lines.ask("Type a game's number or name, or quit: ").strip().lower()
            if answer in ("quit", "q", "0"):
                return None
            if answer in ("help", "?"):
                lines.say(f"{menu}\nIn a game, help shows its rules, and quit comes back here.")
            elif answer:
                return numbered.get(answer) or catalog.find(answer)
        except EOFError:
            return None
        except BadOption as error:
            lines.say(str(error))
