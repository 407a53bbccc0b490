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


def test_recent_decks_are_remembered(deal, monkeypatch):
    Studio(deal)
    recent = Path("recent.json").absolute()
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert next(iter(StudioState(recent, Path()).deck_list.decks().values())) == deal.path
