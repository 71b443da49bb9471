"""What a column holds, judged by its name and its first cells."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import zip_longest

from arcade import shortened
from arcade.entries import script_name, tidy
from arcade.lists.cells import compiled, has_letter, unquote
from arcade.lists.names import (
    GRAMMAR,
    LABEL_NAMES,
    READING_NAMES,
    column_name,
    head_noun,
)
from arcade.lists.tables import Row

_CODE = (
    rf"(?i)\(?{GRAMMAR}\)?|[abc][12]\+?|easy|medium|hard|true|false|der|die|das"
    r"|(?:n|hsk|level|unit|week|lesson|grade)[ _-]?\d++|[a-z]{0,4}[-_]?\d{2,}+|https?://\S++"
    r"|\S++(?<=\.mp3|\.jpg|\.png)|[^\s:]++::.++"
)
_SOUND = r"/.+/|\[.+\]|(?i:[a-zü:]++[1-5] ?)++|.*[ˈˌːəɪʊǎǐǒǔ].*"
_SAMPLE_CELLS = 200
_WIDEST = 100


class Column:
    """One column of a table's first rows."""

    def __init__(self, place: int, heading: str, cells: Sequence[str]) -> None:
        self.place = place
        self.heading = unquote(heading)
        self.name = column_name(heading)
        self.cells = [unquote(cell)[:200] for cell in cells]
        self.values = [cell for cell in self.cells if cell]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether the column holds anything, and four in five of its values pass a test."""
        return 5 * sum(bool(test(value)) for value in self.values) >= 4 * len(self.values) > 0

    @property
    def title(self) -> str:
        """Its number, with its header or its first value, for a person to know it by."""
        hint = self.heading or next(iter(self.values), "empty")
        return f"{self.place + 1} ({shortened(tidy(hint), 20)})"

    @property
    def is_full(self) -> bool:
        """Whether half of the rows have something in it."""
        return 2 * len(self.values) >= len(self.cells)

    @cached_property
    def has_numbers(self) -> bool:
        """Whether it holds values, and none with a letter."""
        return bool(self.values) and not any(map(has_letter, self.values))

    @property
    def counts_up(self) -> bool:
        """Whether it numbers the rows."""
        numbers = [int(n) for value in self.values if (n := value.rstrip(".)")).isdecimal()]
        return len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))

    @cached_property
    def has_text(self) -> bool:
        """Whether it holds more than numbers and gaps."""
        return 2 * sum(map(has_letter, self.values)) >= len(self.values) > 0

    @cached_property
    def has_codes(self) -> bool:
        """Whether it holds numbers, parts of speech, levels or the like."""
        return self.mostly(is_code)

    @property
    def repeats(self) -> bool:
        """Whether it holds a few values again and again, as categories do."""
        return 3 * len(set(self.values)) <= len(self.values) > 0

    @property
    def is_label(self) -> bool:
        """Whether it sorts the entries, and so is neither words nor clues."""
        return head_noun(self.name) in LABEL_NAMES or self.has_codes or self.repeats

    @property
    def is_reading(self) -> bool:
        """Whether it says how the words sound."""
        return head_noun(self.name) in READING_NAMES or self.mostly(compiled(_SOUND).fullmatch)

    @property
    def script(self) -> str:
        """The one writing system of nearly all its values, or else nothing."""
        scripts = [script_of(value) for value in self.values]
        usual = max(set(scripts), key=scripts.count, default="")
        return usual if 5 * scripts.count(usual) >= 4 * len(scripts) else ""

    def gives_away(self, words: "Column") -> bool:
        """Whether it often just repeats the word beside it."""
        pairs = zip(self.cells, words.cells, strict=True)
        same = sum(bool(cell) and cell.lower() == word.lower() for cell, word in pairs)
        return 3 * same >= len(self.values) > 0


def columns_of(rows: Sequence[Row], header: Row | None = None) -> list[Column]:
    """Return the columns of a table's first rows."""
    grid = [header.cells if header else (), *(row.cells for row in rows[:_SAMPLE_CELLS])]
    turned = zip_longest(*(cells[:_WIDEST] for cells in grid), fillvalue="")
    return [Column(place, heading, cells) for place, (heading, *cells) in enumerate(turned)]


def is_code(text: str) -> bool:
    """Whether a cell is a number, a part of speech, a level, an address or the like."""
    return not has_letter(text) or bool(compiled(_CODE).fullmatch(text))


def script_of(text: str) -> str:
    """Name the writing system of a text's first letter. Those of Japanese count as one."""
    script = script_name(next(filter(str.isalpha, text), "a"))
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script
