"""The Spanish box, typed from its published contents and not from the catalogue."""

from collections import Counter
from typing import NamedTuple


class Group(NamedTuple):
    value: int
    rent: list[int]
    streets: list[str]


GROUPS = {
    "Marrón": Group(1, [1, 2], ["Ronda de Valencia", "Plaza Lavapiés"]),
    "Azul Claro": Group(
        1, [1, 2, 3], ["Glorieta Cuatro Caminos", "Avenida Reina Victoria", "Calle Bravo Murillo"]
    ),
    "Rosa": Group(2, [1, 2, 4], ["Glorieta de Bilbao", "Calle Alberto Aguilera", "Calle Fuencarral"]),
    "Naranja": Group(2, [1, 3, 5], ["Avenida Felipe II", "Calle Velázquez", "Calle Serrano"]),
    "Rojo": Group(3, [2, 3, 6], ["Avenida de América", "Calle María de Molina", "Calle Cea Bermúdez"]),
    "Amarillo": Group(3, [2, 4, 6], ["Avenida de los Reyes Católicos", "Calle Bailén", "Plaza de España"]),
    "Verde": Group(4, [2, 4, 7], ["Puerta del Sol", "Calle Alcalá", "Gran Vía"]),
    "Azul Oscuro": Group(4, [3, 8], ["Paseo de la Castellana", "Paseo del Prado"]),
    "Estaciones": Group(
        2,
        [1, 2, 3, 4],
        ["Estación de Goya", "Estación de las Delicias", "Estación del Mediodía", "Estación del Norte"],
    ),
    "Servicios Públicos": Group(2, [1, 2], ["Compañía de Electricidad", "Compañía de Aguas"]),
}

# Colours: copies, value
WILDS = {
    ("Azul Claro", "Marrón"): (1, 1),
    ("Azul Claro", "Estaciones"): (1, 4),
    ("Rosa", "Naranja"): (2, 2),
    ("Rojo", "Amarillo"): (2, 3),
    ("Azul Oscuro", "Verde"): (1, 4),
    ("Verde", "Estaciones"): (1, 4),
    ("Estaciones", "Servicios Públicos"): (1, 2),
}

# Name: copies, value
ACTIONS = {
    "Roba-Negocios": (2, 5),
    "Trato Forzoso": (3, 3),
    "Negocio Furtivo": (3, 3),
    "¡Di que No!": (3, 4),
    "Cobrador de Deudas": (3, 3),
    "Es mi Cumpleaños": (3, 2),
    "¡Alquiler Doble!": (2, 1),
    "Casa": (3, 3),
    "Hotel": (2, 4),
    "Pasa por la Salida": (10, 1),
}

RENTS = [
    ("Azul Claro", "Marrón"),
    ("Rosa", "Naranja"),
    ("Rojo", "Amarillo"),
    ("Azul Oscuro", "Verde"),
    ("Estaciones", "Servicios Públicos"),
]

MONEY = {1: 6, 2: 5, 3: 3, 4: 3, 5: 2, 10: 1}

BY_KIND = {"property": 28, "wild": 11, "action": 34, "rent": 13, "money": 20, "quick-rules": 4}

COPIES_BY_NAME = Counter(
    {street: 1 for group in GROUPS.values() for street in group.streets}
    | {name: copies for name, (copies, _) in ACTIONS.items()}
    | {"Comodín de Propiedad": 11, "Alquiler": 13, "Dinero": 20, "Reglas Rápidas": 4}
)
