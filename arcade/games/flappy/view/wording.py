"""The round in words. In text mode, heights are in boxes and distances in ticks."""

from copy import copy

from arcade import Options, counted
from arcade.games.flappy.rules.constants import BOX, HEIGHT, MEDALS
from arcade.games.flappy.rules.duel import Duel
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.ghost import Ghost
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import Box, Pipe

_DEMO_CAPTIONS = {
    "falling": "A FallingBox gains speed until it meets the floor",
    "jumping": "A FlappyBox is a FallingBox that jumps when you flap",
    "pipes": "A Pipe is a stack of boxes around an opening",
}
_PIPES_A_SQUARE = 5
_MOST_SQUARES = 10


def headline(score: float, goal: int | None, medal: str | None) -> str:
    """Return the headline of a flight."""
    return (
        f"Score {score}" + (f" of {goal}" if goal else "") + (f", {medal} medal" if medal else "")
    )


def duel_scores(duel: Duel) -> str:
    """Return the headline of a duel. The names stand beside it, with the match score."""
    return "Pipes {} : {}".format(*(flight.passed for flight in duel.flights))


def caption(scene: Scene, ghost: Ghost | None, options: Options) -> str:
    """Return a line to show under the scene, or nothing."""
    if not isinstance(scene, Flight):
        return _DEMO_CAPTIONS[options["demo"]]
    if scene.flaps or not (ghost or options["ghost"]):
        return ""
    if ghost:
        return f"The ghost scored {ghost.final_score} on these pipes"
    return "No ghost yet: this flight will be the first"


def results(scene: Scene, ghost: Ghost | None) -> list[str]:
    """Return how a flight ended."""
    passed = scene.passed
    ending = f"You hit {scene.hit}" if scene.hit else "You reached the goal"
    medal = scene.medal and f"★ {scene.medal.capitalize()} medal!"
    ahead = (f"{needed - passed} more for {m}." for m, needed in MEDALS.items() if passed < needed)
    news = (_race(passed - ghost.final_score), medal) if ghost else (medal, next(ahead, ""))
    return [f"{ending} with a score of {passed}.", " ".join(filter(None, news))]


def _race(lead: int) -> str:
    if lead == 0:
        return "A tie with the ghost."
    return f"You beat the ghost by {lead}!" if lead > 0 else f"The ghost won by {-lead}."


def duel_results(duel: Duel) -> list[str]:
    """Return how each of two flights ended."""
    return [
        f"{name} {f'hit {flight.hit}' if flight.hit else 'reached the goal'} "
        f"with a score of {flight.passed}."
        for name, flight in zip(duel.names, duel.flights, strict=True)
    ]


def share(scene: Scene) -> str:
    """Return a green square for every five pipes begun, then the box, and the score."""
    squares = "🟩" * min(-(-scene.passed // _PIPES_A_SQUARE), _MOST_SQUARES)
    medal = f", {scene.medal} medal" if scene.medal else ""
    return f"{squares}🟨 {counted(scene.passed, 'pipe')}{medal}"


def narrate_duel(duel: Duel) -> str:
    """Return what each of two players needs."""
    return "\n".join(
        f"{name} has crashed." if flight.hit else f"{name}: {narrate(flight, None, '')}"
        for name, flight in zip(duel.names, duel.flights, strict=True)
    )


def narrate(scene: Scene, ghost: Ghost | None, caption: str) -> str:
    """Return what a player needs to choose between a flap and some more ticks."""
    box = scene.box
    lines = [f"{caption}."] if caption else []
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
