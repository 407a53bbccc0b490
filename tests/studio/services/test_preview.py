import io
import json
import random
import re
import shutil
import threading
from http.client import HTTPException
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat

from cardkit.studio.state import StudioState

from support.decks import DEAL, FONTS, ROOT
from support.studio import Studio, running_studio
from support.translations import harbour, translate


def test_the_preview_is_the_card_that_is_printed(studio, deal):
    values = next(card for card in deal.values()["cards"] if card["id"] == "gran-via") | {
        "name": "Calle Mayor"
    }
    shown = studio.client.post(f"{studio.api}/preview?width=225", json={"values": values}).json["image"]
    (card,) = deal.replace("name: Gran Vía", "name: Calle Mayor").printed(only={"gran-via": 1})
    printed = card.page.image(400).crop(
        [side / 25.4 * 400 for side in (card.left, card.top, card.right, card.bottom)]
    )
    with build_opener().open(shown) as stream, Image.open(stream) as preview:
        small = [each.resize((45, 70), Image.Resampling.BOX) for each in (preview, printed)]
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 3


def test_the_preview_names_the_field_of_a_problem(studio):
    values = {"id": "a", "kind": "money", "name": "A", "value": "x"}
    assert [each["steps"] for each in studio.post("/preview", values=values).json["problems"]] == [["value"]]
