"""A round of Flappy Box: a flight or a demo, with its goal, its ghost and its result."""

from collections.abc import Sequence

from arcade import (
    BadOption,
    Bot,
    Canvas,
    Choice,
    Deal,
    Game,
    Json,
    Key,
    Number,
    Options,
    Seat,
    Status,
    Switch,
    counted,
    unknown,
)
from arcade.games.flappy.files import best_run, keep_if_best
from arcade.games.flappy.rules import constants
from arcade.games.flappy.rules.demos import DEMOS
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.ghost import Ghost
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import Box
from arcade.games.flappy.view import wording


class Flappy(Game):
    """Flap through the openings. A pipe, the floor or the ceiling ends the round."""

    name = "flappy"
    title = "Flappy Box"
    blurb = "One key, one box and no end of pipes. How far can you fly?"
    how_to_play = (
        "Flap, or click, to hop up half a box; gravity does the rest. Each pipe that you pass"
        " scores one. A pipe, the floor or the ceiling ends the round. Flap just above the"
        " lower pipe, and the hop fits the opening.\n"
        "Medals come at 10, 25, 50 and 100. Turn on the ghost to race your best run on the"
        " same pipes."
    )
    actions = "flap, tick, tick N"
    options = (
        Choice(
            "difficulty",
            "easy has taller openings; hard is faster",
            list(constants.DIFFICULTIES),
            "normal",
            overrides=["demo"],
        ),
        Switch("ghost", "race your best run on the same pipes (not ranked)", overrides=["demo"]),
        Number("goal", "win by passing this many pipes", 1, 100_000, unset="endless"),
        Choice("demo", "watch one of the game's objects by itself", list(DEMOS), unset="off"),
    )
    keys = (Key("flap", ("space", "up", "w", "k"), "flap"),)
    real_time = True
    bot_options = {"goal": constants.BOT_GOAL}

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.goal: int | None = deal.options["goal"]
        self.demo: str | None = deal.options["demo"]
        self.ghost: Ghost | None = None
        self.crash_frame = 0
        difficulty = constants.DIFFICULTIES[deal.options["difficulty"]]
        if self.demo:
            self.scene: Scene = DEMOS[self.demo](deal.seed, difficulty)
        elif "ghost" in deal.material:
            self.ghost = Ghost(deal.material["ghost"], difficulty)
            self.scene = Flight(self.ghost.seed, difficulty)
            self.mark_unranked("ghost")
        else:
            self.scene = Flight(deal.seed, difficulty)

    # The rules

    def update(self, action: str) -> None:
        if action == "flap":
            self.scene.flap()
        elif action == "tick":
            self._tick()
        else:
            raise unknown(action, self.actions)
        self.score = self.scene.passed
        if self.scene.hit:
            self.status = Status.LOST
        elif self.score == self.goal:
            self.status = Status.WON

    def _tick(self) -> None:
        if self.scene.is_moving:
            self.scene.tick()
            if self.ghost:
                self.ghost.tick()

    @property
    def tick_rate(self) -> int:
        return constants.TICKS_A_SECOND if self.scene.is_moving and not self.is_over else 0

    @property
    def is_demo(self) -> bool:
        return self.demo is not None

    # What the player sees

    def render(self, canvas: Canvas) -> None:
        from arcade.games.flappy.view.picture import draw

        caption = wording.caption(self.scene, self.ghost, self.deal.options)
        draw(canvas, self.scene, self.ghost, caption, self.crash_frame)

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        from arcade.games.flappy.view.picture import draw_icon

        draw_icon(canvas)

    def animate(self) -> bool:
        self.crash_frame += 1
        return bool(self.scene.hit) and not self.demo and self.crash_frame < constants.CRASH_FRAMES

    def active_keys(self) -> Sequence[Key]:
        return self.keys if self.scene.can_flap else ()

    def observe(self) -> Json:
        seen = {
            "height": constants.HEIGHT,
            "box": _seen(self.scene.box),
            "pipes": [
                {"x": pipe.x, "width": pipe.width, "gap_y": pipe.gap_y, "gap_size": pipe.gap_size}
                for pipe in self.scene.pipes_in_view
            ],
            "moving": self.tick_rate > 0,
            "medal": self.scene.medal,
        }
        if self.ghost:
            seen["ghost"] = _seen(self.ghost.box) if self.ghost.box.right > 0 else None
        return seen

    def describe(self) -> str:
        caption = wording.caption(self.scene, self.ghost, self.deal.options)
        return f"{self.headline}. {wording.narrate(self.scene, self.ghost, caption)}"

    @property
    def mode(self) -> str:
        if self.demo:
            return f"{self.demo} demo"
        extras = ["ghost"] * bool(self.ghost) + [f"goal {self.goal}"] * bool(self.goal)
        return ", ".join([self.deal.options["difficulty"], *extras])

    @property
    def headline(self) -> str:
        if self.demo:
            return "Demo"
        goal = f" of {self.goal}" if self.goal else ""
        medal = self.scene.medal
        return f"Score {self.score}{goal}" + (f", {medal} medal" if medal else "")

    # The result

    @property
    def verdict(self) -> str:
        if self.demo:
            return "Landed"
        return "game over" if self.status is Status.LOST else super().verdict

    def results(self) -> list[str]:
        if self.demo:
            return ["The box has landed, which ends the demo."]
        return wording.results(self.scene, self.ghost)

    def share(self) -> str:
        medal = self.scene.medal
        return counted(self.scene.passed, "pipe") + (f", {medal} medal" if medal else "")

    # Between rounds

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        run = best_run(seat) if seat.options["ghost"] else None
        return {"ghost": run} if run else {}

    def keep(self, seat: Seat) -> None:
        if self.is_over and isinstance(self.scene, Flight):
            keep_if_best(self.scene, seat)

    def snapshot(self) -> Json | None:
        if not isinstance(self.scene, Flight):
            return None
        return {"flight": self.scene.snapshot(), "ghost": self.ghost and self.ghost.snapshot()}

    def restore(self, snapshot: Json) -> None:
        if isinstance(self.scene, Flight):
            self.scene.restore(snapshot["flight"])
        if self.ghost:
            self.ghost.restore(snapshot["ghost"])

    # Other ways to play

    def expand(self, line: str) -> str:
        """In text mode `f` flaps, and a bare number lets that many ticks pass."""
        short = line.strip().lower()
        return f"tick {short}" if short.isdigit() else {"f": "flap", "t": "tick"}.get(short, line)

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.flappy.bot import Pilot

        if options["demo"]:
            raise BadOption("The bot cannot play a demo. Turn the demo off.")
        return Pilot()


def _seen(box: Box) -> Json:
    return {"x": box.x, "y": box.y, "size": box.size}
