"""The warning for different backs that share a cut."""

import pytest

from support.exports import (
    plain,
)


@pytest.mark.parametrize(
    ("back", "options", "warnings"),
    [
        ("#ff0000", {"backs": "duplex"}, 1),
        ("#0000ff", {"backs": "duplex"}, 0),
        ("#ff0000", {"backs": "duplex", "gap": 6}, 0),
        ("#ff0000", {"backs": "fold"}, 0),
    ],
)
def test_different_backs_that_share_a_cut_get_one_warning(deck, back, options, warnings):
    other = f'back: {{ink: "{back}"}}'
    plain(deck, "id: a, name: A", f"id: b, name: B, copies: 9, {other}", "id: c, name: C")
    found = deck.build(**options).diagnostics
    assert [each.code for each in found] == ["mixed-backs"] * warnings
    assert all("--gap" in each.hint for each in found) and deck.diagnostics() == []
