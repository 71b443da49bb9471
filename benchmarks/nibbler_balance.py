"""Is Nibbler's arena fair, are its bots beatable, and can the daily par be reached?

Usage: python benchmarks/nibbler_balance.py [seats] [skill] [people] [par]
Exits 1 if a seat wins more than its share, if the good bot loses over 1 round in 20, or if random
keys reach a par.
"""

import math
import sys
from collections import Counter, deque
from copy import deepcopy
from statistics import mean, median

from arcade import Bot, Json, Rng, Status
from arcade.core.session import Session
from arcade.games.nibbler.arena import USUAL_CROWD, Arena
from arcade.games.nibbler.arena_bots import TEMPERS
from arcade.games.nibbler.bot import ArenaBot, par_of, play_by_eye
from arcade.games.nibbler.contest import Solo
from arcade.games.nibbler.game import Nibbler
from arcade.games.nibbler.maze import DIRECTIONS
from arcade.games.nibbler.rules import GROW_EVERY
from arcade.play.bots import play

SEAT_ROUNDS, BOT_ROUNDS, DAILY_DEALS, DAILY_TRIES, RANDOM_TRIES = 1000, 100, 30, 10, 20


def seats() -> bool:
    """Play six equal bots, and test their wins by chi-squared. A shared win is split."""
    wins = [0.0] * USUAL_CROWD
    for seed in range(SEAT_ROUNDS):
        arena = Arena([], USUAL_CROWD, GROW_EVERY, seed)
        for bot in arena.players:
            bot.temper = TEMPERS[1]
        while not arena.is_over:
            arena.tick()
        winners = [bot for bot in arena.players if arena.has_won(bot)]
        for bot in winners:
            wins[bot.number - 1] += 1 / len(winners)
    share = SEAT_ROUNDS / USUAL_CROWD
    x = sum((won - share) ** 2 / share for won in wins)
    # The upper tail of chi-squared with five degrees of freedom.
    p = math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    print(f"Wins by seat: {[round(won, 1) for won in wins]}; chi-squared {x:.1f}, p = {p:.2f}")
    return p > 0.01


def random_bot(seed: int) -> Bot:
    """Return a bot that presses a key at random on about half of the steps."""
    rng = Rng(seed)
    return lambda observation: rng.choice([*DIRECTIONS, *["tick"] * 8])


def skill() -> bool:
    """Play the bot of `arcade bot` against a random one, in an arena for the two."""
    won = 0
    for seed in range(BOT_ROUNDS):
        bots = {"good": ArenaBot(), "random": random_bot(seed)}
        session = Session.deal_shared(Nibbler, {"arena": True}, seed, [*bots], has_bots=False)
        assert session
        while not session.game.is_over:
            for name, bot in bots.items():
                seen = session.seen_by(name)
                if (action := bot(seen.observe())) != "tick":
                    session.act(seen.game.interpret(action) or "")
                    bot(seen.observe())  # having steered, it answers `tick`
            session.act("tick")
        won += session.game.seen_by("good").status is Status.WON
    print(f"The good bot beat the random one in {won} of {BOT_ROUNDS} rounds")
    return won >= 0.95 * BOT_ROUNDS


class SlowPlayer:
    """The good bot, but it sees rivals some steps late, and must rest after each key."""

    def __init__(self, delay: int, rest: int) -> None:
        self._bot, self._rest, self._resting = ArenaBot(), rest, 0
        self._rivals: deque[list[Json]] = deque(maxlen=delay + 1)
        self._has_steered = False

    def __call__(self, observation: Json) -> str:
        """Return the next action."""
        if self._has_steered:
            self._has_steered = False
            return self._bot(observation)
        own, *rivals = observation["players"]
        self._rivals.append(rivals)
        if self._resting:
            self._resting -= 1
            return "tick"
        action = self._bot(observation | {"players": [own, *self._rivals[0]]})
        if action != "tick":
            self._has_steered, self._resting = True, self._rest
        return action


def people() -> bool:
    """Play stand-ins for people against the five usual bots."""
    players = {
        "the good bot": lambda seed: ArenaBot(),
        "250 ms late, 4 keys a second": lambda seed: SlowPlayer(2, 1),
        "375 ms late, 2.7 keys a second": lambda seed: SlowPlayer(3, 2),
        "random keys": random_bot,
    }
    for name, player in players.items():
        games = []
        for seed in range(BOT_ROUNDS):
            session = Session.deal_alone(Nibbler, {"arena": True}, seed)
            play(session, player(seed))
            games.append(session.game)
        places = Counter(game.place[0] for game in games if game.place)
        score = mean(game.score for game in games)
        print(f"{name}: places {[places[n + 1] for n in range(USUAL_CROWD)]}, score {score:.0f}")
    return True


def score_of_random_keys(solo: Solo, rng: Rng) -> int:
    """Play to the end, pressing an arrow at random on every step."""
    while not solo.is_over:
        solo.act(rng.choice(list(DIRECTIONS)))
        solo.tick()
    return solo.own.score


def par() -> bool:
    """Compare each par with the solver, fresh tries of the player that set it, and random keys."""
    shares, reached, lucky = [], 0, []
    for seed in range(DAILY_DEALS):
        session = Session.deal_alone(Nibbler, {}, seed, daily=True)
        assert isinstance(session.game, Nibbler)
        solo = session.game.contest
        assert isinstance(solo, Solo)
        target = par_of(solo)
        for number in range(DAILY_TRIES):
            play_by_eye(tried := deepcopy(solo), Rng(100 + number))
            reached += tried.own.score >= target
        for number in range(RANDOM_TRIES):
            lucky.append(score_of_random_keys(deepcopy(solo), Rng(100 * seed + number)) / target)
        shares.append(target / play(session, Nibbler.bot(session.game.deal.options)).score)
    spread = f"{median(shares):.0%} ({min(shares):.0%} to {max(shares):.0%})"
    print(
        f"Par is {spread} of the solver's score; {reached} of {DAILY_DEALS * DAILY_TRIES} reach it"
    )
    print(f"Random keys: {median(lucky):.0%} of par, and {max(lucky):.0%} at best of {len(lucky)}")
    return max(lucky) < 1


if __name__ == "__main__":
    parts = {part.__name__: part for part in (seats, skill, people, par)}
    passed = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(not all(passed))
