"""What people call their columns, and the grammar that they write beside a word."""

import re
from functools import lru_cache

from arcade.entries import normalise
from arcade.lists.cells import unquote


def with_plurals(names: str) -> list[str]:
    """Return each of some names between commas, and its plural."""
    return [name + plural for name in names.split(",") for plural in ("", "s")]


# Column names and JSON keys, the likeliest first.
SURE_WORD_NAMES = with_plurals(
    "word,spelling word,word list,vocabulary,wort,wörter,mot,palabra,слово,"
    "headword,vocab,vokabel,vokabeln,palavra,parola,woord,słowo,kelime,单词,词语,単語,단어"
)
WORD_NAMES = SURE_WORD_NAMES + with_plurals("answer,term,phrase,entry,spelling,name,text,front")
CLUE_NAMES = with_plurals(
    "clue,hint,definition,meaning,description,question,translation,back,"
    "hinweis,indice,définition,pista,definición,подсказка,gloss,bedeutung,übersetzung,traduction,"
    "significado,traducción,dica,definição,tradução,significato,definizione,traduzione,betekenis,"
    "перевод,значение,释义,意思,意味,뜻"
)
LABEL_NAMES = frozenset(
    with_plurals(
        "#,id,no,nr,№,number,index,rank,count,frequency,freq,length,page,date,score,"
        "category,categories,topic,theme,difficulty,level,cefr,jlpt,hsk,grade,week,unit,lesson,"
        "chapter,list,group,tag,deck,notetype,guid,pos,part of speech,parts of speech,class,type,"
        "gender,article,audio,sound,image,picture,url,link,source,"
        "categoria,categoría,catégorie,kategorie,категория,thema,thème,tema,niveau,nivel,nível,"
        "livello,wortart,artikel,genus,lektion,序号,词性,品詞"
    )
)
READING_NAMES = frozenset(
    with_plurals(
        "reading,pronunciation,phonetic,transcription,transliteration,ipa,pinyin,romaji,"
        "romanization,kana,hiragana,furigana,traditional,plural,syllable,音标,拼音,読み"
    )
)
"""Columns that spell the word another way, and so would give it away."""
_TEXT_NAMES = with_plurals(
    "expression,lemma,idiom,kanji,hanzi,simplified,example,sentence,note,synonym,antonym,"
    "country,capital,beschreibung,erklärung,begriff,terme,término,termo,kata,arti,ord,betydning,"
    "english,french,german,spanish,italian,portuguese,dutch,latin,greek,russian,polish,czech,"
    "swedish,norwegian,danish,finnish,turkish,arabic,hebrew,persian,hindi,thai,vietnamese,"
    "indonesian,chinese,japanese,korean,welsh,irish,ukrainian,hungarian,romanian,"
    "deutsch,englisch,französisch,spanisch,latein,français,anglais,allemand,espagnol,español,"
    "inglés,italiano,inglese,português,inglês,nederlands,engels,русский,английский,"
    "中文,英文,日本語,英語,한국어,en,fr,de,es,ru,zh,ja"
)
_SERIES_NAMES = {"week", "list", "group", "set", "unit", "lesson", "level", "year", "term", "day"}
_ALL_NAMES = frozenset([*WORD_NAMES, *CLUE_NAMES, *LABEL_NAMES, *READING_NAMES, *_TEXT_NAMES])

SHORT_PART_OF_SPEECH = "n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|interj|int|exclam|num|art|aux|phr"
_GRAMMAR = (
    f"(?:{SHORT_PART_OF_SPEECH}|[mf]|n[mf]|[mf]?pl|sg|sing|masc|fem|noun|verb|adjective|adverb"
    "|preposition|pronoun|conjunction|determiner|interjection|exclamation|phrasal verb|nomen"
    r"|substantiv|adjektiv|nom|verbe|adjectif|su[bs]+tantivo|verbo|adjetivo)\b\.?"
)
GRAMMAR = f"{_GRAMMAR}(?:[ ,/&]++{_GRAMMAR})*+"
"""A pattern for a part of speech, a gender or a number, or several: `n., adj.`"""


@lru_cache(maxsize=256)
def column_name(text: str) -> str:
    """Spell a column's name, or a JSON key, as the lists of names do."""
    return normalise(unquote(text[:200])).partition(" (")[0].rstrip(":.").replace("_", " ")


def head_noun(name: str) -> str:
    """Return the known name that a short name ends or starts with: `class` for `word class`."""
    parts = [part for part in re.split("[ /-]", name) if not part.isdigit()]
    if name in _ALL_NAMES or len(parts) > 2:
        return name
    known = [part for part in reversed(parts) if part in _ALL_NAMES]
    return next((part for part in known if part not in _TEXT_NAMES), known[0] if known else name)


def is_known(name: str) -> bool:
    """Whether columns are often called this."""
    return head_noun(name) in _ALL_NAMES


def is_series(names: list[str]) -> bool:
    """Whether these head lists side by side: `Week 1` and `Week 2`, or `List A` and `List B`."""
    parts = [re.fullmatch(r"(\D+?) ?(?:\d+|\b[a-z])", name) for name in names]
    stems = {part and part[1] for part in parts}
    return len(set(names)) > 1 and len(stems) == 1 and stems <= _SERIES_NAMES


def places_of(wanted: list[str], names: list[str]) -> list[int]:
    """Return where the wanted names are, the likeliest first."""
    return [names.index(name) for name in wanted if name in names]


def stands_out(heading: str, below: str) -> bool:
    """Whether a heading has a capital while what is below it has none."""
    return below.islower() and not heading.islower()
