"""Writes a number's magnitude as a fraction.

A slash makes a fraction when it has placeholders before it, and placeholders or a number after it.
`# ?/?` gives a close fraction with one digit below the line, and `# ?/8` gives eighths. With no
placeholder for the whole part, as in `?/?`, the numerator takes all of the number.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from cardkit.files.tables.cell_formats.conventions import Conventions
from cardkit.files.tables.cell_formats.numbers import Written, as_stored, fill_whole
from cardkit.files.tables.cell_formats.padding import FILL, GAP
from cardkit.files.tables.cell_formats.tokens import Kind, Token, as_written, count

# This is matched against an outline of the section, which has one character for each token.
_FRACTION = re.compile(r"(?P<numerator>[0#?]+)(?P<slash> */ *)(?P<denominator>[1-9][0-9]*|[0#?]+)")
_MOST_DENOMINATOR_DIGITS = 7


@dataclass(frozen=True)
class FractionPattern:
    """The tokens of a section such as `# ?/?`, by the part of the fraction that they are for."""

    before: Sequence[Token]
    whole: Sequence[Token]
    separator: Sequence[Token]
    numerator: Sequence[Token]
    slash: Sequence[Token]
    denominator: Sequence[Token]
    after: Sequence[Token]

    def is_well_formed(self) -> bool:
        """Tells a true fraction from codes such as `0.0/10`, `#,##0/10` and `00/00/00`, which are none."""
        has_point = count([*self.before, *self.whole, *self.separator], Kind.POINT)
        has_grouped_numerator = count(self.separator, Kind.COMMA)
        has_digits_left_over = count(self.after, Kind.DIGIT)
        return not (has_point or has_grouped_numerator or has_digits_left_over)


def find_fraction(tokens: Sequence[Token]) -> FractionPattern | None:
    """Returns the fraction in a section's tokens, if there is one."""
    outline = "".join(_outline_of(token) for token in tokens)
    found = _FRACTION.search(outline)
    if found is None:
        return None

    # Any placeholders before the numerator are for the whole part.
    places = [index for index in range(found.start()) if tokens[index].kind is Kind.DIGIT]
    whole_start = found.start()
    whole_end = found.start()
    if places:
        whole_start = places[0]
        whole_end = places[-1] + 1
    return FractionPattern(
        before=tokens[:whole_start],
        whole=tokens[whole_start:whole_end],
        separator=tokens[whole_end : found.start()],
        numerator=tokens[found.start() : found.start("slash")],
        slash=tokens[found.start("slash") : found.end("slash")],
        denominator=tokens[found.end("slash") : found.end()],
        after=tokens[found.end() :],
    )


def _outline_of(token: Token) -> str:
    """Placeholders, digits and slashes stand for themselves, a space for a literal, and x for the rest."""
    if token.kind in (Kind.DIGIT, Kind.FIXED_DIGIT, Kind.SLASH):
        return token.text
    if token.kind is Kind.LITERAL:
        return " "
    return "x"


def write_fraction(magnitude: float, tokens: Sequence[Token], conventions: Conventions) -> Written:
    """Writes a number in a section that has a fraction."""
    pattern = find_fraction(tokens)
    assert pattern is not None
    amount = Fraction(as_stored(magnitude)) * 100 ** count(tokens, Kind.PERCENT)

    if pattern.denominator[0].kind is Kind.FIXED_DIGIT:
        below = as_written(pattern.denominator)
        denominator = int(below)
    else:
        digits = min(len(pattern.denominator), _MOST_DENOMINATOR_DIGITS)
        denominator = _close_denominator(amount, largest=10**digits - 1)
        below = fill_whole(str(denominator), pattern.denominator)
    numerator = math.floor(amount * denominator + Fraction(1, 2))
    is_zero = numerator == 0

    whole = 0
    if pattern.whole:
        whole, numerator = divmod(numerator, denominator)
    fraction = fill_whole(str(numerator), pattern.numerator) + as_written(pattern.slash) + below

    # A part that is zero is left out, unless it has a `0` among its placeholders.
    if not pattern.whole:
        text = fraction
    elif numerator == 0 and "0" not in as_written(pattern.numerator):
        text = _write_whole(whole, pattern, conventions)
    elif whole == 0 and "0" not in as_written(pattern.whole):
        text = fraction
    else:
        text = _write_whole(whole, pattern, conventions) + _separator(pattern) + fraction
    return Written(as_written(pattern.before) + text + as_written(pattern.after), is_zero)


def _close_denominator(amount: Fraction, largest: int) -> int:
    """Follows the number's continued fraction until the denominator would grow too large.

    Excel does so, in floating point, and can miss the nearest fraction: 0.7 is 2/3, and not 5/7.
    That is why Fraction.limit_denominator, which finds the nearest, is not used.
    """
    if amount.denominator <= largest:
        return amount.denominator
    previous = 0
    denominator = 1
    rest = float(amount) % 1
    while rest * (largest + 1) > 1:  # a smaller rest would give too large a denominator
        term, rest = divmod(1 / rest, 1)
        following = int(term) * denominator + previous
        if following > largest:
            break
        previous = denominator
        denominator = following
    return denominator


def _write_whole(whole: int, pattern: FractionPattern, conventions: Conventions) -> str:
    tokens = [token for token in pattern.whole if token.kind is not Kind.COMMA]
    if count(pattern.whole, Kind.COMMA):
        return fill_whole(str(whole), tokens, conventions.group_sign)
    return fill_whole(str(whole), tokens)


def _separator(pattern: FractionPattern) -> str:
    """Keeps a gap after the whole part, where padding alone would close up and turn 1 1/2 into 11/2."""
    return as_written(pattern.separator).replace(FILL, GAP)
