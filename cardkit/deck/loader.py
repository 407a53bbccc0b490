"""Builds a Deck from its folder, and checks what a schema cannot: ids, references and totals."""

from collections.abc import Mapping
from copy import copy
from pathlib import Path

from cardkit.deck.appearance import read_appearance, read_back
from cardkit.deck.converter import Converter, Steps
from cardkit.deck.error_cells import ERROR_CELL, SheetError, error_words, errors_of, without_errors
from cardkit.deck.labels import labels_for, translation_into
from cardkit.deck.markup import escape
from cardkit.deck.model import Appearance, Back, Card, Colour, Deck, Kind, Ruleset
from cardkit.deck.settings import Settings, read_settings
from cardkit.deck.values import Broken, File, Record, Value, Wording
from cardkit.diagnostics import DeckError, Diagnostics, Place, deck_error, quoted, suggest
from cardkit.files import limits
from cardkit.files.loose_values import known_name, plain_meaning
from cardkit.files.naming import as_words
from cardkit.files.yaml.schema_checks import Schema, validate
from cardkit.files.yaml.tree import Map

# Without one of these, drawing the cards would report faults that are not there.
_ESSENTIAL = {"language", "template", "size", "font", "fields", "kinds", "colours", "rules", "labels"}
_TEXT_ORDER = ("title", "currency", "back", "kinds", "fields", "colours", "cards", "labels")
_SHOWN = {"text", "flavour", "picture", "icon", "value"}


def load_deck(
    folder: Path,
    rulesets: Mapping[str, Ruleset],
    diagnostics: Diagnostics,
    overrides: Map | None = None,
    language: str | None = None,
) -> Deck:
    """Leaves faulty cards out and goes on, so the caller must look at `problems`.

    Raises DeckError when nothing more can be checked.
    """
    return DeckLoader(folder, rulesets, diagnostics, overrides, language).deck


class DeckLoader:
    """Loads a deck, and can then read single cards as if they were in it."""

    def __init__(
        self,
        folder: Path,
        rulesets: Mapping[str, Ruleset],
        diagnostics: Diagnostics,
        overrides: Map | None = None,
        language: str | None = None,
    ) -> None:
        settings = read_settings(folder, rulesets, diagnostics, overrides)
        _refuse_too_many(settings.source, settings.schema.card)
        self._loader = _Loader(folder, settings, language, diagnostics)
        self.deck = deck = self._loader.load()
        if any(len(lost) == 1 and lost[0] in _ESSENTIAL for lost in settings.lost):
            raise DeckError(diagnostics.found)
        if deck.ruleset:
            deck.ruleset.check(deck, diagnostics)
            deck.scope["game"] = deck.ruleset.facts(deck)

    def read_card(self, source: Map, diagnostics: Diagnostics) -> tuple[Card | None, list[Wording]]:
        """Reads one card and its texts. The deck stays as it is."""
        return self._loader._reread(source, diagnostics)


def _refuse_too_many(typed: Map, card_schema: Schema) -> None:
    total = 0
    for card in typed["cards"]:
        copies = card.get("copies", 1) if isinstance(card, Map) else 0
        if isinstance(copies, str | float):  # the schema has not yet put it right
            copies = plain_meaning(copies, card_schema["properties"]["copies"])
        total += copies if type(copies) is int and 0 <= copies <= limits.PRINTED_CARDS else 0
        if total > limits.PRINTED_CARDS:
            message = f"with this card the deck passes the limit of {limits.PRINTED_CARDS:,} printed cards"
            raise deck_error("limit", card.at("copies"), message, "print fewer copies, or split the deck")


