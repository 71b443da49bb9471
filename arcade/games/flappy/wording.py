"""Puts a scene into words: its caption, and all that text mode needs to fly by."""

from copy import copy

from arcade import counted
from arcade.games.flappy.rules.flight import Flight, Ghost, Round, Scene
from arcade.games.flappy.rules.shapes import BOX, HEIGHT, Box, Pipe

DEMO_CAPTIONS = {
    "falling": "A FallingBox gains speed until it meets the floor",
    "jumping": "A FlappyBox is a FallingBox that jumps when you flap",
    "pipes": "A Pipe is a stack of boxes around an opening",
}


def caption(round_: Round) -> str:
    """Return a line to show under the scene, or nothing."""
    if demo := round_.options["demo"]:
        return DEMO_CAPTIONS[demo]
    if round_.flights[0].flaps:
        return ""
    if round_.ghost:
        return f"The ghost scored {round_.ghost.final_score} on these pipes"
    return "No ghost yet: this flight will be the first" if round_.options["ghost"] else ""


def narration(scene: Scene, caption: str = "", ghost: Ghost | None = None) -> str:
    """Return what a player needs to time a flap, with heights in boxes and distances in ticks."""
    box = scene.box
    lines = [f"{caption}."] if caption else []
    if box.right > 0:
        motion = ", rising" if box.speed_y > 0 else ", falling"
        lines.append(f"The box is at height {_boxes(box.y)}{motion if scene.is_moving else ''}.")
    ahead = [pipe for pipe in scene.pipes_in_view if pipe.right > box.x]
    lines += [_pipe(pipe, box) for pipe in ahead[:2]]
    if ghost:
        state = "has crashed" if ghost.hit else f"is at height {_boxes(ghost.box.y)}"
        lines.append(f"The ghost, which scored {ghost.final_score}, {state}.")
    if isinstance(scene, Flight) and not scene.hit:
        lines.append(_advice(scene))
    return "\n".join(lines)


def _pipe(pipe: Pipe, box: Box) -> str:
    speed = -pipe.speed_x
    arrives, leaves = (pipe.x - box.right) // speed + 1, (pipe.right - box.x - 1) // speed + 1
    ticks = counted(arrives if arrives > 0 else leaves, "tick")
    when = f"in {ticks}" if arrives > 0 else f"here for {ticks} more"
    lowest, highest = _boxes(pipe.gap_y), _boxes(pipe.gap_top - box.size)
    return f"Pipe {when}: pass at a height from {lowest} to {highest}."


def _advice(flight: Flight) -> str:
    if not flight.is_moving:
        ceiling = _boxes(HEIGHT - BOX)
        return f"Flap to start. A flap gains about 0.5; the floor is 0 and the ceiling {ceiling}."
    box, ticks = copy(flight.box), -1
    while box.y >= flight.next_pipe.gap_y:
        box.move()
        ticks += 1
    if ticks < 0:
        return "The box is below the opening."
    return f"With no flap it stays above the lower pipe for {counted(ticks, 'tick')}."


def _boxes(units: int) -> str:
    return f"{units * 100 // BOX / 100:.2f}"
