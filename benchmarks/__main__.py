"""Run the measures and print their table."""

import argparse
import sys
import time

from benchmarks import table
from benchmarks.lab import set_up
from benchmarks.measures import (
    flappy,
    idle,
    keys,
    memory,
    room,
    scale,
    serve,
    slow_link,
    startup,
    work,
)
from benchmarks.terminal import Spoilt

MEASURES = {
    "startup": startup.measure,
    "keys": keys.measure,
    "flappy": flappy.measure,
    "idle": idle.measure,
    "memory": memory.measure,
    "slow-link": slow_link.measure,
    "scale": scale.measure,
    "serve": serve.measure,
    "room": room.measure,
    "work": work.measure,
}


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Measure the arcade beside its peers."
    )
    parser.add_argument(
        "--only", action="append", choices=MEASURES, help="run this measure; may be repeated"
    )
    parser.add_argument(
        "--checkout", action="store_true", help="measure this environment's arcade, not a wheel"
    )
    return parser.parse_args()


def main() -> int:
    """Return 1 if a measure could not be taken. A missed target is a result, not a failure."""
    arguments = parse_arguments()
    if sys.platform != "linux":
        sys.exit("The benchmarks read /proc, so they need Linux.")
    lab = set_up(from_checkout=arguments.checkout)
    rows: list[table.Row] = []
    failures = []
    for name in arguments.only or MEASURES:
        began = time.monotonic()
        try:
            rows.extend(MEASURES[name](lab))
        except Spoilt as problem:
            failures.append(f"{name} could not be finished: {problem}")
        print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)
    print(table.markdown(rows), *lab.notes(), *failures, sep="\n\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
