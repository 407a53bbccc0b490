"""Changes what a template keeps by name: its styles, its typefaces and its components."""

from collections.abc import Iterator, Mapping

from cardkit.deck.named_fonts import FALLBACK, FONT_USES, TEXT
from cardkit.diagnostics import ArgumentError, Message
from cardkit.files.naming import UniqueNames
from cardkit.files.yaml.formatting import Inline
from cardkit.files.yaml.tree import Map, Seq
from cardkit.template.editing.editor import Address, TemplateEditor
from cardkit.template.editing.formatting import TEXT_SETTINGS, formatted_layer, inline
from cardkit.template.editing.layer_tree import PlacedLayer
from cardkit.template.loading.merged import MergedTemplate


def save_style(editor: TemplateEditor, layer: PlacedLayer, words: str | None) -> None:
    """Moves a text's settings into a new style that is named from some words; with none, into its own."""
    styles = editor.template.styles
    present = layer.source.get("style")
    settings = {key: inline(layer.source[key]) for key in TEXT_SETTINGS if key in layer.source}
    if words is None and present:
        name = present
        base = editor.own_entry("styles", name) or {}
    else:
        name = UniqueNames(styles).new(words or "", otherwise="style")
        base = inline(styles.get(present or "", {}))
    editor.put_entry("styles", name, Inline({**base, **settings}))
    editor.set_values(layer.address, {**dict.fromkeys(settings), "style": name})


def give_typeface(editor: TemplateEditor, layer: PlacedLayer, words: str, files: Mapping[str, str]) -> None:
    """Sets a text in a typeface. The deck's own that it had before goes, if nothing else is set in it."""
    template = editor.template
    typeface = files["regular"] if len(files) == 1 else dict(files)
    same = [name for name, source in template.fonts.items() if source.fonts[name] == typeface]
    reserved = [TEXT, FALLBACK, *FONT_USES]
    name = next((name for name in same if name not in reserved), None)
    if name is None:
        name = UniqueNames([*reserved, *template.fonts]).new(words, otherwise="font")
        editor.put_entry("fonts", name, typeface)
    editor.set_values(layer.address, {"font": name})
    drop_unused_typeface(editor, layer, name)


def drop_unused_typeface(editor: TemplateEditor, layer: PlacedLayer, new_font: object) -> None:
    """Removes the deck's own typeface that a text is giving up, if it was the only one to be set in it."""
    template = editor.template
    old = layer.source.get("font")
    if old is None or old == new_font or old in FONT_USES:
        return
    users = [each for each in [*template.styles.values(), *_all_layers(template)] if each.get("font") == old]
    if len(users) == 1 and editor.own_entry("fonts", old):
        editor.put_entry("fonts", old, None)


def save_component(editor: TemplateEditor, group: PlacedLayer, words: str) -> None:
    """Makes a component of a group's layers, so that other faces can use them too."""
    if group.source["type"] != "group":
        raise ArgumentError(Message("choose a group"))
    name = UniqueNames(editor.template.components).new(words, otherwise="part")
    editor.put_design(Address("components", name), [formatted_layer({"type": "ellipse"})], is_adapted=False)
    if editor.template.adapted or not editor.template.own_files:  # the look keeps arranging its fields
        editor.mark_as_adapted(Address("components", name))
    editor.insert(group.address.inner(len(group.inner)), {"type": "ellipse"})
    for position in range(len(group.inner)):
        editor.move(group.address.inner(0), Address("components", name, (position,)))
    editor.remove(Address("components", name, (len(group.inner),)))
    editor.set_values(group.address, {"type": "component", "name": name, "layers": None})


def components_within(layers: Seq, template: MergedTemplate) -> set[str]:
    """Returns the components that some layers use, and those that these use in turn."""
    found: set[str] = set()
    waiting = [layers]
    while waiting:
        for layer in _with_inner_layers(waiting.pop()):
            if layer["type"] == "component" and layer["name"] not in found:
                found.add(layer["name"])
                waiting.append(template.components[layer["name"]])
    return found


def _all_layers(template: MergedTemplate) -> Iterator[Map]:
    for design in [*template.faces.values(), *template.backs.values()]:
        yield from _with_inner_layers(design.layers)
    for layers in [
        *template.components.values(),
        *(figure["layers"] for figure in template.figures.values()),
    ]:
        yield from _with_inner_layers(layers)


def _with_inner_layers(layers: Seq) -> Iterator[Map]:
    for layer in layers:
        yield layer
        yield from _with_inner_layers(layer.get("layers", ()))
