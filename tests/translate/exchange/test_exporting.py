import polib
import pytest

from support.commands import refused
from support.exchange import FORMATS, exported, fill
from support.translations import GERMAN, harbour, translate


@pytest.fixture
def started(deck):
    return translate(harbour(deck), {})


def test_the_translator_is_told_the_card_the_field_and_the_room(started):
    entries = {entry.msgctxt: entry.comment for entry in polib.pofile(str(exported(started, "po")))}
    assert entries["cards.tug.text"].startswith("Card Tug: text. Prints as: Draw 2 cards.")
    room = {key: int(entries[f"cards.tug.{key}"].split("about ")[1].split()[0]) for key in ("name", "text")}
    assert 15 < room["name"] < 200 < room["text"] < 2000


@pytest.mark.parametrize("to", FORMATS)
def test_an_export_never_replaces_work_that_was_not_imported(started, to):
    fill(exported(started, to), GERMAN)
    assert refused("text", "export", started, "--lang", "de", "--to", to)["code"] == "exists"
