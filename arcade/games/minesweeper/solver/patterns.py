"""The two rules that a player applies at a glance: one number, and two numbers that overlap."""

from collections.abc import Callable, Iterator

from arcade.games.minesweeper.solver.position import Index, Position

Proof = tuple[frozenset[Index], bool, tuple[Index, ...]]  # cells, whether mines, the numbers used
Pattern = Callable[[Position], Iterator[Proof]]


def one_number(position: Position) -> Iterator[Proof]:
    """Find numbers that have all their mines, or only just room for them."""
    for number, (cells, need) in position.clues.items():
        if need == 0 or need == len(cells):
            yield cells, need > 0, (number,)


def overlap(position: Position) -> Iterator[Proof]:
    """Find a number that can only be met by filling its own cells and using up another number."""
    clues = position.clues
    numbers_at: dict[Index, list[Index]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            numbers_at.setdefault(cell, []).append(number)
    for first, (cells, need) in clues.items():
        for second in {number for cell in cells for number in numbers_at[cell]}:
            other_cells, other_need = clues[second]
            if need >= other_need and need - other_need == len(own := cells - other_cells):
                if own:
                    yield own, True, (first, second)
                if rest := other_cells - cells:
                    yield rest, False, (first, second)


def apply(pattern: Pattern, position: Position) -> bool:
    """Learn all that one sweep of a pattern proves, and say whether there was anything."""
    safe: set[Index] = set()
    mines: set[Index] = set()
    for cells, is_mine, _ in pattern(position):
        (mines if is_mine else safe).update(cells)
    position.learn(safe, mines)
    return bool(safe or mines)


def find_safe(position: Position) -> bool:
    """Apply the patterns, simplest first, until a cell is safe to open or they run dry."""
    while not position.safe and (apply(one_number, position) or apply(overlap, position)):
        pass
    return bool(position.safe)
