"""Reads what a format code has in square brackets: conditions, colours, currencies and locales.

A locale tag is `[$SIGN-LOCALE]`, and either part may be missing. The locale is a name (`es-ES`) or
a hexadecimal number. The number's last four digits are Windows' id of a language, the two before
them choose a calendar, and the two before those a script's digits. A name has the last two after a
comma, as in `[$-ar-SA,206]`.
"""

import locale
import operator
import re
from dataclasses import dataclass

from cardkit.files.tables.cell_formats.tokens import UnreadableFormatError

OTHER_DIGITS = "it uses the digits of another script"
HIJRI_CALENDAR = 6

_CONDITION = re.compile(r"(<=|>=|<>|<|>|=) *([+-]?(?:\d+\.?\d*|\.\d+)(?:E[+-]?\d+)?)", re.IGNORECASE)
_COLOUR = re.compile(r"black|blue|cyan|green|magenta|red|white|yellow|color *\d+", re.IGNORECASE)
_DIGIT_SCRIPT = re.compile(r"(DBNum|NatNum)[1-9].*", re.IGNORECASE)
_LOCALE_NUMBER = re.compile("[0-9a-f]{1,8}")
_LOCALE_NAME = re.compile("([a-z]+(?:-[a-z0-9]+)*)(?:,([0-9a-f]{1,4}))?")

_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
}
_OPPOSITES = {"<": ">=", "<=": ">", "=": "<>", "<>": "=", ">": "<=", ">=": "<"}

_GREGORIAN_CALENDARS = (0, 1, 2, 9, 10, 11, 12)
_CALENDARS = {3: "Japanese", 4: "Taiwanese", 5: "Korean", 6: "Hijri", 7: "Thai", 8: "Hebrew", 23: "Hijri"}
_ERA_CALENDARS = {"ja": 3, "zh-tw": 4}

# Tags that name no language, with the doubt that each gives. The last two are not Excel's:
# `builtin` marks its codes with them.
_DOUBTS = {
    "x-euro1": "",
    "x-euro2": "",
    "x-currency": "its currency sign depends on the computer",
    "x-regional": "its date format depends on the computer",
}


@dataclass(frozen=True)
class Condition:
    comparison: str
    limit: float

    def holds_for(self, value: float) -> bool:
        return bool(_COMPARISONS[self.comparison](value, self.limit))

    def opposite(self) -> "Condition":
        return Condition(_OPPOSITES[self.comparison], self.limit)

    def admits_only_negatives(self) -> bool:
        if self.comparison == "<":
            return self.limit <= 0
        return self.comparison in ("<=", "=") and self.limit < 0


@dataclass(frozen=True)
class LocaleTag:
    language: str = ""
    calendar: int = 0
    doubt: str = ""

    def calendar_doubt(self, counts_eras: bool) -> str:
        """Says which calendar a date needs, or nothing if that is the Gregorian."""
        calendar = self.calendar
        if counts_eras:
            for language, era_calendar in _ERA_CALENDARS.items():
                if self.language.startswith(language):
                    calendar = era_calendar
        if calendar in _GREGORIAN_CALENDARS:
            return ""
        if calendar in _CALENDARS:
            return f"it uses the {_CALENDARS[calendar]} calendar"
        return "it uses another calendar"


def read_condition(inside: str) -> Condition | None:
    found = _CONDITION.fullmatch(inside.strip())
    if found is None:
        return None
    return Condition(found[1], float(found[2]))


def is_colour(inside: str) -> bool:
    return bool(_COLOUR.fullmatch(inside))


def is_digit_script(inside: str) -> bool:
    return bool(_DIGIT_SCRIPT.fullmatch(inside))


def read_locale(written: str) -> LocaleTag:
    """Reads what follows the hyphen in `[$€-C0A]`."""
    written = written.lower()
    if written in _DOUBTS:
        return LocaleTag(doubt=_DOUBTS[written])
    if _LOCALE_NUMBER.fullmatch(written):
        options, language_id = divmod(int(written, 16), 0x10000)
        language = _language_with_id(language_id)
    elif found := _LOCALE_NAME.fullmatch(written):
        options = int(found[2] or "0", 16)
        language = found[1]
    else:
        raise UnreadableFormatError

    script, calendar = divmod(options, 0x100)
    calendar %= 0x80  # its top bit is a flag, not part of the calendar's number
    if script > 1:  # 0 and 1 are both the digits 0 to 9
        return LocaleTag(language, calendar, OTHER_DIGITS)
    return LocaleTag(language, calendar)


def _language_with_id(language_id: int) -> str:
    # The lower ten bits are the language and the rest its region. 0x400 is the first region.
    main_language = language_id % 0x400
    if main_language == 0:  # the computer's own
        return ""
    name = locale.windows_locale.get(language_id) or locale.windows_locale.get(0x400 + main_language)
    if name is None:
        return "unknown"
    return name.lower().replace("_", "-")
