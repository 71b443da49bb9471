"""A recorded round: to watch, to play on from any point, to try again, or to save as a file."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from arcade import BadFile, Canvas, Game, Key, Pointer, Refused, Role, Style, shortened
from arcade.core.keys import BACK, HELP, PAUSE, RESTART
from arcade.core.session import TICK
from arcade.core.timeline import Timeline
from arcade.files.writing import first_free
from arcade.play.kinds import Retry
from arcade.play.review import dealt_again
from arcade.play.series import RoundSeries
from arcade.screen import round_view, widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page
from arcade.screen.prompt import PromptPage
from arcade.store import replay_files
from arcade.store.replay import Replay

WATCH = Key("watch", ("v",), "review")
RETRY = Key("retry", ("t",), "retry")
SAVE = Key("save", ("e",), "export")
_FROM_HERE = Key("from-here", ("enter",), "play from here")
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_SHORTEST_WAIT_MS, _LONGEST_WAIT_MS = 100, 2000
_FRAME_MS = 16
_TITLE_WIDTH, _HEADLINE_WIDTH, _STATE_WIDTH = 12, 23, 16
_JUMPS = 20
"""So many jumps cross the whole round."""
_PLAY = Key(PAUSE.command, ("space",), "play or pause")
_STEP = (Key("step -1", ("left", ","), "step"), Key("step 1", ("right", "."), "step"))
_SPEED = (Key("speed 1", ("up", "+", "="), "speed"), Key("speed -1", ("down", "-"), "speed"))
_REMARK = (Key("remark -1", ("<",), "remark"), Key("remark 1", (">",), "remark"))
_IN_HELP_ALONE = (
    *(Key("jump -1", ("pageup", "["), "jump"), Key("jump 1", ("pagedown", "]"), "jump")),
    *(Key("start", ("home",), "to the start"), Key("end", ("end",), "to the end")),
    relabelled(RESTART, "watch again"),
)
_HELP = (
    "Click or drag the bar at the top to go to any moment. On it, ▴ marks a move that the game "
    "has something to say about, and ✗ marks a mistake. The remark keys go from one to the next."
)


class Review(NamedTuple):
    """What can be done with one replay. A result, the history and the viewer all offer this."""

    app: App
    game_class: type[Game]
    replay: Replay
    play: Callable[[RoundSeries], None]

    def do(self, command: str, position: int | None = None) -> None:
        """Carry out the command of one of `review_keys`, or play on from a `position`."""
        if command == WATCH.command:
            self.watch()
        elif command == SAVE.command:
            self._export()
        else:
            self._retry(position if command == _FROM_HERE.command else None)

    def watch(self, position: int | None = None) -> None:
        """Open the viewer: paused at `position` or before a fatal move, or else playing."""
        timeline = Timeline(partial(self.replay.start, self.game_class), self.replay.log)
        timeline.load(self.app.progress_reporter())
        if position is None:
            position = next((at for at, said in timeline.remarks.items() if said.is_fatal), None)
        timeline.seek(position or 0)
        page = ViewerPage(self.app, timeline, self)
        page.is_paused = position is not None
        self.app.open(page)

    def _retry(self, position: int | None) -> None:
        """Play the same deal: after `position` steps, or from its start."""
        profile = self.app.profile
        deal = partial(dealt_again, self.replay, self.game_class, profile.player, profile.clock)
        self.play(RoundSeries(profile, self.game_class, Retry(partial(deal, position))))

    def _export(self) -> None:
        names = (f"{self.game_class.name}-{number}.replay" for number in count(1))
        free = first_free(names)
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


class ViewerPage(Page):
    """Plays a timeline at its own pace, with steps both ways and the game's remarks."""

    game_class: type[Game]

    def __init__(self, app: App, timeline: Timeline, review: Review | None = None) -> None:
        self.app = app
        self._review = review
        """None while a bot is still playing the round."""
        self.is_paused = False
        self._speed = _SPEEDS.index(1)
        self._overlays: set[str] = set()
        """The game's review commands that are turned on."""
        self.show(timeline)

    def show(self, timeline: Timeline) -> None:
        """Go over to a round."""
        self.timeline = timeline
        self.game_class = type(timeline.game)
        self._next_ms: float = self.app.clock() + self._wait_ms()
        self._drawn_ms = 0
        self._refresh()

    def _refresh(self) -> None:
        """Work out the round on show: a copy, if it is to have an overlay or point at a place."""
        self._shown = self.timeline.game
        remark = self.timeline.remarks.get(self.timeline.position)
        pointer = remark.pointer if remark else ""
        if (self._overlays or pointer) and not self._shown.is_over:
            branch = self.timeline.branch()
            for action in sorted(self._overlays):
                with suppress(Refused):
                    branch.act_at(self._shown.play_ms, action)
            if pointer:
                branch.game.interpret(pointer)
            self._shown = branch.game

    # Keys

    def keys(self) -> Sequence[Key]:
        label = "watch again" if self.has_ended else "play" if self.is_paused else "pause"
        is_still = self.is_paused or self.has_ended
        speed = [relabelled(key, "") if is_still else key for key in _SPEED]
        unlabelled = [relabelled(key, "") for key in (PAUSE, *_IN_HELP_ALONE)]
        play = relabelled(_PLAY, label)
        remark = _REMARK if self.timeline.remarks else ()
        return (play, *_STEP, *remark, *speed, *self._review_keys(), HELP, BACK, *unlabelled)

    def _review_keys(self) -> Sequence[Key]:
        from_here = () if self.timeline.game.is_over else (_FROM_HERE,)
        ways_on = (*from_here, *review_keys(self.app)[1:]) if self._review else ()
        return (*self.game_class.review_keys, *ways_on)

    def do(self, command: str) -> None:
        match command.split():
            case ["back"]:
                self.app.back()
            case ["pause"] if not self.has_ended:
                self.is_paused = not self.is_paused
            case ["pause" | "restart"]:
                self.restart()
            case ["speed", by]:
                self._speed = max(0, min(self._speed + int(by), len(_SPEEDS) - 1))
            case [_FROM_HERE.command | RETRY.command | SAVE.command] if self._review:
                self.is_paused = True
                self._review.do(command, self.timeline.position)
            case _ if any(command == key.command for key in self.game_class.review_keys):
                self._overlays ^= {command}
            case _:
                self.is_paused = True
                self.seek(max(0, self._position_after(command, self.timeline.position)))
        self._next_ms = self.app.clock() + self._wait_ms()
        self._refresh()

    def _position_after(self, command: str, here: int) -> int:
        length, remarked = len(self.timeline.steps), sorted(self.timeline.remarks)
        match command.split():
            case ["step", by]:
                return here + int(by)
            case ["jump", by]:
                return here + int(by) * max(1, length // _JUMPS)
            case ["remark", "1"]:
                return next((at for at in remarked if at > here), here)
            case ["remark", _]:
                return next((at for at in reversed(remarked) if at < here), here)
            case ["seek", position]:
                return int(position)
        return {"start": 0, "end": length}.get(command, here)

    def seek(self, position: int) -> None:
        """Go to a position."""
        self.timeline.seek(position)

    def restart(self) -> None:
        """Watch from the start."""
        self.seek(0)
        self.is_paused = False

    def help(self) -> Help:
        self.is_paused = True
        keys = (_PLAY, *_STEP, *_REMARK, *_SPEED, *_IN_HELP_ALONE, *self._review_keys(), BACK)
        return Help("Watching a round", _HELP, keys)

    # Time

    @property
    def has_ended(self) -> bool:
        """Whether nothing is left to show."""
        return self.timeline.next_step is None

    def _wait_ms(self) -> float:
        """Return how long the present position stays on show."""
        game, (play_ms, action) = self.timeline.game, self.timeline.next_step or (0, TICK)
        if action == TICK:
            wait = 1000 / game.tick_rate if game.tick_rate else 0
        elif game.real_time:
            wait = 0
        else:
            wait = max(_SHORTEST_WAIT_MS, min(play_ms - game.play_ms, _LONGEST_WAIT_MS))
        return wait / _SPEEDS[self._speed]

    @property
    def due_ms(self) -> int | None:
        if self.is_paused or self.has_ended:
            return None
        return max(round(self._next_ms), self._drawn_ms + _FRAME_MS)

    def advance(self, now: int) -> None:
        self._drawn_ms = now
        while not self.has_ended and round(self._next_ms) <= now:
            self.seek(self.timeline.position + 1)
            self._next_ms += self._wait_ms()
            if self.app.clock() > now + _FRAME_MS:  # cannot keep up: let the keys be heard
                self._next_ms = max(self._next_ms, now + _FRAME_MS)
        self._refresh()

    def interrupt(self) -> None:
        self.is_paused = True

    def draw(self, canvas: Canvas) -> None:
        game, timeline = self._shown, self.timeline
        pace = "paused" if self.is_paused else f"{_SPEEDS[self._speed]}x"
        _draw_top_line(canvas, timeline, f"{'replay' if self._review else 'bot'} · {pace}")
        row = round_view.draw_scene(canvas, game)
        if game.is_over:
            round_view.draw_result(canvas, game, row, f"Played by {game.player} · {game.mode}")
        elif self.has_ended:
            widgets.message(canvas, "The recording stops here: the round was left unfinished.")
        elif remark := timeline.remarks.get(timeline.position):
            widgets.message(canvas, remark.text)


def _draw_top_line(canvas: Canvas, timeline: Timeline, state: str) -> None:
    """Draw where the round stands, and the seek bar. A click or a drag on it sends `seek N`."""
    game, length = timeline.game, len(timeline.steps)
    canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
    x = canvas.text(1, 0, shortened(game.title.upper(), _TITLE_WIDTH), widgets.HEADING_ON_CARD) + 1
    canvas.text(x, 0, shortened(game.headline, _HEADLINE_WIDTH), widgets.BOLD_ON_CARD)
    widgets.right_aligned(canvas, canvas.width - 1, 0, state, widgets.MUTED_ON_CARD)

    reached = f"{timeline.position}/{length}"
    if game.real_time:
        reached = "{}:{:02}".format(*divmod(game.play_ms // 1000, 60))
    left = x + _HEADLINE_WIDTH + 1
    end = canvas.width - 1 - _STATE_WIDTH
    widgets.right_aligned(canvas, end, 0, reached, widgets.ON_CARD)
    width = end - left - (6 if game.real_time else 2 * len(str(length)) + 2)
    _draw_bar(canvas, left, width, timeline)


def _draw_bar(canvas: Canvas, left: int, width: int, timeline: Timeline) -> None:
    length = max(1, len(timeline.steps))

    def column(position: int) -> int:
        return position * (width - 1) // length

    here = column(timeline.position)
    canvas.text(left, 0, "─" * width, Style(Role.FAINT, Role.PANEL))
    canvas.text(left, 0, "━" * here, Style(Role.ACCENT, Role.PANEL))
    remarked = {}
    for position, remark in sorted(timeline.remarks.items(), key=lambda each: each[1].is_mistake):
        glyph, ink = ("✗", Role.BAD) if remark.is_mistake else ("▴", Role.TEAL)
        canvas.text(left + column(position), 0, glyph, Style(ink, Role.PANEL, bold=True))
        remarked[column(position)] = position
    canvas.text(left + here, 0, "●", widgets.BOLD_ON_CARD)

    def seek(mouse: Pointer) -> str | None:
        x = max(0, min(mouse.x, width - 1))
        return f"seek {remarked.get(x, -(-x * length // (width - 1)))}" if mouse.button else None

    canvas.on_pointer(left, 0, width, 1, seek)
