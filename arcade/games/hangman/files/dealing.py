"""Choosing the word for a round."""

from arcade import BadOption, Rng, Seat, counted, shortened
from arcade.games.hangman.files.missed import missed_by
from arcade.games.hangman.files.sources import Source, source_for
from arcade.games.hangman.rules.alphabets import LATIN, alphabet_for
from arcade.games.hangman.rules.letters import letters_of
from arcade.games.hangman.rules.material import LONGEST_TEXT, PRACTICE, TWO_PLAYERS, Material

_NOTHING_TO_PRACTISE = "No missed words are left to practise, so here is a new one."


def deal(seat: Seat) -> Material:
    """Return what the round in this seat is played with."""
    if seat.options["two-players"]:
        return _two_players(seat)
    if not seat.options["practise"]:
        return _from_a_list(seat)
    if missed := missed_by(seat.player, seat.memory):
        return _from_missed_words(seat, missed)
    return _from_a_list(seat)._replace(notice=_NOTHING_TO_PRACTISE)


def _two_players(seat: Seat) -> Material:
    if seat.options["classic"]:
        raise BadOption("The classic dialog is for one player: drop --classic or --two-players.")
    players = (seat.player, seat.options["friend"])
    setter, guesser = reversed(players) if seat.number % 2 else players
    return Material(alphabet=LATIN, source=TWO_PLAYERS, setter=setter, guesser=guesser)


def _from_missed_words(seat: Seat, missed: dict[str, str]) -> Material:
    word = list(missed)[seat.number % len(missed)]
    alphabet = alphabet_for(word, letters_of("".join(missed)), Rng(seat.seed))
    notice = f"{counted(len(missed), 'missed word')} to practise."
    return Material(word, alphabet, missed[word], PRACTICE, notice)


def _from_a_list(seat: Seat) -> Material:
    source = source_for(seat.options)
    shuffle, dealt = _next_turn(seat, source)
    word = source.words[_place_in_list(len(source.words), shuffle, dealt)]
    return Material(
        word,
        alphabet_for(word, source.letters, Rng(shuffle + dealt)),
        shortened(source.clues.get(word, "")[:LONGEST_TEXT], LONGEST_TEXT - 1),
        source.name,
        source.notice,
    )


def _next_turn(seat: Seat, source: Source) -> tuple[int, int]:
    """Return the seed that shuffles this list, and how many of its words were dealt before.

    These two numbers are all that needs remembering, however long the list is.
    """
    if seat.daily:
        return seat.seed, 0
    if seat.seed_chosen:
        return seat.seed, seat.number
    key = f"dealt:{source.name}:{seat.options['difficulty'] or 'any'}"
    shuffle, dealt = seat.memory.get(key, (seat.seed, 0))
    seat.memory[key] = [shuffle, dealt + 1]
    return shuffle, dealt


def _place_in_list(count: int, shuffle: int, dealt: int) -> int:
    """Go through the list in shuffled order, and shuffle it anew each time it is used up."""
    lap, turn = divmod(dealt, count)
    if count <= 2:
        return (Rng(shuffle).below(count) + turn) % count
    order = Rng(shuffle + lap).sample(range(count), max(2, turn + 1))
    if lap and turn < 2 and order[0] == _place_in_list(count, shuffle, lap * count - 1):
        order.reverse()  # The last word of one lap must not be the first of the next.
    return order[turn]
