"""One pupil's way through a lesson: a round of Hangman for each word, and then its spelling."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher, get_close_matches
from functools import partial
from itertools import zip_longest
from operator import ne
from typing import NamedTuple, cast

from arcade import Game, Options, Refused, counted, printable, text_width
from arcade.core.options import settle
from arcade.entries import MAX_LENGTH, normalise, tidy
from arcade.games.hangman import words
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.rules.letters import NEWEST, blanked, glyphs_of, is_spelt_right
from arcade.lessons.lesson import HANGMAN, SPELLING, Lesson
from arcade.lessons.marks import Mark, Paper, Pupil, pupils_in
from arcade.play.kinds import Kind, saved_in
from arcade.play.profile import Profile
from arcade.play.saves import KeptRound
from arcade.store.preferences import player_key

RESET = "Your teacher has started your lesson again."


def progress_of(profile: Profile, lesson: Lesson) -> Pupil:
    """Return the player's own marks."""
    pupils = pupils_in(profile.store, lesson, profile.player)
    return pupils.get(player_key(profile.player), Pupil(profile.player, {}, has_begun=False))


def watch_for_reset(profile: Profile, lesson: Lesson) -> Callable[[], bool]:
    """Return a function that says whether the teacher has reset the player since this call."""
    paper = partial(Paper.read, profile.store, lesson, profile.player)
    resets = paper().resets
    return lambda: paper().resets != resets


def _place(lesson: Lesson, left: list[str]) -> str:
    return f"word {len(lesson.words) - len(left) + 1} of {len(lesson.words)}"


class HangmanTurn(Kind):
    """The kind of series in which a pupil plays each word of a lesson that has no mark yet."""

    is_voluntary = False
    shows_records = False
    restart_label = "give up"
    how_to_play = (
        "Guess a letter, or the whole word when you know it. A wrong guess costs a life; "
        "a repeat costs nothing.\n"
        "You play each word once. If you leave, you carry on later from the same place."
    )

    def __init__(self, profile: Profile, lesson: Lesson) -> None:
        self._lesson, self._word = lesson, ""
        self.start_afresh(profile)

    def start_afresh(self, profile: Profile) -> None:
        """Go by the pupil's marks as they stand, with no round in hand."""
        self._round: KeptRound | None = None
        self._left = progress_of(profile, self._lesson).left(self._lesson, HANGMAN)
        """The words with no mark, as they stood when the present one was dealt."""
        self.is_reset = watch_for_reset(profile, self._lesson)

    def saved_round(self, profile: Profile, game_class: type[Game]) -> KeptRound | None:
        self._round = saved = saved_in(profile, game_class, self._lesson.occasion)
        self._word = str(saved.session.game.round_facts()["word"]) if saved else ""
        if saved and self._word not in self._left:
            saved.drop()
            self._round = None
        return self._round

    def next_round(
        self, profile: Profile, game_class: type[Game], number: int, continued: Options | None
    ) -> KeptRound | None:
        """Deal the first word with no mark. A word that was begun and is left is lost."""
        lesson, last = self._lesson, self._round and self._round.session
        self._left = progress_of(profile, lesson).left(lesson, HANGMAN)
        if last and last.has_begun and not last.game.is_over:
            words.update_missed(cast(Hangman, last.game).puzzle, profile.memory(Hangman).own)
            self._left = [word for word in self._left if word != self._word]
        if not self._left:
            return None
        self._word, options = self._left[0], settle(Hangman.options, lesson.options)
        material = words.for_a_lesson(self._word, lesson.words, lesson.clues).as_json()
        self._round = KeptRound.deal(
            profile, game_class, options, None, occasion=lesson.occasion, material=material
        )
        self._round.session.game.mark_unranked("lesson")
        return self._round

    def forget(self) -> None:
        """Delete the save of the present round."""
        if self._round:
            self._round.drop()

    def save_delay_ms(self, kept: KeptRound) -> int:
        """Save at once, so that closing the window cannot take a miss back."""
        return 0

    def give_up_warning(self, game: Game, has_begun: bool) -> str:
        if not has_begun:
            raise Refused("Make a guess before you give up.")
        return "Press that again to give this word up. It is marked as lost."

    def answer(self) -> str:
        return f"The word was '{self._lesson.words[self._word]}'. It is marked as lost."

    @property
    def heading(self) -> str:
        return _place(self._lesson, self._left)

    @property
    def again_label(self) -> str:
        if len(self._left) > 1:
            return "next word"
        return "last level" if SPELLING in self._lesson.activities else "summary"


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


