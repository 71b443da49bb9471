"""Flappy Box's options and keys."""

from arcade import Choice, Key, Number, Switch
from arcade.games.flappy.rules.constants import DEMOS, DIFFICULTIES
from arcade.games.two_players import SECOND, two_player_options

OPTIONS = (
    Choice(
        "difficulty",
        "easy has taller openings; hard is faster",
        list(DIFFICULTIES),
        "normal",
        overrides=["demo"],
    ),
    Switch(
        "ghost",
        "race your best run on the same pipes (not ranked)",
        overrides=["demo", "two-players"],
    ),
    Number("goal", "win by passing this many pipes", 1, 100_000, unset="endless"),
    *two_player_options("two boxes on one keyboard: Space against Up", ["demo", "ghost"]),
    Choice(
        "demo",
        "watch one of the game's objects by itself",
        DEMOS,
        unset="off",
        overrides=["two-players"],
    ),
)

FLAP = Key("flap", ("space", "up", "w", "k"), "flap")
FIRST_FLAP = FLAP._replace(keys=("space", "w"))
SECOND_FLAP = Key(f"{SECOND}flap", ("up", "enter", "k"), "flap for the second player")
