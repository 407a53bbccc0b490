from collections import Counter

import pytest

MIDDLE = 105


@pytest.fixture
def book(deck):
    deck.cards("id: a, name: Tug", settings="title: Game")
    return lambda text: deck.write(text, "rules.md").pages(file=1)


def places(pages, letter):
    """The page, the column and the height of each use of a letter that nothing else has."""
    return [
        (number, each.right > MIDDLE, round(each.bottom))
        for number, page in enumerate(pages)
        for each in page.letters
        if each.text == letter
    ]


def test_a_few_short_paragraphs_stand_under_each_other_across_the_page(book):
    pages = book("## Aim\n\n" + "x words " * 11 + "\n\n" + "z words " * 11)
    first, second = places(pages, "x"), places(pages, "z")
    assert len({height for _, _, height in first}) == 1
    assert max(height for _, _, height in first) < min(height for _, _, height in second)
    assert {column for _, column, _ in first} == {False, True}


def test_no_column_holds_a_lone_line_of_a_long_paragraph(book):
    for before in range(6, 12):
        pages = book("- item\n" * before + "\n" + "x words words words " * 20)
        lines = Counter((page, column) for page, column, _ in set(places(pages, "x")))
        assert min(lines.values()) >= 2, before


def test_the_words_that_open_a_list_stay_with_it(book):
    pages = book("- item\n" * 3 + "\nx opens:\n\n1. z\n" + "1. item\n" * 3)
    assert places(pages, "x")[0][:2] == places(pages, "z")[0][:2]


def test_a_subheading_goes_to_the_page_of_the_figure_that_it_heads(book):
    pages = book("- item\n" * 70 + "\n### x\n\n```gallery cards.a\n```")
    assert [page for page, _, _ in places(pages, "x")] == [1]
    assert "Tug" in pages[1].text


def test_the_bots_limit_on_turns_is_in_no_bundled_rulebook(deal):
    assert not [
        file for file in deal.path.rglob("*.*") if "rules.turn_limit" in file.read_text(encoding="utf-8")
    ]
