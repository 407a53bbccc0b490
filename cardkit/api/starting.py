"""Starts a deck as a copy of another."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from cardkit.api.decks import Location, absolute, gathering, open_deck
from cardkit.catalogue.deck_schema import CORE_SCHEMA, schema_file
from cardkit.catalogue.model import Deck
from cardkit.source.bundled import bundled
from cardkit.source.diagnostics import quoted, refusal, whole_file
from cardkit.source.reading import find_inside
from cardkit.source.schema import SCHEMAS, read_schema
from cardkit.source.writing import partial_path, write_refusal

_STARTER = "starter"
_SCHEMA_FOLDER = ".schemas"
_RULESET_SCHEMA = "ruleset.schema.json"
_SCHEMA_LINE = re.compile(rb"(# yaml-language-server: \$schema=)(\S+)")


def new(folder: Location, *, source: Location | None = None, lang: str | None = None) -> Path:
    """Makes `folder` a copy of the deck `source`, or of a small starter deck in the language `lang`."""
    target = absolute(folder)
    with gathering() as problems:
        if os.path.lexists(target) and (
            not target.is_dir() or any(_is_visible(each) for each in target.iterdir())
        ):
            raise refusal("exists", whole_file(target), "this already exists", "choose a new or empty folder")
        deck = open_deck(source or bundled("cards")[_STARTER], lang if source else None, problems)
        problems.stop_on_error()
        files = {
            path.relative_to(deck.folder): _pointed_at_copies(path, deck)
            for path in _files(deck.folder, deck.folder)
        }
        if lang and not source:
            catalogue = deck.typed.place.source.path.relative_to(deck.folder)
            files[catalogue] = _in_language(files[catalogue], deck, lang)
        _write_folder(target, files | _schemas(deck))
    return target


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".")


def _files(folder: Path, deck: Path) -> Iterator[Path]:
    for path in sorted(filter(_is_visible, folder.iterdir())):
        if path.is_dir() and not path.is_symlink():
            if path != deck / "output":
                yield from _files(path, deck)
        else:
            yield find_inside(deck, path.relative_to(deck).as_posix(), whole_file(path))


def _pointed_at_copies(path: Path, deck: Deck) -> bytes:
    """Editors find a schema by a relative path, so that the folder can be moved or given away."""

    def repointed(line: re.Match[bytes]) -> bytes:
        name = line[2].rpartition(b"/")[2]
        if name == CORE_SCHEMA.name.encode() and deck.ruleset:
            name = _RULESET_SCHEMA.encode()
        return line[1] + f"{_SCHEMA_FOLDER}/".encode() + name

    content = path.read_bytes()
    return (
        _SCHEMA_LINE.sub(repointed, content, count=1)
        if path.parent == deck.folder and path.suffix == ".yaml"
        else content
    )


def _in_language(catalogue: bytes, deck: Deck, lang: str) -> bytes:
    if not re.fullmatch(read_schema(CORE_SCHEMA)["properties"]["language"]["pattern"], lang):
        message = f"{quoted(lang)} is not a language code"
        raise refusal("language", deck.typed.at("language"), message, "use one such as es, en or en-US")
    return catalogue.replace(f"language: {deck.language}".encode(), f"language: {lang}".encode(), 1)


def _schemas(deck: Deck) -> dict[Path, bytes]:
    schemas = {path.name: path.read_bytes() for path in SCHEMAS.glob("*.json")}
    if deck.ruleset:
        schemas[_RULESET_SCHEMA] = re.sub(rb'"(\.\./)+schemas/', b'"', schema_file(deck.ruleset).read_bytes())
    return {Path(_SCHEMA_FOLDER, name): content for name, content in schemas.items()}


def _write_folder(target: Path, files: dict[Path, bytes]) -> None:
    """Complete before it appears under its name."""
    partial = partial_path(target / "deck" if target.exists() else target)
    try:
        for relative, content in files.items():
            (partial / relative).parent.mkdir(parents=True, exist_ok=True)
            (partial / relative).write_bytes(content)
        if not target.exists():
            partial.rename(target)
            return
        for entry in sorted(partial.iterdir()):  # the folder itself stays: a terminal may be standing in it
            entry.rename(target / entry.name)
    except OSError as error:
        raise write_refusal(target, error) from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)
