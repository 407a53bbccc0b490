"""Writes a number's magnitude in General, in digit placeholders or in scientific notation.

A number is first cut to the 15 digits that a sheet keeps, and then rounded with halves going up, so
1.005 shows as 1.01. Its digits are dealt to the placeholders outwards from the decimal point. A
placeholder that gets none shows a zero if it is `0`, padding if it is `?`, and nothing if it is `#`.
The minus sign is left to the caller.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Context, Decimal

from cardkit.files.tables.cell_formats.conventions import Conventions
from cardkit.files.tables.cell_formats.padding import FILL
from cardkit.files.tables.cell_formats.tokens import Kind, Token, as_written, count, split_at

_SHEET = Context(prec=15, rounding=ROUND_HALF_UP)
_EXACT = Context(prec=4000, rounding=ROUND_HALF_UP)  # room for the largest number in the longest code
_TEN_DIGITS = Context(prec=10, rounding=ROUND_HALF_UP)
_SIX_DIGITS = Context(prec=6, rounding=ROUND_HALF_UP)
_WITHOUT_A_DIGIT = {"0": "0", "?": FILL, "#": ""}


@dataclass(frozen=True)
class Written:
    """A number as a section writes it, without its minus sign."""

    text: str
    is_zero: bool  # a number that rounds to zero has no minus sign


def as_stored(magnitude: float) -> Decimal:
    """Returns a number cut to the 15 digits that a sheet keeps."""
    return _SHEET.create_decimal(magnitude)


def rounded(amount: Decimal, places: int) -> Decimal:
    """Rounds a number to so many decimal places, with halves going up."""
    return amount.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def write_general(magnitude: float, conventions: Conventions) -> str:
    """Writes a number in the format General, which the standard limits to 11 characters.

    That limit is passed where it is only for want of room. A long whole number, such as a bar code,
    keeps all its digits. A number below one keeps ten.
    """
    if isinstance(magnitude, int) and magnitude < 1e20:
        return str(magnitude)
    amount = as_stored(magnitude)
    if 1e9 <= magnitude < 1e15:  # ten whole digits leave no room for decimals
        text = f"{rounded(amount, 0):f}"
    else:
        text = f"{amount.normalize(_TEN_DIGITS):f}"
    is_too_small = magnitude < 0.0001 and len(text) > 11
    if is_too_small or magnitude >= 1e15:
        mantissa, exponent = f"{amount.normalize(_SIX_DIGITS):E}".split("E")
        text = f"{mantissa}E{int(exponent):+03}"
    return text.replace(".", conventions.decimal_sign)


def write_digits(magnitude: float, tokens: Sequence[Token], conventions: Conventions) -> Written:
    """Writes a number in a section of digit placeholders, such as `#,##0.00`."""
    pattern = _read_pattern(tokens)
    amount = rounded(as_stored(magnitude).scaleb(pattern.scale, _EXACT), pattern.places)
    return Written(_fill_pattern(amount, pattern, conventions), amount == 0)


def write_scientific(magnitude: float, tokens: Sequence[Token], conventions: Conventions) -> Written:
    """Writes a number as a mantissa and an exponent, for a section such as `0.00E+00`."""
    mantissa_tokens, exponent_tokens = split_at(tokens, Kind.EXPONENT)
    pattern = _read_pattern(mantissa_tokens)
    amount = as_stored(magnitude)
    if amount == 0:  # Excel shows a zero in every whole place, so `##0.0E+0` gives 000.0E+0
        pattern = replace(pattern, whole=_as_zeros(pattern.whole))

    # The exponent is a multiple of the number of whole digits, so `##0.0E+0` counts in thousands.
    whole_digits = count(pattern.whole, Kind.DIGIT)
    exponent = 0
    if amount and whole_digits:
        exponent = amount.adjusted() // whole_digits * whole_digits
    elif amount:  # `.00E+0` has all its digits after the point
        exponent = amount.adjusted() + 1
    mantissa = rounded(amount.scaleb(-exponent, _EXACT), pattern.places)
    if mantissa >= 10**whole_digits:  # 9.99 was rounded to 10.0
        exponent += max(whole_digits, 1)
        mantissa = rounded(amount.scaleb(-exponent, _EXACT), pattern.places)

    marker = tokens[len(mantissa_tokens)]
    text = _fill_pattern(mantissa, pattern, conventions) + _write_exponent(exponent, marker, exponent_tokens)
    return Written(text, amount == 0)


def _as_zeros(tokens: Sequence[Token]) -> list[Token]:
    zeros = []
    for token in tokens:
        if token.kind is Kind.DIGIT:
            token = Token(Kind.DIGIT, "0")
        zeros.append(token)
    return zeros


def _write_exponent(exponent: int, marker: Token, tokens: Sequence[Token]) -> str:
    """The marker is `E+`, which always shows a sign, or `E-`, which shows only a minus."""
    sign = ""
    if exponent < 0:
        sign = "-"
    elif marker.text.endswith("+"):
        sign = "+"

    # The sign stands beside the digits, after any literals. Commas neither group nor scale here.
    tokens = [token for token in tokens if token.kind is not Kind.COMMA]
    literals, _ = split_at(tokens, Kind.DIGIT)
    digits = fill_whole(str(abs(exponent)), tokens[len(literals) :])
    return marker.text[0] + as_written(literals) + sign + digits


@dataclass(frozen=True)
class _Pattern:
    """The tokens on each side of the decimal point, less the commas that group or scale."""

    whole: Sequence[Token]
    decimals: Sequence[Token]
    has_point: bool
    is_grouped: bool
    scale: int  # the power of ten by which the number is multiplied

    @property
    def places(self) -> int:
        return count(self.decimals, Kind.DIGIT)


def _read_pattern(tokens: Sequence[Token]) -> _Pattern:
    kept: list[Token] = []
    is_grouped = False
    scale = 2 * count(tokens, Kind.PERCENT)
    for index, token in enumerate(tokens):
        follows_number = bool(kept) and kept[-1].kind in (Kind.DIGIT, Kind.POINT)
        if token.kind is not Kind.COMMA or not follows_number:  # any other comma is a literal
            kept.append(token)
        elif not _leads_to_digit(tokens[index:]):  # `0,` counts in thousands
            scale -= 3
        elif not count(kept, Kind.POINT):  # `#,##0` groups the whole part
            is_grouped = True
    whole, decimals = split_at(kept, Kind.POINT)
    has_point = count(kept, Kind.POINT) > 0
    return _Pattern(whole, decimals, has_point, is_grouped, scale)


def _leads_to_digit(tokens: Sequence[Token]) -> bool:
    """Tells whether the first token that is not a comma is a digit placeholder."""
    for token in tokens:
        if token.kind is not Kind.COMMA:
            return token.kind is Kind.DIGIT
    return False


def _fill_pattern(amount: Decimal, pattern: _Pattern, conventions: Conventions) -> str:
    whole, _, decimals = f"{amount:f}".partition(".")
    group_sign = ""
    if pattern.is_grouped:
        group_sign = conventions.group_sign
    text = fill_whole(whole.lstrip("0"), pattern.whole, group_sign)
    if pattern.has_point:
        text += conventions.decimal_sign + _fill_decimals(decimals.rstrip("0"), pattern.decimals)
    return text


def fill_whole(digits: str, tokens: Sequence[Token], group_sign: str = "") -> str:
    """Deals a whole number's digits to placeholders, from the right. The leftmost takes all that are left."""
    placeholders_left = count(tokens, Kind.DIGIT)
    if placeholders_left == 0:  # as in `.00`, which still shows 12.50
        tokens = [*tokens, Token(Kind.DIGIT, "#")]
        placeholders_left = 1

    backwards = []
    digits_shown = 0
    for token in reversed(tokens):
        if token.kind is not Kind.DIGIT:
            backwards.append(token.text)
            continue
        placeholders_left -= 1
        if not digits:
            taken = _WITHOUT_A_DIGIT[token.text]
        elif placeholders_left:
            taken = digits[-1]
            digits = digits[:-1]
        else:
            taken = digits
        for character in reversed(taken):
            if character != FILL:
                if digits_shown and digits_shown % 3 == 0:
                    backwards.append(group_sign)
                digits_shown += 1
            backwards.append(character)
    return "".join(reversed(backwards))


def _fill_decimals(digits: str, tokens: Sequence[Token]) -> str:
    """Deals the digits from the left, one to each placeholder."""
    pieces = []
    for token in tokens:
        if token.kind is not Kind.DIGIT:
            pieces.append(token.text)
        elif digits:
            pieces.append(digits[0])
            digits = digits[1:]
        else:
            pieces.append(_WITHOUT_A_DIGIT[token.text])
    return "".join(pieces)
