format: 1
title: Market Town
language: en
ruleset: script
rules: {most_players: 3, hand_size: 3, starting_pennies: 5, rounds: 6}
fields:
  cost: {label: Cost, type: number}
  coins: {label: Coins, type: number}
cards:
  - {id: penny, name: Penny, copies: 15, coins: 1}
  - {id: crown, name: Crown, copies: 6, cost: 3, coins: 3}
  - {id: smelter, name: Smelter, copies: 2, cost: 2, text: Put a card from your hand out of the game.}
  - {id: gossip, name: Gossip, copies: 2, cost: 2, text: A rival of your choice discards a card.}
  - {id: cottage, name: Cottage, copies: 8, cost: 2, value: 1}
  - {id: manor, name: Manor, copies: 4, cost: 5, value: 6}
