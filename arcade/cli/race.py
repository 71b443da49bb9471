"""`arcade race FILE`."""

from arcade import catalog
from arcade.cli import json_mode, play
from arcade.cli.parser import Parser
from arcade.cli.replay import GAME_FILE
from arcade.core.deal import DEFAULT_NAME
from arcade.flags import JSON, RECORD, TEXT, Given
from arcade.lines.text_mode import TextMode
from arcade.menu.start import race_replay
from arcade.play import race, review
from arcade.play.kinds import ReplayRace
from arcade.play.profile import monotonic_ms
from arcade.play.series import RoundSeries
from arcade.store.preferences import ASCII, NAME, THEME


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("file", "a friend's replay, or a Minesweeper recording", None)
    parser.add_options([TEXT, JSON, NAME, ASCII, THEME, RECORD, GAME_FILE])


def run(given: Given) -> None:
    """Play a replay's deal, with its player as the rival."""
    replay = review.read_replay(given["file"])
    game_class = review.game_of(replay)
    with catalog.blaming(game_class):
        replay.verify(game_class)
        if given.get("json"):
            name = given.get("name", DEFAULT_NAME)
            contest = race.against(replay, game_class, name, monotonic_ms)
            json_mode.play(contest.own, contest.observe, given)
            return
        with play.profile_for(given) as profile:
            profile.take_over_unnamed_rounds()
            if play.has_screen(given):
                with play.full_screen(profile) as app:
                    race_replay(app, game_class, replay)
            else:
                kind, lines = ReplayRace(profile, game_class, replay), play.lines_for(profile)
                TextMode(RoundSeries(profile, game_class, kind, text_mode=True), lines).run()
