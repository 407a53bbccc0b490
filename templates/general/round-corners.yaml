# yaml-language-server: $schema=../../cardkit/schemas/template.schema.json
# For rectangles whose corners are so round that the frame has to follow them. Its margin keeps the heading clear of them.
format: 1
designed_for: [poker, 88.9 x 63.5]

faces:
  default:
    - type: component
      name: card
      box: [3.8, 3.8, -3.8, -3.8]
      clip: outline
      inset: 3.8
      with:
        emblem: "{picture|or {icon}|or {kind.icon}|or}"
        words: "{paragraphs|or {flavour}|or}"
        marks: "{picture|or {icon}|or {kind}|or {colour}|or {value}|or}"
    - {type: outline, inset: 3.8, stroke: "{ink|shade 20}", line: 0.35}

  blank:
    - {type: outline, inset: 3.8, stroke: slate, line: 0.3}
    - {type: rectangle, box: [7, 17, -7, 0.15], fill: slate, low_ink: solid}

  draft-mark:
    - {type: outline, inset: 1.4, stroke: alarm, line: 1.6, dash: [3, 1.5], low_ink: solid}
    - {type: rectangle, box: [50% - 12, -4.6, 24, 4], radius: 1.2, fill: alarm}
    - {type: text, text: "{labels.sheet-draft}", style: label, size: 8, ink: white, align: centre, box: [50% - 12, -4.6, 24, 4]}
