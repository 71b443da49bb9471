"""The bases of `Game`: what a game may override, grouped by purpose. All have defaults."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from arcade.core.canvas import PLAIN, Canvas
from arcade.core.deal import Bot, Console, Deal, Json, Memory, Remark, Seat, Standing, Status
from arcade.core.keys import Key
from arcade.core.options import File, Option, Options

ICON_SIZE = (16, 5)
TEXT_MODE = "text mode"
"""The one reason for not ranking that implies no help, so any other takes its place."""


class _Hooks:
    """Tells the type checker which members of `Game` itself the defaults below use."""

    if TYPE_CHECKING:
        actions: ClassVar[str]
        options: ClassVar[Sequence[Option]]
        keys: ClassVar[Sequence[Key]]
        deal: Deal
        status: Status
        score: float

        @property
        def headline(self) -> str: ...
        def observe(self) -> Json: ...
        def render(self, canvas: Canvas) -> None: ...


class Menu:
    """How the menu shows the game."""

    asks_name: ClassVar[bool] = False
    """Whether to ask who is playing before the first round."""
    icon_sizes: ClassVar[Sequence[tuple[int, int]]] = (ICON_SIZE,)
    """The canvases that `draw_icon` can fill. Add (32, 10) for the menu in a large window."""

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        """Draw the menu's picture on a canvas of one of the `icon_sizes`."""
        canvas.frame(3, 1, 10, 3, PLAIN)
        canvas.centre(2, "● ▲ ■")

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        """Return an option as the menu offers it, say with only the levels reached so far."""
        return option

    @classmethod
    def notes(cls, memory: Memory) -> list[str]:
        """Return lines to show with the scores."""
        return []


class Typing(_Hooks):
    """Keys that change during a round, typed text, and text mode."""

    confirmed_commands: ClassVar[Sequence[str]] = ()
    """Commands whose key must be pressed twice in a ranked round, since they would spoil it."""

    def active_keys(self) -> Sequence[Key]:
        """Return the keys that work now, most useful first. They may be labelled anew."""
        return self.keys

    def takes(self, character: str) -> bool:
        """Whether a typed character is text for the game. It arrives as the command `type C`."""
        return False

    @classmethod
    def known_actions(cls) -> str:
        """Return `actions`, or else the commands of the keys."""
        return cls.actions or ", ".join(key.command for key in cls.keys)

    def expand(self, line: str) -> str:
        """Turn a line of text mode into an action, to allow a shorter way of typing it."""
        return line

    @property
    def takes_secret(self) -> bool:
        """Whether the next line of text mode is kept off the screen, as a password is."""
        return False

    def describe(self) -> str:
        """Return the present state as plain lines, for text mode."""
        lines: list[str] = []
        for name, value in self.observe().items():
            is_grid = isinstance(value, list) and all(isinstance(row, str) for row in value)
            lines += value if is_grid else [f"{name}: {value}"]
        return "\n".join(lines)

    @classmethod
    def dialog(cls, options: Options) -> Callable[[Console], None] | None:
        """Return a line dialog to run in place of the usual front ends, if the options ask."""
        return None


class Results(_Hooks):
    """How a round ends, and which others it competes with."""

    unranked = ""
    """Why this round does not compete, such as "hints", or nothing if it does."""
    fact_columns: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """A fact's heading and format among the scores, such as `("Efficiency", "{:.0%}")`."""
    wasted_actions = 0
    """Refused actions that count all the same. Saves and replays keep the number."""
    own_best: float | None = None
    """The player's best in this mode before this round: a score, or milliseconds if `timed`.

    The full screen stamps it on a ranked round. For showing, never for a rule.
    """

    @property
    def mode(self) -> str:
        """A short name for this kind of round. Only rounds of one mode compete."""
        changed = [
            f"{option.name} {option.show(self.deal.options[option.name])}"
            for option in self.options
            if not isinstance(option, File) and self.deal.options[option.name] != option.default
        ]
        return ", ".join(changed) or "standard"

    def mark_unranked(self, reason: str) -> None:
        """Keep this round out of the records. The first reason given is the one that shows."""
        if self.unranked in ("", TEXT_MODE):
            self.unranked = reason

    @property
    def is_demo(self) -> bool:
        """Whether this round is only a show, to be neither saved nor scored."""
        return False

    @property
    def can_be_won(self) -> bool:
        """False for an endless round, which has no win rate."""
        return True

    @property
    def effect_length_ms(self) -> int:
        """How long the picture goes on changing with `canvas.effect_ms`. A result waits for it."""
        return 0

    def animate(self) -> bool:
        """Move the ending's decoration on by a thirtieth of a second; return False once done."""
        return False

    @property
    def verdict(self) -> str:
        """The heading of the result."""
        return "You win!" if self.status is Status.WON else "Game over"

    def results(self) -> list[str]:
        """Return up to two lines about the finished round, each at most 74 columns wide."""
        return [self.headline]

    def share(self) -> str:
        """Return a few words on a finished daily round that give nothing away."""
        return f"{self.status}, score {self.score}"

    @classmethod
    def par(cls, deal: Deal) -> float | None:
        """Return what a good player makes of a deal: a score, or milliseconds in a `timed` game.

        The daily round shows it. It is asked once for each deal, and may take a few hundred
        milliseconds. None means that there is no par.
        """
        return None

    def round_facts(self) -> Json:
        """Return what the history keeps of the round so far. Each fact is a column."""
        return {}


