"""The round as JSON, in whole world units."""

from arcade import Json, Status
from arcade.games.flappy.rules.constants import HEIGHT
from arcade.games.flappy.rules.duel import Duel
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import Box


def of_scene(scene: Scene, followed: Scene, is_moving: bool) -> Json:
    """Return the keys that every round has: the first player's box, among the pipes on show."""
    return {
        "height": HEIGHT,
        "box": _of_box(scene.box_seen_from(followed)),
        "pipes": [
            {"x": pipe.x, "width": pipe.width, "gap_y": pipe.gap_y, "gap_size": pipe.gap_size}
            for pipe in followed.pipes_in_view
        ],
        "moving": is_moving,
        "medal": scene.medal,
    }


def of_ghost(ghost: Flight, scene: Scene) -> Json:
    """Return the key that a race against a ghost adds."""
    box = ghost.box_seen_from(scene)
    return {"ghost": _of_box(box) if box.right > 0 else None}


def of_duel(duel: Duel, is_over: bool) -> Json:
    """Return the keys that a round for two adds."""
    players = []
    for name, flight in zip(duel.names, duel.flights, strict=True):
        status = Status.LOST if flight.hit or is_over else Status.PLAYING
        if is_over and name == duel.winner:
            status = Status.WON
        box = _of_box(flight.box_seen_from(duel.leader))
        players.append({"name": name, "score": flight.passed, "status": status.value, "box": box})
    return {"players": players} | ({"winner": duel.winner} if is_over else {})


def _of_box(box: Box) -> Json:
    return {"x": box.x, "y": box.y, "size": box.size}
