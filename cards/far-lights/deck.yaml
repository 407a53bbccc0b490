# yaml-language-server: $schema=../../cardkit/schemas/deck.schema.json
#
# A push-your-luck game. The look is in template.yaml, and game.lua plays it; cards.csv holds the same cards.
format: 1
title: Far Lights
language: en
ruleset: script
size: poker
ink: "#3a2f8f"

# Craft and hazards are shuffled together, so they must share a back.
kinds:
  world: {name: World, plural: Worlds, ink: "#f6c453", icon: world, back: {design: worlds}}
  craft: {name: Craft, plural: Craft, ink: "#0d7490", icon: craft, back: {design: flight}}
  hazard: {name: Hazard, plural: Hazards, ink: "#b5272d", icon: hazard, back: {design: flight}}

fields:
  distance: {label: Distance, type: number}
  climate: {label: Climate}
  thrust: {label: Thrust, type: number}
  damage: {label: Damage, type: number}

# The numbers that game.lua plays by and rules.md quotes.
rules:
  fewest_players: 2
  most_players: 4
  minutes: 15
  sky: 3
  starting_hand: 1
  hand_limit: 3
  wreck: 4
  keep_turning_back: 2
  climate_bonus: 1
  seat_bonus: 1

# The words that template.yaml prints, and then those that game.lua shows on the table.
# They are here so that they can be translated.
labels:
  distance: Distance
  flight-pile: Flight
  players: "{rules.fewest_players}–{rules.most_players} players"
  playing-time: "{rules.minutes} minutes"

  deck: Flight pile
  worlds: Worlds to come
  sky: Sky
  flight: Flight
  discards: Discards
  hand: Hand
  claimed: Worlds claimed
  target: Target
  thrust: Thrust
  damage: Damage
  aim-at-which-world: Aim at which world?
  what-is-your-next-step: What is your next step?
  turn-up: Turn up a card
  turn-back: Turn back
  discard-the-top-card: Discard the top card?
  leave-it: Leave it
  discard-which-hazard: Discard which hazard?
  no-repair: No repair
  keep-which-craft: Keep which craft?
  keep-no-more: Keep no more
  discard-which-craft: Discard which craft?
  is-wrecked: is wrecked
  lands-on: lands on

