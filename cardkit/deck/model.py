"""A deck, once it has been read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from cardkit.deck.error_cells import SheetError
from cardkit.deck.label_texts import LabelTexts, detached
from cardkit.deck.placeholders import plain
from cardkit.deck.schema import DeckSchema
from cardkit.deck.sizes import Size
from cardkit.deck.translation import Translation, deck_languages
from cardkit.deck.values import File, Record, Value, Wording
from cardkit.diagnostics import Diagnostics, Place
from cardkit.files.yaml.tree import Map


@dataclass(frozen=True)
class Named:
    """A name that only another package can check, with the place to blame."""

    name: str
    place: Place


@dataclass(frozen=True)
class Appearance:
    """How a kind of card is laid out. What is None is left to the template."""

    template: Named | None
    size: Size | None
    orientation: str | None


@dataclass(frozen=True)
class Back:
    """One of the template's designs, filled with `values`; or the face of another card."""

    scope: Record
    design: Named | None = None
    face: Named | None = None


@dataclass(frozen=True, eq=False)
class Kind:
    id: str
    scope: Record
    appearance: Appearance
    back: Back | None

    @property
    def name(self) -> str:
        return plain(self.scope["name"])

    @property
    def plural(self) -> str:
        return plain(self.scope["plural"])


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    kind: str
    copies: int
    appearance: Appearance
    back: Back | None
    scope: Record  # what placeholders and templates see
    source: Map  # what the file says, and where
    sheet_errors: tuple[SheetError, ...] = ()  # with one, only a draft prints the card

    @property
    def name(self) -> str:
        return plain(self.scope["name"])

    @property
    def colour(self) -> str | None:
        return self.source.get("colour")

    @property
    def fields(self) -> Mapping[str, Value]:
        """What deck.yaml gives this card, by key, read into values."""
        return {key: self.scope[key] for key in self.source if key in self.scope}


@dataclass(frozen=True, eq=False)
class Colour:
    id: str
    scope: Record
    source: Map

    @property
    def name(self) -> str:
        return plain(self.scope["name"])

    @property
    def ink(self) -> str:
        return str(self.scope["ink"])


@dataclass(frozen=True, eq=False)
class Deck:
    folder: Path
    language: str
    appearance: Appearance
    fonts: Mapping[str, File]  # by use
    min_text_size: float | None
    colours: Mapping[str, Colour]
    cards: Mapping[str, Card]
    printed_fields: frozenset[str]  # the fields that a face is expected to show
    schema: DeckSchema
    scope: Record  # deck, cards, kinds, rules, labels and game
    wordings: tuple[Wording, ...]  # those that can be filled on their own
    texts: Mapping[str, Wording]  # all that a translation covers but for the rulebook, by key
    translation: Translation | None
    ruleset: "Ruleset | None"
    source: Map
    kinds: Mapping[str, Kind]
    is_whole: bool  # false when faulty cards or colours were left out

    @property
    def title(self) -> str:
        return plain(self.section("deck")["title"])

    @property
    def file(self) -> Path:
        return self.source.place.file.path

    @property
    def own_language(self) -> str:
        return str(self.source.get("language", "en"))

    @property
    def languages(self) -> tuple[str, ...]:
        return deck_languages(self.folder, self.own_language)

    @property
    def ink(self) -> str | None:
        return self.source.get("ink")

    @property
    def has_version(self) -> bool:
        return "version" in self.section("deck")

    @property
    def rules(self) -> Mapping[str, str | float | bool]:
        return {
            key: each for key, each in self.section("rules").items() if isinstance(each, str | int | float)
        }

    @property
    def labels(self) -> Mapping[str, Wording]:
        return {key: each for key, each in self.section("labels").items() if isinstance(each, Wording)}

    @property
    def field_names(self) -> frozenset[str]:
        """Every field that a card may have."""
        return self.schema.field_names

    @property
    def printed(self) -> list[Card]:
        return [card for card in self.cards.values() if card.copies]

    @cached_property
    def used_as_backs(self) -> frozenset[str]:
        return frozenset(card.back.face.name for card in self.printed if card.back and card.back.face)

    def details_of(self, card: Card) -> str:
        """What tells it apart from other cards of its name."""
        if self.ruleset:
            return self.ruleset.details(card, self)
        return " ".join(plain(card.scope[key]) for key in ("value", "colour") if key in card.scope)

    def label_of(self, key: str) -> str:
        card = self.cards[key]
        details = self.details_of(card)
        return f"{card.name} ({details})" if details else card.name

    @cached_property
    def label_texts(self) -> LabelTexts:
        labels = self.section("labels").items()
        currency = self.section("deck").get("currency")
        return LabelTexts(
            {key: detached(text) for key, text in labels if isinstance(text, Wording)},
            detached(currency) if isinstance(currency, Wording) else None,
        )

    def section(self, name: str) -> Record:
        section = self.scope[name]
        assert isinstance(section, Record)
        return section


class Ruleset(Protocol):
    """All that the toolkit knows of a game."""

    @property
    def folder(self) -> Path:
        """Holds deck.schema.json and labels/LANGUAGE.yaml."""

    @property
    def template(self) -> str:
        """The bundled template for decks that name none."""

    def check(self, deck: Deck, diagnostics: Diagnostics) -> None:
        """Errors for what contradicts itself; warnings for a deck that cannot be played well."""

    def is_played(self, card: Card) -> bool:
        """Whether it is shuffled in."""

    def details(self, card: Card, deck: Deck) -> str:
        """What tells a card apart from others of its name."""

    def facts(self, deck: Deck) -> Record:
        """What texts may quote as {game.NAME}."""
