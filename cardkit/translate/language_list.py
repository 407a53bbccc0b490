"""Lists the languages that a user may choose by name. The Unicode CLDR knows them, and their scripts."""

from dataclasses import dataclass
from functools import cache

from babel.core import get_global
from babel.localedata import locale_identifiers

from cardkit.deck.writing_systems import unprintable_script_of

# Those that are written differently enough for a deck to want both. Any other can be asked for by its code.
_VARIETIES = "de-AT de-CH en-AU en-CA en-GB en-US es-419 es-AR es-MX fr-CA nl-BE pt-BR pt-PT zh-Hans zh-Hant"


@dataclass(frozen=True)
class OfferedLanguage:
    """A language to translate a deck into."""

    code: str
    is_printable: bool  # false if cardkit cannot set its usual script


@cache
def languages_to_offer() -> tuple[OfferedLanguage, ...]:
    """Returns the languages and their commonest varieties, in the order of their codes."""
    usual_forms = get_global("likely_subtags")  # such as ja_Jpan_JP for ja
    codes = {code for code in locale_identifiers() if "_" not in code and code in usual_forms}
    codes.update(_VARIETIES.split())
    return tuple(OfferedLanguage(code, unprintable_script_of(code) is None) for code in sorted(codes))
