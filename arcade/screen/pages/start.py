"""The way into a game on the full screen."""

from arcade.core.game import Game
from arcade.core.options import Options
from arcade.play.lesson import asks_for_lesson, open_lesson
from arcade.play.series import RoundSeries
from arcade.screen.app import App
from arcade.screen.pages.pause import SavedRoundPage
from arcade.screen.pages.play import PlayPage
from arcade.screen.pages.prompt import name_prompt


def start_playing(
    app: App, game_class: type[Game], flags: Options, *, is_daily: bool = False
) -> None:
    """Open a game: ask who is playing if it wants to know, then offer their saved round, if any."""
    if not is_daily and asks_for_lesson(app.profile, game_class, flags):
        from arcade.screen.pages.lesson import start_lesson

        start_lesson(app, open_lesson(app.profile, game_class, flags))
        return
    if app.profile.must_give_name(game_class):

        def start_if_named() -> None:
            if app.profile.name_known:
                start_playing(app, game_class, flags, is_daily=is_daily)

        # A trial deal, so that a bad file is reported before the name is asked.
        app.profile.options.playable(game_class, flags)
        app.open(name_prompt(app, start_if_named))
        return
    page = PlayPage(app, RoundSeries(app.profile, game_class, flags, daily=is_daily))
    app.open(page)
    if page.series.is_continued:
        page.stop()
        app.open(SavedRoundPage(app, page.series, lambda: page.restart(declines=True)))
