kind-property: Propiedad
kinds-property: Propiedades
kind-wild: Comodín
kinds-wild: Comodines
kind-action: Acción
kinds-action: Acciones
kind-rent: Alquiler
kinds-rent: Alquileres
kind-money: Dinero
kinds-money: Dinero
kind-quick-rules: Ayuda
kinds-quick-rules: Reglas rápidas

# On the cards
rent: Alquiler
cards-held: Cartas
complete: Completo
complete-set: Grupo completo
any-colour: Cualquier color
target-all: Pagan todos
target-one: Paga un rival

# In the rulebook's figures
players: "{game.fewest_players} a {rules.players_per_pack} jugadores"
age: "Desde {rules.min_age|plural # año/# años}"
card-total: "{deck.total|plural # carta/# cartas}"
bank: Tu banca
bank-note: Dinero y acciones, para pagar
collection: Tu colección
collection-note: Propiedades y comodines, por colores
hand: Tu mano
hand-note: Solo la ves tú
draw-pile: Montón de reparto
draw-pile-note: Boca abajo
play-pile: Montón de juego
play-pile-note: Acciones ya jugadas

# Each setting's values: SETTING-VALUE for the rulebook, SETTING-VALUE-short for the cards
packs-auto: >-
  Una sola baraja se queda corta. Mezclad una por cada {rules.players_per_pack} jugadores o fracción.
packs-number: "Seáis cuantos seáis, se juega con {rules.packs|plural # baraja/# barajas mezcladas}."
buildings-everywhere: Se puede construir en cualquier color.
buildings-restricted: No se construye en {game.without_buildings|list ni en}.
discard-draw_pile: pon las que sobren boca abajo, debajo del montón de reparto
discard-draw_pile-short: pon el resto bajo el montón de reparto
discard-play_pile: deja las que sobren en el montón de juego
discard-play_pile-short: deja el resto en el montón de juego
refusal_uses_play-false: No. Puedes usarla aunque ya no te queden jugadas.
refusal_uses_play-false-short: No gasta jugada.
refusal_uses_play-true: En tu turno, sí, y sin jugadas no puedes usarla. En el turno de un rival, no.
refusal_uses_play-true-short: En tu turno gasta una jugada.
refusal_protects-player: Solo se libra quien la juega. Los demás pagan.
refusal_protects-all: El cobro queda anulado para todos.
refusal_cancels-charge: Anula el cobro entero, y no solo el aumento.
refusal_cancels-doubling: Anula todo el aumento, pero el alquiler normal se paga.
doubles_stack-true: Sí. Cada una vuelve a multiplicar el alquiler por {game.multiply_rent.effect.factor} y gasta su jugada.
doubles_stack-false: No. Cada alquiler admite una como mucho.
double_any_colour-false: No. Solo acompaña a los alquileres de colores concretos.
double_any_colour-false-short: un alquiler que no sea multicolor
double_any_colour-true: Sí. Acompaña a cualquier carta de alquiler.
double_any_colour-true-short: cualquier carta de alquiler
loose_buildings-idle: >-
  Esperan en la colección de su dueño, sin sumar alquiler, hasta que los pase a un grupo completo.
  Lo mismo le ocurre a un hotel que pierde su casa. Sirven para pagar y nadie puede llevárselos.
loose_buildings-bank: >-
  Pasan a la banca de su dueño y desde entonces son dinero. Lo mismo le ocurre a un hotel que
  pierde su casa.
set_needs-coloured_card: Al menos una carta que no sea un comodín multicolor.
set_needs-coloured_card-short: Solo con comodines multicolor no cobras ni completas un grupo.
set_needs-property: Al menos una propiedad de verdad. Los comodines no bastan.
set_needs-property-short: Solo con comodines no cobras ni completas un grupo.
set_needs-nothing: Nada en especial. Puede estar hecho solo de comodines, del tipo que sean.
set_needs-nothing-short: Un grupo puede estar hecho solo de comodines.
swap_from_complete_set-false: No. Ninguna de las dos cartas puede salir de un grupo completo.
swap_from_complete_set-false-short: Ninguna puede ser de un grupo completo.
swap_from_complete_set-true: Sí. La tuya puede salir de un grupo completo; la del rival, no.
swap_from_complete_set-true-short: La suya no puede ser de un grupo completo.
target-all-pays: Cada rival te paga
target-one-pays: El rival que elijas te paga
