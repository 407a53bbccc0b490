# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# The rulebook's styles, and the figures that any deck's rules.md can name.
format: 1

styles:
  book-text: {size: 10, leading: 1.34, ink: night, accent: "{deck.ink|or red|readable}"}
  book-subheading: {font: title, size: 12.5, ink: "{deck.ink|or red|readable}"}
  book-caption: {size: 8, min_size: 5, ink: night, align: centre, leading: 1.12, balance: true}
  book-dedication: {italic: true, leading: 1.12, align: centre, valign: middle, balance: true, ink: night, accent: "{deck.ink|or red|readable}"}
  list: {size: 7.25, min_size: 4, leading: 0.98, ink: night, valign: middle}

components:
  copies:
    - {type: rectangle, radius: 1.7, fill: night}
    - {type: text, text: "×{item.copies}", style: label, size: 7.5, min_size: 5, tracking: 0, ink: white, align: centre}

  card-caption:
    - {type: text, text: "{item.name}", style: book-caption}

  # The copies hang under the card, where they cover none of it.
  gallery-cell:
    - {type: card, card: "{item}", box: [0, 0, rest, -9]}
    - {type: component, name: copies, box: [50% - 4, -9.6, 8, 3.3], when: {field: item.copies, not: 1}}
    - {type: component, name: card-caption, box: [0% - 0.3, -5.5, 100% + 0.6, 7.4]}

  entry-name:
    - {type: text, text: "{item.name}", style: list}

  # A longer list is left to the galleries, which show the copies of every card.
  entries:
    - type: group
      when: {field: entries.count, most: 12}
      repeat: {over: entries, as: column, most: 7.2, align: start}
      layers:
        - {type: rectangle, box: [1, 0% - 0.05, -1, 0.1], fill: sand, low_ink: hide, when: {field: number, not: 1}}
        - {type: text, text: "{copies}×", style: amount, size: 8.5, min_size: 4, align: right, box: [0.4, 0, 4.8, rest], with: {copies: "{item.total|or {item.copies}}"}}
        - {type: component, name: entry-name, box: [6.3, 0.3, rest, -0.3]}

  contents-list:
    - {type: component, name: entries}

  cover-art: []

  cover-facts: []

figures:
  page:
    height: 1
    mirror: true
    layers:
      - {type: rectangle, box: [15, -14.5, -15, 0.2], fill: sand, low_ink: hide}
      - {type: text, text: "{deck.title}", size: 8, min_size: 5, ink: slate, valign: middle, box: [15, -13.5, -40, 5]}
      - {type: text, text: "{page} / {pages}", size: 8, bold: true, ink: slate, align: right, valign: middle, box: [-40, -13.5, 25, 5]}

  draft-mark:
    height: 1
    layers:
      - {type: text, text: "{labels.sheet-draft}", style: label, size: 14, ink: alarm, align: centre, box: [0, 5, rest, 7]}

  title:
    height: 26
    layers:
      - {type: rectangle, box: [0, 0, rest, -2], radius: 4, fill: "{deck.ink|or red}"}
      - {type: text, text: "{text}", style: title, size: 32, ink: "{deck.ink|or red|contrast}", box: [8, 2, -8, -4]}

  heading:
    height: 9.5
    mirror: true
    layers:
      - {type: text, text: "{text}", style: title, size: 19, box: [0, 0, rest, 8]}
      - {type: rectangle, box: [0, -0.7, rest, 0.3], fill: sand, low_ink: hide}
      - {type: rectangle, box: [0, -1.1, 16, 1.1], fill: "{deck.ink|or red}"}

  cover:
    height: 88
    mirror: true
    layers:
      - type: group
        clip: rectangle
        radius: 5
        layers:
          - {type: rectangle, fill: "{deck.ink|or red}", low_ink: hide}
          - type: wedge
            box: [74% - 160, 80% - 160, 320, 320]
            sweep: 6
            fill: "{deck.ink|or red|shade 12}"
            low_ink: hide
            repeat: {over: 30, as: ring}
          - {type: component, name: cover-art}
          - type: group
            box: [71% - 82, 8.5, 164, 164]
            repeat: {over: items, as: ring, arc: 10}
            layers:
              - {type: card, card: "{item}", box: [50% - 19, 0, 38, 55]}
      - {type: rectangle, radius: 5, stroke: night, when: {has: face.low_ink}}
      - {type: text, text: "{deck.title}", style: title, size: 46, leading: 0.94, valign: bottom, ink: "{deck.ink|or red|contrast}", box: [9, 7, 70, 35]}
      - {type: text, text: "{text}", size: 12, ink: "{deck.ink|or red|contrast}", balance: true, box: [9.5, 44, 68, 17]}
      - {type: component, name: cover-facts, box: [9, -11, -9, 7]}

  cover-dedication:
    height: 19
    layers:
      - {type: rectangle, radius: 4, fill: cream, stroke: gold, line: 0.5}
      - {type: rectangle, box: [1.2, 1.2, -1.2, -1.2], radius: 2.9, stroke: gold, line: 0.15, low_ink: hide}
      - {type: icon, icon: sparkle, box: [6, 50% - 2.5, 5, 5], ink: gold}
      - {type: icon, icon: sparkle, box: [-11, 50% - 2.5, 5, 5], ink: gold}
      - {type: text, text: "{text}", style: book-dedication, size: 15, min_size: 8, box: [14, 2.4, -14, -2.4]}

  card-guide:
    height: 47.4
    mirror: true
    columns: 2
    layers:
      - {type: card, card: "{item}", box: [0, 0, 31, rest]}
      - {type: component, name: copies, box: [-9, 1.8, 8, 3.4]}
      - {type: text, text: "{item.name}", style: title, size: 13, box: [34.5, 0, -10, 7]}
      - {type: text, text: "{words}", style: book-text, size: 9.75, leading: 1.28, box: [34.5, 7.6, -1, rest], with: {words: "{item.help|or {item.text}|or}"}}

  # As tall as a poker card at this width, with its caption. Narrower cards are drawn smaller.
  gallery:
    height: 46.4
    columns: 6
    layers: [{type: component, name: gallery-cell}]

  small-gallery:
    height: 40.3
    columns: 7
    layers: [{type: component, name: gallery-cell}]

  wide-gallery:
    height: 57
    columns: 4
    layers: [{type: component, name: gallery-cell, box: [50% - 17.2, 0, 34.4, rest]}]

  contents:
    height: 90
    mirror: true
    columns: 6
    layers:
      - {type: rectangle, box: [0% - 1, 0, 100% + 2, rest], radius: 2.4, fill: cream, stroke: sand}
      - {type: text, text: "{item.total}", style: amount, size: 22, ink: "{deck.ink|or red|readable}", box: [1, 2, -1, 9]}
      - {type: text, text: "{item.plural}", style: book-caption, size: 9, bold: true, valign: middle, box: [0, 10.4, rest, 6]}
      - {type: rectangle, box: [1, 17, -1, 0.2], fill: sand}
      - {type: component, name: contents-list, box: [0, 17.4, rest, -0.8], with: {entries: "{item.cards}"}}
