"""Replays put to use: read from a file or the history, and dealt again to this player."""

from typing import Literal

from arcade import BadFile, BadOption, Deal, File, Game, Recording, Refused, catalog, quoted
from arcade.core.options import settle
from arcade.core.session import Clock, Session
from arcade.core.timeline import Playback
from arcade.files import read_bytes
from arcade.play import daily
from arcade.play.profile import Profile
from arcade.store.history import MOST_REPLAYS, PastRound
from arcade.store.replay import MOST_BYTES, Replay


def read_replay(path: str) -> Replay:
    """Return the round in a replay, or in another program's recording. Or raise `BadFile`."""
    content = read_bytes(path, MOST_BYTES, "recording or replay")
    is_json = content.lstrip().startswith(b"{")
    for game_class in [] if is_json else catalog.installed(lambda warning: None):
        for option in game_class.options:
            if isinstance(option, File) and option.as_replay:
                with catalog.blaming(game_class):
                    if recording := option.as_replay(path, content):
                        return _played(game_class, recording)._replace(source=path)
    return Replay.decode(content, path)


def _played(game_class: type[Game], recording: Recording) -> Replay:
    options = settle(game_class.options, recording.options)
    session = Session(game_class(Deal(options, 0, recording.material, recording.player)))
    session.game.wasted_actions = recording.wasted_actions
    for play_ms, action in recording.log:
        session.act_at(play_ms, action)
    return Replay.of(session)


def game_of(replay: Replay) -> type[Game]:
    """Return the game that a replay is of, or raise `BadFile`."""
    try:
        return catalog.find(replay.game)
    except BadOption:
        is_a_file = replay.game.endswith(".py")
        cure = (
            "Name its file with --game PATH.py." if is_a_file else "Install that game to play it."
        )
        raise BadFile(f"{replay.source} is a replay of {quoted(replay.game)}. {cure}") from None


def dealt_again(
    replay: Replay, game_class: type[Game], player: str, clock: Clock, position: int | None = None
) -> Session:
    """Return a replay's round for `player` to play: after `position` steps, or from its start.

    The start is after the steps that belong to the deal, such as a first click, unless they end it.
    """
    if position is None:
        setup = Playback(replay.start(game_class), replay.log)
        while setup.game.awaits_setup and setup.next_step:
            setup.step()
        position = 0 if setup.game.is_over else setup.position
    deal = replay.deal._replace(player=player)
    game = replay._replace(deal=deal, wasted_actions=0).start(game_class).game
    playback = Playback(Session(game, clock), replay.log)
    playback.play_to(position)
    return playback.session


def replay_of(profile: Profile, id: int | Literal["last"], name: str | None = None) -> Replay:
    """Return a round's replay. The last round is anyone's, unless a `name` is given."""
    history = profile.store.history
    if id == "last":
        for latest in history.latest(None, name if profile.players else profile.player, 1):
            return _replay(profile, latest)
        raise BadFile(f"{name or 'Nobody'} has {'not ' if name else ''}played a round yet.")
    past = history.get(id)
    if past is None or not (profile.players or profile.is_called(past.name)):
        raise BadFile(f"There is no round {id}. 'arcade history' lists them.")
    return _replay(profile, past)


def record_replay(profile: Profile, game_class: type[Game], mode: str) -> Replay:
    """Return the replay of a mode's record."""
    if not (past := profile.scores.record(game_class.name, mode)):
        raise Refused(f"There is no replay of {mode} yet. Finish a ranked round to make one.")
    return _replay(profile, past)


def _replay(profile: Profile, past: PastRound) -> Replay:
    if daily.is_secret_from(profile, past):
        raise Refused("That is the daily round. Its replays open once you have had your own try.")
    # A visitor is shown no round whose mode may be named after one of the host's files.
    is_visible = profile.files or past.mode in profile.scores.modes(past.game, only_public=True)
    if not (past.has_replay and is_visible):
        raise Refused(
            f"Round {past.id} has no replay. They are kept for each player's best rounds "
            f"and newest {MOST_REPLAYS:,} of each game."
        )
    if (content := profile.store.history.replay(past.id)) is None:
        raise Refused(f"The replay of round {past.id} cannot be read.")
    return Replay.decode(content, f"Round {past.id}")
