# What the studio's forms call this game's fields and settings.
field.heading: Encabezado
field.scene: Dibujo
field.colours: Colores
field.target: Quién paga
field.effect: Qué hace
field.do: Efecto
field.amount: Cantidad
field.factor: Multiplica por
field.bonus: Suma al alquiler
field.effect.cards: Cartas que roba
field.set_size: Cartas por grupo
field.rent: Alquileres
field.buildings: Admite casa y hotel
value.one: Un rival
value.all: Todos
value.take_set: Llevarse un grupo completo
value.take_property: Llevarse una propiedad
value.swap: Intercambiar propiedades
value.refuse: Anular una acción
value.charge: Cobrar dinero
value.multiply_rent: Multiplicar un alquiler
value.house: Una casa
value.hotel: Un hotel
value.draw: Robar cartas

field.min_age: Edad mínima
field.players_per_pack: Jugadores por baraja
field.packs: Barajas que se mezclan
field.starting_hand: Cartas que se reparten
field.draw: Cartas que se roban por turno
field.draw_empty_hand: Se roban con la mano vacía
field.plays: Jugadas por turno
field.hand_limit: Máximo de cartas en la mano
field.sets_to_win: Grupos para ganar
field.turn_limit: Máximo de turnos
field.discard: Los descartes van
field.refusal_uses_play: Anular en tu turno gasta una jugada
field.refusal_protects: Si alguien anula un cobro a todos, se libran
field.refusal_cancels: Al anular un alquiler doblado se cancela
field.doubles_stack: Un alquiler se puede doblar dos veces
field.double_any_colour: El alquiler de cualquier color se puede doblar
field.loose_buildings: Los edificios que pierden su grupo
field.set_needs: Un grupo necesita
field.swap_from_complete_set: En un intercambio puedes dar una carta de un grupo completo
value.draw_pile: Bajo el montón de reparto
value.play_pile: Al montón de juego
value.player: Solo quien lo anula
value.refusal_cancels.charge: Todo el cobro
value.doubling: Solo el doble
value.idle: Esperan en la mesa
value.bank: Van a la banca
value.coloured_card: Una carta que no sea comodín de cualquier color
value.property: Una propiedad de verdad
value.nothing: Nada en especial

icon.magnet: Imán
icon.swap: Intercambio
icon.bandit: Bandido
icon.halt: Mano
icon.briefcase: Maletín
icon.cake: Tarta
icon.coins: Monedas
icon.house: Casa
icon.hotel: Hotel
icon.start-flag: Bandera de salida
icon.house-key: Llave de casa
icon.wild-star: Estrella comodín
icon.crest: Emblema
icon.cottages: Paisaje, casitas
icon.terraces: Paisaje, casas en hilera
icon.shops: Paisaje, tiendas
icon.boulevard: Paisaje, bulevar
icon.offices: Paisaje, oficinas
icon.palace: Paisaje, palacio
icon.clock-tower: Paisaje, torre del reloj
icon.gate: Paisaje, puerta
icon.station: Paisaje, estación
icon.power-station: Paisaje, central eléctrica
icon.waterworks: Paisaje, depósito de agua
icon.skyline: Paisaje, horizonte
icon.rooftops: Paisaje, tejados
