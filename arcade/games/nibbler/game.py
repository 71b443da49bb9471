"""Nibbler: levels, lives and the score. `life.py` has the rules of a single move."""

from functools import cached_property

from arcade import (
    MOVE_KEYS,
    BadOption,
    Bot,
    Canvas,
    Deal,
    Game,
    Json,
    Memory,
    Option,
    Options,
    Rng,
    Seat,
    Status,
    unknown,
)
from arcade.games.nibbler import campaign, material, wording
from arcade.games.nibbler.life import Fate, Life
from arcade.games.nibbler.maze import DIRECTIONS, Flaw
from arcade.games.nibbler.options import GROW_EVERY, OPTIONS, level_option
from arcade.games.nibbler.view import View, draw_icon

LIVES = 3
DOT_POINTS = 10
BONUS_PER_DOT = 5
"""A level's speed bonus starts at this much for each dot, and falls by one a tick."""


class Nibbler(Game):
    """A snake that never stops growing eats its way through one maze after another."""

    name = "nibbler"
    title = "Nibbler"
    blurb = "Eat every dot in twelve mazes. The snake never stops growing."
    how_to_play = (
        "Eat every dot. The snake grows on every fifth move, whether it eats or not, so waste "
        "none. It cannot reverse, and biting itself costs a life. Walls never hurt: it follows "
        "bends by itself and waits at a fork. A gap in the edge is a tunnel.\n"
        "Press a turn early and it is kept for the next opening, or click beside the head to "
        "steer. Clear a maze quickly for a bonus."
    )
    actions = "up, down, left, right, tick, tick N"
    keys = MOVE_KEYS
    real_time = True
    options = OPTIONS

    life: Life
    level_number: int
    all_dots: int
    bonus: int

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        if seat.daily:
            return material.daily(Rng(seat.seed))
        if seat.options["maze"] is None:
            return material.campaign()
        if seat.options["level"] != 1:
            raise BadOption("level is for the campaign, so it cannot go with maze. Drop one.")
        return material.own_maze(seat.options["maze"])

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.levels = material.levels_in(deal.material)
        self.kind: str = deal.material["kind"]
        self.grow_every: int = deal.options["grow-every"]
        self.first_level: int = deal.options["level"] if self.kind == "campaign" else 1
        if self.first_level > len(self.levels):
            raise ValueError(f"there is no level {self.first_level}")
        self.all_lives = self.lives = 1 if self.kind == "maze" else LIVES
        self.bonus_won = 0
        self.view = View(self)
        self._start_level(self.first_level)

    # The rules

    def update(self, action: str) -> None:
        if action in DIRECTIONS:
            self.life.turn(action)
        elif action != "tick":
            raise unknown(action, self.actions)
        elif self.life.is_holding:
            self.view.tick()
        else:
            self._tick()

    def _tick(self) -> None:
        dots_before = self.life.dots_left
        self.life.tick()
        self.score += DOT_POINTS * (dots_before - self.life.dots_left)
        self.bonus = max(0, self.bonus - 1)
        if self.life.fate:
            self.view.linger()
            if self.life.fate is Fate.CLEARED:
                self._finish_level()
            else:
                self._lose_life()

    def _finish_level(self) -> None:
        self.score += self.bonus
        self.bonus_won += self.bonus
        if self.level_number == len(self.levels):
            self.status = Status.WON
        else:
            self._start_level(self.level_number + 1)

    def _lose_life(self) -> None:
        """The eaten dots stay eaten, and the snake starts short again."""
        self.lives -= 1
        if self.lives:
            self.life = Life(self.level.maze, self.life.rows, self.grow_every)
        else:
            self.status = Status.LOST

    def _start_level(self, number: int) -> None:
        self.level_number = number
        self.life = Life(self.level.maze, self.level.maze.rows, self.grow_every)
        self.all_dots = self.life.dots_left
        self.bonus = 0 if self.kind == "maze" else BONUS_PER_DOT * self.all_dots

    @property
    def level(self) -> material.Level:
        """The level in play."""
        return self.levels[self.level_number - 1]

    @property
    def tick_rate(self) -> int:
        if self.life.is_holding:
            return self.view.tick_rate
        if self.life.is_waiting and not self.bonus:
            return 0
        return self.deal.options["speed"] or self.level.speed

    # What the player sees

    def render(self, canvas: Canvas) -> None:
        self.view.render(canvas)

    def interpret(self, command: str) -> str | None:
        # Keys pressed in the moment after a crash were meant for the snake that is gone.
        return None if self.view.is_lingering else command

    def animate(self) -> bool:
        return self.view.tick()

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        draw_icon(canvas)

    def observe(self) -> Json:
        warning = self.warning
        return {
            "snake": [list(cell) for cell in self.life.snake],
            "dots_left": self.life.dots_left,
            "rows": list(self.life.rows),
            "level": self.level_number,
            "lives": self.lives,
            "heading": self.life.steering.heading,
            "grows_in": self.life.grows_in,
            **({"warning": warning.message} if warning else {}),
        }

    def describe(self) -> str:
        return wording.describe(self)

    @property
    def warning(self) -> Flaw | None:
        """Why this maze cannot be cleared in one life, until the snake first sets off in it."""
        is_untouched = self.life.is_holding and self.life.dots_left == self.all_dots
        is_proved = self._is_as_shipped and self.grow_every == GROW_EVERY
        if is_proved or not is_untouched:
            return None
        from arcade.games.nibbler.solver.verdict import why_unwinnable

        return why_unwinnable(self.level.maze, self.grow_every)

    @cached_property
    def _checksum(self) -> str:
        return material.checksum_of(self.levels)

    @property
    def _is_as_shipped(self) -> bool:
        return self.kind == "daily" or self._checksum == campaign.CHECKSUM

    @property
    def mode(self) -> str:
        name = self.levels[0].title if self.kind == "maze" else self.kind
        mazes = name if self._is_as_shipped else f"{name} {self._checksum}"
        return mazes if super().mode == "standard" else f"{mazes}, {super().mode}"

    @property
    def levels_cleared(self) -> int:
        """How many mazes this round has cleared."""
        return self.level_number - self.first_level + (self.status is Status.WON)

    def results(self) -> list[str]:
        return wording.results(self)

    def share(self) -> str:
        return wording.share(self)

    # Between sittings

    def snapshot(self) -> Json:
        return {
            "level": self.level_number,
            "lives": self.lives,
            "bonus": self.bonus,
            "bonus_won": self.bonus_won,
            "life": self.life.snapshot(),
        }

    def restore(self, snapshot: Json) -> None:
        self._start_level(snapshot["level"])
        self.lives = snapshot["lives"]
        self.bonus, self.bonus_won = snapshot["bonus"], snapshot["bonus_won"]
        self.life = Life.restored(self.level.maze, snapshot["life"], self.grow_every)

    def keep(self, seat: Seat) -> None:
        if self.kind == "campaign":
            campaign.reach(seat.memory, self.level_number)

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        return level_option(campaign.reached(memory)) if option.name == "level" else option

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.nibbler.bot import RouteBot

        return RouteBot(options["grow-every"])
