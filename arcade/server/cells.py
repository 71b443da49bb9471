"""Turns canvases into messages for a browser, sending only the cells that have changed."""

from itertools import compress
from operator import is_not

from arcade import Canvas, Ink, Json, Role, text_width
from arcade.terminal.renderer import UNKNOWN_CELL, in_ascii, is_flat_in_mono
from arcade.terminal.themes import THEMES, UNLIT

_MOST_CELLS = 4096
"""When so many distinct cells have been numbered, both ends forget them and start afresh."""
_PAGE_ROLES = (Role.PAPER, Role.PANEL, Role.TEXT, Role.ACCENT)
"""The colours of what the page draws around the screen."""


class FrameEncoder(dict[Ink, int]):
    """Numbers each distinct cell on first use. Its frames are set out in docs/formats.md."""

    def __init__(self) -> None:
        self._theme, self._canvas = "", Canvas(0, 0)
        self._unsent: list[Json] = []

    def frame(self, canvas: Canvas, theme: str) -> Json:
        """Return the changes that make the page show `canvas`. It is empty if there are none."""
        frame: Json = {}
        last, shown, size = self._canvas, self._canvas.rows, (canvas.width, canvas.height)
        is_alike = (size, canvas.look, theme) == ((last.width, last.height), last.look, self._theme)
        self._theme, self._canvas, self._unsent = theme, canvas, []
        if not is_alike or len(self) > _MOST_CELLS:
            self.clear()
            shown = [[UNKNOWN_CELL] * canvas.width] * canvas.height
            colours = {role.name.lower(): self._colour(role) for role in _PAGE_ROLES}
            frame = {"size": size, "colours": colours}
        rows = self._changed_rows(shown, canvas.rows)
        if rows or canvas.wants_pointer != last.wants_pointer:
            frame |= {"rows": rows, "cells": self._unsent, "moves": canvas.wants_pointer}
        return frame

    def _changed_rows(self, shown: list[list[Ink]], rows: list[list[Ink]]) -> list[object]:
        changes: list[object] = []
        columns = list(range(self._canvas.width))
        for y, (old, new) in enumerate(zip(shown, rows, strict=True)):
            if new == old:
                continue
            if y and new == rows[y - 1]:  # as in a pipe
                changes.append([y])
            else:
                changed = list(compress(columns, map(is_not, old, new)))
                changes.append([y, changed, [self[new[x]] for x in changed]])
        return changes

    def __missing__(self, cell: Ink) -> int:
        glyph, style = in_ascii(cell) if self._canvas.look.ascii else cell
        ink, paper = style.ink, style.paper
        if self._theme not in THEMES:  # monochrome
            ink, paper = (Role.TEXT, Role.PAPER) if paper in UNLIT else (Role.PAPER, Role.TEXT)
            if is_flat_in_mono(glyph, style):
                glyph = " "
        self._unsent.append(
            {
                "glyph": glyph,
                "ink": self._colour(ink),
                "paper": self._colour(paper),
                "bold": style.bold,
                "wide": text_width(glyph) == 2,
                "caret": Role.CARET in (style.ink, style.paper),
            }
        )
        return self.setdefault(cell, len(self))

    def _colour(self, role: Role) -> str:
        return "#" + THEMES.get(self._theme, THEMES["default"])[role].rgb
