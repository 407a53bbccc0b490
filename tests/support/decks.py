"""Decks for a test to work on."""

import shutil
from pathlib import Path
from textwrap import dedent

import yaml

import cardkit

from support.pdfs import read_pdf

ROOT = Path(__file__).resolve().parents[2]
DEAL = ROOT / "cards" / "monopoly-deal"
FONTS = ROOT / "templates" / "general" / "fonts"
HEADER = "format: 1\nlanguage: en\n"


class Folder:
    def __init__(self, path):
        self.path = path
        path.mkdir(parents=True, exist_ok=True)

    def __fspath__(self):
        return str(self.path)

    def __truediv__(self, name):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        return self.path / name

    def as_deal(self, translated=False):
        left_out = None if translated else shutil.ignore_patterns("translations")
        shutil.copytree(DEAL, self.path, dirs_exist_ok=True, ignore=left_out)
        return self

    def write(self, text, name="deck.yaml"):
        (self / name).write_bytes(dedent(text).encode() if isinstance(text, str) else text)
        return self

    def cards(self, *cards, settings=""):
        """Each card is the inside of a { } group. With no settings, the first is on line 4."""
        settings = dedent(settings).strip()
        lines = "".join(f"  - {{{card}}}\n" for card in cards)
        return self.write(HEADER + (settings and settings + "\n") + "cards:\n" + lines)

    def face(self, *layers, more=""):
        lines = "".join(f"    - {layer}\n" for layer in layers)
        return self.write(f"format: 1\nfaces:\n  default:\n{lines}{more}", "template.yaml")

    def read(self, name="deck.yaml"):
        return (self / name).read_text(encoding="utf-8")

    def replace(self, old, new, name="deck.yaml"):
        text = self.read(name)
        assert old in text
        return self.write(text.replace(old, new, 1).encode(), name)

    def files(self):
        return {path: path.read_bytes() for path in self.path.rglob("*") if path.is_file()}

    def values(self, name="deck.yaml"):
        return yaml.safe_load(self.read(name))

    def line_of(self, text, name="deck.yaml"):
        return self.read(name).split(text)[0].count("\n") + 1

    def diagnostics(self):
        return list(cardkit.check(self).diagnostics)

    def problem(self):
        found = self.diagnostics()
        assert len(found) == 1, "\n".join(map(str, found))
        return found[0]

    def build(self, **options):
        return cardkit.build(self, out=self.path.parent / "out", **options)

    def pages(self, file=0, **options):
        return read_pdf(self.build(**options).files[file])

    def printed(self, **options):
        return [card for page in self.pages(**options) for card in page.cards]
