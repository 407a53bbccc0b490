# The studio's words. A key that ends in .one is used when {n} is 1.
ok: Aceptar
cancel: Cancelar
add: Añadir
remove: Quitar
open: Abrir
done: Listo
undo: Deshacer
redo: Rehacer
undone: Deshecho.
redone: Rehecho.
search: Buscar
download: Descargar
loading: Un momento…
uploading: Leyendo el archivo…
cards: "{n} cartas"
cards.one: "1 carta"
pages: "{n} páginas"
pages.one: "1 página"
all-decks: Todas las barajas
studio-language: Idioma del estudio
more-options: Más opciones

tab.cards: Cartas
tab.deck: Baraja
tab.translate: Traducir
tab.audit: Revisar
tab.print: Imprimir
tab.play: Jugar

bundled: Esta baraja viene con cardkit. Puedes imprimirla y jugar; para cambiarla, haz tu propia copia.
broken.title: Hay que arreglar un archivo de esta baraja
broken.help: Corrígelo con un editor de texto y esta página se actualizará. La baraja está en {folder}
changed-outside: La baraja se ha cambiado en otro sitio, y esta página ya lo muestra.
conflict: Mientras escribías, esto se cambió en otro sitio a {theirs}.
conflict.theirs: Aceptar ese cambio
conflict.mine: Quedarme con lo mío
status.saved: Guardado
status.saving: Guardando…
status.refused: Aún sin guardar.
unsaved.title: Hay un cambio sin guardar
unsaved.help: No se ha podido guardar. Vuelve para ver por qué; si sales, se pierde.
unsaved.stay: Volver
unsaved.discard: Salir
error.offline: El estudio no está en marcha. Ábrelo de nuevo; no se pierde nada de lo guardado.
error.conflict: Eso se ha cambiado en otro sitio mientras tanto, así que se queda como está.
error.too-large: Ese archivo es demasiado grande.
error.failed: No se ha podido hacer.

home.title: Haz una baraja que dé gusto regalar
home.lead: Cambia los nombres, pon tus fotos e imprímela en casa. Cada carta se comprueba antes de llegar al papel.
home.own: Tus barajas
home.start: Empieza una nueva
home.where: Las barajas nuevas se guardan en {folder}
make-copy: Hacer mi copia
copy.name: Título de la baraja
copy.example: Nuestro pueblo
copy.language: Idioma
copy.go: Crear
import.title: Desde una hoja de cálculo
import.kinds: Excel, CSV, ODS, JSON o imágenes acabadas
import.choose: Elegir un archivo
import.files: La lista de cartas
import.files-help: Elige con ella las imágenes que nombre. Si solo eliges imágenes, cada una será una carta acabada.
import.skip-hidden: Dejar fuera las filas ocultas de la hoja
import.columns: Elegir yo las columnas
import.columns-help: Escribe un encabezado o una letra. Deja vacío lo que deba deducir cardkit.
import.header: Fila de encabezados (0 si no hay)
import.go: Importar
import.done: "{total} cartas, {distinct} de ellas distintas"

all.kind: Todos los tipos
all.colour: Todos los colores
with-problems: Con problemas
has-problem: Esta carta tiene un problema
other-problems: "{n} problemas fuera de las cartas"
other-problems.one: "1 problema fuera de las cartas"
no-cards: Ninguna carta coincide.
add-card: Añadir carta
new-card: Carta nueva
edit-card: Editar la carta
view-card: La carta
preview: La carta tal como se imprimirá
duplicate: Duplicar
remove-card: Eliminar la carta
removed: Eliminada. Con Deshacer, arriba, vuelve.
more-fields: Más
picture.drop: Suelta aquí una foto
picture.choose: Elegir una foto
picture.change: Cambiar
picture.frame: Arrastra el aro, o usa las flechas, para elegir qué queda a la vista.
picture.zoom: Zoom
picture.whole: Mostrarla entera
font.usual: La letra habitual
font.choose: Elegir un archivo .ttf
ink.usual: El habitual
help.text: "Escribe **negrita** o *cursiva*. Lo que va entre llaves imprime un nombre o un número de la baraja."
help.size: poker, bridge, mini, tarot, o una medida como 70 x 70 mm
help.currency: La cifra va donde están las llaves.
no-back: Dejar el dorso en blanco

