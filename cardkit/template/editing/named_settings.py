"""Changes what a template keeps by name: its styles, its typefaces and its components."""

from collections.abc import Mapping, Sequence

from cardkit.deck.named_fonts import FALLBACK, FONT_USES, TEXT
from cardkit.diagnostics import ArgumentError, Message
from cardkit.files.naming import UniqueNames
from cardkit.files.yaml.formatting import Inline
from cardkit.files.yaml.tree import Map
from cardkit.template.editing.addresses import Address
from cardkit.template.editing.editor import TemplateEditor
from cardkit.template.editing.formatting import TEXT_SETTINGS, inline
from cardkit.template.editing.layer_tree import PlacedLayer
from cardkit.template.written_layers import layers_in_template


def save_style(editor: TemplateEditor, layer: PlacedLayer, words: str | None) -> None:
    """Moves a text's settings into a new style that is named from some words; with none, into its own."""
    styles = editor.template.styles
    present = layer.source.get("style")
    settings = {key: inline(layer.source[key]) for key in TEXT_SETTINGS if key in layer.source}
    if words is None and present:
        name = present
        base = editor.files.own_entry("styles", name) or {}
    else:
        name = UniqueNames(styles).new(words or "", otherwise="style")
        base = inline(styles.get(present or "", {}))
    editor.files.put_entry("styles", name, Inline({**base, **settings}))
    editor.set_values(layer.address, {**dict.fromkeys(settings), "style": name})


def give_typeface(
    editor: TemplateEditor, layers: Sequence[PlacedLayer], words: str, files: Mapping[str, str]
) -> None:
    """Sets some texts in a typeface. The deck's own that they had goes, if nothing else is set in it."""
    template = editor.template
    typeface = files["regular"] if len(files) == 1 else dict(files)
    same = [name for name, source in template.fonts.items() if source.fonts[name] == typeface]
    reserved = [TEXT, FALLBACK, *FONT_USES]
    name = next((name for name in same if name not in reserved), None)
    if name is None:
        name = UniqueNames([*reserved, *template.fonts]).new(words, otherwise="font")
        editor.files.put_entry("fonts", name, typeface)
    for layer in layers:
        editor.set_values(layer.address, {"font": name})
    drop_unused_typefaces(editor, [layer.source for layer in layers], kept=name)


def drop_unused_typefaces(editor: TemplateEditor, leaving: Sequence[Map], kept: object = None) -> None:
    """Removes the deck's own typefaces that only some layers are set in, as those go or take another."""
    template = editor.template
    gone = set(map(id, leaving))
    staying = [
        each for each in [*template.styles.values(), *layers_in_template(template)] if id(each) not in gone
    ]
    unused = {each["font"] for each in leaving if "font" in each} - {each.get("font") for each in staying}
    for name in sorted(unused - {kept, *FONT_USES}):
        if editor.files.own_entry("fonts", name):
            editor.files.put_entry("fonts", name, None)


def save_component(editor: TemplateEditor, group: PlacedLayer, words: str) -> None:
    """Makes a component of a group's layers, so that other faces can use them too."""
    if group.source["type"] != "group":
        raise ArgumentError(Message("choose a group"))
    name = UniqueNames(editor.template.components).new(words, otherwise="part")
    component = Address("components", name)
    # A look arranges its fields otherwise once it has a component that is not adapted.
    is_in_a_look = bool(editor.template.adapted) or not editor.template.own_files
    editor.put_design(component, [], is_adapted=is_in_a_look)
    for position in range(len(group.inner)):
        editor.move(group.address.inner(0), component.inner(position))
    editor.set_values(group.address, {"type": "component", "name": name, "layers": None})
