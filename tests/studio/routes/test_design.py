"""The Design screen edits a deck's own template in place, and shows what the files would print."""

import re

import pytest
from PIL import Image

from support.decks import DEAL, FONTS, Folder
from support.designing import Designing
from support.studio import Studio

FIELDS = "fields: {cost: {label: Cost, type: number}}"
CARDS = ("id: fox, name: Fox, cost: 2, text: Runs., kind: beast", "id: oak, name: Old oak tree, kind: plant")
TEMPLATE = """\
# My cards
format: 1
faces:
  default:
    # The ground
    - {type: rectangle, fill: cream, bleed: true}  # to the edge
    # The title
    - {type: text, text: "{name}", box: [5, 0.25in, -5, 10%], size: 14}
    - type: group   # the badge
      box: [50% - 6, 40, 12, 12]
      layers:
        - {type: ellipse, fill: gold}
        # Only some have it
        - {type: text, text: "{cost}", when: {has: cost}}
"""
GROUND = "    # The ground\n    - {type: rectangle, fill: cream, bleed: true}  # to the edge\n"
TITLE = '    # The title\n    - {type: text, text: "{name}", box: [5, 0.25in, -5, 10%], size: 14}\n'


@pytest.fixture
def design(deck):
    return Designing(deck.cards(*CARDS, settings=FIELDS).write(TEMPLATE, "template.yaml"), "fox")


def boxes(design):
    return sorted(
        tuple(round(number, 1) for number in layer["place"]["box"])
        for layer in design.view()["layers"]
        if layer["values"]["type"] != "group"
    )


def test_each_layer_comes_with_its_box_on_the_card(design):
    assert design.layer("1")["place"]["box"] == pytest.approx([5, 6.35, 53.5, 8.89])
    assert design.layer("2.0")["place"]["box"] == pytest.approx([25.75, 40, 12, 12])


def test_a_layer_that_this_card_does_not_show_still_has_its_box(design):
    cost = Designing(design.deck, "oak").layer("2.1")
    assert (cost["is_shown"], cost["place"]["areas"]) == (False, [])
    assert cost["place"]["box"] == pytest.approx([25.75, 40, 12, 12])


def test_a_layer_in_a_turned_group_is_turned_with_it(deck):
    inner = "{type: rectangle, fill: red, box: [0, 0, 4, 2]}"
    deck.cards("id: a, name: A").face(
        f"{{type: group, box: [10, 10, 20, 20], rotate: 90, layers: [{inner}]}}"
    )
    corners = Designing(deck, "a").layer("0.0")["place"]["areas"][0]["corners"]
    assert {tuple(corner) for corner in corners} == {(30, 10), (30, 14), (28, 14), (28, 10)}


def test_a_drag_changes_only_its_numbers_and_keeps_their_units(design):
    design.drag("1", down=6.35, taller=8.89)
    design.drag("2", right=2)
    assert design.template() == TEMPLATE.replace("0.25in, -5, 10%", "0.5in, -5, 20%").replace("- 6", "- 4")


def test_a_trial_shows_what_saving_gives_and_saves_nothing(design):
    change = design.seen("0", values={"fill": "red"})
    tried = design.send("set", "/trial", layers=[change]).json["image"]
    assert design.template() == TEMPLATE
    assert tried != design.view()["image"]
    design.send("set", layers=[change])
    assert tried == design.view()["image"]


def test_a_setting_is_added_in_the_usual_order_and_removed_again(design):
    design.set("1", font="title", when=[{"has": "text"}, {"lacks": "picture"}])
    assert "10%], font: title, size: 14, when: [{has: text}, {lacks: picture}]}" in design.template()
    design.set("1", font=None, when=None)
    assert design.template() == TEMPLATE


def test_a_layer_takes_its_comments_along_when_it_moves(design):
    assert design.do("move", "0", "1", where="above")["selected"] == ["1"]
    assert design.template() == TEMPLATE.replace(GROUND + TITLE, TITLE + GROUND)


def test_a_layer_that_moves_into_a_group_or_out_stays_where_it_is_on_the_card(design):
    before = boxes(design)
    assert design.do("move", "1", "2", where="inside")["selected"] == ["1.2"]
    assert design.do("move", "1.0", "0", where="below")["selected"] == ["0"]
    assert boxes(design) == before
    assert "        # The title\n" in design.template()


