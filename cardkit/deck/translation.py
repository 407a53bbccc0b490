"""A deck's texts in another language: an overlay, each entry with a hash of the source it was made from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardkit.deck.translation_checks import difference, has_words, source_hash
from cardkit.deck.values import Wording
from cardkit.diagnostics import (
    Diagnostics,
    PendingDiagnostic,
    Place,
    deck_error,
    quoted,
    shown_path,
    whole_file,
)
from cardkit.files.loose_values import language_code
from cardkit.files.reading import entry_named, optional_file, require_inside
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.schema_checks import SCHEMAS, check_format, read_schema, validate
from cardkit.files.yaml.tree import Map

TRANSLATIONS = "translations"
TRANSLATION_SCHEMA = SCHEMAS / "translation.schema.json"
RULEBOOK = "rulebook"

# Labels that never reach a card. They hold placeholders that only their users can fill.
IN_MARGINS, IN_PLAY = "sheet-", "play-"
MENU_STEP = " > "  # parts the steps of a label that offers a move


def require_language(typed: str, place: Place) -> str:
    if code := language_code(typed):
        return code
    raise deck_error(
        "language", place, f"{quoted(typed)} is not a language code", "use one such as es, en or en-US"
    )


def text_command(words: str, deck: Path, language: str | None = None) -> str:
    """As it can be typed after the program's name."""
    folder = shown_path(deck)
    folder = f'"{folder}"' if " " in folder else folder
    return f"text {words} {folder}" + (f" --lang {language}" if language else "")


def lineage(language: str) -> list[str]:
    """The languages that it draws on, itself last."""
    tags = language.split("-")
    return ["-".join(tags[:count]) for count in range(1, len(tags) + 1)]


def translation_files(deck: Path) -> dict[str, Path]:
    folder = entry_named(deck, TRANSLATIONS)
    if folder is None or not folder.is_dir():
        return {}
    require_inside(deck, folder)
    stems = {entry.name.partition(".")[0] for entry in folder.iterdir()}
    files = {
        code: optional_file(folder, f"{stem}.yaml", deck)
        for stem in sorted(stems)
        if (code := language_code(stem))
    }
    return {code: path for code, path in files.items() if path}


def deck_languages(folder: Path, own_language: str) -> tuple[str, ...]:
    """Returns a deck's own language, and then those of its translations."""
    return tuple(dict.fromkeys([own_language, *translation_files(folder)]))


def needs_translating(wording: Wording) -> bool:
    """The currency's sign may be a letter, and is most often kept."""
    return has_words(wording.source) and wording.key != "currency"


def is_off_the_cards(wording: Wording) -> bool:
    return wording.path[:1] == ("labels",) and wording.path[1].startswith((IN_MARGINS, IN_PLAY))


@dataclass(frozen=True)
class Entry:
    key: str
    text: str
    source: str  # a hash
    size: float | None
    is_approved: bool  # to equal its source, or to differ from it
    place: Place


