format: 1
extends: general
palette: {moss: "#3f7d3a"}
styles:
  loud: {font: title, size: 14, caps: true, ink: "{ink|or moss|readable}", align: centre}
icons:
  paw: {parts: [{circles: [[50, 60, 25], [25, 25, 12], [75, 25, 12]], fill: self}]}
components:
  tracks:
    - {type: icon, icon: paw, ink: moss, repeat: {over: speed, as: row, gap: 1}}
faces:
  default:
    - {type: rectangle, fill: "{ink|tint 85}", bleed: true, low_ink: hide}
    - type: group
      box: [5, 5, -5, 50%]
      flow: column
      layers:
        - {type: text, text: "{name}", style: loud, span: 10}
        - {type: component, name: tracks, span: 8, when: {field: speed, least: 1}}
        - {type: text, text: "{text}", style: body}
