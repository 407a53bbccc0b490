"""Copying a look: the target gets all of it, loses nothing, and still builds."""

import shutil

import pytest

import cardkit
from cardkit.api.copying_looks import copy_look_into
from cardkit.diagnostics import Audience
from cardkit.files.saving import change_deck, noting_saves

from support.commands import as_json, codes, done, refused, run
from support.decks import FONTS, ROOT, Folder
from support.svgs import image, png, svg

FONT = (FONTS / "FiraSans-Italic.ttf").read_bytes()
OTHER_FONT = (FONTS / "FiraSans-Bold.ttf").read_bytes()
RED = png("red", (600, 800))
BLUE = png("blue", (600, 800))
OWL = "id: owl, name: Owl"
NAME = '{type: text, text: "{name}", box: [5, 5, -5, 10]}'
POWER = '{type: text, text: "{power}", box: [5, 20, -5, 10]}'
FRAME = "{type: image, picture: art/frame.png}"


@pytest.fixture
def source(tmp_path):
    """Its folder has the name of the target's, so that both have the same title."""
    return Folder(tmp_path / "source" / "deck").cards(OWL)


@pytest.fixture
def target(deck):
    return deck.cards(OWL)


def bundled(name, deck):
    shutil.copytree(ROOT / "cards" / name, deck, dirs_exist_ok=True)
    return deck


def copy(source, target):
    """The notes of a copy, which must leave no error, and change nothing when it is made again."""
    output = done("copy-look", source, target)
    assert set(codes(output)) <= {"not-printed"}
    files = target.files()
    assert done("copy-look", source, target)["files"] == []
    assert target.files() == files
    return " ".join(output["notes"])


def refusal(source, target):
    before = target.files()
    error = refused("copy-look", source, target)
    assert target.files() == before
    return error


def layers(deck):
    return deck.values("template.yaml")["faces"]["default"]


def pictures(deck):
    return [page.image(40).tobytes() for page in deck.pages(backs="duplex")]


def test_far_lights_look_builds_on_the_starter_deck(deck):
    notes = copy("far-lights", bundled("starter", deck))
    assert len(deck.printed(backs="none")) == 9
    assert deck.values()["fields"]["thrust"] == {"label": "Thrust", "type": "number"}
    assert '"thrust"' in notes and '"hazard"' in notes
    assert "# The farthest world lies at 13." in deck.read("template.yaml")
    assert "# Fields of your own, which any card may fill in." in deck.read()
    assert not (deck.path / "art").exists()


def test_the_same_cards_give_the_same_pictures(source, target):
    cards = ["id: owl, name: Owl, kind: bird, power: 3", "id: fox, name: Fox, kind: beast"]
    fields = "fields: {power: {label: Power, type: number}}\n"
    look = """\
template: trading
font: {regular: fonts/a.ttf}
min_text_size: 5
slots: {left: power}
back: {picture: art/back.png}
kinds:
  bird: {template: looks/bird.yaml, back: {design: nest}}
  beast: {slots: {right: power}}
"""
    source.cards(*cards, settings=fields + look)
    source.write("format: 1\ninclude: [looks/inks.yaml]\n", "template.yaml")
    source.write('format: 1\npalette: {gold: "#00ff00"}\n', "looks/inks.yaml")
    star = "{type: icon, icon: egg, box: [5, 40, 20, 20]}"
    bird = f"format: 1\nfaces:\n  bird: [{FRAME}, {NAME}, {POWER}, {star}]\nbacks:\n  nest: [{FRAME}]\n"
    source.write(bird, "looks/bird.yaml").write(FONT, "fonts/a.ttf")
    source.write(RED, "art/frame.png").write(BLUE, "art/back.png").write(BLUE, "icons/egg.png")
    earlier = "template: party\nfont: fonts/a.ttf\nkinds: {bird: {}, beast: {template: plain}}"
    target.cards(*cards, settings=fields + earlier).face(NAME)
    target.write(OTHER_FONT, "fonts/a.ttf").write(BLUE, "art/frame.png").write(RED, "icons/egg.png")
    target.write("format: 1\n", "looks/inks.yaml").write("format: 1\n", "looks/bird.yaml")
    assert pictures(target) != pictures(source)
    copy(source, target)
    assert pictures(target) == pictures(source)


