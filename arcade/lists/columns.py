"""Finds a table's header, and chooses the columns of its words and its clues."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from arcade import BadOption, quoted, shortened
from arcade.entries import normalise, script_name, tidy
from arcade.lists.rows import Row, filled, has_letter, most, nearly_all
from arcade.lists.typed import PART_OF_SPEECH, is_heading, plain

EVERY_COLUMN, NO_COLUMN = "all", "none"


def with_plurals(names: str) -> list[str]:
    """Return each of some names between commas, and its plural."""
    return [name + plural for name in names.split(",") for plural in ("", "s")]


# What people call their columns, the likeliest first. A sure name is seldom an entry itself.
SURE_WORD_NAMES = with_plurals(
    "word,spelling word,word list,vocabulary,wort,wörter,mot,palabra,слово,"
    "headword,vocab,vokabel,vokabeln,palavra,parola,woord,słowo,kelime,单词,词语,単語,단어,"
    "szó,slovo,cuvânt,λέξη,từ vựng,kosakata,sözcük,žodis,riječ,paraula,كلمة,الكلمة,מילה"
)
_WORDS = SURE_WORD_NAMES + with_plurals("answer,term,phrase,entry,spelling,name,text,front")
_SURE_CLUES = with_plurals(
    "clue,hint,definition,meaning,description,translation,"
    "hinweis,indice,définition,pista,definición,подсказка,gloss,bedeutung,übersetzung,traduction,"
    "significado,traducción,dica,definição,tradução,significato,definizione,traduzione,betekenis,"
    "перевод,значение,释义,意思,意味,뜻"
)
_CLUES = _SURE_CLUES + with_plurals("question,back")
_LABELS = with_plurals(
    "#,id,no,nr,№,number,index,rank,count,frequency,freq,length,page,date,score,"
    "category,categories,topic,theme,difficulty,level,cefr,jlpt,hsk,grade,week,unit,lesson,"
    "chapter,list,group,tag,deck,notetype,guid,pos,part of speech,parts of speech,class,type,"
    "gender,article,audio,sound,image,picture,url,link,"
    "categoria,categoría,catégorie,kategorie,категория,thema,thème,tema,niveau,nivel,nível,"
    "livello,wortart,artikel,genus,lektion,序号,词性,品詞"
)
_RESPELLINGS = with_plurals(
    "reading,pronunciation,phonetic,transcription,transliteration,ipa,pinyin,romaji,"
    "romanization,kana,hiragana,furigana,traditional,plural,syllable,音标,拼音,読み"
)
_OTHERS = with_plurals(
    "expression,lemma,idiom,kanji,hanzi,simplified,example,sentence,note,synonym,antonym,"
    "source,target,country,capital,beschreibung,erklärung,begriff,terme,término,termo,kata,arti,ord,betydning,"
    "english,french,german,spanish,italian,portuguese,dutch,latin,greek,russian,polish,czech,"
    "swedish,norwegian,danish,finnish,turkish,arabic,hebrew,persian,hindi,thai,vietnamese,"
    "indonesian,chinese,japanese,korean,welsh,irish,ukrainian,hungarian,romanian,"
    "deutsch,englisch,französisch,spanisch,latein,français,anglais,allemand,espagnol,español,"
    "inglés,italiano,inglese,português,inglês,nederlands,engels,русский,английский,"
    "中文,英文,日本語,英語,한국어,en,fr,de,es,ru,zh,ja"
)
WORD_NAMES, CLUE_NAMES = frozenset(_WORDS), frozenset(_CLUES)
NAMES = frozenset([*_WORDS, *_CLUES, *_LABELS, *_RESPELLINGS, *_OTHERS])
_SERIES = (
    r"(?:week|list|group|set|unit|lesson|level|year|term|day|column|unnamed:) ?(?:\d+|\b\w)"
    r"|\w+ group|nouns|verbs|adjectives|adverbs|easy|medium|hard"
)

_GRAMMAR = (
    f"(?:{PART_OF_SPEECH}|[mf]|n[mf]|[mf]?pl|sg|sing|masc|fem|noun|verb|adjective|adverb"
    "|preposition|pronoun|conjunction|determiner|interjection|exclamation|phrasal verb|nomen"
    r"|substantiv|adjektiv|nom|verbe|adjectif|su[bs]+tantivo|verbo|adjetivo)\b\.?"
)
GRAMMAR = f"{_GRAMMAR}(?:[ ,/&]++{_GRAMMAR})*+"
"""A pattern for a part of speech, a gender or a number, or several: `n., adj.`"""
_CODE = (
    rf"(?i)\(?{GRAMMAR}\)?|[abc][12]\+?|easy|medium|hard|true|false|der|die|das|\S+@\S+"
    r"|(?:n|hsk|level|unit|week|lesson|grade)[ _-]?\d++|[a-z]{0,4}[-_]?\d{2,}+|https?://\S++"
    r"|\S++(?<=\.mp3|\.jpg|\.png)|[^\s:]++::.++|\(¨?-¨?\w{0,3}\)"
)
_SOUND = r"/.+/|\[.+\]|(?i:[a-zü:]++[1-5] ?)++|.*[ˈˌːəɪʊǎǐǒǔ].*"
_LOWEST_HEADER, _SAMPLE_ROWS, _WIDEST = 10, 200, 100


class Column(NamedTuple):
    """One column of a table's first rows. Places count from 0."""

    place: int
    heading: str
    cells: list[str]

    @property
    def name(self) -> str:
        """The known name that its heading is, ends or starts with: `class` for `Word class`."""
        name = column_name(self.heading)
        parts = [part for part in re.split("[ /-]", name) if not part.isdigit()]
        if name in NAMES or len(parts) > 2:
            return name
        known = [part for part in reversed(parts) if part in NAMES]
        return min(known, key=_OTHERS.__contains__, default=name)

    @property
    def values(self) -> list[str]:
        """The cells that hold something."""
        return filled(self.cells)

    @property
    def title(self) -> str:
        """Its number, with its header or its first value, for a person to know it by."""
        hint = self.heading or next(iter(self.values), "empty")
        return f"{self.place + 1} ({shortened(tidy(hint), 20)})"

    def holds(self, test: Callable[[str], object]) -> bool:
        """Whether nearly all its values pass a test."""
        return nearly_all(map(test, self.values))

    @property
    def has_text(self) -> bool:
        """Whether it holds more than numbers and gaps."""
        return 2 * sum(map(has_letter, self.values)) >= len(self.values) > 0

    @property
    def is_full(self) -> bool:
        """Whether half of the rows have something in it."""
        return 2 * len(self.values) >= len(self.cells)

    @property
    def is_label(self) -> bool:
        """Whether it sorts the entries, as numbers, parts of speech and categories do."""
        repeats = 3 * len(set(self.values)) <= len(self.values)
        return self.name in _LABELS or self.holds(is_code) or repeats

    def gives_away(self, words: "Column") -> bool:
        """Whether it spells the words another way, or often just repeats them."""
        pairs = zip(self.cells, words.cells, strict=True)
        same = sum(bool(cell) and cell.lower() == word.lower() for cell, word in pairs)
        is_sound = self.name in _RESPELLINGS or self.holds(lambda v: re.fullmatch(_SOUND, v))
        return is_sound or 2 * same >= len(self.values)


