from support.studio import Studio
from support.translations import harbour, translate


def test_a_translation_is_not_saved_over_a_newer_one(deck):
    studio = Studio(translate(harbour(deck)))
    assert studio.post("/texts/de", key="title", old="Alt", new="Neu").status_code == 409
    assert studio.post("/texts/de", key="title", old="Hafen", new="Neu").status_code == 200
