# yaml-language-server: $schema=../../../cardkit/schemas/translation.schema.json
# Written by a language model.
format: 1
language: es
texts:
  title:
    text: "Ochos locos"
    source: afaa6594
    original: Crazy Eights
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
  sets.card.rank.ace:
    text: "As"
    source: a467da82
    original: Ace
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
  rulebook.match-the-suit-match:
    text: "Sigue el palo, repite el valor o saca un comodín."
    source: "66fa0706"
    original: Match the suit, match the rank, or go wild.
  rulebook.get-ready:
    text: "Preparación"
    source: "0b5f4af0"
    original: Get ready
  rulebook.a-traditional-game-for:
    text: "Un juego tradicional para entre {rules.fewest_players} y {rules.most_players} jugadores. **Gana quien antes se quede sin cartas.**"
    source: "7a489425"
    original: A traditional game for {rules.fewest_players} to {rules.most_players} players. **The first to have no cards left wins.**
  rulebook.shuffle-the-deck-total:
    text: "Baraja las {deck.total} cartas y reparte {rules.hand_size} a cada jugador. No enseñes tu mano."
    source: "18911598"
    original: Shuffle the {deck.total} cards, and deal {rules.hand_size} to each player. Keep your hand hidden.
  rulebook.put-the-rest-face:
    text: "Deja el resto boca abajo: es el **mazo**."
    source: c7dd3c0a
    original: "Put the rest face down: this is the **draw pile**."
  rulebook.turn-its-top-card:
    text: "Pon boca arriba su primera carta para empezar los **descartes**. Su palo es el palo en juego, aunque sea un comodín."
    source: fc60cf78
    original: Turn its top card face up to start the **discards**. Its suit is the suit to follow, even if the card is wild.
  rulebook.the-player-on-the:
    text: "Empieza quien está a la izquierda de quien reparte. El turno pasa hacia la izquierda."
    source: "8fd32e23"
    original: The player on the dealer’s left goes first. Turns pass to the left.
  rulebook.your-turn:
    text: "Tu turno"
    source: f2d14573
    original: Your turn
  rulebook.do-one-of-these:
    text: "Haz una de estas dos cosas:"
    source: c653208e
    original: "Do one of these:"
  rulebook.play-a-card-face:
    text: "**Juega una carta** boca arriba sobre los descartes. Tiene que ser del palo en juego, o del mismo valor que la carta de arriba, o un comodín. Su palo pasa a ser el palo en juego."
    source: a4cdd1c8
    original: "**Play a card** face up on the discards. It must be of the suit to follow, or of the same rank as the top card, or wild. Its suit is then the suit to follow."
  rulebook.draw-a-card-from:
    text: "**Roba una carta** del mazo. Puedes hacerlo aunque tengas algo que jugar. Con eso acaba tu turno."
    source: ae771661
    original: "**Draw a card** from the draw pile. You may do so even if you could play. That ends your turn."
  rulebook.wild-cards:
    text: "Los comodines"
    source: "3366dac8"
    original: Wild cards
  rulebook.every-rules-wild-rank:
    text: "Cada **{rules.wild_rank}** es un comodín, y se puede jugar sobre cualquier carta. Cuando juegas uno, tú dices cuál es el palo en juego."
    source: "0328ca8c"
    original: Every **{rules.wild_rank}** is wild, and may be played on any card. When you play one, you name the suit to follow.
  rulebook.when-the-draw-pile:
    text: "Cuando se acaba el mazo"
    source: "2b63cc8f"
    original: When the draw pile runs out
  rulebook.do-not-make-a:
    text: "No hagas otro. Desde ese momento, si puedes jugar una carta, tienes que hacerlo. Si no puedes, **pasa**."
    source: "5da772d3"
    original: Do not make a new one. From then on, you must play a card if you can. If you cannot, **pass**.
  rulebook.who-wins:
    text: "Quién gana"
    source: "2c913e2d"
    original: Who wins
  rulebook.whoever-plays-their-last:
    text: "Quien juega su última carta gana en el acto."
    source: dee9fb77
    original: Whoever plays their last card wins at once.
  rulebook.if-all-the-players:
    text: "La partida también termina si todos pasan, uno tras otro. Entonces gana quien tenga menos cartas. Si hay empate, se comparte la victoria."
    source: "7e47e58b"
    original: If all the players pass, one after another, the game ends too. Then the player with the fewest cards wins. Players who tie share the win.
  rulebook.example-the-top-card:
    text: "**Ejemplo.** La carta de arriba es el {cards.card-clubs-king}. Puedes jugar cualquier trébol, cualquier rey o cualquier comodín."
    source: "1b108b81"
    original: "**Example.** The top card is the {cards.card-clubs-king}. You may play any club, any king or any wild card."
  labels.deck:
    text: "Mazo"
    source: "89519a20"
    original: Draw pile
  labels.hand:
    text: "Mano"
    source: fa18c067
    original: Hand
  labels.discards:
    text: "Descartes"
    source: "1135aef0"
    original: Discards
  labels.suit:
    text: "Palo en juego"
    source: fc21cba2
    original: Suit to follow
  labels.passes-in-a-row:
    text: "Pases seguidos"
    source: "5347267a"
    original: Passes in a row
  labels.draw:
    text: "Robar una carta"
    source: e2886d25
    original: Draw a card
  labels.pass:
    text: "Pasar"
    source: ebdf8cc0
    original: Pass
  labels.what-will-you-do:
    text: "¿Qué haces?"
    source: e570aa3a
    original: What will you do?
  labels.name-which-suit:
    text: "¿Qué palo pides?"
    source: "2d3befdf"
    original: Name which suit?
