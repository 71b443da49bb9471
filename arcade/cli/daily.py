"""`arcade daily [GAME]`."""

from arcade import BadOption, catalog
from arcade.cli import json_mode, play
from arcade.cli.parser import Parser
from arcade.cli.streams import standard_lines
from arcade.flags import PLAYING, SEED, Given
from arcade.menu import text_menu
from arcade.menu.daily import DailyPage, play_daily
from arcade.play.daily import latest_share_text, seed_of, utc_day


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("game", "the game to play", catalog.names_and_aliases, nargs="?")
    parser.add_options([option for option in PLAYING if option is not SEED])


def run(given: Given) -> None:
    """Play today's round of a game, or offer those of all."""
    game_class = catalog.find(given["game"]) if "game" in given else None
    if "json" in given:
        if not game_class:
            raise BadOption("--json needs a game, as in 'arcade daily GAME --json'.")
        given["seed"] = seed_of(game_class, utc_day())
        with catalog.blaming(game_class):
            json_mode.deal_and_play(game_class, game_class.daily_options, given, daily=True)
        return
    with catalog.blaming(game_class), play.profile_for(given) as profile:
        profile.take_over_unnamed_rounds()
        if play.has_screen(given):
            game_classes = [game_class] if game_class else profile.games()
            with play.full_screen(profile) as app:
                if game_class:
                    play_daily(app, game_class)
                else:
                    app.open(DailyPage(app, game_classes))
            if text := latest_share_text(profile, game_classes):
                standard_lines().say(text)
        elif game_class:
            text_menu.play_in_text(profile, game_class, {}, play.lines_for(profile), is_daily=True)
        else:
            text_menu.run_daily(profile, play.lines_for(profile))
