"""One language of a deck, loaded once, from which single cards are drawn."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardkit.api.decks import deck_loader
from cardkit.deck.model import Card
from cardkit.deck.placeholder_checks import check_wordings
from cardkit.deck.translation_checks import difference
from cardkit.diagnostics import DeckError, Diagnostic, Diagnostics, Place, SourceFile, collecting_diagnostics
from cardkit.files.loose_values import with_comma_of
from cardkit.files.yaml.formatting import YamlWriter
from cardkit.files.yaml.locating import Locator, Steps
from cardkit.files.yaml.parsing import parse_yaml
from cardkit.files.yaml.tree import Map
from cardkit.output.captions import Captions
from cardkit.output.fingerprints import Fingerprints
from cardkit.output.preview import DRAWING, face_png
from cardkit.template.faces import Faces

_MOST_KEPT = 400  # pictures
_TYPED = Path("typed")  # stands for what is being typed

Pictures = OrderedDict[tuple[str, int], bytes]


@dataclass(frozen=True)
class Problem:
    steps: Steps  # to the value that it is about; none if it is elsewhere
    diagnostic: Diagnostic


@dataclass(frozen=True)
class Preview:
    png: bytes | None  # none if the card has an error that a draft cannot print
    diagnostics: list[Problem]


class Previewer:
    def __init__(self, folder: Path, lang: str | None, pictures: Pictures) -> None:
        """`pictures` outlives the easel, so that a face which has not changed is not drawn again."""
        with collecting_diagnostics() as diagnostics:
            self._loader = deck_loader(folder, lang, diagnostics)
            self.deck = self._loader.deck
            self.faces = Faces(self.deck, diagnostics, draft=True)
            self.captions = Captions(self.faces)
        self._pictures = pictures

    def face(self, key: str, is_back: bool, width: int) -> bytes | None:
        card = self.deck.cards.get(key)
        if card is None:
            return None
        with DRAWING:
            face = self.faces.back(card) if is_back else self.faces.front(card)
            if face is None:
                return None
            name = (Fingerprints().of_face(replace(face, unstamped=face.art)), width)
            if name not in self._pictures:
                self._pictures[name] = face_png(face, self.captions.base_font, width)
            self._pictures.move_to_end(name)
            while len(self._pictures) > _MOST_KEPT:
                self._pictures.popitem(last=False)
            return self._pictures[name]

    def preview(self, values: dict[str, Any], width: int) -> Preview:
        """Checks and draws one card with these values, whatever the size of the deck."""
        diagnostics = Diagnostics()
        if saved := self.deck.cards.get(str(values.get("id"))):
            values = {key: with_comma_of(saved.source.get(key), each) for key, each in values.items()}
        typed = parse_yaml(SourceFile(_TYPED, YamlWriter().document(values)), diagnostics)
        if not isinstance(typed, Map):
            return Preview(None, [])
        card, wordings = self._loader.read_card(typed, diagnostics)
        check_wordings(wordings, self.deck, diagnostics)
        png, locator = self._drawn(card, width, diagnostics), Locator(typed)
        return Preview(png, [Problem(locator.steps(each), each) for each in diagnostics.found])

    def preview_text(self, key: str, text: str, width: int) -> Preview:
        """The card that a text belongs to, with this translation of it."""
        diagnostics, (_, card_id, *_) = Diagnostics(), [*key.split("."), ""]
        if card_id not in self.deck.cards:
            return Preview(None, [])
        typed, place = self.deck.cards[card_id].source, Place(SourceFile(_TYPED, text), 1)
        card, wordings = self._loader.read_card(typed, diagnostics)
        for wording in (each for each in wordings if each.key == key and text.strip()):
            if flaw := difference(wording.untranslated, text):
                state, sentence = flaw
                diagnostics.warn(f"translation-{state}", place, f"the translation {sentence}", "correct it")
            wording.source, wording.place, wording.language = text, place, self.deck.language
            wording.pending = None
        png = self._drawn(card, width, diagnostics)
        return Preview(png, [Problem((), each) for each in diagnostics.found if each.file == str(_TYPED)])

    def _drawn(self, card: Card | None, width: int, diagnostics: Diagnostics) -> bytes | None:
        if card is None:
            return None
        try:
            with DRAWING:
                return face_png(self.faces.afresh(diagnostics).front(card), self.captions.base_font, width)
        except DeckError as error:
            diagnostics.add(error.diagnostics)
            return None