class _Loader:
    def __init__(
        self, folder: Path, settings: Settings, language: str | None, diagnostics: Diagnostics
    ) -> None:
        self.folder = folder
        self.settings = settings
        self.source = settings.source
        self.properties = settings.schema.settings["properties"]
        self.diagnostics = diagnostics
        self.own_language: str = self.source.get("language", "en")
        self.converter = Converter(folder, self.own_language, diagnostics)
        self.root = self.converter.root
        self.translation = translation_into(
            language, self.folder, self.own_language, self.settings.ruleset, self.root, self.diagnostics
        )
        self.language = self.translation.language if self.translation else self.own_language
        self.appearance = read_appearance(self.source, Appearance(None, None, None), diagnostics)
        self.back = read_back(self.source, Back(Record()), "the deck", (), self.converter)
        self.labels = self._labels()
        self.fields = self._fields()
        self.unprinted_fields = self.source.section("fields").keys() - self.fields.keys()
        self.kinds = {
            kind: self._kind(kind) for kind in (*settings.schema.by_kind, *self.source.section("kinds"))
        }
        self.kinds_are_free = not self.kinds and not self._lost("kinds")
        self.card_values = Record()

    def load(self) -> Deck:
        colours = self._colours()
        cards = self._cards()
        printed = [card for card in cards.values() if card.copies]
        self._gather(printed, colours)
        rules = Record(
            self.settings.schema.rule_defaults | self.source.section("rules") | self._lost("rules")
        )
        kinds = Record({name: kind.scope for name, kind in self.kinds.items() if name} | self._lost("kinds"))
        self.root.update(
            deck=self._about(printed), cards=self.card_values, kinds=kinds, rules=rules, labels=self.labels
        )
        texts = self._texts()
        if self.translation:
            for text in texts.values():
                self.translation.apply(text)
            self.labels.update(
                {key: label for key, label in self.translation.labels.items() if key not in self.labels}
            )
        local = self.translation.settings if self.translation else Map(self.source.place)
        return Deck(
            folder=self.folder,
            language=self.language,
            appearance=self.appearance,
            fonts=self._fonts(self.source) | self._fonts(local),
            min_text_size=local.get("min_text_size", self.source.get("min_text_size")),
            colours=colours,
            cards=cards,
            printed_fields=frozenset(_SHOWN | self.fields.keys()),
            schema=self.settings.schema,
            scope=self.root,
            wordings=tuple(filter(_is_checked_alone, self.converter.wordings)),
            texts=texts,
            translation=self.translation,
            ruleset=self.settings.ruleset,
            source=self.source,
            kinds={name: kind for name, kind in self.kinds.items() if name},
            is_whole=len(cards) == len(self.source["cards"]) and len(colours) == len(self.converter.colours),
        )

    def _reread(self, typed: Map, diagnostics: Diagnostics) -> tuple[Card | None, list[Wording]]:
        twin = copy(self)
        twin.converter, twin.kinds = copy(self.converter), dict(self.kinds)
        twin.diagnostics = twin.converter.diagnostics = diagnostics
        twin.converter.wordings = []
        card = twin._card(typed)
        if self.translation:
            for wording in twin.converter.wordings:
                self.translation.apply(wording)
        return card, twin.converter.wordings

    def _lost(self, section: str) -> dict[str, Value]:
        return {lost[1]: Broken() for lost in self.settings.lost if lost[0] == section and len(lost) > 1}

    def _texts(self) -> dict[str, Wording]:
        texts = [
            *(label for label in self.labels.values() if isinstance(label, Wording)),
            *(
                each
                for each in self.converter.wordings
                if each.path[0] != "cards" or each.path[2] not in self.unprinted_fields
            ),
        ]
        texts.sort(key=lambda text: _TEXT_ORDER.index(text.path[0]))
        return {text.key: text for text in texts}

    def _labels(self) -> Record:
        labels = Record(labels_for(self.own_language, self.settings.ruleset, self.root))
        own = self.converter.record(
            self.source.section("labels"), self.properties["labels"], "the labels", ("labels",)
        )
        return Record(labels | own | self._lost("labels"))

    def _fields(self) -> dict[str, Record]:
        """The deck's own fields that are meant to be printed."""
        schema, fields = self.properties["fields"]["additionalProperties"], {}
        for key, typed in self.source.section("fields").items():
            if typed.get("print", True):
                fields[key] = self.converter.record(typed, schema, f"field {key}", ("fields", key))
                self._default(fields[key], ("fields", key, "label"), key, typed.place, f"field {key}")
        return fields

    def _default(self, values: Record, path: Steps, text: str, place: Place, subject: str) -> None:
        """A text that the deck leaves out is printed all the same, and so needs translating."""
        if path[-1] not in values:
            values[path[-1]] = self.converter.wording(escape(text), place, subject, path, values)

    def _kind(self, kind: str) -> Kind:
        typed, subject = self.source.section("kinds").section(kind), f"kind {kind}"
        schema = self.properties["kinds"]["additionalProperties"]
        values = self.converter.record(
            typed, schema, subject, ("kinds", kind), only=("name", "plural", "ink", "icon")
        )
        if "name" not in values and kind in self.settings.schema.by_kind:
            for key, label in (("name", f"kind-{kind}"), ("plural", f"kinds-{kind}")):
                values.setdefault(
                    key, Wording(f"{{labels.{label}}}", typed.place, subject, values, self.root)
                )
        if kind:
            self._default(values, ("kinds", kind, "name"), kind, typed.place, subject)
        values.setdefault("name", kind)
        values.setdefault("plural", values["name"])
        values["id"] = kind
        back = read_back(typed, self.back, subject, ("kinds", kind), self.converter)
        return Kind(kind, values, read_appearance(typed, self.appearance, self.diagnostics), back)

    def _colours(self) -> dict[str, Colour]:
        colours = {}
        schema = self.settings.schema.colour
        self.converter.colours.update(self._lost("colours"))
        for key, typed in self.source.section("colours").items():
            self.converter.colours[key] = Broken()
            if not validate(typed, schema, f"colour {key}", self.diagnostics):
                values = self.converter.record(typed, schema, f"colour {key}", ("colours", key))
                values["id"] = key
                self.converter.colours[key] = values
                colours[key] = Colour(key, values, typed)
        return colours

    def _cards(self) -> dict[str, Card]:
        cards: dict[str, Card] = {}
        first_lines: dict[str, int] = {}
        for typed in self.source["cards"]:
            if not isinstance(typed, Map):
                continue
            if type(typed.get("id")) is int:
                typed["id"] = str(typed["id"])
            card, key = self._card(typed), typed.get("id")
            if not isinstance(key, str):
                continue
            if key in first_lines:
                message = f"the id {quoted(key)} is already used on line {first_lines[key]}"
                hint = "give each card its own id; to print one card several times, use copies"
                self.diagnostics.error("duplicate-id", typed.at("id"), message, hint)
                continue
            first_lines[key] = typed.at("id").line
            self.card_values[key] = card.scope if card else Broken()
            if card:
                cards[key] = card
        for face in {card.back.face for card in cards.values() if card.back and card.back.face}:
            if face.name not in first_lines:
                message = f"there is no card {quoted(face.name)} to print as a back"
                self.diagnostics.error("unknown-card", face.place, message, suggest(face.name, first_lines))
        return cards

    def _card(self, typed: Map) -> Card | None:
        subject = f"card {typed['id'][:80]}" if isinstance(typed.get("id"), str) else "this card"
        if isinstance(typed.get("kind"), str) and not self.kinds_are_free:
            typed["kind"] = known_name(typed["kind"], self.kinds)
        schema = self.settings.schema.by_kind.get(str(typed.get("kind")), self.settings.schema.card)
        as_saved = typed
        if errors := errors_of(typed):
            typed = without_errors(typed, schema)
            if needed := errors_of(typed):
                for error in needed:
                    hint = "not even a draft can do without it: correct its cell, or type the right value"
                    self.diagnostics.error(ERROR_CELL, error.place, error.message(subject), hint)
                return None
            errors = self._report_printed(errors, subject)
        kind = self._kind_of(typed, subject)
        if kind is None or (self.settings.ruleset and "kind" not in typed):
            schema = {**schema, "additionalProperties": {}}  # which keys are right depends on the kind
        if lost := self._lost("fields"):
            schema = {**schema, "properties": schema["properties"] | {key: {} for key in lost}}
        faulty = {path[0] for path in validate(typed, schema, subject, self.diagnostics)}
        if typed is not as_saved:  # what the schema put right in the copy holds for the original too
            as_saved.update({key: typed[key] for key in typed if not error_words(as_saved[key])})
        sound = tuple(key for key in typed if key not in faulty and key != "back")
        known, path = len(self.converter.wordings), ("cards", str(typed.get("id")))
        values = self.converter.record(typed, schema, subject, path, only=sound) if sound else Record()
        if faulty or kind is None or lost.keys() & typed.keys() or any(map(_is_broken, values.values())):
            del self.converter.wordings[known:]
            return None

        values["copies"] = copies = typed.get("copies", 1)
        if "kind" in typed:
            values["kind"] = kind.scope
        for error in errors:
            if error.key in self.fields and self.fields[error.key].get("type") == "number":
                values[error.key] = error.words
        values["fields"] = tuple(
            Record(id=key, label=field["label"], value=values[key])
            for key, field in self.fields.items()
            if key in values and field.get("type") != "picture"
        )
        back = read_back(typed, kind.back, subject, path, self.converter)
        return Card(
            typed["id"], typed.get("kind", ""), copies, kind.appearance, back, values, typed, tuple(errors)
        )

    def _report_printed(self, errors: list[SheetError], subject: str) -> list[SheetError]:
        """Warns of a card's spreadsheet errors and returns them, but for those of unprinted fields."""
        printed = [error for error in errors if error.key not in self.unprinted_fields]
        for error in printed:
            self.diagnostics.warn(ERROR_CELL, error.place, error.message(subject), error.hint)
        return printed

    def _kind_of(self, typed: Map, subject: str) -> Kind | None:
        kind = typed.get("kind", "")
        if not isinstance(kind, str) or kind in self._lost("kinds"):
            return None
        if kind not in self.kinds and (self.kinds_are_free or not kind):
            self.kinds[kind] = self._kind(kind)
        if kind not in self.kinds:
            hint = suggest(kind, filter(None, self.kinds))
            self.diagnostics.error(
                "unknown-kind", typed.at("kind"), f"unknown kind {quoted(kind)} on {subject}", hint
            )
        return self.kinds.get(kind)

    def _gather(self, printed: list[Card], colours: dict[str, Colour]) -> None:
        """Gives each kind and colour its printed cards and their total."""
        groups = [kind.scope for kind in self.kinds.values()] + [colour.scope for colour in colours.values()]
        members: dict[Value, list[Card]] = {group: [] for group in groups}
        for card in printed:
            for key in ("kind", "colour"):
                if key in card.scope:
                    members[card.scope[key]].append(card)
        for group in groups:
            group["cards"] = tuple(card.scope for card in members[group])
            group["total"] = sum(card.copies for card in members[group])

    def _about(self, printed: list[Card]) -> Record:
        only = ("title", "version", "ink", "currency")
        about = self.converter.record(self.source, self.settings.schema.settings, "the deck", (), only)
        self._default(about, ("title",), as_words(self.folder.name), self.source.place, "the deck")
        if "title" not in self.source and isinstance(title := about["title"], Wording):
            title.is_folder_name = True
        about.update(
            language=self.language,
            colours=self.converter.colours,
            cards=tuple(card.scope for card in printed),
            total=sum(card.copies for card in printed),
        )
        return about

    def _fonts(self, typed: Map) -> dict[str, File]:
        font = typed.get("font")
        if isinstance(font, Map):
            return {use: File(self.folder, name, font.at(use)) for use, name in font.items()}
        return {"regular": File(self.folder, font, typed.at("font"))} if font else {}


def _is_checked_alone(wording: Wording) -> bool:
    """Currency and labels may hold placeholders that only their users can fill."""
    return wording.path[0] not in ("currency", "labels")


def _is_broken(value: Value) -> bool:
    return isinstance(value, Broken) or (isinstance(value, tuple) and any(map(_is_broken, value)))