def test_a_group_cannot_move_into_itself(design):
    reply = design.send("move", layers=[design.seen("2"), design.seen("2.0")], where="above")
    assert (reply.status_code, design.template()) == (400, TEMPLATE)


def test_grouping_and_ungrouping_change_neither_the_card_nor_the_comments(design):
    picture = design.view()["image"]
    assert design.do("ungroup", "2")["selected"] == ["2", "3"]
    assert design.view()["image"] == picture
    assert design.do("group", "2", "3")["selected"] == ["2"]
    assert design.view()["image"] == picture
    assert design.template().endswith(TEMPLATE[TEMPLATE.index("        - {type: ellipse") :])
    assert "# the badge" in design.template()


def test_a_group_that_clips_is_not_ungrouped(design):
    design.set("2", clip="ellipse")
    assert "would change" in design.send("ungroup", layers=[design.seen("2")]).json["message"]


def test_the_layers_of_a_group_keep_its_condition(design):
    design.set("2", when={"has": "text"})
    design.do("ungroup", "2")
    assert design.layer("3")["values"]["when"] == [{"has": "text"}, {"has": "cost"}]


def test_a_copy_lies_above_its_original_and_a_little_aside(design):
    assert design.do("duplicate", "2")["selected"] == ["3"]
    assert design.layer("3.0")["place"]["box"] == pytest.approx([27.75, 42, 12, 12])


def test_removing_layers_leaves_all_else(design):
    design.do("remove", "2", "2.0", "0")
    assert design.deck.values("template.yaml")["faces"]["default"] == [
        {"type": "text", "text": "{name}", "box": [5, "0.25in", -5, "10%"], "size": 14}
    ]
    assert TITLE in design.template()


def test_a_hidden_layer_is_not_printed_and_its_field_is_missed(design):
    design.set("2", hidden=True)
    assert not design.layer("2.1")["is_shown"]
    assert '"cost" has no place' in "".join(each.message for each in design.deck.diagnostics())
    assert sorted(design.surroundings()["unprinted"]) == ["cost", "text"]


def test_a_box_that_two_layers_share_through_an_alias_changes_for_one(deck):
    deck.cards("id: a, name: A").face(
        "{type: rectangle, fill: red, box: &panel [5, 5, 50%, 9]}", "{type: ellipse, fill: red, box: *panel}"
    )
    Designing(deck, "a").drag("0", down=1)
    assert deck.read("template.yaml").endswith(
        "box: [5, 6, 50%, 9]}\n    - {type: ellipse, fill: red, box: [5, 5, 50%, 9]}\n"
    )


def test_a_layer_can_move_above_the_alias_of_its_anchor(deck):
    deck.cards("id: a, name: A").face("&dot {type: ellipse, fill: red}", "{<<: *dot, fill: gold}")
    design = Designing(deck, "a")
    design.do("move", "0", "1", where="above")
    assert [layer["values"]["fill"] for layer in design.view()["layers"]] == ["gold", "red"]


@pytest.mark.parametrize("saved", [lambda text: text.replace("\n", "\r\n").encode(), str.rstrip])
def test_line_ends_stay_as_they_were(deck, saved):
    design = Designing(deck.cards(*CARDS, settings=FIELDS).write(saved(TEMPLATE), "template.yaml"), "fox")
    before = deck.files()
    design.do("move", "0", "2", where="above")
    design.do("move", "2", "0", where="below")
    path = deck / "template.yaml"
    assert path.read_bytes().rstrip() == before[path].rstrip()


def test_a_component_in_an_included_file_is_edited_there(deck):
    deck.cards("id: a, name: A").face("{type: component, name: dot}", more="include: [parts.yaml]\n")
    deck.write("format: 1\ncomponents:\n  dot:\n    - {type: ellipse, fill: red}\n", "parts.yaml")
    before = deck.read("template.yaml")
    Designing(deck, "a").set("0.0", fill="gold")
    assert ("fill: gold" in deck.read("parts.yaml"), deck.read("template.yaml")) == (True, before)


