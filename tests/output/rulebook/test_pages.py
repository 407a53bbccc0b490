import pytest

EVERYTHING = """\
# Harbour
<!-- not for players -->
## Set-up
Deal **{rules.hand}** cards
each.

1. First
2. Second
   - Inner

> Mind the fog.

| Ship | Speed |
| --- | --- |
| Tug | {rules.hand|plural # knot/# knots} |

```card-guide cards.a
```

---
### After
<b>Kept</b>
"""


@pytest.fixture
def harbour(deck):
    return deck.cards("id: a, name: Tug, help: Pulls ships.", settings="title: Game\nrules: {hand: 4}")


def test_every_kind_of_block_is_printed(harbour):
    first, second = harbour.write(EVERYTHING, "rules.md").pages(file=1)
    for phrase in (
        "Harbour",
        "Set-up",
        "Deal 4 cards each.",
        "1 First",
        "2 Second",
        "Inner",
        "Mind the fog.",
        "Ship Speed Tug 4 knots",
        "Pulls ships.",
    ):
        assert phrase in first.text
    assert "players" not in first.text
    assert second.text == "Game 2 / 2 After <b>Kept</b>"


@pytest.mark.parametrize("joint", [" ", "\n\n", "\n\n## Heading\n"])
def test_long_text_flows_over_pages_with_nothing_lost(harbour, joint):
    words = [" ".join(f"w{block}x{number}" for number in range(45)) for block in range(50)]
    pages = harbour.write(joint.join(words), "rules.md").pages(file=1)
    assert len(pages) > 1
    assert [word for page in pages for word in page.text.split() if word.startswith("w")] == " ".join(
        words
    ).split()
    for page in pages:
        assert not page.text.endswith("Heading")
        assert all(each.bottom < 279 and each.right < 195.1 for each in page.letters if each.text == "w")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{rules.hnad}", "placeholder"),
        ("ᚠ", "missing-glyph"),
        ("x" * 90, "text-fit"),
        ("```galery cards.a\n```", "template"),
        ("```gallery cards.b\n```", "placeholder"),
        ("See ![map](map.png)", "markdown"),
        ("_slanted_", "markdown"),
        ("```gallery cards.a\n\n## Lost", "markdown"),
        ("```gallery cards.a\n\n## Lost\n```", "template"),
        ("```gallery\n```", "template"),
        ("```gallery rules\n```", "placeholder"),
    ],
)
def test_a_mistake_in_the_rulebook_is_named_on_its_line(harbour, text, code):
    problem = harbour.write(f"Fine.\n\n{text}\n", "rules.md").problem()
    assert (problem.code, problem.line) == (code, 3)
    assert problem.file.endswith("rules.md")


def test_the_rulebook_is_on_letter_paper_when_the_cards_are(deal, rulebook):
    pages = deal.pages(file=1, paper="letter")
    assert (pages[0].width, pages[0].height) == pytest.approx((215.9, 279.4), abs=0.01)
    assert len(pages) == len(rulebook)


def test_a_table_never_drops_a_cell(harbour):
    assert harbour.write("| a | b |\n| - | - |\n| 1 | 2 | 3 |", "rules.md").problem().line == 3


def test_a_mistake_in_a_figures_text_or_the_currency_is_never_printed_blank(harbour):
    assert harbour.write("```cover cards.a\n{nope}\n```", "rules.md").problem().code == "placeholder"
    harbour.write("", "rules.md").cards("id: a, name: A, value: 1", settings="currency: '{amount} {nope}'")
    assert harbour.problem().line == 3
