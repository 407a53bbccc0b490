from support.texts import BOX


def test_longer_text_shrinks_whole_until_it_is_refused(deck):
    sizes = []
    for count in range(5, 80, 4):
        deck.face(BOX).cards(f"id: a, name: A, text: {'word ' * count}")
        if diagnostics := deck.diagnostics():
            assert diagnostics[0].message == "the text of card a does not fit, even at 7 pt (language en)"
            break
        [card] = deck.printed()
        assert card.text.split() == ["word"] * count
        assert all(each.right <= card.left + 45.1 and each.bottom <= card.top + 25.1 for each in card.letters)
        sizes.append(round(card.letters[0].points, 2))
    assert diagnostics
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] == 12
    assert 7 <= sizes[-1] < 8


def test_a_word_too_wide_is_named_and_can_be_given_a_break(deck):
    word = "Donaudampfschifffahrts{}gesellschaftskapitän"
    deck.face(BOX.replace("size: 12", "size: 12, hyphenate: false"))
    assert word[:20] in deck.cards(f"id: a, name: A, text: {word.format('')}").problem().hint
    deck.cards("id: a, name: A, text: " + word.format("\\-"))
    assert deck.printed()[0].text.replace(" ", "") == word.format("-")
