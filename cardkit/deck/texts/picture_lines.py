"""The line of a rulebook that shows a picture: ![caption](art/us.jpg)."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

# A file's name may stand in angle brackets, and be followed by a title, which is not printed.
_PICTURE_LINE = re.compile(r"!\[(?P<caption>(?:(?!\]\().)*)\]\((?P<target>(?:(?!\]\().)+)\)")
_TITLE = re.compile(r'\s"[^"]*"$')


@dataclass(frozen=True)
class PictureLine:
    """The two parts of such a line, as they were typed."""

    caption: str
    target: str

    def __str__(self) -> str:
        return f"![{self.caption}]({self.target})"

    @property
    def file_name(self) -> str:
        """The name of the picture's file within the deck."""
        name = _TITLE.sub("", self.target).strip()
        return unquote(name.removeprefix("<").removesuffix(">"))


def read_picture_line(line: str) -> PictureLine | None:
    """Returns the parts of a line that holds a picture and nothing else. One on the web does not count."""
    found = _PICTURE_LINE.fullmatch(line.strip())
    if found is None or "://" in found["target"]:
        return None
    return PictureLine(found["caption"], found["target"])
