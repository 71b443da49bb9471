"""Figures, their targets, and the Markdown table of them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

_HEADINGS = ("Measure", "Arcade", "Beside", "Ratio", "Target", "Result")


class Target(NamedTuple):
    """The most that a figure may be: in its own unit, or as a multiple of another figure."""

    limit: float
    times: str | None = None
    is_floor: bool = False
    """Whether the limit is the least instead."""


class Row(NamedTuple):
    """One of our figures, and those that it is set beside."""

    measure: str
    ours: float
    unit: str
    target: Target
    beside: Mapping[str, float] = {}

    @property
    def ratio(self) -> float | None:
        """Our figure over the one that the target names, if that was measured."""
        other = self.beside.get(self.target.times or "")
        return None if other is None else self.ours / other

    @property
    def result(self) -> str:
        """Whether the target is met."""
        limit, times, is_floor = self.target
        figure = self.ratio if times else self.ours
        if figure is None:
            return "skipped"
        return "met" if (figure >= limit if is_floor else figure <= limit) else "**missed**"

    def cells(self) -> tuple[str, ...]:
        """Return its line of the table."""
        limit, times, is_floor = self.target
        bound = f"{limit:g} × {times}" if times else f"{limit:g} {self.unit}".strip()
        return (
            self.measure,
            self._shown(self.ours),
            "; ".join(f"{name} {self._shown(figure)}" for name, figure in self.beside.items()),
            "" if self.ratio is None else f"{self.ratio:.2f}",
            f"{'≥' if is_floor else '≤'} {bound}",
            self.result,
        )

    def _shown(self, figure: float) -> str:
        number = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
        return f"{number} {self.unit}".strip()


def picked(figures: Mapping[str, float], *names: str) -> dict[str, float]:
    """Return the named figures, without those of missing peers."""
    return {name: figures[name] for name in names if name in figures}


def markdown(rows: Iterable[Row]) -> str:
    """Return the table."""
    lines = [_HEADINGS, ("---",) * len(_HEADINGS), *(row.cells() for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
