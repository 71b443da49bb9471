import os
import subprocess
import sys
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade import BadFile
from arcade.files import MB, decode, read_bytes
from arcade.files.writing import write_atomically
from tests.support.terminal import posix_only

WESTERN = "café\nstraße\no’clock\nação\njäätelö\n¿qué?\nœuf\nCAFÉ’S\n"


def test_a_file_at_the_limit_is_read_and_one_byte_more_is_refused(tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes(b"a" * MB)
    assert len(read_bytes(path, MB, "word list")) == MB
    path.write_bytes(b"a" * (MB + 1))
    with pytest.raises(BadFile, match=r"list\.txt: the word list is over the limit of 1 MB"):
        read_bytes(path, MB, "word list")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent.txt", "no such maze"),
        ("nul\0", "no such maze"),
        (".", "a folder"),
        pytest.param("/dev/zero", "a device", marks=posix_only),
        pytest.param("x" * 300, "cannot be read", marks=posix_only),
    ],
)
def test_what_is_not_a_readable_file_is_refused(tmp_path, name, cause):
    with pytest.raises(BadFile, match=cause):
        read_bytes(tmp_path / name, MB, "maze")


def test_a_file_name_cannot_steer_the_terminal(tmp_path):
    with pytest.raises(BadFile, match=r"\?\[2J\?\.txt"):
        read_bytes(tmp_path / "\x1b[2J\n.txt", MB, "maze")


@posix_only
def test_a_pipe_is_read_up_to_the_limit(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)

    def read(limit):
        writer = threading.Thread(target=pipe.write_bytes, args=[b"otter"])
        writer.start()
        try:
            return read_bytes(pipe, limit, "word list")
        finally:
            writer.join()

    assert read(5) == b"otter"
    with pytest.raises(BadFile, match="limit of 4 bytes"):
        read(4)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end_gives_the_same_text(encoding, end):
    assert decode(WESTERN.replace("\n", end).encode(encoding), "f") == WESTERN


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("выдра\nцапля\nбарсук\n", "cp1251"),
        ("fish;balık\nbird;kuş\nmountain;dağ\nlight;ışık\n", "cp1254"),
        ("school,学校，学院，大学\nmodel,模型，模式\n", "gbk"),
        ("otter\n" * 50_000 + "café\n", "utf-8"),
    ],
    ids=range(4),
)
def test_other_code_pages_and_a_late_accent_are_read(text, encoding):
    assert decode(text.encode(encoding), "f") == text


def test_a_round_with_the_arcades_own_files_does_not_import_chardet():
    program = (
        "import sys; from arcade.cli import main; from arcade.lists import read_words;"
        "from arcade.games.common import shipped; read_words(shipped('words.txt'));"
        "read_words(shipped('assets/packs/food.txt')); sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04abc", "Word, Excel"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1 otter}", "Rich Text"),
        (b"<!DOCTYPE html>", "web page"),
        (b"\x7fELF\2\1\1\0\0\0\0\0", "not a text file"),
        (b"otter\nher\0on\nbadger\n", "line 2: a zero byte"),
        (b"otter\nheron\0\nbadger\n", "line 2: a zero byte"),
        ("otter\r\nheron".encode("utf-16")[:-1], "line 2: the UTF-16 text is damaged"),
    ],
)
def test_what_is_not_sound_text_is_refused(data, message):
    with pytest.raises(BadFile, match=message):
        decode(data, "f")


def test_a_caller_that_reads_markup_is_given_it():
    assert decode(b"<!DOCTYPE html>\r\n", "f", markup=True) == "<!DOCTYPE html>\n"


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes_give_text_or_a_refusal(mark, data):
    try:
        text = decode(mark + data, "f")
    except BadFile:
        return
    assert not {"\r", "\0", "\ufeff"} & set(text)


@pytest.mark.skipif(os.name == "nt", reason="needs modes")
@pytest.mark.parametrize(("mode", "expected"), [(None, 0o664), (0o600, 0o600)])
def test_a_written_file_keeps_its_mode_unless_one_is_given(tmp_path, mode, expected):
    (path := tmp_path / "file").touch()
    path.chmod(0o664)
    write_atomically(str(path), b"new", mode)
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", expected)
