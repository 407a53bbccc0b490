"""Finds what in a deck names one of its cards, and could not be printed without it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardkit.deck.loading.translation_reader import translation_into
from cardkit.deck.model import Deck
from cardkit.deck.rulebook import all_texts, read_rulebook
from cardkit.deck.rulebook_blocks import Figure
from cardkit.deck.texts.markup import MarkupError, parse_path
from cardkit.deck.texts.placeholders import fill
from cardkit.deck.values import AlreadyReportedError, FieldError, Scope, Wording, require
from cardkit.diagnostics import DeckError, Diagnostics
from cardkit.files.yaml.tree import KeyPath, Map


@dataclass(frozen=True)
class TranslatedMention:
    """A translation that names a card. Its placeholders are filled in the deck's own language."""

    language: str
    text: Wording


@dataclass(frozen=True)
class Mentions:
    """All that names a card. The texts are those of the deck that still has it."""

    texts: list[Wording]  # of the deck and of its rulebook
    figures: list[Figure]
    backs: list[KeyPath]  # the keys that lead to each back which is the card's face
    translations: list[TranslatedMention]


def mentions_of(card_id: str, deck: Deck, without: Deck) -> Mentions:
    """Returns what names a card. `without` is the same deck, read with that card left out.

    A card may be named by its id, by its effect, or as the last of its kind. So each text is tried in both
    decks, and one that another card would serve just as well is not listed.
    """
    texts = all_texts(deck, Diagnostics())
    remaining = all_texts(without, Diagnostics())
    return Mentions(
        texts=[
            texts[key]
            for key, text in remaining.items()
            if key in texts and _needs_card(text.markup, texts[key], text)
        ],
        figures=[figure for figure in _figures(deck) if _figure_needs_card(figure, deck, without)],
        backs=_backs_showing(card_id, without),
        translations=_translations(deck, texts, remaining),
    )


def _needs_card(markup: str, before: Wording, after: Wording) -> bool:
    if "{" not in markup or _error_in(markup, before):
        return False
    error = _error_in(markup, after)
    # A text that only quotes another which names the card is mended along with that one.
    return error is not None and error.within is None


def _error_in(markup: str, text: Wording) -> FieldError | None:
    try:
        fill(markup, {**text.root, **text.own})
    except FieldError as error:
        return error
    except AlreadyReportedError:
        pass
    return None


def _figures(deck: Deck) -> list[Figure]:
    return [block for block in read_rulebook(deck, Diagnostics()) or [] if isinstance(block, Figure)]


def _figure_needs_card(figure: Figure, deck: Deck, without: Deck) -> bool:
    return _all_exist(figure.paths, deck.scope) and not _all_exist(figure.paths, without.scope)


def _all_exist(paths: Iterable[str], scope: Scope) -> bool:
    for path in paths:
        try:
            require(scope, parse_path(path))
        except (FieldError, MarkupError):
            return False
        except AlreadyReportedError:
            continue
    return True


def _backs_showing(card_id: str, deck: Deck) -> list[KeyPath]:
    holders: dict[KeyPath, Map] = {("back",): deck.source}
    for kind in deck.source.section("kinds"):
        holders["kinds", kind, "back"] = deck.source.section("kinds").section(kind)
    for card in deck.cards.values():
        holders["cards", card.id, "back"] = card.source
    return [steps for steps, holder in holders.items() if holder.section("back").get("face") == card_id]


def _translations(
    deck: Deck, texts: dict[str, Wording], remaining: dict[str, Wording]
) -> list[TranslatedMention]:
    found = []
    for language in deck.languages:
        try:
            translation = translation_into(
                language, deck.folder, deck.own_language, deck.ruleset, deck.scope, Diagnostics()
            )
        except DeckError:
            continue  # it cannot be printed as it is
        if translation is None:
            continue
        for key, entry in translation.entries.items():
            is_its_own = entry.place.file.path == translation.path
            if not is_its_own or key not in texts or key not in remaining:
                continue
            if _needs_card(entry.text, texts[key], remaining[key]):
                found.append(TranslatedMention(language, replace(texts[key], markup=entry.text, filled=None)))
    return found
