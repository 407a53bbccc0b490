"""Finds every message in cardkit's source, and brings the catalogues up to date with them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from babel.messages.extract import extract_from_file

from tools.schema_messages import schema_messages

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "cardkit"

# The classes that make a message, and which of their arguments Babel is to read, counted from 1.
# run.py cannot import them, and has a function of its own.
_KEYWORDS = {"Message": (1,), "Plural": (1, 2), "InContext": ((1, "c"), 2), "launcher_words": (1,)}


@dataclass(frozen=True)
class SourceMessage:
    """A message as the source has it, in English."""

    id: str
    plural: str | None = None
    context: str | None = None


def source_files() -> list[Path]:
    """Returns the files that may hold messages."""
    return sorted([ROOT / "run.py", *PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.schema.json")])


def messages_in(path: Path) -> Iterator[SourceMessage]:
    """Yields the messages of one of the `source_files`."""
    if path.suffix == ".json":
        for text in schema_messages(path):
            yield SourceMessage(text)
        return
    for _line, text, _comments, context in extract_from_file("python", path, _KEYWORDS):
        if isinstance(text, str):
            yield SourceMessage(text, context=context)
        else:
            yield SourceMessage(text[0], plural=text[1], context=context)
