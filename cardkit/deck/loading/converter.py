"""Turns checked YAML into values: texts, pictures, icons and colours, as the schema's `format` says."""

from pathlib import Path

from cardkit.deck.subjects import field_subject, label_subject
from cardkit.deck.texts.markup import escape
from cardkit.deck.values import Broken, File, IconName, Picture, Record, Value, Wording
from cardkit.diagnostics import Diagnostics, Message, Place, quoted, suggest
from cardkit.files.loose_values import known_name
from cardkit.files.schemas import Schema
from cardkit.files.yaml.tree import KeyPath, Map, Seq


class Converter:
    """Converts the values of one deck, and keeps a list of all the texts that it has met."""

    def __init__(self, folder: Path, language: str, diagnostics: Diagnostics) -> None:
        self.folder = folder
        self.language = language
        self.diagnostics = diagnostics
        self.root = Record()  # the deck's scope, which every text is given
        self.colours = Record()
        self.wordings: list[Wording] = []

    def afresh(self, diagnostics: Diagnostics) -> "Converter":
        """Returns a converter for the same deck, with no texts yet and with other diagnostics."""
        converter = Converter(self.folder, self.language, diagnostics)
        converter.root = self.root
        converter.colours = self.colours
        return converter

    def forget_texts_after(self, count: int) -> None:
        """Drops the texts of an entry that turned out wrong, so that they are not checked or translated."""
        del self.wordings[count:]

    def record(
        self, source: Map, schema: Schema, subject: Message, path: KeyPath, only: KeyPath | None = None
    ) -> Record:
        """Converts a group of values, or `only` some of its keys. `path` leads to the group in the deck."""
        if only is None:
            only = tuple(source)
        record = Record()
        for key in only:
            if key in source:
                key_schema = _schema_of_key(schema, key)
                self._respell_colours(source, key, key_schema)
                record[key] = self._value(
                    source[key], key_schema, source.at(key), (*path, key), subject, record
                )
        return record

    def text_or_default(
        self, record: Record, path: KeyPath, default: str, place: Place, subject: Message
    ) -> Wording:
        """Returns a text of a record. One that the deck omits is added, as it too is translated."""
        key = path[-1]
        if key not in record:
            record[key] = self._text(escape(default), place, subject, path, record)
        text = record[key]
        assert isinstance(text, Wording)
        return text

    def picture(self, source: Map | str, place: Place) -> Picture:
        """Converts a picture, which is a file's name or a group of settings."""
        if isinstance(source, str):
            return Picture(File(self.folder, source, place), is_bare=True)
        across, down = source.get("focus", (50, 50))
        if 0 < across <= 1 and 0 < down <= 1:
            message = Message("focus is in percent, so this is the top left corner")
            hint = Message(
                "for a point further in, write {point}", point=f"[{across * 100:g}, {down * 100:g}]"
            )
            self.diagnostics.warn("focus", source.at("focus"), message, hint)
        return Picture(
            file=File(self.folder, source["file"], source.at("file")),
            focus=(across / 100, down / 100),
            zoom=source.get("zoom", 1),
            whole=source.get("fit") == "whole",
            portrait=source.get("fit") == "portrait",
        )

    def _value(
        self, source: object, schema: Schema, place: Place, path: KeyPath, subject: Message, own: Record
    ) -> Value:
        match schema.get("format"), source:
            case "text", bool():  # YAML read a word such as "true", which is to print as it was typed
                return self._text(place.text, place, subject, path, own)
            case "text", _:
                return self._text(str(source), place, subject, path, own)
            case "picture", Map() | str():
                return self.picture(source, place)
            case "icon", str():
                return IconName(source, place)
            case "colour", str():
                return self._colour(source, place, subject)
            case _, Map():
                return self.record(source, schema, subject, path)
            case _, Seq():
                entries = []
                for entry, entry_place in zip(source, source.places, strict=True):
                    entries.append(
                        self._value(entry, schema.get("items", {}), entry_place, path, subject, own)
                    )
                return tuple(entries)
        assert source is None or isinstance(source, str | int | float)
        return source

    def _text(self, markup: str, place: Place, subject: Message, path: KeyPath, own: Record) -> Wording:
        if path[0] == "labels":
            about = label_subject(path[-1])
        else:
            about = field_subject(path[-1], subject)
        wording = Wording(markup, place, about, own, self.root, path=path, language=self.language)
        self.wordings.append(wording)
        return wording

    def _respell_colours(self, source: Map, key: str, schema: Schema) -> None:
        """Lets "Red" stand for the colour "red". Games read the source too, so it is changed there."""
        value = source[key]
        if schema.get("format") == "colour":
            source[key] = known_name(value, self.colours)
        elif isinstance(value, Seq) and schema.get("items", {}).get("format") == "colour":
            respelled = [known_name(colour, self.colours) for colour in value]
            if len(set(respelled)) == len(value):  # else it would list a colour twice
                value[:] = respelled

    def _colour(self, colour: str, place: Place, subject: Message) -> Value:
        if colour in self.colours:
            return self.colours[colour]
        if self.colours:
            hint = suggest(colour, self.colours)
        else:
            hint = Message('describe it under "colours:", or give the card an ink instead')
        message = Message("unknown colour {colour} on {subject}", colour=quoted(colour), subject=subject)
        self.diagnostics.error("unknown-colour", place, message, hint)
        return Broken()


def _schema_of_key(schema: Schema, key: str) -> Schema:
    described: Schema | None = schema.get("properties", {}).get(key)
    if described:
        return described
    others = schema.get("additionalProperties")
    if isinstance(others, dict):
        return others
    return {}
