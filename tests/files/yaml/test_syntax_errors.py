import pytest

from cardkit.diagnostics import Audience, speaking_to

from support.decks import HEADER

CARD = "cards:\n  - id: a\n    name: A\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("\tcopies: 3", "YAML no permite sangrar las líneas con tabuladores"),
        ("    copies:\xa03", "después de los dos puntos hay espacios de no separación"),
        ("```", "esta línea es la marca de Markdown para un bloque de código"),
        ("    copies:3", "falta un espacio después de los dos puntos"),
        ("    text: {amount}M", "un texto que empieza por { se lee como un grupo"),
        ('    text: "Roba', "estas comillas no se cierran"),
        ("    text: Casa #1", "el signo # empieza un comentario, así que el valor queda cortado"),
        ("    name: B", '"name" aparece dos veces: aquí y en la línea 5'),
        ("   copies: 3", "esta línea no es YAML válido (no encaja con las líneas de arriba)"),
        ("     copies: 3", "esta línea no es YAML válido (aquí no puede empezar un ajuste nuevo)"),
        ("    copies 3", "esta línea no es YAML válido (faltan los dos puntos después de un nombre)"),
        ("    text: 'Roba", "esta línea no es YAML válido (hay unas comillas que no se cierran)"),
        ("    text: |+-", "esta línea no es YAML válido"),
    ],
)
def test_a_mistake_is_named_with_none_of_the_parsers_english(deck, line, message):
    diagnostic = deck.write(f"{HEADER}{CARD}{line}\n".encode()).problem()
    with speaking_to(Audience("es")):
        assert diagnostic.message == message
