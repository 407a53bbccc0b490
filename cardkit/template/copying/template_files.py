"""Copies a look's template files as text, and splices in only what the target needs changed."""

from functools import partial
from pathlib import Path

from cardkit.deck.folder import TEMPLATE_FILE
from cardkit.deck.model import Deck
from cardkit.deck.schema_copies import pointed_at_schema_copy
from cardkit.diagnostics import whole_file
from cardkit.files.finding import find_inside
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import yaml_document
from cardkit.files.yaml.tree import plain_copy
from cardkit.template.copying.art import ArtCopier, icons_in_text, names_that_reach, rename_literals
from cardkit.template.copying.card_sizes import TargetSizes
from cardkit.template.copying.file_copies import TEMPLATES, FileCopies
from cardkit.template.copying.game_components import new_component_names, with_components_renamed
from cardkit.template.copying.guards import Guards, add_guard
from cardkit.template.copying.kept_icons import icons_to_keep
from cardkit.template.copying.look import Look, SourceTemplate
from cardkit.template.loading.merging import usual_template
from cardkit.template.written_layers import Written, layers_in_file, layers_in_template


class TemplateCopier:
    """Plans the copy of each of a look's template files, and of all that they name."""

    def __init__(self, look: Look, target: Deck, copies: FileCopies, art: ArtCopier, guards: Guards) -> None:
        self._look = look
        self._target = target
        self._copies = copies
        self._art = art
        self._guards = guards
        self._sizes = TargetSizes(look, target)
        self._component_names = new_component_names(look, target)
        self.kept_icons = icons_to_keep(look, target)
        self.names: dict[Path, str] = {}  # of each file in the target, by its path in the source
        self.template_yaml: bytes | None = None  # apart from the others, since its name is fixed
        self.is_scaled = False

        layers = [layer for template in look.templates for layer in layers_in_template(template.merged)]
        layers += [layer for source in look.own_files for layer in layers_in_file(source)]
        self._picture_names = names_that_reach("picture", layers)
        self._icon_names = names_that_reach("icon", layers)

    def copy_all(self) -> None:
        """Plans the copies of the deck's template and of those of its kinds."""
        for template in self._look.templates:
            if template.main_file and template.main_file not in self.names:
                self._copy_main_file(template, template.main_file)
            self._copy_icons_of_bundled_layers(template)
        if self.kept_icons and self._look.template.main_file is None:
            self.template_yaml = yaml_document({"format": 1, **self.kept_icons}).encode()

    def _copy_main_file(self, template: SourceTemplate, path: Path) -> None:
        file = self._rewritten(path)
        included = file.data.get("include", [])
        for index, name in enumerate(included):
            original = find_inside(self._look.deck.folder, name, whole_file(path))
            if original not in self.names:
                self._add(self._rewritten(original))
            if self.names[original] != self._copies.name_of(original):
                included[index] = self.names[original]

        added: Written = {}
        # A file that is named under `template:` extends the usual template of whichever deck it is in.
        if "extends" not in file.data and usual_template(self._look.deck) != usual_template(self._target):
            added["extends"] = template.base
        if designed_for := self._sizes.designed_for(template):
            file.data.pop("designed_for", None)
            added["designed_for"] = designed_for
            self.is_scaled = True
        file.data = {"format": file.data["format"], **added, **file.data}
        if template is self._look.template:
            for section, entries in self.kept_icons.items():
                file.data.setdefault(section, {}).update(entries)
        self._add(file)

    def _rewritten(self, path: Path) -> YamlFile:
        file = YamlFile(path, with_components_renamed(path, self._component_names))
        place = whole_file(path)
        if "fonts" in file.data:
            file.data["fonts"] = self._art.fonts(file.data["fonts"], place)
        for number, layer in enumerate(layers_in_file(file.data)):
            rename_literals(layer, "picture", self._picture_names, partial(self._art.picture, place=place))
            rename_literals(layer, "icon", self._icon_names, partial(self._art.icon, place=place))
            if isinstance(layer.get("text"), str):
                layer["text"] = self._art.text(layer["text"], place)
            if layer.get("name") in self._component_names:
                layer["name"] = self._component_names[layer["name"]]
            for field in self._guards.get((path, number), ()):
                add_guard(layer, field)
        return file

    def _add(self, file: YamlFile) -> None:
        content = file.changes().get(file.path, file.saved)
        name = self._copies.name_of(file.path)
        content = pointed_at_schema_copy(self._target, self._target.folder / name, content)
        if name.lower() == TEMPLATE_FILE:
            self.template_yaml = content
            self.names[file.path] = TEMPLATE_FILE
        else:
            self.names[file.path] = self._copies.add(file.path, content, TEMPLATES)

    def _copy_icons_of_bundled_layers(self, template: SourceTemplate) -> None:
        """The source may have redrawn an icon that a bundled layer names. That name cannot be changed."""
        copy = partial(self._art.icon, place=whole_file(self._look.deck.file), can_be_renamed=False)
        for layer in layers_in_template(template.merged):
            rename_literals(plain_copy(layer), "icon", self._icon_names, copy)
            for name in icons_in_text(str(layer.get("text", ""))):
                copy(name)
