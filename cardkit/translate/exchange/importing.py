"""Works out what importing a translator's file would change. Nothing is written here."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardkit.diagnostics import Diagnostics, Place
from cardkit.translate.edition import Edition
from cardkit.translate.edits import check_new_text, warn_of_stale_translations
from cardkit.translate.exchange.file_language import target_language
from cardkit.translate.exchange.formats import read_file
from cardkit.translate.exchange.merging import AcceptedText, merge
from cardkit.translate.saving import TextChange
from cardkit.translate.source_edits import reworded_files
from cardkit.translate.translation_file import TranslationFile


@dataclass(frozen=True)
class ImportPlan:
    """The changes that a translator's file makes."""

    edition: Edition  # of the file's language
    changes: tuple[TextChange, ...]
    origins: Mapping[str, Place]  # where each changed text stands in the translator's file, by key
    files: Mapping[Path, bytes]  # the new contents of the deck's files
    new_receipts: list[str]  # for the deck to keep


def plan_import(
    own: Edition,
    path: Path,
    lang: str | None,
    into_source: bool,
    receipts: Collection[str],
    diagnostics: Diagnostics,
) -> ImportPlan:
    """Reads a translator's file and merges it with the deck. `receipts` are those of earlier imports."""
    file = read_file(path, diagnostics)
    edition = own.in_language(target_language(file, own.deck, lang, into_source), diagnostics)

    # A text with an error is only left out for now, so that the others' errors are found in the same run.
    accepted = []
    for new in merge(file, edition, receipts, diagnostics):
        if check_new_text(new.text, new.source, new.place, diagnostics):
            accepted.append(new)
    if accepted and edition.translation is None:
        warn_of_stale_translations(own.deck, diagnostics)

    changes = [TextChange(new.source.key, edition.text_of(new.source), new.text) for new in accepted]
    file_receipts = {entry.receipt for entry in file.entries if entry.holds_work}
    return ImportPlan(
        edition=edition,
        changes=tuple(changes),
        origins={new.source.key: new.place for new in accepted},
        files=_changed_files(edition, accepted),
        new_receipts=sorted(file_receipts.difference(receipts)),
    )


def _changed_files(edition: Edition, accepted: Sequence[AcceptedText]) -> dict[Path, bytes]:
    if edition.translation is None:
        return reworded_files(edition.deck, {new.source: new.text for new in accepted})
    file = TranslationFile(edition.translation)
    for new in accepted:
        file.set_text(new.source, new.text, new.made_from)
    return file.changes()
