"""Changes a YAML file's values, and leaves its comments and layout as they were.

The caller changes a copy of the values. `splicing` then rewrites only the stretches of text that hold a
difference. The result is read again, and is refused unless it holds exactly what the caller asked for.
"""

from pathlib import Path
from typing import Any

from cardkit.diagnostics import DeckError, Diagnostics, Message, deck_error, whole_file
from cardkit.files import limits
from cardkit.files.raw_text import RawText
from cardkit.files.reading import as_text, read_bytes, too_large
from cardkit.files.yaml.parsing import parse_yaml
from cardkit.files.yaml.splicing import splice_changes
from cardkit.files.yaml.tree import is_same, plain_copy


class YamlFile:
    """A file's values as `data`, to be changed at will, and the bytes that would then hold them."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """`content`, if it is given, stands for what the file holds."""
        self.path = path
        self.saved = read_bytes(path) if content is None else content
        self._saved_data = values_in(self.saved, path)
        self.data: dict[str, Any] = plain_copy(self._saved_data)

    def changes(self) -> dict[Path, bytes]:
        """Returns the file's new content by its path, ready for saving, or nothing if it is unchanged."""
        if is_same(self._saved_data, self.data):
            return {}
        raw = RawText(self.saved, self.path)
        splice_changes(raw, self._saved_data, self.data)
        return {self.path: self.checked(raw.content())}

    def checked(self, content: bytes) -> bytes:
        """Returns a new content for the file. Raises DeckError unless it holds exactly `data`."""
        if len(content) > limits.FILE_BYTES:
            raise too_large(self.path, limits.FILE_BYTES)
        if not self._reads_back(content):
            message = Message(
                "this change cannot be made safely: "
                "the value may be shared through an anchor (&) or alias (*)"
            )
            raise deck_error(
                "cannot-edit", whole_file(self.path), message, Message("make it in a text editor")
            )
        return content

    def _reads_back(self, content: bytes) -> bool:
        try:
            return is_same(_parse(content, self.path), self.data)
        except DeckError as error:
            if error.diagnostics[0].code == "limit":
                raise
            return False


def values_in(content: bytes, path: Path) -> Any:
    """Returns the values that some content of a YAML file holds, as ordinary dicts and lists."""
    return plain_copy(_parse(content, path))


def _parse(content: bytes, path: Path) -> object:
    unreported = Diagnostics()  # whoever opens the deck reports them
    return parse_yaml(as_text(content, path, unreported), unreported)
