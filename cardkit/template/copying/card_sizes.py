"""Keeps the target's cards at their size, and lets a design that was drawn for another size scale to it."""

from cardkit.deck.model import Appearance, Deck, Named
from cardkit.deck.sizes import NAMED_SIZES, OneLength, Size
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.template.copying.look import Look, SourceTemplate
from cardkit.template.cuts import cut_of
from cardkit.template.loading.merged import MergedTemplate
from cardkit.template.loading.merging import merge_template


class TargetSizes:
    """Knows the sizes that the target's cards have before the copy, which may come from their template."""

    def __init__(self, look: Look, target: Deck) -> None:
        self._look = look
        self._target = target
        self._of_templates: dict[Named | None, Size] = {}

    def to_write(self) -> dict[str | None, str]:
        """Returns the `size` that each kind needs to keep its size, by id. The deck's is under None."""
        target = self._target
        sizes: dict[str | None, str] = {}
        if target.appearance.size:
            return sizes
        decks_size = self._size_of(target.appearance)
        if decks_size != self._look.template.merged.size:
            sizes[None] = _written_size(decks_size)
        for kind in target.kinds.values():
            size = self._size_of(kind.appearance)
            template = self._look.template_for(kind.id, target)
            if None in sizes:
                new_size = decks_size
            elif template:
                new_size = template.merged.size
            else:
                continue
            if kind.appearance.size is None and size != new_size:
                sizes[kind.id] = _written_size(size)
        return sizes

    def designed_for(self, template: SourceTemplate) -> list[str]:
        """Returns the `designed_for` to add to a template's main file, or nothing if it needs none."""
        designs = [*template.merged.faces.values(), *template.merged.backs.values()]
        if all(design.bundled_in or design.designed_for for design in designs):
            return []
        for card in self._target.cards.values():
            if self._look.template_for(card.kind, self._target) is not template:
                continue
            size = cut_of(card.appearance, self._size_of(card.appearance)).size
            if size != template.card_size and size != self._size_in_source(card.kind, template):
                return [_written_size(template.card_size)]
        return []

    def _size_in_source(self, kind: str, template: SourceTemplate) -> Size | None:
        if kind not in self._look.deck.kinds:
            return None
        return cut_of(self._look.deck.kinds[kind].appearance, template.merged.size).size

    def _size_of(self, appearance: Appearance) -> Size:
        if appearance.size:
            return appearance.size
        named = appearance.template
        if named not in self._of_templates:
            self._of_templates[named] = earlier_template(named, self._target).size
        return self._of_templates[named]


def earlier_template(named: Named | None, target: Deck) -> MergedTemplate:
    """Returns a template that the target has now. A broken one, which a copy may mend, counts as empty."""
    try:
        return merge_template(named, target, Diagnostics())
    except DeckError:
        return MergedTemplate()


def _written_size(size: Size) -> str:
    if isinstance(size, OneLength):
        return f"{size.width:g} mm"
    for name, named_size in NAMED_SIZES.items():
        if size == named_size:
            return name
    return f"{size.width:g} x {size.height:g} mm"