def test_in_a_mirrored_layout_a_layer_goes_the_way_that_it_is_dragged(deck):
    deck.write("format: 1\nlanguage: he\ncards: [{id: a, name: A}]\n")
    deck.face("{type: group, mirror: true, layers: [{type: ellipse, fill: red, box: [5, 5, 10, 10]}]}")
    design = Designing(deck, "a")
    design.drag("0.0", right=-3)
    assert design.layer("0.0")["place"]["box"][0] == pytest.approx(45.5)
    assert "[8, 5, 10, 10]" in design.template()


def test_a_value_that_would_break_the_template_is_refused(design):
    reply = design.send("set", layers=[design.seen("1", values={"size": 1})])
    assert (reply.status_code, design.template()) == (422, TEMPLATE)


@pytest.mark.parametrize(
    "change",
    [{"box": [1, 2, 3]}, {"box": [0, 0, 0, 5]}, {"box": [0, 0, 1e9, 5]}, {"values": {"layers": []}}],
)
def test_an_impossible_request_is_refused(design, change):
    assert design.send("set", layers=[design.seen("1", **change)]).status_code == 400


def test_a_layer_that_was_changed_elsewhere_is_a_conflict(design):
    seen = design.seen("1", values={"size": 20})
    design.deck.replace("size: 14", "size: 9", "template.yaml")
    assert design.send("set", layers=[seen]).status_code == 409
    assert "size: 9" in design.template()


def test_a_layer_that_was_only_pushed_along_is_still_found(design):
    seen = design.seen("1", values={"size": 20})
    design.deck.replace(GROUND, "", "template.yaml")
    assert design.send("set", layers=[seen]).status_code == 200
    assert design.template() == TEMPLATE.replace(GROUND, "").replace("size: 14", "size: 20")


def test_undo_keeps_what_another_tab_has_saved_since(design):
    ticket = design.drag("2", down=5)["ticket"]
    design.set("0", fill="sand")
    design.set("2.0", fill="red")
    assert design.studio.post("/undo", ticket=ticket).json["message"] == "Undone: the change to the design."
    assert design.template() == TEMPLATE.replace("cream", "sand").replace("gold", "red")


def test_a_request_that_comes_again_after_a_restart_adds_one_layer(design):
    for studio in (design.studio, Studio(design.deck.path)):
        body = {"do": "add", "sort": "shape", "name": "ellipse"}
        address = f"{studio.api}/design{design.query}"
        assert studio.client.post(address, json=body, headers={"Cardkit-Request": "once"}).json["ticket"]
    assert len(design.deck.values("template.yaml")["faces"]["default"]) == 4


def test_a_bundled_deck_is_shown_but_not_changed():
    design = Designing(Folder(DEAL), "gran-via")
    assert design.view()["layers"]
    assert design.send("add", sort="shape", name="ellipse").json["problems"][0]["code"] == "bundled-deck"


def test_a_field_that_some_cards_lack_is_added_with_its_condition(design):
    for name in ("name", "text"):
        design.do("add", sort="field", name=name)
    assert "when" not in design.layer("3")["values"]
    assert design.layer("4")["values"]["when"] == {"has": "text"}


def test_a_field_that_is_dropped_on_a_small_dark_shape_fills_it_in_white(design):
    design.set("2.0", fill="night")
    design.do("add", sort="field", name="cost", at=[30, 45], onto="2.0")
    assert design.layer("3")["place"]["box"] == pytest.approx([25.75, 40, 12, 12], abs=0.05)
    assert design.layer("3")["values"]["ink"] == "white"


def test_typed_words_print_as_they_are(design):
    design.do("add", sort="text", name="2 * {x}")
    assert "2 * {x}" in design.deck.printed()[0].text


def test_a_texts_settings_become_a_style_which_can_then_be_updated(design):
    picture = design.view()["image"]
    design.do("style", "1", name="Título")
    assert design.view()["image"] == picture
    design.set("1", bold=True)
    design.do("style", "1")
    assert "styles:\n  titulo: {size: 14, bold: true}\nfaces:" in design.template()
    assert '{type: text, text: "{name}", style: titulo, box: [5, 0.25in, -5, 10%]}' in design.template()


