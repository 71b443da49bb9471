"""The best scores of each game, mode by mode."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas
from arcade.core.keys import SELECT, Key
from arcade.core.style import Style
from arcade.core.text import shortened, wrapped
from arcade.menu.game_tabs import GameTabsPage
from arcade.play import history
from arcade.screen import widgets
from arcade.screen.keymap import relabelled
from arcade.screen.play import review_of
from arcade.store.scores import Standing

_MOST_MODES = 200


class ScoresPage(GameTabsPage):
    """The modes, and after them the game's own notes."""

    title = "Best scores"
    row_name = "mode"
    when_empty = "No rounds yet. Go and set a record!"

    def load_rows(self) -> Sequence[tuple[str, str]]:
        profile = self.app.profile
        self._modes = history.modes(profile, self.game_class, _MOST_MODES)
        self._labels = [*self._modes, *profile.notes(self.game_class)]
        return [(label, "") for label in self._labels]

    def load_details(self) -> None:
        profile, label = self.app.profile, self._labels[self.chosen]
        self._standing: Standing | None = None
        if self.chosen < len(self._modes):
            self._standing = profile.scores.standing(self.game_class.name, label, profile.player)

    def row_keys(self) -> Sequence[Key]:
        best = self._standing.best if self._standing else []
        return [relabelled(SELECT, "watch the best round")] if best and best[0].has_replay else []

    def act_on_row(self, command: str) -> None:
        replay = history.record_replay(self.app.profile, self.game_class, self._modes[self.chosen])
        review_of(self.app, self.game_class, replay).watch()

    def draw_details(self, canvas: Canvas) -> None:
        if self._standing:
            self._draw_table(canvas, self._standing)
            return
        for y, line in enumerate(wrapped(self._labels[self.chosen], canvas.width)):
            canvas.text(0, y, line)

    def _draw_table(self, canvas: Canvas, standing: Standing) -> None:
        end = canvas.width
        canvas.text(0, 0, shortened(standing.mode, end), widgets.HEADING)
        if totals := history.shown_totals(standing.totals):
            canvas.text(0, 1, shortened(f"You: {totals}", end), widgets.MUTED)
        if not standing.best:
            canvas.text(0, 3, "No ranked round yet.", widgets.MUTED)
        for place, ranked in enumerate(standing.best, 1):
            row, style = 2 + place, widgets.HEADING if place == 1 else Style()
            score = history.shown_score(self.game_class, ranked)
            canvas.text(0, row, f"{place:2}. {shortened(ranked.name, end - 26)}", style)
            widgets.right_aligned(canvas, end - 12, row, score, style)
            widgets.right_aligned(canvas, end, row, ranked.date, widgets.MUTED)
