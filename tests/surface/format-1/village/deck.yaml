format: 1
title: Village
version: v1
language: en
ruleset: deal
template: deal
size: bridge
currency: "{amount} p"
back: {ink: "#1f6f8b"}
rules: {starting_hand: 2, sets_to_win: 2, discard: play_pile}
colours:
  red: {name: Red, ink: "#d9261f", symbol: square, scene: shops, set_size: 2, rent: [1, 3]}
  blue: {name: Blue, ink: "#1f4fae", symbol: drop, set_size: 2, rent: [2, 4], buildings: false}
cards:
  - {id: lane, kind: property, name: Mill Lane, colour: red, value: 1, copies: 4, picture: {file: dot.png, zoom: 1.5}}
  - {id: quay, kind: property, name: The Quay, colour: blue, value: 2, copies: 4}
  - {id: either, kind: wild, name: Either, colours: [red, blue], value: 1}
  - {id: coin, kind: money, name: Coin, value: 2, copies: 8}
  - {id: dues, kind: rent, name: Dues, colours: any, target: all, value: 1, copies: 3, text: Collect rent.}
  - id: fine
    kind: action
    name: Fine
    copies: 3
    value: 3
    text: "A rival pays **{effect.amount|money}**, or gives up {cards.lane}."
    effect: {do: charge, target: one, amount: 5}
