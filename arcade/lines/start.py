"""The way into a game in text mode."""

from contextlib import suppress

from arcade.core.game import Game
from arcade.core.options import Options
from arcade.lines import dialog
from arcade.lines.lesson import play_lesson
from arcade.lines.streams import Lines
from arcade.lines.text_mode import TextMode
from arcade.play.lesson import asks_for_lesson, is_lesson, open_lesson
from arcade.play.lesson_warnings import keep_for_the_teacher
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries


def play_in_text(
    profile: Profile, game_class: type[Game], flags: Options, lines: Lines, daily: bool = False
) -> None:
    """Play a game in its own dialog if it has one, and otherwise in the usual conversation."""
    if is_lesson(game_class, flags):  # before the settings are read, which may warn
        keep_for_the_teacher(profile, lines.complain)
    if not daily and asks_for_lesson(profile, game_class, flags):
        play_lesson(profile, open_lesson(profile, game_class, flags), lines)
        return
    if not daily and (own_dialog := game_class.dialog(profile.options.of(game_class, flags))):
        dialog.LineConsole(profile, game_class, flags, lines).run(own_dialog)
        return
    if lines.is_interactive and profile.must_give_name(game_class):
        with suppress(EOFError):
            dialog.ask_name(profile, lines)
        if lines.is_spent:
            return
    series = RoundSeries(profile, game_class, flags, text_mode=True, daily=daily)
    TextMode(series, lines).run()
