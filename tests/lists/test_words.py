import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade import BadFile
from arcade.entries import MAX_LENGTH, normalise
from arcade.lists import check_words, read_roster, read_words
from arcade.lists.formats import MAX_BYTES
from arcade.lists.rows import FAR_DOWN
from arcade.lists.typed import lines_of
from tests.support.player_files import reusing_one_file, through_file

TREES = ["oak", "scots pine", "yew"]
CLUES = {"oak": "Has acorns", "scots pine": "Tall, with cones", "yew": "Made bows"}


@pytest.fixture
def read(tmp_path):
    return through_file(tmp_path / "list.txt", read_words)


@pytest.mark.parametrize(
    "text",
    [
        " Oak \r\n\r\nSCOTS  PINE\r\noak\r\nYew\t",
        "oak\n\nscots pine\n\nyew\n",
        "# trees\n\noak\n  # more\nscots pine # hard, maybe\nyew",
        "```text\noak\nscots pine\nyew\n```",
        "- oak\n* scots pine\n•yew",
        "-oak\n-scots pine\n-yew",
        "- [ ] oak\n- [x] scots pine\n- [ ] **yew**",
        "\uf0b7\toak\n\uf0b7\tscots pine\n\uf0b7\tyew",
        "o\toak\no\tscots pine\n§\tyew",
        "1. oak\n\n2) scots pine\n(3) yew",
        "9.oak\n10.\tscots pine\n11.  yew",
        "1 oak\n2 scots pine\n3 yew",
        "1 - oak\n2 - scots pine\n3 - yew",
        "1,oak\n2,scots pine\n3,yew",
        "a. oak\nb. scots pine\nc. yew",
        "i. oak\nii. scots pine\niii. yew",
        "a) oak\nb) scots pine\nc) yew",
        "“oak”\n'scots pine',\n«yew»;",
        '1. "oak"\n2. ‘scots pine’\n3. „yew“',
        "oak,,\nscots pine,,\n,,\nyew,,\n",
        ",oak\n,scots pine\n,yew",
        "oak,scots pine,yew,",
        "oak; scots pine; yew",
        "oak\tscots pine\tyew",
        "'oak', 'scots pine', 'yew'",
        'oak "scots pine" yew',
        "1. oak, 2. scots pine, 3. yew",
        '[\n"oak", // big\n"scots pine",\n"yew",\n]',
        "trees = ['oak', 'scots pine',\n 'yew'];",
        '{"word": "oak"}\n{"word": "scots pine"}\n{"word": "yew"}\n',
        "🌳 1 oak\n🌳 2 scots pine\n🌳 3 yew",
        '["Oak", "Scots pine", "Yew"]',
        '```json\n// trees\n["oak", "scots pine", "yew"]\n```',
        '{"broad": ["oak"], "needled": {"tall": ["scots pine"], "name": ["yew"]}}',
        '{"trees": ["oak"], "trees": ["scots pine", "yew"]}',
        '[{"word": "oak", "hint": null}, "scots pine", {"Word": "yew", "id": 3}]',
    ],
)
def test_an_ordinary_list_reads_like_a_clean_one(read, text):
    assert read(text)[:3] == (TREES, {}, [])


