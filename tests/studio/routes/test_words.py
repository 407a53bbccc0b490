import re
import shutil

import pytest

from cardkit.diagnostics import catalogues
from cardkit.studio.words import PAGE_WORDS

from support.decks import ROOT

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "the name of your own language, as its speakers write it"
msgid "English"
msgstr "Polski"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"
"""


@pytest.fixture
def with_polish(tmp_path, monkeypatch):
    locales = shutil.copytree(catalogues.LOCALES, tmp_path / "locales")
    (locales / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(catalogues, "LOCALES", locales)
    catalogues.languages.cache_clear()
    yield
    catalogues.languages.cache_clear()
    catalogues.catalogue.cache_clear()


def test_every_key_that_the_page_asks_for_has_a_word():
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("cardkit/studio/static/**/*.js"))
    assert set(re.findall(r'\bt\("([^"]+)"', scripts)) <= PAGE_WORDS.keys()


def test_the_page_gets_its_own_words_and_the_games_with_their_placeholders(studio):
    words = studio.client.get("/api/words/es").json
    assert words["home.where"] == "Las barajas nuevas se guardan en {folder}"
    assert words["field.set_size"] == "Cartas por grupo"
    assert words["audit.missing"][:3] == [
        "Faltan {count} cartas",
        "Falta {count} carta",
        "Faltan {count} cartas",
    ]
    assert studio.client.get("/api/words/xx").status_code == 404


def test_one_po_file_adds_a_language_with_its_name_and_its_plurals(studio, with_polish):
    names = studio.client.get("/api/languages").json["names"]
    assert names == {"en": "English", "es": "Español", "pl": "Polski"}
    cards = studio.client.get("/api/words/pl").json["cards"]
    nouns = [cards[count].split()[1] for count in (1, 2, 5, 12, 22, 101, 122)]
    assert nouns == ["karta", "karty", "kart", "kart", "karty", "kart", "karty"]
