"""Finds the place in the studio where a problem is mended, or where a text is edited."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from cardkit.auditing.box import BOX_FILE
from cardkit.deck.folder import DECK_FILE, SCRIPT_FILE, TEMPLATE_FILE
from cardkit.deck.model import Deck
from cardkit.deck.rulebook import RULES_FILE, rulebook_texts
from cardkit.deck.texts.translation import RULEBOOK, translation_files
from cardkit.deck.values import Wording
from cardkit.diagnostics import DeckError, Diagnostic, Diagnostics, shown_path
from cardkit.files.yaml.locating import Locator
from cardkit.files.yaml.parsing import read_yaml
from cardkit.files.yaml.tree import KeyPath
from cardkit.studio.services.errors import LocatedDiagnostic, locate

_NOT_IN_THE_STUDIO = ("format", "language", "ruleset", "template", "labels")  # of the keys of deck.yaml
_MENDED_BY_DESIGNING = ("text-fit", "near-the-cut", "off-the-card", "low-contrast", "placeholder")


@dataclass(frozen=True)
class Address:
    """A place in the studio: a screen, and what it is to show."""

    screen: str
    detail: str = ""


@dataclass(frozen=True)
class Problem:
    """A diagnostic, with the place where it is mended, if the studio has one."""

    located: LocatedDiagnostic
    address: Address | None = None


def address_of_value(steps: KeyPath) -> Address | None:
    """Returns where a value of deck.yaml, or a text of the rulebook, is edited."""
    if not steps or steps[0] in _NOT_IN_THE_STUDIO:
        return None
    if steps[0] == "cards":
        return Address("cards", ".".join(steps[1:3]))  # the card, and its field
    if steps[0] == RULEBOOK:
        return Address("rulebook", ".".join(steps))
    return Address("deck", ".".join(steps))


def address_of_translation(language: str, key: str) -> Address:
    """Returns where the translation of a text is edited."""
    return Address("translate", f"{language}:{key}")


def address_in_rulebook(texts: Sequence[Wording], line: int) -> Address:
    """Returns the address of the last of a rulebook's texts that starts on a line or above it."""
    above = [text for text in texts if text.place.line <= line]
    if not above:
        return Address("rulebook")
    return Address("rulebook", above[-1].key)


def placed_problems(diagnostics: Sequence[Diagnostic], deck: Deck) -> list[Problem]:
    """Returns a deck's diagnostics, each with its place in the studio."""
    if not diagnostics:
        return []  # which saves walking the whole file
    finder = _AddressFinder(deck)
    return [Problem(located, finder.address(located)) for located in locate(diagnostics, deck.source)]


class _AddressFinder:
    """Reads a deck's other files only if a diagnostic is about one."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._locators: dict[str, Locator] = {}  # of translations, by language

    def address(self, located: LocatedDiagnostic) -> Address | None:
        diagnostic = located.diagnostic
        if address := address_of_value(located.steps):
            return address
        if diagnostic.code == "old-name" and self._is_about(diagnostic, DECK_FILE):  # in a label
            return Address("rulebook", "old-names")
        if self._is_about(diagnostic, RULES_FILE):
            return address_in_rulebook(self._rulebook_texts, diagnostic.line or 0)
        if self._is_about(diagnostic, SCRIPT_FILE):
            return Address("playtest", f"script:{diagnostic.line or 1}")
        if self._deck.is_scripted and located.steps == ("ruleset",):  # it has no script yet
            return Address("playtest", "script")
        if self._is_about(diagnostic, BOX_FILE):
            return Address("audit")
        if self._is_about(diagnostic, TEMPLATE_FILE) and diagnostic.code in _MENDED_BY_DESIGNING:
            return Address("design")
        with suppress(DeckError):  # a file that cannot be read has no texts to lead to
            return self._address_in_translation(diagnostic)
        return None

    def _is_about(self, diagnostic: Diagnostic, name: str) -> bool:
        return diagnostic.file.casefold() == shown_path(self._deck.folder / name).casefold()

    @cached_property
    def _rulebook_texts(self) -> list[Wording]:
        try:
            return rulebook_texts(self._deck, Diagnostics())
        except DeckError:
            return []

    def _address_in_translation(self, diagnostic: Diagnostic) -> Address | None:
        for language, path in translation_files(self._deck.folder).items():
            if diagnostic.file != shown_path(path):
                continue
            if language not in self._locators:
                self._locators[language] = Locator(read_yaml(path, Diagnostics()))
            match self._locators[language].steps(diagnostic):
                case ("texts", key, *_):
                    return address_of_translation(language, key)
            return address_of_translation(language, "")
        return None
