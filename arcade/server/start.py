"""Opens what a visitor has asked for: the menu, a game, the daily round or a race."""

from arcade import catalog
from arcade.core.errors import Refused
from arcade.lines.streams import Lines
from arcade.menu import text_menu
from arcade.menu.daily import DailyPage
from arcade.menu.page import MenuPage
from arcade.menu.start import play_in_text, start_playing
from arcade.play.daily import latest_share_text
from arcade.screen.app import App
from arcade.screen.loop import run_loop
from arcade.server.visit import Visit


def play(visit: Visit) -> None:
    """Play until the visitor leaves. A dismissal raises `SystemExit`, once their round is saved."""
    if visit.request.action == "race":
        raise Refused("This arcade holds no races.")
    if visit.screen and not (visit.lines and _is_dialog(visit)):
        app = visit.app()
        _open_first_page(app, visit)
        run_loop(app, visit.screen)
        if visit.request.action == "daily" and visit.lines:
            _show_share_text(visit, visit.lines)
    elif visit.lines:
        _play_in_lines(visit, visit.lines)


def _is_dialog(visit: Visit) -> bool:
    request = visit.request
    if request.action != "play" or not (game_class := request.game_class):
        return False
    return game_class.dialog(visit.profile.options.of(game_class, request.flags)) is not None


def _open_first_page(app: App, visit: Visit) -> None:
    request = visit.request
    if request.game_class:
        start_playing(app, request.game_class, request.flags, is_daily=request.action == "daily")
    elif request.action == "daily":
        app.open(DailyPage(app, catalog.installed(app.profile.warn)))
    else:
        app.open(MenuPage(app))


def _show_share_text(visit: Visit, lines: Lines) -> None:
    profile, game_class = visit.profile, visit.request.game_class
    game_classes = [game_class] if game_class else catalog.installed(profile.warn)
    if text := latest_share_text(profile, game_classes):
        lines.say(text)


def _play_in_lines(visit: Visit, lines: Lines) -> None:
    profile, request = visit.profile, visit.request
    if request.game_class:
        play_in_text(profile, request.game_class, request.flags, lines, request.action == "daily")
    elif request.action == "daily":
        text_menu.run_daily(profile, lines)
    else:
        text_menu.run(profile, lines)
