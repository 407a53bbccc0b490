import copy
import json

import pytest
import yaml

import cardkit

from support import facts
from support.decks import DEAL

CATALOGUE = yaml.safe_load((DEAL / "deck.yaml").read_bytes())
IDS = [card["id"] for card in CATALOGUE["cards"]]


def audit_with(deal, **changes):
    """A change is fields to set on a card, or None to delete the card."""
    catalogue = copy.deepcopy(CATALOGUE)
    cards = [
        {**card, **(changes.get(card["id"]) or {})}
        for card in catalogue["cards"]
        if changes.get(card["id"], {}) is not None
    ]
    return cardkit.audit(deal.write(json.dumps({**catalogue, "cards": cards}, indent=1).encode()))


def counts(found):
    return [(each.id, each.copies) for each in found]


def test_the_bundled_deck_is_what_the_box_holds():
    result = cardkit.audit()
    assert (result.ok, result.compared, result.total, result.diagnostics) == (True, True, 110, ())
    assert result.by_kind == facts.BY_KIND


@pytest.mark.parametrize("card", CATALOGUE["cards"], ids=IDS)
def test_removing_adding_or_revaluing_any_card_fails(deal, card):
    key, copies = card["id"], card.get("copies", 1)

    fewer = audit_with(deal, **{key: {"copies": copies - 1}})
    assert (fewer.ok, fewer.total, counts(fewer.missing), fewer.surplus) == (False, 109, [(key, 1)], ())

    deleted = audit_with(deal, **{key: None})
    assert (deleted.ok, counts(deleted.missing)) == (False, [(key, copies)])

    more = audit_with(deal, **{key: {"copies": copies + 1}})
    assert (more.ok, more.total, counts(more.surplus), more.missing) == (False, 111, [(key, 1)], ())

    revalued = audit_with(deal, **{key: {"value": 9}})
    assert not revalued.ok
    assert [(each.id, each.field, each.expected, each.found) for each in revalued.wrong] == [
        (key, "value", card.get("value"), 9)
    ]


def test_errors_that_cancel_in_the_total_are_both_named(deal):
    result = audit_with(deal, hotel={"copies": 3}, house={"copies": 2})
    assert (result.total, result.by_kind) == (110, facts.BY_KIND)
    assert (counts(result.missing), counts(result.surplus)) == ([("house", 1)], [("hotel", 1)])


def test_a_card_that_the_box_does_not_list_is_surplus(deal):
    deal.replace("  # Money\n", "  - {id: money-20, kind: money, name: Dinero, value: 20}\n")
    assert counts(cardkit.audit(deal).surplus) == [("money-20", 1)]


@pytest.mark.parametrize(
    ("old", "new", "wrong"),
    [
        ("rent: [3, 8]", "rent: [3, 9]", ("dark-blue", "rent")),
        ("rent: [3, 8]", "rent: [8, 3]", ("dark-blue", "rent")),
        ("amount: 5", "amount: 6", ("debt-collector", "effect")),
        ("colour: brown", "colour: red", ("ronda-de-valencia", "colour")),
        ("target: one\n", "target: all\n", ("rent-any", "target")),
    ],
)
def test_ladders_effects_and_colours_are_audited(deal, old, new, wrong):
    result = cardkit.audit(deal.replace(old, new))
    assert [(each.id, each.field) for each in result.wrong] == [wrong]
    assert not result.ok


def test_a_re_themed_deck_passes(deal):
    deal.replace("name: Gran Vía", "name: Calle de la Abuela").replace("[pink, orange]", "[orange, pink]")
    assert cardkit.audit(deal).ok


def test_with_no_box_nothing_is_compared(deck):
    result = cardkit.audit(deck.cards("id: a, name: A, copies: 3"))
    assert (result.ok, result.compared, result.total) == (True, False, 3)
    assert [each.code for each in result.diagnostics] == ["nothing-compared"]


def test_another_box_can_be_named(deck):
    deck.cards("id: a, name: A, copies: 3").write("format: 1\ncards: {a: {copies: 5}}", "other.yaml")
    assert counts(cardkit.audit(deck, against=deck / "other.yaml").missing) == [("a", 2)]


@pytest.mark.parametrize("total", [109, 111])
def test_the_box_must_add_up_to_its_own_total(deal, total):
    deal.replace("total: 110", f"total: {total}", "box.yaml")
    assert [each.code for each in cardkit.audit(deal).diagnostics] == ["box-total"]


def test_two_packs_hold_twice_of_everything():
    result = cardkit.audit(packs=2)
    assert (result.ok, result.total) == (True, 220)
    assert ("pass-go", 20) in counts(result.cards)


def test_what_the_catalogue_lacks_is_missing_from_every_pack(deck):
    deck.cards("id: a, name: A, copies: 3").write("format: 1\ncards: {a: {copies: 5}}", "box.yaml")
    assert counts(cardkit.audit(deck, packs=2).missing) == [("a", 4)]


def test_a_misspelt_key_in_the_box_is_blamed_on_the_box(deal):
    deal.replace("value: 10", "valeu: 10", "box.yaml")
    with pytest.raises(cardkit.DeckError, match=r'(?s)box\.yaml.*did you mean "value"'):
        cardkit.audit(deal)
