"""Which form of a word a number takes, by the Unicode CLDR's rules for each language."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


class Plurals(NamedTuple):
    """`examples` has the first whole number of each form, in the order in which a text lists the forms."""

    category: Callable[[float], str]
    examples: dict[str, int]

    def form(self, number: float, forms: list[str]) -> str:
        """Fractions take the last form, which a text may add for them alone."""
        category = self.category(number)
        return forms[list(self.examples).index(category) if category in self.examples else -1]

    def allows(self, forms: int) -> bool:
        return forms in (len(self.examples), len({*self.examples, "other"}))


@cache
def plurals_of(language: str) -> Plurals:
    from babel import Locale, UnknownLocaleError

    try:
        rule = Locale(language.partition("-")[0]).plural_form
        if language.lower() == "pt-pt":  # the one region with a rule of its own
            rule = Locale("pt", "PT").plural_form
    except (UnknownLocaleError, ValueError):
        rule = Locale("en").plural_form
    first = {rule(number): number for number in (0, *range(120, 0, -1))}
    return Plurals(rule, {category: first[category] for category in _CATEGORIES if category in first})
