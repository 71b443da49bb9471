"""From the mouse's presses, moves and releases to commands."""

from arcade.core.canvas import Button, Canvas, follower_at
from arcade.terminal.events import Mouse


class MouseTracker:
    """A drag belongs to the place where it began, until every button is up."""

    def __init__(self) -> None:
        self._held: set[Button | None] = set()
        self._followed_from: tuple[int, int] | None = None

    def command(self, mouse: Mouse, canvas: Canvas) -> str | None:
        """Return the command that the mouse sends on the canvas on show."""
        here = mouse.x, mouse.y
        if mouse.button is None or (mouse.kind == "press" and mouse.button in self._held):
            self._held.clear()  # a release was lost, perhaps outside the window
        if not self._held:
            self._followed_from = here if follower_at(canvas, *here) else None
        if mouse.kind == "press":
            self._held.add(mouse.button)
        elif mouse.kind == "release":
            self._held.discard(mouse.button)
        if self._followed_from:
            follower = follower_at(canvas, *self._followed_from)
            return follower(mouse) if follower else None
        # A click acts on release: tmux drops the press of a second button soon after a click.
        is_click = mouse.kind == "release"
        return canvas.click(*here, mouse.button) if is_click and mouse.button else None
