format: 1
title: Low Tide
language: en
ruleset: script
rules: {most_players: 5, tides: 3, waves_to_flood: 2}
kinds: {shell: {name: Shell}, wave: {name: Wave}}
cards:
  - {id: cockle, name: Cockle, kind: shell, value: 2, copies: 6}
  - {id: scallop, name: Scallop, kind: shell, value: 4, copies: 4}
  - {id: conch, name: Conch, kind: shell, value: 6, copies: 2}
  - {id: wave, name: Wave, kind: wave, copies: 4}