@dataclass
class Translation:
    language: str
    source: Map
    entries: dict[str, Entry]  # its own, over those of the language that it is a variety of
    inherited: dict[str, Entry]
    settings: Map  # fonts and sizes
    labels: Mapping[str, Wording]  # the bundled ones
    is_variety: bool  # of the deck's own language, whose texts then serve
    untranslated: list[Wording] = field(default_factory=list)  # of those that it was applied to
    same: list[Wording] = field(default_factory=list)

    @property
    def path(self) -> Path:
        return self.source.place.file.path

    def follow(self, blocks: Iterable[Wording]) -> None:
        """A rulebook's block is known by its first words. When they change, it is found by its neighbour."""
        keys = [block.key for block in blocks]
        stored, known = [key for key in self.entries if key.startswith(f"{RULEBOOK}.")], set(keys)
        following = dict(zip(["", *stored], stored, strict=False))
        previous = ""
        for key in keys:
            if key not in self.entries and (orphan := following.get(previous)) and orphan not in known:
                self.entries[key] = self.entries.pop(orphan)
            previous = self.entries[key].key if key in self.entries else previous

    def text_for(self, source: Wording) -> str:
        """Empty if there is none."""
        entry, label = self.entries.get(source.key), self._label_for(source)
        return entry.text if entry and entry.text else label.source if label else ""

    def default_for(self, source: Wording) -> str | None:
        """What is rightly printed with no entry in this language's own file."""
        entry, label = self.inherited.get(source.key), self._label_for(source)
        if entry and entry.text:
            return entry.text if entry.source == source_hash(source.source) else None
        if label:
            return label.source
        return source.source if self.is_variety or not needs_translating(source) else None

    def flaw(self, source: Wording) -> tuple[str, str] | None:
        """The state that keeps the text from being right, and a sentence that says so."""
        entry = self.entries.get(source.key)
        if entry is None or not entry.text:
            is_needed = needs_translating(source) and not self.is_variety and not self._label_for(source)
            return ("missing", "is missing") if is_needed else None
        if entry.source != source_hash(source.source):
            # A folder is renamed for many reasons, so that must not stop a build.
            return None if source.is_folder_name else ("stale", "was made from an earlier source")
        if entry.is_approved:
            return None
        if entry.text == source.source and needs_translating(source):
            return "same", "is the same as its source"
        return difference(source.source, entry.text)

    def apply(self, wording: Wording) -> None:
        """Turns the source into its translation, before anything has quoted it."""
        entry, label, flaw = self.entries.get(wording.key), self._label_for(wording), self.flaw(wording)
        if flaw and flaw[0] == "same":
            self.same.append(wording)
        elif flaw and flaw[0] == "missing" and is_off_the_cards(wording):
            self.untranslated.append(wording)
        elif flaw:
            wording.pending = self._doubt(wording, entry, *flaw)
        wording.size = entry.size if entry else None
        if entry and entry.text:
            wording.source, wording.place, wording.language = entry.text, entry.place, self.language
            wording.is_users = True
        elif label:
            wording.source, wording.place, wording.language = label.source, label.place, label.language

    def _label_for(self, source: Wording) -> Wording | None:
        return None if source.is_users else self.labels.get(source.path[-1])

    def _doubt(self, source: Wording, entry: Entry | None, state: str, sentence: str) -> PendingDiagnostic:
        deck = self.path.parent.parent
        hint = "correct it; if it is right as it is, run: " + text_command(
            f"approve {source.key}", deck, self.language
        )
        if state == "missing":
            hint = f"to translate in a spreadsheet, run: {text_command('export', deck, self.language)}"
        message = f"the translation ({self.language}) of {source.about} {sentence}"
        if state in ("missing", "stale"):
            message += f"; the source is {quoted(source.source)}"
        return PendingDiagnostic(
            f"translation-{state}",
            entry.place if entry else self.source.place,
            message,
            hint,
            needs_card=False,
        )


def read_translation(
    deck: Path, language: str, own_language: str, labels: Mapping[str, Wording], diagnostics: Diagnostics
) -> Translation:
    """Raises DeckError if there is none, or if its file is faulty."""
    files = translation_files(deck)
    if unsaved := entry_named(deck / TRANSLATIONS, f"{language}.yaml"):
        files.setdefault(language, unsaved)
    if language not in files:
        command = text_command(f"add {language}", deck)
        hint = f"it has {', '.join([own_language, *files])}; to start another, run: {command}"
        raise deck_error(
            "language", whole_file(deck), f"the deck has no text in the language {quoted(language)}", hint
        )
    entries: dict[str, Entry] = {}
    settings = Map(whole_file(files[language]))
    codes = lineage(language)
    is_variety = own_language in codes
    for code in codes[codes.index(own_language) + 1 if is_variety else 0 :]:
        if code in files:
            typed = _read(files[code], code, diagnostics)
            inherited = entries
            entries = inherited | {
                key: entry
                for key, entry in _entries(typed.section("texts"))
                if entry.text or key not in entries
            }
            for key in typed.keys() & {"font", "min_text_size"}:
                settings.put(key, typed[key], typed.key_places[key], typed.at(key))
    return Translation(language, typed, entries, inherited, settings, labels, is_variety)


def _read(path: Path, language: str, diagnostics: Diagnostics) -> Map:
    mine = Diagnostics()
    typed, schema = read_yaml(path, mine), read_schema(TRANSLATION_SCHEMA)
    check_format(typed, schema)
    if not validate(typed, schema, "the translation", mine) and language_code(typed["language"]) != language:
        message = f"the file is named for the language {language}, but says {quoted(typed['language'])}"
        mine.error("language", typed.at("language"), message, "make the two agree")
    diagnostics.add(mine.found)
    mine.stop_on_error()
    return typed


def _entries(texts: Map) -> Iterable[tuple[str, Entry]]:
    for key, typed in texts.items():
        place, value = typed.at("text"), typed["text"]
        text = place.text if isinstance(value, bool) else "" if value is None else str(value)
        yield (
            key,
            Entry(
                key,
                text.strip(),
                str(typed["source"]),
                typed.get("size"),
                typed.get("approved", False),
                place,
            ),
        )
