import pytest

from support.commands import done, refused
from support.exchange import FORMATS, exported, fill
from support.translations import GERMAN, harbour, translate


@pytest.fixture
def started(deck):
    return translate(harbour(deck), {})


@pytest.mark.parametrize("to", FORMATS)
def test_the_source_language_is_never_overwritten_by_mistake(started, to):
    before, own = started.files(), fill(exported(started, to, "--lang", "en"), {"title": "Port"})
    german = fill(exported(started, to), GERMAN)
    for arguments in ([own], [own, "--lang", "de"], [german, "--lang", "en"], [german, "--into-source"]):
        assert "language" in refused("text", "import", arguments[0], started, *arguments[1:])["code"]
    assert started.files() == before
    done("text", "import", own, started, "--into-source")
    assert started.values()["title"] == "Port"


@pytest.mark.parametrize("said", ["de_DE", "de_DE.UTF-8", "de_DE@euro", "DE"])
def test_a_region_that_a_po_editor_added_is_passed_over(started, said):
    file = fill(exported(started, "po"), {"title": "Hafen"})
    file.write_text(file.read_text("utf-8").replace("Language: de", f"Language: {said}"), "utf-8")
    assert done("text", "import", file, started)["language"] == "de"


def test_a_region_that_the_deck_has_is_kept(started):
    file = fill(exported(started, "po"), {"title": "Hafen"})
    file.write_text(file.read_text("utf-8").replace("Language: de", "Language: de_AT"), "utf-8")
    done("text", "add", "de-AT", started)
    assert done("text", "import", file, started)["language"] == "de-AT"
