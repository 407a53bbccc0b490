"""Parses a format code into its sections, and picks the section for a value.

Semicolons part up to four sections: for positive numbers, negative numbers, zero and text. The
first two may have conditions of their own instead, such as `[>=1000]`. Here every section is given
the condition that its place implies, so that a number takes the first section that admits it.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from cardkit.diagnostics import Message
from cardkit.files.tables.cell_formats import brackets
from cardkit.files.tables.cell_formats.brackets import Condition, LocaleTag
from cardkit.files.tables.cell_formats.dates import DATE_KINDS, mark_minutes, mark_second_decimals
from cardkit.files.tables.cell_formats.fractions import find_fraction
from cardkit.files.tables.cell_formats.tokens import Kind, Token, UnreadableFormatError, cut_into_tokens

_LONGEST_CODE = 1000  # Excel stops at 255 characters, but other programs write more


class Style(Enum):
    """How a section writes its number."""

    GENERAL = auto()  # also a section with `@`, or with nothing but literals
    DIGITS = auto()
    SCIENTIFIC = auto()
    FRACTION = auto()
    DATE = auto()


@dataclass(frozen=True)
class Section:
    """The part of a format code that is for one range of numbers, or for text."""

    tokens: tuple[Token, ...]
    style: Style = Style.GENERAL
    condition: Condition | None = None
    tag: LocaleTag = LocaleTag()  # noqa: RUF009 (it is frozen)
    uncertainty: Message | None = None
    is_alone: bool = False  # its code has no other section for numbers

    @property
    def shows_minus(self) -> bool:
        """Whether a negative number gets a minus. A section only for those writes its own, or none."""
        if self.condition is None:
            return True
        if self.is_alone and self.condition.limit != 0:  # Excel keeps the sign in `[<-10]0`
            return True
        return not self.condition.admits_only_negatives()

    def has(self, *kinds: Kind) -> bool:
        """Tells whether the section has a token of any of these kinds."""
        return any(token.kind in kinds for token in self.tokens)

    def shows_names(self) -> bool:
        """Tells whether the section spells out a month or a weekday, as `mmm` and `dddd` do."""
        return any(token.kind in (Kind.MONTH, Kind.WEEKDAY) and len(token.text) > 2 for token in self.tokens)


@dataclass(frozen=True)
class CellFormat:
    """A whole format code, parsed."""

    number_sections: tuple[Section, ...]
    text_section: Section | None

    def section_for(self, value: float) -> Section | None:
        """Returns the first section that admits a number, if any does."""
        for section in self.number_sections:
            if section.condition is None or section.condition.holds_for(value):
                return section
        return None


_GENERAL = Section((Token(Kind.GENERAL, "General"),))


@lru_cache(maxsize=1024)
def parse_format(code: str) -> CellFormat | None:
    """Returns the sections of a format code, or None if it cannot be read."""
    if len(code) > _LONGEST_CODE:
        return None
    try:
        sections = [_read_section(tokens) for tokens in _split_sections(cut_into_tokens(code))]
    except UnreadableFormatError:
        return None
    if len(sections) > 4:
        return None
    if len(sections) == 1 and not sections[0].tokens:  # an empty code, or a colour alone
        sections = [replace(sections[0], tokens=_GENERAL.tokens)]

    text_section = None
    if len(sections) == 4 or sections[-1].has(Kind.TEXT):
        text_section = sections.pop()
    return CellFormat(_with_implied_conditions(sections), text_section)


def _split_sections(tokens: list[Token]) -> list[list[Token]]:
    sections: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind is Kind.SEMICOLON:
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _with_implied_conditions(sections: list[Section]) -> tuple[Section, ...]:
    if not sections:  # the code is for text only
        return (_GENERAL,)

    first = sections[0]
    if len(sections) == 1:  # General is for a number that fails the section's condition
        return (replace(first, is_alone=True), _GENERAL)

    second = sections[1]
    if len(sections) == 2 and second.condition is None:  # the second takes all that the first leaves
        condition = first.condition
        if condition is None:
            condition = Condition(">=", 0)
        return (replace(first, condition=condition), replace(second, condition=condition.opposite()))

    if first.condition is None:
        first = replace(first, condition=Condition(">", 0))
    if second.condition is None:
        second = replace(second, condition=Condition("<", 0))
    return (first, second, *sections[2:])


def _read_section(tokens: list[Token]) -> Section:
    section = _read_brackets(tokens)
    if section.has(Kind.GENERAL, Kind.TEXT):
        if section.has(Kind.DIGIT):
            raise UnreadableFormatError
        return _note_unquoted_words(section)
    if section.has(Kind.DIGIT):
        return _read_number_section(section)
    if section.has(*DATE_KINDS):
        return _read_date_section(section)
    return section


def _read_brackets(tokens: list[Token]) -> Section:
    """Takes the brackets out of the tokens, and keeps what they say."""
    section = Section(())
    shown = []
    for token in tokens:
        inside = token.text[1:-1]
        if token.kind is not Kind.BRACKET:
            shown.append(token)
        elif inside.startswith("$"):
            currency, _, locale = inside[1:].partition("-")
            if currency:
                shown.append(Token(Kind.LITERAL, currency))
            if locale:
                tag = brackets.read_locale(locale)
                section = _with_uncertainty(replace(section, tag=tag), tag.uncertainty)
        elif condition := brackets.read_condition(inside):
            section = replace(section, condition=condition)
        elif brackets.is_digit_script(inside):
            section = replace(section, uncertainty=brackets.OTHER_DIGITS)
        elif not brackets.is_colour(inside):
            raise UnreadableFormatError
    return replace(section, tokens=tuple(mark_second_decimals(shown)))


def _with_uncertainty(section: Section, uncertainty: Message | None) -> Section:
    """Gives a section an uncertainty, unless it has one already."""
    if section.uncertainty:
        return section
    return replace(section, uncertainty=uncertainty)


def _note_unquoted_words(section: Section) -> Section:
    """In `0 pts` the s would mean seconds. Excel refuses such a code, but scripts write them."""
    if section.has(*DATE_KINDS):
        return replace(section, uncertainty=Message("its format has a word without quotation marks"))
    return section


def _read_number_section(section: Section) -> Section:
    if section.has(Kind.ELAPSED):
        raise UnreadableFormatError
    if section.tokens[0] == Token(Kind.LETTER, "t"):  # asks for Thai digits
        section = replace(section, tokens=section.tokens[1:], uncertainty=brackets.OTHER_DIGITS)
    section = _note_unquoted_words(section)
    if section.tokens[-1].kind is Kind.EXPONENT:
        raise UnreadableFormatError
    if section.has(Kind.EXPONENT):
        return replace(section, style=Style.SCIENTIFIC)
    fraction = find_fraction(section.tokens)
    if fraction:
        if not fraction.is_well_formed():
            raise UnreadableFormatError
        return replace(section, style=Style.FRACTION)
    return replace(section, style=Style.DIGITS)


def _read_date_section(section: Section) -> Section:
    tag = section.tag
    counts_eras = False
    for token in section.tokens:
        # Stray letters mean a code in another language, such as `TT.MM.JJJJ`. ISO 8601 has T and Z.
        if token.kind is Kind.LETTER and token.text not in ("T", "Z"):
            raise UnreadableFormatError
        if token.kind is Kind.CALENDAR and token.text.endswith("2"):
            tag = replace(tag, calendar=brackets.HIJRI_CALENDAR)
        if token.kind in (Kind.ERA, Kind.YEAR) and token.text[0] in "gGeE":
            counts_eras = True

    section = replace(section, style=Style.DATE, tokens=tuple(mark_minutes(section.tokens)))
    if section.has(Kind.ERA, Kind.YEAR, Kind.MONTH, Kind.DAY):
        return _with_uncertainty(section, tag.calendar_uncertainty(counts_eras))
    return section
