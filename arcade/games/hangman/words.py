"""Where a round's word comes from: a list, a lesson, the player's missed words or a friend."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arcade import (
    BadOption,
    Deal,
    Memory,
    Options,
    Rng,
    Seat,
    Status,
    counted,
    shortened,
    text_width,
)
from arcade.entries import forms_of, normalise, tidy
from arcade.games.common import checksum, file_name, shipped
from arcade.games.hangman.rules.letters import LATIN, NEWEST, NEWEST_NAME, alphabet_for, plain
from arcade.games.hangman.rules.puzzle import LONGEST_TEXT, Material, Puzzle, can_be_played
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
        material = _material(word, written, clue, _letters_in(missed), seat.seed, PRACTICE)
        return material._replace(notice=f"{counted(len(missed), 'missed word')} to practise.")
    source = source_for(seat.options)
    shuffle, dealt = _next_turn(seat, source)
    word = source.words[_place_in_list(len(source.words), shuffle, dealt)]
    written, clue = source.written.get(word, ""), source.clues.get(word, "")
    material = _material(word, written, clue, source.letters, shuffle + dealt, source.name)
    return material._replace(notice=_NONE_MISSED if seat.options["practise"] else source.notice)


def _material(
    word: str, written: str, clue: str, letters: set[str], seed: int, source: str
) -> Material:
    """Return a word with its clue, and with keys that are drawn from the `letters` of its list."""
    alphabet = alphabet_for(word, letters, Rng(seed))
    clue = shortened(blanked(clue[: 2 * LONGEST_TEXT], word)[:LONGEST_TEXT], LONGEST_TEXT - 1)
    written = "" if written == word else written[:LONGEST_TEXT]
    return Material(word, alphabet, clue, source, written=written, spelling=NEWEST_NAME)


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
    return _material(word, listed[word], clues.get(word, ""), _letters_in(listed), place, LESSON)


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
    if puzzle.status is not Status.WON or (puzzle.options["lesson"] and puzzle.wrong_words):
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
    turns = _turns("".join(words))
    ranked = sorted(words, key=lambda word: _hardness(word, turns))
    start, end = (len(words) * (_THIRDS[difficulty] + step) // 3 for step in (0, 1))
    return ranked[start : max(end, start + 1)]


def _turns(text: str) -> dict[str, int]:
    """Return when each letter of the text is found, counting from 0, if the commonest go first."""
    letters = {letter: count for letter, count in Counter(text).items() if letter.isalpha()}
    keys: Counter[str] = Counter()
    for letter, count in letters.items():
        keys[plain(letter)] += count
    turns = {key: turn for turn, (key, _) in enumerate(keys.most_common())}
    return {letter: turns[plain(letter)] for letter in letters}


def _hardness(word: str, turns: Mapping[str, int]) -> tuple[int, int]:
    """Count the misses until two thirds of a word show and, to break ties, until all of it does."""
    found_at = sorted(turns[letter] for letter in word if letter in turns)
    mostly = found_at[: (2 * len(found_at) + 2) // 3]
    return mostly[-1] - len(set(mostly)), found_at[-1] - len(set(found_at))


# Clues, which must not hold their own answer

_GAP = "___"
_SHOWS_IN_OTHER_WORDS = 4
"""From this length on, as *ball* does in *football*; *cat* is safe in *catch*."""


def blanked(clue: str, word: str) -> str:
    """Return a clue with a gap wherever it has a form of the word, whatever case and accents."""
    forms = [word, *(form for form in forms_of(word) if len(form) > 1)]
    pattern = "|".join(map(_pattern_for, sorted(forms, key=len, reverse=True)))
    for found in reversed(list(re.finditer(pattern, _folded(clue)))):
        clue = clue[: found.start()] + _GAP + clue[found.end() :]
    return clue


def _pattern_for(word: str) -> str:
    pattern = re.escape(_folded(word))
    if text_width(word) > len(word) or re.match("[\u0e00-\u0eff]", word):  # written unspaced
        return pattern
    if len(word) >= _SHOWS_IN_OTHER_WORDS:  # An ending stays, but `t___` for train would mislead.
        return rf"(?<!\w)(?:{pattern}|\w+{pattern}\w*)"
    return rf"(?<!\w){pattern}(?=s?(?!\w))" if len(word) > 2 else rf"(?<!\w){pattern}(?!\w)"


def _folded(text: str) -> str:
    """Return one plain character for each of those in `text`."""
    return "".join(plain((normalise(character) or " ")[0]) for character in text)
