"""Finds the fields and the labels that a look's templates name, and that the target has yet to declare."""

from cardkit.deck.model import Deck
from cardkit.deck.texts.markup import MarkupError, Placeholder, escape, parse_markup
from cardkit.deck.texts.placeholders import plain
from cardkit.deck.values import Wording, find
from cardkit.diagnostics import whole_file
from cardkit.files.yaml.formatting import Inline
from cardkit.files.yaml.tree import plain_copy
from cardkit.template.copying.art import ArtCopier
from cardkit.template.copying.look import Look
from cardkit.template.written_layers import paths_named_in


def fields_to_declare(look: Look, target: Deck) -> dict[str, Inline]:
    """Returns the entries to add under the target's `fields`."""
    source = look.deck
    named = {path[0] for file in look.own_files for path in paths_named_in(file)}
    lacking = named.intersection(source.field_names).difference(target.field_names)
    declared = source.source.section("fields")

    fields = {}
    for name in declared:
        if name in lacking:
            field = Inline(plain_copy(declared[name]))
            field.pop("required", None)  # no card of the target has it yet
            label = source.fields[name].label
            if label and "label" in field:
                field["label"] = _markup_for(label, target)
            fields[name] = field
    for name in sorted(lacking.difference(declared)):  # those that a ruleset or a set gave the source
        fields[name] = Inline(print=False)
    return fields


def labels_to_declare(look: Look, target: Deck, art: ArtCopier) -> dict[str, str]:
    """Returns the entries to add under the target's `labels`."""
    named = {path[:2] for file in look.own_files for path in paths_named_in(file)}
    labels = {}
    for key, label in look.deck.labels.items():
        if ("labels", key) in named and key not in target.labels:
            labels[key] = art.text(_markup_for(label, target), whole_file(look.deck.file))
    return labels


def _markup_for(text: Wording, target: Deck) -> str:
    """A text that quotes what the target lacks, such as one of the source's rules, is copied as it prints."""
    try:
        paths = [piece.path for piece in parse_markup(text.markup) if isinstance(piece, Placeholder)]
    except MarkupError:
        return escape(text.markup)
    if all(find(target.scope, path) is not None for path in paths):
        return text.markup
    return escape(plain(text))
