"""A deck's `scenery` gives each property a drawing of its own."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest
import yaml
from PIL import ImageChops, ImageStat

from cardkit.api.decks import deck_loader
from cardkit.diagnostics import Diagnostics
from cardkit.games import RULESETS
from cardkit.graphics.inks import WHITE
from cardkit.graphics.outlines import as_polygon
from cardkit.graphics.shapes import Group
from cardkit.output.fingerprints import Fingerprints
from cardkit.template.faces import Faces
from cardkit.template.loading import icon_sets
from cardkit.template.painter import Painter

from support.commands import done
from support.decks import ROOT, Folder

SCENERIES = RULESETS["deal"].sceneries
NOT_CITIES = ["countryside", "seaside", "home"]
SETS_FOLDER = ROOT / "templates" / "deal" / "scenes"
RELEASED_DECK = ROOT / "tests" / "surface" / "format-1" / "deal"
CITY_ICONS = {"skyline", "crest", "rooftops", "waterworks", *SCENERIES["city"].scenes}


@pytest.fixture
def icons_drawn(monkeypatch):
    """The names of the icons that are drawn during a test."""
    names = set()
    draw_icon = Painter.icon

    def noting_the_name(painter, name, *arguments, **options):
        names.add(name)
        return draw_icon(painter, name, *arguments, **options)

    monkeypatch.setattr(Painter, "icon", noting_the_name)
    return names


def with_scenery(deck, scenery):
    return deck.replace("scenery: city", f"scenery: {scenery}")


def released_copy(scenery):
    deck = Folder(Path("released"))
    shutil.copytree(RELEASED_DECK, deck, dirs_exist_ok=True)
    return deck.replace("size: bridge\n", f"size: bridge\nscenery: {scenery}\n")


def add_property(deck, card_id, colour):
    card = f"  - {{id: {card_id}, kind: property, name: New, colour: {colour}, value: 1}}\n"
    return deck.replace("  - id: glorieta-de-bilbao\n", card + "  - id: glorieta-de-bilbao\n")


def load(folder):
    return deck_loader(Path(folder), None, Diagnostics()).deck


def scenes(folder):
    """The drawing that the scenery gives each property, by id. It is None where it gives none."""
    deck = load(folder)
    properties = [card for card in deck.cards.values() if card.kind == "property"]
    return {card.id: deck.ruleset.face_values(card, deck).get("scene") for card in properties}


def paths_in(shape):
    if not isinstance(shape, Group):
        return [shape]
    return [path for inner in shape.shapes for path in paths_in(inner)]


def test_the_schema_the_files_and_the_studio_know_the_same_drawings(deal):
    assert load(deal).schema.of_setting("scenery")["enum"] == list(SCENERIES) == ["city", *NOT_CITIES]
    words = RULESETS["deal"].form_words
    for name, scenery in SCENERIES.items():
        in_file = set(icon_sets.read_icon_set(SETS_FOLDER / f"{name}.yaml"))
        assert in_file - {f"{name}-backdrop", f"{name}-crest", f"{name}-horizon"} <= set(scenery.scenes)
        assert scenery.sample in scenery.scenes
        assert {f"value.scenery.{name}", *[f"icon.{scene}" for scene in scenery.scenes]} <= words.keys()


@pytest.mark.parametrize("scenery", SCENERIES)
def test_the_28_drawings_look_different_even_in_one_ink(deal, scenery):
    values = with_scenery(deal, scenery).values()
    for colour in values["colours"].values():
        colour["ink"] = "#86cdf0"
    deal.write(yaml.safe_dump(values, sort_keys=False).encode())
    drawings = {}
    card_ids = list(scenes(deal))
    for card_id, card in zip(card_ids, deal.printed(only=dict.fromkeys(card_ids, 1)), strict=True):
        # At this size a pixel is a millimetre. The part that is kept lies below the corner's pennant.
        drawings[card_id] = card.image(25.4).convert("L").crop((3, 22, 54, 41))
    assert len(drawings) == 28
    for one, other in combinations(drawings, 2):
        [difference] = ImageStat.Stat(ImageChops.difference(drawings[one], drawings[other])).mean
        assert difference > 20, (one, other)


@pytest.mark.parametrize("scenery", SCENERIES)
def test_every_drawing_stays_within_its_view_and_has_no_line_without_a_width(scenery):
    faulty = []
    for name, icon in icon_sets.read_icon_set(SETS_FOLDER / f"{scenery}.yaml").items():
        for part in icon.parts:
            is_within = all(
                -0.1 <= x <= icon.width + 0.1 and -0.1 <= y <= icon.height + 0.1
                for x, y in as_polygon(part.outline)
            )
            if not is_within or (part.paint.stroke and not part.paint.width):
                faulty.append(name)
    assert faulty == []


@pytest.mark.parametrize("scenery", NOT_CITIES)
def test_one_line_takes_the_city_out_of_a_released_deck(scenery, icons_drawn):
    deck = released_copy(scenery)
    deck.build(backs="duplex")
    done("export", deck, "--to", "tuckbox", "--out", "box")
    assert icons_drawn.isdisjoint(CITY_ICONS)
    surroundings = {f"{scenery}-backdrop", f"{scenery}-crest", f"{scenery}-horizon"}
    assert icons_drawn >= {*SCENERIES[scenery].scenes, *surroundings}


def test_the_bundled_deck_and_a_released_one_get_the_same_drawings(deal):
    given = scenes(deal)
    assert given == scenes(released_copy("city"))
    assert len(set(given.values())) == 28
    assert (given["puerta-del-sol"], given["calle-alcala"]) == ("clock-tower", "gate")


@pytest.mark.parametrize("chosen", ["palace", "waterworks", "home-dog"])
def test_a_card_may_choose_any_scene_and_the_others_keep_theirs(deal, chosen, icons_drawn):
    before = scenes(with_scenery(deal, "seaside"))
    deal.replace("- id: puerta-del-sol\n", f"- id: puerta-del-sol\n    scene: {chosen}\n")
    assert scenes(deal) == {**before, "puerta-del-sol": None}
    deal.build(only={"puerta-del-sol": 1})
    assert chosen in icons_drawn


def test_a_colour_that_names_a_drawing_of_another_set_follows_the_scenery(deal):
    before = scenes(with_scenery(deal, "seaside"))
    deal.replace("scene: station", "scene: city-viaduct")
    assert scenes(deal) == before


def test_a_colour_keeps_an_icon_that_is_of_no_set(deal, icons_drawn):
    deal.replace("scene: cottages", "scene: cake")
    given = scenes(deal)
    assert (given["ronda-de-valencia"], given["plaza-lavapies"]) == (None, None)
    deal.build(only={"plaza-lavapies": 1})
    assert "cake" in icons_drawn


def test_added_properties_get_drawings_of_their_sort_and_take_none_away(deal):
    before = scenes(with_scenery(deal, "seaside"))
    add_property(deal, "third-brown", "brown")
    add_property(deal, "fourth-brown", "brown")
    deal.replace("  # Wilds\n", "  - {id: fifth, kind: property, name: New, colour: stations, value: 2}\n")
    given = scenes(deal)
    assert before.items() <= given.items()
    browns = {given[each] for each in ("ronda-de-valencia", "plaza-lavapies", "third-brown", "fourth-brown")}
    assert len(browns) == 4
    assert browns <= set(list(before.values())[:22])
    assert given["fifth"] in [scene for card_id, scene in before.items() if card_id.startswith("estacion")]


def test_a_property_that_changes_colour_takes_the_drawing_that_is_free(deal):
    before = scenes(deal)
    deal.replace("Gran Vía\n    colour: green", "Gran Vía\n    colour: brown")
    assert scenes(deal) == before


def test_a_card_that_is_being_typed_shows_the_drawing_that_it_will_get(deal):
    loader = deck_loader(Path(deal), None, Diagnostics())
    saved = loader.deck.cards["puerta-del-sol"]
    assert loader.deck.ruleset.face_values(saved, loader.deck) == {"scene": "clock-tower"}
    deal.replace("Puerta del Sol\n    colour: green", "Puerta del Sol\n    colour: stations")
    typed, _ = loader.read_card(load(deal).cards["puerta-del-sol"].source, Diagnostics())
    shown = loader.deck.ruleset.face_values(typed, loader.deck)["scene"]
    assert shown == scenes(deal)["puerta-del-sol"] == "city-halt"


def test_a_misspelt_scenery_or_scene_is_reported_with_the_right_name(deal):
    with_scenery(deal, "seasid")
    assert '"seaside"' in str(deal.problem())
    deal.replace("scenery: seasid", "scenery: city")
    deal.replace("- id: gran-via\n", "- id: gran-via\n    scene: seaside-wale\n")
    problem = deal.problem()
    assert (problem.code, problem.line) == ("unknown-icon", deal.line_of("seaside-wale"))
    assert '"seaside-whale"' in str(problem)


def test_a_deck_with_no_ruleset_has_no_scenery():
    deck = Folder(Path("plain")).cards("id: a, name: A", settings="scenery: seaside")
    assert '"scenery"' in str(deck.problem())


def test_a_decks_own_template_can_replace_a_drawing_and_sees_the_scene(deal):
    deal.write(
        """
        format: 1
        icons:
          city-cinema: {parts: [{circles: [[50, 50, 40]]}]}
        faces:
          property: [{type: icon, icon: "{scene|or {colour.scene}}", ink: white}]
        """,
        "template.yaml",
    )
    deck = load(deal)
    faces = Faces(deck, Diagnostics())
    [circle] = paths_in(faces.front(deck.cards["gran-via"]).art)
    assert circle.fill == WHITE
    greens = [faces.front(deck.cards[card_id]) for card_id in ("puerta-del-sol", "calle-alcala")]
    assert len({Fingerprints().of_face(face) for face in greens}) == 2


def test_only_the_set_in_use_is_read(deal):
    icon_sets.read_icon_set.cache_clear()
    assert with_scenery(deal, "home").diagnostics() == []
    assert icon_sets.read_icon_set.cache_info().currsize == 1
