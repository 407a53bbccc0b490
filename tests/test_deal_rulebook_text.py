"""The bundled rulebook's own sentences, which every copy of the Deal deck starts from."""

from pathlib import Path

RULES = Path(__file__).parent.parent / "cards" / "monopoly-deal" / "rules.md"


def test_each_ruling_on_refusing_names_the_card_so_that_removing_it_leads_to_them_all():
    paragraphs = RULES.read_text(encoding="utf-8").split("\n\n")
    rulings = [paragraph for paragraph in paragraphs if "{rules.refusal_" in paragraph]
    assert ["{game.refuse}" in ruling for ruling in rulings] == [True, True, True]
