"""One pupil's way through a lesson, a word at a time."""

from typing import cast

from arcade.core.errors import Refused
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.text import counted
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import update_missed
from arcade.lessons.lesson import Lesson, reopened
from arcade.lessons.marks import Mark, pupils_in
from arcade.play import offers, scoring
from arcade.play.kinds import Kind, first_that_loads
from arcade.play.profile import Profile
from arcade.play.saves import KeptRound
from arcade.store.history import ABANDONED


class PupilTurn(Kind):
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
        self.lesson = reopened(profile, lesson)
        self._round: KeptRound | None = None
        self._marks = _stored_marks(profile, self.lesson)
        """Kept here too, so that a store that fails does not bring a word round again."""

    @property
    def marks(self) -> dict[str, Mark]:
        """The pupil's marks, in the order of the list."""
        marks = self._marks
        if self._round and (game := self._round.session.game).is_over:
            marks = {self._word: Mark.of(game.status, game.round_facts())} | marks
        return {word: marks[word] for word in self.lesson.words if word in marks}

    @property
    def is_finished(self) -> bool:
        """Whether every word has a mark."""
        return self.lesson.is_finished_by(self.marks)

    @property
    def _word(self) -> str:
        return str(self._round.session.game.round_facts()["word"]) if self._round else ""

    def saved_round(self, profile: Profile, game_class: type[Game]) -> KeptRound | None:
        slots = offers.in_occasion(profile, game_class, self.lesson.occasion)
        self._round = saved = first_that_loads(profile, game_class, slots)
        if saved and (self._word in self._marks or self._word not in self.lesson.words):
            scoring.abandon(profile, saved, self.mode(profile, saved.session.game))
            self._round = None
        return self._round

    def next_round(
        self, profile: Profile, game_class: type[Game], number: int, continued: Options | None
    ) -> KeptRound | None:
        """Deal the first word with no mark. A word that was begun and is left is lost."""
        lesson = reopened(profile, self.lesson)
        if (last := self._round) and last.session.has_begun and not last.session.game.is_over:
            update_missed(cast(Hangman, last.session.game).puzzle, last.seat.own_memory)
            self._marks.setdefault(self._word, Mark.of(ABANDONED, last.session.game.round_facts()))
        earlier = self.marks if lesson.occasion == self.lesson.occasion else {}
        self.lesson, self._marks = lesson, earlier | _stored_marks(profile, lesson)
        for place, word in enumerate(lesson.words):
            if word not in self._marks:
                self._round = KeptRound.deal(
                    profile,
                    game_class,
                    lesson.options,
                    None,
                    occasion=lesson.occasion,
                    number=place,
                )
                self._round.session.game.mark_unranked("lesson")
                return self._round
        return None

    def save_delay_ms(self, kept: KeptRound) -> int:
        """Save at once, so that closing the window cannot take a miss back."""
        return 0

    def give_up_warning(self, game: Game, has_begun: bool) -> str:
        if not has_begun:
            raise Refused("Make a guess before you give up.")
        return "Press that again to give this word up. It is marked as lost."

    def answer(self) -> str:
        return (
            f"The word was '{self.lesson.words.get(self._word, self._word)}'. It is marked as lost."
        )

    @property
    def heading(self) -> str:
        words = list(self.lesson.words)
        place = words.index(self._word) + 1 if self._word in words else len(words)
        return f"word {place} of {len(words)}"

    @property
    def again_label(self) -> str:
        return "summary" if self.is_finished else "next word"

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


def _stored_marks(profile: Profile, lesson: Lesson) -> dict[str, Mark]:
    pupils = pupils_in(profile.store, lesson, profile.player).values()
    return {word: mark for pupil in pupils for word, mark in pupil.marks.items()}
