# yaml-language-server: $schema=../../../cardkit/schemas/translation.schema.json
# Written by a language model.
format: 1
language: en-US
texts:
  currency:
    text: "${amount}M"
    source: "44270116"
  colours.stations.name:
    text: Railroads
    source: "90fa12a3"
  cards.ronda-de-valencia.name:
    text: Mediterranean Avenue
    source: f060e3e2
  cards.plaza-lavapies.name:
    text: Baltic Avenue
    source: d5de3809
  cards.glorieta-cuatro-caminos.name:
    text: Oriental Avenue
    source: "5f55084e"
  cards.avenida-reina-victoria.name:
    text: Vermont Avenue
    source: e8cb38c1
  cards.calle-bravo-murillo.name:
    text: Connecticut Avenue
    source: "00d0315d"
  cards.glorieta-de-bilbao.name:
    text: St. Charles Place
    source: aedd5516
  cards.calle-alberto-aguilera.name:
    text: States Avenue
    source: "23c0a15b"
  cards.calle-fuencarral.name:
    text: Virginia Avenue
    source: "45d66852"
  cards.avenida-felipe-ii.name:
    text: St. James Place
    source: "099e4ac4"
  cards.calle-velazquez.name:
    text: Tennessee Avenue
    source: "7942619b"
  cards.calle-serrano.name:
    text: New York Avenue
    source: "7cd0f062"
  cards.avenida-de-america.name:
    text: Kentucky Avenue
    source: "1f7fc32a"
  cards.calle-maria-de-molina.name:
    text: Indiana Avenue
    source: a6f9641e
  cards.calle-cea-bermudez.name:
    text: Illinois Avenue
    source: "3811ac6a"
  cards.avenida-de-los-reyes-catolicos.name:
    text: Atlantic Avenue
    source: "9bacc6c1"
  cards.calle-bailen.name:
    text: Ventnor Avenue
    source: "2963ab44"
  cards.plaza-de-espana.name:
    text: Marvin Gardens
    source: "48281b72"
  cards.puerta-del-sol.name:
    text: Pacific Avenue
    source: "4b85f530"
  cards.calle-alcala.name:
    text: North Carolina Avenue
    source: "0ab48611"
  cards.gran-via.name:
    text: Pennsylvania Avenue
    source: ffa74ccd
  cards.paseo-de-la-castellana.name:
    text: Park Place
    source: c1d63a4d
  cards.paseo-del-prado.name:
    text: Boardwalk
    source: "7ccabd45"
  cards.estacion-de-goya.name:
    text: Reading Railroad
    source: b224e897
  cards.estacion-de-las-delicias.name:
    text: Pennsylvania Railroad
    source: "7a45a01b"
  cards.estacion-del-mediodia.name:
    text: B. & O. Railroad
    source: "911f98e8"
  cards.estacion-del-norte.name:
    text: Short Line
    source: "706cefe5"
  cards.wild-any.text:
    text: |
      Counts as a property of whichever color you like.
      **You cannot pay with it.**
    source: e62cfdf8
  cards.birthday.help:
    text: "{effect.target|explain pays} {effect.amount|money} as a present, from their bank or their collection. Anyone with nothing on the table is off the hook."
    source: e9318f2a
  cards.pass-go.help:
    text: "Take {effect.cards|plural # card/# cards} from the draw pile, then put this one on the play pile. If you have plays left, you can use what you drew right away."
    source: "97530548"
  cards.rent-light-blue-brown.text:
    text: Pick one of these colors. Charge rent for your properties of that color.
    source: "8c30f2a7"
  cards.rent-pink-orange.text:
    text: Pick one of these colors. Charge rent for your properties of that color.
    source: "8c30f2a7"
  cards.rent-red-yellow.text:
    text: Pick one of these colors. Charge rent for your properties of that color.
    source: "8c30f2a7"
  cards.rent-dark-blue-green.text:
    text: Pick one of these colors. Charge rent for your properties of that color.
    source: "8c30f2a7"
  cards.rent-stations-utilities.text:
    text: Pick one of these colors. Charge rent for your properties of that color.
    source: "8c30f2a7"
  cards.rent-any.text:
    text: Pick any color you like. Charge rent for your properties of that color.
    source: "5e10a8d4"
  cards.quick-rules-1.text:
    text: |
      {icon:crown} **To win,** lay out {rules.sets_to_win|plural # complete set/# complete sets of different colors}. You can only win on your own turn.
      {icon:cards} Set the quick rules aside, shuffle and deal **{rules.starting_hand|plural # card/# cards}** each. The rest go face down as the draw pile.
      {icon:people} The youngest starts, and play passes to the left.
      {icon:home} Keep your **bank** (money) and your **collection** (properties) face up in front of you.
      {icon:turn} If the draw pile runs out, shuffle the play pile.
    source: "5d308737"
  cards.quick-rules-3.text:
    text: |
      {icon:key} **Rent** depends on how many cards of that color you have: read it off the property, and add any {game.house} and {game.hotel}.
      {icon:banknote} Pay **with cards on the table**, never from your hand. The payer chooses: bank, properties or both.
      {icon:coin} **You get no change.** If you come up short, give what you have and the debt is settled.
      {icon:home} When you are paid, money goes to your bank, and properties to your collection.
    source: b6675f65
  rulebook.objetivo:
    text: Object of the game
    source: e9daca35
  rulebook.gana-quien-antes-reuna:
    text: "You win by being the first with **{rules.sets_to_win|plural # complete set/# complete sets} of properties** on the table{rules.sets_to_win|plural ./, each of a different color.}"
    source: "6866b08e"
  rulebook.preparacion:
    text: Setup
    source: "12beb07b"
  rulebook.apartad-las-kinds-quick:
    text: "Take out the {kinds.quick-rules.total|plural quick-rules card and keep it/# quick-rules cards and keep them} handy. You play with the other {game.played}."
    source: "7741708d"
  rulebook.empieza-el-jugador-mas:
    text: The youngest player starts, and play moves clockwise around the table.
    source: f0b6a99d
  rulebook.ampliar-tu-coleccion-con:
    text: "**Add to your collection** with a property or a wild. Group the cards by color."
    source: cf24d30e
  rulebook.si-no-te-llega:
    text: If you come up short, give everything that has a value and the debt is settled. With nothing on the table, you pay nothing.
    source: "17cc4d05"
  rulebook.la-partida-es-tuya:
    text: "The game is yours as soon as you have {rules.sets_to_win|plural # complete set/# complete sets of different colors} **during your own turn**. Moving a wild can do it, even with no plays left."
    source: "4dd6d614"
  rulebook.cada-color-tiene-su:
    text: Each color has its own symbol and rent table. The more cards you have, the higher the rent.
    source: eb7d16d1
  rulebook.la-casilla-de-color:
    text: "The colored box marks the **complete set**: how many cards it takes, and the rent that it earns."
    source: "6e95bd3b"
  rulebook.un-comodin-ocupa-el:
    text: "A wild stands in for a property. A two-color wild counts as one of its colors: lay it with that color at the top. On your turn you may spin it around and move it to another set, even if it has just earned you rent in the first one."
    source: ccfa9c81
  rulebook.el-comodin-multicolor-entra:
    text: The **any-color wild** fits in any set, but it has no value and you cannot pay with it. If you receive a wild out of turn, place it right away and move nothing else.
    source: "07f21075"
  rulebook.elige-uno-de-los:
    text: Pick one of the card’s colors in which you own property. Charge what its rent table shows for the number of cards you have, plus any {game.house} and {game.hotel}.
    source: a83cf26d
  rulebook.al-pie-de-cada:
    text: "The bottom of each card says who pays: either all your rivals, each in full, or only the one you choose. The **any-color rent card** works for any color you own."
    source: "0c4a46a8"
  rulebook.y-si-se-acaba:
    text: "**What if the draw pile runs out?** Shuffle the play pile and keep drawing from that. If it is empty too, make do with what you have drawn."
    source: "003950d4"
  rulebook.en-que-orden-se:
    text: "**In what order do players answer a charge?** First, going clockwise, everyone charged says whether they cancel it with “{game.refuse}”. Only then does anyone pay."
    source: "8cc3fcdd"
  rulebook.gasta-una-jugada-game:
    text: "**Does “{game.refuse}” use a play?** {rules.refusal_uses_play|explain}"
    source: de66b73c
  rulebook.y-si-se-usa:
    text: "**What if “{game.refuse}” is played against a charge on everyone?** {rules.refusal_protects|explain}"
    source: "c87dac3f"
  rulebook.y-contra-un-alquiler:
    text: "**What if “{game.refuse}” is played against a rent with “{game.multiply_rent}” added?** {rules.refusal_cancels|explain}"
    source: "1b6f3e8d"
  rulebook.se-pueden-juntar-varias:
    text: "**Can I add several “{game.multiply_rent}” cards to one rent?** {rules.doubles_stack|explain}"
    source: "8cdb228f"
  rulebook.vale-game-multiply-rent:
    text: "**Does “{game.multiply_rent}” work with the any-color rent card?** {rules.double_any_colour|explain}"
    source: "00ed0e6e"
  rulebook.y-si-tengo-mas:
    text: "**What if I have more cards of a color than its set needs?** They instantly form as many complete sets as they can. The last to arrive are the spares, and those can be taken from you. You charge rent for your best set, and each color counts only once toward winning the game."
    source: cfed02e1
  rulebook.con-game-swap-puedo:
    text: "**Does “{game.swap}” let me give a card from one of my complete sets?** {rules.swap_from_complete_set|explain}"
    source: "42a9404f"
  rulebook.me-pueden-quitar-un:
    text: "**Can a rival take my any-color wild?** Yes, just like a property, unless it is in a complete set."
    source: bb9c2b4c
  rulebook.las-reglas-no-cambian:
    text: The rules stay the same. Afterward, use the list of contents to sort the decks out again.
    source: "6e3d7376"