def test_a_template_that_needs_no_change_is_copied_byte_for_byte(source, target):
    source.write(f"# Mine\r\nformat:   1\r\nfaces:\r\n  default:\r\n  - {NAME}  # top\r\n", "template.yaml")
    copy(source, target)
    assert (target / "template.yaml").read_bytes() == (source / "template.yaml").read_bytes()


def test_hidden_layers_and_adapted_faces_are_copied_as_they_are(source, target):
    source.cards(OWL + ", power: 1", settings="fields: {power: {}}")
    source.face(NAME, POWER.replace("{type", "{hidden: true, type"), more="adapted: {faces.default: cards}\n")
    copy(source, target.cards(OWL, settings="size: tarot"))
    assert target.read("template.yaml") == source.read("template.yaml")


@pytest.mark.parametrize(
    "layer",
    [
        FRAME,
        '{type: image, picture: "{picture|or art/frame.png}"}',
        '{type: group, with: {a: art/frame.png}, layers: [{type: image, with: {b: "{a}"}, picture: "{b}"}]}',
    ],
)
def test_a_picture_whose_name_is_taken_gets_another(source, target, layer):
    source.face(layer).write(RED, "art/frame.png")
    target.write(BLUE, "art/frame.png")
    assert "art/frame-2.png" in copy(source, target)
    assert (target / "art/frame.png").read_bytes() == BLUE
    assert (target / "art/frame-2.png").read_bytes() == RED
    assert target.read("template.yaml") == source.read("template.yaml").replace("frame", "frame-2")


def test_a_name_is_taken_in_any_letter_case(source, target):
    source.face(FRAME).write(RED, "art/frame.png")
    copy(source, target.write(BLUE, "Art/Frame.PNG"))
    assert sorted(path.name for path in (target.path / "Art").iterdir()) == ["Frame.PNG", "frame-2.png"]


def test_an_icon_clashes_whatever_its_ending(source, target):
    source.face('{type: text, text: "1 {icon:egg}", box: [5, 5, -5, 10]}').write(svg(""), "icons/egg.svg")
    source.write(RED, "icons/unused.png")
    copy(source, target.write(RED, "icons/egg.png"))
    assert sorted(path.name for path in (target.path / "icons").iterdir()) == ["egg-2.svg", "egg.png"]
    assert layers(target)[0]["text"] == "1 {icon:egg-2}"


def test_a_font_brings_its_licence_and_keeps_its_style(source, target):
    source.face(NAME, more="fonts: {regular: fonts/a.ttf (Italic)}\n").write(FONT, "fonts/a.ttf")
    source.write("Theirs", "fonts/OFL.txt").write(FONT, "fonts/unused.ttf")
    copy(source, target.write(OTHER_FONT, "fonts/a.ttf").write("Ours", "fonts/OFL.txt"))
    assert target.values("template.yaml")["fonts"] == {"regular": "fonts/a-2.ttf (Italic)"}
    assert (target.read("fonts/OFL.txt"), target.read("fonts/OFL-2.txt")) == ("Ours", "Theirs")
    assert not (target / "fonts/unused.ttf").exists()


def test_a_drawing_brings_the_pictures_that_it_links_to(source, target):
    source.face("{type: image, picture: art/a.svg}").write(svg(image("red.png")), "art/a.svg")
    copy(source.write(RED, "art/red.png"), target.write(BLUE, "art/red.png"))
    assert pictures(target) == pictures(source)


def test_every_earlier_template_is_kept(source, target):
    first = target.face(NAME, NAME).read("template.yaml")
    assert "template-earlier.yaml" in copy(source.face(NAME), target)
    assert "template-earlier-2.yaml" in copy("playing-cards", target)
    assert target.read("template-earlier.yaml") == first
    assert target.read("template-earlier-2.yaml") == source.read("template.yaml")
    assert not (target / "template.yaml").exists()


