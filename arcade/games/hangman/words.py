"""Where a round's word comes from: a list, a lesson, the player's missed words or a friend."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arcade import BadOption, Deal, Memory, Options, Rng, Seat, counted
from arcade.entries import normalise, tidy
from arcade.games.common import checksum, file_name, shipped
from arcade.games.hangman.rules.letters import LATIN, NEWEST, NEWEST_NAME, letters_of
from arcade.games.hangman.rules.puzzle import Material, Puzzle, can_be_played
from arcade.games.two_players import player_names
from arcade.lists import read_words

_PACK_FOLDER = shipped("assets/packs")
PACKS = sorted(
    name.removesuffix(".txt") for name in os.listdir(_PACK_FOLDER) if name.endswith(".txt")
)
LIST_PARTS = ("sheet", "word-column", "clue-column")
"""The options that choose a part of the player's own list."""
NOT_IN_A_LESSON = ("difficulty", "practise", "two-players", "classic")
"""The options that would keep a pupil from playing the whole list."""

# The sources that are named by no list.
PRACTICE = "practice"
TWO_PLAYERS = "two players"
LESSON = "lesson"

_NONE_MISSED = "No missed words are left to practise, so here is a new one."


class Source(NamedTuple):
    """A list, cut down to the chosen difficulty."""

    name: str
    """How the mode names it."""
    words: list[str]
    clues: dict[str, str]
    written: dict[str, str]
    letters: set[str]
    notice: str
    doubts: dict[str, str]
    note: str
    part: str
    """The names of its sheet and its column, if the file has several."""


# Dealing


def deal(seat: Seat) -> Material:
    """Return what the round in this seat is played with."""
    if seat.options["lesson"]:
        source = lesson_source(seat.options)
        listed = {word: source.written.get(word, word) for word in source.words}
        return for_a_lesson(source.words[seat.number % len(listed)], listed, source.clues)
    if seat.options["two-players"]:
        return _for_two_players(seat)
    if seat.options["practise"] and (missed := missed_words(seat.own_memory)):
        word = list(missed)[seat.number % len(missed)]
        written, clue = missed[word]
        material = Material.of(word, written, clue, _letters_in(missed), seat.seed, PRACTICE)
        return material._replace(notice=f"{counted(len(missed), 'missed word')} to practise.")
    source = source_for(seat.options)
    shuffle, dealt = _next_turn(seat, source)
    word = source.words[_place_in_list(len(source.words), shuffle, dealt)]
    written, clue = source.written.get(word, ""), source.clues.get(word, "")
    material = Material.of(word, written, clue, source.letters, shuffle + dealt, source.name)
    return material._replace(notice=_NONE_MISSED if seat.options["practise"] else source.notice)


