"""Gives the target's deck.yaml the settings of a look, in the place of those of its earlier one."""

from collections.abc import Collection, Mapping
from pathlib import Path

from cardkit.deck.folder import is_own_template
from cardkit.deck.model import ANSWER, Deck
from cardkit.deck.named_fonts import FALLBACK
from cardkit.deck.slots import CARD_KEYS, EMPTY, SLOTS
from cardkit.diagnostics import whole_file
from cardkit.files.loose_values import known_name
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import Inline, inline_value
from cardkit.files.yaml.tree import Map, is_same, plain_copy
from cardkit.template.copying.art import ArtCopier
from cardkit.template.copying.card_sizes import TargetSizes
from cardkit.template.copying.look import Look, SourceTemplate, kind_settings
from cardkit.template.loading.merging import usual_template
from cardkit.template.written_layers import Written

_LOOK_OF_A_BACK = ("design", "ink", "picture")
_LONG_SECTIONS = ("kinds", "fields", "colours", "rules", "labels", "cards")


class SettingsCopier:
    """Edits the target's deck.yaml. `template_names` has the target's name for each copied template file."""

    def __init__(self, look: Look, target: Deck, art: ArtCopier, template_names: Mapping[Path, str]) -> None:
        self._look = look
        self._source = look.deck
        self._target = target
        self._art = art
        self._template_names = template_names
        self._place = whole_file(look.deck.file)
        self.file = YamlFile(target.file)
        self.replaced: list[str] = []  # the settings that the target had before, as they were written

    def declare(self, section: str, entries: Mapping[str, object]) -> None:
        """Adds entries to a section, such as "fields"."""
        if entries:
            self._set(None, section, {**self.file.data.get(section, {}), **entries}, is_loss=False)

    def copy_all(self) -> None:
        """Copies the look's settings of the deck and of its kinds. Any new fields must be declared first."""
        look = self._look
        settings = self._source.source
        template = self._template_setting(look.template)
        if "template" in settings or "template" in self.file.data or template != usual_template(self._target):
            self._set(None, "template", template)
        self._set(None, "font", self._font())
        self._set(None, "min_text_size", settings.get("min_text_size"))
        self._copy_slots(None, settings, look.template)
        self._copy_back(None, settings)

        for kind in self._target.kinds:
            self._copy_kind(kind)
        for owner, size in TargetSizes(look, self._target).to_write().items():
            self._set(owner, "size", size)

    def _copy_kind(self, kind: str) -> None:
        template = self._look.template_for(kind, self._target)
        if template is None:
            return
        if kind not in self._source.kinds:
            self._drop_what_is_gone(kind, template)
            return
        settings = kind_settings(self._source, kind)
        own_template = self._template_setting(template) if kind in self._look.kind_templates else None
        self._set(kind, "template", own_template)
        self._copy_slots(kind, settings, template)
        self._copy_back(kind, settings)

    def _template_setting(self, template: SourceTemplate) -> str:
        if template.main_file and is_own_template(template.name):
            return self._template_names[template.main_file]
        if self._source.ruleset_name != self._target.ruleset_name:
            return template.base  # template.yaml may extend a look, in a deck that names its game's template
        return template.name

    def _font(self) -> object:
        """The target keeps its fallback fonts if the source has none, since its own letters may need them."""
        font = None
        if self._source.source.get("font"):
            font = self._art.fonts(self._source.source["font"], self._place)
        fallback = self._target.source.section("font").get(FALLBACK)
        if fallback is None:
            return font
        if isinstance(font, dict):
            return {FALLBACK: plain_copy(fallback), **font}
        if font:
            return {"regular": font, FALLBACK: plain_copy(fallback)}
        return {FALLBACK: plain_copy(fallback)}

    def _copy_slots(self, kind: str | None, settings: Map, template: SourceTemplate) -> None:
        """A slot that the source does not fill keeps a field of which the source knows nothing."""
        declared = self.file.data.get("fields", {})
        choices = [*declared, *self._target.fields, *CARD_KEYS, EMPTY]
        slots = Inline()
        for slot, field in self._known_slots(kind, template).items():
            if known_name(field, choices) not in (*self._source.field_names, EMPTY):
                slots[slot] = field
        for slot, field in settings.section("slots").items():
            if known_name(field, choices) in choices and slot in self._slot_names(kind, template):
                slots[slot] = field
        self._set(kind, "slots", slots or None)

    def _known_slots(self, kind: str | None, template: SourceTemplate) -> Inline:
        """Returns those of the target's slots that its new template has too."""
        names = self._slot_names(kind, template)
        slots = self._settings_of(kind).get("slots", {})
        return Inline({slot: field for slot, field in slots.items() if slot in names})

    def _slot_names(self, kind: str | None, template: SourceTemplate) -> Collection[str]:
        templates = self._look.templates if kind is None else [template]  # kinds inherit the deck's slots
        return {*SLOTS, *(slot for each in templates for slot in each.merged.slots)}

    def _copy_back(self, kind: str | None, settings: Map) -> None:
        """The target keeps its words, and with them the design that is made for reading an answer."""
        old = _as_group(self._settings_of(kind).get("back"))
        new = Inline({key: value for key, value in old.items() if key not in _LOOK_OF_A_BACK})
        for key, value in _as_group(settings.get("back")).items():
            if key in _LOOK_OF_A_BACK:
                new[key] = value
        if old.get("design") == ANSWER:
            new["design"] = ANSWER
        if isinstance(new.get("picture"), dict):
            new["picture"]["file"] = self._art.picture(new["picture"]["file"], self._place)
        elif "picture" in new:
            new["picture"] = self._art.picture(new["picture"], self._place)

        # A kind's empty back still keeps the deck's picture off it.
        has_back = bool(new) or (kind is not None and isinstance(settings.get("back"), dict))
        if not is_same(old, new):
            is_loss = any(key in old and not is_same(old[key], new.get(key)) for key in _LOOK_OF_A_BACK)
            self._set(kind, "back", new if has_back else None, is_loss)

    def _drop_what_is_gone(self, kind: str, template: SourceTemplate) -> None:
        """A kind that only the target has loses just the slots and the design that its new template lacks."""
        self._set(kind, "slots", self._known_slots(kind, template) or None)
        back = _as_group(self._settings_of(kind).get("back"))
        if back.pop("design", ANSWER) not in (ANSWER, *template.merged.backs):
            self._set(kind, "back", back or None)

    def _settings_of(self, kind: str | None) -> Written:
        if kind is None:
            return self.file.data
        settings: Written = self.file.data.get("kinds", {}).get(kind, {})
        return settings

    def _set(self, kind: str | None, key: str, value: object, is_loss: bool = True) -> None:
        """Changes a setting of a kind, or with no kind of the deck. A value of None takes it out."""
        old = self._settings_of(kind).get(key)
        if is_same(old, value):
            return
        if old is not None and is_loss:
            name = key if kind is None else f"kinds.{kind}.{key}"
            self.replaced.append(f"{name}: {inline_value(old)}")

        if value is None:
            del self._settings_of(kind)[key]
        elif kind is not None:
            self._declared_kind(kind)[key] = value
        elif key in self.file.data:
            self.file.data[key] = value
        else:
            self._insert(key, value)

    def _declared_kind(self, kind: str) -> Written:
        if not self.file.data.get("kinds"):
            # Once a deck declares one kind, it must declare all that its ruleset does not bring.
            by_ruleset = self._target.schema.by_kind
            kinds = {each: Inline() for each in self._target.kinds if each not in by_ruleset}
            self._set(None, "kinds", kinds, is_loss=False)
        settings: Written = self.file.data["kinds"].setdefault(kind, Inline())
        return settings

    def _insert(self, key: str, value: object) -> None:
        """A new section goes just before the cards, and any other setting before all the sections."""
        followers = ("cards",) if key in _LONG_SECTIONS else _LONG_SECTIONS
        entries = list(self.file.data.items())
        position = next(index for index, (name, _) in enumerate(entries) if name in followers)
        entries.insert(position, (key, value))
        self.file.data = dict(entries)


def _as_group(back: object) -> Inline:
    """A back may also be written as its picture alone, or as "none"."""
    if isinstance(back, dict):
        return Inline(plain_copy(back))
    if isinstance(back, str) and back.lower() != "none":
        return Inline(picture=back)
    return Inline()
