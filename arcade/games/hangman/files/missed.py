"""The words that each player has missed, kept with their clues until they are solved."""

from arcade import Memory, Status
from arcade.games.hangman.rules.round import Round

MOST_MISSED = 200
_PREFIX = "missed:"


def missed_by(player: str, memory: Memory) -> dict[str, str]:
    """Return each word that a player missed with its clue, oldest first."""
    return dict(memory.get(_PREFIX + player, ()))


def keep(round: Round, memory: Memory) -> None:
    """Add a lost word to its guesser's list, or take a solved one off. The oldest make way."""
    missed = missed_by(round.guesser, memory)
    if round.status is Status.LOST:
        missed[round.puzzle.word] = round.dealt.clue
    elif missed.pop(round.puzzle.word, None) is None:
        return
    memory[_PREFIX + round.guesser] = [list(pair) for pair in missed.items()][-MOST_MISSED:]


def listing(memory: Memory) -> list[str]:
    """Return a line for each player who has words to practise."""
    players = sorted(key.removeprefix(_PREFIX) for key in memory if key.startswith(_PREFIX))
    return [
        f"{player} missed: {', '.join(missed)}"
        for player in players
        if (missed := missed_by(player, memory))
    ]