def test_a_broken_template_can_be_replaced(source, target):
    copy(source.face(NAME), target.write("faces: [", "template.yaml"))
    assert target.read("template-earlier.yaml") == "faces: ["


def test_cards_keep_the_icons_that_their_earlier_template_drew(deck):
    assert '"craft"' in copy("playing-cards", bundled("far-lights", deck))


def test_a_back_gives_its_look_and_not_its_words(source, target):
    source.cards(OWL + ", picture: owl.png", settings='back: {picture: b.png, ink: "#123", text: Theirs}')
    source.write(RED, "b.png").write(BLUE, "owl.png")
    copy(source, target.cards(OWL, settings="back: {text: Ours}"))
    assert target.values()["back"] == {"picture": "b.png", "ink": "#123", "text": "Ours"}
    assert not (target / "owl.png").exists()


def test_answers_stay_on_the_backs(source, target):
    copy(source, target.cards(OWL + ", back: {text: Hoot}", settings="back: {design: answer}"))
    assert target.values()["back"] == {"design": "answer"}


def test_only_lacking_labels_that_are_printed_are_copied(source, target):
    source.cards(OWL, settings='rules: {hand: 5}\nlabels: {a: "Draw {rules.hand}", b: Theirs, c: Unused}')
    source.face('{type: text, text: "{labels.a} {labels.b}", box: [5, 5, -5, 10]}')
    copy(source, target.cards(OWL, settings="labels: {b: Ours}"))
    assert target.values()["labels"] == {"a": "Draw 5", "b": "Ours"}


def test_slots_are_copied_where_the_target_has_their_fields(source, target):
    source.cards(OWL, settings="template: trading\nfields: {a: {}, b: {}}\nslots: {left: a, right: b}")
    copy(source, target.cards(OWL, settings="fields: {a: {}, c: {}}\nslots: {cost: c}"))
    assert target.values()["slots"] == {"left": "a", "cost": "c"}


def test_kinds_that_were_only_named_stay_valid(source, target):
    source.cards(OWL + ", kind: bird", settings="kinds: {bird: {template: plain}}")
    copy(source, target.cards("id: fox, name: Fox, kind: beast", OWL + ", kind: bird"))
    assert target.values()["kinds"] == {"beast": {}, "bird": {"template": "plain"}}


@pytest.mark.parametrize(("size", "designed_for"), [("poker", None), ("mini", ["poker"])])
def test_faces_scale_to_the_targets_size(source, target, size, designed_for):
    copy(source.face(NAME), target.cards(OWL, settings=f"size: {size}"))
    assert target.values("template.yaml").get("designed_for") == designed_for
    assert target.values()["size"] == size


def test_the_target_keeps_the_size_that_its_template_gave_it(source, target):
    copy(source.face(NAME, more="size: tarot\n"), target)
    assert target.values()["size"] == "poker"
    assert target.values("template.yaml")["designed_for"] == ["tarot"]


@pytest.mark.parametrize(
    "layer",
    [
        POWER,
        "{type: rectangle, fill: red, bar: {field: power, most: 5}}",
        "{type: ellipse, fill: red, repeat: {over: power, as: row}}",
        '{type: group, with: {n: "{power}"}, layers: [{type: text, text: "{n}", box: [5, 5, 9, 9]}]}',
    ],
)
def test_a_layer_is_left_off_the_cards_that_lack_its_field(source, target, layer):
    source.cards(OWL + ", power: 3", settings="fields: {power: {type: number, required: true}}")
    assert '"power"' in copy(source.face(layer, NAME), target)
    assert target.values()["fields"] == {"power": {"type": "number"}}
    assert [each.get("when") for each in layers(target)] == [{"has": "power"}, None]


def test_a_layer_that_is_guarded_already_stays_as_it_is(source, target):
    source.cards(OWL, settings="fields: {power: {}}")
    copy(source.face(f"{{type: group, when: {{has: power}}, layers: [{POWER}]}}"), target)
    assert target.read("template.yaml") == source.read("template.yaml")


