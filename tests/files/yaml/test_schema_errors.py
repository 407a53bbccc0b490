import pytest

from cardkit.diagnostics import Audience, speaking_to


@pytest.mark.parametrize(
    ("fields", "message", "hint"),
    [
        (
            "copies: muchas",
            '"copies" de la carta a debe ser un número entero, no "muchas"',
            "Cuántas se imprimen; con 0, la carta no se imprime",
        ),
        (
            "copies: 1001",
            '"copies" de la carta a es 1001, y supera el límite de 1.000',
            "Cuántas se imprimen; con 0, la carta no se imprime",
        ),
        (
            "ink: rojo",
            '"ink" de la carta a no puede ser "rojo"',
            'Un color en hexadecimal, entre comillas. Por ejemplo: "#1f4e9c"',
        ),
        (
            "zoom: 2",
            'clave desconocida "zoom" en la carta a',
            "va dentro de la imagen: picture: {file: art/fox.jpg, zoom: 1.5}",
        ),
        (
            "fuerza: 2",
            'clave desconocida "fuerza" en la carta a',
            'quítala, o declárala como un campo propio en "fields:"',
        ),
    ],
)
def test_an_error_and_the_schemas_advice_are_in_spanish(deck, fields, message, hint):
    diagnostic = deck.cards(f"id: a, name: A, {fields}").problem()
    with speaking_to(Audience("es")):
        assert (diagnostic.message, diagnostic.hint) == (message, hint)


def test_a_misspelt_key_is_not_also_reported_as_missing(deck):
    diagnostic = deck.cards("id: a, nmae: A").problem()
    assert (diagnostic.code, diagnostic.hint) == ("unknown-key", 'did you mean "name"?')


def test_the_studio_is_told_to_fill_in_a_missing_key(deck):
    diagnostic = deck.cards("id: a").problem()
    assert diagnostic.hint == "add it, such as name: Red Fox"
    with speaking_to(Audience("en", "studio")):
        assert diagnostic.hint == "fill it in"
