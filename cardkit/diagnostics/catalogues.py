"""Finds and reads the gettext catalogues of cardkit's own words. Each language is one PO file."""

import gettext
import io
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardkit.diagnostics.system_language import SOURCE_LANGUAGE

LOCALES = Path(__file__).parent / "locales"


@cache
def languages() -> tuple[str, ...]:
    """Returns the codes of the languages that cardkit speaks."""
    translated = sorted(path.stem for path in LOCALES.glob("*.po"))
    return (SOURCE_LANGUAGE, *translated)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Returns the translations into one of `languages()`."""
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(_compiled(LOCALES / f"{language}.po")))


def _compiled(po_file: Path) -> bytes:
    """Parsing a PO file would add a tenth to a build, so its binary form is kept, as bytecode is."""
    checksum = zlib.crc32(po_file.read_bytes())
    mo_file = po_file.parent / "__pycache__" / f"{po_file.stem}-{checksum:08x}.mo"
    with suppress(OSError):
        return mo_file.read_bytes()

    import polib

    compiled = polib.pofile(str(po_file)).to_binary()
    with suppress(OSError):  # cardkit may be installed where its user cannot write
        mo_file.parent.mkdir(exist_ok=True)
        unfinished = mo_file.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(compiled)
        unfinished.replace(mo_file)
    return compiled
