import re

import pytest
import yaml

import cardkit

from support.decks import ROOT


def without(deal, *cards):
    for card in cards:
        deal.write(
            re.sub(
                rf"(- id: {card}\n(?:    (?!copies).*\n)*)(    copies.*\n)?",
                r"\1    copies: 0\n",
                deal.read(),
            ).encode()
        )
    return deal


def warnings(deal):
    return [
        (each.code, each.message) for each in cardkit.audit(deal).diagnostics if each.severity == "warning"
    ]


def test_a_ladder_must_be_as_long_as_the_set(deal):
    problem = deal.replace("rent: [3, 8]", "rent: [3, 8, 9]").problem()
    assert (problem.code, problem.severity, problem.line) == ("ladder", "error", deal.line_of("[3, 8, 9]"))


def test_a_falling_ladder_is_a_warning(deal):
    problem = deal.replace("rent: [3, 8]", "rent: [8, 3]").problem()
    assert (problem.code, problem.severity) == ("ladder", "warning")


def test_a_set_that_cannot_be_completed_is_a_warning(deal):
    without(deal, "puerta-del-sol", "calle-alcala", "wild-any", "wild-green-stations")
    [(code, message)] = warnings(deal)
    assert code == "incomplete-set"
    assert "green can never be completed" in message


def test_any_colour_wilds_alone_can_never_complete_a_set(deal):
    without(deal, "ronda-de-valencia", "plaza-lavapies", "wild-light-blue-brown")
    assert "brown can never be completed" in dict(warnings(deal))["incomplete-set"]


def test_a_rent_for_a_colour_with_no_property_is_a_warning(deal):
    found = warnings(without(deal, "ronda-de-valencia", "plaza-lavapies"))
    assert (
        "colour-without-property",
        "rent card rent-light-blue-brown is for brown, which has no property",
    ) in found


def test_a_hotel_needs_a_house_in_the_deck(deal):
    assert [code for code, _ in warnings(without(deal, "house"))] == ["unplayable-card"]


@pytest.mark.parametrize(("sets", "expected"), [(10, []), (11, ["no-winner"])])
def test_more_sets_to_win_than_the_ten_colours_is_a_warning(deal, sets, expected):
    deal.replace("sets_to_win: 3", f"sets_to_win: {sets}")
    assert [code for code, _ in warnings(deal)] == expected


@pytest.mark.parametrize(
    ("old", "new", "code", "hint"),
    [
        ("colour: dark-blue", "colour: dark-bleu", "unknown-colour", '"dark-blue"'),
        ("colours: [pink, orange]", "colours: [pink, ornage]", "unknown-colour", '"orange"'),
        ("kind: money", "kind: mony", "unknown-kind", '"money"'),
        ("do: take_set", "do: take_sets", "invalid-value", '"take_set"'),
        ("target: one, amount: 5", "target: one, amuont: 5", "unknown-key", '"amount"'),
        ("  plays: 3", "  play: 3", "unknown-key", '"plays"'),
        ("doubles_stack: true", "doubles_stack: maybe", "wrong-type", "true or false"),
        ("value: 10", "value: 10M", "wrong-type", "such as 10"),
        ('ink: "#8a5230"', "ink: brown", "invalid-value", "#1f4e9c"),
        ("icon: magnet", "icon: magnit", "unknown-icon", '"magnet"'),
        ("{effect.bonus|money}**", "{effect.bonos|money}**", "placeholder", '"bonus"'),
        ("bonus: 3", "bonus: three", "wrong-type", "number"),
    ],
)
def test_one_mistake_gives_one_error_on_its_line(deal, old, new, code, hint):
    line = deal.line_of(old)
    problem = deal.replace(old, new).problem()
    assert (problem.code, problem.line) == (code, line)
    assert hint in problem.hint


def test_every_language_has_the_same_labels():
    folders = list(ROOT.glob("cardkit/**/*labels"))
    assert len(folders) >= 2  # cardkit's own, and Deal's
    for folder in folders:
        keys = {path.stem: yaml.safe_load(path.read_bytes()).keys() for path in folder.glob("*.yaml")}
        assert keys.keys() == {"es", "en", "en-US", "ca", "de"}
        assert keys.pop("en-US") < keys["en"]
        assert not any(
            re.search(r'^[\w-]+: [^"].* #', path.read_text("utf-8"), re.M) for path in folder.iterdir()
        )
        assert all(each == keys["es"] for each in keys.values())


def test_a_language_with_no_labels_never_borrows_another(deal):
    problem = deal.replace("language: es", "language: fi").problem()
    assert (problem.code, problem.line) == ("missing-labels", deal.line_of("language: fi"))
    assert "complete-set" in problem.message


def test_the_english_labels_fit(deal):
    assert deal.replace("language: es", "language: en").diagnostics() == []


def test_a_text_that_names_a_card_with_no_copies_is_a_warning(deal):
    problems = without(deal, "just-say-no").diagnostics()
    assert {(problem.code, problem.severity) for problem in problems} == {("absent-card", "warning")}
    lines = enumerate(deal.read("rules.md").splitlines(), 1)
    naming = [number for number, line in lines if "{game.refuse}" in line]
    assert [problem.line for problem in problems] == naming
    assert len(naming) == 4


def test_a_currency_too_long_for_the_corner_is_one_error_on_its_line(deal):
    problem = deal.replace('"{amount}M"', '"{amount}.000 pesetas"').problem()
    assert (problem.code, problem.line) == ("text-fit", deal.line_of("currency:"))


def test_a_deck_can_reword_a_label(deal):
    deal.replace("\nrules:", "\nlabels: {complete-set: Barrio entero}\nrules:")
    assert "Barrio entero" in deal.printed(only={"gran-via": 1})[0].text


def test_a_wrong_rent_list_is_reported_in_spanish(deal, monkeypatch):
    monkeypatch.setenv("CARDKIT_LANG", "es")
    [diagnostic] = deal.replace("rent: [3, 8]", "rent: [3]").diagnostics()
    assert diagnostic.message == "el color dark-blue tiene 1 alquiler para un grupo de 2"
    assert diagnostic.hint == "pon un alquiler por cada carta del grupo, o cambia set_size"
