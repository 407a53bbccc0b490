"""Reads rules.md into blocks. Markdown gives the blocks; their text is cardkit's inline markup."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cardkit.deck.model import Deck
from cardkit.deck.translation import RULEBOOK
from cardkit.deck.values import Record, Wording
from cardkit.diagnostics import Diagnostics, Place, SourceFile, check_format_version, quoted
from cardkit.files.naming import slug
from cardkit.files.reading import optional_file, place_at, read_text

RULES_FILE = "rules.md"

Align = Literal["left", "centre", "right"]

_ALIGNS: dict[str, Align] = {"text-align:center": "centre", "text-align:right": "right"}
_FORMAT = 1
_KEY_WORDS = 4
_FORMAT_LINE = re.compile(r"<!-- *format: *(\d{1,6}) *-->")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_OTHER_MARKDOWN = re.compile(
    r"!?\[[^\]\n]*\]\([^)\n]*\)|\b__?[^\W_][^_\n]*__?\b|&#?\w+;|(?<!`)`[^`\n]+`|~~\w"
)
_PLACEHOLDER = re.compile(r"\{[^{}\n]*\}")
_BAR = re.compile(r"(?<!\\)\|")
_LINE_BREAK = re.compile(r"(?: {2,}|\\)\n *")


@dataclass(frozen=True)
class Prose:
    role: Literal["title", "heading", "subheading", "paragraph", "item", "note"]
    text: Wording
    marker: str = ""  # of a list item: its number, or "-"
    level: int = 0  # how many lists it is inside


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Wording, ...], ...]
    aligns: tuple[Align, ...]


@dataclass(frozen=True)
class Figure:
    """A fenced block: one of the template's figures, the paths of what it shows, and its text."""

    name: str
    paths: tuple[str, ...]
    text: Wording
    place: Place


@dataclass(frozen=True)
class PageBreak:
    pass


Block = Prose | Table | Figure | PageBreak


def read_rulebook(deck: Deck, diagnostics: Diagnostics) -> list[Block] | None:
    path = optional_file(deck.folder, RULES_FILE)
    if path is None:
        return None
    source = read_text(path, diagnostics)
    if version := _FORMAT_LINE.search(source.text):
        check_format_version(int(version[1]), _FORMAT, place_at(source, version.start()))
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source.text)
    for other in _OTHER_MARKDOWN.finditer(_PLACEHOLDER.sub("", text)):
        place = Place(source, other.string.count("\n", 0, other.start()) + 1)
        hint = "only **bold** and *italic* are set; for a picture, show a card that carries it"
        diagnostics.warn("markdown", place, f"{quoted(other[0])} is printed as it is typed", hint)
    # A filter's bar would end a table's cell.
    text = _PLACEHOLDER.sub(lambda placeholder: _BAR.sub(r"\\|", placeholder[0]), text)
    parser = (
        MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "reference"])
    )
    blocks = _Reader(source, text.split("\n"), deck, diagnostics).read(parser.parse(text))
    texts, keys = texts_of(blocks), Counter[str]()
    for each in texts:
        name = slug(" ".join(re.findall(r"[^\W_]+", each.source)[:_KEY_WORDS])) or "text"
        keys[name] += 1
        each.path = (RULEBOOK, name if keys[name] == 1 else f"{name}_{keys[name]}")
    if deck.translation:
        deck.translation.follow(texts)
        for each in texts:
            deck.translation.apply(each)
    return blocks


def texts_of(blocks: list[Block]) -> list[Wording]:
    texts: list[Wording] = []
    for block in blocks:
        if isinstance(block, Table):
            texts += [cell for row in block.rows for cell in row]
        elif not isinstance(block, PageBreak):
            texts.append(block.text)
    return [text for text in texts if text.source]


