"""The way into a game, on the full screen."""

from arcade import Game, Options
from arcade.core.keys import BACK, HELP
from arcade.core.session import Session
from arcade.lessons.draft import lesson_asked_for
from arcade.menu.daily import play_daily
from arcade.play.kinds import FreePlay, ReplayRace
from arcade.play.race import result_of
from arcade.play.series import RoundSeries
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.play import CONTINUE, PlayPage
from arcade.screen.prompt import name_prompt
from arcade.store.replay import Replay


def start_playing(
    app: App, game_class: type[Game], flags: Options, *, is_daily: bool = False
) -> None:
    """Open a game: ask who is playing if it wants to know, then offer their saved round, if any."""
    profile = app.profile

    def start() -> None:
        if not profile.must_give_name(game_class):
            profile.take_over_unnamed_rounds()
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


def race_replay(app: App, game_class: type[Game], replay: Replay) -> None:
    """Open a race with a replay. The clock waits until the player is ready."""
    kind = ReplayRace(app.profile, game_class, replay)
    page = PlayPage(app, RoundSeries(app.profile, game_class, kind))
    lines = [page.series.mode, f"To beat: {result_of(replay.verify(game_class).game)}"]
    app.open(page)
    keys = [relabelled(CONTINUE, "start"), HELP, BACK]
    page.hold(f"Race: {kind.race.rivals[0].name}", lines, keys)
