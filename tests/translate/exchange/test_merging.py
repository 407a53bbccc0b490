import pytest

from support.commands import codes, done, refused
from support.exchange import FORMATS, exported, fill
from support.translations import GERMAN, harbour, translate


@pytest.fixture
def started(deck):
    return translate(harbour(deck), {})


@pytest.mark.parametrize("to", FORMATS)
def test_a_text_made_from_an_earlier_source_comes_in_stale_until_it_is_confirmed(started, to):
    file = fill(exported(started, to), GERMAN)
    started.replace("name: Fog", "name: Mist")
    done("text", "import", file, started)
    assert refused("build", started, "--lang", "de")["code"] == "translation-stale"
    assert done("text", "import", exported(started, to), started)["changes"] == []
    done("text", "import", fill(file, {"cards.fog.name": "Nebel"}), started)
    done("build", started, "--lang", "de")


@pytest.mark.parametrize("to", FORMATS)
def test_an_old_file_undoes_no_later_work(deck, to):
    file = exported(translate(harbour(deck)), to)
    done("text", "set", "title", "Seehafen", deck, "--lang", "de")
    output = done("text", "import", fill(file, {"cards.tug.name": ""}), deck)
    assert (output["changes"], "changed-in-deck" in codes(output)) == ([], True)


@pytest.mark.parametrize("to", FORMATS)
def test_a_file_sent_again_undoes_no_later_work_but_brings_its_new_texts(started, to):
    file = fill(exported(started, to), GERMAN)
    done("text", "import", file, started)
    done("text", "set", "title", "Seehafen", started, "--lang", "de")
    output = done("text", "import", fill(file, {"cards.fog.name": "Dunst"}) if to != "csv" else file, started)
    assert [each["new"] for each in output["changes"]] == ["Dunst"] * (to != "csv")
    assert "changed-in-deck" in codes(output)
