"""Draws the screen: the picture beside the card, then the word, then the keys."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import pi, sin

from arcade import Canvas, Ink, Look, Role, Status, Style, inked, text_width, wrapped
from arcade.games import effects
from arcade.games.hangman import font, pictures
from arcade.games.hangman.rules.puzzle import Puzzle
from arcade.games.hangman.word_view import Word, tiles_of

Lines = Sequence[Sequence[Ink]]

GUESS_MS, ENDING_MS = 800, 1700
"""How long the answer to a guess plays, and the show at the end."""
_SUSPENSE_MS = 400
_GAP = 2
_RESULT_ROWS = 4


def draw(canvas: Canvas, puzzle: Puzzle, typed: str | None) -> None:
    """Draw a round as large as fits, with any word being `typed` and what the last guess did."""
    now_ms, status, is_miss = canvas.effect_ms, puzzle.status, puzzle.just_missed
    # The keys take their rows first, then the word as many as it can use, and then the picture.
    key_rows = 7 if canvas.height >= 32 else _RESULT_ROWS
    room = canvas.height - key_rows
    most_for_word = room - pictures.height_in(canvas.height // 3)
    margin = 2 * _GAP if canvas.width >= 120 else 0  # A small window has no column to spare.
    word = Word(puzzle.glyphs, canvas.width - margin, most_for_word, canvas.look)
    rows = pictures.height_in(min(room - word.height, canvas.height // 2 + 1, canvas.width // 6))
    word_rows = min(room - rows, max(word.height + 2, 8))
    top = (room - rows - word_rows) // 2
    keys_top = top + rows + word_rows

    picture = _picture(puzzle, rows, now_ms, canvas.look)
    columns = len(picture[0])
    is_large = rows > pictures.SMALLEST and word.height >= 8 and not canvas.look.ascii
    width = canvas.width - columns - 2 * _GAP
    has_large_clue = is_large and puzzle.options["lesson"] and puzzle.dealt.clue
    if not has_large_clue:
        width = min(width, max(columns + 12, 60))
    card = Canvas(width, rows, canvas.look)
    _draw_card(card, puzzle, typed, is_large, is_hurt=is_miss and now_ms < _SUSPENSE_MS)
    left = (canvas.width - columns - _GAP - width) // 2
    canvas.paste(left + columns + _GAP, top, card)
    for y, cells in enumerate(picture, top):
        canvas.put(left, y, cells)

    shift = effects.shake(now_ms) if is_miss else 0
    turn_ms = now_ms - _SUSPENSE_MS if status is Status.LOST else now_ms
    tiles = tiles_of(puzzle, turn_ms, Role.BAD if shift else Role.TEXT)
    word.draw(canvas, shift, top + rows + (word_rows - word.height) // 2, tiles)
    if status is Status.PLAYING or now_ms < ENDING_MS // 2:  # Then the verdict needs the room.
        keyboard = Keyboard(puzzle.alphabet, canvas.width - 2, key_rows)
        keyboard.draw(canvas, keys_top + (key_rows - keyboard.height) // 2, puzzle.guessed)
    else:
        canvas.result_row = keys_top + (key_rows - _RESULT_ROWS) // 2
    if status is Status.WON:
        effects.confetti(canvas, now_ms - _SUSPENSE_MS, ENDING_MS - _SUSPENSE_MS)


def _picture(puzzle: Puzzle, rows: int, now_ms: int, look: Look) -> Lines:
    """Return the picture. A figure that is rescued jumps for joy, and one that is not swings."""
    name, stage = puzzle.options["picture"], pictures.stage_of(puzzle.misses, puzzle.lives)
    if puzzle.status is Status.WON and now_ms >= _SUSPENSE_MS:
        done = effects.phase(now_ms, _SUSPENSE_MS, ENDING_MS - _SUSPENSE_MS)
        jump = round(2 * abs(sin(3 * pi * done)))
        return pictures.picture(name, pictures.RESCUED, rows, look, jump=jump)
    swing = effects.shake(now_ms, ENDING_MS) if puzzle.status is Status.LOST else 0
    return pictures.picture(name, stage, rows, look, swing=swing)


# The card beside the picture: the lives, the clue, and what is being typed

# The rows of a life that is left and of one that is lost, in each size.
_PLAIN_HEARTS = [("*", ".")]
_SMALL_HEARTS = [("♥", "♡")]
_LARGE_HEARTS = [
    ("▄██▄██▄", "▄▀▀▄▀▀▄"),
    ("▀█████▀", "▀▄   ▄▀"),
    ("  ▀█▀  ", "  ▀▄▀  "),
]


def _draw_card(
    card: Canvas, puzzle: Puzzle, typed: str | None, is_large: bool, is_hurt: bool
) -> None:
    """Spread the card's parts evenly from top to bottom. It `is_hurt` just after a miss."""
    card.frame(0, 0, card.width, card.height, _style(Role.BAD if is_hurt else Role.FAINT))
    width, height = card.width - 4, card.height - 2
    if puzzle.awaits_word:
        parts = [
            _paragraph(f"{puzzle.dealt.setter}, type a secret word.", width, Role.ACCENT),
            [text_field("*" * len(typed or ""), width)],
            _paragraph(f"{puzzle.guesser} will guess it.", width, Role.MUTED),
        ]
    else:
        hearts = _hearts(puzzle, width, card.look, is_large)
        news = _news(puzzle, typed, width, card.look)
        clue = _clue(puzzle, width, height - len(hearts) - len(news), is_large)
        parts = [part for part in (hearts, clue, news) if part]
    spare, used = height - sum(map(len, parts)), 0
    for number, part in enumerate(parts, 1):
        top = 1 + used + (spare * number + len(parts) // 2) // (len(parts) + 1)
        for y, line in enumerate(part, top):
            card.put((card.width - len(line)) // 2, y, line)
        used += len(part)


def _hearts(puzzle: Puzzle, width: int, look: Look, is_large: bool) -> Lines:
    """Return a heart for each life, or nothing if they do not fit: the top line has the number."""
    lives, left = puzzle.lives, puzzle.lives_left or 0
    hearts = _PLAIN_HEARTS if look.ascii else _SMALL_HEARTS
    if is_large and lives * (1 + len(_LARGE_HEARTS[0][0])) <= width:
        hearts = _LARGE_HEARTS
    return [
        inked(f" {full}" * left, _style(Role.RED))
        + inked(f" {empty}" * (lives - left) + " ", _style(Role.MUTED))
        for full, empty in hearts
        if 0 < 2 * lives <= width
    ]


def _clue(puzzle: Puzzle, width: int, height: int, is_large: bool) -> Lines:
    if is_large and puzzle.options["lesson"]:  # for a class to read
        # So large, three blanks would look like a word of three letters.
        rows = font.lettered(puzzle.clue.replace("___", "_"), width)
        if 0 < len(rows) <= height:
            return [inked(row, _style(Role.YELLOW)) for row in rows]
    return _paragraph(puzzle.clue, width, Role.YELLOW, max(1, height))


def _news(puzzle: Puzzle, typed: str | None, width: int, look: Look) -> Lines:
    """Return the box for a whole word, or else what just happened and the wrong words."""
    if typed is not None and puzzle.status is Status.PLAYING:
        return [inked("The whole word:", _style(Role.TEXT)), text_field(typed, width)]
    if puzzle.notice:
        return _paragraph(puzzle.notice, width, Role.YELLOW)
    remark = _paragraph(puzzle.remark or "Type or click a letter.", width, Role.TEXT, 1)
    if puzzle.status is Status.LOST:  # The large word shows this by colour alone.
        return [*remark, *_paragraph(f"Found: {' '.join(puzzle.pattern)}", width, Role.MUTED, 1)]
    words = _end_of(" ".join(puzzle.latest_wrong_words), width - 2)  # The keys show the letters.
    cross = "-" if look.ascii else "✗"
    return [*remark, inked(f"{cross} {words}" if words else "", _style(Role.BAD))]


def _paragraph(text: str, width: int, ink: Role, most: int = 3) -> Lines:
    return [inked(line, _style(ink)) for line in wrapped(text, width, most)]


def text_field(text: str, width: int) -> Sequence[Ink]:
    """Return a box to type in, with its caret."""
    style = Style(Role.TEXT, Role.TILE, bold=True)
    cells = inked(f"> {_end_of(text, width - 3)}", style) + inked(" ", Style(paper=Role.CARET))
    return cells + inked(" " * (width - len(cells)), style)


def _style(ink: Role) -> Style:
    return Style(ink, Role.PANEL)


def _end_of(text: str, columns: int) -> str:
    """Return as much of the end of `text` as fits."""
    text = text[-columns:]
    while text_width(text) > columns:
        text = text[1:]
    return text


# The keyboard: the alphabet as keys to click, each showing whether it has hit or missed

_LARGEST_FIRST = ((7, 3), (5, 3), (3, 3), (5, 2), (3, 2), (3, 1))
"""The columns and rows of one key. A column is left between keys."""


class Keyboard:
    """The largest keys that fit in a given space, in rows of even length."""

    def __init__(self, alphabet: str, width: int, height: int) -> None:
        self.alphabet = alphabet
        for size in _LARGEST_FIRST:
            row_count = max(1, -(-len(alphabet) // ((width + 1) // (size[0] + 1))))
            if row_count * size[1] <= height:
                break
        self.size = size
        self.row_length = max(1, -(-len(alphabet) // row_count))
        self.height = row_count * size[1]

    def draw(self, canvas: Canvas, top: int, guessed: Mapping[str, bool]) -> None:
        """Draw the keys, centred. A click on one types its letter."""
        width, height = self.size
        for row, start in enumerate(range(0, len(self.alphabet), self.row_length)):
            letters = self.alphabet[start : start + self.row_length]
            left, y = (canvas.width + 1 - len(letters) * (width + 1)) // 2, top + row * height
            for place, letter in enumerate(letters):
                x = left + place * (width + 1)
                cap = _key(letter, guessed.get(letter), self.size, canvas.look)
                for line, cells in enumerate(cap, y):
                    canvas.put(x, line, cells)
                canvas.on_click(x, y, width, height, f"type {letter}")


@lru_cache(maxsize=256)
def _key(letter: str, is_hit: bool | None, size: tuple[int, int], look: Look) -> Lines:
    """Return the cells of a key that is untried (None), a hit or a miss. A miss has no cap."""
    key, (width, height) = Canvas(*size, look), size
    if is_hit is False:
        style = Style(Role.BAD)
    elif height > 1 and (look.ascii or not look.colours):
        style = Style(Role.GOOD if is_hit else Role.TEXT, bold=True)
        if width > 3 and height > 2:
            key.frame(0, 0, width, height, Style(Role.GOOD if is_hit else Role.MUTED))
    else:
        style = Style(Role.PAPER, Role.GOOD) if is_hit else Style(Role.TEXT, Role.TILE, bold=True)
        key.fill(0, 0, width, height, style)
        if height == 2:
            key.fill(0, 1, width, 1, Style(Role.TILE_SHADE), "▀")
        elif height == 3:
            key.fill(0, 0, width, 1, Style(style.paper), "▄")
            key.fill(0, 2, width, 1, Style(Role.TILE_SHADE, style.paper), "▄")
    mark = "" if is_hit is None else ("-+" if look.ascii else "✗✓")[is_hit]
    label = letter.upper() if len(letter.upper()) == 1 else letter  # SS would be two keys, not ß
    key.text((width - text_width(label)) // 2, (height - 1) // 2, label + mark, style)
    return key.rows
