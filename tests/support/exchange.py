"""Exports a deck's texts, and fills the file in as a translator would."""

import csv
import io
from pathlib import Path

import openpyxl
import polib

from support.commands import done

FORMATS = ["po", "xlsx", "csv"]


def exported(deck, to, *more):
    return Path(done("text", "export", deck, "--to", to, *(more or ("--lang", "de")))["files"][0])


def fill(file, texts):
    """As a translator would, in another program."""
    if file.suffix == ".po":
        catalogue = polib.pofile(str(file))
        for entry in catalogue:
            if entry.msgctxt in texts:
                entry.msgstr, entry.flags = texts[entry.msgctxt], []
        catalogue.save()
    elif file.suffix == ".xlsx":
        book = openpyxl.load_workbook(file)
        for row in book.active:
            if row[0].value in texts:
                row[2].value, row[3].value = texts[row[0].value], None
        book.save(file)
    else:
        rows, stream = list(csv.reader(io.StringIO(file.read_text("utf-8-sig")))), io.StringIO()
        for row in rows:
            row[2:4] = [texts[row[0]], ""] if row[0] in texts else row[2:4]
        csv.writer(stream, delimiter=";").writerows([["Für den Hafen"], [], *rows])
        file.write_bytes(stream.getvalue().encode("cp1252"))
    return file
