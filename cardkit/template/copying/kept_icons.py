"""Finds the icons that the target's earlier template drew for its cards, which they would otherwise lose."""

from cardkit.deck.model import Deck
from cardkit.deck.rulebook import RULES_FILE
from cardkit.diagnostics import Diagnostics
from cardkit.files.finding import optional_file
from cardkit.files.reading import read_text
from cardkit.files.yaml.tree import plain_copy
from cardkit.template.copying.art import icons_in_text
from cardkit.template.copying.card_sizes import earlier_template
from cardkit.template.copying.look import Look
from cardkit.template.written_layers import Written, expression_of, texts_in


def icons_to_keep(look: Look, target: Deck) -> dict[str, Written]:
    """Returns the entries to add under the new template's `icons`, and under `palette` for their inks."""
    earlier = earlier_template(target.appearance.template, target)
    new = look.template.merged
    named = _icons_named_by(target)
    kept: dict[str, Written] = {}
    for name, icon in earlier.icons.items():
        if name not in named or name in new.icons or icon.place.file.path not in earlier.own_files:
            continue
        kept.setdefault("icons", {})[name] = plain_copy(icon)
        for key, text in texts_in(icon, name):
            ink = expression_of(text).literal if key in ("fill", "stroke") else None
            if isinstance(ink, str) and ink in earlier.palette and ink not in new.palette:
                kept.setdefault("palette", {})[ink] = earlier.palette[ink]
    return kept


def _icons_named_by(deck: Deck) -> set[str]:
    texts = list(texts_in([deck.source, *(card.source for card in deck.cards.values())], ""))
    rulebook = optional_file(deck.folder, RULES_FILE)
    if rulebook:
        texts.append(("text", read_text(rulebook, Diagnostics()).text))
    named = set()
    for key, text in texts:
        if key in ("icon", "symbol", "scene"):
            named.add(text)
        named.update(icons_in_text(text))
    return named
