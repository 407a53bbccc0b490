# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# Prints any deck of name, text, picture and a few fields. Other templates extend it.
format: 1
size: poker
designed_for: [poker, 88.9 x 63.5]
include: [symbols.yaml, rulebook.yaml]

palette:
  night: "#1b2140"
  slate: "#525873"
  white: "#ffffff"
  cream: "#fdf8ec"
  sand: "#ecdfc3"
  gold: "#f4b936"
  red: "#c62f2a"
  alarm: "#e0001b"

kind_inks: ["#1f6f8b", "#b5432e", "#3f7d3a", "#6b4597", "#d9932a", "#a83266", "#35508f", "#7a5c3a"]

fonts:
  regular: fonts/FiraSans-Regular.ttf
  bold: fonts/FiraSans-Bold.ttf
  italic: fonts/FiraSans-Italic.ttf
  bold_italic: fonts/FiraSans-BoldItalic.ttf
  title: fonts/FiraSansCondensed-ExtraBold.ttf

styles:
  title: {font: title, size: 15, min_size: 8, ink: night, valign: middle, leading: 1.04, balance: true}
  body: {size: 9, ink: night, align: centre, valign: middle, balance: true}
  label: {bold: true, caps: true, size: 7, tracking: 0.06, ink: slate, valign: middle, lines: 1}
  amount: {font: title, size: 15, ink: night, align: centre, valign: middle, unit_scale: 0.66, lines: 1}

