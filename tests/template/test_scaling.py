import pytest

from cardkit.api import starting


@pytest.mark.parametrize("orientation", ["upright", "landscape"])
@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "50 x 50", "41 x 63", "100 x 150"])
def test_the_starter_deck_prints_in_any_size(deck, size, orientation):
    starting.new(deck)
    assert (
        deck.replace("size: poker", f"size: {size}").replace("n: upright", f"n: {orientation}").diagnostics()
        == []
    )
