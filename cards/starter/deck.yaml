# yaml-language-server: $schema=../../cardkit/schemas/deck.schema.json
#
# A small deck to make your own. Keep the indentation, and put text in "quotes" if it holds : or #.
format: 1
title: My Deck
language: en
size: poker                 # or bridge, mini, tarot, or any other such as 70 x 70 mm
orientation: upright        # or landscape
# font: fonts/MyFont.ttf    # a font's file in this folder
# back: art/back.jpg        # a picture for the back of every card

kinds:
  weather: {name: Weather, ink: "#1f6f8b"}
  treasure: {name: Treasure, ink: "#d9932a"}

# Fields of your own, which any card may fill in.
fields:
  speed: {label: Speed, type: number}
  lasts: {label: Lasts}

cards:
  - id: thunderstorm
    kind: weather
    name: Thunderstorm
    copies: 2
    value: 3
    icon: bolt
    # picture: art/storm.jpg    # a JPEG, PNG, WebP or SVG file in this folder
    text: Every player moves back **{speed}** spaces.
    speed: 2
    lasts: One round

  - id: clear-sky
    kind: weather
    name: Clear Sky
    copies: 4
    value: 1
    icon: sun
    text: Draw a card, then take another turn.
    flavour: Not a cloud from here to the coast.

  - id: old-key
    kind: treasure
    name: Old Key
    copies: 3
    icon: key
    text: Opens any door, or sells for 5 {icon:coin}.
