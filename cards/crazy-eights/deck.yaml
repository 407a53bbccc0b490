# yaml-language-server: $schema=../../cardkit/schemas/deck.schema.json
#
# Crazy Eights, which game.lua plays.
format: 1
title: Crazy Eights
language: en
ruleset: script
template: playing
ink: "#1f4e9c"

# The numbers that game.lua plays by and rules.md quotes.
rules:
  fewest_players: 2
  most_players: 6
  hand_size: 5
  wild_rank: 8

# The words that game.lua shows on the table. They are here so that they can be translated.
labels:
  deck: Draw pile
  hand: Hand
  discards: Discards
  suit: Suit to follow
  passes-in-a-row: Passes in a row
  draw: Draw a card
  pass: Pass
  what-will-you-do: What will you do?
  name-which-suit: Name which suit?

colours:
  spades: {name: Spades, ink: "#1b1d2a"}
  hearts: {name: Hearts, ink: "#c4202c"}
  diamonds: {name: Diamonds, ink: "#c4202c"}
  clubs: {name: Clubs, ink: "#1b1d2a"}

fields:
  rank: {label: Rank}

cards:
  - id: card
    name: "{rank} of {colour}"
    each:
      colour: [spades, hearts, diamonds, clubs]
      rank: [Ace, 2..10, Jack, Queen, King]
