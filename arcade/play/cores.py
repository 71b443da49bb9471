"""How much work can go on at once: bots' rounds, or visitors' frames."""

import os


def usable_cores() -> int:
    """Return the number of cores that this process is allowed, where the system can tell."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
