"""Words what the owner of a deck must know of the look that it was given."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from cardkit.deck.folder import TEMPLATE_FILE
from cardkit.deck.model import Deck
from cardkit.diagnostics import Joined, Message, Plural, all_of, quoted
from cardkit.template.copying.guards import Guards
from cardkit.template.copying.look import Look
from cardkit.template.written_layers import layers_in_file, texts_in


def of_earlier_look(
    kept_as: str | None, settings: Collection[str], icons: Collection[str]
) -> Iterator[Message]:
    """Tells what became of the target's template.yaml, of its settings and of its icons."""
    if kept_as:
        yield Message("The deck's earlier {file} is kept as {name}.", file=TEMPLATE_FILE, name=kept_as)
    if settings:
        yield Plural(
            "The look takes the place of this setting: {settings}.",
            "The look takes the place of these settings: {settings}.",
            count=len(settings),
            settings=Joined("; ", settings),
        )
    if icons:
        yield Plural(
            "The icon {names} stays from the earlier template, since the deck uses it.",
            "The icons {names} stay from the earlier template, since the deck uses them.",
            count=len(icons),
            names=_listed(icons),
        )


def of_files(renamed: Mapping[str, str], missing: Iterable[str]) -> Iterator[Message]:
    """Tells of the files that were copied under other names, or not at all."""
    for old, new in renamed.items():
        yield Message("{old} could not keep its name in this deck, and is copied as {new}.", old=old, new=new)
    for name in dict.fromkeys(missing):
        yield Message("The look names the picture {name}, which its own deck lacks.", name=quoted(name))


def of_declarations(fields: Collection[str], labels: Collection[str], target: Deck) -> Iterator[Message]:
    """Tells of the fields and the labels that were added to deck.yaml."""
    if fields:
        yield Plural(
            "The deck now has the field {names}, which the look uses.",
            "The deck now has the fields {names}, which the look uses.",
            count=len(fields),
            names=_listed(fields),
        )
    if labels:
        yield Plural(
            "The deck now has the label {names}, which the look prints. Check that its words suit this deck.",
            "The deck now has the labels {names}, which the look prints. "
            "Check that their words suit this deck.",
            count=len(labels),
            names=_listed(labels),
        )
    if (fields or labels) and len(target.languages) > 1:
        yield Message("The deck's translations do not have these new words yet.")


def of_adapted_layers(guards: Guards, is_scaled: bool) -> Iterator[Message]:
    """Tells how the copied templates differ from the source's."""
    fields = sorted({field for guarded in guards.values() for field in guarded})
    if fields:
        yield Plural(
            "What shows {names} is left out where a card lacks that field.",
            "What shows {names} is left out where a card lacks those fields.",
            count=len(fields),
            names=_listed(fields),
        )
    if is_scaled:
        yield Message("The look was drawn for cards of another size, and is scaled to this deck's.")


def of_lacking_kinds(look: Look, target: Deck) -> Iterator[Message]:
    """Tells of the faces and the layers that no card of the target will show."""
    named: set[str] = set()
    for file in look.own_files:
        named.update(kind.lower() for kind in file.section("faces"))
        for layer in layers_in_file(file):
            when = layer.get("when", [])
            for condition in when if isinstance(when, list) else [when]:
                if condition.get("field", "").strip("{ }") == "kind":
                    named.update(kind.lower() for _, kind in texts_in(condition.get("is"), "is"))
    kinds = [kind for kind in look.deck.kinds if kind.lower() in named and kind not in target.kinds]
    if kinds:
        yield Plural(
            "The look has a face or layers for the kind {names}, which this deck lacks.",
            "The look has faces or layers for the kinds {names}, which this deck lacks.",
            count=len(kinds),
            names=_listed(kinds),
        )


def _listed(names: Iterable[str]) -> Message:
    return all_of(quoted(name) for name in names)
