import os
import signal

import pytest
from hypothesis import HealthCheck, settings

import cardkit

from support.decks import DEAL, Folder
from support.pdfs import read_pdf

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Tests read English unless they ask for another language, whatever the developer's system speaks.
os.environ["CARDKIT_LANG"] = "en"

# A shell starts a background job with Ctrl-C ignored, and the tests that press it would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--renew-pictures",
        action="store_true",
        help="Replace the pictures in tests/reference with what is printed now.",
    )


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CARDKIT_PROGRAM", raising=False)
    monkeypatch.delenv("CARDKIT_ENVIRONMENT", raising=False)


@pytest.fixture
def deck(tmp_path):
    return Folder(tmp_path / "deck")


@pytest.fixture
def deal(deck):
    return deck.as_deal()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return cardkit.build(DEAL, out=tmp_path_factory.mktemp("deal"))


@pytest.fixture(scope="session")
def deal_cards(built):
    return [card for page in read_pdf(built.files[0]) for card in page.cards]


@pytest.fixture(scope="session")
def rulebook(built):
    return read_pdf(built.files[1])


@pytest.fixture
def without_extra(monkeypatch):
    """Hides the packages of cardkit[fonts], for as long as they are in the set that this gives."""
    from cardkit.text import fonts_extra

    missing = set(fonts_extra._PACKAGES)
    monkeypatch.setattr(fonts_extra, "_state", fonts_extra._State())
    monkeypatch.setattr(fonts_extra, "_is_whole", lambda package: package not in missing)
    return missing