def test_a_group_becomes_a_component(design):
    picture = design.view()["image"]
    design.do("component", "2", name="Badge")
    assert design.view()["image"] == picture
    assert "components:\n  badge:\n    - {type: ellipse, fill: gold}\n    # Only some" in design.template()
    assert design.surroundings()["components"] == ["badge"]


def test_a_font_becomes_a_typeface_that_goes_with_its_last_use(design):
    studio = design.studio
    name = studio.upload("font", "Mine.ttf", (FONTS / "FiraSans-Italic.ttf").read_bytes()).json["name"]
    chosen = studio.get(f"/fonts?use=text&added={name}").json["chosen"]
    assert design.send("", "/font", layers=[design.seen("1")], **chosen).status_code == 200
    assert design.deck.values("template.yaml")["fonts"] == {"fira-sans": "fonts/mine.ttf"}
    assert design.layer("1")["values"]["font"] == "fira-sans"
    design.set("1", font=None)
    assert design.template() == TEMPLATE


def test_the_count_names_each_card_that_no_longer_fits(design):
    assert design.fit()["count"] == 0
    design.drag("1", wider=-46.5, taller=-5)
    assert design.fit()["misfits"] == [{"card": "oak", "is_back": False}]
    assert Designing(design.deck, "oak").layer("1")["trouble"] == "error"


def test_the_strip_has_the_longest_name_the_longest_text_and_a_card_with_no_picture(deck):
    deck.cards(
        "id: a, name: The longest name, text: Hi., picture: a.png",
        "id: b, name: B, text: The longest text of all., picture: a.png",
        "id: c, name: Cc, text: Hello.",
    )
    hardest = Designing(deck, "a").surroundings()["hardest"]
    assert {each["card"]: each["reason"] for each in hardest} == {
        "a": "longest-name",
        "b": "longest-text",
        "c": "no-picture",
    }


def test_a_layer_that_has_changed_is_not_mistaken_for_its_twin(deck):
    dot = "{type: ellipse, fill: red}"
    design = Designing(deck.cards("id: a, name: A").face(dot, dot), "a")
    seen = design.seen("0")
    deck.replace("red", "gold", "template.yaml")
    assert design.send("remove", layers=[seen]).status_code == 409


def test_undo_does_not_guess_among_layers_that_were_changed_and_swapped(deck):
    deck.cards("id: a, name: A").face(
        "{type: rectangle, fill: red, box: [1, 1, 5, 5]}", "{type: rectangle, fill: gold, box: [9, 9, 5, 5]}"
    )
    design = Designing(deck, "a")
    ticket = design.set("0", fill="gold")["ticket"]
    for layer_id in ("0", "1"):
        design.drag(layer_id, down=1)
    design.do("move", "0", "1", where="above")
    before = deck.files()
    assert (design.studio.post("/undo", ticket=ticket).status_code, deck.files()) == (400, before)


def test_a_group_cannot_move_into_its_own_second_appearance(deck):
    part = "components: {dot: [{type: group, layers: [{type: ellipse, fill: red}]}]}\n"
    design = Designing(
        deck.cards("id: a, name: A").face(*["{type: component, name: dot}"] * 2, more=part), "a"
    )
    assert (
        design.send("move", layers=[design.seen("0.0"), design.seen("1.0")], where="inside").status_code
        == 400
    )


def test_a_layer_that_leaves_a_turned_group_stays_as_it_lies(design):
    design.set("2", rotate=90)
    design.drag("2.0", wider=-6)
    corners = design.layer("2.0")["place"]["areas"][0]["corners"]
    design.do("move", "2.0", "0", where="above")
    assert design.layer("1")["place"]["areas"][0]["corners"] == [
        pytest.approx(each, abs=0.05) for each in corners
    ]


def test_layers_in_a_column_are_not_grouped(design):
    design.set("2", flow="column")
    assert design.send("group", layers=[design.seen("2.0"), design.seen("2.1")]).status_code == 400


def test_a_hidden_layer_keeps_its_place_when_its_group_goes(design):
    design.set("2.0", hidden=True)
    design.do("ungroup", "2")
    assert design.layer("2")["place"]["box"] == pytest.approx([25.75, 40, 12, 12])


