# yaml-language-server: $schema=../../cardkit/schemas/box.schema.json
#
# What the box must hold. Keep it apart from deck.yaml: one made from the other would share its mistakes.
format: 1
total: 52

cards:
  card-spades-ace: {colour: spades, points: 0}
  card-spades-2: {colour: spades, points: 0}
  card-spades-3: {colour: spades, points: 0}
  card-spades-4: {colour: spades, points: 0}
  card-spades-5: {colour: spades, points: 0}
  card-spades-6: {colour: spades, points: 0}
  card-spades-7: {colour: spades, points: 0}
  card-spades-8: {colour: spades, points: 0}
  card-spades-9: {colour: spades, points: 0}
  card-spades-10: {colour: spades, points: 0}
  card-spades-jack: {colour: spades, points: 0}
  card-spades-queen: {colour: spades, points: 13}
  card-spades-king: {colour: spades, points: 0}

  card-hearts-ace: {colour: hearts, points: 1}
  card-hearts-2: {colour: hearts, points: 1}
  card-hearts-3: {colour: hearts, points: 1}
  card-hearts-4: {colour: hearts, points: 1}
  card-hearts-5: {colour: hearts, points: 1}
  card-hearts-6: {colour: hearts, points: 1}
  card-hearts-7: {colour: hearts, points: 1}
  card-hearts-8: {colour: hearts, points: 1}
  card-hearts-9: {colour: hearts, points: 1}
  card-hearts-10: {colour: hearts, points: 1}
  card-hearts-jack: {colour: hearts, points: 1}
  card-hearts-queen: {colour: hearts, points: 1}
  card-hearts-king: {colour: hearts, points: 1}

  card-diamonds-ace: {colour: diamonds, points: 0}
  card-diamonds-2: {colour: diamonds, points: 0}
  card-diamonds-3: {colour: diamonds, points: 0}
  card-diamonds-4: {colour: diamonds, points: 0}
  card-diamonds-5: {colour: diamonds, points: 0}
  card-diamonds-6: {colour: diamonds, points: 0}
  card-diamonds-7: {colour: diamonds, points: 0}
  card-diamonds-8: {colour: diamonds, points: 0}
  card-diamonds-9: {colour: diamonds, points: 0}
  card-diamonds-10: {colour: diamonds, points: 0}
  card-diamonds-jack: {colour: diamonds, points: 0}
  card-diamonds-queen: {colour: diamonds, points: 0}
  card-diamonds-king: {colour: diamonds, points: 0}

  card-clubs-ace: {colour: clubs, points: 0}
  card-clubs-2: {colour: clubs, points: 0}
  card-clubs-3: {colour: clubs, points: 0}
  card-clubs-4: {colour: clubs, points: 0}
  card-clubs-5: {colour: clubs, points: 0}
  card-clubs-6: {colour: clubs, points: 0}
  card-clubs-7: {colour: clubs, points: 0}
  card-clubs-8: {colour: clubs, points: 0}
  card-clubs-9: {colour: clubs, points: 0}
  card-clubs-10: {colour: clubs, points: 0}
  card-clubs-jack: {colour: clubs, points: 0}
  card-clubs-queen: {colour: clubs, points: 0}
  card-clubs-king: {colour: clubs, points: 0}
