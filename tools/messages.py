"""Brings the catalogues of cardkit's own words up to date with the source, and lists what they lack.

python3 run.py messages       every language
python3 run.py messages fr    one language, which is started if it is new
"""

import sys
from pathlib import Path

import click
from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from cardkit.diagnostics.catalogues import LOCALES
from tools.catalogue_checks import catalogue_errors
from tools.source_messages import message_template

_MOST_LISTED = 20
_LINE_WIDTH = 110


def read_catalogue(path: Path) -> Catalog:
    """Reads a PO file."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update_catalogue(path: Path, template: Catalog) -> Catalog:
    """Gives a PO file the template's messages and no others. A reworded one is marked as fuzzy."""
    if path.exists():
        catalogue = read_catalogue(path)
    else:
        catalogue = _new_catalogue(path.stem)
    catalogue.update(template, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=_LINE_WIDTH, ignore_obsolete=True, include_lineno=False)
    return catalogue


def _new_catalogue(language: str) -> Catalog:
    try:
        catalogue = Catalog(language, project="cardkit", header_comment="# cardkit's own words.", fuzzy=False)
    except (UnknownLocaleError, ValueError):
        catalogue = None
    if catalogue is None or catalogue.locale is None:
        raise click.BadParameter(f'"{language}" is not a language code such as fr or pt_BR')
    return catalogue


@click.command(help=__doc__)
@click.argument("language", required=False)
def main(language: str | None) -> None:
    if language:
        paths = [LOCALES / f"{language}.po"]
    else:
        paths = sorted(LOCALES.glob("*.po"))
    template = message_template()
    is_whole = True
    for path in paths:
        errors = catalogue_errors(update_catalogue(path, template), template)
        for error in errors[:_MOST_LISTED]:
            click.echo(f"{path.name}: {error}")
        click.echo(f"{path}: {len(template)} messages, {len(errors)} to translate or correct.")
        if errors:
            is_whole = False
    sys.exit(0 if is_whole else 1)


if __name__ == "__main__":
    main()
