"""The studio offers the sets of drawings, each drawing with a name and a picture."""

import io

from PIL import Image


def test_each_set_has_28_named_drawings(studio):
    listed = studio.client.get("/api/sceneries").json["sceneries"]
    assert [each["name"] for each in listed] == ["City", "Countryside", "Seaside", "Home and family"]
    for scenery in listed:
        assert len({scene["name"] for scene in scenery["scenes"]}) == 28
        assert studio.client.get(scenery["picture"]).mimetype == "image/png"


def test_a_drawing_is_shown_in_the_ink_that_is_asked_for(studio):
    reply = studio.client.get("/api/scenes/seaside-whale", query_string={"ink": "#128544", "width": 212})
    picture = Image.open(io.BytesIO(reply.data))
    assert picture.width == 212
    assert picture.getpixel((5, 5)) == (0x12, 0x85, 0x44)


def test_an_unknown_drawing_or_ink_is_refused(studio):
    assert studio.client.get("/api/scenes/seaside-kraken").status_code == 404
    assert studio.client.get("/api/scenes/seaside-whale?ink=greenish").status_code == 400
