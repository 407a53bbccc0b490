"""A deck as plain data, for a gallery and for forms."""

from typing import Any

from cardkit.deck.model import Card, Deck
from cardkit.deck.placeholders import plain
from cardkit.deck.sizes import NAMED_SIZES
from cardkit.deck.translation import translation_files
from cardkit.deck.values import Record
from cardkit.diagnostics import DeckError
from cardkit.files.yaml.tree import plain_copy
from cardkit.studio.services.deck_list import is_starter
from cardkit.studio.services.deck_session import DeckSession

_SETTINGS = ("title", "back", "font", "size", "orientation", "ink", "currency", "version", "min_text_size")
_FANNED = 3
_SECTIONS = ("colours", "kinds", "fields", "rules")


def about(bench: DeckSession) -> dict[str, Any]:
    """What is known even of a broken deck."""
    return {
        "version": bench.refresh(),
        "folder": str(bench.folder),
        "is_bundled": bench.is_bundled,
        "is_starter": is_starter(bench.folder),
    }


def spine(bench: DeckSession) -> dict[str, Any]:
    """Enough to choose the deck by."""
    known = about(bench)
    try:
        deck = bench.previewer().deck
        languages = _languages(deck)
    except DeckError:
        return {**known, "title": bench.folder.name, "total": 0, "languages": [], "fan": []}
    fan = list({card.kind: card.id for card in reversed(deck.printed)}.values())[::-1]
    fan = list(dict.fromkeys([*fan, *(card.id for card in deck.printed[:_FANNED])]))[:_FANNED]
    total = sum(card.copies for card in deck.printed)
    return {**known, "title": deck.title, "total": total, "languages": languages, "fan": fan}


def _languages(deck: Deck) -> list[str]:
    return list(dict.fromkeys([deck.language, *translation_files(deck.folder)]))


def outline(bench: DeckSession) -> dict[str, Any]:
    previewer = bench.previewer()
    deck, painter = previewer.deck, previewer.captions.painter
    return {
        "title": deck.title,
        "languages": _languages(deck),
        "ruleset": deck.source.get("ruleset"),
        "settings": {
            key: plain_copy(deck.source[key]) for key in (*_SETTINGS, *_SECTIONS) if key in deck.source
        },
        "cards": [
            _card(deck, typed, deck.cards.get(str(typed["id"])))
            for typed in deck.source["cards"]
            if isinstance(typed, dict) and "id" in typed
        ],
        "kinds": {
            key: plain(kind) for key, kind in deck.section("kinds").items() if isinstance(kind, Record)
        },
        "colours": {key: {"name": each.name, "ink": each.scope["ink"]} for key, each in deck.colours.items()},
        "icons": sorted(painter.template.icons),
        "sizes": list(NAMED_SIZES),
        "schemas": {
            "card": deck.schema.card,
            "kinds": deck.schema.by_kind,
            "settings": _settings_schema(deck),
        },
    }


def _card(deck: Deck, typed: dict[str, Any], card: Card | None) -> dict[str, Any]:
    """A faulty card is listed too, so that it can be mended."""
    texts = (
        [plain(value) for key, value in card.scope.items() if key in typed and key != "help"] if card else []
    )
    return {
        "id": str(typed["id"]),
        "name": card.name if card else str(typed.get("name", typed["id"])),
        "details": deck.details_of(card) if card else "",
        "words": " ".join(texts),
        "copies": card.copies if card else 0,
        "colours": _colours(card) if card else [],
        "values": plain_copy(typed),
    }


def _colours(card: Card) -> list[str]:
    values = [
        each for value in card.scope.values() for each in (value if isinstance(value, tuple) else [value])
    ]
    groups = (each for each in values if isinstance(each, Record) and each is not card.scope.get("kind"))
    return [str(group["id"]) for group in groups if "ink" in group and "id" in group]


def _settings_schema(deck: Deck) -> dict[str, Any]:
    known = deck.schema.settings["properties"]
    properties = {key: known[key] for key in (*_SETTINGS, *_SECTIONS)}
    properties["colours"] = {**known["colours"], "additionalProperties": deck.schema.colour}
    if deck.ruleset:  # its kinds and their fields are the game's
        del properties["kinds"], properties["fields"]
    else:
        properties["rules"] = {
            "type": "object",
            "properties": dict.fromkeys(deck.source.section("rules"), known["rules"]["additionalProperties"]),
        }
    return {"type": "object", "properties": properties}
