"""A property prints its `flavour` as a caption under its name."""

import pytest
from PIL import Image

from support.commands import done

CAPTION = "Aquí aprendió Lucía a montar en bici, el verano de 1998, con el abuelo"


def with_caption(deck, card_id, caption):
    return deck.replace(f"- id: {card_id}\n", f"- id: {card_id}\n    flavour: {caption}\n")


@pytest.mark.parametrize("has_photo", [False, True])
@pytest.mark.parametrize(
    ("card_id", "name"),
    [
        ("avenida-de-los-reyes-catolicos", "Avenida de los Reyes Católicos"),
        ("estacion-de-goya", "Estación de Goya"),
    ],
)
def test_a_caption_is_printed_between_the_name_and_the_rents(deal, card_id, name, has_photo):
    with_caption(deal, card_id, CAPTION)
    if has_photo:
        Image.new("RGB", (900, 600), "teal").save(deal / "us.png")
        deal.replace(f"- id: {card_id}\n", f"- id: {card_id}\n    picture: us.png\n")
    assert deal.diagnostics() == []
    [card] = deal.printed(only={card_id: 1})
    assert f"{name} {CAPTION} CARTAS" in card.text
    assert "Grupo completo" in card.text


def test_a_caption_that_is_too_long_is_reported_at_its_line(deal):
    with_caption(deal, "gran-via", f"{CAPTION}. {CAPTION}")
    problem = deal.problem()
    assert (problem.code, problem.line) == ("text-fit", deal.line_of("flavour:"))


def test_a_caption_is_translated(deal):
    with_caption(deal, "gran-via", CAPTION)
    done("text", "add", "en", deal)
    done("text", "set", "cards.gran-via.flavour", "Our first home", deal, "--lang", "en")
    [card] = deal.printed(only={"gran-via": 1}, lang="en", draft=True)
    assert "Our first home" in card.text


def test_a_caption_goes_out_to_a_sheet_and_comes_back_changed(deal):
    with_caption(deal, "gran-via", "Nuestra primera casa")
    [file] = done("export", deal, "--to", "csv", "--out", deal / "sheets")["files"]
    deal.replace("Nuestra primera casa", "Nuestra segunda casa", file)
    done("import", file, deal)
    [card] = deal.printed(only={"gran-via": 1})
    assert "Nuestra segunda casa" in card.text
