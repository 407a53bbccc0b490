# yaml-language-server: $schema=../../../cardkit/schemas/translation.schema.json
# Written by a language model.
format: 1
language: es
texts:
  title:
    text: "Corazones"
    source: a061d699
    original: Hearts
  fields.rank.label:
    text: "Valor"
    source: a4130d7d
    original: Rank
  colours.spades.name:
    text: "Picas"
    source: "5612e4b8"
    original: Spades
  colours.hearts.name:
    text: "Corazones"
    source: a061d699
    original: Hearts
  colours.diamonds.name:
    text: "Diamantes"
    source: dc95f33b
    original: Diamonds
  colours.clubs.name:
    text: "Tréboles"
    source: "98348a90"
    original: Clubs
  sets.card.name:
    text: "{rank} de {colour}"
    source: "7199a202"
    original: "{rank} of {colour}"
  sets.card.rank.jack:
    text: "Jota"
    source: b5fd03dd
    original: Jack
  sets.card.rank.queen:
    text: "Reina"
    source: "153f6e43"
    original: Queen
  sets.card.rank.king:
    text: "Rey"
    source: "13166b63"
    original: King
  sets.card.rank.ace:
    text: "As"
    source: a467da82
    original: Ace
  rulebook.take-no-hearts-and:
    text: "No te lleves corazones y esquiva a la reina. O llévatelo todo."
    source: "8b9cbc56"
    original: Take no hearts, and dodge the queen. Or take them all.
  rulebook.get-ready:
    text: "Preparación"
    source: "0b5f4af0"
    original: Get ready
  rulebook.a-traditional-game-for:
    text: "Un juego tradicional para {rules.most_players} jugadores. Se juega por bazas, pero sus cartas te cargan de puntos, y **gana quien tenga menos**."
    source: "4333194c"
    original: A traditional game for {rules.most_players} players. You play for tricks, but the cards in them cost you points, and **the fewest points win**.
  rulebook.shuffle-the-deck-total:
    text: "Baraja las {deck.total} cartas y repártelas todas, boca abajo. No enseñes tu mano."
    source: "751056da"
    original: Shuffle the {deck.total} cards and deal them all out, face down. Keep your hand hidden.
  rulebook.choose-rules-cards-passed:
    text: "Elige {rules.cards_passed|plural # carta/# cartas} de tu mano para pasar, boca abajo, a quien está a tu izquierda. No mires lo que te pasan hasta que todos hayan elegido."
    source: "13e49f7b"
    original: "Choose {rules.cards_passed|plural # card/# cards} from your hand to pass, face down, to the player on your left. Do not look at what you are passed until everyone has chosen."
  rulebook.a-trick:
    text: "Una baza"
    source: cb9414be
    original: A trick
  rulebook.one-player-leads-a:
    text: "Un jugador **sale** con una carta, boca arriba. Siguiendo hacia la izquierda, cada uno de los demás añade otra. Es obligatorio **servir al palo**: si tienes alguna carta del palo de salida, juega una. Si no tienes, juega cualquiera."
    source: e3f1513c
    original: "One player **leads** a card, face up. Going to the left, each of the others adds one. You must **follow suit**: if you have a card of the suit that was led, play one. If you have none, play any card."
  rulebook.the-highest-card-of:
    text: "La carta más alta del palo de salida **se lleva la baza**. La más alta es el as, y le siguen el rey, la reina, la jota y los números. Pon boca arriba delante de ti las cartas que te lleves, y sal en la baza siguiente."
    source: "1596a12c"
    original: The highest card of the suit that was led **takes the trick**. The ace is highest, then the king, the queen, the jack and the numbers. Put the cards that you take face up in front of you, and lead the next trick.
  rulebook.the-first-trick:
    text: "La primera baza"
    source: "64ebed9b"
    original: The first trick
  rulebook.whoever-holds-the-cards:
    text: "Quien tenga el {cards.card-clubs-2} sale con él. En esta baza no puedes jugar una carta con puntos, salvo que no tengas otra cosa."
    source: "22d2698f"
    original: Whoever holds the {cards.card-clubs-2} leads it. You may not play a card with points to this trick, unless you have nothing else.
  rulebook.breaking-hearts:
    text: "Romper corazones"
    source: "4fc7057a"
    original: Breaking hearts
  rulebook.you-may-not-lead:
    text: "No puedes salir con un corazón hasta que alguien haya jugado uno en una baza anterior, salvo que solo te queden corazones."
    source: d10f0a0c
    original: You may not lead a heart until someone has played one to an earlier trick, unless you have only hearts left.
  rulebook.who-wins:
    text: "Quién gana"
    source: "2c913e2d"
    original: Who wins
  rulebook.when-the-hands-are:
    text: "Cuando se acaben las manos, suma los puntos de las cartas que te has llevado: **{cards.card-hearts-ace.points}** por cada corazón y **{cards.card-spades-queen.points}** por la {cards.card-spades-queen}."
    source: "07c45584"
    original: "When the hands are empty, add up the points in the cards that you took: **{cards.card-hearts-ace.points}** for each heart, and **{cards.card-spades-queen.points}** for the {cards.card-spades-queen}."
  rulebook.the-player-with-the:
    text: "Gana quien tenga menos puntos. Si hay empate, se comparte la victoria."
    source: d624da4b
    original: The player with the fewest points wins. Players who tie share the win.
  rulebook.shooting-the-moon:
    text: "Alcanzar la luna"
    source: cbd3d016
    original: Shooting the moon
  rulebook.if-you-took-all:
    text: "Si te has llevado todas las cartas con puntos, no te anotas nada, y cada uno de los demás se anota {rules.moon_penalty}."
    source: b25ecf5b
    original: If you took all the cards with points, you score nothing, and each of the others scores {rules.moon_penalty}.
  rulebook.a-tip-pass-away:
    text: "**Un consejo.** Pasa las últimas cartas que tengas de un palo. Cuando alguien salga con ese palo, podrás soltar tu peor carta en una baza ajena."
    source: "04375412"
    original: "**A tip.** Pass away the last cards of a suit. When that suit is led, you can throw your worst card into someone else’s trick."
  labels.deck:
    text: "Baraja"
    source: "80dc2167"
    original: Pack
  labels.hand:
    text: "Mano"
    source: fa18c067
    original: Hand
  labels.cards-to-pass:
    text: "Cartas para pasar"
    source: e0d06835
    original: Cards to pass
  labels.trick:
    text: "Baza"
    source: "209e3aa0"
    original: Trick
  labels.taken:
    text: "Cartas recogidas"
    source: "13001dd9"
    original: Cards taken
  labels.points:
    text: "Puntos"
    source: "77deabe2"
    original: Points
  labels.tricks-played:
    text: "Bazas jugadas"
    source: "900ea665"
    original: Tricks played
  labels.pass-which-card:
    text: "¿Qué carta pasas?"
    source: "67defbaa"
    original: Pass which card?
  labels.lead-which-card:
    text: "¿Con qué carta sales?"
    source: "9c1463a3"
    original: Lead which card?
  labels.play-which-card:
    text: "¿Qué carta juegas?"
    source: "9bd597a9"
    original: Play which card?
  labels.takes-the-trick:
    text: "se lleva la baza"
    source: "73ecb706"
    original: takes the trick
  labels.shoots-the-moon:
    text: "alcanza la luna"
    source: d861d01f
    original: shoots the moon
  labels.hearts-are-broken:
    text: Corazones rotos
    source: "18c78624"
    original: Hearts are broken
  labels.time-to-pass:
    text: Toca pasar cartas
    source: ef79b919
    original: Time to pass
