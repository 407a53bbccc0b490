# Cards that print only as a draft.
format: 1
language: en
size: mini
cards:
  - {id: missing-picture, name: Chart, picture: absent.png, text: Look ahead.}
  - {id: missing-letter, name: Home ᚠ, text: Go home.}
  - id: too-long
    name: Log
    text: "{labels.entry} {labels.entry} {labels.entry} {labels.entry} {labels.entry} {labels.entry}"
labels:
  entry: The wind rose in the night, and by morning we had lost sight of the coast and of every other ship in the fleet.
