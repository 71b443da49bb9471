"""A round of Flappy Box: a flight, a duel or a demo, with its goal, its ghost and its result."""

from collections.abc import Sequence
from functools import cached_property

from arcade import (
    BadOption,
    Bot,
    Canvas,
    Deal,
    Game,
    Json,
    Key,
    Options,
    Seat,
    Status,
    shortened,
    unknown,
)
from arcade.games import two_players
from arcade.games.flappy.declarations import FlappyDeclarations
from arcade.games.flappy.files import best_run, keep_if_best
from arcade.games.flappy.options import FIRST_FLAP, FLAP, SECOND_FLAP
from arcade.games.flappy.rules import constants
from arcade.games.flappy.rules.demos import demo_scene
from arcade.games.flappy.rules.duel import Duel
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.ghost import Ghost
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.view import observation, wording


class Flappy(FlappyDeclarations):
    """Flap through the openings. A pipe, the floor or the ceiling ends the round."""

    bot_options = {"goal": constants.BOT_GOAL}

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.goal: int | None = deal.options["goal"]
        self.demo: str | None = deal.options["demo"]
        self.names = two_players.player_names(deal)
        self.ghost: Ghost | None = None
        self.duel: Duel | None = None
        self.crash_frame = 0
        difficulty = constants.DIFFICULTIES[deal.options["difficulty"]]
        if self.demo:
            self.scene: Scene = demo_scene(self.demo, deal.seed, difficulty)
        elif len(self.names) > 1:
            self.duel = Duel(self.names, deal.seed, difficulty)
            self.scene = self.duel.flights[0]
            self.mark_unranked(two_players.UNRANKED)
        elif "ghost" in deal.material:
            self.ghost = Ghost(deal.material["ghost"], difficulty)
            self.scene = Flight(self.ghost.seed, difficulty)
            self.mark_unranked("ghost")
        else:
            self.scene = Flight(deal.seed, difficulty)

    # The rules

    def update(self, action: str) -> None:
        if self.duel:
            self._update_duel(self.duel, action)
        else:
            self._update_alone(action)
        self.score = self.scene.passed

    def _update_alone(self, action: str) -> None:
        if action == "flap":
            self.scene.flap()
        elif action != "tick":
            raise unknown(action, self.actions)
        elif self.scene.is_moving:
            self.scene.tick()
            if self.ghost:
                self.ghost.tick()
        if self.scene.hit:
            self.status = Status.LOST
        elif self.scene.passed == self.goal:
            self.status = Status.WON

    def _update_duel(self, duel: Duel, action: str) -> None:
        player, verb = two_players.whose_action(action, self.names)
        if verb == "flap":
            duel.flap(player)
        elif action == "tick":
            duel.tick()
        else:
            raise unknown(action, f"{SECOND_FLAP.command}, {self.actions}")
        if duel.leader.hit or duel.leader.passed == self.goal:
            self.status = Status.WON if duel.winner == self.player else Status.LOST

    @property
    def followed(self) -> Scene:
        """The scene whose pipes are on show. In a duel it outlasts the other's crash."""
        return self.duel.leader if self.duel else self.scene

    @property
    def tick_rate(self) -> int:
        return constants.TICKS_A_SECOND if self.followed.is_moving and not self.is_over else 0

    @property
    def is_demo(self) -> bool:
        return self.demo is not None

    @property
    def can_be_won(self) -> bool:
        return bool(self.goal or self.duel)

    @property
    def progress(self) -> float:
        return self.scene.distance

    # What the player sees

    def render(self, canvas: Canvas) -> None:
        self.render_race(canvas, ())

    def render_race(self, canvas: Canvas, rivals: Sequence[Game]) -> None:
        from arcade.games.flappy.view.picture import draw

        others = [(rival.player, rival.scene) for rival in rivals if isinstance(rival, Flappy)]
        others += [("", self.ghost)] if self.ghost else []
        draw(canvas, self.followed, self.duel, others, self._caption, self.crash_frame)

    def animate(self) -> bool:
        self.crash_frame += 1
        has_crashed = bool(self.followed.hit) and not self.demo
        return has_crashed and self.crash_frame < constants.CRASH_FRAMES

    def active_keys(self) -> Sequence[Key]:
        if not self.duel:
            return (FLAP,) if self.scene.can_flap else ()
        players = zip((FIRST_FLAP, SECOND_FLAP), self.names, self.duel.flights, strict=True)
        return [key._replace(label=shortened(n, 12)) for key, n, each in players if not each.hit]

    def observe(self) -> Json:
        seen = observation.of_scene(self.scene, self.followed, self.tick_rate > 0)
        if self.ghost:
            seen |= observation.of_ghost(self.ghost, self.scene)
        if self.duel:
            seen |= observation.of_duel(self.duel, self.is_over)
        return seen

    def describe(self) -> str:
        if self.duel:
            return f"{self.headline}.\n{wording.narrate_duel(self.duel)}"
        return f"{self.headline}. {wording.narrate(self.scene, self.ghost, self._caption)}"

    @property
    def _caption(self) -> str:
        return wording.caption(self.scene, self.ghost, self.deal.options)

    @cached_property
    def mode(self) -> str:
        if self.demo:
            return f"{self.demo} demo"
        extras = {"ghost": self.ghost, "two players": self.duel, f"goal {self.goal}": self.goal}
        return ", ".join([self.deal.options["difficulty"], *filter(extras.get, extras)])

    @property
    def headline(self) -> str:
        if self.duel:
            return wording.duel_scores(self.duel)
        return "Demo" if self.demo else wording.headline(self.score, self.goal, self.scene.medal)

    # The result

    @property
    def verdict(self) -> str:
        if self.duel:
            return two_players.verdict_for(self.duel.winner)
        return "Landed" if self.demo else super().verdict

    def results(self) -> list[str]:
        if self.demo:
            return ["The box has landed, which ends the demo."]
        if self.duel:
            return wording.duel_results(self.duel)
        return wording.results(self.scene, self.ghost)

    def share(self) -> str:
        return wording.share(self.scene)

    def round_facts(self) -> Json:
        return {"flaps": len(self.scene.flaps)} if isinstance(self.scene, Flight) else {}

    def match_points(self) -> dict[str, int]:
        return two_players.points_for(self.names, self.duel.winner) if self.duel else {}

    # Between rounds

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        if seat.options["two-players"] and (seat.options["ghost"] or seat.options["demo"]):
            raise BadOption("Two players can have no ghost or demo: drop one of the options.")
        run = best_run(seat) if seat.options["ghost"] else None
        return {"ghost": run} if run else {}

    def keep(self, seat: Seat) -> None:
        if self.is_over and isinstance(self.scene, Flight):
            keep_if_best(self.scene, seat)

    def snapshot(self) -> Json | None:
        if self.duel:
            return self.duel.snapshot()
        if not isinstance(self.scene, Flight):
            return None
        return {"flight": self.scene.snapshot(), "ghost": self.ghost and self.ghost.snapshot()}

    def restore(self, snapshot: Json) -> None:
        if self.duel:
            self.duel.restore(snapshot)
        elif isinstance(self.scene, Flight):
            self.scene.restore(snapshot["flight"])
        if self.ghost:
            self.ghost.restore(snapshot["ghost"])

    # Other ways to play

    def expand(self, line: str) -> str:
        """In text mode `f` and `2 f` flap, and a bare number lets that many ticks pass."""
        short = line.strip().lower()
        forms = {"f": "flap", "2 f": SECOND_FLAP.command, "t": "tick"}
        return f"tick {short}" if short.isdigit() else forms.get(short, line)

    @classmethod
    def bot(cls, options: Options) -> Bot:
        from arcade.games.flappy.bot import Pilot

        if options["demo"]:
            raise BadOption("The bot cannot play a demo. Turn the demo off.")
        two_players.check_alone(options)
        return Pilot()
