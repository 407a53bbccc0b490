"""Draws single cards of a deck that is loaded once, so that a preview can follow the typing."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardkit.api.decks import deck_loader
from cardkit.deck.model import Card
from cardkit.deck.texts.placeholder_checks import check_wordings
from cardkit.deck.texts.translation_checks import difference
from cardkit.deck.values import Wording
from cardkit.diagnostics import DeckError, Diagnostics, Message, Place, SourceFile, collecting_diagnostics
from cardkit.files.yaml.formatting import yaml_document
from cardkit.files.yaml.parsing import parse_yaml
from cardkit.files.yaml.tree import Map
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.page_text import base_font
from cardkit.output.preview import DRAWING, face_png
from cardkit.studio.services.errors import LocatedDiagnostic, locate
from cardkit.template.faces import Face, Faces
from cardkit.text.fonts import Font

_MOST_PICTURES = 400
_TYPED = Path("typed")  # stands for a file, in the place of what is being typed


@dataclass(frozen=True)
class Preview:
    """A card as it is being typed."""

    png: bytes | None  # None if the card has an error that not even a draft can print
    diagnostics: list[LocatedDiagnostic]


class FacePictures:
    """The latest pictures of a deck's faces. They outlast a reload, so an unchanged face is drawn once."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[tuple[str, int], bytes] = OrderedDict()

    def png(self, face: Face, font: Font, width: int) -> bytes:
        """Returns a picture of a face. The caller holds the lock DRAWING."""
        key = (Fingerprints().of_stamped_face(face), width)
        if key not in self._pictures:
            self._pictures[key] = face_png(face, font, width)
        self._pictures.move_to_end(key)
        while len(self._pictures) > _MOST_PICTURES:
            self._pictures.popitem(last=False)
        return self._pictures[key]


class Previewer:
    """One language of a deck, from which cards are drawn as drafts. Widths are in pixels."""

    def __init__(self, folder: Path, language: str | None, pictures: FacePictures) -> None:
        with collecting_diagnostics() as diagnostics:
            self._loader = deck_loader(folder, language, diagnostics)
            self.deck = self._loader.deck
            self._faces = Faces(self.deck, diagnostics, draft=True)
            self._font = base_font(self._faces)
        self._pictures = pictures

    def icon_names(self) -> list[str]:
        """Returns the names of the icons that the deck's template has, in alphabetical order."""
        with DRAWING:
            return self._faces.icon_names()

    def face(self, card_id: str, is_back: bool, width: int) -> bytes | None:
        """Returns a PNG of one side of a saved card, or None if there is no such card or side."""
        card = self.deck.cards.get(card_id)
        if card is None:
            return None
        with DRAWING:
            if is_back:
                face = self._faces.back(card)
            else:
                face = self._faces.front(card)
            if face is None:
                return None
            return self._pictures.png(face, self._font, width)

    def preview(self, values: Mapping[str, object], width: int) -> Preview:
        """Checks and draws a card that has these values. It takes no longer in a large deck."""
        # The values go through YAML, so that they are read just as they will be once they are saved.
        diagnostics = Diagnostics()
        source = parse_yaml(SourceFile(_TYPED, yaml_document(values)), diagnostics)
        if not isinstance(source, Map):
            return Preview(None, [])
        card, wordings = self._loader.read_card(source, diagnostics)
        check_wordings(wordings, self.deck, diagnostics)
        png = self._draw(card, width, diagnostics)
        return Preview(png, locate(diagnostics.found, source))

    def preview_text(self, key: str, text: str, width: int) -> Preview:
        """Draws the card that a text belongs to, with this translation of it. Only the text is checked."""
        saved_text = self.deck.texts.get(key)
        if saved_text is None or saved_text.card_id is None or saved_text.card_id not in self.deck.cards:
            return Preview(None, [])
        diagnostics = Diagnostics()
        card, wordings = self._loader.read_card(self.deck.cards[saved_text.card_id].source, diagnostics)
        for wording in wordings:
            if wording.key == key and text.strip():
                self._translate(wording, text, diagnostics)
        png = self._draw(card, width, diagnostics)
        about_text = [diagnostic for diagnostic in diagnostics.found if diagnostic.file == str(_TYPED)]
        return Preview(png, [LocatedDiagnostic(diagnostic) for diagnostic in about_text])

    def _translate(self, wording: Wording, text: str, diagnostics: Diagnostics) -> None:
        place = Place(SourceFile(_TYPED, text), line=1)
        mismatch = difference(wording.untranslated, text)
        if mismatch:
            message = Message("the translation {mismatch}", mismatch=mismatch.description)
            diagnostics.warn(
                f"translation-{mismatch.state}", place, message, Message("correct the translation")
            )
        wording.markup = text
        wording.place = place
        wording.language = self.deck.language
        wording.pending = None  # that was about the saved translation

    def _draw(self, card: Card | None, width: int, diagnostics: Diagnostics) -> bytes | None:
        if card is None:
            return None
        try:
            with DRAWING:
                return face_png(self._faces.afresh(diagnostics).front(card), self._font, width)
        except DeckError as error:
            diagnostics.add(error.diagnostics)
            return None