def all_texts(deck: Deck, diagnostics: Diagnostics) -> dict[str, Wording]:
    """All that a translation covers, by key. The labels come last, since few need any work."""
    texts = [*deck.texts.values(), *texts_of(read_rulebook(deck, diagnostics) or [])]
    return {text.key: text for text in sorted(texts, key=lambda text: text.path[0] == "labels")}


class _Reader:
    def __init__(self, source: SourceFile, lines: list[str], deck: Deck, diagnostics: Diagnostics) -> None:
        self.source = source
        self.lines = lines
        self.diagnostics = diagnostics
        self.deck = deck
        self.blocks: list[Block] = []
        self.open: list[Token] = []
        self.marker = ""
        self.numbers: list[int | None] = []  # the next number of each open list
        self.rows: list[list[Wording]] = []
        self.aligns: list[Align] = []

    def read(self, tokens: list[Token]) -> list[Block]:
        for token in tokens:
            if token.nesting > 0:
                self._open(token)
            elif token.nesting < 0:
                self._close(token)
            elif token.type == "inline":
                self._inline(token)
            elif token.type == "fence":
                self._fence(token)
            elif token.type == "hr":
                self.blocks.append(PageBreak())
        return self.blocks

    def _fence(self, token: Token) -> None:
        name, *paths = token.info.split() or [""]
        text = self._wording(token.content.strip(), token)
        start, end = token.map or (0, 0)
        if end - start < 2 or not self.lines[end - 1].strip().endswith(token.markup):
            message = "this block is never closed, and would swallow the rest of the rulebook"
            self.diagnostics.error("markdown", text.place, message, f"end it with a line of {token.markup}")
        else:
            self.blocks.append(Figure(name, tuple(paths), text, text.place))

    def _check_cells(self, row: Token) -> None:
        place = self._wording("", row).place
        if len(_BAR.split(self.lines[place.line - 1].strip().strip("|"))) > len(self.rows[0]):
            hint = "add a column to the header; to print a bar, write \\|"
            self.diagnostics.error(
                "markdown", place, "this row has more cells than the table has columns", hint
            )

    def _open(self, token: Token) -> None:
        self.open.append(token)
        if token.tag in ("ul", "ol"):
            self.numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
        elif token.tag == "li":
            number = self.numbers[-1]
            self.marker = "-" if number is None else str(number)
            self.numbers[-1] = None if number is None else number + 1
        elif token.tag == "tr":
            self.rows.append([])
        elif token.tag == "th":
            self.aligns.append(_ALIGNS.get(str(token.attrs.get("style")), "left"))

    def _close(self, token: Token) -> None:
        opening = self.open.pop()
        if token.tag == "tr":
            self._check_cells(opening)
        elif token.tag in ("ul", "ol"):
            self.numbers.pop()
        elif token.tag == "table":
            self.blocks.append(Table(tuple(map(tuple, self.rows)), tuple(self.aligns)))
            self.rows, self.aligns = [], []

    def _inline(self, token: Token) -> None:
        lines = (" ".join(part.split("\n")) for part in _LINE_BREAK.split(token.content))
        text = self._wording("\n".join(lines), token)
        tag = self.open[-1].tag
        if tag in ("th", "td"):
            self.rows[-1].append(text)
        elif tag != "p":
            self.blocks.append(
                Prose("title" if tag == "h1" else "heading" if tag == "h2" else "subheading", text)
            )
        elif self.numbers:
            self.blocks.append(Prose("item", text, self.marker, len(self.numbers)))
            self.marker = ""
        else:
            is_quoted = any(each.tag == "blockquote" for each in self.open)
            self.blocks.append(Prose("note" if is_quoted else "paragraph", text))

    def _wording(self, text: str, token: Token) -> Wording:
        line = token.map[0] + 1 if token.map else 1
        place = Place(self.source, line, 1, len(self.source.line(line)))
        source, language = text.replace("\\|", "|"), self.deck.source.get("language", "")
        return Wording(source, place, "the rulebook", Record(), self.deck.scope, language=language)
