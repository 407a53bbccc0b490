"""How a language is written, as far as its code says."""

from functools import lru_cache

# These follow the Unicode CLDR. Asking Babel would make every build load a locale.
_RIGHT_TO_LEFT_SCRIPTS = {
    "adlm",
    "arab",
    "aran",
    "hebr",
    "mand",
    "nkoo",
    "rohg",
    "samr",
    "syrc",
    "thaa",
    "yezi",
}
_RIGHT_TO_LEFT_LANGUAGES = {
    *("acm", "aeb", "afb", "aii", "ajp", "apc", "ar", "arb", "arc", "arq", "ars", "ary", "arz", "azb", "bal"),
    *("bgn", "bqi", "brh", "ckb", "dv", "fa", "glk", "hbo", "he", "iw", "ji", "ks", "lrc", "mzn", "nqo"),
    *("pes", "pnb", "prs", "ps", "rhg", "sd", "sdh", "skr", "syr", "trw", "ug", "ur", "yi"),
}
_RIGHT_TO_LEFT_IN_A_REGION = {"az-iq", "az-ir", "ku-iq", "ku-ir", "pa-pk", "uz-af"}


@lru_cache(maxsize=256)
def is_right_to_left(language: str) -> bool:
    """Tells whether a language, such as "ar" or "pa-Arab", is written from right to left."""
    code = language.lower()
    base, *subtags = code.split("-")
    if subtags and _is_script(subtags[0]):
        return subtags[0] in _RIGHT_TO_LEFT_SCRIPTS
    return base in _RIGHT_TO_LEFT_LANGUAGES or code in _RIGHT_TO_LEFT_IN_A_REGION


def _is_script(subtag: str) -> bool:
    return len(subtag) == 4 and subtag.isalpha()
