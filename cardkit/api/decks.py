"""Finds and opens the deck that a caller names."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from cardkit.deck.loader import DeckLoader
from cardkit.deck.model import Deck
from cardkit.deck.settings import DECK_FILE
from cardkit.diagnostics import (
    DeckError,
    Diagnostics,
    collecting_diagnostics,
    deck_error,
    quoted,
    suggest,
    whole_file,
)
from cardkit.files.bundled import IS_INSTALLED, bundled
from cardkit.files.reading import optional_file, require_inside
from cardkit.files.saving import change_deck
from cardkit.files.yaml.tree import Map
from cardkit.games import RULESETS

Location = str | os.PathLike[str]
Setting = str | int | bool

_Result = TypeVar("_Result")

DEFAULT_DECK = "monopoly-deal"


def find_deck(deck: Location | None) -> Path:
    """A folder, its deck.yaml, or a bundled deck's name; None is the deck here, else the default."""
    shipped = bundled("cards")
    if deck is None:
        return Path.cwd() if optional_file(Path.cwd(), DECK_FILE) else shipped[DEFAULT_DECK]
    path, name = absolute(deck), os.fspath(deck)
    if path.is_file() and path.name.lower() == DECK_FILE:
        return path.parent
    if name in shipped and not (path.is_dir() and optional_file(path, DECK_FILE)):
        return shipped[name]
    if not path.is_dir():
        otherwise = f"name the folder that holds {DECK_FILE}, or a bundled deck: {', '.join(shipped)}"
        raise deck_error(
            "no-deck", whole_file(path), f"there is no deck {quoted(name)}", suggest(name, shipped, otherwise)
        )
    return path


def absolute(location: Location) -> Path:
    return Path(os.path.normpath(Path.cwd() / location))


def output_folder(deck: Path) -> Path:
    """Where files go unless the user says. Within a deck, which may be a stranger's, no link may lead out."""
    folder = absolute(Path("output", deck.name))
    if Path.cwd().is_relative_to(deck.resolve()):
        with collecting_diagnostics():
            for path in (folder, *folder.glob("*"), *folder.glob("*/*"), *folder.glob("*/*/*")):
                require_inside(deck, path, hint="remove the link, or name where to write with --out")
    return folder


def report_file(deck: Location | None, out: Location | None) -> Path:
    return (absolute(out) if out else output_folder(find_deck(deck))) / "playtest.html"


def open_deck(
    deck: Location | None,
    lang: str | None,
    diagnostics: Diagnostics,
    rules: Mapping[str, Setting] | None = None,
) -> Deck:
    return deck_loader(deck, lang, diagnostics, rules).deck


def deck_loader(
    deck: Location | None,
    lang: str | None,
    diagnostics: Diagnostics,
    rules: Mapping[str, Setting] | None = None,
) -> DeckLoader:
    overrides = Map(whole_file(Path("--rule")))
    for key, value in (rules or {}).items():
        overrides.put(key, value, overrides.place, overrides.place)
    return DeckLoader(find_deck(deck), RULESETS, diagnostics, overrides, lang)


def own_deck(deck: Location | None) -> Path:
    """A deck to be changed. The decks of a checkout are their owner's to change; installed ones are not."""
    folder = find_deck(deck)
    is_named = deck is not None and absolute(deck) in (folder, folder / DECK_FILE)
    if folder in bundled("cards").values() and (IS_INSTALLED or not (is_named or folder == Path.cwd())):
        raise bundled_deck_error(folder)
    return folder


def change_own_deck(deck: Location | None, change: Callable[[Path, Diagnostics], _Result]) -> _Result:
    """Runs `change` on the deck's folder, under its lock; and again if an editor saves meanwhile."""
    with collecting_diagnostics():
        folder = own_deck(deck)

    def attempt() -> _Result:
        with collecting_diagnostics() as diagnostics:
            return change(folder, diagnostics)

    return change_deck(folder, attempt)


def bundled_deck_error(folder: Path) -> DeckError:
    hint = f'make your own copy with "new my-deck --from {folder.name}", and name that'
    return deck_error(
        "bundled-deck", whole_file(folder), "this deck comes with cardkit, and is not to be changed", hint
    )
