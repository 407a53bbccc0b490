RED = (255, 0, 0)


def test_a_deck_can_change_one_part_of_its_template(deck):
    deck.cards("id: a, name: A, text: B, icon: star").write(
        "format: 1\npalette: {cream: '#f00'}", "template.yaml"
    )
    assert deck.printed()[0].pixel(0.1, 0.9) == RED


def test_the_deal_template_needs_its_ruleset(deck):
    assert "ruleset: deal" in deck.cards("id: a, name: A", settings="template: deal").problem().message
