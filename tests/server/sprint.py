"""A plug-in to play over SSH, which can also crash, or flood its link."""

from arcade import Game, Key, Status, unknown


class Sprint(Game):
    name = "sprint"
    title = "Sprint"
    actions = "step, win, lose"
    keys = tuple(
        Key(command, (command[0],), command)
        for command in ("step", "win", "lose", "crash", "flicker", "burst")
    )

    def __init__(self, deal):
        super().__init__(deal)
        self.ticks = None

    def update(self, action):
        match action:
            case "step":
                self.score += 1
            case "win" | "lose":
                self.status = Status.WON if action == "win" else Status.LOST
            case "crash":
                raise RuntimeError(f"cannot read {__file__}")
            case "flicker" | "burst":  # a burst ends the round after a second
                self.ticks, self.last_tick = 0, 60 if action == "burst" else None
            case "tick":
                self.ticks += 1
                self.status = Status.WON if self.ticks == self.last_tick else Status.PLAYING
            case _:
                raise unknown(action, self.actions)

    @property
    def tick_rate(self):
        return 0 if self.ticks is None else 60

    def render(self, canvas):
        for y in range(canvas.height if self.ticks else 0):
            canvas.text(0, y, "▀▄"[self.ticks % 2] * canvas.width)
        canvas.centre(8, f" {self.score} steps on {canvas.width} columns ")
        canvas.centre(9, f" seed {self.deal.seed} ")

    def observe(self):
        return {"steps": self.score, "seed": self.deal.seed}
