import errno
import os
from pathlib import Path

import pytest

import cardkit


@pytest.fixture
def earlier(deck):
    deck.cards("id: a, name: A").write("Hello.", "rules.md")
    deck.build()
    files = on_disk()
    deck.cards("id: a, name: B").write("Goodbye.", "rules.md")
    return files


def on_disk():
    return {file.absolute(): file.read_bytes() for file in Path("out").iterdir()}


def fail(monkeypatch, owner, name, error, when):
    real = getattr(owner, name)

    def failing(*arguments, **options):
        if when(*arguments):
            raise error
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, failing)


def test_a_faulty_deck_leaves_the_earlier_pdfs(deck, earlier):
    with pytest.raises(cardkit.DeckError):
        deck.write("{no.such}", "rules.md").build()
    assert on_disk() == earlier


def test_an_interrupted_build_leaves_the_earlier_pdfs(deck, earlier, monkeypatch):
    fail(monkeypatch, Path, "open", KeyboardInterrupt, lambda path, *_: path.name.startswith(".rules.pdf"))
    with pytest.raises(KeyboardInterrupt):
        deck.build()
    assert on_disk() == earlier


def test_a_full_disk_is_named(deck, earlier, monkeypatch):
    fail(monkeypatch, os, "fsync", OSError(errno.ENOSPC, "No space"), lambda _: True)
    with pytest.raises(cardkit.DeckError, match="the disk is full"):
        deck.build()
    assert on_disk() == earlier


def test_a_pdf_open_in_a_viewer_is_named_and_no_other_is_replaced(deck, earlier, monkeypatch):
    held = list(earlier)[1]
    error = PermissionError(errno.EACCES, "Sharing violation", str(held))
    fail(monkeypatch, Path, "open", error, lambda path, *mode: path == held and mode == ("r+b",))
    with pytest.raises(cardkit.DeckError, match=r"rules\.pdf.*open in another program"):
        deck.build()
    assert on_disk() == earlier


@pytest.mark.parametrize("number", [errno.EACCES, errno.EROFS])
def test_a_read_only_folder_is_named(deck, earlier, monkeypatch, number):
    fail(monkeypatch, Path, "open", OSError(number, "Denied"), lambda _, *mode: mode == ("wb",))
    with pytest.raises(cardkit.DeckError, match="the folder is read-only"):
        deck.build()
    assert on_disk() == earlier


def test_a_file_in_place_of_the_output_folder_is_named(deck):
    Path("out").write_bytes(b"")
    with pytest.raises(cardkit.DeckError, match="a file stands where"):
        deck.cards("id: a, name: A").build()
