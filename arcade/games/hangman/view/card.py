"""The card beside the picture: lives, the word, its clue, and what is being typed."""

from collections.abc import Sequence

from arcade import Canvas, Ink, Look, Role, Style, inked, shortened, text_width, wrapped
from arcade.games.hangman.rules.round import Round
from arcade.games.hangman.view import font, wording
from arcade.games.hangman.view.controls import Controls
from arcade.games.hangman.view.slots import word_lines

Part = Sequence[Sequence[Ink]]
"""Some lines of cells that belong together."""


# A life that is left and one that is lost, in each size.
_PLAIN_HEARTS = [("*", ".")]
_SMALL_HEARTS = [("♥", "♡")]
_LARGE_HEARTS = [
    ("▄██▄██▄", "▄▀▀▄▀▀▄"),
    ("▀█████▀", "▀▄   ▄▀"),
    ("  ▀█▀  ", "  ▀▄▀  "),
]


def has_large_clue(round: Round, word_scale: int, look: Look) -> bool:
    """Whether a class should be able to read the clue from afar. It stays smaller than the word."""
    return bool(round.options["lesson"] and round.dealt.clue) and word_scale > 1 and not look.ascii


class Card:
    """Draws the round's state on a canvas of its own; the word too, unless that has a scale."""

    def __init__(self, canvas: Canvas, round: Round, controls: Controls, word_scale: int) -> None:
        self.canvas = canvas
        self.round = round
        self.controls = controls
        self.width = canvas.width - 4
        self.height = canvas.height - 2
        self.word_scale = word_scale

    def draw(self) -> None:
        """Spread the parts evenly from top to bottom."""
        canvas = self.canvas
        canvas.frame(0, 0, canvas.width, canvas.height, _style(Role.FAINT))
        parts = self._invitation() if self.round.awaits_word else self._round()
        spare, used = self.height - sum(map(len, parts)), 0
        for number, part in enumerate(parts, 1):
            top = 1 + used + (spare * number + len(parts) // 2) // (len(parts) + 1)
            for y, line in enumerate(part, top):
                canvas.put((canvas.width - len(line)) // 2, y, line)
            used += len(part)

    def _invitation(self) -> list[Part]:
        round = self.round
        return [
            self._paragraph(f"{round.dealt.setter}, type a secret word.", Role.ACCENT),
            [self._field("*" * len(self.controls.typed))],
            self._paragraph(f"{round.guesser} will guess it.", Role.MUTED),
        ]

    def _round(self) -> list[Part]:
        parts = [self._hearts(), *([] if self.word_scale else [self._word()]), self._last_lines()]
        if self.round.clue:
            room = self.height - sum(map(len, parts))
            parts.insert(-1, self._clue(room))
        return parts

    def _clue(self, room: int) -> Part:
        if has_large_clue(self.round, self.word_scale, self.canvas.look):
            # So large, three blanks would look like a word of three letters.
            rows = font.lettered(self.round.clue.replace("___", "_"), self.width)
            if rows and len(rows) <= room:
                return [inked(row, _style(Role.YELLOW)) for row in rows]
        return self._paragraph(self.round.clue, Role.YELLOW, max(1, room))

    def _hearts(self) -> Part:
        lives, left = self.round.lives, self.round.lives_left
        if left is None:
            return [inked("Unlimited lives", _style(Role.MUTED))]
        sizes = [_PLAIN_HEARTS] if self.canvas.look.ascii else [_SMALL_HEARTS]
        if self.word_scale > 1 and not self.canvas.look.ascii:  # never as large as the word
            sizes.insert(0, _LARGE_HEARTS)
        for hearts in sizes:
            if lives * (len(hearts[0][0]) + 1) <= self.width:
                return [
                    inked(f" {full}" * left, _style(Role.RED))
                    + inked(f" {empty}" * (lives - left) + " ", _style(Role.MUTED))
                    for full, empty in hearts
                ]
        return [inked(f"{hearts[0][0]} {left} of {lives}", _style(Role.RED))]

    def _word(self) -> Part:
        """Return the word on a band of its own, with a margin if the word leaves room."""
        lines = word_lines(self.round, self.width)
        margin = int(3 * len(lines) < self.height)
        band = Canvas(self.canvas.width - 2, len(lines) + 2 * margin)
        for y, line in enumerate(lines, margin):
            band.put((band.width - len(line)) // 2, y, line)
        return band.rows

    def _last_lines(self) -> Part:
        """Return the box for a whole word, or else what just happened and what has missed."""
        round = self.round
        if self.controls.is_typing and not round.is_over:
            return [inked("The whole word:", _style(Role.TEXT)), self._field(self.controls.typed)]
        misses = _end_of(" ".join(wording.wrong_guesses(round)), self.width - 2)
        return [
            *self._paragraph(round.remark or "Type or click a letter.", Role.TEXT, 1),
            inked(
                misses and f"{'-' if self.canvas.look.ascii else '✗'} {misses}", _style(Role.BAD)
            ),
        ]

    def _paragraph(self, text: str, ink: Role, most: int = 3) -> Part:
        lines = wrapped(text, self.width)
        if len(lines) > most:
            lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), self.width)]
        return [inked(line, _style(ink)) for line in lines]

    def _field(self, text: str) -> Sequence[Ink]:
        """Return a box to type in, with its cursor."""
        style = Style(Role.TEXT, Role.TILE, bold=True)
        cells = inked(f"> {_end_of(text, self.width - 3)}", style)
        cells += inked(" ", Style(paper=Role.ACCENT))
        return cells + inked(" " * (self.width - len(cells)), style)


def _style(ink: Role) -> Style:
    return Style(ink, Role.PANEL)


def _end_of(text: str, columns: int) -> str:
    """Return as much of the end of `text` as fits."""
    text = text[-columns:]
    while text_width(text) > columns:
        text = text[1:]
    return text
