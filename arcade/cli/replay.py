"""`arcade replay FILE`."""

from arcade import catalog
from arcade.cli import play
from arcade.cli.parser import Given, Parser
from arcade.cli.system import standard_lines
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.session import Session
from arcade.core.text import counted, quoted
from arcade.flags import JSON, TEXT, VERIFY
from arcade.store import recording
from arcade.store.preferences import ASCII, THEME
from arcade.store.replay import Replay


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("file", "a file that --record wrote", None)
    parser.add_options([VERIFY, JSON, TEXT, ASCII, THEME])


def run(given: Given) -> None:
    """Verify a replay, then show it: on the screen, as its last observation, or as its ending."""
    replay = recording.read(given["file"])
    game_class = _game_of(replay)
    with catalog.blaming(game_class):
        _show(replay, replay.verify(game_class), given)


def _show(replay: Replay, ending: Session, given: Given) -> None:
    if given.get("json"):
        standard_lines().show_json(ending.observe())
    elif given.get("verify") or not play.has_screen(given):
        standard_lines().say(f"{ending.game.describe()}\n{_summary(replay, ending)}")
    else:
        from arcade.screen.pages.watch import watch_replay

        with play.profile_for(given) as profile, play.full_screen(profile) as app:
            watch_replay(app, type(ending.game), replay)


def _game_of(replay: Replay) -> type[Game]:
    try:
        return catalog.find(replay.game)
    except BadOption:
        raise BadFile(
            f"{replay.source} is a replay of {quoted(replay.game)}. Install that game to play it."
        ) from None


def _summary(replay: Replay, ending: Session) -> str:
    game = ending.game
    return (
        f"{replay.source} ends as recorded: {game.title} ({game.mode}) by {game.player}, "
        f"{game.status if game.is_over else 'unfinished'}, score {game.score}, "
        f"{counted(len(replay.log), 'action')}."
    )
