"""The formats that a workbook names by number alone, and those that follow the reader's settings.

The table is that of ECMA-376 Part 1, 18.8.30, as Excel applies it (see [MS-OI29500]). Some of its
formats change with the computer. For dates the deck's language stands in for the computer. The rest
carry a tag of our own, `x-currency` or `x-regional`, which `brackets` turns into an uncertainty.
"""

import re
from functools import lru_cache

from cardkit.files.tables.cell_formats.conventions import own_date_code

_SHORT_DATE = "mm-dd-yy"
_SHORT_DATE_AND_TIME = "m/d/yy h:mm"
_CURRENCY = "[$$-x-currency]"
_SYSTEM_DATE = re.compile(r"\[\$-(F800|x-sysdate)\][^;]*", re.IGNORECASE)
_SYSTEM_TIME = re.compile(r"\[\$-(F400|x-systime)\][^;]*", re.IGNORECASE)

_CODES = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: f"{_CURRENCY}#,##0_);({_CURRENCY}#,##0)",
    6: f"{_CURRENCY}#,##0_);[Red]({_CURRENCY}#,##0)",
    7: f"{_CURRENCY}#,##0.00_);({_CURRENCY}#,##0.00)",
    8: f"{_CURRENCY}#,##0.00_);[Red]({_CURRENCY}#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: _SHORT_DATE,
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: _SHORT_DATE_AND_TIME,
    37: "#,##0_);(#,##0)",
    38: "#,##0_);[Red](#,##0)",
    39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);[Red](#,##0.00)",
    41: '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)',
    42: f'_({_CURRENCY}* #,##0_);_({_CURRENCY}* (#,##0);_({_CURRENCY}* "-"_);_(@_)',
    43: '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)',
    44: f'_({_CURRENCY}* #,##0.00_);_({_CURRENCY}* (#,##0.00);_({_CURRENCY}* "-"??_);_(@_)',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}

# Each Thai number format is one of the above in Thai digits, so this maps its id to that one's.
_THAI_NUMBERS = {59: 1, 60: 2, 61: 3, 62: 4, 63: 5, 64: 6, 65: 7, 66: 8, 67: 9, 68: 10, 69: 12, 70: 13}
_THAI_DATES = {
    71: "d/m/yyyy",
    72: "d-mmm-yy",
    73: "d-mmm",
    74: "mmm-yy",
    75: "h:mm",
    76: "h:mm:ss",
    77: "d/m/yyyy h:mm",
    78: "mm:ss",
    79: "[h]:mm:ss",
    80: "mm:ss.0",
    81: "d/m/bb",
}


def builtin_code(number: int) -> str | None:
    """Returns the code that a numFmtId implies. A code that the file itself gives for it comes first."""
    if number in _THAI_NUMBERS:
        return "t" + _CODES[_THAI_NUMBERS[number]]
    if number in _THAI_DATES:
        return "[$-x-regional]" + _THAI_DATES[number]
    # Chinese, Japanese and Korean computers each show these in their own way.
    if number == 32:
        return "[$-x-regional]h:mm"
    if number == 33:
        return "[$-x-regional]h:mm:ss"
    if 27 <= number <= 36 or 50 <= number <= 58:  # some are a date on one, and a time on another
        return "[$-x-regional][<1]h:mm:ss;[$-x-regional]yyyy-mm-dd"
    return _CODES.get(number)


@lru_cache(maxsize=1024)
def localised_code(code: str, language: str) -> str:
    """Puts the language's own forms in place of those that a code leaves to the computer."""
    if code == _SHORT_DATE:
        return _short_date_code(language)
    if code == _SHORT_DATE_AND_TIME:
        return _short_date_code(language) + " h:mm"
    if _CURRENCY in code and language not in ("en", "en-US"):  # no sign is better than a wrong one
        return code.replace(_CURRENCY, "[$-x-currency]")

    # After a system tag comes the form on the author's computer. It serves if the language has none.
    system_date = _SYSTEM_DATE.search(code)
    if system_date:
        code = _replace_system_form(code, system_date, own_date_code(language, "long date"))
    system_time = _SYSTEM_TIME.search(code)
    if system_time:
        code = _replace_system_form(code, system_time, own_date_code(language, "time"))
    return code


def _short_date_code(language: str) -> str:
    own_code = own_date_code(language, "short date")
    if own_code is None:
        return "yyyy-mm-dd"
    return own_code


def _replace_system_form(code: str, found: re.Match[str], own_code: str | None) -> str:
    _tag, _, form = found[0].partition("]")
    if own_code:
        form = own_code
    return code[: found.start()] + form + code[found.end() :]
