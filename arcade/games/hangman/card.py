"""The card beside the picture: lives, the word, its clue, and what is being typed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from arcade import (
    Canvas,
    Ink,
    Look,
    Role,
    Status,
    Style,
    block_letters,
    inked,
    shortened,
    text_width,
    wrapped,
)
from arcade.games.hangman import wording
from arcade.games.hangman.letters import glyphs_of
from arcade.games.hangman.puzzle import BLANK

if TYPE_CHECKING:
    from arcade.games.hangman.game import Hangman

Line = Sequence[Ink]
Slot = tuple[str, Style]
"""One place in the word: a letter, a blank or a space."""

_MARGIN = 2
_MOST_HEARTS = 12
_MOST_WORD_LINES = 6
_BLOCK_WIDTH = 5
_ROWS_FOR_BLOCK_LETTERS = 24


def _style(ink: Role, bold: bool = False) -> Style:
    return Style(ink, Role.PANEL, bold)


def draw_card(card: Canvas, game: "Hangman") -> None:
    """Fill `card` with its parts, spread evenly from top to bottom."""
    card.frame(0, 0, card.width, card.height, _style(Role.FAINT))
    width, height = card.width - 2 * _MARGIN, card.height - 2
    if game.awaits_word:
        parts = _invitation(game, width)
    else:
        word = _word(game, width, card.height >= _ROWS_FOR_BLOCK_LETTERS and not card.look.ascii)
        parts = [[_hearts(game, card.look)], word, _last_lines(game, width, card.look)]
        if game.clue:
            room = height - sum(map(len, parts))
            parts.insert(2, _paragraph(game.clue, _style(Role.YELLOW), width, room))
    spare, used = height - sum(map(len, parts)), 0
    for number, part in enumerate(parts, 1):
        top = 1 + used + (spare * number + len(parts) // 2) // (len(parts) + 1)
        for y, line in enumerate(part, top):
            card.put((card.width - len(line)) // 2, y, line)
        used += len(part)


def _paragraph(text: str, style: Style, width: int, most: int) -> list[Line]:
    lines = wrapped(text, width)
    if len(lines) > most:
        lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), width)]
    return [inked(line, style) for line in lines]


def _invitation(game: "Hangman", width: int) -> list[list[Line]]:
    stars = "*" * len(game.controls.typed)
    return [
        _paragraph(f"{game.dealt.setter}, type a secret word.", _style(Role.TEXT, True), width, 3),
        [_field(stars, width)],
        _paragraph(f"{game.player} will guess it.", _style(Role.MUTED), width, 3),
    ]


def _field(text: str, width: int) -> Line:
    """Return a box to type in, which shows the end of a long text."""
    style = Style(Role.TEXT, Role.TILE, bold=True)
    while text_width(text) > width - 4:
        text = text[1:]
    cells = inked(f"> {text}", style) + inked(" ", Style(paper=Role.ACCENT))
    return cells + inked(" " * (width - len(cells)), style)


def _hearts(game: "Hangman", look: Look) -> Line:
    full, empty = "*." if look.ascii else "♥♡"
    left = game.lives_left
    if left is None:
        return inked("Unlimited lives", _style(Role.MUTED))
    if game.lives > _MOST_HEARTS:
        return inked(f"{full} {left} of {game.lives}", _style(Role.RED))
    hearts = inked(f"{full} " * left, _style(Role.RED))
    return (hearts + inked(f"{empty} " * (game.lives - left), _style(Role.MUTED)))[:-1]


def _last_lines(game: "Hangman", width: int, look: Look) -> list[Line]:
    """Return the box for a whole word, or else what just happened and what has missed."""
    if game.controls.is_typing and not game.is_over:
        return [inked("The whole word:", _style(Role.TEXT)), _field(game.controls.typed, width)]
    misses = " ".join(wording.wrong_guesses(game)[-width:])
    while text_width(misses) > width - 2:
        misses = misses[1:]
    return [
        inked(shortened(game.remark or "Type or click a letter.", width), _style(Role.TEXT)),
        inked(misses and f"{'-' if look.ascii else '✗'} {misses}", _style(Role.BAD)),
    ]


def _word(game: "Hangman", width: int, is_roomy: bool) -> list[Line]:
    """Return the word in block letters if there is room, or else as `p _ _ _ m`."""
    glyphs = glyphs_of("".join(filter(str.isprintable, game.puzzle.word)))
    slots = [_slot(game, glyph) for glyph in glyphs]
    has_block_letters = all(
        glyph.isascii() and (glyph.isalnum() or glyph == " ") for glyph in glyphs
    )
    if is_roomy and has_block_letters and len(slots) * (_BLOCK_WIDTH + 1) - 1 <= width:
        return _in_block_letters(slots)
    # Every slot is as wide as the widest glyph, so that no blank gives its letter away.
    pitch = max(map(text_width, glyphs)) + 1
    lines = _broken(slots, max(1, (width + 1) // pitch))
    return [
        [cell for text, style in line for cell in _padded(text, style, pitch)][:-1]
        for line in lines[: _MOST_WORD_LINES + 2]
    ]


def _slot(game: "Hangman", glyph: str) -> Slot:
    if not game.puzzle.hides(glyph):
        return glyph, _style(Role.GOOD if game.status is Status.WON else Role.ACCENT, bold=True)
    return (glyph, _style(Role.BAD)) if game.is_over else (BLANK, _style(Role.TEXT, bold=True))


def _padded(text: str, style: Style, width: int) -> tuple[Ink, ...]:
    return inked(text + " " * (width - text_width(text)), style)


def _broken(slots: list[Slot], most: int) -> list[list[Slot]]:
    """Break a phrase into lines: between its words, unless that takes too many."""
    lines, rest = [], slots
    while len(rest) > most:
        spaces = [place for place, (text, _) in enumerate(rest[: most + 1]) if text == " "]
        lines.append(rest[: spaces[-1] if spaces else most])
        rest = rest[spaces[-1] + 1 if spaces else most :]
    if len(lines) < _MOST_WORD_LINES:
        return [*lines, rest]
    return [slots[start : start + most] for start in range(0, len(slots), most)]


def _in_block_letters(slots: list[Slot]) -> list[Line]:
    lines: list[list[Ink]] = [[], [], [], []]
    for text, style in slots:
        underline = "" if text == " " else "▄" * _BLOCK_WIDTH
        for line, part in zip(lines, block_letters(text), strict=False):
            line += _padded(part.center(_BLOCK_WIDTH), style, _BLOCK_WIDTH + 1)
        rule = style if text == BLANK else _style(Role.FAINT)
        lines[-1] += _padded(underline, rule, _BLOCK_WIDTH + 1)
    return [line[:-1] for line in lines]