field.name: Nombre
field.kind: Tipo
field.copies: Copias
field.value: Valor
field.text: Texto
field.flavour: Frase en cursiva
field.help: Texto del reglamento
field.colour: Color
field.ink: Color de fondo
field.colours.ink: Color
field.kinds.ink: Color
field.icon: Icono
field.symbol: Símbolo
field.picture: Imagen
field.back: Dorso
field.title: Título
field.language: Idioma
field.size: Tamaño de carta
field.orientation: Orientación
field.currency: Cómo se escribe el dinero
field.version: Sello de versión
field.min_text_size: Texto más pequeño (pt)
field.font: Tipo de letra
field.plural: Plural
field.label: Etiqueta
field.type: Contiene
field.print: Imprimirlo en las cartas
field.back.text: Texto del dorso
field.deck.ink: Color del dorso y del reglamento
value.any: Cualquier color
value.upright: Vertical
value.landscape: Apaisada
value.text: Texto
value.number: Un número
value.picture: Una imagen
section.look: Título y aspecto
section.colours: Colores
section.kinds: Tipos de carta
section.own-fields: Campos propios
section.fields: Campos
section.rules: Reglas de la casa
section.rulebook: Reglamento
section.labels: Etiqueta
section.back: Dorso
add.colours: Añadir un color
add.kinds: Añadir un tipo
add.fields: Añadir un campo
problem.text-fit: Este texto no cabe
problem.missing-glyph: Al tipo de letra le falta uno de estos signos
problem.script: Esta escritura no se puede imprimir bien
problem.placeholder: Algo entre llaves o asteriscos está mal
problem.missing-key: Hay que rellenar esto
problem.wrong-type: Este valor no es del tipo adecuado
problem.invalid-value: Este valor no sirve
problem.missing-picture: No se encuentra la imagen
problem.bad-picture: No se puede leer la imagen
problem.blurred-picture: La imagen saldría borrosa
problem.not-printed: Esto no tiene sitio en la carta
problem.translation-missing: Falta una traducción
problem.translation-stale: Una traducción está desactualizada
problem.translation-number: Un número no coincide con el original
problem.translation-placeholder: Algo entre llaves no coincide con el original
problem.other: Hay un problema
problem.syntax: Aquí el archivo está mal escrito
problem.ladder: Los alquileres no cuadran con el tamaño del grupo
problem.incomplete-set: Este grupo es difícil o imposible de completar
problem.absent-card: Un texto nombra una carta que no se imprime
problem.wrong-value: Un valor es distinto
problem.missing: Hay menos copias de esta carta
problem.surplus: Hay más copias de esta carta
problem.mixed-backs: En una hoja se tocan dorsos distintos
problem.error-cell: Una celda contiene el error de una fórmula
problem.cell-format: Puede que una celda no se imprima como se ve en la hoja
problem.hidden-row: También se han importado filas ocultas
problem.hidden-column: Se imprime una columna oculta
problem.sheet-picture: Una imagen de la hoja no se imprimirá como está allí
problem.busy: Otro programa está cambiando esta baraja
problem.changed-meanwhile: El archivo se guardó a la vez desde otro sitio
advice.error-cell: Escribe el valor correcto en la carta, o corrige la fórmula e importa de nuevo. Hasta entonces solo se imprime como borrador.
advice.cell-format: Mira la carta y corrígela allí si está mal.
advice.hidden-row: Quita esas cartas, o importa de nuevo y marca la casilla que deja fuera las filas ocultas.
advice.sheet-picture: Elige la imagen en la propia carta.
advice.busy: Espera a que termine y vuelve a intentarlo.
advice.changed-meanwhile: No se ha sobrescrito nada. Vuelve a intentarlo.
advice.text-fit: Acórtalo, o permite un texto más pequeño en Baraja.
advice.missing-glyph: Quítalo (los emojis no se imprimen) o elige en Baraja un tipo de letra que lo tenga.
advice.missing-key: Rellénalo.
advice.blurred-picture: Usa menos zoom, o una foto más grande.
advice.ladder: Pon un alquiler por cada carta del grupo, como 1, 2, 4.
advice.mixed-backs: Deja 6 mm entre las cartas, en Más opciones.
advice.wrong-value: Si lo has hecho a propósito, no pasa nada.
advice.missing: Si lo has hecho a propósito, no pasa nada.
advice.surplus: Si lo has hecho a propósito, no pasa nada.

add-language: Añadir un idioma
other-language: U otro, por su código
no-translations: Esta baraja aún no tiene traducciones.
no-texts: Ningún texto coincide.
no-card-for-text: Este texto no es de una carta.
show-more: Mostrar los otros {n}
approve: Está bien así
filter: Mostrar
filter.all: Todos
filter.missing: Faltan
filter.stale: Desactualizados
filter.too-long: No caben
filter.other: Dudosos
state.missing: Falta
state.stale: El original ha cambiado
state.too-long: No cabe
state.same: Igual que el original
state.number: Un número no coincide
state.placeholder: Algo entre llaves no coincide
state.glyph: Al tipo de letra le falta un signo
state.script: Esta escritura no se puede imprimir
state.broken: Tiene un error

audit.distinct: cartas, {n} de ellas distintas
audit.matches: La baraja coincide con su lista de contenido.
audit.differs: "La baraja difiere de su lista de contenido original."
audit.uncompared: Esta baraja no tiene lista de contenido con la que comparar.
audit.by-kind: Por tipo
audit.by-colour: Cartas con cada color
audit.no-kind: Sin tipo
audit.count: Cuenta una caja de verdad
audit.count-help: Pulsa una carta si tienes todas sus copias, o cuéntalas con − y +.
audit.missing: Faltan {n} cartas
audit.missing.one: Falta 1 carta
audit.surplus: sobran {n}
audit.surplus.one: sobra 1
audit.unbegun: Aún no has contado nada
audit.complete: No falta nada
audit.none: Empezar de nuevo
audit.all: Marcarlas todas
audit.print: Imprimir lo que falta
audit.fewer: Una menos
audit.more: Una más
audit.differences: Ver las diferencias
audit.language: Idioma de la caja

