"""Card lists for a test to import, and what came of them."""

import io
import zipfile
from pathlib import Path

from openpyxl import Workbook

_ODS = """<o:document-content xmlns:o="{0}office:1.0" xmlns:t="{0}table:1.0" xmlns:x="{0}text:1.0"
xmlns:s="{0}style:1.0" xmlns:d="{0}drawing:1.0" xmlns:g="{0}svg-compatible:1.0"
xmlns:l="http://www.w3.org/1999/xlink"
xmlns:c="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0">
<s:style s:name="away"><s:table-properties t:display="false"/></s:style>
<s:style s:name="tall"><s:table-row-properties s:row-height="2cm"/></s:style>
{1}</o:document-content>"""


def saved(text, name="cards.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save("cards.xlsx")
    return book


def counts(output):
    return output["distinct"], output["total"]


def said(output):
    found = (f"{each['message']} {each['hint']}" for each in output["diagnostics"])
    return "\n".join([*output["assumed"], *found])


def copies(deck):
    return {card["name"]: card.get("copies", 1) for card in deck.values()["cards"]}


def printed(deck, *words):
    """How many printed cards there are, and then how many show each of the words."""
    texts = [card.text for card in deck.printed()]
    return [len(texts), *(sum(word in text for text in texts) for word in words)]


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def parts_of(file="cards.xlsx"):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def replace_in_part(name, old, new, file="cards.xlsx"):
    """For what only Excel itself writes."""
    parts = parts_of(file)
    assert old.encode() in parts[name]
    parts[name] = parts[name].replace(old.encode(), new.encode())
    Path(file).write_bytes(zipped(parts))


def ods(rows, settings="", more=()):
    table = f'<t:table t:name="Cards" {settings}>{rows}</t:table>'
    content = _ODS.format("urn:oasis:names:tc:opendocument:xmlns:", table)
    return zipped({"content.xml": content, **dict(more)})


def ods_cells(*cells, settings=""):
    """A row. A cell is its text, or else its whole XML."""
    written = [
        each if each.startswith("<") else f"<t:table-cell><x:p>{each}</x:p></t:table-cell>" for each in cells
    ]
    return f"<t:table-row {settings}>{''.join(written)}</t:table-row>"
