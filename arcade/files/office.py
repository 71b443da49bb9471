"""Excel, OpenDocument and Word files, which are measured before anything is unpacked."""

import io
import zipfile
import zlib
from os import PathLike

from arcade.files import MB, bad_file
from arcade.files.tables import Document, Table

MOST_UNPACKED = 100 * MB
_MOST_PARTS = 10_000
_PART_MARK = b"PK\x01\x02"
_WORD_BODIES = ("word/document.xml", "word/document2.xml")
_ODT = b"application/vnd.oasis.opendocument.text"
_DAMAGED = "the file is damaged or cut short. Open it and save it again."


def read_office(data: bytes, path: str | PathLike[str]) -> Document | list[Table]:
    """Return a Word document, or a workbook's visible sheets."""
    if data.startswith(b"PK"):
        archive = _checked_archive(data, path)
        if "mimetype" in archive.namelist() and archive.open("mimetype").read(len(_ODT)) == _ODT:
            raise bad_file(path, "this is an ODT document. Save it as DOCX or plain text.")
        for name in _WORD_BODIES:
            if name in archive.namelist():
                from arcade.files.documents import word_document

                return word_document(archive.open(name), path)
    from arcade.files.sheets import read_sheets

    return read_sheets(data, path)


def _checked_archive(data: bytes, path: str | PathLike[str]) -> zipfile.ZipFile:
    if data.count(_PART_MARK) > _MOST_PARTS:
        raise bad_file(path, f"it is over the limit of {_MOST_PARTS:,} parts. Use a smaller one.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            limit = f"{MOST_UNPACKED // MB} MB"
            raise bad_file(path, f"unpacked, it is over the limit of {limit}. Use a smaller one.")
        # Only these two methods unpack a piece at a time. The test catches understated sizes.
        methods = {part.compress_type for part in parts}
        if methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} and archive.testzip() is None:
            return archive
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        pass
    raise bad_file(path, _DAMAGED)
