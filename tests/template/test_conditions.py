from cardkit.deck.texts.translation_checks import source_hash


def test_a_condition_compares_the_source_of_a_translated_text(deck):
    deck.cards("id: a, name: Ice").face(
        "{type: text, text: 'Cold {name}', box: [5, 5, 50, 9], when: {field: name, is: ice}}"
    )
    entry = f"cards.a.name: {{text: Eis, source: '{source_hash('Ice')}'}}"
    deck.write(f"format: 1\nlanguage: de\ntexts:\n  {entry}\n", "translations/de.yaml")
    assert deck.printed(lang="de")[0].text == "Cold Eis"
