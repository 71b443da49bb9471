"""The way into a game, on the full screen or in text mode."""

from contextlib import suppress

from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.session import Session
from arcade.lessons import text_mode
from arcade.lessons.draft import lesson_asked_for
from arcade.lessons.lesson import is_lesson
from arcade.lines import dialog
from arcade.lines.streams import Lines
from arcade.lines.text_mode import TextMode
from arcade.menu.daily import play_daily
from arcade.play.kinds import Daily, FreePlay
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries
from arcade.screen.app import App
from arcade.screen.play import PlayPage
from arcade.screen.prompt import name_prompt


def start_playing(
    app: App, game_class: type[Game], flags: Options, *, is_daily: bool = False
) -> None:
    """Open a game: ask who is playing if it wants to know, then offer their saved round, if any."""
    profile = app.profile

    def start() -> None:
        if not profile.must_give_name(game_class):
            PlayPage(app, RoundSeries(profile, game_class, FreePlay(flags))).open()

    if is_daily:
        play_daily(app, game_class)
    elif lesson := lesson_asked_for(profile, game_class, flags):
        from arcade.lessons.pupil_pages import start_lesson

        start_lesson(app, lesson)
    elif profile.must_give_name(game_class):
        # A bad file is reported before the name is asked for, not after.
        profile.options.use(game_class, flags, lambda each: Session.deal_alone(game_class, each, 0))
        app.open(name_prompt(app, start))
    else:
        start()


def play_in_text(
    profile: Profile, game_class: type[Game], flags: Options, lines: Lines, daily: bool = False
) -> None:
    """Play a lesson, a game's own dialog, or the usual conversation, whichever is asked for."""
    if is_lesson(game_class, flags):  # before the settings are read, which may warn
        text_mode.keep_for_the_teacher(profile, lines.complain)
    if not daily and (lesson := lesson_asked_for(profile, game_class, flags)):
        text_mode.play_lesson(profile, lesson, lines)
    elif not daily and (own_dialog := game_class.dialog(profile.options.of(game_class, flags))):
        dialog.LineConsole(profile, game_class, flags, lines).run(own_dialog)
    else:
        with suppress(EOFError):
            if lines.is_interactive and profile.must_give_name(game_class):
                dialog.ask_name(profile, lines)
            kind = Daily() if daily else FreePlay(flags)
            TextMode(RoundSeries(profile, game_class, kind, text_mode=True), lines).run()
