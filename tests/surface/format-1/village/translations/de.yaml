format: 1
language: de
texts:
  # Village
  title:
    text: "Dorf"
    source: "9b98e9b9"
  # Red
  colours.red.name:
    text: "Rot"
    source: ba19e9c3
  # Blue
  colours.blue.name:
    text: "Blau"
    source: ec7d56a0
  # Mill Lane
  cards.lane.name:
    text: "Mühlenweg"
    source: "0496b1e4"
  # The Quay
  cards.quay.name:
    text: "Der Kai"
    source: "4649d2ff"
    size: 9
  # Either
  cards.either.name:
    text: "Beides"
    source: b5969c3e
  # Coin
  cards.coin.name:
    text: "Münze"
    source: "0241ccff"
  # Dues
  cards.dues.name:
    text: "Pacht"
    source: f411a942
  # Collect rent.
  cards.dues.text:
    text: "Kassiere Miete."
    source: "7986ef0c"
  # Fine
  cards.fine.name:
    text: "Strafe"
    source: fa67303a
  # A rival pays **{effect.amount|money}**, or gives up {cards.lane}.
  cards.fine.text:
    text: "Ein Gegner zahlt **{effect.amount|money}** oder gibt {cards.lane} ab."
    source: "4889e4ce"
  # Aim
  rulebook.aim:
    text: "Ziel"
    source: "28427fa7"
  # Gather {rules.sets_to_win|plural # set/# sets}.
  rulebook.gather-rules-sets-to:
    text: "Sammle {rules.sets_to_win|plural # Satz/# Sätze}."
    source: "30decd32"
