"""Makes one of a deck's translations its own language, and its own language a translation."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from cardkit.deck.labels import bundled_labels
from cardkit.deck.model import Deck
from cardkit.deck.rulebook import all_texts, read_rulebook, texts_of
from cardkit.deck.translation import RULEBOOK, Translation, is_off_the_cards, lineage, text_command
from cardkit.deck.translation_checks import difference, has_words, source_hash
from cardkit.deck.values import Record, Wording
from cardkit.diagnostics import Diagnostics, deck_error
from cardkit.files.reading import as_if_saved
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.formatting import YamlWriter
from cardkit.files.yaml.tree import plain_copy
from cardkit.translate.source_edits import reword_catalogue, reworded_rulebook
from cardkit.translate.translation_file import UNCONFIRMED, Typed, translation_file

_HEADING = re.compile(r"(?:#.*\n)*")


def switched(deck: Deck, translations: Mapping[str, Translation], language: str) -> dict[Path, bytes | None]:
    """The files that change. None stands for one that is no longer wanted."""
    chosen, sources = translations[language], list(all_texts(deck, Diagnostics()).values())
    _refuse_unfinished(chosen, sources)
    changes = {
        source: entry.text for source in sources if (entry := chosen.entries.get(source.key)) and entry.text
    }
    files = _catalogue(deck, chosen, changes) | reworded_rulebook(deck, changes)
    with as_if_saved(files):
        blocks = iter(texts_of(read_rulebook(deck, Diagnostics()) or []))
    labels = bundled_labels(language, deck.ruleset, Record()) or bundled_labels("en", deck.ruleset, Record())
    now: dict[Wording, tuple[str, str]] = {}  # each text's new key and source
    for source in sources:
        unchanged = source if source.is_users else labels.get(source.path[-1], source)
        key = next(blocks).key if source.path[0] == RULEBOOK else source.key
        now[source] = key, changes.get(source, unchanged.source)

    has_labels = bool(bundled_labels(deck.language, deck.ruleset, Record()))
    former = {
        key: _entry(source.source, text, is_sound=True)
        for source, (key, text) in now.items()
        if (source.is_users or (source in changes and has_labels))
        and (source.source != text or (has_words(text) and language not in lineage(deck.language)))
    }
    schema = "".join(re.findall(r"# yaml-language-server.*\n", chosen.source.place.file.text)[:1])
    files[chosen.path.with_name(f"{deck.language}.yaml")] = translation_file(deck.language, former, schema)
    for other in translations.values():
        if other is not chosen:
            files[other.path] = _rebased(
                other, now, changes.keys(), inherits=other.is_variety or bool(other.inherited)
            )
    return {**files, chosen.path: None}


def _refuse_unfinished(translation: Translation, sources: list[Wording]) -> None:
    for source in sources:
        state, sentence = translation.flaw(source) or ("same", "")
        if state != "same" and not (state == "missing" and is_off_the_cards(source)):
            message = f"the translation ({translation.language}) of {source.about} {sentence}"
            hint = "finish it first; see: " + text_command(
                "status", translation.path.parent.parent, translation.language
            )
            raise deck_error(f"translation-{state}", translation.source.place, message, hint)


def _catalogue(deck: Deck, chosen: Translation, changes: Mapping[Wording, str]) -> dict[Path, bytes]:
    catalogue = YamlFile(deck.file)
    reword_catalogue(catalogue.data, changes)
    catalogue.data.update(language=chosen.language, **plain_copy(chosen.settings))
    return catalogue.changes()


def _rebased(
    translation: Translation,
    now: Mapping[Wording, tuple[str, str]],
    moved: Collection[Wording],
    inherits: bool,
) -> bytes:
    own, texts = translation.source.section("texts"), {}
    for source, (key, text) in now.items():
        entry, flaw = translation.entries.get(source.key), translation.flaw(source)
        if entry and entry.text and entry.key in own:
            texts[key] = _entry(entry.text, text, is_sound=flaw is None)
            if flaw and flaw[0] == "stale":
                texts[key]["source"] = UNCONFIRMED
            if entry.size:
                texts[key]["size"] = entry.size
        elif (label := translation.labels.get(source.path[-1])) and not source.is_users:
            if source in moved and label.language == translation.language:  # no longer a bundled label
                texts[key] = _entry(label.source, text, is_sound=True)
        elif not inherits and source.is_users and flaw is None and source.source != text:
            texts[key] = _entry(source.source, text, is_sound=True)
    heading = _HEADING.match(translation.source.place.file.text)
    data = {**plain_copy(translation.source), "texts": texts}
    return YamlWriter().document(data, heading[0] if heading else "").encode()


def _entry(text: str, source: str, is_sound: bool) -> Typed:
    entry: Typed = {"text": text, "source": source_hash(source)}
    if is_sound and ((text == source and has_words(text)) or difference(source, text)):
        entry["approved"] = True
    return entry
