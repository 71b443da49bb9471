"""The menu in plain lines."""

from collections.abc import Iterable, Sequence

from arcade import catalog
from arcade.core.errors import ArcadeError, BadOption
from arcade.core.game import Game
from arcade.core.text import counted, nearest, quoted
from arcade.lines.streams import Lines
from arcade.menu.start import play_in_text
from arcade.play import daily
from arcade.play.profile import Profile


def run(profile: Profile, lines: Lines) -> None:
    """Offer the games until the player quits."""
    game_classes = profile.games()
    while game_class := _choose(
        lines,
        "Arcade",
        {game_class: game_class.blurb or game_class.title for game_class in game_classes},
    ):
        _play(profile, game_class, lines)


def run_daily(profile: Profile, lines: Lines) -> None:
    """Offer today's rounds until the player quits."""
    game_classes = profile.games()
    while game_class := _choose(
        lines, f"Arcade daily {daily.utc_day()}", _daily_notes(profile, game_classes)
    ):
        _play(profile, game_class, lines, is_daily=True)


def _play(profile: Profile, game_class: type[Game], lines: Lines, is_daily: bool = False) -> None:
    """A game that cannot be played costs one line, and the menu goes on."""
    try:
        with catalog.blaming(game_class):
            play_in_text(profile, game_class, {}, lines, is_daily)
    except ArcadeError as error:
        lines.complain(profile.worded(error))


def _daily_notes(profile: Profile, game_classes: Sequence[type[Game]]) -> dict[type[Game], str]:
    return {
        state.game_class: f"{state.progress} (streak: {counted(state.streak, 'day')})"
        for state in daily.today(profile, game_classes)
    }


def _choose(lines: Lines, heading: str, notes: dict[type[Game], str]) -> type[Game] | None:
    """List the games and return the one that is chosen, or None to leave."""
    if lines.is_spent:
        return None
    numbered = {str(number): game_class for number, game_class in enumerate(notes, 1)}
    rows = [
        f"{number}. {game_class.name}: {notes[game_class]}"
        for number, game_class in numbered.items()
    ]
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
                return numbered.get(answer) or _named(answer, notes)
        except EOFError:
            return None
        except BadOption as error:
            lines.say(str(error))


def _named(name: str, listed: Iterable[type[Game]]) -> type[Game]:
    """The cure is one that works at this prompt: a visitor cannot run `arcade list`."""
    try:
        return catalog.find(name)
    except catalog.NoSuchGame:
        cure = nearest(name, [game.name for game in listed]) or " Type help to see them all."
        raise BadOption(f"There is no game {quoted(name)}.{cure}") from None
