import pytest

from cardkit.graphics.geometry import Box
from cardkit.output.rulebook.pagination import PAGE_BREAK, Strip, paginate

AREA = Box(0, 0, 100, 200)


def section(name, height):
    return [
        Strip((), 10, is_wide=True, keep_with_next=True, bookmark=name),
        Strip((), height - 10, is_wide=True),
    ]


@pytest.mark.parametrize("ending", [[], [PAGE_BREAK]])
def test_a_section_a_little_too_long_stays_and_its_page_is_reduced(ending):
    first, second = paginate([*section("a", 140), *section("b", 68), *ending, *section("c", 20)], AREA)
    assert (first.bookmarks, second.bookmarks) == (["a", "b"], ["c"])
    assert first.shapes[0].transform.around(Box(0, 0, 100, 208)).bottom == pytest.approx(200)


def test_a_section_much_too_long_starts_a_page():
    pages = paginate([*section("a", 140), *section("b", 75)], AREA)
    assert [page.bookmarks for page in pages] == [["a"], ["b"]]
