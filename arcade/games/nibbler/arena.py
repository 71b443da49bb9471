"""The arena: many snakes compete for the dots of one maze, while their players come and go."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import Json, Refused, Rng, Role, Standing, counted, ordinal, printable, quoted, unknown
from arcade.games.common import Point
from arcade.games.nibbler import arena_bots
from arcade.games.nibbler.contest import Contest
from arcade.games.nibbler.maze import DIRECTIONS, DOT, FLOOR, WALL, Direction, Maze
from arcade.games.nibbler.rules import DOT_POINTS, Board, Crash, Level, Life, Player, collision

SPEED = 8
TICKS = 120 * SPEED
USUAL_CROWD, MOST_SNAKES = 6, 30
MOST_NAMES = 300
"""How many can come and go in one round."""
CRASH_POINTS = 100
"""For the snake that a rival runs into."""
AWAY_TICKS = 2 * SPEED
NOTICE_TICKS = SPEED
"""For so long before a snake comes back, everyone can see where it will."""
REGROWTH_TICKS = 12 * SPEED
_NOWHERE = Maze([FLOOR])
_PLACES_TRIED = 24
_SAFE_DISTANCE, _CLEAR_RUN = 4, 6

_CORNERS = (
    ("####..###..#", "#####..#####", "##..#####..."),
    ("##....###..#", "##.........#", "##..#####..."),
    ("##.........#", "##.........#", "............"),
    ("............", "....###.....", "............"),
    ("............", "....###.....", "####..##..##"),
    ("..####...###", "##..........", "..##..##...."),
    ("..####...###", "##..........", "......##...."),
)
"""The top left corners of three districts, one in each column. The rest of each is mirrored."""
_STREET = 2
_SIZES = ((7, 1, 1), (14, 2, 1), (24, 2, 2), (30, 3, 2))
"""The most snakes for a maze of so many districts across and down."""


def maze_for(snakes: int, seed: int) -> Maze:
    """Return districts side by side, with two lanes in every street and room for the snakes.

    A larger maze of the same seed only adds to a smaller.
    """
    across, down = next((across, down) for most, across, down in _SIZES if snakes <= most)
    first, street = Rng(seed).below(len(_CORNERS[0])), DOT * _STREET
    rows: list[str] = []
    for y in range(down):
        districts = [_district(first + x + 2 * y) for x in range(across)]
        band = [street + street.join(parts) + street for parts in zip(*districts, strict=True)]
        rows += [DOT * len(band[0])] * _STREET + band
    edge = WALL * (len(rows[0]) + 2)
    return Maze([edge, *(WALL + row + WALL for row in rows + rows[:_STREET]), edge])


def _district(number: int) -> list[str]:
    corner = [row[number % len(row)] for row in _CORNERS]
    top = [row + row[-2::-1] for row in corner]
    return top + top[::-1]


class Entrant(Player):
    """A person or a bot in the arena. While `is_away`, `life` is the one that ended."""

    def __init__(self, name: str, temper: arena_bots.Temper | None = None) -> None:
        super().__init__(name)
        self.number, self.temper, self.life = 0, temper, Life(_NOWHERE, (0, 0), 0)
        self.is_present = False
        self.colour = -1
        """A number that nobody else who is present has. It is free again once they leave."""
        self.is_away = True
        self.due = 0
        """The tick on which the snake comes back."""
        self.start: Point | None = None
        """Where it will, once that is known."""
        self.crashes = self.crashes_forced = 0

    @property
    def cells(self) -> list[list[int]]:
        """The snake, as an observation has it."""
        return [] if self.is_away else [[x, y] for x, y in self.life.snake]


class Wreck(NamedTuple):
    """A crash, and the rival who was hit, if any was."""

    tick: int
    victim: Entrant
    life: Life
    rival: Entrant | None

    @property
    def scorer(self) -> Entrant | None:
        """The rival who forced it. Meeting head on earns nothing."""
        return self.rival if self.life.crash is Crash.RAN_INTO_RIVAL else None


class Arena(Contest):
    """Moves every snake at once, until the time is up. Bots make the crowd up to `fewest`."""

    players: list[Entrant]
    is_shared = True
    """Whether people may join and leave. If not, it waits for its one player."""
    viewer = ""
    """The name of the person from whose side it is seen."""

    def __init__(self, names: Sequence[str], fewest: int, grow_every: int, seed: int) -> None:
        maze = maze_for(max(fewest, len(names)), seed)
        super().__init__([], [Level("Arena", maze, (), SPEED, Role.BLUE, Role.TEXT)], 1, grow_every)
        self.fewest, self.ticks = fewest, 0
        self._has_been_steered = False
        self.wrecks: list[Wreck] = []
        self._seed, self._rng = seed, Rng(seed)
        self._owners: dict[Point, Entrant] = {}
        """Whose snake lies on each cell."""
        self._eaten: dict[Point, int] = {}
        """The tick on which each missing dot is due back, soonest first."""
        for name in names:
            self._admit(name)
        self._fit_the_crowd()

    # Coming and going

    @property
    def present(self) -> list[Entrant]:
        """Those who have not left."""
        return [entrant for entrant in self.players if entrant.is_present]

    @property
    def in_maze(self) -> list[Entrant]:
        """Those whose snakes are in the maze."""
        return [entrant for entrant in self.players if not entrant.is_away]

    @property
    def own(self) -> Entrant:
        return self._person(self.viewer)

    def _person(self, name: str) -> Entrant:
        """Return a person. One who has never joined is an onlooker, with the number 0."""
        name = " ".join(printable(name).split())  # as an action holds it
        people = (each for each in self.players if each.name == name and not each.temper)
        return next(people, None) or Entrant(name)

    def act(self, action: str) -> None:
        """Steer a lone player's snake, or else take `join NAME`, `leave NAME` or `7 left`."""
        verb, _, rest = action.partition(" ") if self.is_shared else ("1", "", action)
        if verb == "join":
            self._admit(rest)
            self._fit_the_crowd()
        elif verb == "leave":
            if not (entrant := self._person(rest)).is_present:
                raise Refused(f"{quoted(rest)} is not in the arena.")
            self._dismiss(entrant)
            self._fit_the_crowd()
        elif verb.isdecimal() and rest in DIRECTIONS:
            self._steer(int(verb), rest)
        else:
            raise unknown(rest if verb.isdecimal() else action, self.actions)

    def _steer(self, number: int, direction: Direction) -> None:
        people = {each.number: each for each in self.present if not each.temper}
        if number not in people:
            raise Refused(f"There is no player {number} to steer.")
        self._has_been_steered = True
        if not people[number].is_away:
            people[number].life.turn(direction)

    def _admit(self, name: str) -> None:
        """Let a person in. A score is kept from before."""
        entrant = self._person(name)
        if entrant.is_present or not entrant.name:
            raise Refused("Join with a name that is not in the arena already.")
        is_full = sum(not each.temper for each in self.present) == MOST_SNAKES
        if is_full or (not entrant.number and len(self.players) >= MOST_NAMES):
            raise Refused("The arena is full.")
        self._seat(entrant)

    def _seat(self, entrant: Entrant) -> None:
        if not entrant.number:
            self.players.append(entrant)
            entrant.number = len(self.players)
        entrant.is_present, entrant.due = True, max(entrant.due, self.ticks + NOTICE_TICKS)

    def _dismiss(self, entrant: Entrant) -> None:
        if not entrant.is_away:
            self._turn_to_dots(entrant)
        entrant.is_present, entrant.start, entrant.colour = False, None, -1

    def _fit_the_crowd(self) -> None:
        """Follow a change of players. Before the first step, a newcomer starts at once."""
        self._balance_bots()
        self._widen()
        free = sorted(set(range(MOST_SNAKES)) - {each.colour for each in self.present})
        for entrant in self.present:
            entrant.colour = free.pop(0) if entrant.colour < 0 else entrant.colour
        waiting = [] if self.ticks else [each for each in self.present if each.is_away]
        for entrant in self._rng.sample(waiting, len(waiting)):  # so that no seat is favoured
            self._bring_back(entrant)

    def _balance_bots(self) -> None:
        """Send the weakest bots away, or call some in, until there are just enough snakes."""
        bots = [each for each in self.players if each.temper]
        playing = sorted((bot for bot in bots if bot.is_present), key=lambda bot: bot.score)
        spare = len(self.present) - self.fewest
        for bot in playing[: max(0, spare)]:
            self._dismiss(bot)
        resting = [bot for bot in bots if not bot.is_present]
        names, tempers = arena_bots.NAMES.split(), arena_bots.TEMPERS
        new = [Entrant(names[n], tempers[n % len(tempers)]) for n in range(len(bots), len(names))]
        for bot in [*resting, *new][: max(0, -spare)]:
            self._seat(bot)

    def _widen(self) -> None:
        """Add to the maze if the crowd has outgrown it. It never shrinks."""
        old, maze = self.board, maze_for(len(self.present), self._seed)
        if maze.width * maze.height > old.maze.width * old.maze.height:
            self.level = self.level._replace(maze=maze)
            self.board = Board(self.level)
            for cell in self._eaten:
                self.board.put(cell, FLOOR)
            for entrant in self.in_maze:
                entrant.life.maze = maze

    # A step

    def tick(self) -> None:
        self.ticks += 1
        snakes = self.in_maze
        self._steer_unaided(snakes)
        aims = {entrant: entrant.life.aim() for entrant in snakes}
        self._judge_crashes(aims)
        for entrant in snakes:
            if entrant.life.crash:
                self._turn_to_dots(entrant)
            elif entrant.life.grows_in != 1:
                del self._owners[entrant.life.snake.tail]
        for entrant, cell in aims.items():
            if cell and not entrant.is_away:
                entrant.move(cell, self.board)
                self._cover(entrant, cell)
        self._regrow()
        for entrant in self.present:
            if entrant.is_away and self.ticks >= entrant.due:
                self._bring_back(entrant)
            elif entrant.is_away and self.ticks >= entrant.due - NOTICE_TICKS:
                entrant.start = entrant.start or self._safest_place()

    def _steer_unaided(self, snakes: Sequence[Entrant]) -> None:
        """Let the bots steer, and turn each snake that would wait towards the longer clear run."""
        traffic = arena_bots.Traffic(self.board.rows, (each.life for each in snakes), self._owners)
        for entrant in snakes:
            life, temper = entrant.life, entrant.temper
            if temper and (turn := arena_bots.choose_turn(temper, life, traffic, self._rng)):
                life.turn(turn)
            ways, steering = life.open_ways(), life.steering
            if not ways.keys() & {steering.heading, *steering.turns[:1]}:
                runs = {way: self._clear_run(life.snake.head, way) for way in ways}
                steering.turns = [max(runs, key=runs.__getitem__)]

    def _clear_run(self, start: Point, way: Direction) -> int:
        """Return how many steps lead straight on from a cell, before a wall or a snake."""
        ways, cell, steps = self.board.maze.ways, start, 0
        while way in ways[cell] and (cell := ways[cell][way]) not in self._owners:
            steps += 1
        return steps

    def _judge_crashes(self, aims: dict[Entrant, Point | None]) -> None:
        """Judge each snake against those that lie on, or make for, the cell that it aims at."""
        comers: dict[Point | None, list[Entrant]] = {}
        for entrant, cell in aims.items():
            comers.setdefault(cell, []).append(entrant)
        for entrant, cell in aims.items():
            life, culprit = entrant.life, None
            for rival in (self._owners.get(cell), *comers[cell]) if cell else ():
                if rival and rival is not entrant and not life.crash:
                    life.crash, culprit = collision(life, cell, rival.life, aims[rival]), rival
            if not life.crash:
                continue
            entrant.crashes += 1
            self.wrecks.append(wreck := Wreck(self.ticks, entrant, life, culprit))
            if scorer := wreck.scorer:
                scorer.score += CRASH_POINTS
                scorer.crashes_forced += 1

    def _cover(self, entrant: Entrant, cell: Point) -> None:
        self._owners[cell] = entrant
        self._eaten.setdefault(cell, self.ticks + REGROWTH_TICKS)

    def _turn_to_dots(self, entrant: Entrant) -> None:
        entrant.is_away, entrant.due = True, self.ticks + AWAY_TICKS
        for cell in entrant.life.snake:
            del self._owners[cell], self._eaten[cell]
            self.board.put(cell, DOT)

    def _regrow(self) -> None:
        """Put back the dots that are due. One under a snake starts its wait again."""
        while self._eaten and self._eaten[cell := next(iter(self._eaten))] <= self.ticks:
            del self._eaten[cell]
            if cell in self._owners:
                self._cover(self._owners[cell], cell)
            else:
                self.board.put(cell, DOT)

    def _bring_back(self, entrant: Entrant) -> None:
        """Start a short snake where it was announced, unless that is no longer safe."""
        cell = entrant.start
        if not cell or self._safety(cell) < _SAFE_DISTANCE:
            cell = self._safest_place()
        if cell:
            entrant.life = Life(self.board.maze, cell, self.grow_every)
            entrant.is_away, entrant.start = False, None
            self.board.put(cell, FLOOR)
            self._cover(entrant, cell)

    def _safest_place(self) -> Point | None:
        """Return the best of a few free cells, picked at random."""
        free = [cell for cell in self.board.maze.ways if cell not in self._owners]
        tried = self._rng.sample(free, min(len(free), _PLACES_TRIED))
        return max(tried, key=self._safety, default=None)

    def _safety(self, cell: Point) -> int:
        """Return how far a cell is from the nearest head, or less if it has no clear way out."""
        if cell in self._owners:
            return 0
        heads = (each.life.snake.head for each in self.in_maze)
        distance = min((abs(x - cell[0]) + abs(y - cell[1]) for x, y in heads), default=_CLEAR_RUN)
        run = max(self._clear_run(cell, way) for way in self.board.maze.ways[cell])
        return distance if run >= _CLEAR_RUN else min(distance, run // 2)

    # Where it stands

    @property
    def in_play(self) -> list[Life]:
        return [entrant.life for entrant in self.in_maze]

    @property
    def is_idle(self) -> bool:
        return not (self.is_shared or self.ticks or self._has_been_steered)

    @property
    def is_over(self) -> bool:
        return self.ticks >= TICKS

    def ranking(self) -> list[Entrant]:
        """Return those present, the leader first."""
        return sorted(self.present, key=lambda entrant: -entrant.score)

    def place_of(self, player: Player) -> tuple[int, int]:
        """Return a place, and out of how many. Equal scores share one; whoever has left is last."""
        present = self.present
        if player not in present:
            return len(present) + 1, len(present) + 1
        return 1 + sum(each.score > player.score for each in present), len(present)

    def standings(self) -> list[Standing]:
        """Return the table."""
        return [
            Standing(self.place_of(each)[0], each.name, each.score, bool(each.temper))
            for each in self.ranking()
        ]

    def has_won(self, player: Player) -> bool:
        return player in self.present and self.place_of(player)[0] == 1

    def observe(self) -> Json:
        own = self.own
        everyone = [own, *(each for each in self.present if each is not own)]
        players = [{"name": e.name, "score": e.score, "snake": e.cells} for e in everyone]
        return {
            "snake": own.cells,
            "heading": None if own.is_away else own.life.steering.heading,
            "grows_in": None if own.is_away else own.life.grows_in,
            "rows": list(self.board.rows),
            "dots_left": self.board.dots_left,
            "ticks_left": TICKS - self.ticks,
            "players": players,
        } | ({"place": self.place_of(own)[0]} if self.is_over else {})

    def headline(self) -> str:
        own = self.own
        place, crowd = self.place_of(own)
        standing = "" if self.is_over else f" · {ordinal(place)} of {crowd}"
        return f"Score {own.score}{standing}" if own.is_present else "Watching"

    def facts(self) -> Json:
        return {"crashes": self.own.crashes, "crashes_forced": self.own.crashes_forced}

    def verdict(self) -> str:
        place, crowd = self.place_of(self.own)
        if not self.own.is_present:
            return f"{self.ranking()[0].name} wins!" if self.present else "Time is up"
        return ("You win! " if place == 1 else "") + f"{ordinal(place)} of {crowd}"

    def results(self) -> list[str]:
        own = self.own
        dots = counted((own.score - CRASH_POINTS * own.crashes_forced) // DOT_POINTS, "dot")
        forced = counted(own.crashes_forced, "crash", "crashes")
        deeds = f"You ate {dots}, forced {forced} and crashed {counted(own.crashes, 'time')}."
        return [self._margin(), deeds] if own.number else []

    def _margin(self) -> str:
        for rival in self.ranking():
            if rival is not self.own:
                lead, name = self.own.score - rival.score, rival.short_name
                return f"{abs(lead)} points {'behind' if lead < 0 else 'ahead of'} {name}."
        return "You had the arena to yourself."
