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

from cardkit.diagnostics import Message
from cardkit.files.tables.cell_formats.tokens import UnreadableFormatError

OTHER_DIGITS = Message("it uses the digits of another script")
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
_OTHER_CALENDARS = {
    3: Message("it uses the Japanese calendar"),
    4: Message("it uses the Taiwanese calendar"),
    5: Message("it uses the Korean calendar"),
    6: Message("it uses the Hijri calendar"),
    7: Message("it uses the Thai calendar"),
    8: Message("it uses the Hebrew calendar"),
    23: Message("it uses the Hijri calendar"),
}
_ERA_CALENDARS = {"ja": 3, "zh-tw": 4}  # what a language means by an era, when its tag names no calendar

# Tags that name no language, with the uncertainty that each gives. The last two are not Excel's:
# `builtin` marks its codes with them.
_TAGS_WITHOUT_LANGUAGE = {
    "x-euro1": None,
    "x-euro2": None,
    "x-currency": Message("its currency sign depends on the computer"),
    "x-regional": Message("its date format depends on the computer"),
}


@dataclass(frozen=True)
class Condition:
    """Which numbers a section is for, such as `[>=1000]`."""

    comparison: str
    limit: float

    def holds_for(self, value: float) -> bool:
        """Tells whether a number meets the condition."""
        return bool(_COMPARISONS[self.comparison](value, self.limit))

    def opposite(self) -> "Condition":
        """Returns the condition that all the other numbers meet."""
        return Condition(_OPPOSITES[self.comparison], self.limit)

    def admits_only_negatives(self) -> bool:
        """Tells whether every number that meets the condition is below zero."""
        if self.comparison == "<":
            return self.limit <= 0
        return self.comparison in ("<=", "=") and self.limit < 0


@dataclass(frozen=True)
class LocaleTag:
    """The language and the calendar that a section asks for."""

    language: str = ""
    calendar: int = 0
    uncertainty: Message | None = None

    def calendar_uncertainty(self, counts_eras: bool) -> Message | None:
        """Says which calendar a date needs, or returns None if that is the Gregorian."""
        calendar = self.calendar
        if counts_eras:
            for language, era_calendar in _ERA_CALENDARS.items():
                if self.language.startswith(language):
                    calendar = era_calendar
        if calendar in _GREGORIAN_CALENDARS:
            return None
        return _OTHER_CALENDARS.get(calendar, Message("it uses another calendar"))


def read_condition(inside: str) -> Condition | None:
    """Returns the condition that stands inside a pair of brackets, if that is what they hold."""
    found = _CONDITION.fullmatch(inside.strip())
    if found is None:
        return None
    return Condition(found[1], float(found[2]))


def is_colour(inside: str) -> bool:
    """Tells whether a pair of brackets holds a colour, such as `[Red]`."""
    return bool(_COLOUR.fullmatch(inside))


def is_digit_script(inside: str) -> bool:
    """Tells whether a pair of brackets asks for the digits of another script, such as `[DBNum1]`."""
    return bool(_DIGIT_SCRIPT.fullmatch(inside))


def read_locale(written: str) -> LocaleTag:
    """Reads what follows the hyphen in `[$€-C0A]`."""
    written = written.lower()
    if written in _TAGS_WITHOUT_LANGUAGE:
        return LocaleTag(uncertainty=_TAGS_WITHOUT_LANGUAGE[written])
    named = _LOCALE_NAME.fullmatch(written)
    if _LOCALE_NUMBER.fullmatch(written):
        options, language_id = divmod(int(written, 16), 0x10000)
        language = _language_with_id(language_id)
    elif named:
        language, hexadecimal_options = named.groups(default="0")
        options = int(hexadecimal_options, 16)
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
    for known_id in (language_id, 0x400 + main_language):
        if known_id in locale.windows_locale:
            return locale.windows_locale[known_id].lower().replace("_", "-")
    return "unknown"