class Layout(NamedTuple):
    """Where a table's words and clues are."""

    columns: list[Column]
    pairs: list[tuple[int, int | None]]
    """The place of the words and that of their clues, for each list. Empty if all are words."""
    width: int = 0
    """Where a row has more cells than this, its clue holds the separator."""
    is_guess: bool = False

    def entries(self, row: Row) -> Iterator[tuple[str, str]]:
        """Yield each word of a row with its clue, both as they stand in their cells."""
        cells = row.cells
        if not self.pairs:
            words = (cell for cell in dict.fromkeys(cells) if cell.strip("0123456789.) "))
            yield from ((word, "") for word in words if not is_heading(word))
        for word, clue in self.pairs:
            if clue is not None and len(cells) > self.width and row.separator != "\t":
                end = clue + 1 + len(cells) - self.width
                whole = row.separator.join(cells[clue:end]).rstrip(row.separator)
                cells = [*cells[:clue], whole, *cells[end:]]
            yield cell_at(cells, word), cell_at(cells, clue)


class Ambiguous(Exception):
    """The rows could all be entries, or all be words with clues, and a wrong guess loses words."""


def cell_at(cells: Sequence[str], place: int | None) -> str:
    """Return a cell, which is empty if the row has none there."""
    return cells[place] if place is not None and place < len(cells) else ""


