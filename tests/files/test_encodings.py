"""Bytes become text, a guess is announced, and text becomes the same bytes again."""

from pathlib import Path

from cardkit.diagnostics import Diagnostics
from cardkit.files.encodings import decode


def test_mixed_encodings_are_announced_with_a_garbled_word():
    diagnostics = Diagnostics()
    content = "Niño\n".encode("cp1252") + "Café\n".encode()
    assert decode(content, Path("list"), diagnostics).sample_word == "CafÃ©"
    assert [(each.code, each.line) for each in diagnostics.found] == [("encoding", 2)]