@pytest.mark.parametrize(
    "text",
    [
        *(
            "".join(f"{word}{separator}{clue}\n" for word, clue in CLUES.items())
            for separator in ["\t", ",", ", ", ";", " - ", " – ", ": ", "\t\t", " = ", "-"]
        ),
        "oak: Has acorns\nscots pine - Tall, with cones\nyew\tMade bows",
        '"oak","Has acorns"\n"scots pine","Tall, with cones"\n"yew","Made bows"',
        'oak,Has acorns\nscots pine,"Tall,\nwith cones"\nyew,Made bows',
        "oak;Has acorns\n\nscots pine;Tall, with cones\nyew;Made bows",
        "1. **Oak**: Has acorns\n2. **Scots pine**: Tall, with cones\n3. **Yew**: Made bows",
        "1\toak\tHas acorns\n2\tscots pine\tTall, with cones\n3\tyew\tMade bows",
        "oak\noak - Has acorns\nscots pine - Tall, with cones\nyew - Made bows",
        json.dumps(CLUES),
        json.dumps({"trees": CLUES}),
        json.dumps(list(CLUES.items())),
        json.dumps({word: {"clue": clue} for word, clue in CLUES.items()}),
        json.dumps({"trees": [{"Hint": clue, "word": word} for word, clue in CLUES.items()]}),
    ],
)
def test_clues_follow_their_words(read, text):
    assert read(text)[:3] == (TREES, CLUES, [])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Word,Clue", "{word},{clue}"),
        ("WORD; HINT;", "{word}; {clue};"),
        ('"Clue","Word"', '"{clue}","{word}"'),
        ("Clue,Word,Level", "{clue},{word},easy"),
        ("#,Word,Category,Definition", '7,{word},tree,"{clue}"'),
        ("My trees\n\nTree,Clue", "{word},{clue}"),
        ("Tree\tHint", "{word}\t{clue}"),
        ("Word\tIn short", "{word}\t{clue}"),
        ("Question;Answer", "{clue};{word}"),
        ("Word - Clue", "{word} - {clue}"),
        ("sep=,\nWeek 3,\n,\nWord,Clue", "{word},{clue}"),
        ("| Word | Clue |\n|---|---|", "| {word} | {clue} |"),
    ],
)
def test_a_header_row_says_which_column_is_which(read, header, row):
    rows = [row.format(word=word, clue=clue) for word, clue in CLUES.items()]
    words, clues, skipped, *_ = read("\n".join([header, *rows]))
    assert (words, clues) == (TREES, CLUES)
    assert "is a header row" in skipped[-1].reason


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Trees, week 3:\noak\nscots pine\nyew", [1]),
        ("# mine\nTrees of Britain\n\noak\nscots pine\nyew\n\n", [2]),
        ("Trees - week 3\n\noak\nscots pine\nyew", [1]),
        ("Trees\n\noak, scots pine, yew", [1]),
        ("Trees: oak, scots pine, yew", [1]),
        ("Trees\n1. oak\n2. scots pine\n3. yew", [1]),
        ("Trees\n=====\noak\nscots pine\nyew", [1, 2]),
        ("Trees\n\nWords\noak\nscots pine\nyew", [1, 3]),
        ("Words, week 3\n\noak\nscots pine\nyew", [1]),
        ("Words, trees:\noak, scots pine, yew", [1]),
        ("BROAD\n\noak\nscots pine\n\nNEEDLED\n\nyew\noak\nyew", [1, 6]),
        ("Broad\n1. oak\n\nNeedled\n1. scots pine\n2. yew", [1, 4]),
        ("Trees\n\n\nOak\n\nScots pine\n\nYew", [1]),
        ("Spelling List\noak\nscots pine\nyew", [1]),
        ("Word\noak\nscots pine\nyew", [1]),
        ("Word,Category\noak,tree\nscots pine,tree\nyew,tree", [1]),
        ("Broad:\noak\n\nNeedled:\nscots pine\nyew", [1, 4]),
        (f"oak\n1984\nscots pine\n---\n{'x' * 61}\nyew\ncaf\ufffd", [2, 4, 5, 7]),
        ('{"title": "Trees",\n"words": ["oak",\n42,\n"scots pine",\nnull, "yew"]}', [1, 2, 4]),
        ('[{"name": "Trees",\n"words": ["oak", "scots pine", "yew"]}]', [1]),
        ('["oak",\n"scots pine",\n{"hint": "Lost"},\n"yew"]', [3]),
    ],
)
def test_whatever_is_skipped_is_reported_with_its_line(read, text, lines):
    words, clues, skipped, *_ = read(text)
    assert (words, clues) == (TREES, {})
    assert [skip.line for skip in skipped] == lines


@pytest.mark.parametrize(
    "words",
    [
        ["scots pine"],
        ["x" * MAX_LENGTH, "c#", "c++", "r2-d2"],
        ["101 dalmatians", "7 up", "3d printer", "2.5 metres"],
        ["e. coli", "t. rex", "st. ives"],
        ["-ing", "oak", "yew"],
        ["'tis", "dogs'", "rock 'n' roll", "'twas the dogs' day"],
        ["great white shark", "giant sea otter", "red tree frog"],
        ["over the blue moon", "once in a while"],
        ["name", "word", "clue"],
        ["[sic]", "12:30 train", "水獭"],
    ],
)
def test_entries_that_look_like_something_else_are_kept_whole(read, words):
    assert read("\n".join(words))[:3] == (words, {}, [])


