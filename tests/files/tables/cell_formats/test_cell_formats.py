"""Expected texts come from ECMA-376 Part 1, 18.8.30 and 18.8.31, and from what Excel is known to show."""

import math
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit.diagnostics import in_words
from cardkit.files.tables.cell_formats import Shown, builtin_code, show_number, show_text

MARCH_4 = 43894  # a Wednesday in 2020
HOUR = 1 / 24
SECOND = 1 / 86400
ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
PHONE = "[<=9999999]###-####;(###) ###-####"

GENERAL = [
    (3, "General", "3"),
    (-3.0, "General", "-3"),
    (-0.0, "General", "0"),
    (0.1 + 0.2, "General", "0.3"),
    (2.5, "", "2.5"),
    (2.5, "GENERAL", "2.5"),
    (2.5, "@", "2.5"),
    (3, '"Lv. "@', "3"),
    (math.pi, "General", "3.141592654"),
    (0.00001, "General", "0.00001"),
    (1.23456789e-10, "General", "1.23457E-10"),
    (12345678901.5, "General", "12345678902"),
    (1e20, "General", "1E+20"),
    (2.5, 'General" kg"', "2.5 kg"),
    (-2.5, '"x"General', "-x2.5"),
    (-2.5, "General;(General)", "(2.5)"),
]
SECTIONS = [
    (2, "+0;-0;0", "+2"),
    (-2, "0;(0)", "(2)"),
    (-2, "0;0", "2"),
    (0, "+0;(0)", "+0"),
    (0, '0;-0;"none"', "none"),
    (-2, "0;", ""),
    (0, "0;-0;;@", ""),
    (2, ";;;", ""),
    (-2, "0;@", "-2"),
    (-4, '"$"0', "-$4"),
    (-2, "[Blue]0;[Red]0", "2"),
    (2, "[Color 12]0", "2"),
    (2, '0";"', "2;"),
    (-0.04, "0.0", "0.0"),
    (-0.04, '0.0" of 5"', "0.0 of 5"),
    (-0.04, "0.0;(0.0)", "(0.0)"),
    (0, '[=0]"Gratis";0', "Gratis"),
    (3, '[=0]"Gratis";0', "3"),
    (-3, '[=0]"Gratis";0', "-3"),
    (250, '[>=1000]0.0,"k";0', "250"),
    (1500, '[>=1000]0.0,"k";0', "1.5k"),
    (2, '[=1]"one";[=2]"two";0', "two"),
    (-7, '[=1]"one";[=2]"two";0', "-7"),
    (2, '[<>1]0" coins";0" coin"', "2 coins"),
    (-20, '[<-10]0" below";0', "20 below"),
    (-11, '[<-10]0" Wow"', "-11 Wow"),
    (-11, "[<0](0)", "(11)"),
    (-5, "[<=100]0.0;0", "-5.0"),
    (-2, "[>=-1]0;0", "2"),
    (-2, "[>=1]0;0", "-2"),
    (-3.96, "[>=100]0;[<=-100]-0;0.00", "-3.96"),
    (-200, "[>=100]0;[<=-100]-0;0.00", "-200"),
    (3, '[>5]"high";"below zero";"low"', "low"),
    (2.5, "[>5]0.00", "2.5"),
    (5551234, PHONE, "555-1234"),
    (2125551234, PHONE, "(212) 555-1234"),
]
DIGITS = [
    (8.9, "#.00", "8.90"),
    (8.9, "#.##", "8.9"),
    (8, "#.##", "8."),
    (0.631, "0.#", "0.6"),
    (0.5, "#.0", ".5"),
    (12.5, ".00", "12.50"),
    (0, "#", ""),
    (7, "000", "007"),
    (2.5, "0", "3"),
    (-2.5, "0", "-3"),
    (1.005, "0.00", "1.01"),
    (9.995, "0.00", "10.00"),
    (0.1, "0.00000000000000000000", "0.10000000000000000000"),
    (1234567890123456789, "0", "1234567890123460000"),
    (1234567.8, "#,##0", "1,234,568"),
    (5, "0,000", "0,005"),
    (12000, "#,", "12"),
    (12200000, "#.0,,", "12.2"),
    (1234567890, '#,##0,"k"', "1,234,568k"),
    (1500, "0,.0", "1.5"),
    (0.25, "0%", "25%"),
    (0.285, "0%", "29%"),
    (25, '0"%"', "25%"),
    (25, "0\\%", "25%"),
    (123456789, "000-00-0000", "123-45-6789"),
    (12345, '0"d"0', "1234d5"),
    (1.25, '0.0"x"0', "1.2x5"),
    (12, "(000)", "(012)"),
    (3, "0\\!", "3!"),
    (3, "0x", "3x"),
    (1.23, '0.00 "dollars"', "1.23 dollars"),
    (4, "0 [$€-C0A]", "4 €"),
    (4, "[$€-x-euro2] 0", "€ 4"),
    (4, "[$USD] 0", "USD 4"),
    (12200000, "0.00E+00", "1.22E+07"),
    (12200000, "#0.0E+0", "12.2E+6"),
    (0.00012, "##0.0E+0", "120.0E-6"),
    (999999, "##0.0E+0", "1.0E+6"),
    (9.999, "0.0E+00", "1.0E+01"),
    (1200, "0.0E-0", "1.2E3"),
    (-0.012, "0.0E-0", "-1.2E-2"),
    (0, "0.00E+00", "0.00E+00"),
    (123456.789, "|0.0|e+|0|", "|1.2|e|+5|"),
    (123456.789, "#e-#,", "1e5"),
    (0, "#E+#", "0E+0"),
    (0, "##0.0E+0", "000.0E+0"),
]
PADDING = [
    (2.3, "_(0.0_);(0.0)", "2.3"),
    (3, "0*x", "3"),
    (8.9, "??0.0?", "8.9"),
    (3, '0_) "kg"', "3 kg"),
    (3, '"HP"* 0', "HP 3"),
    (1234.5, ACCOUNTING, "$1,234.50"),
    (-1234.5, ACCOUNTING, "$(1,234.50)"),
    (0, ACCOUNTING, "$-"),
]
FRACTIONS = [
    (1.5, "# ?/?", "1 1/2"),
    (5.25, "# ???/???", "5 1/4"),
    (5.3, "# ???/???", "5 3/10"),
    (math.pi, "# ??/??", "3 1/7"),
    (0.7, "# ?/?", "2/3"),
    (0.9, "# ?/?", "8/9"),
    (-0.93, "# ?/?", "-1"),
    (-1.03, "# ??/??", "-1 1/33"),
    (23.75, "#\\:#=/=#", "23:3=/=4"),
    (-0.5, "# ?/?", "-1/2"),
    (0.5, "0 ?/?", "0 1/2"),
    (2, "# ?/?", "2"),
    (0, "# ?/?", "0"),
    (1.99, "# ?/?", "2"),
    (1.5, "?/?", "3/2"),
    (2, "?/?", "2/1"),
    (0.5, "# ?/8", "4/8"),
    (0.25, "# ?/2", "1/2"),
    (1.3, "# ??/100", "1 30/100"),
    (3, "0/10", "30/10"),
    (3, '0"/10"', "3/10"),
    (1.5, '#\\ ?/?" in"', "1 1/2 in"),
    (2, '# ?/?" in"', "2 in"),
]
DATES = [
    (MARCH_4, "d/m", "4/3"),
    (MARCH_4, "DD.MM.YYYY", "04.03.2020"),
    (MARCH_4, "ddd d-mmm-yy", "Wed 4-Mar-20"),
    (MARCH_4, "dddd, mmmm d", "Wednesday, March 4"),
    (MARCH_4, "mmmmm", "M"),
    (MARCH_4, "e", "2020"),
    (MARCH_4, "e-mm-dd ss.0", "2020-03-04 00.0"),
    (MARCH_4, "bbbb", "2563"),
    (MARCH_4, 'yyyy"年"m"月"d"日";@', "2020年3月4日"),
    (MARCH_4 + 0.5, "yyyy-mm-ddThh:mm", "2020-03-04T12:00"),
    (0, "yyyy-mm-dd", "1900-01-00"),
    (1, "ddd yyyy-mm-dd", "Sun 1900-01-01"),
    (60, "yyyy-mm-dd", "1900-02-29"),
    (61, "ddd yyyy-mm-dd", "Thu 1900-03-01"),
    (2958465, "yyyy-mm-dd", "9999-12-31"),
    (16.6 * HOUR, "h:mm AM/PM", "4:36 PM"),
    (0, "h AM/PM", "12 AM"),
    (0.5, "h A/P", "12 P"),
    (0.25, "h a/p", "6 a"),
    (1.25, "h:mm", "6:00"),
    (1.25, "[h]:mm", "30:00"),
    (HOUR, "[hh]:mm", "01:00"),
    (3.14159, '[h]" or "h', "75 or 75"),
    (3736 * SECOND, "[mm]:ss", "62:16"),
    (3735.8 * SECOND, "[ss].00", "3735.80"),
    (125 * SECOND, 'm" min "s" s"', "2 min 5 s"),
    (3.75 * SECOND, "mm:ss.0", "00:03.8"),
    (59.96 * SECOND, "mm:ss.0", "01:00.0"),
    (59.5 * SECOND, "mm:ss", "01:00"),
    (45 * SECOND, "h:mm", "0:00"),
    (MARCH_4 + 1 - 0.2 * SECOND, "d h:mm:ss", "5 0:00:00"),
    (MARCH_4, "[$-C0A]mmmm", "marzo"),
    (MARCH_4, "[$-es-ES]dddd", "miércoles"),
    (MARCH_4, "[$-1010407]mmmm", "März"),
]
IN_LANGUAGES = [
    (1.5, "General", "es", "1,5"),
    (1234.5, "#,##0.00", "es", "1.234,50"),
    (1234.5, "#,##0.00", "es-MX", "1,234.50"),
    (1234.5, "#,##0.00", "pt-BR", "1.234,50"),
    (1234.5, "#,##0.00", "fr", "1\xa0234,50"),
    (1234.5, "#,##0.00", "qqq", "1,234.50"),
    (1.5, "General", "es-ZZ", "1,5"),
    (-1.5, "0.0", "sv", "-1,5"),
    (12, "0", "ar-EG", "12"),
    (1.5, '0.0" p.m."', "de", "1,5 p.m."),
    (1.5, "[$$-409]0.00", "es", "$1,50"),
    (1.5 * SECOND, "ss.0", "de", "01,5"),
    (43831, "mmmm", "es", "enero"),
    (44075, "d-mmm", "es", "1-sep"),
    (43831, "d-mmm", "pt-BR", "1-jan"),
    (43831, "[$-409]mmmm", "es", "January"),
    (43831, "mmmm", "pl", "styczeń"),
    (43831, "d mmmm", "pl", "1 stycznia"),
    (0.75, "h AM/PM", "ja", "6 午後"),
    (MARCH_4, "dd.mm.yy", "es", "04.03.20"),
    (MARCH_4, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "es", "miércoles, 4 de marzo de 2020"),
    (MARCH_4, "[$-x-sysdate]dddd, mmmm dd, yyyy", "de", "Mittwoch, 4. März 2020"),
    (MARCH_4, "[$-F800]dddd, mmmm dd, yyyy", "en", "Wednesday, March 04, 2020"),
    (0.75, "[$-F400]h:mm:ss AM/PM", "de", "18:00:00"),
    (0.75, "[$-x-systime]h:mm:ss", "en-US", "6:00:00 PM"),
]
TEXTS = [
    ("John", '"Bob "@" Smith"', "Bob John Smith"),
    ("3", '"Lv. "@', "Lv. 3"),
    ("Owl", ";;;", ""),
    ("Owl", '0;0;0;"text"', "text"),
    ("Owl", '0;"<"@">"', "<Owl>"),
    ("Owl", "0.00;(0.00)", "Owl"),
    ("Owl", "0;0;0;General", "Owl"),
    ("Owl", '"@"0', "Owl"),
    (" Barn  owl", ACCOUNTING, " Barn  owl"),
]


