"""One pupil's way through a lesson, a word at a time."""

from arcade.core.text import counted
from arcade.play.lesson import Lesson, reopened
from arcade.play.marks import Mark, pupils_in
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries
from arcade.store.history import ABANDONED


class WordSeries(RoundSeries):
    """The round on one word: the saved one, if there is any, or else the one at `place`."""

    def __init__(self, profile: Profile, lesson: Lesson, place: int, *, text_mode: bool) -> None:
        self._place = place
        super().__init__(
            profile,
            lesson.game_class,
            lesson.options,
            text_mode=text_mode,
            occasion=lesson.occasion,
            unranked="lesson",
        )

    def next_number(self) -> int:
        return self._place

    @property
    def word(self) -> str:
        """The word in play."""
        return str(self.game.round_facts()["word"])

    def act(self, action: str) -> None:
        """Save at once, so that closing the window cannot take a miss back."""
        super().act(action)
        self.save()


class PupilTurn:
    """What the player of a profile has done of a lesson, and what comes next."""

    def __init__(self, profile: Profile, lesson: Lesson, *, text_mode: bool = False) -> None:
        self.profile = profile
        self.lesson = lesson
        self._text_mode = text_mode
        self._series: WordSeries | None = None
        self._marks: dict[str, Mark] = {}
        """Kept here too, so that a store that fails does not bring a word round again."""
        self._read_marks()

    def _read_marks(self) -> None:
        for pupil in pupils_in(self.profile.store, self.lesson, self.profile.player).values():
            self._marks |= pupil.marks

    @property
    def marks(self) -> dict[str, Mark]:
        """The pupil's marks, in the order of the list."""
        marks = self._marks
        if self._series and (game := self._series.game).is_over:
            marks = {self._series.word: Mark.of(game.status, game.round_facts())} | marks
        return {word: marks[word] for word in self.lesson.words if word in marks}

    @property
    def is_finished(self) -> bool:
        """Whether every word has a mark."""
        return self.lesson.is_finished_by(self.marks)

    @property
    def position(self) -> str:
        """Where the word in play is in the list, such as "word 3 of 10"."""
        words = list(self.lesson.words)
        place = words.index(self._word) + 1 if self._word in words else len(words)
        return f"word {place} of {len(words)}"

    @property
    def answer(self) -> str:
        """What to tell a pupil who gives the word in play up."""
        return f"The word was '{self.lesson.words.get(self._word, self._word)}'"

    @property
    def _word(self) -> str:
        return self._series.word if self._series else ""

    def next_word(self) -> RoundSeries | None:
        """Return the round to play now, if any is left. A word that was begun and left is lost."""
        lesson = reopened(self.profile, self.lesson)
        if (last := self._series) and last.is_worth_saving:
            last.give_up()
            self.lesson.give_up(self.profile, last.game)
            self._marks.setdefault(last.word, Mark.of(ABANDONED, last.game.round_facts()))
        self._marks = self.marks if lesson.occasion == self.lesson.occasion else {}
        self.lesson, self._series = lesson, None
        self._read_marks()
        left = {word: place for place, word in enumerate(lesson.words) if word not in self._marks}
        if left:
            first = min(left.values())
            self._series = WordSeries(self.profile, lesson, first, text_mode=self._text_mode)
            if self._series.word not in left:  # a saved word that the list has since lost
                self._series.deal()
        return self._series

    def praise(self) -> tuple[str, str]:
        """Return the heading of the summary, and how many words were found."""
        solved, total = sum(mark.is_solved for mark in self.marks.values()), len(self.lesson.words)
        heading = "Well done" if 2 * solved >= total else "Good try"
        heading = heading if self.words_to_practise() else "Perfect"
        return heading, f"You found {solved} of {counted(total, 'word')}."

    def words_to_practise(self) -> list[str]:
        """Return the words that were lost or misspelt, as they are written."""
        marks = self.marks.items()
        hard = (word for word, mark in marks if mark.wrong_words or not mark.is_solved)
        return [self.lesson.words[word] for word in hard]