def _for_two_players(seat: Seat) -> Material:
    if seat.options["classic"]:
        problem = "The classic dialog is for one player: drop --classic or --two-players."
        raise BadOption(problem, about=("two-players", "classic"))
    players = player_names(Deal(seat.options, seat.seed, {}, seat.player))
    setter, guesser = reversed(players) if seat.number % 2 else players
    return Material(
        alphabet=LATIN, source=TWO_PLAYERS, setter=setter, guesser=guesser, spelling=NEWEST_NAME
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
    shuffle, dealt = seat.seed, 0
    match seat.memory.get(key):
        case [int(kept_shuffle), int(count)] if count >= 0:
            shuffle, dealt = kept_shuffle, count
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


# Lists


def source_for(options: Options) -> Source:
    """Return the list that the options ask for. It is read again only if it has changed."""
    path, name = list_path(options), None if options["words"] else options["pack"] or ""
    if (chosen := [part for part in LIST_PARTS if options[part]]) and not options["words"]:
        problem = "Sheets and columns are chosen in a list of your own: give --words FILE too."
        raise BadOption(problem, about=chosen)
    version = None
    with suppress(OSError):  # The reader says what is wrong.
        status = os.stat(os.path.expanduser(path))
        version = status.st_ino, status.st_size, status.st_mtime_ns
    parts = options["word-column"], options["clue-column"], options["sheet"]
    return _read(path, version, parts, name, options["difficulty"])


def list_path(options: Options) -> str:
    """Return the file of the list that the options ask for."""
    own, pack = options["words"], options["pack"]
    if own and pack:
        problem = "Words come from one list: give --words or --pack, but not both."
        raise BadOption(problem, about=("pack", "words"))
    return own or (os.path.join(_PACK_FOLDER, f"{pack}.txt") if pack else shipped("words.txt"))


@lru_cache(maxsize=16)
def _read(
    path: str, version: object, parts: tuple[str, str, str], name: str | None, difficulty: str
) -> Source:
    listed = read_words(path, *parts)
    if name is None:
        name = f"{file_name(path)} {checksum(listed.words)}"
    notice = ""
    if listed.lost:
        skipped = counted(listed.lost, "entry", "entries")
        notice = f"Skipped {skipped} in {file_name(path)}; 'arcade check words FILE' says why."
    words = graded(listed.words, difficulty) if difficulty else listed.words
    letters = _letters_in(listed.words)
    chosen = (listed.choices.get(each, {}).get("now", "") for each in ("sheet", "word-column"))
    part = ", ".join(re.sub(r"^\d+ \((.+)\)$", r"\1", title) for title in chosen if title)
    return Source(
        name, words, listed.clues, listed.written, letters, notice, listed.doubts, listed.note, part
    )


def _letters_in(words: Iterable[str]) -> set[str]:
    """Return the keys that find the letters of a list. Each character is looked up only once."""
    return set(NEWEST.letters(" ".join(set("".join(words)))))


# Lessons


def for_a_lesson(word: str, listed: Mapping[str, str], clues: Mapping[str, str]) -> Material:
    """Return one of the words that are `listed` as written, with the same keys for every pupil."""
    place = list(listed).index(word)
    return Material.of(word, listed[word], clues.get(word, ""), _letters_in(listed), place, LESSON)


def lesson_source(options: Options) -> Source:
    """Return the list of a lesson, or raise `BadOption` if the options make none."""
    if not (options["words"] or options["pack"]):
        raise BadOption("A lesson needs a list: give --words FILE.", about=("lesson",))
    for name in NOT_IN_A_LESSON:
        if options[name]:
            problem = f"In a lesson each pupil plays the whole list: drop --{name}."
            raise BadOption(problem, about=(name, "lesson"))
    return source_for(options)


# Missed words

MOST_MISSED = 200


def missed_words(own_memory: Memory) -> dict[str, list[str]]:
    """Return each missed word's written form and clue, oldest first. Damage is passed over."""
    stored, missed = own_memory.get("missed"), {}
    for pair in stored if isinstance(stored, list) else ():
        match pair:
            case [str(written), str(clue)] if can_be_played(normalise(written)):
                missed[normalise(written)] = [tidy(written), clue]
    return missed


def add_missed(own_memory: Memory, written: str, clue: str) -> None:
    """Add a word to those that a player has missed. The oldest make way."""
    missed = missed_words(own_memory) | {normalise(written): [written, clue]}
    own_memory["missed"] = list(missed.values())[-MOST_MISSED:]


def update_missed(puzzle: Puzzle, own_memory: Memory) -> None:
    """Add a word that was lost, given up or misspelt in a lesson, or take a solved one off."""
    if puzzle.hidden or (puzzle.options["lesson"] and puzzle.wrong_words):
        add_missed(own_memory, puzzle.written, puzzle.dealt.clue)
    elif (missed := missed_words(own_memory)).pop(puzzle.word, None):
        own_memory["missed"] = list(missed.values())


# Difficulty

_THIRDS = {"easy": 0, "normal": 1, "hard": 2}


def graded(words: Sequence[str], difficulty: str) -> list[str]:
    """Return the easiest, the middle or the hardest third of the words; always one at least.

    People try the common letters first, and see the word once most of it shows. So a word is as
    hard as the misses that this takes: *jazz* is hard, *tree* is easy, and a long word is either.
    """
    letters = {word: letters_of(word) for word in words}
    commonest_first = Counter("".join(letters.values())).most_common()
    turns = {letter: turn for turn, (letter, _) in enumerate(commonest_first)}
    ranked = sorted(words, key=lambda word: _hardness(letters[word], turns))
    start, end = (len(words) * (_THIRDS[difficulty] + step) // 3 for step in (0, 1))
    return ranked[start : max(end, start + 1)]


def _hardness(letters: str, turns: Mapping[str, int]) -> tuple[int, int]:
    """Count the misses until two thirds of a word show and, to break ties, until all of it does."""
    found_at = sorted(turns[letter] for letter in letters)
    mostly = found_at[: (2 * len(found_at) + 2) // 3]
    return mostly[-1] - len(set(mostly)), found_at[-1] - len(set(found_at))