@pytest.mark.parametrize(("value", "code", "text"), GENERAL + SECTIONS + DIGITS + PADDING + FRACTIONS + DATES)
def test_a_number_is_shown_as_its_cell_shows_it(value, code, text):
    assert show_number(value, code, "en") == Shown(text)


@pytest.mark.parametrize(("value", "code", "language", "text"), IN_LANGUAGES)
def test_the_language_decides_signs_and_names(value, code, language, text):
    assert show_number(value, code, language) == Shown(text)


@pytest.mark.parametrize(("typed", "code", "text"), TEXTS)
def test_a_text_goes_through_the_text_section(typed, code, text):
    assert show_text(typed, code) == Shown(text)


def test_general_keeps_digits_that_excel_has_no_room_for():
    assert show_number(8412345678905.0, "General", "en") == Shown("8412345678905")
    assert show_number(1 / 3, "General", "en") == Shown("0.3333333333")


def test_the_1904_system_starts_later_and_has_negative_times():
    assert show_number(0, "ddd yyyy-mm-dd", "en", uses_1904=True) == Shown("Fri 1904-01-01")
    assert show_number(-1.5 * HOUR, "h:mm", "en", uses_1904=True) == Shown("-1:30")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "2020-03-04"),
        ("qqq", "2020-03-04"),
        ("en-US", "3/4/2020"),
        ("en-GB", "04/03/2020"),
        ("es", "4/3/2020"),
        ("de", "04.03.2020"),
        ("ja", "2020/03/04"),
    ],
)
def test_the_built_in_short_date_is_in_the_order_of_the_language(language, text):
    assert show_number(MARCH_4, builtin_code(14), language) == Shown(text)
    assert show_number(MARCH_4 + 0.75, builtin_code(22), language) == Shown(f"{text} 18:00")


