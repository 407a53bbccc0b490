import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardkit
from cardkit.api.decks import open_deck
from cardkit.deck.rulebook import read_rulebook
from cardkit.deck.rulebook_parts import Part, as_read_back, part_of
from cardkit.deck.rulebook_writing import WantedPart, rewritten_rulebook
from cardkit.deck.texts.translation_checks import source_hash
from cardkit.diagnostics import Diagnostics
from cardkit.files.unsaved import as_if_saved

from support.studio import Studio

RULES = """\
<!-- format: 1 -->

Aim
---

<!-- ask Ana -->
Sail to the <!-- which? --> harbour
before the fog does.

* Load
* Sail
    1) North
    2) South

| Ship | Speed |
|:----:|------:|
| Tug  | 4     |

<!-- the end -->
"""
BLANK = {"text": "", "level": 0, "file": "", "figure": "", "paths": [], "rows": []}


class Tab:
    """A page that has read the rulebook once. It knows a part by how its text starts."""

    def __init__(self, studio):
        self.studio = studio
        self.parts = studio.get("/rulebook").json["parts"]

    def id_of(self, start):
        return next(key for key, (part,) in self.parts.items() if part["text"].startswith(start))

    def position(self, start):
        return self.parts[self.id_of(start)][0]["position"]

    def change(self, start, **changes):
        key = self.id_of(start)
        return {"steps": [key], "old": self.parts[key], "new": [self.parts[key][0] | changes]}

    def remove(self, start):
        return {"steps": [self.id_of(start)], "old": self.parts[self.id_of(start)]}

    def add(self, position, sort, **values):
        return {"steps": [f"new-{position}"], "new": [BLANK | {"position": position, "sort": sort} | values]}

    def save(self, *edits):
        return self.studio.post("/rulebook/edits", edits=edits)


@pytest.fixture
def harbour(deck):
    return deck.cards("id: a, name: Tug", settings="title: Game").write(RULES, "rules.md")


@pytest.fixture
def tab(harbour):
    return Tab(Studio(harbour))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_changed_word_changes_nothing_else_and_is_undone(harbour, line_end):
    before = RULES.replace("\n", line_end).encode()
    tab = Tab(Studio(harbour.write(before, "rules.md")))
    saved = tab.save(
        tab.change("Sail to", text="Sail to the harbour before the storm does."),
        tab.change("Aim", text="Goal"),
    )
    assert (harbour / "rules.md").read_bytes() == before.replace(b"fog", b"storm").replace(b"Aim", b"Goal")
    tab.studio.post("/undo", ticket=saved.json["ticket"])
    assert (harbour / "rules.md").read_bytes() == before


def test_a_moved_part_takes_its_comments_and_a_removed_one_leaves_them(harbour, tab):
    tab.save(tab.change("Sail to", position=99))
    assert harbour.read("rules.md").endswith(
        "| Tug  | 4     |\n\n<!-- ask Ana -->\n"
        "Sail to the <!-- which? --> harbour\nbefore the fog does.\n\n<!-- the end -->\n"
    )
    tab = Tab(tab.studio)
    tab.save(tab.remove("Sail to"))
    assert harbour.read("rules.md").endswith("|\n\n<!-- ask Ana -->\n<!-- which? -->\n\n<!-- the end -->\n")


def test_a_list_is_numbered_anew_when_its_items_move(harbour, tab):
    south = tab.position("South")
    tab.save(tab.change("North", position=south + 0.1), tab.add(south + 0.2, "number", level=2, text="West"))
    assert "- Load\n- Sail\n  1. South\n  2. North\n  3. West\n\n| Ship" in harbour.read("rules.md")


def test_two_tabs_edit_different_parts_and_conflict_only_over_the_same(harbour, tab):
    other = Tab(Studio(harbour))
    assert (
        other.save(other.add(0, "title", text="Harbour"), other.change("Load", text="Load up")).status_code
        == 200
    )
    harbour.replace("Aim\n", "Typed by hand\n\nAim\n", "rules.md")
    assert tab.save(tab.change("North", text="East")).status_code == 200
    assert tab.save(tab.change("Load", text="Unload")).status_code == 409
    assert tab.save(tab.remove("Load")).status_code == 409
    assert all(words in harbour.read("rules.md") for words in ("# Harbour", "Load up", "by hand", "East"))


def test_a_save_that_is_sent_again_after_a_restart_changes_nothing(harbour, tab):
    edits = (tab.add(1.5, "paragraph", text=" Twice? "), tab.remove("Load"))
    assert tab.save(*edits).json["stored"][0][0]["text"] == "Twice?"
    once = harbour.files()
    assert Tab(Studio(harbour)).save(*edits).status_code == 200
    assert harbour.files() == once