components:
  rays:
    - {type: wedge, box: [50% - 110, 50% - 110, 220, 220], sweep: 7.5, fill: "{ray}", low_ink: hide, repeat: {over: 24, as: ring}}

  ornament:
    - {type: rectangle, box: [50% - 14, 50% - 0.12, 10.5, 0.24], fill: "{tone}", low_ink: hide}
    - {type: rectangle, box: [50% + 3.5, 50% - 0.12, 10.5, 0.24], fill: "{tone}", low_ink: hide}
    - {type: icon, icon: sparkle, box: [50% - 2, 50% - 2, 4, 4], ink: "{tone}"}

  heading:
    - {type: rectangle, fill: "{ink}"}
    - {type: rectangle, box: [0, -0.9, rest, rest], fill: "{ink|shade 35}", low_ink: hide}
    - type: group
      box: [2.2, 1.4, -2.2, -1.9]
      flow: row
      gap: 2
      layers:
        - type: group
          when: {has: value}
          span: 11.5
          layers:
            - {type: ellipse, square: true, fill: white, stroke: "{ink|shade 35}", line: 0.5}
            - {type: text, text: "{value}", style: amount, size: 17, box: [1, 1, -1, -1], when: {lacks: deck.currency}}
            - {type: text, text: "{value|money}", style: amount, box: [1, 1, -1, -1], when: {has: deck.currency}}
        - type: group
          flow: column
          layers:
            - {type: text, text: "{name}", style: title, size: 17, ink: "{ink|contrast}"}
            - type: group
              span: 4
              when: {has: kind}
              layers:
                - {type: text, text: "{kind}", style: label, ink: "{ink|contrast}", when: {lacks: colour}}
                - {type: text, text: "{kind} · {colour}", style: label, ink: "{ink|contrast}", when: {has: colour}}
            - {type: text, text: "{colour}", style: label, ink: "{ink|contrast}", span: 4, when: [{has: colour}, {lacks: kind}]}
        - {type: icon, icon: "{colour.symbol}", ink: "{ink|contrast}", span: 7, when: {has: colour.symbol}, low_ink: solid}
        - {type: icon, icon: "{icon}", ink: "{ink|contrast}", span: 7, when: [{has: icon}, {has: picture}], low_ink: solid}

  art:
    - type: group
      clip: rectangle
      layers:
        - {type: rectangle, fill: "{ink|tint 72}", low_ink: hide}
        - {type: component, name: rays, with: {ray: "{ink|tint 62}"}}
        - {type: image, picture: "{picture}", when: {has: picture}}
        - type: group
          when: {lacks: picture}
          box: [2.5, 2.5, -2.5, -2.5]
          square: true
          layers:
            - {type: ellipse, fill: cream, stroke: "{ink|shade 20}", line: 0.7}
            - {type: icon, icon: "{emblem}", box: [20%, 20%, 60%, 60%], ink: "{ink|readable}"}

  wording:
    - type: group
      box: [3.2, 1.8, -3.2, -1.8]
      flow: column
      gap: 0.8
      layers:
        - {type: text, text: "{paragraphs}", style: body, size: 11.5, accent: "{ink|readable}", grow: 1.7, when: {has: paragraphs}}
        - {type: component, name: ornament, span: 3, with: {tone: "{ink|tint 35}"}, when: [{has: paragraphs}, {has: flavour}, {lacks: emblem}]}
        - {type: text, text: "{flavour}", style: body, size: 8.5, italic: true, ink: slate, when: {has: flavour}}

  tile:
    - {type: rectangle, radius: 1.6, fill: "{ink|tint 86}"}
    - {type: text, text: "{item.label}", size: 7, min_size: 6, bold: true, ink: "{ink|readable}", align: centre, valign: middle, box: [0.2, 0.3, -0.2, 3.6]}
    - {type: text, text: "{item.value}", style: title, min_size: 7, leading: 0.92, accent: "{ink|readable}", align: centre, box: [0.4, 3.6, -0.4, -0.2]}

  tile-rows:
    - type: group
      box: [2, 0, -2, -2]
      repeat: {over: tiles, as: column, gap: 1, most: 14, align: end}
      layers:
        - {type: component, name: tile, repeat: {over: item, as: row, gap: 1, most: 40}}

  # For a column: each row of tiles takes its own height, and the words the rest.
  particulars:
    - {type: component, name: wording, when: {has: words}}
    - {type: component, name: tile-rows, span: 13.5, when: {field: tiles.count, is: 1}}
    - {type: component, name: tile-rows, span: 22, when: {field: tiles.count, is: 2}}
    - {type: component, name: tile-rows, span: 32, when: {field: tiles.count, least: 3}}

  # The art takes what room the words leave: all of it when there are none.
  art-above:
    - {type: component, name: art, grow: 1.5, when: [{field: words.length, most: 70}, {lacks: flavour}]}
    - {type: component, name: art, grow: 1.05, when: [{field: words.length, most: 70}, {has: flavour}]}
    - {type: component, name: art, grow: 1.05, when: {field: words.length, least: 71, most: 150}}
    - {type: component, name: art, grow: 0.6, when: {field: words.length, least: 151, most: 300}}
    - {type: component, name: art, grow: 0.33, when: {field: words.length, least: 301}}
    - {type: component, name: wording, when: {has: words}}
    - {type: group, span: 2, layers: [], when: [{lacks: words}, {has: tiles}]}
    - {type: component, name: tile-rows, span: 13.5, when: {field: tiles.count, is: 1}}
    - {type: component, name: tile-rows, span: 22, when: {field: tiles.count, is: 2}}
    - {type: component, name: tile-rows, span: 32, when: {field: tiles.count, least: 3}}

  art-beside:
    - {type: component, name: art, grow: 0.6}
    - {type: component, name: particulars, flow: column}

  # With no picture or icon, the words stand on a plaque.
  plaque:
    - {type: rectangle, fill: "{ink|tint 55}", low_ink: hide}
    - {type: component, name: rays, with: {ray: "{ink|tint 42}"}}
    - type: group
      box: [2.6, 2.6, -2.6, -2.6]
      layers:
        - {type: rectangle, radius: 2, fill: cream, stroke: "{ink|shade 20}", line: 0.3}
        - {type: component, name: ornament, box: [0, 2, rest, 4], with: {tone: "{ink|tint 15}"}}
        - {type: component, name: ornament, box: [0, -6, rest, 4], with: {tone: "{ink|tint 15}"}, when: {lacks: tiles}}
        - {type: component, name: particulars, flow: column, box: [0, 5, rest, rest], when: {has: tiles}}
        - {type: component, name: particulars, flow: column, box: [0, 5, rest, -5], when: {lacks: tiles}}
        - {type: icon, icon: sparkle, box: [32%, 32%, 36%, 36%], ink: "{ink|tint 15}", when: [{lacks: words}, {lacks: tiles}]}

  card:
    - {type: rectangle, fill: cream, low_ink: hide}
    - type: group
      box: [0, 16, rest, rest]
      clip: rectangle
      layers:
        - {type: component, name: plaque, when: {lacks: emblem}}
        - {type: component, name: art-above, flow: column, when: [{has: emblem}, {lacks: face.landscape}]}
        - {type: component, name: art-beside, flow: row, when: [{has: emblem}, {has: face.landscape}, {has: words}]}
        - {type: component, name: art-above, flow: column, when: [{has: emblem}, {has: face.landscape}, {lacks: words}]}
    - {type: component, name: heading, box: [0, 0, rest, 16]}

  back-crest:
    - {type: icon, icon: sparkle, box: [50% - 4.5, 50% - 25, 9, 9], ink: gold}

  back-title:
    - {type: component, name: back-crest, when: {lacks: face.landscape}}
    - {type: text, text: "{words}", style: title, size: 19, min_size: 7, ink: white, align: centre, box: [50% - 18, 50% - 14, 36, 11.5]}

  back-badge:
    - type: group
      box: [50% - 22.5, 50% - 35, 45, 70]
      when: {lacks: face.landscape}
      layers:
        - {type: path, view: [45, 70], path: "M22.5 0 45 19V51L22.5 70 0 51V19Z", fill: night, stroke: gold, line: 1.1}
        - {type: path, view: [45, 70], path: "M22.5 2.6 43 19.9V50.1L22.5 67.4 2 50.1V19.9Z", stroke: gold, line: 0.25}
    - type: group
      box: [50% - 34, 50% - 19, 68, 38]
      when: {has: face.landscape}
      layers:
        - {type: path, view: [70, 54], path: "M0 27 12 0H58L70 27 58 54H12Z", fill: night, stroke: gold, line: 1.1}
    - {type: component, name: ornament, with: {tone: gold}}
    - {type: component, name: back-title}
    - {type: component, name: back-title, rotate: 180}

