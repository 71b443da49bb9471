"""Choosing the word for a round."""

from arcade import BadOption, Deal, Rng, Seat, counted, shortened
from arcade.games.hangman.files.missed import missed_in
from arcade.games.hangman.files.sources import Source, lesson_source, source_for
from arcade.games.hangman.rules.alphabets import LATIN, alphabet_for
from arcade.games.hangman.rules.clues import blanked
from arcade.games.hangman.rules.material import (
    LESSON,
    LONGEST_TEXT,
    PRACTICE,
    TWO_PLAYERS,
    Material,
)
from arcade.games.hangman.rules.spelling import NEWEST, NEWEST_NAME
from arcade.games.two_players import player_names

_NOTHING_TO_PRACTISE = "No missed words are left to practise, so here is a new one."


def deal(seat: Seat) -> Material:
    """Return what the round in this seat is played with."""
    return _material(seat)._replace(spelling=NEWEST_NAME)


def _material(seat: Seat) -> Material:
    if seat.options["lesson"]:
        return _for_a_lesson(seat)
    if seat.options["two-players"]:
        return _two_players(seat)
    if not seat.options["practise"]:
        return _from_a_list(seat)
    if missed := missed_in(seat.own_memory):
        return _from_missed_words(seat, missed)
    return _from_a_list(seat)._replace(notice=_NOTHING_TO_PRACTISE)


def _two_players(seat: Seat) -> Material:
    if seat.options["classic"]:
        raise BadOption("The classic dialog is for one player: drop --classic or --two-players.")
    players = player_names(Deal(seat.options, seat.seed, {}, seat.player))
    setter, guesser = reversed(players) if seat.number % 2 else players
    return Material(alphabet=LATIN, source=TWO_PLAYERS, setter=setter, guesser=guesser)


def _from_missed_words(seat: Seat, missed: dict[str, list[str]]) -> Material:
    word = list(missed)[seat.number % len(missed)]
    alphabet = alphabet_for(word, NEWEST.letters(" ".join(missed)), Rng(seat.seed))
    notice = f"{counted(len(missed), 'missed word')} to practise."
    return _word(word, *missed[word])._replace(alphabet=alphabet, source=PRACTICE, notice=notice)


def _for_a_lesson(seat: Seat) -> Material:
    """Go through the list in its own order, with the same keys for every pupil."""
    source = lesson_source(seat.options)
    place = seat.number % len(source.words)
    return _listed_word(source, place, Rng(place))._replace(source=LESSON, notice="")


def _from_a_list(seat: Seat) -> Material:
    source = source_for(seat.options)
    shuffle, dealt = _next_turn(seat, source)
    place = _place_in_list(len(source.words), shuffle, dealt)
    return _listed_word(source, place, Rng(shuffle + dealt))


def _listed_word(source: Source, place: int, rng: Rng) -> Material:
    word = source.words[place]
    material = _word(word, source.written.get(word, ""), source.clues.get(word, ""))
    alphabet = alphabet_for(word, source.letters, rng)
    return material._replace(alphabet=alphabet, source=source.name, notice=source.notice)


def _word(word: str, written: str, clue: str) -> Material:
    clue = shortened(blanked(clue[: 2 * LONGEST_TEXT], word)[:LONGEST_TEXT], LONGEST_TEXT - 1)
    return Material(word, clue=clue, written="" if written == word else written[:LONGEST_TEXT])


def _next_turn(seat: Seat, source: Source) -> tuple[int, int]:
    """Return the seed that shuffles this list, and how many of its words were dealt before.

    These two numbers are all that needs remembering, however long the list is.
    """
    if seat.daily:
        return seat.seed, 0
    if seat.seed_chosen:
        return seat.seed, seat.number
    key = f"dealt:{source.name}:{seat.options['difficulty'] or 'any'}"
    match seat.memory.get(key):
        case [int(shuffle), int(dealt)] if dealt >= 0:
            pass
        case _:
            shuffle, dealt = seat.seed, 0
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
