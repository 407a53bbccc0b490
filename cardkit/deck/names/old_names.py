"""Warns of the sentences that hold an old name, notes names before they change, and approves sentences."""

import hashlib
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardkit.deck.loading.translation_reader import translation_into
from cardkit.deck.model import Deck
from cardkit.deck.names.mentions import Mention, Name, NameFinder, words_of
from cardkit.deck.names.record import LanguageRecord, Names, Record, names_file, present_names, read_names
from cardkit.deck.names.sentences import PrintedText, awaits_translation, is_name_key, printed_texts
from cardkit.deck.texts.translation import lineage, text_command
from cardkit.diagnostics import ByInterface, Diagnostic, Diagnostics, Message, diagnose, quoted

_FEWEST_LETTERS = 3  # a name such as "A" or "10" is in any sentence
_DIGITS = 12


@dataclass(frozen=True)
class OldName:
    """A sentence that holds one old name or more. `mention` is the first of them."""

    text: PrintedText
    mention: Mention
    new_name: str
    marks: tuple[str, ...]  # what is kept if the sentence is approved


def find_old_names(deck: Deck, diagnostics: Diagnostics) -> list[OldName]:
    """Returns the sentences, in the language that the deck is open in, that hold a name which is gone."""
    record = read_names(deck, diagnostics)
    kept = _kept_for(deck.language, record)
    if not kept.names:
        return []
    present = present_names(deck)
    old = _old_names(kept.names, present, deck.language)
    old = [name for name in old if not _is_from_another_language(name.key, present, kept, record)]
    if not old:
        return []
    # The present names are looked for too, or "Casa Pepe" would be taken for the old "Casa".
    others = [Name(key, name) for key, names in present.items() for name in names]
    finder = NameFinder([*old, *_holding_more_than_a_word(others)], deck.language)

    quick_finder = NameFinder(old, deck.language)
    found = []
    for text in printed_texts(deck):
        if awaits_translation(text.wording, deck) or not any(quick_finder.mentions_in(text.wording.markup)):
            continue
        by_sentence: dict[str, list[Mention]] = {}
        for mention in finder.mentions_in(text.wording.markup):
            if mention.name.is_old and _mark(mention) not in kept.approved:
                by_sentence.setdefault(mention.sentence, []).append(mention)
        for first, *more in by_sentence.values():
            marks = tuple(_mark(mention) for mention in (first, *more))
            found.append(OldName(text, first, present[first.name.key][0], marks))
    return found


def check_old_names(deck: Deck, diagnostics: Diagnostics) -> None:
    """Warns once for each sentence that holds an old name."""
    diagnostics.add(warning_of(found, deck) for found in find_old_names(deck, diagnostics))


def warning_of(found: OldName, deck: Deck) -> Diagnostic:
    """Returns the warning about one sentence."""
    wording = found.text.wording
    about = wording.about
    if wording.path[0] == "labels":
        about = ByInterface(command_line=about, studio=Message("a fixed phrase"))
    message = Message(
        '{text} still says {word}, though {old} is now {new}: "{sentence}"',
        text=about,
        word=quoted(found.mention.typed),
        old=quoted(found.mention.name.text),
        new=quoted(found.new_name),
        sentence=found.mention.sentence,
    )
    hint = ByInterface(
        command_line=Message(
            'reword it, by hand or with "text set {key}"; if it is right as it is, run: {command}',
            key=wording.key,
            command=text_command(f"approve {wording.key}", deck.folder, deck.language),
        ),
        studio=Message('reword it, or press "It is right as it is"'),
    )
    return diagnose("old-name", found.text.place, message, hint, "warning")


def has_renamed_something(deck: Deck, language: str) -> bool:
    """Tells whether a translation may have an old name, without the time of opening the deck in it."""
    known = _kept_for(language, read_names(deck, Diagnostics())).names
    if not known:
        return False
    if any(len(names) > 1 for key, names in known.items() if _sort_of(key) != "kinds"):
        return True
    translation = translation_into(
        language, deck.folder, deck.language, deck.ruleset, deck.scope, Diagnostics()
    )
    assert translation is not None
    for key, entry in translation.entries.items():
        name = entry.text.replace("\\-", "")
        if name and is_name_key(key) and name not in known.get(key.rpartition(".")[0] or key, ()):
            return True
    return False


def names_noted(deck: Deck) -> dict[Path, bytes]:
    """Returns the record's file with the deck's present names added, ahead of a change to one of them.

    Names are noted only if a sentence has changed since they last were. No sentence can have been written
    for a name in between, such as one that was saved half typed.
    """
    record = read_names(deck, Diagnostics())
    kept = record.get(deck.language, LanguageRecord())
    texts = _hash(sorted(text.wording.markup for text in printed_texts(deck)))
    if texts == kept.texts:
        return {}
    names = dict(kept.names)
    for key, present in present_names(deck).items():
        names[key] = tuple(dict.fromkeys([*names.get(key, ()), *present]))
    return names_file(deck, {**record, deck.language: replace(kept, names=names, texts=texts)})


def sentences_approved(deck: Deck, approved: Sequence[OldName]) -> dict[Path, bytes]:
    """Returns the record's file once these sentences are said to be right. That lasts until they change."""
    record = read_names(deck, Diagnostics())
    kept = _kept_for(deck.language, record)
    marks = [*kept.approved, *(mark for found in approved for mark in found.marks)]
    return names_file(deck, {**record, deck.language: replace(kept, approved=tuple(dict.fromkeys(marks)))})


def _kept_for(language: str, record: Record) -> LanguageRecord:
    for code in reversed(lineage(language)):
        if code in record:
            return record[code]
    return LanguageRecord()


def _old_names(recorded: Names, present: Names, language: str) -> list[Name]:
    """A name is not old while another of the same sort has it, or while its bearer's new name holds it."""
    changed = []
    for key, names in present.items():
        changed += [Name(key, name, is_old=True) for name in recorded.get(key, ()) if name not in names]
    if not changed:
        return []
    in_use = {(_sort_of(key), words_of(name)) for key, names in present.items() for name in names}
    old = []
    for name in changed:
        is_in_use = (_sort_of(name.key), words_of(name.text)) in in_use
        is_in_new_name = any(NameFinder([name], language).mentions_in(present[name.key][0]))
        if _is_distinctive(name.text) and not is_in_use and not is_in_new_name:
            old.append(name)
    return old


def _is_distinctive(name: str) -> bool:
    """A vowel sign counts as a letter, and a wide letter as two, since it is a whole syllable."""
    letters = [letter for letter in name if unicodedata.category(letter)[0] in "LM"]
    wide_letters = [letter for letter in letters if unicodedata.east_asian_width(letter) == "W"]
    return len(letters) + len(wide_letters) >= _FEWEST_LETTERS


def _is_from_another_language(key: str, present: Names, kept: LanguageRecord, record: Record) -> bool:
    """A deck whose language alone was changed has renamed nothing."""
    name = present[key][0]
    return name not in kept.names[key] and any(name in other.names.get(key, ()) for other in record.values())


def _sort_of(key: str) -> str:
    return key.partition(".")[0]


def _holding_more_than_a_word(names: Iterable[Name]) -> list[Name]:
    return [name for name in names if len(words_of(name.text)) > 1]


def _mark(mention: Mention) -> str:
    return _hash([*words_of(mention.name.text), "in", *words_of(mention.sentence)])


def _hash(texts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode(errors="replace")).hexdigest()[:_DIGITS]
