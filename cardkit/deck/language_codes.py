"""Finds the code that a user meant, who typed a language's name or its country's code instead."""

from babel import Locale
from babel.core import get_global

from cardkit.files.naming import slug

_NAMED_IN = ("en", "es")


def code_of_language_named(name: str) -> str | None:
    """Returns the code of a language from its name in English or Spanish, such as "ar" for "árabe"."""
    for reader in _NAMED_IN:
        for code, its_name in Locale(reader).languages.items():
            if slug(its_name) == slug(name):
                return str(code).replace("_", "-")
    return None


def language_of_country(code: str) -> str | None:
    """Returns the main language of a country, as "ja" for "jp". A language's own code gives None."""
    if code in Locale("en").languages or code in get_global("language_aliases"):
        return None
    usual_form = get_global("likely_subtags").get(f"und_{code.upper()}")  # such as ja_Jpan_JP
    if usual_form is None:
        return None
    return str(usual_form).partition("_")[0]