cards:
  - id: hoarfrost
    name: Hoarfrost
    kind: world
    copies: 1
    picture: art/hoarfrost.jpg
    value: 2
    distance: 5
    climate: Ice
    text: "**On landing:** keep any 1 {icon:craft} craft from the flight that got you here."
    flavour: Even the daylight crunches.

  - id: glimmer
    name: Glimmer
    kind: world
    copies: 1
    picture: art/glimmer.jpg
    value: 3
    distance: 7
    climate: Ice
    text: "**At the end:** score 2 {icon:star} more if you own a {icon:gas} gas world."
    flavour: The night side is the bright side.

  - id: pale-crown
    name: Pale Crown
    kind: world
    copies: 1
    picture: art/pale-crown.jpg
    value: 5
    distance: 10
    climate: Ice
    text: "**At the end:** score 1 {icon:star} for each of your other {icon:ice} ice worlds."
    flavour: A billion diamonds, and no queen.

  - id: cinder
    name: Cinder
    kind: world
    copies: 1
    picture: art/cinder.jpg
    value: 2
    distance: 5
    climate: Fire
    text: "**On landing:** each rival discards 1 {icon:craft} craft from their hand."
    flavour: Still warm from the last sunrise.

  - id: ember-twins
    name: Ember Twins
    kind: world
    copies: 1
    picture: art/ember-twins.jpg
    value: 3
    distance: 9
    climate: Fire
    text: "**On landing:** take another turn after this one."
    flavour: They have quarrelled since birth.

  - id: forge
    name: Forge
    kind: world
    copies: 1
    picture: art/forge.jpg
    value: 6
    distance: 9
    climate: Fire
    text: "**On the way:** you may not play {icon:craft} craft from your hand."
    flavour: "Forecast: iron, heavy at times."

  - id: marmalade
    name: Marmalade
    kind: world
    copies: 1
    picture: art/marmalade.jpg
    value: 3
    distance: 7
    climate: Gas
    text: "**On landing:** keep any 2 {icon:craft} craft from the flight that got you here."
    flavour: Thick cut, with one large pip.

  - id: tempest
    name: Tempest
    kind: world
    copies: 1
    picture: art/tempest.jpg
    value: 5
    distance: 8
    climate: Gas
    text: "**On the way:** your flight starts with 1 {icon:damage} damage."
    flavour: One storm, older than writing.

  - id: great-halo
    name: Great Halo
    kind: world
    copies: 1
    picture: art/great-halo.jpg
    value: 6
    distance: 11
    climate: Gas
    text: "**On the way:** if you turn back, keep 1 more {icon:craft} craft than usual."
    flavour: Worth the trip for the view alone.

  - id: lagoon
    name: Lagoon
    kind: world
    copies: 1
    picture: art/lagoon.jpg
    value: 2
    distance: 6
    climate: Ocean
    text: "**At the end:** score 2 {icon:star} for each of your other {icon:ocean} ocean worlds."
    flavour: Waist-deep from pole to pole.

  - id: pearl
    name: Pearl
    kind: world
    copies: 1
    picture: art/pearl.jpg
    value: 2
    distance: 7
    climate: Ocean
    text: "**At the end:** score 1 {icon:star} more for each {icon:craft} craft in your hand."
    flavour: Under the mist, one endless tide.

  - id: new-haven
    name: New Haven
    kind: world
    copies: 1
    picture: art/new-haven.jpg
    value: 8
    distance: 13
    climate: Ocean
    text: "**On the way:** you may not turn back. Land or be wrecked."
    flavour: It smells like rain.

  - id: scout
    name: Scout
    kind: craft
    copies: 5
    picture: art/scout.jpg
    thrust: 1
    text: "Look at the top card of the flight pile. You may discard it."
    flavour: First out, last thanked.

  - id: repair-drone
    name: Repair Drone
    kind: craft
    copies: 3
    picture: art/repair-drone.jpg
    thrust: 1
    text: "You may discard 1 {icon:hazard} hazard from anywhere in your flight."
    flavour: It hums while it welds.

  - id: solar-sail
    name: Solar Sail
    kind: craft
    copies: 4
    picture: art/solar-sail.jpg
    thrust: 2
    text: "Adds {thrust} more {icon:thrust} thrust if your target is a {icon:fire} **fire** world."
    flavour: Who says there is no wind out here?

  - id: ice-miner
    name: Ice Miner
    kind: craft
    copies: 4
    picture: art/ice-miner.jpg
    thrust: 2
    text: "Adds {thrust} more {icon:thrust} thrust if your target is an {icon:ice} **ice** world."
    flavour: Every snowball is a filling station.

  - id: cloud-skimmer
    name: Cloud Skimmer
    kind: craft
    copies: 4
    picture: art/cloud-skimmer.jpg
    thrust: 2
    text: "Adds {thrust} more {icon:thrust} thrust if your target is a {icon:gas} **gas** world."
    flavour: Three skips is the record.

  - id: seed-ship
    name: Seed Ship
    kind: craft
    copies: 4
    picture: art/seed-ship.jpg
    thrust: 2
    text: "Adds {thrust} more {icon:thrust} thrust if your target is an {icon:ocean} **ocean** world."
    flavour: Just add water.

  - id: fusion-rocket
    name: Fusion Rocket
    kind: craft
    copies: 4
    picture: art/fusion-rocket.jpg
    thrust: 4
    damage: 1
    text: "Runs hot: adds {damage} {icon:damage} damage as well as its {icon:thrust} thrust."
    flavour: The brakes are sold separately.

  - id: dust-cloud
    name: Dust Cloud
    kind: hazard
    copies: 4
    picture: art/dust-cloud.jpg
    damage: 1
    text: "Your next step must be to turn up a card."
    flavour: Somewhere in here is the way out.

  - id: comet
    name: Comet
    kind: hazard
    copies: 3
    picture: art/comet.jpg
    thrust: 1
    damage: 1
    text: "Ride its tail: adds {thrust} {icon:thrust} thrust as well as its {icon:damage} damage."
    flavour: It has right of way.

  - id: solar-flare
    name: Solar Flare
    kind: hazard
    copies: 2
    picture: art/solar-flare.jpg
    damage: 2
    text: "Discard 1 {icon:craft} craft from your hand, if you hold any."
    flavour: The star clears its throat.

  - id: asteroid-field
    name: Asteroid Field
    kind: hazard
    copies: 3
    picture: art/asteroid-field.jpg
    damage: 2
    text: "If you turn back as your next step, keep 1 more {icon:craft} craft than usual."
    flavour: Mind the gaps. Aim for them.

  - id: black-hole
    name: Black Hole
    kind: hazard
    copies: 2
    picture: art/black-hole.jpg
    thrust: 3
    damage: 3
    text: "Slingshot: adds {thrust} {icon:thrust} thrust, if you survive its {icon:damage} damage."
    flavour: Close is fast. Closer is for ever.
