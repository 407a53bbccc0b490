from pathlib import Path

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from cardkit.diagnostics import DeckError
from cardkit.files.yaml.editing import YamlFile

FILE = """\
# About
title: Old   # keep me
kinds:
  a: {name: A, ink: "#fff"}
cards:
  # The first
  - id: one
    text: |
      Two
      lines
    name: 'One'

  - {id: two, name: Two}  # flow
  - id: three
    name: Three
# The end
"""


def edit(content, change):
    Path("f.yaml").write_bytes(content)
    file = YamlFile(Path("f.yaml"))
    change(file.data)
    return file.changes().get(Path("f.yaml"), content)


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda data: data.update(title="New"), "title: Old ", "title: New "),
        (lambda data: data.update(title="no"), "title: Old ", 'title: "no" '),
        (lambda data: data["cards"][0].update(name="It's"), "'One'", "'It''s'"),
        (lambda data: data["cards"][0].update(text="One"), "|\n      Two\n      lines", "One"),
        (lambda data: data["cards"][1].update(name="a, b"), "name: Two}", 'name: "a, b"}'),
        (lambda data: data["cards"][1].update(copies=2), "name: Two}", "name: Two, copies: 2}"),
        (lambda data: data["cards"][2].update(copies=2), "Three\n", "Three\n    copies: 2\n"),
        (lambda data: data["cards"].pop(), "  - id: three\n    name: Three\n", ""),
        (lambda data: data["kinds"]["a"].pop("ink"), ', ink: "#fff"', ""),
    ],
)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_an_edit_leaves_every_other_byte(change, old, new, encoding, newline):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    assert edit(saved(FILE), change) == saved(FILE.replace(old, new))


@pytest.mark.parametrize(("word", "encoding"), [("Cádiz", "cp1252"), ("Łoś", "utf-8")])
def test_a_file_keeps_its_encoding_unless_that_lacks_a_letter(word, encoding):
    content = edit("a: año\nb: x\n".encode("cp1252"), lambda data: data.update(b=word))
    assert content == f"a: año\nb: {word}\n".encode(encoding)


def test_a_value_shared_through_an_anchor_is_not_changed_in_both_places():
    with pytest.raises(DeckError, match="anchor"):
        edit(b"a: &both {x: 1}\nb: *both\n", lambda data: data["a"].update(x=2))


TEXTS = st.text(st.sampled_from(list("ab1 \n\t#:,-'\"{}[]\\|>&*!?é家")), max_size=12)


@given(
    st.lists(st.tuples(st.integers(0, 5), st.sampled_from(["name", "text", "new", "card", "gone"]), TEXTS))
)
@example([(0, "gone", ""), (0, "card", "")])
def test_any_edits_read_back_in_another_yaml_reader(steps):
    def change(data):
        for serial, (number, key, text) in enumerate(steps):
            cards = data["cards"]
            if key == "card":
                cards.insert(number, {"id": f"c{serial}", "name": text})
            elif key == "gone" and len(cards) > 1:
                del cards[number % len(cards)]
            else:
                cards[number % len(cards)][key] = text
        expected.update(data)

    expected = {}
    content = edit(FILE.encode(), change)
    found = yaml.safe_load(content)
    for card in found["cards"]:
        for key, value in card.items():
            card[key] = (
                value if value in [each.get(key) for each in expected["cards"]] else value.rstrip("\n")
            )
    assert found == expected
    assert content.startswith(b"# About\ntitle: Old   # keep me\n")
    assert content.endswith(b"# The end\n")
