"""Shows a workbook's number or date as its cell's format does."""

import calendar
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(
    r'"[^"]*"?|\\.|[_*].|\[[^\]]*\]|AM/PM|General|[0#?][0#?,.]*(?:E[+-]0+)?|\.[0#]+|(.)\1*', re.I
)
_FRACTION = re.compile(r"([#0] +)?[?#]+/(?:([?#]+)|(\d+))")
_EXACT = Context(prec=400)


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, code)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in code.lower() else "")
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    if isinstance(value, date):
        return _moment(value if isinstance(value, datetime) else datetime.combine(value, time()), code)
    return str(value)


def _general(number: float) -> str:
    return (
        str(number) if isinstance(number, int) else f"{number:.15g}" if number % 1 == 0 else f"{number:.10g}"
    )


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.finditer(code):
        if token[0][0] == ";":
            sections += [[] for _ in token[0]]
        else:
            sections[-1].append(token[0])
    return sections


def _literal(token: str) -> str:
    if token[0] == "[":  # a currency sign, or else a colour or a locale
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return {'"': token[1:].removesuffix('"'), "\\": token[1:], "_": " ", "*": ""}.get(token[0], token)


def _number(number: float, code: str) -> str:
    if code in ("General", "@", "") or number - number != 0:
        return _general(number)
    if fraction := _FRACTION.fullmatch(code.replace("\\", "")):
        return _fraction(number, fraction)
    sections = _sections(code)
    which = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    tokens = sections[which]
    amount = Decimal(f"{abs(number):.15g}") * (100 if "%" in tokens else 1)
    digits = [token for token in tokens if token[0] in "0#?" or (token[0] == "." and token[-1] != ".")]
    if len(digits) > 1:
        return _general(number)
    parts = [
        _digits(amount, token)
        if token in digits
        else _general(abs(number))
        if token.lower() in ("general", "@")
        else _literal(token)
        for token in tokens
    ]
    text = "".join(parts).strip()
    return f"-{text}" if number < 0 and not which and re.search("[1-9]", text) else text


def _digits(amount: Decimal, pattern: str) -> str:
    pattern, _, exponent = pattern.upper().partition("E")
    amount /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    whole, _, decimals = pattern.rstrip(",").partition(".")
    if exponent:
        return f"{float(amount):.{len(decimals)}E}"
    rounded = amount.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP, _EXACT)
    before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.lstrip("0").zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(number: float, pattern: re.Match[str]) -> str:
    whole = int(abs(number)) if pattern[1] else 0
    part = Fraction(abs(number) - whole).limit_denominator(10 ** len(pattern[2] or "????") - 1)
    under = int(pattern[3] or part.denominator) or 1
    parts = [str(whole) if whole or not part else "", f"{round(part * under)}/{under}" if part else ""]
    return "-" * (number < 0) + " ".join(filter(None, parts))


def _moment(moment: datetime, code: str) -> str:
    if code in ("mm-dd-yy", "m/d/yy"):  # stands for the reader's own order of day and month
        return moment.date().isoformat()
    tokens = _sections(code)[0]
    letters = [token[0].lower() for token in tokens if token[0].isalpha()]
    hour = (moment.hour % 12 or 12) if "a" in letters else moment.hour
    parts, seen = [], 0
    for token in tokens:
        letter, width = token[0].lower(), len(token)
        is_minute = letter == "m" and (letters[:seen][-1:] == ["h"] or letters[seen + 1 :][:1] == ["s"])
        seen += letter.isalpha()
        numbers = {
            "d": moment.day,
            "m": moment.minute if is_minute else moment.month,
            "h": hour,
            "s": moment.second,
        }
        if letter == "y":
            parts.append(str(moment.year) if width > 2 else f"{moment.year % 100:02}")
        elif letter in "dm" and width > 2:
            name = calendar.day_name[moment.weekday()] if letter == "d" else calendar.month_name[moment.month]
            parts.append(name[:3] if width == 3 else name)
        elif token.upper() == "AM/PM":
            parts.append("AM" if moment.hour < 12 else "PM")
        else:
            parts.append(str(numbers[letter]).zfill(width) if letter in numbers else _literal(token))
    return "".join(parts)
