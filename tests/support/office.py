"""Small spreadsheets and Word documents, built in memory."""

import io
import struct
import zipfile
from html import escape

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(*sheets, change=lambda workbook: None):
    import openpyxl

    workbook, data = openpyxl.Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for number, rows in enumerate(sheets, 1):
        sheet = workbook.create_sheet(f"Tab {number}")
        for row in rows:
            sheet.append(row)
    change(workbook)
    workbook.save(data)
    return data.getvalue()


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    lines = ("".join(cell.format(escape(text)) for text in row) for row in rows)
    body = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    sheet = f'<table:table table:name="One">{body}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{sheet}</office:document-content>",
        }
    )


def xls(rows):
    """Excel 97 records, in a compound file of one allocation sector and one directory sector."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def start(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def entry(name, kind, child, first, size):
        encoded = name.encode("utf-16-le") + b"\0\0"
        return struct.pack(
            "<64sHBBiii36xiQ", encoded, len(encoded), kind, 1, -1, -1, child, first, size
        )

    labels = b"".join(
        record(0x204, struct.pack("<HHHHB", y, x, 0, len(text), 1) + text.encode("utf-16-le"))
        for y, row in enumerate(rows)
        for x, text in enumerate(row)
    )
    sheet_list = record(0x85, struct.pack("<IBBBB", 39, 0, 0, 3, 0) + b"One")
    book = start(5) + sheet_list + record(0xA) + start(0x10) + labels + record(0xA)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16xHHHHH10xiiiiiiiii", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chain = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    directory = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    sectors = header.ljust(512, b"\xff"), chain.ljust(512, b"\xff"), directory.ljust(512, b"\0")
    return b"".join(sectors) + book.ljust(4096, b"\0")


def paragraph(text, style=""):
    """Each letter is a run of its own, as Word's spelling checker may leave it."""
    runs = ("<w:tab/>" if c == "\t" else f"<w:t>{escape(c)}</w:t>" for c in text)
    properties = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{properties}{''.join(f'<w:r>{run}</w:r>' for run in runs)}</w:p>"


def table(rows):
    lines = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{line}</w:tr>' for line in lines)}</w:tbl>"


def docx(*blocks, prologue=""):
    body = f"{prologue}<w:document {WORD}><w:body>{''.join(blocks)}</w:body></w:document>"
    return zipped({"word/document.xml": body})
