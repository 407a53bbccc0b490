"""The colours that a sheet may name in plain words, each with an ink and a symbol."""

from typing import NamedTuple

from cardkit.files.naming import slug


class Suit(NamedTuple):
    ink: str
    symbol: str


_SUITS = {
    Suit("#c62f2a", "square"): "red rojo roja rouge rot rosso vermell vermelho rood czerwony",
    Suit("#1f4fae", "drop"): "blue azul bleu blau blu blauw niebieski",
    Suit("#128544", "clover"): "green verde vert grun verd groen zielony",
    Suit("#fbd530", "sun"): "yellow amarillo amarilla jaune gelb giallo groc amarelo geel zolty",
    Suit("#f68b1f", "ring"): "orange naranja arancione taronja laranja oranje",
    Suit("#6b4597", "star"): "purple violet morado violeta lila viola roxo paars",
    Suit("#cf2f8a", "heart"): "pink rosa rose roze",
    Suit("#8a5230", "triangle"): "brown marron braun marrone marro bruin",
    Suit("#26262e", "moon"): "black negro negra noir schwarz nero negre preto zwart czarny",
    Suit("#e4ddc8", "diamond"): "white blanco blanca blanc weiss bianco branco wit bialy",
    Suit("#7b8190", "circle"): "grey gray gris grau grigio cinza grijs colourless colorless neutral",
    Suit("#d9a52a", "crown"): "gold oro dorado or",
}
_BY_WORD = {word: suit for suit, words in _SUITS.items() for word in words.split()}


def suit_of(word: str) -> Suit | None:
    return _BY_WORD.get(slug(word))
