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


def test_a_translation_is_not_saved_over_a_newer_one(deck):
    studio = Studio(translate(harbour(deck)))
    assert studio.post("/texts/de", key="title", old="Alt", new="Neu").status_code == 409
    assert studio.post("/texts/de", key="title", old="Hafen", new="Neu").status_code == 200
