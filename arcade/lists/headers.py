"""Takes the titles and the header off a table, and knows what people call their columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from arcade.entries import normalise
from arcade.lists.cells import PART, is_code, is_heading, plain
from arcade.lists.rows import FAR_DOWN, SAMPLE, Reading, Row, Table, filled, most


def with_plurals(names: str) -> list[str]:
    """Return each of some names between commas, and its plural."""
    return [name + plural for name in names.split(",") for plural in ("", "s")]


# The likeliest names come first. A sure name is seldom an entry itself.
SURE_WORDS = with_plurals(
    "word,spelling word,word list,vocabulary,headword,vocab,wort,wörter,vokabel,vokabeln,mot,"
    "palabra,palavra,parola,woord,słowo,slovo,слово,kelime,sözcük,szó,cuvânt,λέξη,từ vựng,"
    "từ mới,kosakata,žodis,riječ,paraula,单词,词语,単語,단어,كلمة,الكلمة,מילה"
)
SURE_WORDS.append("spellings")
WORDS = SURE_WORDS + with_plurals("answer,term,phrase,entry,spelling,name,text,front")
_SURE_CLUES = with_plurals(
    "clue,hint,definition,meaning,description,translation,gloss,hinweis,bedeutung,übersetzung,"
    "indice,définition,traduction,pista,definición,significado,traducción,dica,definição,tradução,"
    "significato,definizione,traduzione,betekenis,подсказка,перевод,значение,释义,意思,意味,뜻"
)
CLUES = _SURE_CLUES + with_plurals("question,back")
NEITHER = with_plurals(
    "#,id,no,nr,№,number,index,rank,count,frequency,freq,length,page,date,score,category,"
    "categories,topic,theme,difficulty,level,cefr,jlpt,hsk,grade,week,unit,lesson,chapter,list,"
    "group,tag,deck,guid,pos,part of speech,class,type,gender,article,audio,sound,image,picture,"
    "url,link,categoria,categoría,catégorie,kategorie,категория,thema,thème,tema,niveau,nivel,"
    "wortart,artikel,序号,词性,品詞,reading,pronunciation,phonetic,transcription,transliteration,"
    "ipa,pinyin,romaji,kana,hiragana,furigana,traditional,plural,syllable,音标,拼音,読み"
)
_EITHER = with_plurals(
    "expression,lemma,idiom,kanji,hanzi,simplified,example,sentence,note,synonym,antonym,source,"
    "target,country,capital,begriff,erklärung,terme,término,termo,kata,arti,ord,betydning,"
    "english,french,german,spanish,italian,portuguese,dutch,latin,greek,russian,polish,czech,"
    "swedish,norwegian,danish,finnish,turkish,arabic,hebrew,persian,hindi,thai,vietnamese,"
    "indonesian,chinese,japanese,korean,welsh,irish,ukrainian,hungarian,romanian,"
    "deutsch,englisch,französisch,spanisch,latein,français,anglais,allemand,espagnol,español,"
    "inglés,italiano,inglese,português,inglês,nederlands,engels,русский,английский,"
    "中文,英文,日本語,英語,한국어,en,fr,de,es,ru,zh,ja"
)
NAMES = frozenset(WORDS + CLUES + NEITHER + _EITHER)
_ONE_OF_SEVERAL_LISTS = (
    rf"(?i){PART}|(?:word|list|set|group|column|unnamed:) \w\d?|\w+ group"
    "|nouns|verbs|adjectives|adverbs|easy|medium|hard"
)
_LOWEST_HEADER = 10
WIDEST = 100
"""How many columns of a table are looked at."""


def spelt_as_a_name(heading: str) -> str:
    """Spell a column's heading, or a JSON key, as the lists of names do."""
    return normalise(plain(heading[:200])).partition("(")[0].rstrip(":. ").replace("_", " ")


def name_of(heading: str) -> str:
    """Return the known name that a heading is, or has as one of two words: `Word class`."""
    name = spelt_as_a_name(heading)
    parts = [part for part in re.split("[ /-]", name) if not part.isdigit()]
    if name in NAMES or len(parts) > 2:
        return name
    known = [part for part in reversed(parts) if part in NAMES]
    return min(known, key=_EITHER.__contains__, default=name)


def heads_several_lists(headings: Sequence[str]) -> bool:
    """Whether these are like `Week 1` and `Week 2`."""
    return len(headings) > 1 and all(re.fullmatch(_ONE_OF_SEVERAL_LISTS, h) for h in headings)


