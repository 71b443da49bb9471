"""Choosing the mazes of a round, and checking the copy of them that a save or a replay holds."""

from collections.abc import Sequence

from arcade import BadOption, Deal, Json, Options, Rng, Role, Seat
from arcade.files import bad_file
from arcade.games.common import checked_rows, checksum, file_name, shipped
from arcade.games.nibbler.arena import MOST_SNAKES, USUAL_CROWD, Arena
from arcade.games.nibbler.campaign import CAMPAIGN, DAILY_CHOICES, FASTEST, Stage
from arcade.games.nibbler.duel import fair_starts
from arcade.games.nibbler.maze import DOT, FLOOR, START, WALL, Maze, marked
from arcade.games.nibbler.maze_files import read_maze
from arcade.games.nibbler.random_maze import random_rows
from arcade.games.nibbler.rules import Level, whole_number

OWN_SPEED, RANDOM_SPEED = 7, 8


def material_for(seat: Seat) -> Json:
    """Return the material of a round. The pictures are read anew each time."""
    options, rng = seat.options, Rng(seat.seed)
    _check_one_source(options)
    if options["arena"]:
        return arena_material(options, 1, USUAL_CROWD)
    if options["maze"] is not None:
        material = own_maze(options["maze"], _playable(options["maze"]))
    elif options["random"]:
        material = {"kind": "random", "levels": [_random(rng, options["grow-every"])]}
    elif options["two-players"]:
        stage = CAMPAIGN[(options["level"] - 1 + seat.number) % len(CAMPAIGN)]
        material = {"kind": "campaign", "levels": [_shipped(stage)]}
    elif seat.daily and options["level"] == 1:  # a race may be proposed from a later level
        material = {"kind": "daily", "levels": _daily(rng)}
    else:
        material = {"kind": "campaign", "levels": [_shipped(stage) for stage in CAMPAIGN]}
    if options["two-players"]:
        _seat_two(material["levels"][0], seat.number, options["maze"])
    return material


def _check_one_source(options: Options) -> None:
    """Refuse options that ask for mazes from two places."""
    others = [name for name in ("maze", "random", "two-players") if options[name]]
    if options["arena"] and (clash := others + ["level"] * (options["level"] != 1)):
        problem = f"arena is a game of its own, so it cannot go with {clash[0]}. Drop one."
        raise BadOption(problem, about=["arena", clash[0]])
    if options["level"] != 1 and (options["maze"] or options["random"]):
        other = "maze" if options["maze"] else "random"
        problem = f"level is for the campaign, so it cannot go with {other}. Drop one."
        raise BadOption(problem, about=["level", other])
    if options["maze"] and options["random"]:
        problem = "random makes its own maze, so it cannot go with maze. Drop one."
        raise BadOption(problem, about=["random", "maze"])


def arena_material(options: Options, people: int, fewest: int) -> Json:
    """Return the material of an arena. Its `bots` option, if set, decides in place of `fewest`."""
    if options["bots"] is not None:
        fewest = people + options["bots"]
    if max(people, fewest) > MOST_SNAKES:
        raise BadOption(f"The arena holds {MOST_SNAKES} snakes at most.", about=["bots"])
    return {"kind": "arena", "fewest": fewest}


def arena_in(deal: Deal) -> Arena:
    """Return the arena of a deal, or raise `ValueError`. A shared one lists its first `names`."""
    names, fewest = deal.material.get("names", [deal.player]), deal.material["fewest"]
    whole_number(len(names), 0, MOST_SNAKES)
    return Arena(names, whole_number(fewest, 0, MOST_SNAKES), deal.options["grow-every"], deal.seed)


def own_maze(path: str, maze: Maze) -> Json:
    """Return the material of a round in the player's own maze."""
    stage = CAMPAIGN[0]._replace(title=file_name(path), speed=OWN_SPEED)
    return {"kind": "maze", "levels": [_level(stage, maze)]}


def _daily(rng: Rng) -> list[Json]:
    """Return three mazes, each perhaps upside down or mirrored."""
    levels = [_shipped(stages[rng.below(len(stages))]) for stages in DAILY_CHOICES]
    for level in levels:
        down, across = rng.sample((1, -1), 1) + rng.sample((1, -1), 1)
        level["rows"] = [row[::across] for row in level["rows"][::down]]
    return levels


def _random(rng: Rng, grow_every: int) -> Json:
    maze = Maze(random_rows(rng, grow_every))
    colours = CAMPAIGN[rng.below(len(CAMPAIGN))]
    return _level(colours._replace(title="Random", speed=RANDOM_SPEED), maze)


def _seat_two(level: Json, rounds_before: int, path: str | None) -> None:
    """Give a level two starts. Unless they are twins, the players change ends each round."""
    rows, cells, are_twins = fair_starts(Maze(level["rows"]))
    if DOT not in "".join(marked(rows, cells, FLOOR)):
        raise bad_file(path or level["title"], "it is too small for two players. Add some dots.")
    if rounds_before % 2 and not are_twins:
        cells.reverse()
    level["rows"] = marked(rows, cells, START)
    level["swapped"] = cells != Maze(level["rows"]).find(START)


def shipped_rows(number: int) -> Sequence[str]:
    """Return the rows of a level of the campaign."""
    return _playable(shipped(CAMPAIGN[number - 1].picture)).rows


def _shipped(stage: Stage) -> Json:
    return _level(stage, _playable(shipped(stage.picture)))


def _playable(path: str) -> Maze:
    maze = read_maze(path)
    if flaws := maze.flaws():
        hint = "\n`arcade check maze` on this file draws it with the cells marked."
        raise bad_file(path, flaws[0].message + (hint if flaws[0].cells else ""))
    return maze


def _level(stage: Stage, maze: Maze) -> Json:
    return {
        "title": stage.title,
        "rows": marked(maze.rows, [maze.start], START),
        "speed": stage.speed,
        "colours": [stage.walls.name, stage.dots.name],
        **({"typed": True} if maze.is_typed else {}),
    }


def levels_in(material: Json, players: int) -> list[Level]:
    """Return the levels of a deal, or raise `ValueError`: it may come from a stranger's replay."""
    match material:
        case {"kind": "campaign" | "daily" | "maze" | "random", "levels": [*levels]}:
            if 1 <= len(levels) <= len(CAMPAIGN):
                return [_level_in(level, players) for level in levels]
    raise ValueError(
        f"a round is a campaign, daily, maze or random, of 1 to {len(CAMPAIGN)} levels"
    )


def _level_in(level: object, players: int) -> Level:
    match level:
        case {
            "title": str(title),
            "rows": rows,
            "speed": int(speed),
            "colours": [str(walls), str(dots)],
            **marks,
        } if 1 <= speed <= FASTEST and {walls, dots} <= set(Role.__members__):
            cells = "".join(checked_rows(rows, WALL + DOT + FLOOR + START, "maze"))
            if cells.count(START) == players and DOT in cells:
                maze = Maze(rows, bool(marks.get("typed")))
                starts = tuple(maze.find(START)[:: -1 if marks.get("swapped") else 1])
                return Level(file_name(title), maze, starts, speed, Role[walls], Role[dots])
    raise ValueError("a level has a title, a speed, two colours and a maze with starts and dots")


def checksum_of(levels: Sequence[Level]) -> str:
    """Return a few characters that tell these mazes from others."""
    return checksum(["\n\n".join("\n".join(level.maze.rows) for level in levels)])
