"""Writes a serial number as a date, a time of day or an elapsed time.

A serial number counts days, and its decimals are the time. It is rounded once, to the second or to
the decimals of a second that the format shows, so 59.96 seconds carry into the next minute. Larger
units are never rounded: 45 seconds are 0:00 in `h:mm`.

In the 1900 system day 1 is 1 January 1900. Excel also has a day 0 and a 29 February in that year,
and so does this module. In the 1904 system day 0 is 1 January 1904.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from cardkit.files.tables.cell_formats.conventions import Conventions
from cardkit.files.tables.cell_formats.numbers import as_stored, rounded
from cardkit.files.tables.cell_formats.tokens import Kind, Token, count

DATE_KINDS = (
    Kind.ERA,
    Kind.YEAR,
    Kind.MONTH,
    Kind.DAY,
    Kind.WEEKDAY,
    Kind.HOUR,
    Kind.MINUTE,
    Kind.SECOND,
    Kind.ELAPSED,
    Kind.AM_PM,
)

_SECONDS_IN = {"d": 86_400, "h": 3600, "m": 60, "s": 1}
_BUDDHIST_YEARS_AHEAD = 543

# Days, as serial numbers of the 1900 system.
_FIRST_MONDAY = 2
_FALSE_LEAP_DAY = 60
_START_OF_1904 = 1462
_LAST_DAY = 2_958_465  # 31 December 9999


def mark_second_decimals(tokens: Sequence[Token]) -> list[Token]:
    """Makes one token of the point and zeros in `ss.00`, which are not the placeholders of a number."""
    marked: list[Token] = []
    for token in tokens:
        if token == Token(Kind.DIGIT, "0") and _awaits_second_decimals(marked):
            marked[-1] = Token(Kind.SECOND_DECIMALS, marked[-1].text + "0")
        else:
            marked.append(token)
    return marked


def _awaits_second_decimals(tokens: Sequence[Token]) -> bool:
    """Tells whether the tokens end in seconds and a point, and perhaps some of the decimals."""
    if not tokens or tokens[-1].kind not in (Kind.POINT, Kind.SECOND_DECIMALS):
        return False
    return _units(tokens).endswith("s")


def mark_minutes(tokens: Sequence[Token]) -> list[Token]:
    """Marks `m` and `mm` as minutes after hours, before seconds or in `ss:mm`. Elsewhere they are months."""
    marked = []
    for index, token in enumerate(tokens):
        if token.kind is Kind.MONTH and len(token.text) <= 2:
            before = _units(tokens[:index])
            after = _units(tokens[index + 1 :])
            if before.endswith("h") or after.startswith("s") or before == "s":
                token = Token(Kind.MINUTE, token.text)
        marked.append(token)
    return marked


def _units(tokens: Sequence[Token]) -> str:
    """Returns the letter of each part of a date, in order: "hms" for `[h]:mm:ss`."""
    letters = ""
    for token in tokens:
        if token.kind in DATE_KINDS and token.kind is not Kind.AM_PM:
            letters += _unit(token)
    return letters


def _unit(token: Token) -> str:
    return token.text.lstrip("[")[0].lower()


def is_in_calendar(serial: float, uses_1904: bool) -> bool:
    """Tells whether a serial number falls before the end of the year 9999, where a sheet's dates stop."""
    if uses_1904:
        serial += _START_OF_1904
    return serial < _LAST_DAY + 1


@dataclass(frozen=True)
class _Day:
    year: int
    month: int
    day: int
    weekday: int  # Monday is 0


def _day_of(days: int, uses_1904: bool) -> _Day:
    if uses_1904:
        days += _START_OF_1904
    days = min(days, _LAST_DAY)  # the calendar's last half second rounds past its end
    weekday = (days - _FIRST_MONDAY) % 7
    if days == 0:
        return _Day(1900, 1, 0, weekday)
    if days == _FALSE_LEAP_DAY:
        return _Day(1900, 2, 29, weekday)
    if days > _FALSE_LEAP_DAY:
        days -= 1
    real = date(1899, 12, 31) + timedelta(days)
    return _Day(real.year, real.month, real.day, weekday)


def write_date(
    serial: float, tokens: Sequence[Token], uses_1904: bool, names: Conventions, decimal_sign: str
) -> str:
    """Writes a serial number in a section of date and time tokens, with the month and day `names`."""
    places = 0
    for token in tokens:
        if token.kind is Kind.SECOND_DECIMALS:
            places = max(places, token.text.count("0"))
    exact_seconds = rounded(as_stored(serial * _SECONDS_IN["d"]), places)
    decimals = f"{exact_seconds:f}".partition(".")[2]
    seconds = int(exact_seconds)
    day = _day_of(seconds // _SECONDS_IN["d"], uses_1904)

    pieces = []
    for token in tokens:
        match token.kind:
            case Kind.YEAR:
                pieces.append(_write_year(day.year, token))
            case Kind.MONTH:
                pieces.append(_write_month(day.month, token, names, has_day=count(tokens, Kind.DAY) > 0))
            case Kind.DAY:
                pieces.append(_write_part(day.day, token))
            case Kind.WEEKDAY:
                pieces.append(names.weekday_name(day.weekday, is_short=len(token.text) == 3))
            case Kind.HOUR | Kind.MINUTE | Kind.SECOND | Kind.ELAPSED:
                pieces.append(_write_time(seconds, token, tokens))
            case Kind.SECOND_DECIMALS:
                pieces.append(decimal_sign + decimals[: token.text.count("0")])
            case Kind.AM_PM:
                pieces.append(_write_am_pm(seconds, token, names))
            case Kind.ERA | Kind.CALENDAR:
                pass  # the Gregorian calendar shows neither
            case _:
                pieces.append(token.text)
    return "".join(pieces)


def _write_part(number: int, token: Token) -> str:
    if len(token.text) == 1:
        return str(number)
    return f"{number:02}"


def _write_year(year: int, token: Token) -> str:
    if _unit(token) == "b":
        year += _BUDDHIST_YEARS_AHEAD
    if len(token.text) > 2 or _unit(token) == "e":
        return str(year)
    return f"{year % 100:02}"


def _write_month(month: int, token: Token, names: Conventions, has_day: bool) -> str:
    match len(token.text):
        case 1 | 2:
            return _write_part(month, token)
        case 3:
            return names.month_name(month, "abbreviated")
        case 5:
            return names.month_name(month, "narrow")
    return names.month_name(month, "wide", has_day)


def _write_time(seconds: int, token: Token, section: Sequence[Token]) -> str:
    total = seconds // _SECONDS_IN[_unit(token)]
    # Where a section has `[h]`, any other `h` in it shows all the hours too.
    elapsed_units = [_unit(other) for other in section if other.kind is Kind.ELAPSED]
    if _unit(token) in elapsed_units:
        return str(total).zfill(len(token.text.strip("[]")))
    if token.kind is not Kind.HOUR:
        return _write_part(total % 60, token)
    if not count(section, Kind.AM_PM):
        return _write_part(total % 24, token)
    if total % 12 == 0:
        return _write_part(12, token)
    return _write_part(total % 12, token)


def _write_am_pm(seconds: int, token: Token, names: Conventions) -> str:
    if token.text.upper() == "AM/PM":
        morning, afternoon = names.am_and_pm()
    else:
        morning, afternoon = token.text.split("/")
    hour = seconds // _SECONDS_IN["h"] % 24
    if hour < 12:
        return morning
    return afternoon
