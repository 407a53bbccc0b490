# yaml-language-server: $schema=../../cardkit/schemas/box.schema.json
#
# What the box must hold. Keep it apart from deck.yaml: one made from the other would share its mistakes.
format: 1
total: 52

cards:
  card-spades-ace: {colour: spades}
  card-spades-2: {colour: spades}
  card-spades-3: {colour: spades}
  card-spades-4: {colour: spades}
  card-spades-5: {colour: spades}
  card-spades-6: {colour: spades}
  card-spades-7: {colour: spades}
  card-spades-8: {colour: spades}
  card-spades-9: {colour: spades}
  card-spades-10: {colour: spades}
  card-spades-jack: {colour: spades}
  card-spades-queen: {colour: spades}
  card-spades-king: {colour: spades}

  card-hearts-ace: {colour: hearts}
  card-hearts-2: {colour: hearts}
  card-hearts-3: {colour: hearts}
  card-hearts-4: {colour: hearts}
  card-hearts-5: {colour: hearts}
  card-hearts-6: {colour: hearts}
  card-hearts-7: {colour: hearts}
  card-hearts-8: {colour: hearts}
  card-hearts-9: {colour: hearts}
  card-hearts-10: {colour: hearts}
  card-hearts-jack: {colour: hearts}
  card-hearts-queen: {colour: hearts}
  card-hearts-king: {colour: hearts}

  card-diamonds-ace: {colour: diamonds}
  card-diamonds-2: {colour: diamonds}
  card-diamonds-3: {colour: diamonds}
  card-diamonds-4: {colour: diamonds}
  card-diamonds-5: {colour: diamonds}
  card-diamonds-6: {colour: diamonds}
  card-diamonds-7: {colour: diamonds}
  card-diamonds-8: {colour: diamonds}
  card-diamonds-9: {colour: diamonds}
  card-diamonds-10: {colour: diamonds}
  card-diamonds-jack: {colour: diamonds}
  card-diamonds-queen: {colour: diamonds}
  card-diamonds-king: {colour: diamonds}

  card-clubs-ace: {colour: clubs}
  card-clubs-2: {colour: clubs}
  card-clubs-3: {colour: clubs}
  card-clubs-4: {colour: clubs}
  card-clubs-5: {colour: clubs}
  card-clubs-6: {colour: clubs}
  card-clubs-7: {colour: clubs}
  card-clubs-8: {colour: clubs}
  card-clubs-9: {colour: clubs}
  card-clubs-10: {colour: clubs}
  card-clubs-jack: {colour: clubs}
  card-clubs-queen: {colour: clubs}
  card-clubs-king: {colour: clubs}
