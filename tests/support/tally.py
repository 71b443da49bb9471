"""Tiny games that exercise everything the arcade does around a game."""

import os
from pathlib import Path

from arcade import (
    BadFile,
    Choice,
    File,
    Game,
    Key,
    Number,
    Refused,
    Report,
    Status,
    Switch,
    unknown,
)


def check_motto(path):
    motto = Path(path).read_text()
    return Report({"motto": motto}, f"It says {motto}", [] if motto else ["it is empty"])


class Tally(Game):
    """`add N` scores, `win` and `lose` end the round, and `peek` is cheating."""

    name = "tally"
    title = "Tally"
    blurb = "Count to 100%."
    how_to_play = "Add numbers."
    actions = "add N, win, lose"
    options = (
        Choice("level", "how hard", ("easy", "hard"), "easy", overrides=("goal",)),
        Number("goal", "the score that wins", 1, 99),
        Switch("demo", "only a show"),
        File("motto", "a file with a motto", check=check_motto),
    )
    keys = (Key("add 1", ("space",), "add"), Key("win", ("w",), "win"))
    bot_options = {"goal": 3}
    daily_options = {"level": "hard"}

    def __init__(self, deal):
        super().__init__(deal)
        self.roll = self.rng.below(1000)

    @classmethod
    def prepare(cls, seat):
        path = seat.options["motto"]
        if path and not os.path.exists(path):
            raise BadFile(f"{path} is missing.")
        return {"motto": Path(path).read_text() if path else ""}

    def update(self, action):
        match action.split():
            case ["add", number] if number.isdigit():
                self.score += int(number)
                if self.score == self.deal.options["goal"]:
                    self.status = Status.WON
            case ["add", *_]:
                raise Refused("Add a number.")
            case ["win" | "lose" as end]:
                self.status = Status.WON if end == "win" else Status.LOST
            case ["peek"]:
                self.mark_unranked("peeking")
            case ["tick"]:
                self.roll = self.rng.below(1000)
            case _:
                raise unknown(action, self.actions)

    def render(self, canvas):
        canvas.centre(1, str(self.score))

    def observe(self):
        return {"roll": self.roll, "motto": self.material["motto"]}

    def describe(self):
        return f"Tally is {self.score}{self.material['motto']}"

    @property
    def is_demo(self):
        return self.deal.options["demo"]

    def keep(self, seat):
        seat.memory["highest"] = max(self.score, seat.memory.get("highest", 0))

    @classmethod
    def bot(cls, options):
        """Wins on an even roll, and on the hard level never gets anywhere."""
        if options["level"] == "hard":
            return lambda seen: "add 0"
        return lambda seen: "lose" if seen["roll"] % 2 else "add 1"


class Race(Tally):
    name = "dash"
    title = "Race"
    timed = True
    real_time = True
    asks_name = True

    @classmethod
    def bot(cls, options):
        return None


class Clock:
    def __init__(self):
        self.now = 0

    def __call__(self):
        return self.now
