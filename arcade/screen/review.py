"""A recorded round: to watch, to play on from any point, to try again, or to save as a file."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from arcade.core.errors import BadFile
from arcade.core.game import Game
from arcade.core.keys import Key
from arcade.core.timeline import Timeline
from arcade.play.kinds import Retry
from arcade.play.review import dealt_again
from arcade.play.series import RoundSeries
from arcade.screen.app import App
from arcade.screen.prompt import PromptPage
from arcade.screen.viewer import ViewerPage
from arcade.store import replay_files
from arcade.store.replay import Replay

WATCH = Key("watch", ("v",), "review")
RETRY = Key("retry", ("t",), "retry")
SAVE = Key("save", ("e",), "export")
_FROM_HERE = Key("from-here", ("enter",), "play from here")


class Review:
    """What can be done with one replay. A result, the history and the viewer all offer this."""

    def __init__(
        self, app: App, game_class: type[Game], replay: Replay, play: Callable[[RoundSeries], None]
    ) -> None:
        self.app = app
        self.game_class = game_class
        self.replay = replay
        self._play = play

    def do(self, command: str) -> None:
        """Carry out the command of one of `review_keys`."""
        {WATCH.command: self.watch, RETRY.command: self.retry, SAVE.command: self.save}[command]()

    def watch(self, position: int | None = None) -> None:
        """Open the viewer: paused at `position` or before a fatal move, or else playing."""
        timeline = Timeline(partial(self.replay.start, self.game_class), self.replay.log)
        timeline.load(self.app.progress_reporter())
        if position is None:
            position = next((at for at, said in timeline.remarks.items() if said.is_fatal), None)
        timeline.seek(position or 0)
        page = ReplayPage(self, timeline)
        page.is_paused = position is not None
        self.app.open(page)

    def retry(self, position: int | None = None) -> None:
        """Play the same deal: after `position` steps, or from its start."""
        profile = self.app.profile
        deal = partial(dealt_again, self.replay, self.game_class, profile.player, profile.clock)
        self._play(RoundSeries(profile, self.game_class, Retry(partial(deal, position))))

    def save(self) -> None:
        """Ask for a file, and write the replay to it."""
        names = (f"{self.game_class.name}-{number}.replay" for number in count(1))
        free = next(name for name in names if not os.path.lexists(name))
        advice = "A friend can watch it with 'arcade replay', or race it."
        self.app.open(PromptPage(self.app, "Export this round as", advice, free, self._write))

    def _write(self, typed: str) -> None:
        path = os.path.expanduser(typed)
        if not path or "\0" in path:
            raise BadFile("Type a name for the file.")
        if os.path.lexists(path):
            raise BadFile(f"{path} exists already. Choose another name.")
        replay_files.write_replay(path, self.replay)
        self.app.say(f"Saved as {os.path.abspath(path)}")


def review_keys(app: App) -> tuple[Key, ...]:
    """Return the keys for what this player may do with a replay. A visitor has no files."""
    return (WATCH, RETRY, SAVE) if app.profile.files else (WATCH, RETRY)


class ReplayPage(ViewerPage):
    """The viewer, on a round that is all there."""

    label = "replay"

    def __init__(self, review: Review, timeline: Timeline) -> None:
        super().__init__(review.app, timeline)
        self._review = review

    def own_keys(self) -> Sequence[Key]:
        others = review_keys(self.app)[1:]
        return others if self.timeline.game.is_over else (_FROM_HERE, *others)

    def do(self, command: str) -> None:
        if command not in (_FROM_HERE.command, RETRY.command, SAVE.command):
            super().do(command)
            return
        self.is_paused = True
        if command == _FROM_HERE.command:
            self._review.retry(self.timeline.position)
        else:
            self._review.do(command)
