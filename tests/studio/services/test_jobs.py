import io
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

from support.studio import Studio
from support.translations import harbour


def test_only_a_download_is_the_baseline_for_changed_cards(studio):
    job = studio.post("/builds").json["job"]
    assert studio.post("/builds", changed=True).status_code == 422
    studio.client.get(f"/api/jobs/{job}/file?name=cards.pdf", buffered=True)
    studio.edit("cards.gran-via.name", "Gran Vía", "Mayor")
    studio.post("/builds")
    changed = studio.post("/builds", changed=True).json
    assert (changed["total"], changed["take_out"][0]["name"]) == (1, "Gran Vía")


def test_a_saved_object_points_at_pictures_that_outlast_the_studio(deck):
    studio = Studio(harbour(deck))
    made = studio.post("/exports", to="tts").json
    archive = studio.client.get(f"/api/jobs/{made['job']}/file?name={made['name']}", buffered=True).data
    shutil.rmtree("scratch")
    (sheet,) = json.loads(ZipFile(io.BytesIO(archive)).read("deck.json"))["ObjectStates"][0][
        "CustomDeck"
    ].values()
    assert list(Path("output").rglob(sheet["FaceURL"].rpartition("/")[2]))
    assert "scratch" not in sheet["FaceURL"]
