"""Finds and reads the gettext catalogues of cardkit's own words. Each language is one PO file."""

import gettext
import io
from functools import cache
from pathlib import Path

from cardkit.diagnostics.system_language import SOURCE_LANGUAGE as SOURCE_LANGUAGE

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
    import polib

    whole = polib.pofile(str(LOCALES / f"{language}.po"))
    for part in sorted(LOCALES.glob(f"{language}/*.po")):
        whole.extend(polib.pofile(str(part)))
    return gettext.GNUTranslations(io.BytesIO(whole.to_binary()))
