"""Changes a deck's catalogue. An edit names the value that it replaces, so that no work is lost unseen."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardkit.api.decks import open_deck
from cardkit.deck.model import Deck
from cardkit.deck.placeholder_checks import check_wordings
from cardkit.deck.rulebook import read_rulebook, texts_of
from cardkit.deck.settings import DECK_FILE
from cardkit.diagnostics import ArgumentError, DeckError, Diagnostic, Diagnostics, collecting_diagnostics
from cardkit.files.loose_values import with_comma_of
from cardkit.files.naming import Names
from cardkit.files.reading import as_if_saved, as_text, optional_file
from cardkit.files.tables.sheet import clean
from cardkit.files.yaml.editing import YamlFile
from cardkit.files.yaml.locating import Locator, Steps
from cardkit.files.yaml.parsing import as_number, parse_yaml
from cardkit.studio.services.errors import ConflictError
from cardkit.studio.services.preview import Problem
from cardkit.template.faces import Faces


@dataclass(frozen=True)
class Edit:
    """None is an absent value. A card stands in `steps` by its id, and a new one goes `after` another."""

    steps: Steps
    old: Any
    new: Any
    after: str | None = None


class RefusedError(Exception):
    def __init__(self, diagnostics: Sequence[Problem]) -> None:
        super().__init__()
        self.diagnostics = diagnostics


def new_id(deck: Deck, section: str, name: str) -> str:
    taken = (
        deck.section("cards") if section == "cards" else [*deck.source.section(section), *deck.field_names]
    )
    return Names(taken).new(name)


def edited_catalogue(folder: Path, edits: Sequence[Edit]) -> tuple[YamlFile, dict[Path, bytes], list[Edit]]:
    """The file, what it would hold, and the edits that would undo these. It must gain no error."""
    file = YamlFile(optional_file(folder, DECK_FILE) or folder / DECK_FILE)
    if not isinstance(file.data, dict) or not isinstance(file.data.get("cards"), list):
        raise ConflictError
    undoing = [_apply(file.data, _against_file(edit, file.data, folder)) for edit in edits]
    files = file.changes()
    shown = [edit.steps[1] for edit in edits if edit.steps[0] == "cards"]
    with as_if_saved(files):
        errors = _errors(folder, shown) if files else []
    known = {(each.code, each.message) for each in _errors(folder, shown)} if errors else set()
    if errors := [each for each in errors if (each.code, each.message) not in known]:
        locator = Locator(parse_yaml(as_text(files[file.path], file.path, Diagnostics()), Diagnostics()))
        raise RefusedError([Problem(locator.steps(each), each) for each in errors])
    return file, files, undoing[::-1]


def _against_file(edit: Edit, data: dict[str, Any], folder: Path) -> Edit:
    """The page is shown 12 where the file has "12". Gives the edit with its old value as the file has it."""
    typed = _value_at(data, edit.steps)
    if typed is None or edit.old is None or _as_sent(typed) == _as_sent(edit.old):
        return edit
    with suppress(DeckError):
        if _value_at(open_deck(folder, None, Diagnostics()).source, edit.steps) == edit.old:
            return replace(edit, old=typed, new=with_comma_of(typed, edit.new))
    return edit


def _value_at(data: Any, steps: Steps) -> Any:
    for step in steps:
        if isinstance(data, list):
            data = {str(each.get("id")): each for each in data if isinstance(each, dict)}
        data = data.get(step) if isinstance(data, dict) else None
    return data


def _apply(data: dict[str, Any], edit: Edit) -> Edit:
    if not edit.steps or edit.steps == ("cards",):
        raise ArgumentError("an edit names one card or setting")
    if edit.steps[0] != "cards":
        _put(data, edit.steps, edit)
        return Edit(edit.steps, edit.new, edit.old)
    cards, key = data["cards"], edit.steps[1]
    keys = [str(card.get("id")) if isinstance(card, dict) else None for card in cards]
    holder = {key: cards[keys.index(key)]} if key in keys else {}
    if len(edit.steps) > 2 and not holder:
        raise ConflictError
    _put(holder, edit.steps[1:], edit)
    place = (
        keys.index(key) if key in keys else keys.index(edit.after) + 1 if edit.after in keys else len(keys)
    )
    cards[place : place + (key in keys)] = holder.values()
    return Edit(edit.steps, edit.new, edit.old, keys[place - 1] if place else None)


def _put(holder: Any, steps: Steps, edit: Edit) -> None:
    if not isinstance(holder, dict):
        raise ConflictError
    key = steps[0]
    if len(steps) > 1:
        _put(holder.setdefault(key, {}), steps[1:], edit)
    elif _as_sent(holder.get(key)) not in (_as_sent(edit.old), _as_sent(edit.new)):
        raise ConflictError
    elif edit.new is None:
        holder.pop(key, None)
    else:
        holder[key] = _as_read(edit.new)


def _as_sent(value: Any) -> Any:
    """An id may be read as a number."""
    return {**value, "id": str(value["id"])} if isinstance(value, dict) and "id" in value else value


def _as_read(value: Any) -> Any:
    """As it will come back from the file."""
    if isinstance(value, dict):
        return {key: _as_read(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return list(map(_as_read, value))
    if isinstance(value, int | float) and not isinstance(value, bool):
        return repr(value) if (number := as_number(repr(value))) is None else number
    return clean(value) if isinstance(value, str) else value


def _errors(folder: Path, shown: Sequence[str]) -> list[Diagnostic]:
    """Those that not even a draft can print. Only the edited cards are drawn, or else the first."""
    try:
        with collecting_diagnostics() as diagnostics:
            deck = open_deck(folder, None, diagnostics)
            check_wordings(
                [*deck.wordings, *texts_of(read_rulebook(deck, diagnostics) or [])], deck, diagnostics
            )
            faces = Faces(deck, diagnostics, draft=True)
            for card in [deck.cards[key] for key in shown if key in deck.cards] or deck.printed[:1]:
                faces.front(card)
                faces.back(card)
        found = diagnostics.found
    except DeckError as error:
        found = error.diagnostics
    return [each for each in found if each.severity == "error"]
