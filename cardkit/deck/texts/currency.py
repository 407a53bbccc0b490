"""Finds the place for the amount in a currency that was given as a sign or a word alone."""

import re
import unicodedata

_AMOUNT = re.compile(r"\{\s*amount\s*[|}]")
_LANGUAGES_WITH_THE_EURO_FIRST = ("en", "ga", "mt", "nl")


def with_amount(currency: str, language: str) -> str:
    """Returns a currency's markup with {amount} in it: $ gives $5, M gives 5M, and euros gives 5 euros."""
    if _AMOUNT.search(currency):
        return currency
    sign = currency.strip()
    if _goes_first(sign, language):
        return sign + "{amount}"
    if len(sign) == 1 and sign.isalpha():
        return "{amount}" + sign
    return "{amount} " + sign


def _goes_first(sign: str, language: str) -> bool:
    if sign == "€":
        return language.partition("-")[0] in _LANGUAGES_WITH_THE_EURO_FIRST
    if sign.endswith(("€", "¢")):
        return False
    return bool(sign) and unicodedata.category(sign[-1]) == "Sc"  # a currency's symbol, as in $ or R$
