"""Flappy Box as the arcade sees it: its options and keys, what an action does, and the result."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import arcade
from arcade import BadOption, Canvas, Json, Key, Status, counted, shortened
from arcade.games import two_players
from arcade.games.flappy import view
from arcade.games.flappy.bot import BOT_GOAL, LatePlayer, Pilot
from arcade.games.flappy.ghost import best_run, keep_if_best
from arcade.games.flappy.rules.course import DIFFICULTIES
from arcade.games.flappy.rules.flight import MEDALS, TICKS_A_SECOND, Round, Scene
from arcade.games.flappy.rules.shapes import HEIGHT, FlappyBox
from arcade.games.flappy.wording import DEMO_CAPTIONS, caption, narration

FLAP = Key("flap", ("space", "up", "w", "k"), "flap")
FIRST_FLAP = FLAP._replace(keys=("space", "w"))
SECOND_FLAP = Key("2 flap", ("up", "enter", "k"), "flap, for the second of two players")

_PIPES_A_SQUARE = 5
_MOST_SQUARES = 10
_PAR_FLIGHTS, _PAR_GOAL, _LOWEST_PAR = 5, 20, 5


class Flappy(arcade.Game):
    """Flap through the openings. A pipe, the floor or the ceiling ends the round."""

    name = "flappy"
    title = "Flappy Box"
    blurb = "One key, one box and no end of pipes. How far can you fly?"
    how_to_play = (
        "Flap, or click, to hop up half a box; gravity does the rest. Each pipe that you pass"
        " scores one. A pipe, the floor or the ceiling ends the round. Flap just above the"
        " lower pipe, and the hop fits the opening.\n"
        "Medals come at 10, 25, 50 and 100. Turn on the ghost to race your best run on the"
        " same pipes, or two players to race a friend: the box that flies further wins."
    )
    actions = "flap, tick, tick N"
    options = (
        arcade.Choice(
            "difficulty",
            "easy has taller openings; hard is faster",
            list(DIFFICULTIES),
            "normal",
            overrides=["demo"],
        ),
        arcade.Switch(
            "ghost",
            "race your best run on the same pipes (not ranked)",
            overrides=["demo", "two-players"],
            for_races=False,
        ),
        arcade.Number("goal", "win by passing this many pipes", 1, 100_000, unset="endless"),
        *two_players.two_player_options(
            "two boxes on one keyboard: Space against Up", ["demo", "ghost"]
        ),
        arcade.Choice(
            "demo",
            "watch one of the game's objects by itself",
            list(DEMO_CAPTIONS),
            unset="off",
            overrides=["two-players"],
            for_races=False,
        ),
    )
    keys = (FLAP, SECOND_FLAP)
    real_time = True
    opening_action = "flap"
    bot_options = {"goal": BOT_GOAL}
    icon_sizes = ((16, 5), (32, 10))
    draw_icon = staticmethod(view.draw_icon)

    def __init__(self, deal: arcade.Deal) -> None:
        super().__init__(deal)
        self.round = Round(deal)
        self.scene = self.round.scenes[0]
        """The first player's scene."""
        self.unranked = self.round.company

    def update(self, action: str) -> None:
        if action == "tick":
            self.round.tick()
        else:
            player, verb = two_players.whose_action(action, self.round.names)
            if verb != "flap":
                second = f"{SECOND_FLAP.command}, " if self.round.is_duel else ""
                raise arcade.unknown(action, second + self.actions)
            self.round.flap(player)
        self.score = self.scene.passed
        if self.round.is_over:
            self.status = Status.WON if self.round.winner == self.round.names[0] else Status.LOST

    def observe(self) -> Json:
        seen = {
            "height": HEIGHT,
            "box": self._observed_box(self.scene),
            "pipes": [
                {"x": pipe.x, "width": pipe.width, "gap_y": pipe.gap_y, "gap_size": pipe.gap_size}
                for pipe in self.round.leader.pipes_in_view
            ],
            "moving": self.tick_rate > 0,
            "medal": self.scene.medal,
        }
        if self.round.ghost:
            ghost = self._observed_box(self.round.ghost)
            seen["ghost"] = ghost if ghost["x"] + ghost["size"] > 0 else None
        if self.round.is_duel:
            seen["players"] = list(map(self._observed_player, self.round.flights))
            if self.is_over:
                seen["winner"] = self.round.winner
        return seen

    def _observed_box(self, scene: Scene) -> Json:
        box = scene.box_seen_from(self.round.leader)
        return {"x": box.x, "y": box.y, "size": box.size}

    def _observed_player(self, scene: Scene) -> Json:
        status = Status.LOST if scene.hit or self.is_over else Status.PLAYING
        if self.is_over and scene.player == self.round.winner:
            status = Status.WON
        box = self._observed_box(scene)
        return {"name": scene.player, "score": scene.passed, "status": status.value, "box": box}

    def render(self, canvas: Canvas) -> None:
        view.draw(canvas, self.round, (), self.own_best)

    def render_race(self, canvas: Canvas, rivals: Sequence["Flappy"]) -> None:
        view.draw(canvas, self.round, [(each.player, each.scene) for each in rivals], self.own_best)

    def describe(self) -> str:
        if self.round.is_duel:
            lines = [
                f"{each.player} has crashed." if each.hit else f"{each.player}: {narration(each)}"
                for each in self.round.flights
            ]
            return "\n".join([f"{self.headline}.", *lines])
        goal = f" of {self.round.goal}" if self.round.goal else ""
        heading = "Demo" if self.is_demo else f"Score {self.scene.passed}{goal}{self._medal_won}"
        return f"{heading}. {narration(self.scene, caption(self.round), self.round.ghost)}"

    @property
    def _medal_won(self) -> str:
        return f", {self.scene.medal} medal" if self.scene.medal else ""

    def active_keys(self) -> Sequence[Key]:
        if not self.round.is_duel:
            return (FLAP,) if isinstance(self.scene.box, FlappyBox) else ()
        keys = zip((FIRST_FLAP, SECOND_FLAP), self.round.flights, strict=True)
        return [key._replace(label=shortened(own.player, 12)) for key, own in keys if not own.hit]

    def expand(self, line: str) -> str:
        """Read `f` and `2 f` as flaps, `t` as a tick, and a bare number as that many ticks."""
        short = line.strip().lower()
        forms = {"f": "flap", "2 f": SECOND_FLAP.command, "t": "tick"}
        return f"tick {short}" if short.isdigit() else forms.get(short, line)

    @property
    def tick_rate(self) -> int:
        return TICKS_A_SECOND if self.round.leader.is_moving and not self.is_over else 0

    @property
    def headline(self) -> str:
        if self.is_demo:
            return "Demo"
        if self.round.is_duel:
            return "Pipes {} : {}".format(*(flight.passed for flight in self.round.flights))
        if self.is_over:
            return ""
        goal, passed = self.round.goal, self.scene.passed  # The score itself is drawn large.
        return f"{goal - passed} to win" if goal else _next_medal(passed, "to")

    @cached_property
    def mode(self) -> str:
        options, goal = self.deal.options, self.round.goal
        parts = options["difficulty"], self.round.company, f"goal {goal}" if goal else ""
        return f"{options['demo']} demo" if self.is_demo else ", ".join(filter(None, parts))

    @cached_property
    def is_demo(self) -> bool:
        return not self.round.flights

    @property
    def can_be_won(self) -> bool:
        return bool(self.round.goal) or self.round.is_duel

    @property
    def progress(self) -> float:
        return self.scene.distance

    # The result

    @property
    def effect_length_ms(self) -> int:
        return view.ENDING_MS if self.is_over and not self.is_demo else 0

    @property
    def verdict(self) -> str:
        if self.round.is_duel:
            return two_players.verdict_for(self.round.winner)
        return "Landed" if self.is_demo else super().verdict

    def results(self) -> list[str]:
        if self.is_demo:
            return [
                "The box has landed, which ends the demo.",
                "The other demos are jumping and pipes.",
            ]
        if not self.round.is_duel:
            return [f"You {_ending(self.scene)} with a score of {self.score}.", self._standing()]
        lines = []
        for flight in self.round.flights:
            merit = "flew further, and " if flight.player == self.round.winner else ""
            lines.append(f"{shortened(flight.player, 16)} {merit}{_ending(flight)}.")
        return lines

    def _standing(self) -> str:
        """Compare the flight with the ghost, the goal or the next medal, if any is left to beat."""
        flight, goal = self.round.flights[0], self.round.goal
        if self.round.ghost:
            lead = flight.passed - self.round.ghost.final_score
            race = f"You beat the ghost by {lead}!" if lead > 0 else f"The ghost won by {-lead}."
            return race if lead else "A tie with the ghost."
        if goal and flight.hit:
            return f"{goal - flight.passed} more to win."
        if not goal and (lacking := _next_medal(flight.passed, "more for")):
            return f"{lacking}."
        return f"It took {counted(len(flight.flaps), 'flap')}."

    def share(self) -> str:
        """Return a green square for every five pipes begun, then the box, and the score."""
        squares = "🟩" * min(math.ceil(self.scene.passed / _PIPES_A_SQUARE), _MOST_SQUARES)
        return f"{squares}🟨 {counted(self.scene.passed, 'pipe')}{self._medal_won}"

    @classmethod
    def par(cls, deal: arcade.Deal) -> float:
        """Return the mean score of the simulated player, over a few flights on these pipes."""
        total = 0.0
        for number in range(_PAR_FLIGHTS):
            game = cls(deal._replace(options={**deal.options, "goal": _PAR_GOAL}))
            player = LatePlayer(deal.seed + number)
            while not game.is_over:
                game.update(player(game.observe()))
            total += game.score
        return max(_LOWEST_PAR, round(total / _PAR_FLIGHTS))

    def round_facts(self) -> Json:
        return {} if self.is_demo else {"flaps": len(self.round.flights[0].flaps)}

    def match_points(self) -> dict[str, int]:
        return two_players.points_for(self.round.names, self.round.winner)

    # Between rounds

    @classmethod
    def prepare(cls, seat: arcade.Seat) -> Json:
        clashes = [name for name in ("ghost", "demo") if seat.options[name]]
        if seat.options["two-players"] and clashes:
            message = "Two players can have no ghost or demo: drop one of the options."
            raise BadOption(message, about=[*clashes, "two-players"])
        run = best_run(seat) if seat.options["ghost"] else None
        return {"ghost": run} if run else {}

    def keep(self, seat: arcade.Seat) -> None:
        if self.is_over and not self.is_demo:
            keep_if_best(self.round.flights[0], seat)

    @classmethod
    def bot(cls, options: arcade.Options) -> arcade.Bot:
        if options["demo"]:
            raise BadOption("The bot cannot play a demo. Turn the demo off.", about=["demo"])
        two_players.check_alone(options)
        return Pilot()


@lru_cache(maxsize=256)
def _next_medal(passed: int, link: str) -> str:
    """Return "3 to gold", say, or nothing once the last medal is won."""
    for medal, needed in MEDALS.items():
        if passed < needed:
            return f"{needed - passed} {link} {medal}"
    return ""


def _ending(scene: Scene) -> str:
    return f"hit {scene.hit}" if scene.hit else "reached the goal"
