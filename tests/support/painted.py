"""Prints a few cards with layers of a test's own, and reads their pixels in millimetres."""

DPI = 127  # five pixels to a millimetre

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)


def print_cards(deck, *layers, cards=("name: A",), settings="", more="", **options):
    """Returns the printed cards. Each of `cards` is the inside of a { } group, without its id."""
    numbered = [f"id: c{number}, {card}" for number, card in enumerate(cards)]
    deck.cards(*numbered, settings=settings).face(*layers, more=more)
    return deck.pages(**options)[0].slots[: len(cards)]


def ink_at(card, x, y):
    return card.page.pixel(card.left + x, card.top + y, DPI)


def is_near(ink, expected, levels=8):
    return all(abs(mine - theirs) <= levels for mine, theirs in zip(ink, expected, strict=True))


def inks_in(card, left, top, right, bottom):
    """Returns every pixel of a part of a card."""
    sides = (card.left + left, card.top + top, card.left + right, card.top + bottom)
    pixels = card.page.image(DPI).crop([round(side * DPI / 25.4) for side in sides]).tobytes()
    return list(zip(pixels[0::3], pixels[1::3], pixels[2::3], strict=True))


def share_of(inks, expected, levels=40):
    return sum(is_near(ink, expected, levels) for ink in inks) / len(inks)
