"""Draws the screen: the picture beside the card, then the word if it is large, then the keys."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from arcade import Canvas, Ink, Look, Role, Status, Style, inked, shortened, text_width, wrapped
from arcade.games.common import Point, draw_confetti
from arcade.games.hangman import font, pictures
from arcade.games.hangman.rules.letters import capital, glyphs_of
from arcade.games.hangman.rules.puzzle import BLANK, Puzzle

_GAP = 2
_KEYBOARD_ROWS = 6
_RESULT_ROWS = 4
_PARTY_FRAMES = 24


def is_celebrating(puzzle: Puzzle, frame: int) -> bool:
    """Whether the confetti of a win is still falling, this many frames after the end."""
    return puzzle.status is Status.WON and frame < _PARTY_FRAMES


def draw(canvas: Canvas, puzzle: Puzzle, typed: str | None, frame: int) -> None:
    """Draw a round, as large as the window allows. The last row is left for notices.

    `typed` is the whole word being typed, if any, and `frame` counts from the end of the round.
    """
    rows, word = _share_rows(canvas, puzzle)
    above = rows + (word.height if word else 0)
    keyboard = Keyboard(puzzle.alphabet, canvas.width - 2, canvas.height - above - 2 + bool(word))
    below = max(keyboard.height, _KEYBOARD_ROWS)
    spare = canvas.height - 1 - above - below
    gap = int(spare > 2)
    top = (spare - gap + 1) // 2
    keys_top = top + above + gap

    scale = word.scale if word else 0
    is_wide = _has_large_clue(puzzle, scale, canvas.look)
    card = Canvas(_card_columns(canvas, rows, is_wide), rows, canvas.look)
    Card(card, puzzle, typed, scale).draw()
    _draw_picture_and_card(canvas, top, puzzle, card)
    if word:
        word.draw(canvas, top + rows + gap)
    has_confetti = is_celebrating(puzzle, frame) and canvas.look.motion
    if puzzle.status is not Status.PLAYING and not has_confetti:
        canvas.result_row = keys_top + (below - _RESULT_ROWS) // 2
    else:
        keyboard.draw(canvas, keys_top + (below - keyboard.height) // 2, puzzle.guessed)
    if has_confetti:
        draw_confetti(canvas, frame, _PARTY_FRAMES)
    canvas.centre(canvas.height - 1, shortened(puzzle.notice, canvas.width), Style(Role.YELLOW))


def _share_rows(canvas: Canvas, puzzle: Puzzle) -> tuple[int, "LargeWord | None"]:
    """Return the picture's rows and the large word. The word comes first, if it can be large."""
    room = canvas.height - 1 - _KEYBOARD_ROWS
    word = _large_word(puzzle, canvas.width - 2, room - pictures.FEWEST_ROWS, canvas.look)
    rows = min(room - word.height, canvas.height // 2) if word else canvas.height * 7 // 10
    rows = min(rows, pictures.rows_for(canvas.width // 2 - 2 * _GAP))
    return max(rows - rows % pictures.ROW_STEP, pictures.FEWEST_ROWS), word


def _draw_picture_and_card(canvas: Canvas, top: int, puzzle: Puzzle, card: Canvas) -> None:
    rows, columns = card.height, pictures.columns_for(card.height)
    left = (canvas.width - columns - _GAP - card.width) // 2
    stage = pictures.stage_of(puzzle.misses, puzzle.lives)
    name, is_won = puzzle.options["picture"], puzzle.status is Status.WON
    for y, cells in enumerate(pictures.picture(name, stage, is_won, rows, canvas.look), top):
        canvas.put(left, y, cells)
    canvas.paste(left + columns + _GAP, top, card)


def _card_columns(canvas: Canvas, rows: int, is_wide: bool) -> int:
    """Return the width of the card, which is wider than the picture where there is room."""
    columns = pictures.columns_for(rows)
    room = canvas.width - columns - 2 * _GAP
    return room if is_wide else min(room, max(columns + 12, 60))


# The card beside the picture: the lives, the word, its clue, and what is being typed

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


def _has_large_clue(puzzle: Puzzle, word_scale: int, look: Look) -> bool:
    """Whether the clue is drawn large, for a class to read. It stays smaller than the word."""
    is_for_a_class = bool(puzzle.options["lesson"] and puzzle.dealt.clue)
    return is_for_a_class and word_scale > 1 and not look.ascii


class Card:
    """Draws the round's state on a canvas of its own; the word too, unless that has a scale."""

    def __init__(self, canvas: Canvas, puzzle: Puzzle, typed: str | None, word_scale: int) -> None:
        self.canvas = canvas
        self.puzzle = puzzle
        self.typed = typed
        self.width = canvas.width - 4
        self.height = canvas.height - 2
        self.word_scale = word_scale

    def draw(self) -> None:
        """Spread the parts evenly from top to bottom."""
        canvas = self.canvas
        canvas.frame(0, 0, canvas.width, canvas.height, _style(Role.FAINT))
        parts = self._invitation() if self.puzzle.awaits_word else self._parts()
        spare, used = self.height - sum(map(len, parts)), 0
        for number, part in enumerate(parts, 1):
            top = 1 + used + (spare * number + len(parts) // 2) // (len(parts) + 1)
            for y, line in enumerate(part, top):
                canvas.put((canvas.width - len(line)) // 2, y, line)
            used += len(part)

    def _invitation(self) -> list[Part]:
        puzzle = self.puzzle
        return [
            self._paragraph(f"{puzzle.dealt.setter}, type a secret word.", Role.ACCENT),
            [self._field("*" * len(self.typed or ""))],
            self._paragraph(f"{puzzle.guesser} will guess it.", Role.MUTED),
        ]

    def _parts(self) -> list[Part]:
        parts = [self._hearts(), *([] if self.word_scale else [self._word()]), self._last_lines()]
        if self.puzzle.clue:
            room = self.height - sum(map(len, parts))
            parts.insert(-1, self._clue(room))
        return parts

    def _clue(self, room: int) -> Part:
        if _has_large_clue(self.puzzle, self.word_scale, self.canvas.look):
            # So large, three blanks would look like a word of three letters.
            rows = font.lettered(self.puzzle.clue.replace("___", "_"), self.width)
            if rows and len(rows) <= room:
                return [inked(row, _style(Role.YELLOW)) for row in rows]
        return self._paragraph(self.puzzle.clue, Role.YELLOW, max(1, room))

    def _hearts(self) -> Part:
        lives, left = self.puzzle.lives, self.puzzle.lives_left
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
        lines = _word_lines(self.puzzle, self.width)
        margin = int(3 * len(lines) < self.height)
        band = Canvas(self.canvas.width - 2, len(lines) + 2 * margin)
        for y, line in enumerate(lines, margin):
            band.put((band.width - len(line)) // 2, y, line)
        return band.rows

    def _last_lines(self) -> Part:
        """Return the box for a whole word, or else what just happened and what has missed."""
        puzzle = self.puzzle
        if self.typed is not None and puzzle.status is Status.PLAYING:
            return [inked("The whole word:", _style(Role.TEXT)), self._field(self.typed)]
        misses = _end_of(" ".join(puzzle.latest_misses), self.width - 2)
        cross = "-" if self.canvas.look.ascii else "✗"
        remark = self._paragraph(puzzle.remark or "Type or click a letter.", Role.TEXT, 1)
        return [*remark, inked(misses and f"{cross} {misses}", _style(Role.BAD))]

    def _paragraph(self, text: str, ink: Role, most: int = 3) -> Part:
        lines = wrapped(text, self.width)
        if len(lines) > most:
            lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), self.width)]
        return [inked(line, _style(ink)) for line in lines]

    def _field(self, text: str) -> Sequence[Ink]:
        """Return a box to type in, with its cursor."""
        style = Style(Role.TEXT, Role.TILE, bold=True)
        cells = inked(f"> {_end_of(text, self.width - 3)}", style)
        cells += inked(" ", Style(paper=Role.CARET))
        return cells + inked(" " * (self.width - len(cells)), style)


def _style(ink: Role) -> Style:
    return Style(ink, Role.PANEL)


def _end_of(text: str, columns: int) -> str:
    """Return as much of the end of `text` as fits."""
    text = text[-columns:]
    while text_width(text) > columns:
        text = text[1:]
    return text


# The word as slots, in one line or several: in text, or in large letters

_MOST_LINES = 6
_LARGEST_SCALE = 4
_PITCH = font.WIDTH + 1
_TILE = Style(paper=Role.PANEL)


class Slot(NamedTuple):
    """One place in the word: a letter, a blank or a space."""

    text: str
    style: Style


class LargeWord(NamedTuple):
    """Lines of slots in the font, each pixel `scale` columns wide and half as many rows high."""

    lines: list[list[Slot]]
    scale: int

    @property
    def height(self) -> int:
        """The rows that it takes."""
        return len(self.lines) * self.scale * font.HEIGHT // 2

    def draw(self, canvas: Canvas, top: int) -> None:
        """Draw each line centred."""
        pitch, rows = _PITCH * self.scale, self.height // len(self.lines)
        for number, line in enumerate(self.lines):
            left = (canvas.width - len(line) * pitch + self.scale) // 2
            for place, slot in enumerate(line):
                self._draw_slot(canvas, left + place * pitch, top + number * rows, slot)

    def _draw_slot(self, canvas: Canvas, left: int, top: int, slot: Slot) -> None:
        scale, pixels = self.scale, font.pixels_of(slot.text)
        if slot.text == BLANK:  # A tile shows the room that the letter will take.
            tile = range(font.TOP * scale // 2, (font.BASE - 1) * scale // 2)
            canvas.fill(left, top + tile.start, font.WIDTH * scale, len(tile), _TILE)
        if pixels is None:
            canvas.text(left + font.WIDTH * scale // 2, top + font.HEIGHT * scale // 4, *slot)
            return
        for x, row, blocks in _half_blocks(pixels, scale):
            canvas.text(left + x, top + row, blocks, slot.style)


@cache
def _half_blocks(pixels: frozenset[Point], scale: int) -> list[tuple[int, int, str]]:
    """Return the column, row and text of each lit part of a letter."""
    parts = []
    for row in range(font.HEIGHT * scale // 2):
        for x in range(_PITCH):
            upper, lower = ((x, (2 * row + half) // scale) in pixels for half in (0, 1))
            if upper or lower:
                parts.append((x * scale, row, " ▀▄█"[upper + 2 * lower] * scale))
    return parts


def _large_word(puzzle: Puzzle, width: int, height: int, look: Look) -> LargeWord | None:
    """Return the word as large as fits in this room, or None if it can only be text."""
    letters = [glyph for glyph in puzzle.glyphs if glyph[0].isalpha()]
    if 2 * sum(font.pixels_of(glyph) is not None for glyph in letters) <= len(letters):
        return None
    slots = _slots(puzzle)
    longest = max(len(glyphs_of(word)) for word in "".join(puzzle.glyphs).split())
    # An odd scale needs half blocks, which ASCII lacks.
    for scale in range(_LARGEST_SCALE, 0, -2 if look.ascii else -1):
        most = (width + scale) // (_PITCH * scale)
        word = LargeWord(_broken(slots, most), scale)
        if word.height <= height and (longest <= most or scale == 1):
            return word
    return None


def _word_lines(puzzle: Puzzle, width: int) -> list[list[Ink]]:
    """Return the word as `p _ _ _ m`."""
    # Every slot is as wide as the widest glyph, so that no blank gives its letter away.
    pitch = max(map(text_width, puzzle.glyphs)) + 1
    return [
        [cell for text, style in line for cell in _padded(text, style, pitch)][:-1]
        for line in _broken(_slots(puzzle), max(1, (width + 1) // pitch))
    ]


def _slots(puzzle: Puzzle) -> list[Slot]:
    """Return the word as it was written, but for its blanks. A lost word shows whole."""
    slots = []
    written = glyphs_of(puzzle.written)
    if list(map(text_width, written)) != list(map(text_width, puzzle.glyphs)):
        written = puzzle.glyphs
    found = Style(Role.ACCENT if puzzle.hidden else Role.GOOD, bold=True)
    for glyph, text in zip(puzzle.glyphs, written, strict=True):
        if not puzzle.hides(glyph):
            slots.append(Slot(text, found))
        elif puzzle.status is Status.LOST:
            slots.append(Slot(text, Style(Role.BAD)))
        else:
            slots.append(Slot(BLANK, Style(bold=True)))
    return slots


def _padded(text: str, style: Style, width: int) -> tuple[Ink, ...]:
    return inked(text + " " * (width - text_width(text)), style)


def _broken(slots: list[Slot], most: int) -> list[list[Slot]]:
    """Break a phrase into lines: between its words, unless that takes too many."""
    lines, rest = [], slots
    while len(rest) > most:
        spaces = [place for place, slot in enumerate(rest[: most + 1]) if slot.text == " "]
        lines.append(rest[: spaces[-1] if spaces else most])
        rest = rest[spaces[-1] + 1 if spaces else most :]
    if len(lines) < _MOST_LINES:
        return [*lines, rest]
    return [slots[start : start + most] for start in range(0, len(slots), most)]


# The keyboard: the alphabet as keys to click, each showing whether it has hit or missed


class KeySize(NamedTuple):
    """The columns and rows of one key. A column is left between keys."""

    width: int
    height: int


_LARGEST_FIRST = (KeySize(7, 3), KeySize(5, 3), KeySize(3, 3), KeySize(3, 1))


class Keyboard:
    """The largest keys that fit in a given space, in rows of even length."""

    def __init__(self, alphabet: str, width: int, height: int) -> None:
        self.alphabet = alphabet
        for size in _LARGEST_FIRST:
            row_count = max(1, -(-len(alphabet) // ((width + 1) // (size.width + 1))))
            if row_count * size.height <= height:
                break
        self.size = size
        self.row_length = max(1, -(-len(alphabet) // row_count))
        has_room_for_gaps = size.height == 1 and 2 * row_count <= height
        self.pitch = 2 if has_room_for_gaps else size.height
        self.height = row_count * self.pitch

    def draw(self, canvas: Canvas, top: int, guessed: Mapping[str, bool]) -> None:
        """Draw the keys, centred. A click on one types its letter."""
        width, height = self.size
        for row, start in enumerate(range(0, len(self.alphabet), self.row_length)):
            letters = self.alphabet[start : start + self.row_length]
            left, y = (canvas.width + 1 - len(letters) * (width + 1)) // 2, top + row * self.pitch
            for place, letter in enumerate(letters):
                x = left + place * (width + 1)
                cap = _key(letter, guessed.get(letter), self.size, canvas.look)
                for line, cells in enumerate(cap, y):
                    canvas.put(x, line, cells)
                canvas.on_click(x, y, width, height, f"type {letter}")


@lru_cache(maxsize=256)
def _key(letter: str, is_hit: bool | None, size: KeySize, look: Look) -> list[list[Ink]]:
    """Return the cells of a key that is untried (None), a hit or a miss."""
    key = Canvas(*size, look)
    style = _draw_cap(key, is_hit)
    label = capital(letter)
    end = key.text((key.width - text_width(label)) // 2, key.height // 2, label, style)
    if is_hit is not None:
        key.text(end, key.height // 2, ("-+" if look.ascii else "✗✓")[is_hit], style)
    return key.rows


def _draw_cap(key: Canvas, is_hit: bool | None) -> Style:
    """Draw a blank key, and return the style to letter it in. A miss has no cap."""
    if is_hit is False:
        return Style(Role.BAD)
    if key.height > 1 and (key.look.ascii or not key.look.colours):
        if key.width > 3:
            key.frame(0, 0, key.width, key.height, Style(Role.GOOD if is_hit else Role.MUTED))
        return Style(Role.GOOD if is_hit else Role.TEXT, bold=True)
    face = Style(Role.PAPER, Role.GOOD) if is_hit else Style(Role.TEXT, Role.TILE, bold=True)
    key.fill(0, 0, key.width, key.height, face)
    if key.height > 1:
        key.fill(0, 0, key.width, 1, Style(face.paper), "▄")
        key.fill(0, key.height - 1, key.width, 1, Style(Role.TILE_SHADE, face.paper), "▄")
    return face
