"""`arcade replay FILE`, and `arcade replay --round ID`."""

from arcade import BadOption, File, Number, Switch, Text, catalog, counted, quoted
from arcade.cli import play
from arcade.cli.parser import Parser
from arcade.cli.streams import standard_lines
from arcade.core.session import Session
from arcade.core.timeline import Playback
from arcade.flags import JSON, TEXT, Given
from arcade.play import review
from arcade.screen.play import review_of
from arcade.store import replay_files
from arcade.store.preferences import ASCII, NAME, THEME
from arcade.store.replay import Replay


def _round_id(text: str) -> str:
    if text.lower() != "last" and not (text.isascii() and text.isdigit() and len(text) < 19):
        raise BadOption(f"round must be an id from 'arcade history', or last, not {quoted(text)}")
    return text.lower()


_ROUND = Text("round", "a round of the history, in place of a file", "ID|last", _round_id)
_AT = Number("at", "stop after this many actions; a tick counts as one", 0, 10**9)
_RECORD = File("record", "write the round as a replay file")
_VERIFY = Switch("verify", "re-run it without showing it; exit 1 if it does not end as recorded")
GAME_FILE = File("game", "the Python file of a game that is not installed")


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.add_word("file", "a replay, or a Minesweeper recording", None, nargs="?")
    parser.add_options([_ROUND, _AT, _RECORD, _VERIFY, JSON, TEXT, NAME, ASCII, THEME, GAME_FILE])


def run(given: Given) -> None:
    """Verify a replay, then write it or show it: on the screen, as JSON, or in words."""
    if ("file" in given) == ("round" in given):
        raise BadOption("Name one round to replay: a FILE, or --round ID, or --round last.")
    if "file" in given:
        replay = review.read_replay(given["file"])
    else:
        with play.profile_for({"text": True}) as profile, profile.store.strict():
            wanted = given["round"] if given["round"] == "last" else int(given["round"])
            replay = review.replay_of(profile, wanted, given.get("name"))
    game_class = review.game_of(replay)
    with catalog.blaming(game_class):
        session = replay.verify(game_class)
        if "record" in given:
            replay_files.write_replay(given["record"], replay)
        if play.has_screen(given) and not {"json", "verify", "record"} & set(given):
            with play.profile_for(given) as profile, play.full_screen(profile) as app:
                review_of(app, game_class, replay).watch(given.get("at"))
        else:
            _print(replay, session, given)


def _print(replay: Replay, session: Session, given: Given) -> None:
    game = session.game
    summary = (
        f"{replay.source} ends as recorded: {game.title} ({game.mode}) by {game.player}, "
        f"{game.status if game.is_over else 'unfinished'}, score {game.score}, "
        f"{counted(len(replay.log), 'action')}."
    )
    if "at" in given:
        playback = Playback(replay.start(type(game)), replay.log)
        playback.play_to(given["at"])
        session = playback.session
        summary = f"After {playback.position:,} of {counted(len(playback.steps), 'action')}."
    if given.get("json"):
        standard_lines().show_json(session.observe())
    else:
        standard_lines().say(f"{session.game.describe()}\n{summary}")
