import gc
import weakref
from urllib.request import build_opener

from PIL import Image, ImageChops, ImageStat

from cardkit.studio.services.deck_session import DeckSession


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


def test_a_deck_is_let_go_once_it_has_been_edited(deck):
    session = DeckSession(deck.cards("id: a, name: A").path)
    session.refresh()
    session.previewer().preview({"id": "a", "name": "A", "text": "Take **two**, then pass."}, width=None)
    before = weakref.ref(session.previewer().deck)

    deck.cards("id: a, name: Another")
    session.refresh()
    gc.collect()
    assert before() is None
