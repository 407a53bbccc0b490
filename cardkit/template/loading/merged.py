"""The entries of a template's files once they have been merged, and before they are read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from cardkit.deck.looks import GENERAL
from cardkit.deck.named_fonts import FontSource
from cardkit.deck.sizes import NAMED_SIZES, Size
from cardkit.diagnostics import Place
from cardkit.files.yaml.tree import Map, Seq

# A file of `general` with further faces and backs, or other ones. It is read only for cards that need it.
# Another look has those of `general`, and over them what it has in a file of the same name.
Variant = Literal["tokens", "round-cards", "round-corners", "answers"]


@dataclass(frozen=True)
class DesignSource:
    """The layers of a face or a back, with the sizes that their file was designed for."""

    layers: Seq
    designed_for: tuple[Size, ...]
    bundled_in: str | None


@dataclass(frozen=True)
class Addition:
    """An entry in one of the deck's own files that replaces no earlier entry."""

    section: str
    name: str
    place: Place


@dataclass
class MergedTemplate:
    """The entries of all of a template's files, by name, not yet read."""

    variant: Variant | None = None
    extends: str = GENERAL  # the bundled template that the deck uses, or that its own file extends
    main_file: Path | None = None  # the deck's own, if it has one
    size: Size = NAMED_SIZES["poker"]
    kind_inks: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    palette: dict[str, str] = field(default_factory=dict)
    fonts: dict[str, FontSource] = field(default_factory=dict)
    styles: dict[str, Map] = field(default_factory=dict)
    icons: dict[str, Map] = field(default_factory=dict)
    icon_set_files: dict[str, Path] = field(default_factory=dict)
    components: dict[str, Seq] = field(default_factory=dict)
    faces: dict[str, DesignSource] = field(default_factory=dict)
    backs: dict[str, DesignSource] = field(default_factory=dict)
    figures: dict[str, Map] = field(default_factory=dict)
    own_files: set[Path] = field(default_factory=set)  # those in the deck's folder
    adapted: set[tuple[str, str]] = field(default_factory=set)  # the section and name of each such entry
    additions: list[Addition] = field(default_factory=list)

    def names_in(self, section: str) -> list[str]:
        """Returns the names of the entries in one section, such as "styles"."""
        return list(getattr(self, section))

    def is_own(self, entry: Map | Seq) -> bool:
        """Tells whether an entry stands in one of the deck's own files."""
        return entry.place.file.path in self.own_files

    def add_missing(self, other: "MergedTemplate", sections: tuple[str, ...]) -> None:
        """Takes from some sections of another template the entries that this one lacks."""
        for section in sections:
            entries = getattr(self, section)
            for name, entry in getattr(other, section).items():
                entries.setdefault(name, entry)

    def layers_of(self, section: str, name: str) -> Seq:
        """Returns the layers of a face, a back, a figure or a component."""
        if section == "figures":
            layers: Seq = self.figures[name]["layers"]
            return layers
        if section == "components":
            return self.components[name]
        designs = self.faces if section == "faces" else self.backs
        return designs[name].layers

    def has_added(self, section: str, name: str) -> bool:
        """Tells whether the deck's files have an entry that replaces none of the bundled template's."""
        return any((added.section, added.name) == (section, name) for added in self.additions)
