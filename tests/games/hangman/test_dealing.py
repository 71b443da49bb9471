"""Which word a round gets: lists, packs, difficulty, repeats and modes."""

import json
from itertools import pairwise, product
from pathlib import Path

import pytest

from arcade import BadFile, BadOption
from arcade.games.common import shipped
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import graded
from tests.games.edits import needs_shipped_words
from tests.games.hangman.helpers import dealt, play, screen, seat, word_file

FRUIT = ["apple", "banana", "cherry", "damson", "elderberry", "fig", "grape"]


def word_for(seat):
    return Hangman.prepare(seat)["word"]


@needs_shipped_words
def test_words_come_from_the_shipped_list_and_vary_with_the_seed():
    words = {word_for(seat(seed=seed)) for seed in range(20)}
    assert len(words) > 15
    assert words <= set(Path(shipped("words.txt")).read_text().split())


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_no_word_repeats_until_the_list_is_used_up_even_across_runs(tmp_path, count):
    words, memory, drawn = word_file(tmp_path, *FRUIT[:count]), {}, []
    for run in range(20 * count):
        drawn.append(word_for(seat(memory, seed=run, words=words)))
        memory = json.loads(json.dumps(memory))
    for start in range(0, len(drawn), count):
        assert sorted(drawn[start : start + count]) == FRUIT[:count]
    assert count == 1 or all(first != second for first, second in pairwise(drawn))


def test_a_long_list_takes_two_numbers_to_remember(tmp_path):
    words, memory = word_file(tmp_path, *map("".join, product("abcdefghij", repeat=4))), {}
    assert len({word_for(seat(memory, words=words)) for _ in range(50)}) == 50
    assert list(memory.values()) == [[1, 50]]


def test_a_chosen_seed_goes_through_the_list_by_round_number_alone(tmp_path):
    words, memory = word_file(tmp_path, *FRUIT), {}

    def sitting():
        seats = (seat(memory, words=words, number=number) for number in range(len(FRUIT)))
        return [word_for(each._replace(seed_chosen=True)) for each in seats]

    first = sitting()
    word_for(seat(memory, seed=99, words=words))
    assert sitting() == first
    assert sorted(first) == FRUIT


def test_the_daily_word_is_the_same_for_everyone():
    veteran = {}
    word_for(seat(veteran, seed=5))
    seats = (seat(seed=20240229), seat(veteran, seed=20240229, player="Bo", number=3))
    assert len({word_for(each._replace(daily=True)) for each in seats}) == 1


def test_editing_a_list_changes_the_next_round_and_its_mode(tmp_path):
    before = dealt(seat(words=word_file(tmp_path, "apple"))).game
    after = dealt(seat(words=word_file(tmp_path, "banana"))).game
    assert (before.puzzle.word, after.puzzle.word) == ("apple", "banana")
    assert before.mode.startswith("list.txt ")
    assert before.mode != after.mode


def test_a_missing_or_empty_list_is_named(tmp_path):
    for path in (str(tmp_path / "list.txt"), word_file(tmp_path, name="empty-list.txt")):
        with pytest.raises(BadFile, match=r"list\.txt"):
            dealt(seat(words=path))


def test_skipped_entries_are_reported_until_play_begins(tmp_path):
    session = dealt(seat(words=word_file(tmp_path, "apple", "1234", "x" * 61, "pear")))
    for shown in (screen(session), session.game.describe(), session.observe()["notice"]):
        assert "Skipped 2 entries in list.txt" in shown
    assert "Skipped" not in screen(play(session, "guess a"))


def test_a_clue_comes_with_its_word(tmp_path):
    session = dealt(seat(words=word_file(tmp_path, "cat\tIt purrs" + " and purrs" * 99)))
    assert play(session, "clue").observe()["clue"].startswith("It purrs and")


@pytest.mark.parametrize(
    "pack", sorted(Path(shipped("assets/packs")).iterdir()), ids=lambda pack: pack.stem
)
def test_a_pack_deals_one_of_its_lines(pack):
    game = dealt(seat(pack=pack.stem)).game
    assert f"{game.puzzle.word}\t{game.puzzle.clue}" in pack.read_text().splitlines()
    assert game.mode == pack.stem


def test_a_pack_and_a_list_together_are_refused(tmp_path):
    with pytest.raises(BadOption, match="not both"):
        dealt(seat(pack="food", words=word_file(tmp_path, "apple")))


@needs_shipped_words
def test_difficulty_goes_by_letters_and_not_by_length():
    words = [
        *Path(shipped("words.txt")).read_text().split(),
        "tree",
        "jazz",
        "entertain",
        "bookkeeping",
    ]
    easy, normal, hard = (graded(words, level) for level in ("easy", "normal", "hard"))
    assert sorted(easy + normal + hard) == sorted(words)
    assert {"tree", "entertain"} <= set(easy)
    assert {"jazz", "bookkeeping"} <= set(hard)
    assert word_for(seat(difficulty="hard")) in hard


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_a_list_of_one_word_serves_every_difficulty(difficulty):
    assert graded(["apple"], difficulty) == ["apple"]


@pytest.mark.parametrize(
    ("chosen", "mode"),
    [
        ({}, "standard"),
        ({"picture": "snowman"}, "standard"),
        ({"lives": 0}, "unlimited lives"),
        ({"classic": True}, "classic"),
        ({"pack": "food", "difficulty": "hard", "lives": 1}, "food, hard, 1 life"),
        ({"two_players": True, "difficulty": "hard"}, "two players"),
    ],
)
def test_unlike_rounds_have_unlike_modes(chosen, mode):
    assert dealt(seat(**chosen)).game.mode == mode


@pytest.mark.parametrize(
    ("chosen", "about"),
    [
        ({"two-players": True, "classic": True}, ["two-players", "classic"]),
        ({"words": True, "pack": "food"}, ["pack", "words"]),
        ({"clue-column": "2"}, ["clue-column"]),
        ({"words": True, "word-column": "Tree"}, ["word-column"]),
        ({"words": True, "clue-column": "9"}, ["clue-column"]),
        ({"lesson": True}, ["lesson"]),
        ({"lesson": True, "pack": "food", "difficulty": "easy"}, ["difficulty", "lesson"]),
    ],
)
def test_options_that_cannot_be_dealt_are_named(tmp_path, chosen, about):
    place = seat()
    place.options.update(chosen, words=chosen.get("words") and word_file(tmp_path, "oak\tAcorns"))
    with pytest.raises(BadOption) as refusal:
        dealt(place)
    assert list(refusal.value.about) == about