def with_header(table: Table, reading: Reading) -> Table:
    """Return a table with any header apart from its rows, and with no titles or headings."""
    if table.header:  # The format states it, so every row is an entry.
        return table
    rows = without_headings(table.rows, reading)
    if not (header := find_header(rows)):
        return Table(rows)
    start = rows.index(header)
    for row in rows[:start]:
        reading.skip_row(row, "is a title")
    reading.skip_row(header, "is a header row")
    return Table([row for row in rows[start:] if row.cells != header.cells], header)


def without_headings(rows: list[Row], reading: Reading) -> list[Row]:
    """Return the rows but for those that stand apart as titles, or say that they are headings."""
    titles = _titles([row for row in rows[:FAR_DOWN] if row.line < FAR_DOWN])
    kept = []
    for place, row in enumerate(rows):
        if place in titles or _says_it_is_a_heading(row):
            reading.skip_row(row, "is a title")
        else:
            kept.append(row)
    return kept


def _says_it_is_a_heading(row: Row) -> bool:
    if row.cells[0].isalpha():  # the common case, quickly
        return False
    cells = filled(row.cells)
    return is_heading(plain(cells[0])) if len(cells) == 1 else all(c[-1] == ":" for c in cells)


def _titles(rows: list[Row]) -> set[int]:
    """Return the place of a first row that stands apart, and of those like it under later gaps."""
    steps = [below.line - row.line for row, below in pairwise(rows)]
    spacing = 2 if most(step > 1 for step in steps[1:]) else 1
    has_gap_below = [step > spacing for step in steps]
    later_starts = [place + 1 for place, has_gap in enumerate(has_gap_below[:-1]) if has_gap]
    first, *others = [normalise(" ".join(filled(row.cells))) for row in rows[:SAMPLE]] or [""]
    if not others or first in others:
        return set()
    is_table = most(len(filled(row.cells)) > 1 for row in rows[1:SAMPLE])
    has_sections = most(len(filled(rows[place].cells)) == 1 for place in later_starts)

    def stands_apart(place: int) -> bool:
        cells = filled(rows[place].cells)
        text = " ".join(cells)
        below = rows[place + 1].cells[0]
        is_above_table = is_table and (has_sections or text.count(" ") > 1 or is_code(below))
        is_underlined = below.startswith(("===", "---"))
        is_entry = text.islower() or (is_table and len(cells) > 1)
        return not is_entry and (has_gap_below[place] or is_above_table or is_underlined)

    return {0, *filter(stands_apart, later_starts)} if stands_apart(0) else set()


def find_header(rows: Sequence[Row]) -> Row | None:
    """Return the first full row if it is a header, or else a near one that says Word and Clue."""
    top = rows[:_LOWEST_HEADER]
    first = next((place for place, row in enumerate(top) if len(filled(row.cells)) > 1), 0)
    if top and first < 3 and _is_header(top[first], rows[first + 1 : SAMPLE]):
        return top[first]
    for row in top:
        names = {spelt_as_a_name(cell) for cell in row.cells[:WIDEST]}
        if names.intersection(SURE_WORDS) and names.intersection(_SURE_CLUES):
            return row
    return None


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """A header has names that are known, or is in bold, or stands over empty columns."""
    headings = [plain(cell) for cell in filled(row.cells[:WIDEST])]
    names = [spelt_as_a_name(heading) for heading in headings]
    known = [name_of(heading) in NAMES for heading in headings]
    if len(headings) == 1 or not below:
        return names[0] in SURE_WORDS and all(known) and bool(below or headings[1:])
    are_blanks_below = all(len(other.cells) > 2 > len(filled(other.cells)) for other in below)
    stands_out = (row.is_bold and not below[0].is_bold) or (are_blanks_below and len(below) > 2)
    if stands_out and not headings[0].islower():
        return True  # Markdown demands a header, so a first entry in small letters may stand there.
    if all(known) or heads_several_lists(headings):
        return not all(spelt_as_a_name(cell) in NAMES for cell in below[0].cells)  # French,français
    if sum(known) < 2 and any(len(heading.split()) > 3 for heading in headings):
        return False
    is_sure = set(names) & set(SURE_WORDS) or set(names[1:]) & set(_SURE_CLUES)
    is_likely = headings[0] in ("Term", "English") or all(known[:2])
    return bool(is_sure or is_likely)
