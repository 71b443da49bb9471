"""The scene in words, for text mode. Heights are in boxes and distances in ticks."""

from copy import copy

from arcade import counted
from arcade.games.flappy.constants import BOX, HEIGHT
from arcade.games.flappy.flight import Flight
from arcade.games.flappy.ghost import Ghost
from arcade.games.flappy.scene import Scene
from arcade.games.flappy.shapes import Box, Pipe


def narrate(scene: Scene, ghost: Ghost | None) -> str:
    """Return what a player needs to choose between a flap and some more ticks."""
    box = scene.box
    lines = [f"{caption}."] if (caption := scene.caption()) else []
    if box.right > 0:
        lines.append(f"The box is at height {_boxes(box.y)}{_motion(scene)}.")
    ahead = [pipe for pipe in scene.pipes_in_view if pipe.right > box.x]
    lines += [_pipe(pipe, box) for pipe in ahead[:2]]
    if ghost:
        state = "has crashed" if ghost.hit else f"is at height {_boxes(ghost.box.y)}"
        lines.append(f"The ghost, which scored {ghost.final_score}, {state}.")
    if isinstance(scene, Flight) and not scene.hit:
        lines.append(_advice(scene))
    return "\n".join(lines)


def _motion(scene: Scene) -> str:
    if not scene.is_moving:
        return ""
    return ", rising" if scene.box.speed_y > 0 else ", falling"


def _pipe(pipe: Pipe, box: Box) -> str:
    speed = -pipe.speed_x
    arrives, leaves = (pipe.x - box.right) // speed + 1, (pipe.right - box.x - 1) // speed + 1
    when = f"in {_ticks(arrives)}" if arrives > 0 else f"here for {_ticks(leaves)} more"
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
    return f"With no flap it stays above the lower pipe for {_ticks(ticks)}."


def _boxes(units: int) -> str:
    return f"{units * 100 // BOX / 100:.2f}"


def _ticks(count: int) -> str:
    return counted(count, "tick")