class SpellingTurn:
    """Asks a pupil each word that they have not spelt, and marks their first try."""

    def __init__(self, profile: Profile, lesson: Lesson) -> None:
        self._profile, self.lesson = profile, lesson

    def ask_next(self) -> bool:
        """Turn to the next word, and return whether there is one."""
        lesson = self.lesson
        self.pupil = progress_of(self._profile, lesson)
        self.is_reset = watch_for_reset(self._profile, lesson)
        if self.pupil.activity(lesson) != SPELLING:  # The teacher may have reset them.
            return False
        left = self.pupil.left(lesson, SPELLING)
        self.word, self.written, self.heading = left[0], lesson.words[left[0]], _place(lesson, left)
        self.clue = words.for_a_lesson(self.word, lesson.words, lesson.clues).clue
        clues = [clue.lower() for clue in lesson.clues.values()]
        is_own = clues.count(lesson.clues.get(self.word, "").lower()) == 1
        self.needs_glimpse = not (is_own and any(map(str.isalnum, self.clue)))
        """Whether the word must be shown first, since it has no clue that is its alone."""
        return True

    def shows_unasked(self) -> bool:
        """Note and return whether the word gets its free glimpse. Leaving buys no second one."""
        paper = self._paper()
        if is_due := self.needs_glimpse and paper.shown != self.word:
            self._keep(paper._replace(shown=self.word))
        return is_due

    def note_glimpse(self) -> None:
        """Record that the pupil asks to see the word, before it shows."""
        paper = self._paper()
        if self.word not in [*paper.answers, *paper.glimpsed]:
            self._keep(paper._replace(glimpsed=[*paper.glimpsed, self.word]))

    def answer(self, typed: str) -> bool:
        """Return whether a try is right. Only the first, in any window, is marked.

        Copying the clue's longer form, as `separated` for `She ___d them`, is `Refused`: no try.
        """
        paper, typed = self._paper(), printable(tidy(typed))[: 2 * MAX_LENGTH]
        is_right = is_spelt_right(typed, self.word)
        if not is_right and self._is_clues_form(normalise(typed)):
            raise Refused("That is longer than the word. Take off what was added to it.")
        if self.word not in paper.answers:
            if not is_right:
                words.add_missed(self._profile.memory(Hangman).own, self.written, self.clue)
            self._keep(paper._replace(answers=paper.answers | {self.word: (typed, is_right)}))
        self.pupil = progress_of(self._profile, self.lesson)
        return is_right

    def _is_clues_form(self, tried: str) -> bool:
        """Whether a try holds the word, and stands whole in the clue where that shows a gap."""
        clue = normalise(self.lesson.clues.get(self.word, ""))
        return (
            any(form in tried for form in NEWEST.answers(self.word))
            and blanked(tried, self.word) != tried
            and re.search(rf"(?<!\w){re.escape(tried)}(?!\w)", clue) is not None
        )

    def _paper(self) -> Paper:
        return Paper.read(self._profile.store, self.lesson, self._profile.player)

    def _keep(self, paper: Paper) -> None:
        profile = self._profile
        paper.write(profile.store, self.lesson)
        if profile.files:  # A visitor cannot kill the server, which must not wait for its disk.
            profile.store.database.flush()
        profile.store.database.tell_if_unwritten(profile.warn)


def _trouble_with(mark: Mark) -> str:
    if mark.spelt is False:
        return "misspelt"
    return "not found" if mark.result(HANGMAN) is False else "wrong guess" * bool(mark.wrong_words)


def summary_of(pupil: Pupil, lesson: Lesson) -> tuple[str, list[str], dict[str, str]]:
    """Return a word of praise, the totals, and why each word is to be practised, if it is."""
    marks = {written: pupil.mark(word) for word, written in lesson.words.items()}
    hard = {written: why for written, mark in marks.items() if (why := _trouble_with(mark))}
    right, asked, totals = 0, len(marks), []
    if HANGMAN in lesson.activities:
        right = sum(bool(mark.result(HANGMAN)) for mark in marks.values())
        totals.append(f"You found {right} of {counted(asked, 'word')}.")
    if SPELLING in lesson.activities:
        if tries := [mark.spelt for mark in marks.values() if mark.spelt is not None]:
            right, asked = sum(tries), len(tries)
            totals.append(f"You spelt {right} of {counted(asked, 'word')} right.")
        if len(tries) < len(marks):
            totals.append(f"Come back to spell {counted(len(marks) - len(tries), 'word')}.")
    if not hard and all(mark.spelt and not mark.glimpsed for mark in marks.values()):
        return "Perfect", totals, hard
    return "Well done" if 2 * right >= asked else "Good try", totals, hard
