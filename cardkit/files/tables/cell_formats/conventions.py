"""How a language writes numbers and dates: its signs, its names, and the order of day and month.

The facts come from the Unicode CLDR, through Babel. Babel is slow to load, so English numbers do
without it. A language that Babel does not know is written as English.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

# Excel shows AM and PM as they are, except in these languages.
_OWN_AM_AND_PM = {"ja": ("午前", "午後"), "ko": ("오전", "오후"), "zh": ("上午", "下午")}


@dataclass(frozen=True)
class Conventions:
    """The signs and the names with which one language writes numbers and dates."""

    language: str
    decimal_sign: str = "."
    group_sign: str = ","
    is_known: bool = True

    def month_name(
        self, month: int, width: Literal["wide", "abbreviated", "narrow"], has_day: bool = False
    ) -> str:
        """Returns the name of a month, counted from 1. `has_day` says that a day stands beside it."""
        # Beside a day, many languages decline the month: styczeń, but 1 stycznia.
        context = "stand-alone"
        if has_day:
            context = "format"
        name: str = self._names().months[context][width][month]
        if name == "sept" and self._names().language == "es":
            return "sep"  # as Spanish sheets have it
        return name.removesuffix(".")  # sheets abbreviate without a full stop

    def weekday_name(self, weekday: int, is_short: bool) -> str:
        """Returns the name of a day of the week. Monday is 0."""
        width = "wide"
        if is_short:
            width = "abbreviated"
        name: str = self._names().days["format"][width][weekday]
        return name.removesuffix(".")

    def am_and_pm(self) -> tuple[str, str]:
        """Returns the words for before noon and after it."""
        return _OWN_AM_AND_PM.get(self.language.partition("-")[0], ("AM", "PM"))

    def _names(self) -> "Locale":
        from babel import Locale

        locale = _find_locale(self.language)
        if locale is None or locale.language == "en":  # the CLDR's British "Sept" is "Sep" in a sheet
            return Locale("en")
        return locale


@lru_cache(maxsize=256)
def conventions_of(language: str) -> Conventions:
    """Returns the conventions of a language such as es or pt-BR."""
    if language in ("en", "en-US", "en-GB"):
        return Conventions(language)
    locale = _find_locale(language)
    if locale is None:
        return Conventions("en", is_known=False)

    from babel.numbers import get_decimal_symbol, get_group_symbol

    return Conventions(language, get_decimal_symbol(locale), _with_common_spaces(get_group_symbol(locale)))


@lru_cache(maxsize=256)
def _find_locale(language: str) -> "Locale | None":
    """Tries the whole code, and then less and less of it: es-ZZ is written as es."""
    from babel import Locale, UnknownLocaleError

    parts = language.split("-")[:4]
    while parts:
        try:
            return Locale.parse("_".join(parts))
        except (UnknownLocaleError, ValueError):
            parts.pop()
    return None


def _with_common_spaces(text: str) -> str:
    """Widens the CLDR's narrow no-break space and drops its marks of direction, which many fonts lack."""
    return text.replace("\u202f", "\xa0").replace("\u200e", "").replace("\u200f", "")


@lru_cache(maxsize=256)
def own_date_code(language: str, form: Literal["short date", "long date", "time"]) -> str | None:
    """Returns the language's own way to write a date or time, as a format code, if that is known."""
    if language == "en":  # with no region, the day may come before the month or after it
        return None
    locale = _find_locale(language)
    if locale is None:
        return None

    from babel.dates import tokenize_pattern

    patterns = {
        "short date": locale.date_formats["short"],
        "long date": locale.date_formats["full"],
        "time": locale.time_formats["medium"],
    }
    code = ""
    for _, content in tokenize_pattern(patterns[form].pattern):
        if isinstance(content, str):  # words or signs between the fields
            literal = _with_common_spaces(content).replace("\xa0", " ").replace('"', "")
            code += f'"{literal}"'
        else:
            letter, width = content
            code += _code_of_field(letter, width)
    return code


def _code_of_field(letter: str, width: int) -> str:
    """Translates one field of a CLDR date pattern."""
    if letter == "y":
        return "yyyy"
    if letter in "ML":
        return "m" * width
    if letter in "Ec":
        return "dddd"
    if letter in "HhKk":
        return "h" * width
    if letter in "abB":
        return "AM/PM"
    if letter in "dms":
        return letter * width
    return ""  # an era
