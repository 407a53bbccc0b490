import pytest

from support.imports import (
    HARBOUR_LIST,
    bring,
)


@pytest.fixture
def imported(deck):
    bring(deck, HARBOUR_LIST, "--copies", "Boxed")
    return deck
