"""Turns canvases into messages for a browser, sending only the cells that have changed."""

from itertools import compress
from operator import is_not

from arcade.core.canvas import Canvas, Ink
from arcade.core.deal import Json
from arcade.core.style import Role
from arcade.core.text import text_width
from arcade.terminal.renderer import BLOCKS, UNKNOWN_CELL, in_ascii, is_flat_in_mono
from arcade.terminal.themes import THEMES, UNLIT

_MOST_CELLS = 4096
"""When so many distinct cells have been numbered, both ends forget them and start afresh."""
_PAGE_ROLES = (Role.PAPER, Role.PANEL, Role.TEXT, Role.ACCENT)
"""The colours of what the page draws around the screen."""


class CellNumbers(dict[Ink, int]):
    """Numbers each distinct cell on first use, and describes it for the page."""

    def __init__(self, theme: str, *, ascii: bool) -> None:
        self._theme = theme
        self._ascii = ascii
        self.unsent: list[Json] = []

    def __missing__(self, cell: Ink) -> int:
        glyph, style = in_ascii(cell) if self._ascii else cell
        ink, paper = style.ink, style.paper
        if self._theme not in THEMES:  # monochrome
            ink, paper = (Role.TEXT, Role.PAPER) if paper in UNLIT else (Role.PAPER, Role.TEXT)
            if glyph in BLOCKS and is_flat_in_mono(style):
                glyph = " "
        self.unsent.append(
            {
                "glyph": glyph,
                "ink": self.colour(ink),
                "paper": self.colour(paper),
                "bold": style.bold,
                "wide": text_width(glyph) == 2,
                "caret": Role.CARET in (style.ink, style.paper),
            }
        )
        self[cell] = len(self)
        return self[cell]

    def colour(self, role: Role) -> str:
        """Return a role's colour as CSS writes it."""
        return "#" + THEMES.get(self._theme, THEMES["default"])[role].rgb


class FrameEncoder:
    """Turns each canvas into a frame: the changes since the last, as docs/formats.md sets out."""

    def __init__(self) -> None:
        self._setting: object = None
        self._numbers = CellNumbers("", ascii=False)
        self._shown: list[list[Ink]] = []
        self._columns: list[int] = []
        self._wants_pointer = False

    def frame(self, canvas: Canvas, theme: str) -> Json:
        """Return the frame that makes the page show `canvas`. It is empty if nothing changed."""
        frame: Json = {}
        setting = canvas.width, canvas.height, canvas.look, theme
        if setting != self._setting or len(self._numbers) > _MOST_CELLS:
            self._setting, self._numbers = setting, CellNumbers(theme, ascii=canvas.look.ascii)
            self._shown = [[UNKNOWN_CELL] * canvas.width] * canvas.height
            self._columns = list(range(canvas.width))
            frame["size"] = canvas.width, canvas.height
            frame["colours"] = {r.name.lower(): self._numbers.colour(r) for r in _PAGE_ROLES}
        rows = self._changed_rows(canvas)
        if rows or canvas.wants_pointer != self._wants_pointer:
            frame |= {"rows": rows, "cells": self._numbers.unsent, "moves": canvas.wants_pointer}
        self._shown, self._wants_pointer = canvas.rows, canvas.wants_pointer
        self._numbers.unsent = []
        return frame

    def _changed_rows(self, canvas: Canvas) -> list[object]:
        changes: list[object] = []
        numbers, columns = self._numbers, self._columns
        above = None
        for y, (old, new) in enumerate(zip(self._shown, canvas.rows, strict=True)):
            if new == old:
                pass
            elif new == above:  # as in a pipe
                changes.append([y])
            else:
                changed = list(compress(columns, map(is_not, old, new)))
                changes.append([y, changed, [numbers[new[x]] for x in changed]])
            above = new
        return changes