def test_a_look_leaves_the_components_of_the_targets_game_alone(source, deal):
    source.write(
        'format: 1\ncomponents:\n  chip:  # mine\n    - {type: ellipse, fill: "{ink}"}\n'
        "backs:\n  default: [{type: component, name: chip, with: {ink: red}}]\n",
        "template.yaml",
    )
    done("copy-look", source, deal)
    assert "  chip-2:  # mine" in deal.read("template.yaml")
    assert deal.values("template.yaml")["backs"]["default"][0]["name"] == "chip-2"


def test_deals_look_is_refused_to_a_deck_without_its_ruleset(target):
    error = refusal("monopoly-deal", target)
    assert error["code"] == "unsuitable-look"
    assert "ruleset: deal" in error["message"]


def test_a_look_is_refused_if_a_card_would_lose_its_back(source, target):
    target.cards(OWL + ", back: {design: nest}").write("format: 1\nbacks: {nest: []}\n", "template.yaml")
    assert '"nest"' in refusal(source, target)["message"]


def test_a_field_that_the_look_does_not_print_is_a_warning(source, target):
    output = done("copy-look", source.face(NAME), target.cards(OWL + ", flavour: Wise"))
    assert codes(output) == ["not-printed"]


def test_a_text_that_the_look_has_no_room_for_is_a_warning(source, target):
    output = done("copy-look", source.face(NAME), target.cards("id: owl, name: " + "Owl " * 99))
    assert codes(output) == ["text-fit"]


@pytest.mark.parametrize("name", ["../secret.png", "art/link.png", "linked/secret.png"])
def test_a_source_reaches_nothing_outside_its_folder(source, target, tmp_path, name):
    (tmp_path / "secret.png").write_bytes(RED)
    (source / "art/link.png").symlink_to(tmp_path / "secret.png")
    (source / "linked").symlink_to(tmp_path)
    assert refusal(source.face(f"{{type: image, picture: {name}}}"), target)["code"] == "outside-deck"


def test_nothing_is_written_outside_the_target(source, target, tmp_path):
    outside = Folder(tmp_path / "outside")
    (target / "art").symlink_to(outside.path)
    assert refusal(source.face(FRAME).write(RED, "art/frame.png"), target)["code"] == "outside-deck"
    assert outside.files() == {}


@pytest.mark.parametrize("name", [".hidden/frame.png", "translations/frame.png", "frame.py"])
def test_a_picture_cannot_be_planted_as_another_sort_of_file(source, target, name):
    copy(source.face(f"{{type: image, picture: {name}}}").write(RED, name), target)
    assert layers(target)[0]["picture"] == "art/frame.png"
    assert not (target.path / name).exists()


def test_wrong_decks_are_refused(source, target):
    assert refused("copy-look", source, "starter")["code"] == "bundled-deck"
    assert refusal("nowhere", target)["code"] == "no-deck"
    assert refusal(target, target)["code"] == "same-deck"
    assert refusal(source.cards(OWL, settings="font: lost.ttf"), target)["code"] == "missing-file"
    assert "source" in refusal(source.cards(OWL).face("{type: blob}"), target)["file"]


def test_the_json_has_the_same_keys_when_the_copy_fails(source, target):
    keys = {"ok", "files", "notes", "diagnostics"}
    assert as_json("copy-look", source, target)[1].keys() == keys
    assert as_json("copy-look", "nowhere", target)[1].keys() == keys


def test_the_command_says_what_it_did(source, target):
    assert "Copied the look" in run("copy-look", source.face(NAME), target).stdout
    assert "already" in run("copy-look", source, target).stdout


def test_a_copy_can_be_part_of_a_change_that_is_undone(source, target):
    source.face(FRAME).write(RED, "art/frame.png")
    before = target.face(NAME).files()
    with noting_saves() as saved:
        copied = change_deck(target.path, lambda: copy_look_into(source.path, target.path))
    assert set(copied.files) == set(saved)
    assert "se guarda" in copied.notes[0].words_for(Audience("es"))
    assert cardkit.check(target).ok
    for path, file in saved.items():
        if file.before is None:
            path.unlink()
        else:
            path.write_bytes(file.before)
    assert target.files() == before