class Storing:
    """What a round is dealt from, and what is stored of it."""

    daily_options: ClassVar[Options] = {}
    """How the daily round differs from the defaults."""

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        """Read files and return the deal's material, or raise `BadOption` or `BadFile`."""
        return {}

    def snapshot(self) -> Json | None:
        """Return the state for a save. With None, the round is saved as its actions."""
        return None

    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot on a new game of the same deal, or raise if it makes no sense.

        The session itself restores `score`, `unranked` and `rng`.
        """
        raise NotImplementedError

    def keep(self, seat: Seat) -> None:
        """Write what outlives the round. Called at each save, and once when the round is over.

        Raise `BadFile` to warn the player, who plays on.
        """


class Searching:
    """The game's own bot, its help for a player, and actions that take long."""

    bot_options: ClassVar[Options] = {}
    """How a bot's round differs from the defaults."""
    help_actions: ClassVar[Sequence[str]] = ()
    """The actions that help a player, such as "hint". A live race refuses them."""
    is_slow_to_prepare: ClassVar[bool] = False
    """Whether `prepare` takes longer than a frame. If so, it must not use the seat's memory."""
    on_progress: Callable[[float], None] = staticmethod(lambda fraction: None)
    """A slow `update` calls this now and then, and the full screen shows a bar."""

    @classmethod
    def bot(cls, options: Options) -> Bot | None:
        """Return a new bot for one round. In real time it answers `tick` to let one tick pass."""
        return None

    def is_slow(self, action: str) -> bool:
        """Whether `update` may take longer than a frame over this action."""
        return False

    def __getstate__(self) -> dict[str, object]:
        """Return what a copy or a pickle holds. The progress bar belongs to one screen."""
        return {name: value for name, value in vars(self).items() if name != "on_progress"}


class Review:
    """What the viewer says of a round, and how the round is tried again."""

    review_keys: ClassVar[Sequence[Key]] = ()
    """Keys that the viewer turns on and off. Each command is applied to a copy of the round."""

    def remark_on(self, action: str) -> Remark | None:
        """Return what a review says of an action that is about to be made. Change nothing."""
        return None

    @property
    def awaits_setup(self) -> bool:
        """Whether the deal still needs an action, such as a first click.

        A retry repeats those, and the clock of a `timed` game waits for them.
        """
        return False


class Racing(_Hooks):
    """Playing against others, in a race or on one keyboard."""

    first_win_counts: ClassVar[bool] = False
    """True if the quickest winner takes a race, whatever the scores. So it is in a `timed` game."""
    opening_action: ClassVar[str] = ""
    """What a live race does for every player as it starts, so that they all set off together."""

    @property
    def progress(self) -> float:
        """How far the round has come, in any unit. It places those who did not win a race."""
        return self.score

    @property
    def fraction_done(self) -> float | None:
        """How far the round has come, from 0 to 1, for rivals to see. None shows the score."""
        return None

    def render_race(self, canvas: Canvas, rivals: Sequence[Any]) -> None:
        """Draw the round beside others of the same deal, each at about the same play time."""
        self.render(canvas)

    def match_points(self) -> dict[str, int]:
        """Return what each of two players on one keyboard has won in this round, by name."""
        return {}


class Sharing:
    """An arena: one round, in one session, that many people play at once.

    It takes the actions `join NAME` and `leave NAME` at any time, and never waits for a player.
    """

    @classmethod
    def shared_material(cls, options: Options, names: Sequence[str], has_bots: bool) -> Json | None:
        """Return the material of a round that these people begin, if the options ask for an arena.

        If it `has_bots`, the game's own make up a small group.
        """
        return None

    def seen_by(self, name: str) -> Self:
        """Return the round from one person's side, as it stands now. Anyone else just watches.

        That copy is theirs to draw, observe and score, and its `interpret` makes a command their
        action. Send every action to the round itself, and then ask again.
        """
        return self

    def standings(self) -> list[Standing]:
        """Return those who are playing, the leader first."""
        return []

    @property
    def place(self) -> tuple[int, int] | None:
        """Where the player stands, and out of how many. The history keeps it."""
        return None
