"""What a lesson needs to know of Hangman. It meets the protocol in `arcade.play.lesson`."""

from typing import Protocol

from arcade import Memory, Options
from arcade.games.hangman.files import missed
from arcade.games.hangman.files.sources import lesson_source, path_for
from arcade.games.hangman.rules.round import Round
from arcade.lists import read_roster

usual_options: Options = {"picture": "snowman"}
how_to_play = (
    "Guess a letter, or the whole word when you know it. A wrong guess costs a life; "
    "a repeat costs nothing.\n"
    "You play each word once. If you leave, you carry on later from the same place."
)


class _Played(Protocol):
    round: Round


def list_file(options: Options) -> str:
    """Return the file that the lesson belongs to."""
    return path_for(options)


def words(options: Options) -> dict[str, str]:
    """Return each word of the list in order, with the way it is written."""
    source = lesson_source(options)
    return {word: source.written.get(word, word) for word in source.words}


def roster(options: Options) -> list[str]:
    """Return the names of the class, if they were given."""
    return read_roster(options["roster"]) if options["roster"] else []


def give_up(game: _Played, own_memory: Memory) -> None:
    """Keep a word that was given up for practice, since it is marked as lost."""
    missed.keep(game.round, own_memory)
