"""Keeps translations with their blocks when a rulebook is edited, although the blocks' keys change."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cardkit.deck.loading.translation_reader import translation_into
from cardkit.deck.model import Deck
from cardkit.deck.rulebook import texts_of
from cardkit.deck.rulebook_blocks import Block
from cardkit.deck.texts.translation import RULEBOOK, Translation, needs_translating
from cardkit.deck.texts.translation_checks import source_hash
from cardkit.deck.values import Wording
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.yaml.editing import YamlFile

_Entries = dict[str, dict[str, object]]


def translations_following(
    deck: Deck, old_blocks: list[Block], new_blocks: list[Block], origins: Sequence[int | None]
) -> dict[Path, bytes]:
    """Returns the translations' files that must change. `origins` has each new block's old index."""
    old_texts = texts_of(old_blocks)
    new_texts = texts_of(new_blocks)
    old_keys: dict[str, str] = {}  # by the new ones
    for block, origin in zip(new_blocks, origins, strict=True):
        if origin is not None:
            old_keys |= _paired(texts_of([old_blocks[origin]]), texts_of([block]))
    if len(old_texts) == len(new_texts) and all(old_keys.get(text.key) == text.key for text in new_texts):
        return {}

    files: dict[Path, bytes] = {}
    for language in deck.languages[1:]:
        with suppress(DeckError):  # a broken translation must not keep the rulebook from being saved
            translation = translation_into(
                language, deck.folder, deck.language, deck.ruleset, deck.scope, Diagnostics()
            )
            assert translation is not None
            translation.follow(old_texts)
            files |= _with_new_keys(translation, old_keys, new_texts)
    return files


def _paired(old: list[Wording], new: list[Wording]) -> dict[str, str]:
    """Only a table has several texts. Those that are unchanged are paired first, and the rest in order."""
    pairs = {}
    unpaired = list(old)
    for text in new:
        same = next((each for each in unpaired if each.markup == text.markup), None)
        if same is not None:
            pairs[text.key] = same.key
            unpaired.remove(same)
    changed = [text for text in new if text.key not in pairs]
    if len(changed) == len(unpaired):
        pairs |= {text.key: before.key for text, before in zip(changed, unpaired, strict=True)}
    return pairs


def _with_new_keys(
    translation: Translation, old_keys: Mapping[str, str], new_texts: Sequence[Wording]
) -> dict[Path, bytes]:
    """The entry of a removed block stays in the file, in case its text is pasted back."""
    file = YamlFile(translation.path)
    stored: _Entries = file.data.get("texts") or {}
    spare = {key: entry for key, entry in stored.items() if key.startswith(f"{RULEBOOK}.")}
    others = [key for key in stored if key not in spare]

    by_key: _Entries = {}
    for key, old_key in old_keys.items():
        entry = translation.entries.get(old_key)
        if entry is not None and entry.key in spare:
            by_key[key] = spare.pop(entry.key)
    spare = {key: entry for key, entry in spare.items() if entry.get("text")}

    entries: _Entries = {}
    for text in new_texts:
        made_from = source_hash(text.markup)
        pasted = next((key for key, entry in spare.items() if str(entry.get("source")) == made_from), None)
        if text.key in by_key:
            entries[text.key] = by_key[text.key]
        elif pasted is not None:
            entries[text.key] = spare.pop(pasted)
        elif spare and needs_translating(text):  # or else a spare entry could be taken for this block's
            entries[text.key] = {"text": "", "source": made_from}
    for key, entry_values in spare.items():
        while key in entries:
            key += "-removed"
        entries[key] = entry_values

    start = next((index for index, key in enumerate(stored) if key not in others), len(others))
    file.data["texts"] = (
        {key: stored[key] for key in others[:start]} | entries | {key: stored[key] for key in others[start:]}
    )
    return file.changes()
