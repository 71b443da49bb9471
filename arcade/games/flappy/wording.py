"""What a player is told of a round: the top line, the caption, the result and text mode."""

from copy import copy
from functools import lru_cache

from arcade import counted, shortened
from arcade.games.flappy.rules.flight import MEDALS, Flight, Ghost, Round, Scene
from arcade.games.flappy.rules.shapes import BOX, HEIGHT, Box, Pipe

DEMO_CAPTIONS = {
    "falling": "A FallingBox gains speed until it meets the floor",
    "jumping": "A FlappyBox is a FallingBox that jumps when you flap",
    "pipes": "A Pipe is a stack of boxes around an opening",
}


def headline(round_: Round) -> str:
    """Return the middle of the top line. One player's score is drawn large instead."""
    if not round_.flights:
        return "Demo"
    if round_.is_duel:
        return "Pipes {} : {}".format(*(flight.passed for flight in round_.flights))
    if round_.is_over:
        return ""
    passed = round_.leader.passed
    return f"{round_.goal - passed} to win" if round_.goal else _next_medal(passed, "to")


@lru_cache(maxsize=256)
def _next_medal(passed: int, link: str) -> str:
    """Return "3 to gold", say, or nothing once the last medal is won."""
    for medal, needed in MEDALS.items():
        if passed < needed:
            return f"{needed - passed} {link} {medal}"
    return ""


def caption(round_: Round) -> str:
    """Return a line to show under the scene, or nothing."""
    if demo := round_.options["demo"]:
        return DEMO_CAPTIONS[demo]
    if round_.flights[0].flaps:
        return ""
    if round_.ghost:
        return f"The ghost scored {round_.ghost.final_score} on these pipes"
    return "No ghost yet: this flight will be the first" if round_.options["ghost"] else ""


def results(round_: Round) -> list[str]:
    """Return two lines on how the round ended."""
    if not round_.flights:
        return [
            "The box has landed, which ends the demo.",
            "The other demos are jumping and pipes.",
        ]
    if round_.is_duel:
        lines = []
        for name, flight in zip(round_.names, round_.flights, strict=True):
            merit = "flew further, and " if name == round_.winner else ""
            lines.append(f"{shortened(name, 16)} {merit}{_ending(flight)}.")
        return lines
    flight = round_.flights[0]
    return [f"You {_ending(flight)} with a score of {flight.passed}.", _standing(round_, flight)]


def _ending(flight: Flight) -> str:
    return f"hit {flight.hit}" if flight.hit else "reached the goal"


def _standing(round_: Round, flight: Flight) -> str:
    """Compare a flight with the ghost, the goal or the next medal, if any is left to beat."""
    if round_.ghost:
        lead = flight.passed - round_.ghost.final_score
        race = f"You beat the ghost by {lead}!" if lead > 0 else f"The ghost won by {-lead}."
        return race if lead else "A tie with the ghost."
    if round_.goal and flight.hit:
        return f"{round_.goal - flight.passed} more to win."
    if not round_.goal and (lacking := _next_medal(flight.passed, "more for")):
        return f"{lacking}."
    return f"It took {counted(len(flight.flaps), 'flap')}."


def medal_suffix(scene: Scene) -> str:
    """Return the words that follow a score, such as ", gold medal", or nothing."""
    return f", {scene.medal} medal" if scene.medal else ""


def narration(round_: Round) -> str:
    """Return the round as plain lines, for text mode."""
    scene, heading = round_.leader, headline(round_)
    if round_.is_duel:
        lines = [
            f"{name} has crashed." if flight.hit else f"{name}: {_narrate(flight)}"
            for name, flight in zip(round_.names, round_.flights, strict=True)
        ]
        return "\n".join([f"{heading}.", *lines])
    if round_.flights:
        goal = f" of {round_.goal}" if round_.goal else ""
        heading = f"Score {scene.passed}{goal}{medal_suffix(scene)}"
    return f"{heading}. {_narrate(scene, caption(round_), round_.ghost)}"


def _narrate(scene: Scene, caption: str = "", ghost: Ghost | None = None) -> str:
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