@lru_cache(maxsize=256)
def column_name(heading: str) -> str:
    """Spell a column's heading, or a JSON key, as the lists of names do."""
    name = normalise(plain(heading[:200])).partition("(")[0]
    return name.rstrip(":. ").replace("_", " ")


def is_code(text: str) -> bool:
    """Whether a cell is a number, a part of speech, a level, an address or the like."""
    return not has_letter(text) or bool(re.fullmatch(_CODE, text))


def script_of(text: str) -> str:
    """Name the writing system of a text's first letter. Those of Japanese count as one."""
    script = "LATIN" if text.isascii() else script_name(next(filter(str.isalpha, text), "a"))
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script


def columns_of(rows: Sequence[Row], header: Row | None) -> list[Column]:
    """Return the columns of a table's first rows."""
    grid = [header.cells if header else (), *(row.cells for row in rows[:_SAMPLE_ROWS])]
    texts = ([plain(cell[:200]) for cell in cells[:_WIDEST]] for cells in grid)
    turned = zip_longest(*texts, fillvalue="")
    return [Column(place, heading, cells) for place, (heading, *cells) in enumerate(turned)]


def find_header(rows: Sequence[Row]) -> Row | None:
    """Return the first full row if it names the columns, or a near one that says Word and Clue."""
    top = rows[:_LOWEST_HEADER]
    widest = max(len(filled(row.cells)) for row in top)
    first = next(n for n, row in enumerate(top) if len(filled(row.cells)) >= min(widest, 2))
    if (first < 2 or not top[1].cells[0].islower()) and _is_header(top[first], rows[first + 1 :]):
        return top[first]
    for row in top:
        if names_words(row) and any(column_name(c) in _SURE_CLUES for c in row.cells[:_WIDEST]):
            return row
    return None


def names_words(header: Row) -> bool:
    """Whether a header has a column that is surely that of the words."""
    return any(column_name(cell) in SURE_WORD_NAMES for cell in header.cells[:_WIDEST])


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """A header has names that are known, or it plainly differs from what is beneath it."""
    columns = [column for column in columns_of(below, row) if column.heading]
    headings = [column.heading for column in columns]
    known = [column.name for column in columns if column.name in NAMES]
    if not columns or headings[0][0].isdecimal():
        return False
    if not below:  # A whole list on one line, or a table that is still empty.
        return len(known) == len(columns) > 1 and known[0] in SURE_WORD_NAMES
    has_capitals = not any(map(str.islower, headings))
    is_over_small_letters = has_capitals and all(v.islower() for c in columns for v in c.values)
    if len(columns) == 1:
        name = column_name(headings[0])
        return name in SURE_WORD_NAMES or (name in NAMES and is_over_small_letters)
    if _is_series(columns) or len(known) == len(columns):
        return not all(column_name(cell) in NAMES for cell in below[0].cells)
    is_brief = all(len(heading.split()) < 4 for heading in headings)
    if not (is_brief or len(known) > 1):
        return False
    is_sure = any(column_name(h) in SURE_WORD_NAMES + _SURE_CLUES for h in headings)
    if is_sure or (has_capitals and (columns[0].name in (*_WORDS, "english") or len(known) > 1)):
        return True
    is_over_codes = any(not is_code(c.heading) and _all(is_code, c.values) for c in columns)
    is_over_words = is_over_small_letters and all(
        len(c.values) > 2 and " " not in c.heading for c in columns
    )
    return is_over_codes or is_over_words or (len(known) > 2 and 2 * len(known) > len(columns))