def test_translations_follow_parts_that_are_reworded_moved_cut_and_pasted(harbour):
    harbour.write("Draw.\n\nDraw!\n\nPlay one.\n\nPass on.\n", "rules.md")
    entries = {"title": "Game", "cards.a.name": "Tug", "rulebook.draw": "Draw.", "rulebook.draw_2": "Draw!"}
    entries |= {"rulebook.play-one": "Play one.", "rulebook.pass-on": "Pass on."}
    lines = [
        f'  {key}: {{text: "de {text}", source: "{source_hash(text)}"}}\n' for key, text in entries.items()
    ]
    harbour.write("# by Eva\nformat: 1\nlanguage: de\ntexts:\n" + "".join(lines), "translations/de.yaml")

    def german():
        blocks = read_rulebook(open_deck(harbour, "de", Diagnostics()), Diagnostics())
        return [(block.text.markup, block.text.pending and block.text.pending.code) for block in blocks]

    tab = Tab(Studio(harbour))
    tab.save(
        tab.change("Draw.", position=9),
        tab.change("Play", position=0, text="Lay one."),
        tab.remove("Pass"),
        tab.add(10, "note", text="New."),
    )
    stale = ("de Play one.", "translation-stale")
    assert german() == [stale, ("de Draw!", None), ("de Draw.", None), ("New.", "translation-missing")]
    tab.save(tab.add(-1, "paragraph", text="Pass on."))
    assert german()[:2] == [("de Pass on.", None), stale]
    assert harbour.read("translations/de.yaml").startswith("# by Eva\n")


def test_a_deck_without_a_rulebook_starts_one_and_an_empty_part_waits_outside_the_file(deck):
    tab = Tab(Studio(deck.cards("id: a, name: Tug")))
    cover = tab.add(1, "figure", figure="cover", paths=["deck.cards.1"])
    saved = tab.save(cover, tab.add(2, "heading"), tab.add(3, "paragraph", text="1990. A # year"))
    assert deck.read("rules.md") == "<!-- format: 1 -->\n\n```cover deck.cards.1\n```\n\n\\-1990. A # year\n"
    assert [part["text"] for (part,) in Tab(Studio(deck)).parts.values()] == ["", "", "1990. A # year"]
    assert deck.pages(file=1)[0].text.endswith("1990. A # year")
    tab.studio.post("/undo", ticket=saved.json["ticket"])
    assert not (deck / "rules.md").exists()


def test_the_preview_shows_unsaved_typing_with_its_placeholders_and_problems(harbour, tab):
    def preview(*edits):
        return tab.studio.post("/rulebook/preview", edits=edits).json

    before = preview()
    typed = preview(tab.change("Load", text="Load **{cards.a}**"), tab.change("North", text="{cards.b}"))
    load, north = (typed["parts"][tab.id_of(start)] for start in ("Load", "North"))
    assert [(piece["text"], piece["bold"]) for piece in load["pieces"]] == [("Load ", False), ("Tug", True)]
    assert [each["prints"] for each in load["placeholders"]] == ["Tug"]
    assert (load["problems"], [problem["code"] for problem in north["problems"]]) == ([], ["placeholder"])
    assert (typed["box"], harbour.read("rules.md")) == (before["box"], RULES)
    assert typed["pages"] != before["pages"]
    assert tab.studio.get(f"/rulebook/pages/{typed['pages'][0]}").data.startswith(b"\x89PNG")


def test_an_old_name_is_listed_until_it_is_approved(deal):
    studio = Studio(deal.replace("name: Casa", "name: Jardín"))
    (found,) = studio.post("/rulebook/preview", edits=[]).json["old_names"]
    assert studio.post("/old-names/approve", key=found["key"]).json["ticket"]
    assert cardkit.check(deal).diagnostics == ()


@pytest.mark.parametrize(
    "edit",
    [
        {"steps": []},
        {"steps": ["a"], "new": "text"},
        {"steps": ["a"], "new": [BLANK | {"position": 1, "sort": "table"}]},
        {"steps": ["a"], "new": [BLANK | {"position": 1, "sort": "poem"}]},
    ],
)
def test_an_edit_that_is_no_part_is_refused(tab, edit):
    assert tab.save(edit).status_code == 400


SIGNS = [
    "a",
    " ",
    "\n",
    "#",
    "-",
    "*",
    ">",
    "1.",
    "|",
    "```",
    "<!--",
    "-->",
    "![",
    "](",
    ")",
    "\\",
    "=",
    "{a|b}",
    "_",
]
TEXTS = st.lists(st.sampled_from(SIGNS), max_size=6).map("".join)
NEW_PARTS = st.one_of(
    st.builds(
        Part,
        st.sampled_from(["heading", "paragraph", "note", "bullet", "number", "more", "page"]),
        TEXTS,
        st.integers(1, 3),
    ),
    st.builds(Part, st.just("picture"), TEXTS, file=st.just("art/a (1).jpg")),
    st.builds(Part, st.just("figure"), TEXTS, figure=st.just("cover")),
    st.builds(Part, st.just("table"), rows=st.tuples(st.tuples(TEXTS, TEXTS))),
).filter(lambda part: part.sort != "page" or not part.text)


@settings(max_examples=100, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.integers(0, 6) | NEW_PARTS, max_size=7, unique=True))
def test_any_parts_in_any_order_read_back_and_no_comment_is_lost(harbour, chosen):
    deck = open_deck(harbour, None, Diagnostics())
    blocks = read_rulebook(deck, Diagnostics())
    origins = [each if isinstance(each, int) else None for each in chosen]
    parts = as_read_back(part_of(blocks[each]) if isinstance(each, int) else each for each in chosen)
    wanted = [
        WantedPart(part, origin) for part, origin in zip(parts, origins, strict=True) if not part.is_empty
    ]
    files = rewritten_rulebook(deck, blocks, wanted)
    with as_if_saved(files):
        assert [part_of(block) for block in read_rulebook(deck, Diagnostics())] == [
            each.part for each in wanted
        ]
    for content in files.values():
        assert all(
            content.count(comment) == 1 for comment in (b"format: 1", b"ask Ana", b"which?", b"the end")
        )
