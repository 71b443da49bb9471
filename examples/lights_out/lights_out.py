"""Lights Out, a game for the arcade."""

import arcade
from arcade import Role, Style

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class LightsOut(arcade.Game):
    name = "lights"
    title = "Lights Out"
    blurb = "Switch every light off, against the clock."
    how_to_play = "Pressing a light flips it and the four beside it. Switch them all off."
    actions = "press X Y"
    options = (arcade.Number("size", "lights on a side", 3, 7, default=5),)
    keys = (*arcade.MOVE_KEYS, arcade.Key("press", ("space", "enter"), "press"))
    timed = True

    def __init__(self, deal: arcade.Deal) -> None:
        super().__init__(deal)
        self.size: int = deal.options["size"]
        self.cells = [(x, y) for y in range(self.size) for x in range(self.size)]
        self.cursor = (self.size // 2, self.size // 2)
        self.lit: set[tuple[int, int]] = set()
        while not self.lit:  # The presses that light a dark board also solve it.
            for x, y in self.rng.sample(self.cells, self.size):
                self.flip(x, y)

    def flip(self, x: int, y: int) -> None:
        self.lit ^= {(i, j) for i, j in self.cells if abs(i - x) + abs(j - y) <= 1}

    def update(self, action: str) -> None:
        if action.split()[0] != "press":
            raise arcade.unknown(action, self.actions)
        self.flip(*arcade.cell_in(action, self.size, self.size))
        self.score += 1
        if not self.lit:
            self.status = arcade.Status.WON

    def observe(self) -> arcade.Json:
        side = range(self.size)
        return {"rows": ["".join("O" if (x, y) in self.lit else "." for x in side) for y in side]}

    def render(self, canvas: arcade.Canvas) -> None:
        step = (canvas.height - 1) // self.size
        left, top = canvas.width // 2 - self.size * step, (canvas.height - self.size * step) // 2
        for x, y in self.cells:
            column, row = left + 2 * step * x, top + step * y
            if (x, y) == self.cursor:
                canvas.frame(column, row, 2 * step, step + 1, Style(bold=True))
            tile = (column + 1, row + 1, 2 * step - 2, step - 1)
            ink, glyph = (Role.HERO, "█") if (x, y) in self.lit else (Role.FAINT, "░")
            canvas.fill(*tile, Style(ink), glyph)
            canvas.on_click(*tile, f"press {x} {y}")

    def interpret(self, command: str) -> str | None:
        x, y = self.cursor
        if command in STEPS:
            self.cursor = (x + STEPS[command][0]) % self.size, (y + STEPS[command][1]) % self.size
            return None
        return f"press {x} {y}" if command == "press" else command

    @property
    def headline(self) -> str:
        return f"{arcade.counted(int(self.score), 'press', 'presses')} · {self.play_ms // 1000} s"
