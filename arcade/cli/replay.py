"""`arcade replay FILE`."""

from arcade import catalog
from arcade.cli import play
from arcade.cli.parser import Given
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.session import Session
from arcade.core.text import counted, quoted
from arcade.lines import json_mode
from arcade.lines.streams import plain
from arcade.store import recording
from arcade.store.replay import Replay


def run(given: Given) -> None:
    """Verify a replay, then show it: on the screen, as its last observation, or as its ending."""
    replay = recording.read(given["file"])
    game_class = _game_of(replay)
    with catalog.blaming(game_class):
        _show(replay, replay.verify(game_class), given)


def _show(replay: Replay, ending: Session, given: Given) -> None:
    if given.get("json"):
        json_mode.show(ending.observe())
    elif given.get("verify") or not play.has_screen(given):
        print(plain(f"{ending.game.describe()}\n{_summary(replay, ending)}"))
    else:
        from arcade.cli import full_screen

        with play.profile_for(given) as profile:
            full_screen.replay(profile, replay)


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
