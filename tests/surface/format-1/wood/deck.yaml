format: 1
language: en
fields:
  speed: {label: Speed, type: number}
cards:
  - id: fox
    name: Fox
    copies: 2
    speed: 7
    text: Runs.
  - id: owl
    name: Owl
    speed: 3
    text: Sees.
