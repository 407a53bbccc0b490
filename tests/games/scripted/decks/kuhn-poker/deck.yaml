format: 1
title: Kuhn poker
language: en
ruleset: script
rules: {most_players: 2}
cards:
  - {id: jack, name: Jack, value: 1}
  - {id: queen, name: Queen, value: 2}
  - {id: king, name: King, value: 3}