def test_only_built_in_formats_that_depend_on_the_computer_are_uncertain():
    plain = [*range(5), *range(9, 23), *range(37, 42), 43, *range(45, 50)]
    for number in range(200):
        code = builtin_code(number)
        if number > 81 or 23 <= number <= 26:
            assert code is None
        else:
            assert bool(show_number(MARCH_4, code, "en").uncertainty) == (number not in plain), number


def test_a_built_in_currency_is_in_dollars_only_in_english():
    assert show_number(4, builtin_code(7), "en").text == "$4.00"
    assert show_number(4, builtin_code(7), "es").text == "4,00"
    assert show_text("Owl", builtin_code(44)) == Shown("Owl")


@pytest.mark.parametrize(
    ("value", "code", "text", "reason"),
    [
        (MARCH_4, "[$-411]ggge/m/d", "2020/3/4", "Japanese calendar"),
        (MARCH_4, "[$-404]e/m/d", "2020/3/4", "Taiwanese calendar"),
        (MARCH_4, "[$-1060409]d/m/yyyy", "4/3/2020", "Hijri calendar"),
        (MARCH_4, "[$-en-US,106]d/m/yyyy", "4/3/2020", "Hijri calendar"),
        (MARCH_4, "B2d/m/yyyy", "4/3/2020", "Hijri calendar"),
        (MARCH_4, "[$-qqq]mmmm", "March", "language"),
        (12, "[DBNum1][$-804]General", "12", "digits"),
        (12, "[NatNum1]0", "12", "digits"),
        (12, "[$-2000000]0", "12", "digits"),
        (12, "t0", "12", "digits"),
        (-1, "yyyy-mm-dd", "-1", "####"),
        (2958466, "yyyy-mm-dd", "2958466", "####"),
        (-1.5 * HOUR, "[h]:mm", "-1:30", "####"),
        (3, '[=1]"one";[=2]"two"', "3", "####"),
        (5, "0 pts", "5 pts", "quotation marks"),
        (1.5, '0"open', "1.5", "cannot be read"),
        (1.5, "[what]0", "1.5", "cannot be read"),
        (1.5, "0;0;0;0;0", "1.5", "cannot be read"),
        (1.5, "0.0E+", "1.5", "cannot be read"),
        (1.5, "0.0/10", "1.5", "cannot be read"),
        (1.5, "Standard", "1.5", "cannot be read"),
        pytest.param(1.5, "0" * 10_000, "1.5", "cannot be read", id="long code"),
        (math.nan, "0", "#NUM!", "not a number"),
        (-math.inf, "General", "#NUM!", "not a number"),
        pytest.param(10**5000, "General", "#NUM!", "not a number", id="huge number"),
    ],
)
def test_what_cannot_be_shown_faithfully_is_plain_and_uncertain(value, code, text, reason):
    shown = show_number(value, code, "en")
    assert shown.text == text
    assert reason in in_words(shown.uncertainty)


