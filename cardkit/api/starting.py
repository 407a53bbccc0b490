"""Starts a deck as a copy of another."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from cardkit.api.decks import Location, absolute, open_deck
from cardkit.api.editions import open_edition
from cardkit.deck.folder import is_own_template
from cardkit.deck.model import Deck, Ruleset
from cardkit.deck.schema import CORE_SCHEMA, schema_file
from cardkit.deck.settings import DECK_FILE
from cardkit.deck.translation import TRANSLATIONS, require_language, translation_files
from cardkit.diagnostics import Diagnostics, collecting_diagnostics, whole_file
from cardkit.files.bundled import bundled
from cardkit.files.locking import folder_lock
from cardkit.files.new_folders import require_vacant, write_folder
from cardkit.files.reading import find_inside
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.schema_checks import SCHEMAS
from cardkit.translate.own_language import switched
from cardkit.translate.template_texts import reworded_templates

STARTER = "starter"
_SCHEMA_FOLDER = ".schemas"
_RULESET_SCHEMA = "ruleset.schema.json"
_SCHEMA_COMMENT = "# yaml-language-server: $schema="
_SCHEMA_LINE = re.compile(re.escape(_SCHEMA_COMMENT.encode()) + rb"(\S+)")


def new(folder: Location, *, source: Location | None = None, lang: str | None = None) -> Path:
    """Makes `folder` a copy of the deck `source`, or of a small starter deck. `lang` becomes its language."""
    target = absolute(folder)
    with collecting_diagnostics() as diagnostics, folder_lock(target):
        require_vacant(target)
        deck = open_deck(source or bundled("cards")[STARTER], None, diagnostics)
        diagnostics.stop_on_error()
        contents: dict[Path, bytes | None] = {
            path: path.read_bytes() for path in _files(deck.folder, deck.folder)
        }
        if lang:
            contents |= _in_language(deck, list(contents), lang, diagnostics, is_starter=not source)
        files = {
            path.relative_to(deck.folder): _pointed_at_copies(path, content, deck)
            for path, content in contents.items()
            if content is not None
        }
        write_folder(target, files | schema_copies(deck.ruleset), DECK_FILE)
    return target


def schema_line(deck: Path, file: Path, schema: Path) -> str:
    """The comment that points editors at the deck's copy of the schema."""
    ups = "../" * (len(file.relative_to(deck).parts) - 1)
    return f"{_SCHEMA_COMMENT}{ups}{_SCHEMA_FOLDER}/{schema.name}\n"


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".")


def _files(folder: Path, deck: Path) -> Iterator[Path]:
    for path in sorted(filter(_is_visible, folder.iterdir())):
        if path.is_dir() and not path.is_symlink():
            if path != deck / "output":
                yield from _files(path, deck)
        else:
            yield find_inside(deck, path.relative_to(deck).as_posix(), whole_file(path))


def _pointed_at_copies(path: Path, content: bytes, deck: Deck) -> bytes:
    """Editors find a schema by a relative path, so that the folder can be moved or given away."""

    def repointed(line: re.Match[bytes]) -> bytes:
        name = line[1].rpartition(b"/")[2].decode("ascii", "replace")
        name = _RULESET_SCHEMA if name == CORE_SCHEMA.name and deck.ruleset else name
        return schema_line(deck.folder, path, Path(name)).rstrip().encode()

    return _SCHEMA_LINE.sub(repointed, content, count=1) if path.suffix == ".yaml" else content


def _in_language(
    deck: Deck, files: list[Path], lang: str, diagnostics: Diagnostics, is_starter: bool
) -> Mapping[Path, bytes | None]:
    language = require_language(lang, deck.source.at("language"))
    if is_starter:
        catalogue = YamlFile(deck.file)
        catalogue.data["language"] = language
        return catalogue.changes()
    own = open_edition(deck.folder, None, diagnostics)
    editions = (
        own.in_language(code, diagnostics) for code in {language: None, **translation_files(deck.folder)}
    )
    translations = {each.language: each.translation for each in editions if each.translation}
    if language not in translations:
        return {}
    changes = switched(deck, translations, language)
    templates = [path for path in files if _may_be_template(path, deck)]
    return changes | reworded_templates(templates, deck, open_deck(deck.folder, language, Diagnostics()))


def _may_be_template(path: Path, deck: Deck) -> bool:
    is_catalogue = path == deck.file
    return is_own_template(path.name) and not is_catalogue and path.parent.name.lower() != TRANSLATIONS


def schema_copies(ruleset: Ruleset | None) -> dict[Path, bytes]:
    schemas = {path.name: path.read_bytes() for path in SCHEMAS.glob("*.json")}
    if ruleset:
        schemas[_RULESET_SCHEMA] = re.sub(rb'"(\.\./)+schemas/', b'"', schema_file(ruleset).read_bytes())
    return {Path(_SCHEMA_FOLDER, name): content for name, content in schemas.items()}
