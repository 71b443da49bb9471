"""Nibbler: the declarations and the round."""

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
    unknown,
)
from arcade.games.nibbler.files import dealing
from arcade.games.nibbler.options import GROW_EVERY, OPTIONS, level_option
from arcade.games.nibbler.rules import campaign
from arcade.games.nibbler.rules.life import Life
from arcade.games.nibbler.rules.maze import DIRECTIONS, Flaw
from arcade.games.nibbler.rules.run import FRAME_RATE, Run
from arcade.games.nibbler.view import wording
from arcade.games.nibbler.view.screen import View, draw_icon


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

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        if seat.daily:
            return dealing.daily(Rng(seat.seed))
        if seat.options["maze"] is None:
            return dealing.campaign()
        if seat.options["level"] != 1:
            raise BadOption("level is for the campaign, so it cannot go with maze. Drop one.")
        return dealing.own_maze(seat.options["maze"])

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        levels = dealing.levels_in(deal.material)
        self.kind: str = deal.material["kind"]
        first = deal.options["level"] if self.kind == "campaign" else 1
        self.run = Run(levels, first, deal.options["grow-every"], self.kind == "maze")
        self.view = View()

    def update(self, action: str) -> None:
        if action in DIRECTIONS:
            self.run.turn(action)
        elif action == "tick":
            self.score += self.run.tick()
            self.status = self.run.status
        else:
            raise unknown(action, self.actions)

    @property
    def tick_rate(self) -> int:
        run = self.run
        if run.life.is_holding:
            return FRAME_RATE if run.ending else 0
        if run.life.is_waiting and not run.bonus:
            return 0
        return self.deal.options["speed"] or run.level.speed

    # What the player sees

    def render(self, canvas: Canvas) -> None:
        self.view.render(canvas, self.run, None if self.run.ending else self.warning)

    def interpret(self, command: str) -> str | None:
        # Keys pressed in the moment after a crash were meant for the snake that is gone.
        return None if self.run.ending else command

    def animate(self) -> bool:
        return self.run.advance_ending()

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        draw_icon(canvas)

    def observe(self) -> Json:
        warning = self.warning
        return {
            "snake": [list(cell) for cell in self.run.life.snake],
            "dots_left": self.run.life.dots_left,
            "rows": list(self.run.life.rows),
            "level": self.run.level_number,
            "lives": self.run.lives,
            "heading": self.run.life.steering.heading,
            "grows_in": self.run.life.grows_in,
            **({"warning": warning.message} if warning else {}),
        }

    def describe(self) -> str:
        return wording.describe(self.run, self.headline, self.warning)

    @property
    def warning(self) -> Flaw | None:
        """Why this maze cannot be cleared in one life, until the snake first sets off in it."""
        life = self.run.life
        is_untouched = life.is_holding and life.dots_left == len(life.maze.dots)
        is_proved = self._is_as_shipped and self.run.grow_every == GROW_EVERY
        if is_proved or not is_untouched:
            return None
        from arcade.games.nibbler.solver.verdict import why_unwinnable

        return why_unwinnable(life.maze, life.grow_every)

    @cached_property
    def _checksum(self) -> str:
        return dealing.checksum_of(self.run.levels)

    @property
    def _is_as_shipped(self) -> bool:
        return self.kind == "daily" or self._checksum == campaign.CHECKSUM

    @property
    def mode(self) -> str:
        name = self.run.levels[0].title if self.kind == "maze" else self.kind
        mazes = name if self._is_as_shipped else f"{name} {self._checksum}"
        return mazes if super().mode == "standard" else f"{mazes}, {super().mode}"

    def results(self) -> list[str]:
        return wording.results(self.run, self.headline)

    def share(self) -> str:
        return wording.share(self.run, self.score)

    # Between rounds

    def snapshot(self) -> Json:
        return {
            "level": self.run.level_number,
            "lives": self.run.lives,
            "bonus": self.run.bonus,
            "bonus_won": self.run.bonus_won,
            "life": self.run.life.snapshot(),
        }

    def restore(self, snapshot: Json) -> None:
        self.run.start_level(snapshot["level"])
        self.run.lives = snapshot["lives"]
        self.run.bonus, self.run.bonus_won = snapshot["bonus"], snapshot["bonus_won"]
        self.run.life = Life.restored(self.run.level.maze, snapshot["life"], self.run.grow_every)

    def keep(self, seat: Seat) -> None:
        if self.kind == "campaign":
            campaign.reach(seat.memory, self.run.level_number)

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        return level_option(campaign.reached(memory)) if option.name == "level" else option

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.nibbler.bot import RouteBot

        return RouteBot(options["grow-every"])
