"""Tells an import or a comparison what it needs to know of an SVG file.

Nothing here raises for a bad SVG, which is reported when its card is drawn.
"""

from dataclasses import dataclass
from pathlib import Path

from cardkit.files.svg.document import Svg, SvgReader
from cardkit.files.svg.errors import SvgError
from cardkit.files.svg.lengths import SvgSize, stated_size
from cardkit.files.units import MILLIMETRES


@dataclass(frozen=True)
class InspectedSvg:
    """An SVG file that could be read, with the files that it links to."""

    svg: Svg
    linked_files: list[Path]
    digest: bytes  # of them all

    @property
    def size(self) -> SvgSize | None:
        """Its size in CSS pixels, if it states one."""
        return stated_size(self.svg.root)

    @property
    def has_size_on_paper(self) -> bool:
        """Whether its size is given in millimetres or the like, rather than in pixels."""
        return self.svg.root.get("width", "").strip().endswith(tuple(MILLIMETRES))

    def self_contained(self) -> bytes:
        """Returns an SVG that holds the pictures which this one links to, and so can be moved alone."""
        for each in self.svg.with_inner_svgs():
            for element, address in each.lost_links.items():
                element.set("href", address)  # so that the copy gets the warning that they are lost
        return self.svg.markup().encode()


def inspect_svg(file: Path, folder: Path) -> InspectedSvg | None:
    """Reads an SVG that may link to files within `folder`. Returns None if it cannot be read."""
    reader = SvgReader(folder, file.relative_to(folder).as_posix())
    try:
        svg = reader.read(file)
    except (SvgError, OSError):
        return None
    return InspectedSvg(svg, reader.linked_files, reader.digest)
