"""What the arcade offers beyond playing, in one list, so that the menu stays quiet."""

import os
from collections.abc import Callable, Iterator
from functools import partial

from arcade import Game, Options
from arcade.editor.pages import open_editor
from arcade.games.nibbler.game import MAZE, Nibbler
from arcade.lessons.lesson import Lessons
from arcade.lessons.marks_page import MarksPage
from arcade.menu.start import race_replay
from arcade.play import results, review
from arcade.play.profile import Profile
from arcade.screen.app import App
from arcade.screen.listing import Choice, ListPage
from arcade.screen.watch import watch_bot
from arcade.store.preferences import THEME

_MODES_SEARCHED, _MOST_RACES = 20, 3

UseFile = Callable[[type[Game], str, str], None]
"""Chooses a game in the menu, and gives the named option a path."""


class MorePage(ListPage):
    """Lists the extras. Some are for the game that is chosen in the menu, with its `options`."""

    def __init__(self, app: App, chosen: type[Game], options: Options, use_file: UseFile) -> None:
        watch = partial(watch_bot, app, chosen, options)
        self._pages = [
            *_own_best_races(app, chosen),
            Choice("Watch the bot", watch, chosen.title, "B in the menu does this too."),
        ]
        if app.profile.files:
            edit = partial(open_editor, app, partial(use_file, Nibbler, MAZE.name))
            note = "Once saved, it is chosen in the menu."
            self._pages.append(Choice("Make or edit a maze", edit, Nibbler.title, note))
        if (marks := app.profile.marks) and (word_list := os.path.basename(Lessons(marks).latest)):
            note = "Each pupil's words in the latest lesson."
            choice = Choice("Marks", lambda: app.open(MarksPage(app, marks)), word_list, note)
            self._pages.append(choice)
        super().__init__(app, "More", [*self._pages, *_settings(app.profile)])
        self.game_class = chosen

    def choose(self) -> None:
        super().choose()
        self.choices = [*self._pages, *_settings(self.app.profile)]


def _own_best_races(app: App, game_class: type[Game]) -> Iterator[Choice]:
    """Offer the player's best round in each of the modes that they played last."""
    profile, scores = app.profile, app.profile.scores

    def race(round_id: int) -> None:
        race_replay(app, game_class, review.replay_of(profile, round_id))

    modes = results.modes(profile, game_class, _MODES_SEARCHED)
    bests = [(mode, scores.own_best(game_class.name, mode, profile.player)) for mode in modes]
    races = [(mode, best) for mode, best in bests if best and best.has_replay][:_MOST_RACES]
    for mode, best in races:
        detail = f"{game_class.title}, {mode}: {results.shown_score(game_class, best)}"
        yield Choice("Race your best", partial(race, best.id), detail, "The same deal, unranked.")
    if not races:
        advice = f"Finish a ranked round of {game_class.title} first."
        yield Choice("Race your best", partial(app.say, advice), "none yet", advice)


def _settings(profile: Profile) -> Iterator[Choice]:
    next_theme = partial(profile.choose, "theme", THEME.step(profile.theme, 1))
    yield Choice("Theme", next_theme, profile.theme, "The colours of the menu and of every game.")
    note = "Clouds, crashes and celebrations, in all games."
    switch = partial(profile.choose, "motion", not profile.motion)
    yield Choice("Decorative motion", switch, "on" if profile.motion else "off", note)
