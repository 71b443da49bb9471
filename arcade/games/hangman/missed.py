"""The words that each player has missed, kept with their clues until they are solved."""

from arcade import Memory

MOST_MISSED = 200
_PREFIX = "missed:"


def missed_by(player: str, memory: Memory) -> dict[str, str]:
    """Return each word that a player missed with its clue, oldest first."""
    return dict(memory.get(_PREFIX + player, ()))


def remember(player: str, memory: Memory, word: str, clue: str) -> None:
    """Add a word to a player's list. The oldest makes way if the list is full."""
    missed = missed_by(player, memory) | {word: clue}
    _store(player, memory, missed)


def forget(player: str, memory: Memory, word: str) -> None:
    """Take a word off a player's list, if it is there."""
    missed = missed_by(player, memory)
    if missed.pop(word, None) is not None:
        _store(player, memory, missed)


def _store(player: str, memory: Memory, missed: dict[str, str]) -> None:
    memory[_PREFIX + player] = [[word, clue] for word, clue in missed.items()][-MOST_MISSED:]


def listing(memory: Memory) -> list[str]:
    """Return a line for each player who has words to practise."""
    players = sorted(key.removeprefix(_PREFIX) for key in memory if key.startswith(_PREFIX))
    return [
        f"{player} missed: {', '.join(missed)}"
        for player in players
        if (missed := missed_by(player, memory))
    ]
