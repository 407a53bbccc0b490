import pytest

from support.studio import Studio


@pytest.fixture
def studio(deal):
    return Studio(deal)
