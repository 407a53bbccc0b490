"""A wrong effect is refused with its line and a remedy."""

import pytest

TWENTY_ONE_INKS = ", ".join(["red"] * 21)


@pytest.mark.parametrize(
    ("settings", "said", "remedy"),
    [
        ("opacity: 50", '"opacity" cannot be "50"', "from 0% to 100%"),
        ("opacity: 120%", '"opacity" cannot be "120%"', "from 0% to 100%"),
        ("opacity: half", '"opacity" cannot be "half"', "from 0% to 100%"),
        ("fill: {ink}", "must be text", "quotes"),
        ("fill: [gold, red]", "must be a group of settings", "{linear: [gold, red]}"),
        ("fill: {angle: 90}", 'either "linear" or "radial"', "{linear: [gold, red]}"),
        ("fill: {lineal: [gold, red]}", 'unknown key "lineal"', '"linear"'),
        ("fill: {linear: [gold]}", "at least 2 entries", "[clear, night]"),
        (f"fill: {{linear: [{TWENTY_ONE_INKS}]}}", "at most 20 entries", "in order"),
        ("fill: {linear: [gold, golt]}", '"golt" is not an ink', '"gold"'),
        ("fill: {linear: [gold, '{inkk}']}", 'no card can have a field "inkk"', '"ink"'),
        ("fill: {radial: [gold, red], angle: 9}", '"angle" has no effect beside "radial"', "remove it"),
        ("fill: {linear: [{ink: red, at: 60%}, {ink: gold, at: 40%}]}", "lies before", "order"),
        ("shadow: {blur: 21}", "over the limit of 20", "in mm"),
        ("outline: night", 'unknown key "outline"', "stroke: night"),
        ("gradient: red", 'unknown key "gradient"', "fill: {linear"),
        ("fill: 'linear-gradient(red, gold)'", "is not an ink", "{linear: [gold"),
        ("fill: {linear: [red 20%, gold]}", "is not an ink", "at: 60%"),
        ("fill: '#00000080'", "is not an ink", "opacity: 50%"),
        ("fill: 'rgba(0, 0, 0, 0.5)'", "is not an ink", "opacity: 50%"),
        ("box: [5, 5, '{value}', 3]", "is not a length", "bar: {field"),
        ("clip: ellipse", 'unknown key "clip"', "in a group"),
        ("shadow: night", "must be a group of settings", "ink: night"),
        ("bar: {field: value}", 'has no "most"', "most: 10"),
        ("bar: {field: value, most: 0}", "cannot run from 0 to 0", '"most" larger'),
        ("bar: {field: valeu, most: 9}", 'no card can have a field "valeu"', '"value"'),
        ("bar: {field: '{value|or none}', most: 9}", "is not a number or a field", "{attack|or 0}"),
        ("fill: red, shadow: true, repeat: {over: 300, as: row}", "limit of 5,000 shapes", "repeat less"),
    ],
)
def test_a_wrong_effect_is_explained(deck, settings, said, remedy):
    found = deck.cards("id: a, name: A").face(f"{{type: rectangle, {settings}}}").problem()
    assert (found.severity, found.file, found.line) == ("error", "deck/template.yaml", 4)
    assert said in found.message
    assert remedy in found.hint


def test_a_clip_needs_path_data(deck):
    found = deck.cards("id: a, name: A").face("{type: group, layers: [], clip: {path: star}}").problem()
    assert (found.line, found.message) == (4, "this is not SVG path data")


@pytest.mark.parametrize(
    ("layer", "remedy"),
    [
        ("type: group, layers: [], clip: hexagon", "{path: M0 0"),
        ("type: image, picture: icons/gem.svg, fit: whole", "each card's picture"),
        ("type: text, text: A, font: Arial", "fonts: {hand:"),
        ("type: icon, icon: icons/fireball.svg", 'as "fireball"'),
        ("type: icon, icon: firebal", 'did you mean "fireball"?'),
    ],
)
def test_a_newcomers_guess_is_answered_with_what_to_write(deck, layer, remedy):
    deck.write("<svg/>", "icons/fireball.svg")
    assert remedy in deck.cards("id: a, name: A").face(f"{{{layer}}}").problem().hint
