"""Exports a deck's cards."""

from pathlib import Path

from cardkit.api.decks import Location, absolute, gathering, open_deck, output_folder
from cardkit.exchange.card_sheet import holds_edits, write_card_sheet
from cardkit.source.diagnostics import refusal, whole_file
from cardkit.source.writing import write_files


def export_sheet(deck: Location | None, to: str, out: Location | None) -> Path:
    with gathering() as problems:
        opened = open_deck(deck, None, problems)
        problems.stop_on_error()
        path = (absolute(out) if out else output_folder(opened.folder)) / f"{opened.folder.name}.{to}"
        if path.exists() and holds_edits(path, opened):
            hint = 'bring them in with "import", move the file away, or choose another folder with --out'
            raise refusal(
                "exists", whole_file(path), "this file holds changes that the deck does not have", hint
            )
        write_files({path: write_card_sheet(path, opened)})
    return path
