"""Turns checked YAML into values, as the `format` keywords of its schema say."""

from pathlib import Path
from typing import Any

from cardkit.deck.values import Broken, File, IconName, Picture, Record, Value, Wording
from cardkit.diagnostics import Diagnostics, Place, quoted, suggest
from cardkit.files.loose_values import known_name
from cardkit.files.yaml.schema_checks import Schema
from cardkit.files.yaml.tree import Map, Seq

Steps = tuple[str, ...]


class Converter:
    """Keeps what one deck's values share: the root of all paths, the colours, the texts."""

    def __init__(self, folder: Path, language: str, diagnostics: Diagnostics) -> None:
        self.folder = folder
        self.diagnostics = diagnostics
        self.root = Record()
        self.colours = Record()
        self.wordings: list[Wording] = []
        self.language = language

    def wording(self, source: str, place: Place, subject: str, path: Steps, own: Record) -> Wording:
        about = f"the label {path[-1]}" if path[0] == "labels" else f"the {path[-1]} of {subject}"
        self.wordings.append(Wording(source, place, about, own, self.root, path=path, language=self.language))
        return self.wordings[-1]

    def record(self, typed: Map, schema: Schema, subject: str, path: Steps, only: Steps = ()) -> Record:
        record = Record()
        for key in only or typed:
            if key in typed:
                about = schema.get("properties", {}).get(key) or schema.get("additionalProperties") or {}
                self._respell_colours(typed, key, about)
                record[key] = self._value(typed[key], about, typed.at(key), (*path, key), subject, record)
        return record

    def picture(self, typed: Map | str, place: Place) -> Picture:
        if isinstance(typed, str):
            return Picture(File(self.folder, typed, place))
        across, down = typed.get("focus", (50, 50))
        if 0 < across <= 1 and 0 < down <= 1:
            hint = f"for a point further in, write [{across * 100:g}, {down * 100:g}]"
            self.diagnostics.warn(
                "focus", typed.at("focus"), "focus is in percent, so this is the top left corner", hint
            )
        file = File(self.folder, typed["file"], typed.at("file"))
        return Picture(file, (across / 100, down / 100), typed.get("zoom", 1), typed.get("fit") == "whole")

    def _value(
        self, typed: Any, schema: Schema, place: Place, path: Steps, subject: str, own: Record
    ) -> Value:
        match schema.get("format"):
            case "text":
                source = place.text if isinstance(typed, bool) else str(typed)
                return self.wording(source, place, subject, path, own)
            case "picture":
                return self.picture(typed, place)
            case "icon":
                return IconName(typed, place)
            case "colour":
                return self._colour(typed, place, subject)
        if isinstance(typed, Map):
            return self.record(typed, schema, subject, path)
        if isinstance(typed, Seq):
            items = schema.get("items", {})
            entries = zip(typed, typed.places, strict=True)
            return tuple(self._value(each, items, at, path, subject, own) for each, at in entries)
        scalar: str | float | bool = typed
        return scalar

    def _respell_colours(self, typed: Map, key: str, schema: Schema) -> None:
        """Lets "Red" stand for the colour "red". Games read the typed id too, so it is changed there."""
        value = typed[key]
        if schema.get("format") == "colour":
            typed[key] = known_name(value, self.colours)
        elif isinstance(value, Seq) and schema.get("items", {}).get("format") == "colour":
            respelled = [known_name(each, self.colours) for each in value]
            if len(set(respelled)) == len(value):  # else it would list a colour twice
                value[:] = respelled

    def _colour(self, colour: str, place: Place, subject: str) -> Value:
        if colour not in self.colours:
            otherwise = (
                "" if self.colours else 'describe it under "colours:", or give the card an ink instead'
            )
            hint = suggest(colour, self.colours, otherwise)
            self.diagnostics.error(
                "unknown-colour", place, f"unknown colour {quoted(colour)} on {subject}", hint
            )
        return self.colours.get(colour, Broken())
