"""The words that a player has missed, kept with their clues until they are solved."""

from arcade import Memory, Status
from arcade.entries import normalise
from arcade.games.hangman.rules.material import can_be_played
from arcade.games.hangman.rules.round import Round

MOST_MISSED = 200
_KEY = "missed"


def missed_in(own_memory: Memory) -> dict[str, list[str]]:
    """Return each missed word as it was written and its clue, oldest first, by its lower case."""
    stored = own_memory.get(_KEY)
    pairs = filter(_is_sound, stored if isinstance(stored, list) else ())
    return {normalise(pair[0]): pair for pair in pairs}


def _is_sound(pair: object) -> bool:
    match pair:
        case [str(word), str()]:
            return can_be_played(normalise(word))
    return False


def keep(round: Round, own_memory: Memory) -> None:
    """Add a word that was lost or given up, or take a solved one off. The oldest make way."""
    missed = missed_in(own_memory)
    if round.status is not Status.WON:
        missed[round.puzzle.word] = [round.puzzle.written, round.dealt.clue]
    elif missed.pop(round.puzzle.word, None) is None:
        return
    own_memory[_KEY] = list(missed.values())[-MOST_MISSED:]


def listing(own_memory: Memory) -> list[str]:
    """Return a line of the words to practise, if there are any."""
    words = ", ".join(written for written, _ in missed_in(own_memory).values())
    return [f"You missed: {words}"] if words else []
