"""Pong against a wall: a real-time game in one file. Play it with `arcade examples/pong.py`.

Change something and press R: the arcade reads the file again.
"""

import arcade
from arcade import Role, Style

WIDTH, HEIGHT = 60, 18  # the court, in cells
FINE = 100  # positions are in hundredths of a cell, since whole numbers replay exactly
FASTEST = 2 * FINE
STEERING = {"up": -1, "down": 1, "stop": 0}


class Pong(arcade.Game):
    name = "pong"
    title = "Pong"
    blurb = "Keep the ball in play. It gains speed with every return."
    how_to_play = "The bat keeps moving until you stop it or turn it round."
    actions = "up, down, stop, tick, tick N"
    options = (
        arcade.Number("bat", "the height of the bat", 1, 8, default=4),
        arcade.Number("goal", "win with this many returns", 1, 1000, default=20),
    )
    # A terminal reports presses but no releases, so a key sets a direction, and another stops.
    keys = (
        arcade.Key("up", ("up", "w"), "steer"),
        arcade.Key("down", ("down", "s"), "steer"),
        arcade.Key("stop", ("space",), "stop"),
    )
    real_time = True

    def __init__(self, deal: arcade.Deal) -> None:
        super().__init__(deal)
        self.bat_height: int = deal.options["bat"]
        self.bat_y = (HEIGHT - self.bat_height) // 2 * FINE
        self.steering = 0
        self.x, self.y = 2 * FINE, HEIGHT // 2 * FINE
        self.speed_x, self.speed_y = 80, self.rng.choice([-30, -20, 20, 30])
        self.is_served = False

    @property
    def tick_rate(self) -> int:
        """Thirty ticks a second, and none until the first key, so that the player is ready."""
        return 30 if self.is_served else 0

    def update(self, action: str) -> None:
        if action in STEERING:
            self.steering, self.is_served = STEERING[action], True
        elif action != "tick":
            raise arcade.unknown(action, self.actions)
        elif self.is_served:
            lowest = (HEIGHT - self.bat_height) * FINE
            self.bat_y = max(0, min(self.bat_y + self.steering * FINE // 2, lowest))
            self.move_ball()

    def move_ball(self) -> None:
        if not 0 <= self.y + self.speed_y < HEIGHT * FINE:
            self.speed_y = -self.speed_y
        if self.x + self.speed_x >= WIDTH * FINE:
            self.speed_x = -self.speed_x
        self.x += self.speed_x
        self.y += self.speed_y
        if self.x >= FINE:
            return
        if self.y // FINE - self.bat_y // FINE in range(self.bat_height):
            self.x, self.speed_x = FINE, min(8 - self.speed_x, FASTEST)
            self.speed_y = self.rng.between(10, 45) * self.rng.choice([-1, 1])
            self.score += 1
            if self.score == self.deal.options["goal"]:
                self.status = arcade.Status.WON
        else:
            self.x, self.status = 0, arcade.Status.LOST

    def observe(self) -> arcade.Json:
        return {
            "ball": {"x": self.x // FINE, "y": self.y // FINE},
            "bat": {"y": self.bat_y // FINE, "height": self.bat_height},
            "moving": self.is_served,
        }

    def render(self, canvas: arcade.Canvas) -> None:
        left, top = (canvas.width - WIDTH) // 2, (canvas.height - HEIGHT) // 2
        canvas.frame(left - 1, top - 1, WIDTH + 2, HEIGHT + 2, Style(Role.MUTED))
        canvas.fill(left - 1, top, 1, HEIGHT, Style())  # the open side
        canvas.fill(left, top + self.bat_y // FINE, 1, self.bat_height, Style(Role.TEAL), "█")
        canvas.text(left + self.x // FINE, top + self.y // FINE, "●", Style(Role.ACCENT))
        if not self.is_served:
            canvas.centre(top + HEIGHT // 2, "Steer to serve", Style(bold=True))

    def round_facts(self) -> arcade.Json:
        return {"speed": abs(self.speed_x)}
