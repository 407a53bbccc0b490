"""Says where a layer is written in a template."""

from dataclasses import dataclass, replace

from cardkit.files.yaml.schema_checks import ValuePath

DEFAULT = "default"  # the face or the back of the cards that have no other


@dataclass(frozen=True)
class Address:
    """A face, a back or a component; or with `positions`, a layer in it, through any groups on the way."""

    section: str
    name: str
    positions: tuple[int, ...] = ()

    def inner(self, position: int) -> "Address":
        """Returns the address of one of the layers that are listed here."""
        return Address(self.section, self.name, (*self.positions, position))

    @property
    def entry(self) -> "Address":
        """The address of the face, the back or the component that this lies in."""
        return Address(self.section, self.name)

    @property
    def outer(self) -> "Address":
        """The address of what lists this layer."""
        return Address(self.section, self.name, self.positions[:-1])

    @property
    def steps(self) -> ValuePath:
        """The keys and positions that lead to this layer in its file."""
        return (*self.outer.steps_to_layers, self.positions[-1])

    @property
    def steps_to_layers(self) -> ValuePath:
        """The keys and positions that lead to the layers which are listed here."""
        if self.positions:
            return (*self.steps, "layers")
        return (self.section, self.name)

    def holds(self, other: "Address") -> bool:
        """Tells whether another address is this one, or lies inside it."""
        return replace(other, positions=other.positions[: len(self.positions)]) == self

    def after_insertion_at(self, new: "Address") -> "Address":
        """Returns where this layer is once another has been put in."""
        depth = len(new.positions) - 1
        is_beside = Address(self.section, self.name, self.positions[:depth]) == new.outer
        if not is_beside or len(self.positions) <= depth or self.positions[depth] < new.positions[depth]:
            return self
        positions = list(self.positions)
        positions[depth] += 1
        return Address(self.section, self.name, tuple(positions))