COMMENTED = """\
format: 1
faces:
    default:
    -   # top-left
        type: text
        size: 12  # not less
        text: |
            No.
            #1
    - {type: ellipse, fill: "#ff0000"}  # a dot
      # stroke: gold
    - type: group  # the badge
      layers: [  # in brackets
        {type: ellipse, fill: red},  # first
        {type: ellipse, fill: gold}  # second
      ]
    -   # bottom-right
        type: group
        layers:  # its layers
        # the only one
        - {type: ellipse, fill: red}
"""


@pytest.mark.parametrize(
    ("do", "layers", "more"),
    [
        ("move", ["0", "3"], {"where": "above"}),
        ("move", ["1", "0"], {"where": "below"}),
        ("move", ["1", "2"], {"where": "inside"}),
        ("move", ["2.0", "2.1"], {"where": "above"}),
        ("move", ["3.0", "0"], {"where": "above"}),
        ("group", ["0", "1", "3"], {}),
        ("group", ["2.0", "2.1"], {}),
        ("ungroup", ["2"], {}),
        ("ungroup", ["3"], {}),
        ("duplicate", ["3"], {}),
        ("remove", ["3.0"], {}),
        ("component", ["2"], {"name": "part"}),
        ("component", ["3"], {"name": "part"}),
        ("style", ["0"], {"name": "mine"}),
    ],
)
def test_no_comment_is_lost_or_doubled_however_the_file_is_laid_out(deck, do, layers, more):
    design = Designing(deck.cards("id: a, name: A").write(COMMENTED, "template.yaml"), "a")
    design.do(do, *layers, **more)
    assert sorted(re.findall("# .*", design.template())) == sorted(re.findall("# .*", COMMENTED))


def test_a_setting_that_is_commented_out_moves_with_its_own_layer(deck):
    design = Designing(deck.cards("id: a, name: A").write(COMMENTED, "template.yaml"), "a")
    design.do("move", "1", "3", where="above")
    assert design.template().endswith("# a dot\n      # stroke: gold\n")
    design.do("remove", "3")
    design.do("remove", "2")
    assert len(design.deck.values("template.yaml")["faces"]["default"]) == 2


def test_an_edit_can_go_to_a_layers_versions_for_other_cards(deck):
    short, long = "{field: name.length, most: 5}", "{field: name.length, least: 6}"
    deck.cards(*CARDS, settings=FIELDS).face(
        f"{{type: text, text: '{{name}}', box: [5, 5, -5, 10], size: 20, when: {short}}}",
        f"{{type: text, text: '{{name}}!', box: [4, 5, -4, 14], size: 12, when: {long}}}",
        "{type: text, text: '{text}', box: [5, 30, -5, 10], when: {has: picture}}",
    )
    design = Designing(deck, "fox")
    assert design.layer("0")["versions"] == 1
    change = design.seen("0", box=[5, 8, 53.5, 10], values={"ink": "red", "text": "*{name}*"})
    design.send("set", layers=[change], with_versions=True)
    _, version, other = deck.values("template.yaml")["faces"]["default"]
    assert [version[key] for key in ("text", "box", "size", "ink")] == ["{name}!", [4, 8, -4, 14], 12, "red"]
    assert "ink" not in other


def test_a_badge_is_left_off_the_cards_that_lack_its_field(design):
    design.do("add", sort="shape", name="ellipse", at=[0, 0])
    design.do("add", sort="field", name="cost", at=[9, 9], onto="3")
    assert [design.layer(each)["values"]["when"] for each in "34"] == [{"has": "cost"}] * 2
    assert design.layer("3")["values"]["box"] == [3.2, 3.2, 12, 12]


def test_a_picture_from_a_file_is_added_in_its_own_proportions(design):
    Image.new("RGB", (300, 600)).save(design.deck / "logo.png")
    design.do("add", sort="picture", name="logo.png")
    assert design.layer("3")["place"]["box"][2:] == pytest.approx([20, 40])


@pytest.mark.parametrize(("layer", "values"), [("0", {"fill": "#000000"}), ("2", {"box": [0, 0, 60, 20]})])
def test_a_text_that_is_lost_on_its_ground_or_covered_is_pointed_out(design, layer, values):
    design.set("1", align="centre", valign="middle")
    assert design.surroundings()["hard_to_read"] == []
    design.set(layer, **values)
    assert "1" in design.surroundings()["hard_to_read"]
