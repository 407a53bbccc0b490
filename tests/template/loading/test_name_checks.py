import pytest


@pytest.mark.parametrize(
    ("entry", "meant"),
    [
        ("faces: {wether: []}", "weather"),
        ("palette: {creem: '#fff'}", "cream"),
        ("styles: {titel: {size: 9}}", "title"),
    ],
)
def test_an_entry_that_nothing_uses_is_a_warning(deck, entry, meant):
    deck.cards("id: a, name: A, kind: weather").write(f"format: 1\n{entry}", "template.yaml")
    assert deck.problem().hint == f'did you mean "{meant}"?'