@pytest.mark.parametrize(
    "text",
    [
        "oak ash elm yew fir box bay fig",
        "Trees:\noak ash elm yew fir box bay fig",
        "oak,ash,elm\nyew,fir,box\nbay,fig",
        "oak\tash\telm\tyew\nfir\tbox\tbay\tfig",
        "oak   ash   elm\nyew   fir   box\nbay   fig",
        "1. oak, ash, elm, yew\n2. fir, box, bay, fig",
        "1. oak  2. ash  3. elm  4. yew\n5. fir  6. box  7. bay  8. fig",
    ],
)
def test_rows_of_single_words_are_all_entries(read, text):
    words, clues, *_ = read(text)
    assert (words, clues) == (["oak", "ash", "elm", "yew", "fir", "box", "bay", "fig"], {})


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("oak - Old, tall, strong", {"oak": "Old, tall, strong"}),
        ("oak: Tree - or wood\nyew: Dark; 3:1", {"oak": "Tree - or wood", "yew": "Dark; 3:1"}),
        ("""{'oak': 'It\\'s "big", ] // #',}""", {"oak": """It's "big", ] // #"""}),
        ("hot,cold\nfront,back", {"hot": "cold", "front": "back"}),
        (
            '{"name": "A", "back": "B", "c": "C", "d": "D"}',
            {"name": "A", "back": "B", "c": "C", "d": "D"},
        ),
        ('{"talk": {"say": "Utter", "question": "Ask"}}', {"say": "Utter", "question": "Ask"}),
        (
            "Pun - A joke on two spellings\nOak - A tree",
            {"pun": "A joke on two spellings", "oak": "A tree"},
        ),
        ("oak,tree\nrose,flower", {"oak": "tree", "rose": "flower"}),
        ("word,A unit of speech\noak,A tree", {"word": "A unit of speech", "oak": "A tree"}),
        ("oak,Lives 1,000 years\nyew,Is # 1", {"oak": "Lives 1,000 years", "yew": "Is # 1"}),
        ('oak,"A ""big"" one"\nyew,"Dark" wood', {"oak": 'A "big" one', "yew": '"Dark" wood'}),
        ('"oh, yew",A cry\noak,A tree', {"oh, yew": "A cry", "oak": "A tree"}),
        ("oh, yew - A cry\noak - A tree", {"oh, yew": "A cry", "oak": "A tree"}),
        ("oak\t\x1b[1mA\u202e tree\x07\nyew", {"oak": "A tree"}),
    ],
)
def test_a_clue_may_hold_separators_and_quotes(read, text, clues):
    assert read(text).clues == clues


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("oak,A tree\noak,A wood", '"oak" already has a clue, which is kept'),
        ("oak,A tree\n,A bow", '"A bow" is a clue with no word'),
        ("oak\tA tree\n\tA bow", '"A bow" is a clue with no word'),
    ],
)
def test_an_unused_part_of_a_line_is_reported(read, text, reason):
    words = read(text)
    assert (words.clues["oak"], words.skipped[-1].reason) == ("A tree", reason)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "list.txt: the list has no words: it is empty"),
        ("# nothing\n\n", "no words"),
        ("[]", "no words"),
        ('""\n1\t2', "no words"),
        ('  "1: "', "no words"),
        ('{"word": "oak"}\n{"word": yew}', "line 2: the JSON is broken at column 10"),
        ("Word,Clue\n", "line 1: .*no words.*header row"),
        ('["oak",\n"yew"\n"ash"]', "line 3: the JSON is broken at column 1"),
        ('{"trees": ["oak", "ye', "line 1: the JSON is broken"),
        pytest.param("[" * 100_000, "nested over 20 deep", id="deep"),
        ("[" * 30 + '"oak"' + "]" * 30, "nested over 20 deep"),
    ],
)
def test_an_empty_broken_or_ambiguous_list_is_refused(read, text, message):
    with pytest.raises(BadFile, match=message):
        read(text)


@pytest.mark.parametrize("lines", [1, 2])
@pytest.mark.parametrize("clue", ["Bends", '"Bends"', "Bends; never breaks"])
def test_a_tab_outranks_the_punctuation_in_a_phrase(read, clue, lines):
    phrases = ["willow, weeping", "yew: the bow tree"][:lines]
    listed = read("\n".join(f"{phrase}\t{clue}" for phrase in phrases))
    assert listed.clues == dict.fromkeys(phrases, clue.strip('"'))


def test_a_title_stands_apart_above_a_list_split_by_spaces(read):
    listed = read("Our trees\n\noak ash elm")
    assert (listed.words, [skip.line for skip in listed.skipped]) == (["oak", "ash", "elm"], [1])


@pytest.mark.parametrize("title", ["Year 4 Spellings – Week 6", "Unit 2 – Trees"])
@pytest.mark.parametrize("number", ["", "1. "])
def test_a_title_with_a_dash_is_no_header(read, title, number):
    listed = read(f"{title}\n{number}oak – chêne\n{number}yew – if")
    assert listed.clues == {"oak": "chêne", "yew": "if"}


def test_section_headings_among_words_with_clues_are_left_out(read):
    listed = read("Broad\noak - Is big\nash - Is grey\n\nNeedled\nyew - Is red\nfir - Is tall")
    assert (listed.words, listed.doubts) == (["oak", "ash", "yew", "fir"], {})


def test_a_header_is_known_by_its_capitals(read):
    assert read("English,French\noak,chêne\nyew,if").clues == {"oak": "chêne", "yew": "if"}


