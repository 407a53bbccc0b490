"""export --to png"""

from pathlib import Path

import pytest

from support.exports import (
    BLACK,
    BLUE,
    RED,
    exported,
    listed,
    middle,
    picture,
    plain,
    visible_files,
)


@pytest.mark.parametrize(
    ("more", "size", "dpi"), [((), (750, 1050), 300), (("--dpi", "100"), (250, 350), 100)]
)
def test_png_gives_each_face_and_back_once_trimmed(deck, more, size, dpi):
    plain(deck, 'id: a, name: A, ink: "#ff0000", copies: 3', "id: b, name: B", "id: c, name: C, copies: 0")
    files = exported(deck, "png", *more)
    first, second = listed(files[0])
    assert set(files) == visible_files() and len(files) == 4
    assert (first["copies"], first["back"]) == ("3", second["back"])
    face = picture(first["face"])
    assert (face.size, face.mode, round(face.info["dpi"][0])) == (size, "RGB", dpi)
    assert (face.getpixel((0, 0)), face.getpixel((size[0] - 1, size[1] - 1))) == (BLACK, RED)
    assert middle(picture(first["back"])) == BLUE


def test_file_names_are_distinct_and_allowed_on_windows(deck):
    plain(deck, *(f"id: {key}, name: A" for key in ("Casa", "casa", "CON", "家")))
    stems = {Path(row["face"]).stem.casefold() for row in listed(exported(deck, "png", "--dpi", "30")[0])}
    assert len(stems) == 4 and "con" not in stems