print.paper: Papel
print.paper.a4: A4
print.paper.letter: Carta
print.paper.a3: A3
print.backs: Dorsos
print.backs.none: Sin dorso
print.backs.duplex: Dos caras
print.backs.fold: Plegado
print.backs.none.help: Solo el anverso, para meterlas en fundas.
print.backs.duplex.help: Imprime a doble cara, girando por el borde largo.
print.backs.fold.help: Dobla cada hoja y pégala. Siempre queda alineado.
print.which: Cartas
print.which.all: Todas
print.which.changed: Cambiadas
print.which.some: Algunas
print.low_ink: Ahorrar tinta
print.blanks: Llenar la última hoja con cartas en blanco
print.draft: "Borrador: imprimir también las cartas con fallos"
print.gap: Espacio entre cartas (mm)
print.offset-x: Dorsos a la derecha (mm)
print.offset-y: Dorsos hacia abajo (mm)
print.pick: Indica cuántas quieres de cada carta.
print.stopped: Algo saldría mal en el papel
print.as-draft: Verlo como borrador
print.no-baseline: Descarga una vez la baraja entera. Después verás aquí las cartas que hayan cambiado.
print.unchanged: Ninguna carta ha cambiado desde la última descarga de la baraja entera.
print.take-out: Saca estas de la caja
print.actual-size: Imprime al 100 % («tamaño real») y corta por las marcas.
file.cards.pdf: Cartas
file.reprint.pdf: Cartas
file.rules.pdf: Reglamento
file.calibration.pdf: Hoja para alinear los dorsos
download.cards.pdf: Descargar las cartas
download.reprint.pdf: Descargar las cartas
download.rules.pdf: Reglamento
download.calibration.pdf: Hoja de alineación
export.title: Otros formatos
export.working: Dibujando las cartas…
export.singles: PDF para copistería
export.png: Una imagen de cada carta
export.tuckbox: Una caja para la baraja
export.gamecrafter: The Game Crafter
export.mpc: MakePlayingCards
export.tts: Tabletop Simulator
export.xlsx: Una hoja de cálculo
export.singles.help: Una carta por página, con sangrado.
export.png.help: Archivos PNG a 300 ppp.
export.tuckbox.help: Imprímela en cartulina. Corta las líneas continuas, dobla las discontinuas y pega las pestañas rayadas.
export.gamecrafter.help: Imágenes al tamaño de esa imprenta, con una lista para el pedido.
export.mpc.help: Imágenes al tamaño de esa imprenta, con una lista para el pedido.
export.tts.help: Copia el archivo .json a la carpeta Saves/Saved Objects del juego. Sus imágenes se quedan en este ordenador.
export.xlsx.help: Una fila por carta, para editarla en Excel.

play.title: Juega una partida
play.help: Contra bots, con las cartas y las reglas de esta baraja.
play.players: Jugadores
play.bots: Los bots
play.go: Repartir
play.no-rules: cardkit no conoce el juego de esta baraja
play.no-rules-help: Aquí solo se puede jugar con copias de Monopoly Deal. Imprime esta y juega en una mesa.
bot.random: Despistados
bot.greedy: Sensatos
bot.search: Fuertes
playtest.title: Informe de pruebas
playtest.help: Los bots juegan muchas partidas para ver cuánto duran y qué cartas las deciden. El informe está en inglés.
playtest.games: Partidas
playtest.go: Hacer las pruebas
playtest.working: Los bots están jugando…
game.waiting: Juegan los demás…
game.won: ¡Has ganado!
game.lost: Gana {name}.
game.drawn: La partida acaba sin ganador.
game.again: Jugar otra vez
game.back: Atrás
game.hint: Pista
game.leave: Salir
game.quick: Bots rápidos
game.log: Lo que ha pasado

icon.triangle: Triángulo
icon.square: Cuadrado
icon.circle: Círculo
icon.ring: Aro
icon.diamond: Rombo
icon.heart: Corazón
icon.drop: Gota
icon.star: Estrella
icon.sparkle: Destello
icon.moon: Luna
icon.sun: Sol
icon.clover: Trébol
icon.leaf: Hoja
icon.flame: Llama
icon.bolt: Rayo
icon.shield: Escudo
icon.sword: Espada
icon.crown: Corona
icon.train: Tren
icon.home: Hogar
icon.key: Llave
icon.coin: Moneda
icon.banknote: Billete
icon.cards: Cartas
icon.person: Persona
icon.people: Gente
icon.flag: Bandera
icon.play: Flecha
icon.turn: Giro
icon.stop: Alto
