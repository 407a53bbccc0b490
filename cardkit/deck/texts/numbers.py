"""Finds the numbers in a text, in any script's digits or in Han numerals, and compares those of two texts."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

_HAN_DIGITS = dict(zip("〇一二三四五六七八九", range(10), strict=True)) | {"零": 0, "两": 2, "兩": 2}
_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "萬": 10**4, "億": 10**8, "亿": 10**8}
_KOREAN_UNITS = str.maketrans("십백천만억", "十百千万億")
_MYRIAD = 10**4  # these languages count in ten thousands, as others do in thousands
_MULTIPLIERS = {
    r"[kK]|mil|thousand|Tausend|ألف|آلاف|هزار|אלף|אלפים|हज़ार|พัน": 10**3,
    r"M|[mM]illi?[oóõ]\w+|مليون|ملايين|میلیون|מיליון|मिलियन|ล้าน": 10**6,
}
_LONGEST_NUMBER = 30

# A wide comma or an Arabic one also parts a list, so it joins only groups of three digits.
_DIGITS = r"\d+(?:(?:[.,'’\xa0\u202f．٫٬]|[，،](?=\d{3}(?!\d)))\d+)*"
_HAN_NUMERAL = f"[{''.join([*_HAN_DIGITS, *_UNITS])}]"
_NUMBER = re.compile(rf"(?:{_DIGITS}[{''.join(_UNITS)}십백천만억]*)+|{_HAN_NUMERAL}+")
_GROUP_SEPARATOR = re.compile(r"\.(?=(?:\d\d\.)*\d{3}(?!\d))")  # India groups in twos before the last three
# What follows a number in Chinese and Japanese, to say what sort of thing is counted.
_COUNTER = re.compile("[枚人個回点點つ体本度倍色種种张張个名位次套组組]")
_HAS_NO_ARTICLE = re.compile("[ \xa0]?[\u0e01-\u0e2e\u0e40-\u0e44\u3041-\u9fff\uac00-\ud7a3]")


@dataclass(frozen=True)
class Number:
    """A number as a text has it."""

    typed: str
    readings: frozenset[str]  # "5M" may be said elsewhere as 5 or as 5000000
    # "article" is a 1 that may stand for "a" or "each", and "hint" is a word that need not be a number.
    form: Literal["digits", "word", "article", "hint"]


def numbers_in(text: str) -> list[Number]:
    """Returns the numbers that a text has in digits or in Han numerals."""
    return [_read_number(found) for found in _NUMBER.finditer(text)]


def have_the_same_digits(source: list[Number], translated: list[Number]) -> bool:
    """Tells whether two texts have the same numbers in digits, in any order."""
    return not _unmatched(_in_digits(source), _in_digits(translated))


def have_the_same_values(source: list[Number], translated: list[Number]) -> bool:
    """Tells whether all that is surely a number in either text is in the other, in digits or in words."""
    return all(number.form in ("article", "hint") for number in _unmatched(source, translated))


def _in_digits(numbers: list[Number]) -> list[Number]:
    return [number for number in numbers if number.form in ("digits", "article")]


def _unmatched(source: list[Number], translated: list[Number]) -> list[Number]:
    """Pairs equal numbers, the surest first, and returns those that are left in either text."""
    lost = []
    added = sorted(translated, key=_doubt)
    for number in sorted(source, key=_doubt):
        partner = next((other for other in added if other.readings & number.readings), None)
        if partner is None:
            lost.append(number)
        else:
            added.remove(partner)
    return lost + added


def _doubt(number: Number) -> int:
    return ("digits", "word", "article", "hint").index(number.form)


def _read_number(found: re.Match[str]) -> Number:
    typed = found[0]
    text = found.string
    if not typed[0].isdecimal():
        readings = frozenset({_han_value(typed)})
        is_counted = typed != "一" and _COUNTER.match(text, found.end())
        return Number(typed, readings, "word" if is_counted else "hint")
    if not re.fullmatch(_DIGITS, typed):
        return Number(typed, _readings_with_units(typed), "digits")

    value = _comparable(typed)
    if value == "1" and _HAS_NO_ARTICLE.match(text, found.end()):
        return Number(typed, frozenset({value}), "article")
    for words, multiplier in _MULTIPLIERS.items():
        if re.match(rf"\s?(?:{words})(?![A-Za-z])", text[found.end() :]) and value.count(".") <= 1:
            return Number(typed, frozenset({value, f"{float(value) * multiplier:.0f}"}), "digits")
    return Number(typed, frozenset({value}), "digits")


def _comparable(digits: str) -> str:
    """1,5 is 1.5, and 1.000 is 1,000 and 1000; but 1.5 is not 15."""
    digits_and_points = "".join(str(unicodedata.decimal(sign, ".")) for sign in digits)
    return _GROUP_SEPARATOR.sub("", digits_and_points)


def _readings_with_units(typed: str) -> frozenset[str]:
    readings = {_han_value(typed.translate(_KOREAN_UNITS))}
    if typed.endswith("만"):  # which is also Korean for "only"
        readings.add(_comparable(typed[:-1]))
    return frozenset(readings)


def _han_value(typed: str) -> str:
    """Returns the value of a number such as 二十五, 3万5000 or 1.5億."""
    if len(typed) > _LONGEST_NUMBER:
        return typed
    total = below_a_myriad = digits = 0.0
    for part in re.findall(f"{_DIGITS}|.", typed):
        if part in _HAN_DIGITS:
            digits = digits * 10 + _HAN_DIGITS[part]
        elif part not in _UNITS:
            whole, _, fraction = _comparable(part).partition(".")
            digits = float(f"{whole}.{fraction.replace('.', '')}")
        elif _UNITS[part] < _MYRIAD:
            below_a_myriad += (digits or 1) * _UNITS[part]
            digits = 0
        else:
            total += (below_a_myriad + digits or 1) * _UNITS[part]
            below_a_myriad = digits = 0
    return f"{total + below_a_myriad + digits:.0f}"
