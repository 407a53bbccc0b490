"""Tells which card a photo is meant for, by the name of its file."""

from collections.abc import Iterable
from pathlib import PurePath

from cardkit.deck.model import Card
from cardkit.files.naming import slug

_SHORTEST_TELLING_NAME = 4  # letters; a file called "de.jpg" says nothing, even if one card has that word


def card_for_photo(file_name: str, cards: Iterable[Card]) -> Card | None:
    """Returns the one card that a file is plainly named after, or None if there is none or several.

    Capitals, accents and punctuation do not count. The file may have the card's name or its id; its name
    among other words, as in "03 Gran Vía (2).jpg"; or a part of its name, as in "lavapies.jpg".
    """
    stem = slug(PurePath(file_name).stem)
    if not stem:
        return None
    names = {card: slug(card.name) for card in cards}
    ways_to_match = (
        [card for card, name in names.items() if _unspaced(name) == _unspaced(stem)],
        [card for card in names if slug(card.id) == stem],
        _named_within(stem, names),
        _named_in_part(stem, names),
    )
    for matches in ways_to_match:
        if len(matches) == 1:
            return matches[0]
    return None


def _named_within(stem: str, names: dict[Card, str]) -> list[Card]:
    """Of "Ana" and "Ana María", a file called "Ana María 2019" means the second."""
    found = [card for card, name in names.items() if _has_letters(name) and _has_words(stem, name)]
    found_names = {names[card] for card in found}
    return [card for card in found if not _is_part_of_another(names[card], found_names)]


def _named_in_part(stem: str, names: dict[Card, str]) -> list[Card]:
    words = "-".join(word for word in stem.split("-") if not word.isdecimal())
    if len(words) < _SHORTEST_TELLING_NAME:
        return []
    return [card for card, name in names.items() if _has_words(name, words)]


def _is_part_of_another(name: str, names: set[str]) -> bool:
    return any(other != name and _has_words(other, name) for other in names)


def _has_words(whole: str, part: str) -> bool:
    return f"-{part}-" in f"-{whole}-"


def _has_letters(name: str) -> bool:
    return any(letter.isalpha() for letter in name)


def _unspaced(name: str) -> str:
    return name.replace("-", "")
