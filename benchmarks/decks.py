"""Makes the decks that the benchmarks build."""

import random
from itertools import cycle, islice

import yaml
from PIL import Image, ImageChops

from cardkit.api import starting


def _edit(folder, change):
    starting.new(folder, source="monopoly-deal")
    path = folder / "deck.yaml"
    deck = yaml.safe_load(path.read_text(encoding="utf-8"))
    change(deck)
    path.write_text(yaml.safe_dump(deck, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return folder


def distinct_deck(folder, count):
    """The 110 cards over and over, with a serial number in every name and text."""

    def change(deck):
        box = [card for card in deck["cards"] for _ in range(card.get("copies", 1))]
        deck["cards"] = []
        for serial, card in enumerate(islice(cycle(box), count), 1):
            card = {**card, "id": f"{card['id']}-{serial}", "name": f"{card['name']} {serial}", "copies": 1}
            if "text" in card:
                card["text"] = f"{card['text'].rstrip()} Serie {serial}."
            # Shared lists would be saved as aliases, which are quicker to read.
            deck["cards"].append({key: type(value)(value) for key, value in card.items()})

    return _edit(folder, change)


def photo_deck(folder):
    """A different 12-megapixel photo on each property, with detail at every scale as in a real one."""

    def change(deck):
        (folder / "art").mkdir()
        for card in deck["cards"]:
            if card["kind"] == "property":
                card["picture"] = f"art/{card['id']}.jpg"
                _photo(random.Random(card["id"])).save(folder / card["picture"], quality=92)

    return _edit(folder, change)


def _photo(chance):
    photo = Image.frombytes("RGB", (8, 6), chance.randbytes(8 * 6 * 3))
    for width in (40, 200, 800, 4000):
        size = (width, width * 3 // 4)
        noise = Image.frombytes("RGB", size, chance.randbytes(size[0] * size[1] * 3))
        photo = ImageChops.blend(photo.resize(size, Image.Resampling.BICUBIC), noise, 0.25)
    return photo