def test_a_text_is_uncertain_only_if_its_format_could_have_changed_it():
    assert show_text("Owl", "[what]0") == Shown("Owl")
    assert show_text("Owl", '@"open').uncertainty


def test_a_format_cannot_multiply_a_long_text():
    shown = show_text("x" * 30_000, "@" * 200)
    assert len(shown.text) == 30_000
    assert shown.uncertainty


def test_english_numbers_do_not_load_babel():
    program = (
        "import sys; from cardkit.files.tables.cell_formats import show_number;"
        "show_number(1.5, 'General', 'en'); show_number(1.5, '0.00', 'en-US'); print('babel' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


PIECES = [*'0#?.,%/;@"\\_*[]$- 19²İſdmyhsegbt', "E+", "General", "AM/PM", "aaa", "mmmm", ".00", "# ?/?"]
PIECES += ["[h]", "[s]", "[>1]", "[<-1e999]", "[Red]", "[$-F800]", "[$-F400]", "[$-411]", "[$-", "%" * 400]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(
    value=st.floats() | st.integers() | st.floats(-10, 3_000_000),
    code=st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(),
    language=st.sampled_from(["en", "en-US", "es", "ar", "th", "zh-Hant-TW", "qqq", ""]),
    uses_1904=st.booleans(),
)
def test_any_code_and_value_give_a_text_of_bounded_length(value, code, language, uses_1904):
    assert len(show_number(value, code, language, uses_1904).text) < 10_000
    assert len(show_text("Owl", code).text) < 10_000