def _all(test: Callable[[str], bool], values: Sequence[str]) -> bool:
    return len(values) > 1 and all(map(test, values))


def _is_series(columns: Sequence[Column]) -> bool:
    """Whether these are lists side by side, under `Week 1` and `Week 2` or the like."""
    return len(columns) > 1 and all(re.fullmatch(_SERIES, c.heading.lower()) for c in columns)


def choose_layout(rows: Sequence[Row], header: Row | None, word: str, clue: str) -> Layout:
    """Go by what the player asked for, else by the header, else by what the columns hold."""
    columns = columns_of(rows, header)
    if word.lower() == EVERY_COLUMN:
        return Layout(columns, [])
    # People put a space after a comma in a clue. Programs put none between cells.
    thirds = [cell_at(row.cells, 2) for row in rows if row.separator in ",;"]
    is_prose = not header and any(thirds) and not most(re.match(r"(?!\d{3} )\S", t) for t in thirds)
    if not (word or clue) and _is_grid(rows, columns, is_prose):
        return Layout(columns, [], is_guess=len(rows) > 1)
    clues = _find(clue, columns, "clue") if clue.lower() not in ("", NO_COLUMN) else None
    free = [column for column in columns if column is not clues] or columns
    words = _find(word, columns, "word") if word else _word_column(free, is_prose)
    if len(columns) == 1 and not clue:  # Later rows may yet have clues.
        return Layout(columns, [(0, 1)], 2)
    if not clue or clues is words:
        clues = _clue_column(columns[: words.place + 2] if is_prose else columns, words)
    shifts = [0]
    if words.heading and not word:  # Word, Clue, Word, Clue
        shifts = [other.place - words.place for other in columns if other.heading == words.heading]
    elif not (word or is_prose) and _is_two_lists(columns):
        shifts = [0, len(columns) // 2 + len(columns) % 2]
    pairs = [(words.place + by, clues.place + by if clues else None) for by in shifts]
    width = len(header.cells) if header and header.line else len(columns)
    if is_prose and clues and not clue:
        return Layout(columns, pairs, max(words.place, clues.place) + 1)
    rivals = [c for c in columns if c.has_text and not c.is_label and c not in (words, clues)]
    is_clue_sure = bool(clue) or (clues is not None and clues.name in CLUE_NAMES)
    if word or words.name in WORD_NAMES:
        return Layout(columns, pairs, width, bool(rivals) and not is_clue_sure)
    could_swap = clues is not None and (bool(words.heading) or clues.place < words.place)
    return Layout(
        columns, pairs, width, bool(rivals) or words.is_label or (could_swap and not is_clue_sure)
    )


def _is_two_lists(columns: Sequence[Column]) -> bool:
    """Whether single words and longer clues take turns across the table."""
    texts = [column for column in columns if column.has_text]
    are_clues = [column.holds(lambda value: value.count(" ") > 1) for column in texts]
    is_in_step = len(texts) == 4 and texts[2].place - texts[0].place == (len(columns) + 1) // 2
    return is_in_step and are_clues == [False, True] * 2 and not texts[2].is_label


def _is_grid(rows: Sequence[Row], columns: Sequence[Column], is_prose: bool) -> bool:
    """Whether every cell is a word: the rows are three or more words wide, and all alike."""
    texts = [column for column in columns if column.has_text]
    if _is_series(texts):
        return True
    if len(texts) < 2 or any(column.name in NAMES for column in texts):
        return False
    if texts[0].holds(is_heading) and len(set(texts[0].values)) == len(rows):  # Week 1, oak, ash
        return True
    lengths = [len(value.split()) for column in texts for value in column.values]
    if all(c.place and columns[c.place - 1].holds(lambda v: v[0].isdecimal()) for c in texts):
        return max(lengths) < 3  # 1, oak, 6, ash
    if len(rows) == 1:
        return len(texts) > 2 and nearly_all(length < 3 for length in lengths)
    wide = [filled(row.cells) for row in rows if len(filled(row.cells)) > 1]
    scripts = {script_of(value) for column in texts for value in column.values}
    has_labels = any(c.is_label or 3 * len(set(c.values)) <= 2 * len(c.values) for c in texts)
    if len(texts) < 3 or len(scripts) > 1 or has_labels or not most(len(r) > 2 for r in wide):
        return False
    if all(c.holds(lambda value: " " not in value) for c in texts) or (
        sum(lengths) < 1.2 * len(lengths)
    ):
        return True
    if is_prose and max(lengths) < 3 and all(r[0].istitle() == r[1].istitle() for r in wide):
        raise Ambiguous
    return False


def _find(wanted: str, columns: Sequence[Column], role: str) -> Column:
    by_number = [column for column in columns if wanted == str(column.place + 1)]
    by_heading = [column for column in columns if wanted.casefold() == column.heading.casefold()]
    by_name = [c for c in columns if c.heading and column_name(wanted) == column_name(c.heading)]
    if found := by_number + by_heading + by_name:
        return found[0]
    known = ", ".join(column.title for column in columns[:12])
    problem = f"The list has no column {quoted(wanted)}. It has {known}."
    raise BadOption(problem, about=(f"{role}-column",))


def _named(columns: Sequence[Column], names: list[str]) -> Column | None:
    """Return the column of text with the likeliest of these names."""
    named = [column for column in columns if column.name in names and column.has_text]
    return min(
        named, key=lambda c: (c.name != column_name(c.heading), names.index(c.name)), default=None
    )


def _word_column(columns: Sequence[Column], is_prose: bool) -> Column:
    """The one named so, or else the first full column of text that holds no labels or clues."""
    if named := _named(columns, _WORDS):
        return named
    texts = [c for c in columns if c.has_text and c.name not in CLUE_NAMES] or list(columns)
    if is_prose:
        return texts[0]
    first, *later = [c for c in texts if c.is_full and not c.is_label] or texts
    if later and len(first.values) > 2 and later[0].holds(lambda value: " " not in value):
        # Sentences, each followed by a single word, are clues. But phrases may be translated.
        fewest = 3 if first.holds(lambda v: v[0].isupper()) and later[0].holds(str.islower) else 6
        if first.holds(lambda value: len(value.split()) >= fewest and value.isascii()):
            return later[0] if later[0].holds(str.isascii) else first
    return first


def _clue_column(columns: Sequence[Column], words: Column) -> Column | None:
    """The one named so, or else the nearest that neither sorts the words nor gives them away."""
    others = [*columns[words.place + 1 :], *columns[: words.place]]
    if named := _named(others, _CLUES):
        return named
    used = [column for column in others if column.values]
    texts = [column for column in used if column.has_text]
    if len(texts) == 1 and texts[0].place > words.place and not texts[0].heading:
        return None if texts[0].holds(is_code) else texts[0]
    fit = [c for c in texts if not (c.is_label or c.gives_away(words))]
    fit = [c for c in fit if (c.is_full or c is used[0])]
    fit = [c for c in fit if not c.heading or c.heading != words.heading]
    if fit and fit[0] is not used[0] and not fit[0].heading:
        # In a dictionary's row, the meaning has more words than the other spellings do.
        fit.sort(key=lambda column: not any(" " in value for value in column.values))
    return fit[0] if fit else None
