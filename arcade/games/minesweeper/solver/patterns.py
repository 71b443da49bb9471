"""The two rules that a player applies at a glance: one number, and two numbers that overlap."""

from collections.abc import Callable, Iterator

from arcade.games.minesweeper.solver.position import Position, Spot

Proof = tuple[frozenset[Spot], bool, tuple[Spot, ...]]  # spots, whether mines, the numbers used
Pattern = Callable[[Position], Iterator[Proof]]


def one_number(position: Position) -> Iterator[Proof]:
    """Find numbers that have all their mines, or only just room for them."""
    for number, (spots, need) in position.clues.items():
        if need == 0 or need == len(spots):
            yield spots, need > 0, (number,)


def overlap(position: Position) -> Iterator[Proof]:
    """Find a number that can only be met by filling its own spots and using up another number."""
    clues = position.clues
    numbers_at: dict[Spot, list[Spot]] = {}
    for number, (spots, _) in clues.items():
        for spot in spots:
            numbers_at.setdefault(spot, []).append(number)
    for first, (spots, need) in clues.items():
        for second in {number for spot in spots for number in numbers_at[spot]}:
            other_spots, other_need = clues[second]
            if need >= other_need and need - other_need == len(own := spots - other_spots):
                if own:
                    yield own, True, (first, second)
                if rest := other_spots - spots:
                    yield rest, False, (first, second)


def apply(pattern: Pattern, position: Position) -> bool:
    """Learn all that one sweep of a pattern proves, and say whether there was anything."""
    safe: set[Spot] = set()
    mines: set[Spot] = set()
    for spots, is_mine, _ in pattern(position):
        (mines if is_mine else safe).update(spots)
    position.learn(safe, mines)
    return bool(safe or mines)


def find_safe(position: Position) -> bool:
    """Apply the patterns, simplest first, until a spot is safe to open or they run dry."""
    while not position.safe and (apply(one_number, position) or apply(overlap, position)):
        pass
    return bool(position.safe)
