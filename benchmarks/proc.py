"""What Linux has counted for a running process."""

import re
from pathlib import Path


def cpu_ms(pid: int) -> float:
    """Return the time that all its threads have run, user and system, to the nanosecond."""
    return sum(int(text.split()[0]) for text in _of_threads(pid, "schedstat")) / 1e6


def wake_ups(pid: int) -> int:
    """Return how often its threads have gone to sleep, and so how often they woke."""
    return sum(_field(text, "voluntary_ctxt_switches") for text in _of_threads(pid, "status"))


def resident_mb(pid: int, *, peak: bool = False) -> float:
    """Return its resident memory, now or at its highest."""
    return _field(Path(f"/proc/{pid}/status").read_text(), "VmHWM" if peak else "VmRSS") / 1024


def _of_threads(pid: int, file: str) -> list[str]:
    return [(thread / file).read_text() for thread in Path(f"/proc/{pid}/task").iterdir()]


def _field(status: str, name: str) -> int:
    return int(re.findall(rf"^{name}:\s+(\d+)", status, re.MULTILINE)[0])