faces:
  default:
    - type: group
      box: [2.2, 2.2, -2.2, -2.2]
      layers:
        - type: component
          name: card
          clip: rectangle
          radius: 2.6
          with:
            emblem: "{picture|or {icon}|or {kind.icon}|or}"
            words: "{paragraphs|or {flavour}|or}"
        - {type: rectangle, radius: 2.6, stroke: "{ink|shade 20}", line: 0.35}

  blank:
    - {type: rectangle, box: [2.2, 2.2, -2.2, -2.2], radius: 2.6, stroke: slate, line: 0.3}
    - {type: rectangle, box: [7, 17, -7, 0.15], fill: slate, low_ink: solid}

  # Astride the frame's lower edge, where it covers nothing.
  version:
    - {type: rectangle, box: [50% - 7, -3.5, 14, 2.5], radius: 1.25, fill: white}
    - {type: text, text: "{deck.version}", size: 5.5, min_size: 4, ink: slate, align: centre, valign: middle, lines: 1, box: [50% - 6.5, -3.5, 13, 2.5]}

  draft-mark:
    - {type: rectangle, box: [1.4, 1.4, -1.4, -1.4], radius: 3, stroke: alarm, line: 1.6, dash: [3, 1.5], low_ink: solid}
    - {type: rectangle, box: [50% - 14, -7.5, 28, 6.5], radius: 1.2, fill: alarm}
    - {type: text, text: "{labels.sheet-draft}", style: label, size: 9, ink: white, align: centre, box: [50% - 14, -7.5, 28, 5]}

backs:
  # The same after a half turn, and with no border that a shifted print would show up.
  default:
    - {type: image, picture: "{picture}", bleed: true, when: {has: picture}}
    - {type: rectangle, fill: "{ink|or red}", bleed: true, low_ink: hide, when: {lacks: picture}}
    - {type: component, name: rays, with: {ray: "{ink|or red|shade 14}"}, when: {lacks: picture}}
    - {type: component, name: back-badge, with: {words: "{deck.title}"}, when: [{lacks: picture}, {lacks: text}]}
    - {type: component, name: back-badge, with: {words: "{text}"}, when: {has: text}}
