# The general template on its side, with a currency and a version stamp. The tests supply photo.png.
format: 1
title: Harbour
version: v2
language: en
orientation: landscape
currency: "{amount} €"
fields:
  speed: {label: Speed, type: number}
  crew: {label: Crew, type: number}
cards:
  - {id: money, name: Note, value: 20}
  - {id: picture-beside-words, name: Chart, picture: photo.png, text: Look at the top 3 cards., speed: 4, crew: 6}
  - id: icon-beside-long-text
    name: Harbour Master
    icon: key
    text: |
      Choose a berth. Every ship that lies there pays you 1 coin for each mast, or leaves at once.
      If no ship pays, draw two cards and give one of them to the player on your left. Then move the tide one step.
