# One card for each way in which the general template arranges a face. The tests supply photo.png.
format: 1
title: Harbour
language: en
kinds:
  ship: {name: Ship}
  weather: {name: Weather, ink: "#d9932a", icon: sun}
colours:
  red: {name: Red, ink: "#c62f2a", symbol: heart}
fields:
  speed: {label: Speed, type: number}
  crew: {label: Crew, type: number}
  hold: {label: Hold, type: number}
  guns: {label: Guns, type: number}
  masts: {label: Masts, type: number}
  port: {label: Port}
  history: {label: History}
cards:
  - {id: name-alone, name: Lighthouse}
  - {id: name-and-words, name: Fog, text: Miss a **turn**., flavour: Nobody saw it coming.}
  - {id: numbered, name: "17", text: "What would you take to a *desert* island?"}
  - {id: value-alone, name: Doubloon, value: 8}
  - {id: suit-and-value, name: Seven, colour: red, value: 7}
  - {id: kind-and-suit, name: Fireship, kind: ship, colour: red, text: "Pay 2 {icon:coin} to burn a berth."}
  - {id: icon-alone, name: Calm, kind: weather}
  - {id: icon-and-words, name: Squall, icon: bolt, value: 3, text: Move back 2 berths., flavour: Reef the sails.}
  - {id: picture-alone, name: Chart, picture: photo.png}
  - {id: picture-whole, name: Map, picture: {file: photo.png, fit: whole}, text: Look ahead.}
  - id: picture-zoomed-with-everything
    name: The Flying Cloud of Boston
    kind: ship
    value: 12
    icon: flag
    picture: {file: photo.png, focus: [25, 30], zoom: 1.5}
    text: Sail {speed} berths.
    flavour: Never overtaken.
    speed: 9
    crew: 40
  - {id: one-row-of-tiles, name: Dinghy, speed: 1, crew: 2}
  - {id: two-rows-of-tiles, name: Brig, kind: ship, speed: 5, crew: 20, hold: 6, guns: 8, masts: 2, port: Cádiz}
  - {id: words-and-tiles, name: Tug, kind: ship, text: Tow a ship., speed: 2, crew: 3, hold: 0}
  - id: long-text-and-field
    name: Harbour Master
    text: |
      Choose a berth. Every ship that lies there pays you 1 coin for each mast, or leaves at once.
      If no ship pays, draw two cards and give one of them to the player on your left.
    history: Appointed for life in a year that nobody remembers.
  - {id: greek-and-cyrillic, name: Λιμάνι, text: "Корабль входит в гавань. Żółć, año, œuf."}
