"""An export replaces the last one, and touches nothing else."""

from pathlib import Path

from support.commands import codes, done, refused
from support.exports import (
    exported,
    plain,
    visible_files,
)


def test_an_earlier_export_goes_and_the_users_files_stay(deck):
    plain(deck, *(f"id: {key}, name: {key}" for key in "abc"))
    exported(deck, "png", "--dpi", "30")
    singles = exported(deck, "singles")
    mine = {Path("out", name).absolute() for name in ("faces/c.png", "faces/mine.png", "notes.txt")}
    for file in mine:
        file.write_text("mine", encoding="utf-8")
    output = done("export", plain(deck), "--to", "png", "--out", "out", "--dpi", "30")
    assert visible_files() == {*map(Path, output["files"]), *singles, *mine}
    assert codes(output) == ["old-export"]


def test_a_file_of_the_users_is_not_overwritten(deck):
    (file,) = exported(plain(deck), "singles")
    file.write_bytes(b"mine")
    assert refused("export", deck, "--to", "singles", "--out", "out")["code"] == "exists"
    assert file.read_bytes() == b"mine"


def test_a_record_cannot_remove_a_file_outside_its_folder(deck):
    (file,) = exported(plain(deck), "singles")
    outside = file.rename("kept.pdf")
    record = Path("out/.last-singles-export.json")
    record.write_bytes(record.read_bytes().replace(b"singles.pdf", b"../kept.pdf"))
    exported(deck, "singles")
    assert outside.exists()
