"""A deck whose exports are easy to read back, and ways to read them."""

import csv
import json
from pathlib import Path

from PIL import Image

from support.commands import done

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)

# Green bleed, the card in its own ink, and a black square in its top left corner.
SIDE = """
    - {type: rectangle, fill: "#00ff00", bleed: true}
    - {type: rectangle, fill: "{ink}"}
    - {type: rectangle, fill: "#000000", box: [0, 0, 8, 8]}
    - {type: text, text: "{WORDS}", box: [10, 10, 30, 8]}
"""


def plain(deck, *cards, settings=""):
    sides = (
        f"faces:\n  default:{SIDE.replace('WORDS', 'name')}backs:\n  default:{SIDE.replace('{WORDS}', 'B')}"
    )
    deck.write(f"format: 1\n{sides}", "template.yaml")
    return deck.cards(*cards or ['id: a, name: A, ink: "#ff0000"'], settings=f'ink: "#0000ff"\n{settings}')


def exported(deck, to, *more):
    return [Path(file) for file in done("export", deck, "--to", to, "--out", "out", *more)["files"]]


def listed(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


def picture(path):
    with Image.open(Path("out", path)) as image:
        return image.copy()


def middle(image):
    return image.getpixel((image.width // 2, image.height * 2 // 3))


def visible_files():
    return {path for path in Path("out").absolute().rglob("[!.]*") if path.is_file()}


def pictures_of(saved):
    """The files that the game opens for a saved object of one sheet."""
    sheet = json.loads(saved.read_bytes())["ObjectStates"][0]["CustomDeck"]["1"]
    return [Path(sheet[key].removeprefix("file:///")) for key in ("FaceURL", "BackURL")]
