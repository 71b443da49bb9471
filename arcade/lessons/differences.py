"""Where a pupil's spelling differs from the word."""

from difflib import SequenceMatcher, get_close_matches
from itertools import zip_longest
from operator import ne
from typing import NamedTuple

from arcade.core.text import text_width
from arcade.entries import normalise
from arcade.games.hangman.rules.letters import NEWEST, glyphs_of


class Difference(NamedTuple):
    """Three lines that stand one under another, and the word's glyphs with whether each is met."""

    lines: list[str]
    glyphs: list[tuple[str, bool]]


def difference(typed: str, written: str) -> Difference:
    """Set a try against the nearest form of the word, with a gap where either lacks a letter."""
    form = get_close_matches(typed, NEWEST.answers(written), n=1, cutoff=0)[0]
    tried, wanted = glyphs_of(typed), glyphs_of(form)
    one, other = [*map(normalise, tried)], [*map(normalise, wanted)]
    runs = [run[1:] for run in SequenceMatcher(None, one, other).get_opcodes()]
    if len(one) == len(other) and sum(map(ne, one, other)) <= 2:  # as when two have swapped
        runs = [(0, len(one), 0, len(other))]
    lines, glyphs = ["You typed  ", "The word   ", " " * 11], []
    for start, end, first, last in runs:
        for got, want in zip_longest(tried[start:end], wanted[first:last], fillvalue=""):
            is_met = bool(got and want) and normalise(got) == normalise(want)
            glyphs += [(want, is_met)] if want else []
            width = max(text_width(got), text_width(want))
            for row, text in enumerate([got or "_", want, "" if is_met else "^"]):
                lines[row] += text + " " * (width - text_width(text))
    return Difference(lines, glyphs)
