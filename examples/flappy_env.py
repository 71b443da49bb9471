"""Flappy Box as a Gymnasium environment, for reinforcement learning.

It needs `pip install gymnasium`. Run this file to see a random player fly.
"""

import gymnasium
import numpy as np

from arcade import headless

TICKS_A_STEP = 4  # fifteen choices a second


def features(observation):
    """Return the box's height, and how far it is from the next opening, each from -1 to 1."""
    box = observation["box"]
    pipe = next(pipe for pipe in observation["pipes"] if pipe["x"] + pipe["width"] > box["x"])
    lengths = [box["y"], pipe["x"] - box["x"], pipe["gap_y"] - box["y"]]
    return np.array(lengths, np.float32) / observation["height"]


class FlappyEnv(gymnasium.Env):
    """Action 1 flaps and 0 waits. The agent sees `features`, and how far the box has just risen."""

    def __init__(self, difficulty="normal", goal=100):
        self.options = {"difficulty": difficulty, "goal": goal}
        self.action_space = gymnasium.spaces.Discrete(2)
        self.observation_space = gymnasium.spaces.Box(-1, 1, shape=(4,))

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.round = headless.start("flappy", self.np_random.integers(2**31), **self.options)
        self.round.act("flap")  # nothing moves until the first flap
        return self._seen(self.round.observe(), self.round.observe()), {}

    def step(self, action):
        before = self.round.observe()
        if action == 1:
            self.round.act("flap")
        if not self.round.game.is_over:
            self.round.act(f"tick {TICKS_A_STEP}")
        after = self.round.observe()
        is_lost, is_won = after["status"] == "lost", after["status"] == "won"
        reward = -1.0 if is_lost else 0.01 + after["score"] - before["score"]
        # The goal only cuts short a flight that could go on, which Gymnasium calls truncation.
        return self._seen(before, after), reward, is_lost, is_won, {"score": after["score"]}

    def _seen(self, before, after):
        now = features(after)
        return np.append(now, now[0] - features(before)[0])


if __name__ == "__main__":
    env = FlappyEnv()
    env.reset(seed=1)
    crashed = finished = False
    while not (crashed or finished):
        _, _, crashed, finished, info = env.step(env.action_space.sample())
    print(f"A random player passed {info['score']} pipes.")
