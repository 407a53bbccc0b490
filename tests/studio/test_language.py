import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.studio import SECRET, Studio
from support.translations import harbour


def in_spanish(studio):
    studio.client.environ_base["HTTP_CARDKIT_LANGUAGE"] = "es"
    return studio


@pytest.mark.parametrize(
    ("page", "variable", "browser", "system", "chosen"),
    [
        ("es", "en", "en-GB", "en_GB", "es"),
        ("", "es", "en-GB", "en_GB", "es"),
        ("xx", "", "es-MX,en;q=0.5", "en_GB", "es"),
        ("", "", "ca,en;q=0.9,es;q=0.8", "es_ES", "en"),
        ("", "", "ca", "es_ES", "es"),
        ("", "", "ca", "ca_ES", "en"),
    ],
)
def test_the_page_comes_before_the_variable_the_browser_and_the_system(
    studio, monkeypatch, page, variable, browser, system, chosen
):
    monkeypatch.setenv("CARDKIT_LANG", variable)
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setenv("LC_ALL", f"{system}.UTF-8")
    headers = {"Cardkit-Language": page, "Accept-Language": browser}
    assert studio.client.get("/api/languages", headers=headers).json["chosen"] == chosen


def test_a_bad_upload_is_explained_in_spanish(studio):
    (problem,) = in_spanish(studio).upload("font", "a.ttf", b"not a font").json["problems"]
    assert (problem["code"], problem["hint"]) == (
        "bad-font",
        "usa un archivo .ttf, .otf, .ttc, .woff o .woff2",
    )


def test_a_bad_import_is_explained_in_spanish(studio):
    files = [(io.BytesIO(b"name\nFox\n"), name) for name in ("a.csv", "b.csv")]
    reply = in_spanish(studio).client.post("/api/import/files", data={"files": files})
    assert reply.json["message"] == "elige una sola lista de cartas, con las imágenes que quieras"


def test_two_pages_of_one_studio_each_get_their_own_language(deck):
    studio = Studio(harbour(deck))

    def complaint(language):
        client = studio.app.test_client()
        values = {"id": "tug", "name": "Tug", "colour": "x"}
        headers = {"Cardkit-Language": language}
        reply = client.post(f"{studio.api}/preview?token={SECRET}", json={"values": values}, headers=headers)
        return reply.json["problems"][0]["message"]

    with ThreadPoolExecutor(4) as pool:
        complaints = list(pool.map(complaint, ["en", "es"] * 4))
    assert all("unknown colour" in each for each in complaints[::2])
    assert all("desconocido" in each for each in complaints[1::2])


def test_hints_name_no_flag_or_command(studio, deal):
    deal.replace("name: Hotel", "name: " + "Hotel" * 60)
    replies = [
        studio.post("/builds"),
        studio.post("/builds", which="changed"),
        studio.post("/languages", lang="es"),
    ]
    for reply in replies:
        hints = [problem["hint"] for problem in reply.json["problems"]]
        assert hints
        assert not [hint for hint in hints if re.search(r"--\w|cardkit \w|text status", hint)]


def test_an_error_in_a_form_names_the_field_by_its_label(deck):
    studio = in_spanish(Studio(harbour(deck)))
    problems = studio.post("/preview", values={"id": "tug", "copies": "many"}).json["problems"]
    messages = " ".join(problem["message"] for problem in problems)
    assert '"Nombre"' in messages
    assert '"Copias"' in messages
    assert "copies" not in messages
