"""An ODS cell comes as the text that the file says it shows."""

from support.sheet_reading import cells, ods_row, sheets
from support.sheets import ods


def test_an_ods_gives_what_it_shows_and_repeats_its_rows():
    rows = ods_row('a<x:s x:c="2"/><x:span>b</x:span>', 2) + ods_row("33%", 1, 'o:value="0.333"')
    assert cells(ods(rows + ods_row("", 1_000_000))) == [["a  b"], ["a  b"], ["33%"]]


def test_a_hidden_ods_sheet_is_known_to_be():
    assert sheets(ods(ods_row("Fox"), 't:style-name="away"'))[0].is_hidden


def test_an_ods_cell_that_is_shown_blank_is_blank():
    blank = ods_row("", 1, 'o:value-type="float" o:value="0"')
    unshown = '<t:table-row><t:table-cell o:value-type="float" o:value="2.0"/></t:table-row>'
    assert cells(ods(ods_row("Fox") + blank + unshown)) == [["Fox"], ["2"]]