def test_repeats_far_down_are_dropped_unread_and_leave_no_gap_for_a_title(read):
    text = "Trees\n\n" + "Oak\n" * 2 * FAR_DOWN + "Yew\nOak\nAsh"
    assert len(list(lines_of(text))) < FAR_DOWN + 2
    assert read(text).words == ["oak", "yew", "ash"]


def test_a_list_over_the_limit_is_refused(read):
    with pytest.raises(BadFile, match="limit of 20 MB"):
        read(bytes(MAX_BYTES + 1))


def test_check_shows_words_clues_and_skips(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("Trees:\noak - Has acorns\nYew\n")
    report = check_words(path)
    assert report.data.pop("choices")["clue-column"]["now"] == "2 (Has acorns)"
    assert report.data == {
        "written": {"yew": "Yew"},
        "lost": 0,
        "doubts": [],
        "encoding": "ascii",
        "sheets": [],
        "note": "",
        "words": ["oak", "yew"],
        "clues": {"oak": "Has acorns"},
        "skipped": [{"line": 1, "reason": '"Trees:" is a title'}],
    }
    assert report.text.splitlines() == [
        "oak  -  Has acorns",
        "Yew",
        "",
        "Words: 2. Clues: 1. Skipped: 1.",
        'Skipped on line 1: "Trees:" is a title',
    ]


PIECES = [*"\n\n\n\t ,;:\"'[]{}#|-•\\\x1b\u202eÉ", " - ", "1. ", "2", "oak", "word", "clue", "null"]
jumbles = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
json_values = st.recursive(
    st.none() | st.integers() | jumbles,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(PIECES[-4:]), inner),
    max_leaves=8,
)


@settings(reusing_one_file, max_examples=200)
@given(st.binary() | jumbles | json_values.map(json.dumps))
def test_any_bytes_give_playable_words_or_a_refusal(read, content):
    try:
        words, clues, skipped, *_ = read(content)
    except BadFile:
        return
    assert words == list(dict.fromkeys(map(normalise, words)))
    assert all(any(map(str.isalpha, word)) and len(word) <= MAX_LENGTH for word in words)
    shown = "".join([*words, *clues.values(), *(skip.reason for skip in skipped)])
    assert "Cc" not in map(unicodedata.category, shown)
    assert "\u202e" not in shown


@reusing_one_file
@given(
    words=st.lists(st.text("bcéßяш", min_size=1), min_size=2, max_size=6, unique=True),
    title=st.sampled_from(["", "Week 3:\n", "My list, week 3\n\n", "# mine\n"]),
    marker=st.sampled_from(["", "- ", "{}. ", "{}) ", "{} ", "•\t"]),
    quote=st.sampled_from(["{}", '"{}"', "‘{}’"]),
    separator=st.sampled_from(["\t", ",", ", ", ";", " - ", ": "]),
    encoding=st.sampled_from(["utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_the_forms_combine(read, words, title, marker, quote, separator, encoding):
    clue = "It's tall, and grey"
    rows = [f"{marker.format(n)}{quote.format(w)}{separator}{clue}" for n, w in enumerate(words, 1)]
    found = read((title + "\r\n".join(rows)).encode(encoding))
    assert (found.words, found.clues) == (words, dict.fromkeys(words, clue))


@pytest.mark.parametrize("folder", ["words", "reported", "lists"])
def test_the_sample_lists(shared_cases, folder):
    groups = json.loads((shared_cases / folder / "expected.json").read_bytes())
    for group, cases in ({"words": groups} if folder == "words" else groups).items():
        for name, expected in cases.items() if group in ("words", "roster", "doubtful") else ():
            reader = read_roster if group == "roster" else read_words
            found = reader(shared_cases / folder / name)._asdict()
            if group == "doubtful":
                sure_or_wanted = set(expected["words"]) | (
                    set(found["words"]) - set(found["doubts"])
                )
                found["words"] = [word for word in found["words"] if word in sure_or_wanted]
            assert {key: found[key] for key in expected} == expected, name


def test_a_dictated_sentence_is_the_clue_of_its_bold_word(tmp_path):
    listed = through_file(tmp_path / "list", read_words)(
        "Please **learn** these.\n1. We sailed to the **island**\n2. Let us **build** a den.\n"
        "3. **Answer** me now!\n4. It is my **turn.**\n5. My **heart** beats."
    )
    assert (listed.words, listed.doubts) == (["island", "build", "answer", "turn", "heart"], {})
    assert listed.clues["build"] == "Let us build a den."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Give **up**\nLook **after**", ["give up", "look after"]),
        ("Oak - Has **big** acorns.\nYew - Has **red** berries.", ["oak", "yew"]),
        ("Der **Hund** - A dog.\nDie **Kuh** - A cow.", ["der hund", "die kuh"]),
    ],
)
def test_bold_outside_a_sentence_picks_no_word(tmp_path, text, words):
    assert through_file(tmp_path / "list", read_words)(text).words == words
